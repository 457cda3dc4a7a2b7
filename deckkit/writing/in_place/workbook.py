"""A workbook that is changed through openpyxl, if it has nothing that openpyxl would lose."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from copy import copy
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook
from openpyxl.cell.cell import MergedCell
from openpyxl.worksheet.cell_range import CellRange

from deckkit.errors import file_error
from deckkit.locations import Location, column_letters
from deckkit.reading.cells import Cell, tidy
from deckkit.storage.files import read_bytes
from deckkit.words import listed
from deckkit.writing.workbooks import make_tall_enough, open_to_change, put_text, saved

_LOST_PARTS = {
    "charts": r"xl/chart",
    "pictures": r"xl/(media|richData)/",
    "pivot tables": r"xl/(pivot|slicer|timeline)",
    "threaded comments": r"xl/threadedComments/",
    "macros or controls": r"xl/(vbaProject|ctrlProps|activeX|embeddings|featurePropertyBag)",
    "links to other data": r"xl/(connections|queryTables|model)",
}
_LOST_CONTENTS = {
    "shapes": (r"xl/drawings/.*\.xml$", rb"<(\w+:)?(sp|cxnSp)[ >]"),
    "sparklines": (r"xl/worksheets/", rb":sparklineGroup[ >]"),
    "drop-downs or colour rules of a newer kind": (
        r"xl/worksheets/",
        rb"<x14:(dataValidation|cfRule)[ >]",
    ),
}
_NEW_COLUMN_WIDTH = 18


class WorkbookFile:
    def __init__(self, path: Path) -> None:
        self._workbook = _opened(path)
        self._sheets: dict[str | None, Any] = {tidy(s.title): s for s in self._workbook.worksheets}
        self._deleted: dict[str | None, list[int]] = defaultdict(list)

    def put(self, where: Location, cell: Cell, like: Location | None = None) -> None:
        """A new cell takes its look from the one that it is `like`."""
        sheet = self._sheets[where.sheet]
        target = sheet.cell(where.row, where.column)
        if isinstance(target, MergedCell):
            return
        if like:
            target._style = copy(sheet.cell(like.row, like.column)._style)
            _take_in(sheet, where)
        alike = (target, sheet._cells.get((where.row - 1, where.column), target))
        is_numeric = target.number_format == "0" or any(isinstance(c.value, int) for c in alike)
        target.value = None
        put_text(target, cell)
        if is_numeric and target.number_format in ("0", "General") and _is_count(cell):
            target.value = int(cell.text)
        _keep_upright(sheet, target)
        _make_room(sheet, target, cell.text)
        if not cell.text:
            self.unlink(where)

    def unlink(self, where: Location) -> None:
        if (target := self._sheets[where.sheet].cell(where.row, where.column)).hyperlink:
            target.hyperlink = None

    def delete_row(self, where: Location) -> list[str]:
        """Returns the cells whose comments go with it."""
        self._deleted[where.sheet].append(where.row)
        cells = self._sheets[where.sheet]._cells.items()
        return [cell.coordinate for (row, _), cell in cells if row == where.row and cell.comment]

    def data(self) -> bytes:
        while self._deleted:
            title, rows = self._deleted.popitem()
            remove = _close_up if _rows_can_move(self._sheets[title], min(rows)) else _empty
            remove(self._sheets[title], sorted(rows))
        return saved(self._workbook)


def _opened(path: Path) -> Workbook:
    if not (workbook := open_to_change(path, keep_formulas=True)):
        problem = "cannot be saved whole by deckkit, so nothing was changed. Save it as an ordinary"
        raise file_error(path, "would-lose", f"{problem} Excel workbook, and run this again.")
    if lost := list(_losses(path, workbook)):
        raise file_error(
            path,
            "would-lose",
            f"saving it would lose its {listed(lost)}, so nothing was changed. Move those to a "
            "workbook outside the deck, or paste formulas as values; or make the changes by hand, "
            "as --dry-run lists them; or 'deckkit import' the deck into a new folder and work "
            "there.",
            lost=lost,
        )
    return workbook


def _losses(path: Path, workbook: Workbook) -> Iterator[str]:
    sheets: list[Any] = workbook.worksheets
    formulas = (c for sheet in sheets for c in sheet._cells.values() if c.data_type == "f")
    if first := next(formulas, None):
        yield f"formulas' values (as in {first.parent.title}, {first.coordinate})"
    with ZipFile(BytesIO(read_bytes(path))) as archive:
        names = archive.namelist()
        yield from (k for k, part in _LOST_PARTS.items() if any(re.match(part, n) for n in names))
        for kind, (part, sign) in _LOST_CONTENTS.items():
            if any(re.search(sign, archive.read(name)) for name in names if re.match(part, name)):
                yield kind


def _is_count(cell: Cell) -> bool:
    return bool(re.fullmatch(r"[1-9][0-9]{0,8}", cell.text)) and not cell.italics


def _take_in(sheet: Any, where: Location) -> None:
    """A new row or column joins the filter, so that sorting keeps each row whole."""
    if sheet.auto_filter.ref:
        cell = CellRange(f"{column_letters(where.column)}{where.row}")
        sheet.auto_filter.ref = CellRange(sheet.auto_filter.ref).union(cell).coord
    if not any((d.max or 0) >= where.column for d in sheet.column_dimensions.values()):
        sheet.column_dimensions[column_letters(where.column)].width = _NEW_COLUMN_WIDTH


def _keep_upright(sheet: Any, target: Any) -> None:
    """Italics on one cell were for its earlier text. On its neighbours too, they are a style."""
    beside = (sheet._cells.get((target.row + step, target.column)) for step in (-1, 1))
    if target.font.i and not any(cell is not None and cell.font.i for cell in beside):
        font = copy(target.font)
        font.i = False
        target.font = font


def _make_room(sheet: Any, target: Any, text: str) -> None:
    column = sheet.column_dimensions.get(target.column_letter)
    if target.alignment.wrap_text and column and column.width >= 1:
        row = sheet.row_dimensions[target.row]
        height = row.height
        make_tall_enough(sheet, target.row, [text], [int(column.width)])
        row.height = max(height or 0, row.height or 0) or None


def _rows_can_move(sheet: Any, top: int) -> bool:
    """Not if anything is tied to particular rows from `top` down. A whole column's rule is not."""
    last = max(row for (row, _), cell in sheet._cells.items() if cell.value is not None)
    rules = (*sheet.conditional_formatting, *sheet.data_validations.dataValidation)
    ranges = [area for rule in rules for area in rule.sqref.ranges]
    return (
        not sheet.tables
        and all(area.max_row < top for area in sheet.merged_cells.ranges)
        and all(a.max_row < top or (a.min_row <= top and a.max_row >= last) for a in ranges)
    )


def _close_up(sheet: Any, rows: list[int]) -> None:
    """`delete_rows` would leave heights and links behind, and goes through the sheet for each."""
    gone = set(rows)
    cells = [cell for cell in sheet._cells.values() if cell.row not in gone]
    for cell in cells:
        cell.row -= bisect_left(rows, cell.row)
        if cell.hyperlink:
            cell.hyperlink.ref = cell.coordinate
    sheet._cells = {(cell.row, cell.column): cell for cell in cells}
    dimensions = [row for number, row in sheet.row_dimensions.items() if number not in gone]
    sheet.row_dimensions.clear()
    for row in dimensions:
        row.index -= bisect_left(rows, row.index)
        sheet.row_dimensions[row.index] = row


def _empty(sheet: Any, rows: list[int]) -> None:
    """A merged cell serves other rows too."""
    gone, merged = set(rows), {(area.min_row, area.min_col) for area in sheet.merged_cells.ranges}
    for place, cell in sheet._cells.items():
        if cell.row in gone and place not in merged and not isinstance(cell, MergedCell):
            cell.value = cell.hyperlink = cell.comment = None
