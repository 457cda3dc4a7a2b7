"""Writing a workbook's questions afresh, and keeping what its editor has added to it."""

from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from openpyxl import Workbook
from openpyxl.worksheet.worksheet import Worksheet

from deckkit.deck.models import Question
from deckkit.deck.settings import Category
from deckkit.locations import Location
from deckkit.reading.cells import tidy
from deckkit.reading.readers.headers import OWN_HEADER
from deckkit.storage.files import read_bytes
from deckkit.words import listed, shortened
from deckkit.writing.rows import Cells, Numbered, sheet_rows
from deckkit.writing.workbooks import fill_sheet, new_workbook, saved

_HEADER_ROW = 1


class _Marked(NamedTuple):
    """A cell with a comment, a link or a colour."""

    cell: Any
    header: str


class Rewrite:
    """The tabs of questions become one. Other tabs stay, and a cell's marks follow its question."""

    def __init__(
        self,
        path: Path,
        workbook: Workbook,
        questions: Sequence[Question],
        categories: Sequence[Category],
    ) -> None:
        self._path, self._workbook, self._categories = path, workbook, categories
        rows = {question.row for question in questions if question.row.path == path}
        tabs = {row.sheet for row in rows}
        self._tabs = [s for s in workbook.worksheets if tidy(s.title) in tabs or _is_ours(s)]
        self._marked: dict[Location, list[_Marked]] = defaultdict(list)
        self._other_rows: list[Location] = []
        for sheet in self._tabs:
            for cells in sheet.iter_rows():
                self._look_at(sheet, cells, rows)

    def _look_at(self, sheet: Worksheet, cells: Sequence[Any], rows: set[Location]) -> None:
        row = Location(self._path, tidy(sheet.title), cells[0].row)
        is_own_header = row.row == _HEADER_ROW and _is_ours(sheet)
        if row not in rows and not is_own_header and any(cell.value is not None for cell in cells):
            self._other_rows.append(row)
        for cell in cells:
            if cell.comment or cell.hyperlink or (cell.fill.fill_type and row in rows):
                header = tidy(str(sheet.cell(_HEADER_ROW, cell.column).value or ""))
                self._marked[row].append(_Marked(cell, header))

    def new_file(self, questions: Numbered) -> bytes:
        """A workbook of its own, for questions that may have come from this one."""
        rows = sheet_rows(questions, self._categories)
        workbook = new_workbook(rows, self._categories)
        self._mark_questions(workbook.worksheets[0], rows[0], questions)
        return saved(workbook)

    def same_file(self, questions: Numbered) -> bytes:
        workbook, rows = self._workbook, sheet_rows(questions, self._categories)
        place = workbook.index(self._tabs[0]) if self._tabs else 0
        title = self._tabs[0].title if self._tabs else "Questions"
        for tab in self._tabs:
            workbook.remove(tab)
        sheet = workbook.create_sheet(title, place)
        fill_sheet(workbook, sheet, rows, self._categories)
        self._mark_questions(sheet, rows[0], questions)
        columns = {cell.text: column for column, cell in rows[0].items()}
        for cell, header in self._marked.pop(Location(self._path, tidy(title), _HEADER_ROW), ()):
            _copy_marks(cell, sheet.cell(_HEADER_ROW, columns.get(header, 1)))
        for tab in workbook.worksheets:
            tab.sheet_view.tabSelected = tab is sheet
        workbook.active = sheet
        return saved(workbook)

    def _mark_questions(self, sheet: Worksheet, header: Cells, questions: Numbered) -> None:
        columns = {cell.text.lower(): column for column, cell in reversed(header.items())}
        for number, (_, question) in enumerate(questions, _HEADER_ROW + 1):
            roles = {column: role for role, column in question.columns.items()}
            for cell, old_header in self._marked.pop(question.row, ()):
                column = columns.get(roles.get(cell.column, old_header.lower()))
                _copy_marks(cell, sheet.cell(number, column or columns["question"]))

    def left_behind(self) -> str:
        """What the files written so far do not hold, in words."""
        cells = [marked.cell for row in self._marked.values() for marked in row]
        comments = [cell.coordinate for cell in cells if cell.comment]
        rows = [f"{row.row} of {row.sheet}" for row in self._other_rows]
        parts = ZipFile(BytesIO(read_bytes(self._path))).namelist()
        things = {
            f"the comment on {shortened(listed(comments))}": comments,
            f"row {shortened(listed(rows))}": rows,
            "perhaps some drawings": any("drawings/drawing" in part for part in parts),
        }
        return listed(thing for thing, is_left in things.items() if is_left)


def _is_ours(sheet: Worksheet) -> bool:
    header = next(sheet.iter_rows(max_row=_HEADER_ROW, max_col=len(OWN_HEADER), values_only=True))
    return sheet.title == "Questions" and sheet.sheet_state == "visible" and header == OWN_HEADER


def _copy_marks(source: Any, target: Any) -> None:
    if source.comment:
        comment = copy(source.comment)
        if target.comment:
            comment.text = f"{target.comment.text}\n\n{comment.text}"
        target.comment = comment
    if source.hyperlink and target.value is not None:
        target.hyperlink = copy(source.hyperlink)
    if source.fill.fill_type:
        target.fill = copy(source.fill)
