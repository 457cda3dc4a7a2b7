"""A list's usual label for its answers, where it was cut short, mistyped or given another sign."""

import re
from collections import Counter
from difflib import SequenceMatcher

from deckkit.reading.cells import Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.labels import (
    ANSWER_WORDS,
    is_answer_label,
    label_of,
    says_answer,
    split_at_answer,
)
from deckkit.reading.readers.lists.option_lines import FIRST_LETTER
from deckkit.words import key

_FEWEST = 3
_NO_ANSWERS = ("key", "sheet", "choices", "options")
_LIKE_A_LABEL = re.compile(
    r"(?:^|(?<=[?？]) ?|(?<=\.) )([^\W\d_]{1,12})( ?[:：;.=]+(?:[-–] )? *| ?[-–—] | )(?=\S)"
)
_DASHED = re.compile(r"[^\W\d_]+ ?[:.]-")


def with_usual_labels(lines: list[Line]) -> list[Line]:
    given = [split_at_answer(line.cell)[-1] for line in lines]
    labels = [label_of(cell) if says_answer(cell) else None for cell in given]
    uses = Counter(key(label.name) for label in labels if label)
    if uses.total() < _FEWEST:
        return lines
    ((usual, _),) = uses.most_common(1)
    are_dashed = is_shared(sum(bool(_DASHED.match(cell.text)) for cell in given), uses.total())
    lines = lines.copy()
    for index, line in enumerate(lines):
        if labels[index]:
            start = line.cell.text.rfind(given[index].text)
            if are_dashed and (dashed := _DASHED.match(line.cell.text, start)):
                lines[index] = _relabelled(line, *dashed.span())
        elif slip := _slip(lines, index, usual):
            lines[index] = _relabelled(line, *slip.span())
    return lines


def _slip(lines: list[Line], index: int, usual: str) -> re.Match[str] | None:
    """Where a question has no other label, nor options still to come."""
    below = (line.cell for line in lines[index + 1 : index + 2])
    if any(says_answer(cell) or FIRST_LETTER.match(cell.text) for cell in below):
        return None
    is_answered = not index or is_answer_label(split_at_answer(lines[index - 1].cell)[-1])
    for found in _LIKE_A_LABEL.finditer(lines[index].cell.text):
        is_in_place = found.start() or not (is_answered or is_answer_label(lines[index].cell))
        if is_in_place and _stands_for(usual, found):
            return found
    return None


def _stands_for(usual: str, found: re.Match[str]) -> bool:
    word, sign, rest = key(found[1]), found[2].strip(), found.string[found.end() :]
    if not sign:  # Unlike "Answer all questions" and "Answer Key".
        opens_an_answer = not (rest[0].islower() or "?" in rest or key(rest) in _NO_ANSWERS)
        return word == usual and len(word) > 1 and opens_an_answer
    letters = iter(usual)
    is_cut_short = all(letter in letters for letter in word)
    has_no_capitals = found[1].lower() == found[1].upper()
    if len(word) == 1:  # With a full stop alone, it is an initial.
        return is_cut_short and (has_no_capitals or (word == usual[0] and sign not in ".-"))
    is_near = is_cut_short or SequenceMatcher(None, word, usual).ratio() > 0.8
    return word in ANSWER_WORDS or (is_near and (word[0] == usual[0] or has_no_capitals))


def _relabelled(line: Line, start: int, stop: int) -> Line:
    label = Cell("Answer:", place=line.cell.place)
    cell = line.cell.part(0, start).followed_by(label).followed_by(line.cell.part(stop))
    return line._replace(cell=cell)
