"""A list that was typed down one column of a sheet, perhaps with its labels in another."""

from deckkit.reading.grid import Grid, Line, Row
from deckkit.reading.readers.choices import POINTER
from deckkit.reading.readers.lists.answers import joined
from deckkit.reading.readers.lists.items import label_of
from deckkit.reading.texts import is_numbering


def lines_of(grid: Grid) -> list[Line]:
    """None, for a grid that is a table."""
    wide = [row for row in grid.rows if len(row.cells) > 1 + _opens_with_a_label(row)]
    if grid.separator or grid.is_records or len(wide) >= len(grid.rows) / 4:
        return []
    return [
        Line(
            joined([*row.cells.values()])._replace(place=grid.place(row, max(row.cells))),
            follows_gap=row.number > above + 1,
        )
        for row, above in zip(grid.rows, [0, *(row.number for row in grid.rows)], strict=False)
    ]


def _opens_with_a_label(row: Row) -> bool:
    first = row.cells[min(row.cells)]
    label = label_of(first)
    return (
        is_numbering([first.text])
        or bool(POINTER.fullmatch(first.text))
        or bool(label and not label.text.text)
    )
