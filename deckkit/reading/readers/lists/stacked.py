"""Typed lines as a table, where each question takes the same number of lines."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import gcd

from deckkit.locations import Location
from deckkit.reading.cells import Cell
from deckkit.reading.grid import SEPARATORS, Grid, Line
from deckkit.reading.readers.lists.labels import label_of
from deckkit.reading.readers.options.labels import LABEL
from deckkit.reading.texts import asks

_FEWEST_LINES, _MOST_LINES = 3, 12
_KEY = re.compile("[A-Ha-h0-8]")
_FEWEST_KEYS = 3


def stacked_grids(where: Location, lines: list[Line]) -> Iterator[Grid]:
    cells = [line.cell for line in lines if line.cell.text and not line.is_heading]
    asking = [index for index, cell in enumerate(cells) if asks(cell.text)]
    keys = _keys_in(cells)
    if not (step := _step(asking, len(cells)) or (keys.step if keys else 0)):
        return
    # What is left over is a title above them.
    start = len(cells) % step
    # Labels say more than counting does, and `lists` reads them; but not a key above its options.
    first = start + (start + 1 in keys)
    is_labelled = any(map(_is_labelled, cells[first : start + step]))
    if not is_labelled and all(index >= start for index in (*asking[:1], *keys[:1])):
        grid = Grid(where.path, where.sheet, separator=SEPARATORS["line"])
        tops = [*range(start), *range(start, len(cells) + 1, step)]
        for number, (top, bottom) in enumerate(pairwise(tops), 1):
            grid.add(number, enumerate(cells[top:bottom], 1))
        yield grid


def _keys_in(cells: list[Cell]) -> range:
    """The lines, at the shortest even step, that all hold one letter or digit."""
    are_keys = [bool(_KEY.fullmatch(cell.text)) for cell in cells]
    if all(are_keys[::-2]):
        return range(0)  # A key under every line leaves no lines for options.
    for step in range(_FEWEST_LINES, min(_MOST_LINES, len(cells) // _FEWEST_KEYS) + 1):
        for first in range(len(cells) % step + 1, len(cells) % step + step):
            if all(are_keys[first::step]):
                return range(first, len(cells), step)
    return range(0)


def _is_labelled(cell: Cell) -> bool:
    label = label_of(cell)
    return bool(LABEL.match(cell.text) or (label and label.role and label.text.text))


def _step(landmarks: list[int], lines: int) -> int:
    """All must keep it, since one missing line would shift every question that follows."""
    step = gcd(*(after - before for before, after in pairwise(landmarks)))
    fits = _FEWEST_LINES <= step <= _MOST_LINES and len(landmarks) >= min(3, lines // step)
    return step if fits else 0
