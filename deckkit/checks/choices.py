"""Multiple choice that reaches a card without its options."""

from collections.abc import Iterator

from deckkit.checks.language import is_english
from deckkit.deck import options
from deckkit.deck.findings import Finding
from deckkit.deck.models import Question
from deckkit.deck.option_wording import wording_that_needs_options
from deckkit.printing.design import Design

_NONE_GIVEN = "and a card has none. Reword it, or name the options."
_TURNED_OFF = 'and options = "none" keeps its own off the card. Reword it, or change that setting.'
_NOT_PRINTED = (
    "and its own do not fit on the card, or have a character that no font has. Shorten them or "
    "the card's other questions, or reword it."
)


def needs_options(design: Design) -> Iterator[Finding]:
    """Wording such as "which of these", where no options print."""
    deck, wanted = design.deck, design.options.options
    in_english = is_english(deck)
    on_cards = ((card, question) for card in deck.cards for question in card.questions)
    for card, question in (*on_cards, *((None, question) for question in deck.unplaced)):
        if not (need := _need(question, in_english)):
            continue
        to_show = options.options_to_show(question, wanted)
        if not (design.printed_options(card, question) if card else to_show):
            role, what = need
            is_off = question.options and wanted == "none"
            why = _NOT_PRINTED if to_show else _TURNED_OFF if is_off else _NONE_GIVEN
            message, number = f"{what} needs options, {why}", card.number if card else None
            yield Finding("needs-options", message, question.cell(role), number)


def _need(question: Question, in_english: bool) -> tuple[str, str] | None:
    """The cell's role, and what in it needs them. Outside English, only where it has some."""
    if (in_english or question.options) and (found := wording_that_needs_options(question)):
        return found[0], f'"{found[1]}"'
    return ("question", "This") if question.options and options.needs_options(question) else None
