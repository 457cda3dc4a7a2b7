"""Typed lines as a table, where the same labels come round: "Word: …", "Meaning: …"."""

import re

from deckkit.locations import Location
from deckkit.reading.cells import Cell
from deckkit.reading.grid import SEPARATORS, Grid, Line
from deckkit.reading.readers.lists.items import DASH
from deckkit.reading.readers.lists.labels import Label, label_of
from deckkit.reading.texts import is_verdict
from deckkit.reading.vocabulary import HINTS
from deckkit.words import key

_FEWEST = 3


def grid_of_fields(where: Location, lines: list[Line]) -> Grid | None:
    """The labels are its header. Every line but a title must have one."""
    cells = [line.cell for line in lines if line.cell.text]
    titles = [cell for cell in cells[:1] if not label_of(cell)]
    labels = [label for label in map(label_of, cells) if label]
    names = [*dict.fromkeys(label.name for label in labels)]
    rounds = len(labels) // max(len(names), 1)
    come_round = [label.name for label in labels] == names * rounds and rounds >= _FEWEST
    if (
        not come_round
        or len(titles) + len(labels) < len(cells)
        or _are_a_list(labels[: len(names)])
    ):
        return None
    grid = Grid(where.path, where.sheet, separator=SEPARATORS["line"], is_records=True)
    grid.header_number = len(titles) + 1
    header = [Cell(name, place=labels[0].text.place) for name in names]
    records = (labels[top : top + len(names)] for top in range(0, len(labels), len(names)))
    rows = [*([title] for title in titles), header, *([n.text for n in own] for own in records)]
    for number, row in enumerate(rows, 1):
        grid.add(number, enumerate(row, 1))
    return grid


def _are_a_list(first: list[Label]) -> bool:
    """By its first record. A list keeps "Anagram:" over "Answer:", and knows a hint for one."""
    are_known = any(label.role == "answer" or is_verdict(label.name) for label in first)
    has_a_hint = any(key(label.name) in HINTS for label in first[1:])
    are_answered = all(re.search(DASH, label.text.text) for label in first)
    return len(first) < 2 or are_known or has_a_hint or are_answered
