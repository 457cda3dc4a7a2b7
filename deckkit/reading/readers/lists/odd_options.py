"""With no letters, a line of a question may pass for the first option, or the last one above."""

from collections import Counter
from statistics import mode

from deckkit.reading.cells import Cell
from deckkit.reading.readers.lists.items import Found
from deckkit.reading.readers.options.labels import is_labelled
from deckkit.reading.texts import is_verdict
from deckkit.words import shortened

_NO_OPTION = (
    '"{}" was taken for an option here. If it is part of a question, put it on that '
    "question's line; if it is a note, delete it; if it is an option, letter them."
)
_FEWEST = 3
_LONGEST_STOCK_OPTION = 4
"""In words, as in "None of the above"."""
_ENDS = tuple('!?:"”')


def doubt_odd_options(results: list[Found]) -> None:
    """Where a question has more options than is usual, and one at an end is unlike the rest."""
    offering = [f for f in results if len(f.options) >= _FEWEST and _are_bare(f.typed)]
    if len(offering) < _FEWEST:
        return
    uses = Counter(option.text for found in offering for option in found.options)
    each = [(found, _odd_one(found, uses)) for found in offering]
    plain = [len(found.options) for found, odd in each if not odd]
    usual = mode(plain) if 4 * len(plain) > len(each) else 0  # Else nearly all have one too many.
    for found, odd in each:
        if extra := _above_verdicts(found) or (odd if len(found.options) > usual else ""):
            found.doubt_question(_NO_OPTION.format(shortened(extra, 30)))


def _are_bare(options: list[Cell]) -> bool:
    """A letter, a bullet or a box before each would show it to be an option."""
    return not is_labelled(options) and any(option.text[:1].isalnum() for option in options)


def _above_verdicts(found: Found) -> str:
    """True and False are a whole set, however many options the other questions have."""
    first, *others = (option.text for option in found.options)
    are_verdicts = len(others) == 2 and all(is_verdict(text) and text[1:] for text in others)
    return first if are_verdicts and not is_verdict(first) else ""


def _odd_one(found: Found, uses: Counter[str]) -> str:
    """Not the right one, nor one that comes back."""
    texts, right = [o.text for o in found.options], {answer.text for answer in found.answers}
    for text, others in ((texts[0], texts[1:]), (texts[-1], texts[:-1])):
        if uses[text] == 1 and text not in right and _is_unlike(text, others):
            return text
    return ""


def _is_unlike(text: str, others: list[str]) -> bool:
    """Twice as long as any of them; and longer than a stock option, or the only quotation."""
    length = len(text.split())
    stands_out = text.endswith(_ENDS) and not any(other.endswith(_ENDS) for other in others)
    is_longer = all(length >= 2 * len(other.split()) for other in others)
    return is_longer and (length > _LONGEST_STOCK_OPTION or stands_out)
