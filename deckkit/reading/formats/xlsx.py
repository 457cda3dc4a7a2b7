"""Excel workbooks (xlsx, xlsm), through openpyxl.

Its readers are called one by one, as neither mode of `load_workbook` will do: the usual one makes
an object for every blank in a merged range, and the read-only one loses merges and inline italics.
"""

import warnings
from datetime import date, time, timedelta
from io import BytesIO
from pathlib import Path
from typing import IO, Any, NamedTuple
from zipfile import ZipFile

from openpyxl.cell.rich_text import TextBlock
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import Stylesheet
from openpyxl.utils.datetime import CALENDAR_MAC_1904, to_excel
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, INLINE_STRING, VALUE_TAG, WorkSheetParser
from openpyxl.xml.functions import fromstring

from deckkit.reading.formats.number_formats import BUILT_IN, number_cell
from deckkit.reading.formats.xlsx_parts import Parts, check_size
from deckkit.reading.grid import (
    EMPTY,
    Cell,
    Grid,
    check_row_count,
    error_cell,
    styled_cell,
    tidy,
    unsaved_formula,
)


class _Style(NamedTuple):
    number_format: str = "General"
    italic: bool = False


def read_xlsx(path: Path, archive: ZipFile, data: bytes) -> list[Grid]:
    # openpyxl warns of what it would lose on saving, and nothing is saved here.
    with warnings.catch_warnings(action="ignore"):
        reader = ExcelReader(BytesIO(data), keep_links=False, rich_text=True)
        reader.archive = Parts(archive, data)
        reader.read_manifest()
        reader.read_workbook()
        grids = {
            link.target: Grid(path, tidy(tab.name), hidden=tab.state not in (None, "visible"))
            for tab, link in reader.parser.find_sheets()
        }
        shown = [part for part, grid in grids.items() if not grid.hidden]
        check_size(path, archive, shown)
        reader.read_strings()
        styles = _styles(reader)
        for part in shown:
            _SheetReader(reader.archive.open(part), reader, styles).fill(grids[part])
    return list(grids.values())


def _styles(reader: Any) -> dict[int, _Style]:
    parts = [link.target for link in reader.parser.rels.values() if link.Type.endswith("/styles")]
    if not parts:
        return {}
    xml: Any = fromstring(reader.archive.read(parts[0]))
    styles: Any = Stylesheet.from_tree(xml)
    formats = {0: "General", 49: "General"} | BUILT_IN | styles.custom_formats
    italic = {number for number, font in enumerate(styles.fonts) if font.i}
    return {
        number: _Style(
            formats.get(style.numFmtId, f"[=built-in {style.numFmtId}]"), style.fontId in italic
        )
        for number, style in enumerate(styles.cellXfs.xf)
    }


class _SheetReader(WorkSheetParser):
    def __init__(self, xml: IO[bytes], reader: ExcelReader, styles: dict[int, _Style]) -> None:
        super().__init__(xml, reader.shared_strings, data_only=True, rich_text=True)
        self._styles, self._from_1904 = styles, reader.wb.epoch == CALENDAR_MAC_1904

    def fill(self, grid: Grid) -> None:
        for number, cells in self.parse():
            grid.add(number, cells)
            check_row_count(grid.path, len(grid.rows))
        for merged in self.merged_cells.mergeCell if self.merged_cells else ():
            grid.merge_down(merged.min_col, merged.min_row, merged.max_row)

    def parse_cell(self, element: Any) -> Any:
        """A column and a Cell. With `data_only`, a formula that has no value looks like a blank."""
        # Some programs give a text one kind's name and the other's form.
        if (is_inline := element.find(INLINE_STRING) is not None) or element.get(
            "t"
        ) == "inlineStr":
            element.set("t", "inlineStr" if is_inline else "str")
        cell = super().parse_cell(element)
        if cell["value"] is not None:
            style = self._styles.get(cell["style_id"]) or _Style()
            return cell["column"], self._shown(cell["value"], cell["data_type"], style)
        formula = element.find(FORMULA_TAG)
        gave_empty_text = cell["data_type"] == "str" and element.find(VALUE_TAG) is not None
        is_blank = formula is None or gave_empty_text
        return cell["column"], EMPTY if is_blank else unsaved_formula(formula.text or "…")

    def _shown(self, value: Any, data_type: str, style: _Style) -> Cell:
        match value:
            case str() if data_type == "e":
                return error_cell(value)
            case str() if not style.italic:
                return Cell(tidy(unescape(value)))
            case str():
                return styled_cell([(unescape(value), True)])
            case bool():
                return Cell("TRUE" if value else "FALSE")
            case int() | float():
                return number_cell(float(value), style.number_format, self._from_1904)
            case date() | time() | timedelta():
                serial = to_excel(value)  # type: ignore[no-untyped-call]
                return number_cell(serial, style.number_format)
        return styled_cell(
            (unescape(str(run)), bool(run.font.i) if isinstance(run, TextBlock) else style.italic)
            for run in value
        )
