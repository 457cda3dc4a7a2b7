"""A copy of a deck's sheets with the faulty cells coloured, and a list that links to them."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import cast

from openpyxl import Workbook
from openpyxl.cell.cell import Cell as SheetCell
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Font
from openpyxl.utils import quote_sheetname
from openpyxl.worksheet.hyperlink import Hyperlink
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck
from deckkit.locations import Location, column_letters
from deckkit.reading.cells import Cell, tidy
from deckkit.reading.formats import read_sources
from deckkit.reading.grid import Grid, Source
from deckkit.writing.workbooks import fill, make_tall_enough, open_to_change, put_text, saved

_LIST = "Findings"
_AUTHOR = "deckkit"
_FILLS = {"error": "#ffb3b0", "warning": "#ffe699"}
_COLUMNS = {"Where": 34, "Card": 7, "Severity": 10, "Rule": 20, "What to do": 100}

Tabs = dict[tuple[Path, str | None], Worksheet]


def annotated_copy(deck: Deck, findings: Sequence[Finding]) -> bytes:
    at_cell: dict[Location, list[Finding]] = defaultdict(list)
    for finding in findings:
        if finding.location and finding.location.cell:
            at_cell[_in_the_copy(finding.location)].append(finding)
    whole = _as_it_is(deck.sheets)
    has_every_tab = whole and all((where.path, where.sheet) in whole[1] for where in at_cell)
    workbook, tabs = whole if whole and has_every_tab else _as_text(deck)
    for where, here in at_cell.items():
        if isinstance(
            cell := tabs[where.path, where.sheet].cell(where.row, where.column or 1), SheetCell
        ):
            cell.fill = fill(_FILLS[min(finding.severity for finding in here)])
            theirs = [cell.comment.text] if cell.comment else []
            text = "\n\n".join([*(f"{f.rule}: {f.message}" for f in here), *theirs])
            cell.comment = Comment(text, _AUTHOR, height=140, width=360)
    _add_list(workbook, tabs, findings)
    return saved(workbook)


def _in_the_copy(where: Location) -> Location:
    return where._replace(column=1, unit="") if where.unit else where


def _as_it_is(paths: Sequence[Path]) -> tuple[Workbook, Tabs] | None:
    """A lone Excel workbook keeps its look. Its formulas become their values."""
    if len(paths) != 1 or paths[0].suffix.lower() not in (".xlsx", ".xlsm"):
        return None
    if not (workbook := open_to_change(paths[0], keep_formulas=False)):
        return None
    return workbook, {(paths[0], tidy(sheet.title)): sheet for sheet in workbook.worksheets}


def _as_text(deck: Deck) -> tuple[Workbook, Tabs]:
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    tabs: Tabs = {}
    places = [question.row for question in deck.questions]
    sources = (s for path in deck.sheets for s in read_sources(path, deck.settings.sheets.encoding))
    for source in (source for source in sources if not source.hidden):
        path, name = source.location[:2]
        title = re.sub(r"[][\\/*?:']", " ", name or tidy(path.stem))[:28].strip()
        tabs[path, name] = sheet = workbook.create_sheet(title or None)
        _copy(_as_read(source, any(p.unit and p[:2] == (path, name) for p in places)), sheet)
    return workbook, tabs


def _as_read(source: Source, is_by_line: bool) -> Grid:
    """What is found by its line or paragraph goes down the first column, at that row."""
    if not is_by_line:
        return next(iter(source.grids()), Grid(source.location.path))
    cells = [line.cell for line in source.lines()] or [
        cell for grid in source.grids() for row in grid.rows for cell in row.cells.values()
    ]
    texts: dict[int, list[str]] = defaultdict(list)
    for cell in cells:
        if cell.place and cell.text not in texts[cell.place.row]:
            texts[cell.place.row].append(cell.text)
    grid = Grid(source.location.path)
    for number in sorted(texts):
        grid.add(number, [(1, Cell(" | ".join(texts[number])))])
    return grid


def _copy(grid: Grid, sheet: Worksheet) -> None:
    widths: dict[int, int] = defaultdict(int)
    for row in grid.rows:
        for column, cell in (row.merged | row.cells).items():
            target = cast(SheetCell, sheet.cell(row.number, column))
            target.number_format = "@"
            put_text(target, cell)
            widths[column] = max(widths[column], len(cell.text))
    for column, width in widths.items():
        sheet.column_dimensions[column_letters(column)].width = min(width + 2, 80)


def _add_list(workbook: Workbook, tabs: Tabs, findings: Sequence[Finding]) -> None:
    sheet = workbook.create_sheet(_LIST)
    sheet.append(list(_COLUMNS))
    for column, width in enumerate(_COLUMNS.values(), 1):
        sheet.column_dimensions[column_letters(column)].width = width
        sheet.cell(1, column).font = Font(name="Calibri", bold=True)
    for row, finding in enumerate(findings, 2):
        where = finding.location
        texts = (where or "", finding.card or "", finding.severity, finding.rule, finding.message)
        for column, text in enumerate(texts, 1):
            target = cast(SheetCell, sheet.cell(row, column))
            target.alignment = Alignment(wrap_text=True, vertical="top")
            put_text(target, Cell(tidy(str(text), entities=False)))
        sheet.cell(row, 3).fill = fill(_FILLS[finding.severity])
        make_tall_enough(sheet, row, map(str, texts), _COLUMNS.values())
        if where and where.cell:
            link = cast(SheetCell, sheet.cell(row, 1))
            place = (
                f"{quote_sheetname(tabs[where.path, where.sheet].title)}!{_in_the_copy(where).cell}"
            )
            link.hyperlink = Hyperlink(ref=link.coordinate, location=place)
            link.font = Font(name="Calibri", color="FF0B57D0", underline="single")
    sheet.freeze_panes = "A2"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    for other in workbook.worksheets:
        other.sheet_view.tabSelected = other is sheet
    workbook.active = sheet
