"""What a column wraps all its keys in, as in "Option-B", "['B']" and "The answer is Paris"."""

import re
from collections.abc import Callable

from deckkit.reading.cells import Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Row
from deckkit.reading.readers.options.keys import keys_in
from deckkit.reading.readers.options.labels import LABEL
from deckkit.reading.vocabulary import ANSWER, RIGHT, ROLE_WORDS
from deckkit.words import key

_WORDS = {*ANSWER, *ROLE_WORDS["option"], *RIGHT, "ans", "the", "is", "la", "es", "est", "ist"}
_WORD = re.compile(r"([^\W\d]{2,})(?:[.:]* (?:[-–] )?|[-:])")
_SIGNS = " '\"‘’“”[]*✓✔✅"
_SAMPLE = 20

AnswerIn = Callable[[Row], Cell]


def without_frames(
    answer_in: AnswerIn, rows: list[Row], options: dict[int, list[Cell]]
) -> AnswerIn:
    """Only if nearly all have one, since "A*" or "'B'" may be an answer as it stands."""

    def unframed(row: Row) -> Cell:
        given, texts = answer_in(row), [option.text for option in options[row.number]]
        if not texts or given.text in texts or keys_in(given.text):
            return given
        inner = _inside(given)
        is_a_key = inner.text in texts or keys_in(inner.text) or LABEL.match(inner.text)
        return inner if inner.text and is_a_key else given

    sample = [row for row in rows[:_SAMPLE] if options[row.number]]
    framed = sum(unframed(row).text != answer_in(row).text for row in sample)
    return unframed if is_shared(framed, len(sample)) else answer_in


def _inside(cell: Cell) -> Cell:
    start = len(cell.text) - len(cell.text.lstrip(_SIGNS))
    while (word := _WORD.match(cell.text, start)) and key(word[1]) in _WORDS:
        start = word.end()
    return cell.part(start, len(cell.text.rstrip(_SIGNS)))
