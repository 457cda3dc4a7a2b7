"""Which row of a later sheet is which row of an export, whatever their order.

Neither the deck's own rows nor a row that was cut and pasted has a number to go by. So a row is
known by what stayed the same: its words, or failing those its place.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher

from deckkit.words import exact_key, text_key
from deckkit.writing.picture_files import PICTURE_HEADER
from deckkit.writing.rows import Fields, text_of, wording_of

_ALIKE, _ALIKE_WITH_ONE_ANSWER = 0.8, 0.5
_MOST_COMPARED = 100_000

Rows = dict[int, Fields]


def _whole(row: Fields) -> Hashable:
    return frozenset((header, cell.text) for header, cell in row.items() if cell.text)


def answer(row: Fields) -> str:
    return exact_key(text_of(row, "Answer"))


def place(row: Fields) -> tuple[str, str] | None:
    return (card, text_of(row, "Category")) if (card := text_of(row, "Card")) else None


_SUREST_FIRST: tuple[Callable[[Fields], Hashable], ...] = (
    _whole,
    lambda row: wording_of(row) and (wording_of(row), place(row)),
    lambda row: (wording_of(row), answer(row)),
    wording_of,
    lambda row: (text_key(text_of(row, "Question")), answer(row)),
    lambda row: place(row) and (place(row), answer(row)),
    place,
)


def paired(exported: Sequence[Fields], later: Sequence[Fields]) -> dict[int, int]:
    """From an index in `exported` to one in `later`, for the rows that are in both."""
    old, new = dict(enumerate(exported)), dict(enumerate(later))
    pairs = {}
    for sign in (*_SUREST_FIRST, None):
        for one, other in _same(sign, old, new) if sign else _alike(old, new):
            if one in old and other in new:
                pairs[one] = other
                del old[one], new[other]
    return pairs


def _same(sign: Callable[[Fields], Hashable], old: Rows, new: Rows) -> list[tuple[int, int]]:
    waiting = defaultdict(list)
    for index in reversed(new):
        waiting[sign(new[index])].append(index)
    return [
        (i, waiting[key].pop()) for i, row in old.items() if (key := sign(row)) and waiting[key]
    ]


def _alike(old: Rows, new: Rows) -> list[tuple[int, int]]:
    """The most alike first. Among very many, only rows with one answer are compared."""
    is_few = len(old) * len(new) <= _MOST_COMPARED
    answers = defaultdict(list)
    for index, row in new.items():
        answers[answer(row)].append(index)
    scores = [
        (score, one, other)
        for one, row in old.items()
        for other in (new if is_few else answers[answer(row)])
        if (score := _likeness(row, new[other]))
    ]
    return [(one, other) for _, one, other in sorted(scores, reverse=True)]


def _likeness(one: Fields, other: Fields) -> float:
    """0 for two that are not alike enough to be one question."""
    pictures = {text_of(row, PICTURE_HEADER) for row in (one, other)} - {""}
    if len(pictures) > 1 and answer(one) != answer(other):
        return 0
    least = _ALIKE_WITH_ONE_ANSWER if answer(one) == answer(other) else _ALIKE
    texts = SequenceMatcher(
        None, text_of(one, "Question").split(), text_of(other, "Question").split()
    )
    return ratio if texts.quick_ratio() >= least and (ratio := texts.ratio()) >= least else 0
