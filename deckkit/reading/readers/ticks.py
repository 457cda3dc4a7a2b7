"""A table with ticks under "True" and "False", as a table with a column of answers."""

from dataclasses import replace
from itertools import groupby

from deckkit.reading.cells import EMPTY, Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Grid, Row
from deckkit.reading.readers.headers import read_header
from deckkit.reading.texts import is_numbering

_TICKS = {"x", "X", "✓", "✔", "✔️", "✅", "√", "☑", "☒"}


def with_ticks_named(grid: Grid) -> Grid:
    """Each answer is the header over its row's tick. Any other table stays as it is."""
    header, *rows = grid.rows
    if read_header(header) or not (columns := _ticked_columns(header, rows[:200])):
        return grid

    def named(row: Row, answer: Cell) -> Row:
        cells = {c: cell for c, cell in row.cells.items() if c not in columns}
        cells |= {columns[0]: answer} if answer.text else {}
        return replace(row, cells=dict(sorted(cells.items())) or row.cells)

    def answer(row: Row) -> Cell:
        ticked = [column for column in columns if column in row.cells]
        is_clear = len(ticked) == 1 and row.text(ticked[0]) in _TICKS
        return Cell(header.text(ticked[0]), place=grid.place(row, ticked[0])) if is_clear else EMPTY

    return replace(grid, rows=[named(header, Cell("Answer")), *(named(r, answer(r)) for r in rows)])


def _ticked_columns(header: Row, rows: list[Row]) -> list[int]:
    """Columns side by side, of which nearly every row has a tick in just one."""

    def holds_ticks(column: int) -> bool:
        texts = {row.text(column) for row in rows} - {""}
        return bool(texts) and texts <= _TICKS

    runs = ([*run] for is_ticked, run in groupby(header.cells, holds_ticks) if is_ticked)
    columns = max(runs, key=len, default=[])
    once = sum(len(row.cells.keys() & columns) == 1 for row in rows)
    worded = {c for row in rows for c, cell in row.cells.items() if not is_numbering([cell.text])}
    # Beside a second column of text, ticks say something else, such as a question's round.
    is_all = len(columns) > 1 and len(worded - {*columns}) == 1
    return columns if is_all and is_shared(once, len(rows)) else []
