"""Rows that end in their keys, after more options or fewer, as a table with a column of keys."""

from collections import Counter
from dataclasses import replace

from deckkit.reading.grid import Grid, Row
from deckkit.reading.readers.headers import read_header
from deckkit.reading.texts import is_key


def with_keys_in_line(grid: Grid) -> Grid:
    """Moves the key of each short row out to the last column. Other tables stay as they are."""
    rows = [row for row in grid.rows[:200] if len(row.cells) > 3]
    ends = Counter(max(row.cells) for row in rows if _has_key_in(max(row.cells), row))
    if len(ends) < 2 or ends.total() < 0.9 * len(rows) or read_header(grid.rows[0]):
        return grid
    longer = [row for row in rows if max(row.cells) > min(ends)]
    if 2 * sum(_has_key_in(min(ends), row) for row in longer) > len(longer):
        return grid
    # Between commas, a row that is longer than most has more likely been split by a stray one.
    is_comma = grid.separator == ","
    last = ends.most_common(1)[0][0] if is_comma else max(max(row.cells) for row in grid.rows)
    return replace(grid, rows=[_with_key_in(last, row, grid) for row in grid.rows])


def _has_key_in(column: int, row: Row) -> bool:
    before = [cell.text for each, cell in row.cells.items() if each < column]
    return len(before) > 2 and (is_key(row.text(column)) or row.text(column) in before)


def _with_key_in(column: int, row: Row, grid: Grid) -> Row:
    own = max(row.cells)
    if own >= column or not _has_key_in(own, row):
        return row
    cells = dict(row.cells)
    cells[column] = cells.pop(own)._replace(place=grid.place(row, own))
    return replace(row, cells=cells, fields=row.fields and column)
