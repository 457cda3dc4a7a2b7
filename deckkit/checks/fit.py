"""What would go wrong on paper, by the same layout that prints."""

import unicodedata
from collections.abc import Iterator

from deckkit.deck.findings import Finding
from deckkit.printing.cards.layout import Side, pieces
from deckkit.printing.design import Design
from deckkit.printing.text.fonts import REGULAR
from deckkit.words import counted, is_unspaced, listed

_SIDE_OF: dict[str, Side] = {"question": "front", "answer": "back"}


def overflow(design: Design) -> Iterator[Finding]:
    """A question or an answer does not fit on its card, even in the smallest type."""
    for card in design.deck.cards:
        for face in (design.face(card, side) for side in design.sides):
            for row in face.rows:
                if row.excess and row.question:
                    role = "answer" if face.side == "back" else "question"
                    what = "question with its answer" if face.side == "both" else role
                    message = (
                        f"The {what} does not fit on the card, even at {face.size:g} pt. Cut about "
                        f"{counted(row.excess, 'character')}, or shorten others on this card."
                    )
                    yield Finding("overflow", message, row.question.cell(role), card.number)


def missing_glyph(design: Design) -> Iterator[Finding]:
    """A text has a character that no available font can print."""
    deck = design.deck
    for name in (deck.name, *(text for c in deck.categories for text in (c.name, c.code))):
        if lacking := design.setter.missing([(name, REGULAR)]):
            message = f'In the name "{name}": {_no_font_for(lacking)}'
            yield Finding("missing-glyph", message, deck.location)
    for card in deck.cards:
        for question in card.questions:
            for role, side in _SIDE_OF.items():
                if lacking := design.setter.missing(pieces(question, side)):
                    is_accept = role == "answer" and lacking[0] not in question.answer
                    where = question.cell("accept" if is_accept else role)
                    yield Finding("missing-glyph", _no_font_for(lacking), where, card.number)


def _no_font_for(characters: list[str]) -> str:
    named = listed(
        f"{c if c.isprintable() else 'the character'} (U+{ord(c):04X})" for c in characters[:3]
    )
    more = f" and {len(characters) - 3} more" if len(characters) > 3 else ""
    if unicodedata.category(characters[0]) in ("Co", "Cn"):
        return f"No font has {named}{more}. It is not a standard character: delete it or retype it."
    if is_unspaced(characters[0]) or "\uac00" <= characters[0] <= "\ud7af":
        font = "WenQuanYi Micro Hei (on Debian, fonts-wqy-microhei)"
    else:
        font = "DejaVu Sans for symbols, Noto Emoji, or the Noto Sans for that script"
    return (
        f"No font here has {named}{more}. Retype it, or install a TrueType font that does, such as "
        f"{font}; or name the font's file as fallback_fonts under [print] in deck.toml."
    )


RULES = (overflow, missing_glyph)
