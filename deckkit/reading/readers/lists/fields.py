"""Typed lines as a table, where the same labels come round: "Word: …", "Meaning: …"."""

from collections import Counter

from deckkit.locations import Location
from deckkit.reading.cells import Cell
from deckkit.reading.grid import SEPARATORS, Grid, Line
from deckkit.reading.readers.lists.labels import label_of

_FEWEST = 3


def grid_of_fields(where: Location, lines: list[Line]) -> Grid | None:
    """The labels are its header. Every line but a title must have one."""
    cells = [line.cell for line in lines if line.cell.text]
    titles = [cell for cell in cells[:1] if not label_of(cell)]
    labels = [label for label in map(label_of, cells) if label]
    uses = Counter(label.name for label in labels)
    are_usual = len(uses) > 1 and min(uses.values()) >= max(_FEWEST, max(uses.values()) / 2)
    # Where one says "Answer", they are a list, which keeps a label such as "Anagram:".
    is_a_list = any(label.role == "answer" for label in labels)
    if is_a_list or not are_usual or len(titles) + len(labels) < len(cells):
        return None
    columns = {name: column for column, name in enumerate(uses, 1)}
    rows = [{1: title} for title in titles]
    rows.append({c: Cell(name, place=labels[0].text.place) for name, c in columns.items()})
    for label in labels:
        if columns[label.name] in (1, *rows[-1]):
            rows.append({})
        rows[-1][columns[label.name]] = label.text
    grid = Grid(
        where.path,
        where.sheet,
        separator=SEPARATORS["line"],
        is_records=True,
        header_number=len(titles) + 1,
    )
    for number, row in enumerate(rows, 1):
        grid.add(number, sorted(row.items()))
    return grid
