"""Excel 97 to 2003 workbooks, through xlrd."""

from io import StringIO
from itertools import pairwise
from pathlib import Path
from typing import Any

import xlrd

from deckkit.deck.shifts import Shift
from deckkit.reading.cells import EMPTY, Cell, Look, Run, error_cell, styled_cell, tidy, with_look
from deckkit.reading.formats.number_formats import BOOLEAN, BUILT_IN, number_cell, text_cell
from deckkit.reading.formats.symbol_fonts import in_its_font
from deckkit.reading.grid import Grid, check_row_count

_SHIFTS: dict[int, Shift] = {1: 1, 2: -1}


def read_xls(path: Path, data: bytes) -> list[Grid]:
    try:
        book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, ragged_rows=True, logfile=StringIO()
        )
    except Exception as error:  # xlrd has no one exception for a damaged file.
        raise ValueError(error) from error
    tints = [f"{xf.font_index}/{xf.background.pattern_colour_index}" for xf in book.xf_list]
    grids: list[Grid] = []
    for sheet in book.sheets():
        grid = Grid(path, tidy(sheet.name), hidden=bool(sheet.visibility))
        for row in range(sheet.nrows):
            cells = (
                _cell(book, sheet, row, column)._replace(tint=tints[cell.xf_index])
                for column, cell in enumerate(sheet.row(row))
            )
            grid.add(row + 1, enumerate(cells, 1))
        for top, below, left, right in sheet.merged_cells:
            grid.merge(left + 1, top + 1, right, below)
        grid.comments = {(r + 1, c + 1): tidy(n.text) for (r, c), n in sheet.cell_note_map.items()}
        grids.append(grid)
        check_row_count(path, sum(len(grid.rows) for grid in grids))
    return grids


def _look(font: Any) -> Look:
    shift = _SHIFTS.get(font.escapement, 0)
    return Look(bool(font.italic), font.weight >= 700, bool(font.struck_out), shift)


def _run(stored: str, font: Any) -> Run:
    return in_its_font(stored, font.name), _look(font)


def _number_format(book: Any, number: int) -> str:
    spelled = getattr(book.format_map.get(number), "format_str", "") or f"[=built-in {number}]"
    # The file spells out currencies in the writer's own money.
    return spelled if number < 9 or number in range(41, 45) else BUILT_IN.get(number, spelled)


def _cell(book: Any, sheet: Any, row: int, column: int) -> Cell:
    cell = sheet.cell(row, column)
    style = book.xf_list[cell.xf_index]
    match cell.ctype:
        case xlrd.XL_CELL_TEXT:
            changes = sheet.rich_text_runlist_map.get((row, column), [])
            pieces = pairwise([(0, style.font_index), *changes, (None, 0)])
            typed = styled_cell(
                _run(cell.value[start:stop], book.font_list[font])
                for (start, font), (stop, _) in pieces
            )
            return text_cell(typed, _number_format(book, style.format_key))
        case xlrd.XL_CELL_NUMBER | xlrd.XL_CELL_DATE:
            number_format = _number_format(book, style.format_key)
            shown = number_cell(cell.value, number_format, bool(book.datemode))
            return with_look(shown, _look(book.font_list[style.font_index]))
        case xlrd.XL_CELL_BOOLEAN:
            return number_cell(cell.value, BOOLEAN)
        case xlrd.XL_CELL_ERROR:
            return error_cell(xlrd.error_text_from_code[cell.value])
    return EMPTY
