"""Anki's cloze notes, as in "Gold is {{c1::Au}}.". The field after one is a remark on it."""

import re

from deckkit.deck.options import ALONG_WITH
from deckkit.reading.cells import Cell, joined
from deckkit.reading.grid import Grid, Row
from deckkit.reading.readers.headers import is_own_header
from deckkit.reading.texts import asks

_GAP = re.compile(r"{{c\d+::([^{}]+?)(?:::[^{}]*)?}}")


def open_gaps(grid: Grid) -> list[str]:
    """What fills a note's gaps becomes its answer, in the next column. Returns any remark."""
    notes = [(row, column) for row in grid.rows if (column := _note_in(row))]
    if not notes or is_own_header(grid.rows[0]):
        return []
    spare = 1 + max(column for row in grid.rows for column in row.cells)
    for row, column in notes:
        remark = {spare: row.cells[column + 1]} if column + 1 in row.cells else {}
        question, answer = _apart(row.cells[column])
        cells = row.cells | remark | {column: question, column + 1: answer}
        row.cells = dict(sorted(cells.items()))
    return ["answers taken from the gaps in cloze notes"]


def _note_in(row: Row) -> int:
    """Its column, or 0. A question may be about such a note."""
    gapped = (c for c, cell in row.cells.items() if "{{c" in cell.text and _GAP.search(cell.text))
    return next((c for c in gapped if not (asks(row.text(c - 1)) or asks(row.text(c)))), 0)


def _apart(note: Cell) -> tuple[Cell, Cell]:
    gaps = [*_GAP.finditer(note.text)]
    question = note
    for gap in reversed(gaps):
        before, after = question.part(0, gap.start()), question.part(gap.end())
        before = before.followed_by(Cell("____"), " " * note.text[: gap.start()].endswith(" "))
        question = before.followed_by(after, " " * note.text.startswith(" ", gap.end()))
    question = question.part(0, -len(" ____")) if question.text.endswith("? ____") else question
    return question, joined([note.part(*gap.span(1)) for gap in gaps], ALONG_WITH)
