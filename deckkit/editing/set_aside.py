"""The sheet of what was taken out of a deck, and why. Nothing on it is dealt again."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from openpyxl.packaging.custom import IntProperty

from deckkit.deck.models import Deck, Question
from deckkit.errors import file_error
from deckkit.locations import column_letters
from deckkit.reading.cells import EMPTY, Cell
from deckkit.reading.folders import SET_ASIDE_FOLDER, set_aside_files
from deckkit.reading.readers.headers import OWN_HEADER
from deckkit.reading.typed_rows import TypedTable, typed_tables
from deckkit.writing.in_place import open_file
from deckkit.writing.rows import Fields, fields_of, rows_of, wording_of
from deckkit.writing.workbooks import make_tall_enough, new_workbook, saved

_REASON = "Reason for taking out"
_FILE = Path(SET_ASIDE_FOLDER, "set-aside.xlsx")
_WIDTHS = (7, 24, 60, 24, 70)


def wording(question: Question) -> str:
    """As its row on the sheet would give it."""
    return wording_of(fields_of(None, question, ()))


def wordings(folder: Path) -> set[str]:
    tables = (table for path in set_aside_files(folder) for table in _tables(path))
    return {wording_of(row.cells) for table in tables for row in table.rows} - {""}


def with_reason(fields: Fields, reason: str) -> Fields:
    own = {header: fields[header] for header in OWN_HEADER}
    return own | {_REASON: EMPTY} | fields | {_REASON: Cell(reason)}


def file_with(folder: Path, rows: Sequence[Fields], deck: Deck) -> dict[Path, bytes]:
    """The sheet with `rows` added. Whatever its editor has done to it stays."""
    if not (path := folder / _FILE).exists():
        return {path: _new_workbook(rows, deck)}
    grid, header, columns, typed = _tables(path)[0]
    file = open_file(grid)
    like = typed[-1].location if typed else None
    for number, fields in enumerate(rows, grid.rows[-1].number + 1):
        for name, cell in ((name, cell) for name, cell in fields.items() if cell.text):
            if name not in columns:
                columns[name] = 1 + max(*columns.values(), *(max(row.cells) for row in grid.rows))
                top = grid.location._replace(row=header.number, column=columns[name])
                file.put(top, Cell(name), top._replace(column=columns["Question"]))
            where = grid.location._replace(row=number, column=columns[name])
            file.put(where, cell, like._replace(column=where.column) if like else None)
    return {path: file.data()}


def _tables(path: Path) -> list[TypedTable]:
    if tables := list(typed_tables(path)):
        return tables
    problem = (
        "has no Question and Answer headers, so what is set aside cannot be told. Put them back, "
        f"or move the file out of {SET_ASIDE_FOLDER}."
    )
    raise file_error(path, "no-questions", problem)


def _new_workbook(rows: Sequence[Fields], deck: Deck) -> bytes:
    cells = rows_of(rows)
    workbook: Any = new_workbook(cells, deck.categories)
    workbook.custom_doc_props.append(IntProperty("deckkit format", 1))
    sheet = workbook.worksheets[0]
    sheet.title = "Set aside"
    for column, width in enumerate(_WIDTHS, 1):
        sheet.column_dimensions[column_letters(column)].width = width
    for number, row in enumerate(cells, 1):
        make_tall_enough(sheet, number, (cell.text for cell in row.values()), _WIDTHS)
    return saved(workbook)
