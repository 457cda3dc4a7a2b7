"""Questions as CSV that a spreadsheet program shows as text."""

import csv
from collections.abc import Sequence
from io import StringIO

from deckkit.deck.settings import Category
from deckkit.reading.cells import Cell
from deckkit.reading.formats.delimited import FORMULA_LIKE
from deckkit.writing.rows import Cells, Numbered, as_labelled, escaped, sheet_rows


def csv_field(text: str) -> str:
    return f"'{escaped(text)}" if FORMULA_LIKE.match(text) else escaped(text)


def as_csv(questions: Numbered, categories: Sequence[Category], credit: str = "") -> bytes:
    """For export. The credit has a row and a column to itself, so that no question takes it."""
    rows = sheet_rows(questions, as_labelled(categories))
    if credit:
        rows[0][column := len(rows[0]) + 1] = Cell("Deck credit")
        rows.append({column: Cell(credit)})
    return csv_of(rows)


def csv_of(rows: list[Cells]) -> bytes:
    out = StringIO()
    writer = csv.writer(out, lineterminator="\n")
    for row in rows:
        fields = [""] * len(rows[0])
        for column, cell in row.items():
            fields[column - 1] = csv_field(cell.text)
        writer.writerow(fields)
    # Without the byte-order mark, Excel garbles accents.
    return out.getvalue().encode("utf-8-sig")
