"""What would go wrong on paper, by the same layout that prints."""

import unicodedata
from collections.abc import Iterator

from deckkit.deck.findings import Finding
from deckkit.deck.pictures import Picture
from deckkit.printing.cards.accepted_forms import worth_printing
from deckkit.printing.cards.picture_sizes import HEIGHTS, printed_size
from deckkit.printing.design import Design
from deckkit.printing.page.geometry import INCH
from deckkit.printing.renditions import DPI, render_all, rendition
from deckkit.printing.text.fonts import BOLD, REGULAR
from deckkit.printing.text.typeset import styled
from deckkit.words import counted, is_unspaced, listed, shortened

_NO_ROOM = (
    "This card has no room for another picture. Move the question to another card, "
    "or choose a larger card."
)
_LEAST_DPI = 100


def overflow(design: Design) -> Iterator[Finding]:
    """A question or an answer does not fit on its card, even in the smallest type."""
    for card in design.deck.cards:
        for face in (design.face(card, side) for side in design.sides):
            for row in face.overflowing:
                assert row.question
                if face.lacks_picture(row):
                    yield Finding("overflow", _NO_ROOM, row.question.cell("picture"), card.number)
                else:
                    role = "answer" if face.side == "back" else "question"
                    what = "question with its answer" if face.side == "both" else role
                    if face.side != "back" and design.printed_options(card, row.question):
                        what += ", with its options,"
                    message = (
                        f"The {what} does not fit on the card, even at {face.size:g} pt. Cut about "
                        f"{counted(row.excess, 'character')}, or shorten others on this card."
                    )
                    yield Finding("overflow", message, row.question.cell(role), card.number)


def missing_glyph(design: Design) -> Iterator[Finding]:
    """A text has a character that no available font can print."""
    deck = design.deck
    names = (deck.name, *(text for c in deck.categories for text in (c.name, c.code)))
    for name in (*names, deck.settings.dedication, deck.settings.credit, design.say.characters):
        if lacking := design.setter.missing([(name, REGULAR)]):
            what = f'"{shortened(name)}"' if name != design.say.characters else "the kit's words"
            where = f"the name {what}" if name in names else what
            yield Finding("missing-glyph", f"In {where}: {_no_font_for(lacking)}", deck.location)
    for card in deck.cards:
        for question in card.questions:
            options = design.printed_options(card, question)
            forms = worth_printing(question.answer, question.accept) if question.accept else []
            for role, pieces in (
                ("question", styled(question.text, question.text_italics, question.text_shifted)),
                (
                    "answer",
                    styled(question.answer, question.answer_italics, question.answer_shifted, BOLD),
                ),
                ("accept", [(form, REGULAR) for form in forms]),
                ("options", [(option, REGULAR) for option in options if option != question.answer]),
            ):
                if pieces and (lacking := design.setter.missing(pieces)):
                    message = _no_font_for(lacking)
                    yield Finding("missing-glyph", message, question.cell(role), card.number)


def bad_picture(design: Design) -> Iterator[Finding]:
    """A picture cannot be found or read, or would print badly."""
    yield from design.branding.findings
    render_all(design.picture_sizes)
    for card in design.deck.cards:
        for question in card.questions:
            if question.picture and (problem := _picture_problem(design, question.picture)):
                where = question.cell("picture")
                yield Finding("bad-picture", f"The picture {problem}", where, card.number)


def _picture_problem(design: Design, picture: Picture) -> str:
    frame = design.layouts[design.sides[0]].frame
    least, size = HEIGHTS[-1] * frame.scale, printed_size(picture, HEIGHTS[-1], frame)
    if problem := rendition(picture, design.picture_sizes.get(picture, size)).problem:
        return problem
    if picture.height / size.height * INCH < _LEAST_DPI:
        return (
            f"is only {picture.width} by {picture.height} pixels, and will print blurry. "
            f"Use one that is {round(least / INCH * DPI)} pixels high or more."
        )
    if size.height < least:
        return f"is so wide that it prints only {size.height:.0f} mm high. Crop its sides."
    return ""


def _no_font_for(characters: list[str]) -> str:
    named = listed(
        f"{c if c.isprintable() else 'the character'} (U+{ord(c):04X})" for c in characters[:3]
    )
    more = f" and {len(characters) - 3} more" if len(characters) > 3 else ""
    if unicodedata.category(characters[0]) in ("Co", "Cn"):
        return f"No font has {named}{more}. It is not a standard character: delete it or retype it."
    if is_unspaced(characters[0]) or "\uac00" <= characters[0] <= "\ud7af":
        font = "Noto Sans CJK (on Debian, fonts-noto-cjk)"
    else:
        font = "DejaVu Sans for symbols, Noto Emoji, or the Noto Sans for that script"
    return (
        f"No font here has {named}{more}. Retype it, or install a font that does, such as "
        f"{font}; or name the font's file as fallback_fonts under [print] in deck.toml."
    )


RULES = (overflow, missing_glyph, bad_picture)
