"""A table with ticks under "True" and "False", as a table with a column of answers."""

import re
from dataclasses import replace
from itertools import groupby

from deckkit.reading.cells import EMPTY, Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Grid, Row
from deckkit.reading.readers.headers import read_header
from deckkit.reading.readers.headings import parse_heading
from deckkit.reading.texts import VERDICT
from deckkit.reading.vocabulary import FLAGS
from deckkit.words import key

_AN_ANSWER = re.compile(rf"(?!P$){VERDICT}|(?i:fact|fiction|myth)")
"""P and F may as well be pass and fail."""
_TICKS = {"x", "X", "✓", "✔", "✔️", "✅", "√", "☑", "☒"}
_NO_TICKS = {"", "-", "✗", "✘", "❌", "☐"}


def with_ticks_named(grid: Grid) -> Grid:
    """Each answer is the header over its row's tick. Any other table stays as it is."""
    top = next((i for i, row in enumerate(grid.rows[:30]) if _has_tick(row)), 0)
    if not top:
        return grid
    header, *rows = grid.rows[top - 1 :]
    columns = _ticked_columns(header, rows[:200])
    # "Richtig" beside "Falsch" may itself pass for the answers' header.
    if not columns or any(b.columns["answer"] not in columns for b in read_header(header)):
        return grid

    def named(row: Row, answer: Cell) -> Row:
        cells = {c: cell for c, cell in row.cells.items() if c not in columns}
        cells |= {columns[0]: answer} if answer.text else {}
        return replace(row, cells=dict(sorted(cells.items())) or row.cells)

    def answer(row: Row) -> Cell:
        ticked = [column for column in columns if row.text(column) not in _NO_TICKS]
        is_clear = len(ticked) == 1 and row.text(ticked[0]) in _TICKS
        return Cell(header.text(ticked[0]), place=grid.place(row, ticked[0])) if is_clear else EMPTY

    table = [named(header, Cell("Answer")), *(named(row, answer(row)) for row in rows)]
    return replace(grid, rows=grid.rows[: top - 1] + table)


def _has_tick(row: Row) -> bool:
    return any(cell.text in _TICKS for cell in row.cells.values())


def _ticked_columns(header: Row, rows: list[Row]) -> list[int]:
    """Columns side by side, of which nearly every row has a tick in just one."""

    def holds_ticks(column: int) -> bool:
        texts = {row.text(column) for row in rows} - _NO_TICKS
        return bool(texts) and texts <= _TICKS

    runs = ([*run] for is_ticked, run in groupby(header.cells, holds_ticks) if is_ticked)
    columns = max(runs, key=len, default=[])
    once = sum(sum(row.text(column) in _TICKS for column in columns) == 1 for row in rows)
    names = [header.text(column) for column in columns]
    # A checklist has ticks too, under "Yes" and "No" or under people's names.
    is_a_quiz = any(parse_heading(cell.text).role == "question" for cell in header.cells.values())
    are_answers = all(_AN_ANSWER.fullmatch(n) or (is_a_quiz and key(n) in FLAGS) for n in names)
    return columns if len(columns) > 1 and are_answers and is_shared(once, len(rows)) else []
