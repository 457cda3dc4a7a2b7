"""A key's own way to number its answers, learned from the first: "A1.", "(1)", "1-" or "Q1 ="."""

import re
from itertools import count, pairwise

from deckkit.reading.cells import Cell
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import opened
from deckkit.reading.readers.lists.labels import is_key_title
from deckkit.reading.readers.lists.numbers import BETWEEN_ANSWERS, numbered

_FIRST = re.compile(r"((?:[^\W\d]{1,8} ?|[(\[#])?)1( ?(?:[-=]>|[-–—=→:.)\]]++) ?| )(?=\S)")
_USUAL = ("1. ", "1) ")
_FEWEST = 3


def with_usual_key_numbers(lines: list[Line]) -> list[Line]:
    """Only if they run from 1 to the last question's number, on a line each or on fewer."""
    lines = lines.copy()
    for index in reversed(range(_FEWEST, len(lines) - 1)):
        first = _FIRST.match(lines[index + 1].cell.text)
        if first and first[0] not in _USUAL and is_key_title(lines[index].cell.text):
            answers, length = _counted(lines[index + 1 :], first[1], first[2])
            asked = (opened(line.cell, "either").number for line in reversed(lines[:index]))
            if len(answers) >= _FEWEST and str(len(answers)) == next(filter(None, asked), ""):
                lines[index + 1 : index + 1 + length] = answers
    return lines


def _counted(lines: list[Line], lead: str, sign: str) -> tuple[list[Line], int]:
    """The answers, and how many lines they took."""
    answers: list[Line] = []
    for length, line in enumerate(lines):
        labels = (re.escape(f"{lead}{number}{sign}") for number in count(len(answers) + 1))
        spans: list[tuple[int, int]] = []
        for label in labels:
            found = [*re.finditer(rf"(?:^|{BETWEEN_ANSWERS}){label}", line.cell.text)]
            if len(found) != 1 or found[0].start() < (spans[-1][1] if spans else 0):
                break
            spans.append(found[0].span())
        if not spans or spans[0][0]:
            return answers, length
        for cell in _between(spans, line.cell):
            answers.append(line._replace(cell=numbered(len(answers) + 1, cell)))
    return answers, len(lines)


def _between(labels: list[tuple[int, int]], cell: Cell) -> list[Cell]:
    end = len(cell.text), 0
    return [cell.part(start, stop) for (_, start), (stop, _) in pairwise([*labels, end])]
