"""Excel workbooks (xlsx, xlsm), through openpyxl.

Its readers are called one by one, as neither mode of `load_workbook` will do: the usual one makes
an object for every blank in a merged range, and the read-only one loses merges and inline italics.
"""

import warnings
from datetime import date, time, timedelta
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from openpyxl.cell.rich_text import TextBlock
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import Stylesheet
from openpyxl.utils.datetime import CALENDAR_MAC_1904, to_excel
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, INLINE_STRING, VALUE_TAG, WorkSheetParser
from openpyxl.xml.functions import fromstring

from deckkit.deck.shifts import Shift
from deckkit.reading.cells import (
    EMPTY,
    Cell,
    Look,
    Run,
    error_cell,
    plain_cell,
    styled_cell,
    tidy,
    unsaved_formula,
    with_look,
)
from deckkit.reading.formats.number_formats import BOOLEAN, BUILT_IN, number_cell, text_cell
from deckkit.reading.formats.symbol_fonts import in_its_font
from deckkit.reading.formats.xlsx_attachments import Attachments
from deckkit.reading.formats.xlsx_parts import Parts, check_size
from deckkit.reading.grid import Grid, Placed, check_row_count

_SHIFTS: dict[str, Shift] = {"superscript": 1, "subscript": -1}
_NOT_TEXT = (
    "The cell holds a picture or linked data, such as a Geography or Stocks entry, so it counts as "
    "empty. Type the words that should print."
)
_EQUATION = "An equation floats over this row, and is left out. Type it as ordinary text."


class _Style(NamedTuple):
    number_format: str = "General"
    look: Look = Look()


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
        attachments = Attachments(archive)
        for part in shown:
            _SheetReader(part, reader, styles, attachments, grids[part]).fill()
    return list(grids.values())


def _styles(reader: Any) -> dict[int, _Style]:
    parts = [link.target for link in reader.parser.rels.values() if link.Type.endswith("/styles")]
    if not parts:
        return {}
    xml: Any = fromstring(reader.archive.read(parts[0]))
    styles: Any = Stylesheet.from_tree(xml)
    formats = {0: "General", 49: "General"} | BUILT_IN | styles.custom_formats
    looks = {number: _look(font, font.name) for number, font in enumerate(styles.fonts)}
    named = dict(enumerate(styles.cellStyleXfs.xf if styles.cellStyleXfs else ()))

    def font(style: Any) -> int:
        """A cell that does not apply a font of its own has its named style's."""
        inherits = not (style.fontId or style.applyFont) and style.xfId in named
        return int((named[style.xfId] if inherits else style).fontId or 0)

    return {
        number: _Style(
            formats.get(style.numFmtId, f"[=built-in {style.numFmtId}]"),
            looks.get(font(style), Look())._replace(tint=f"{font(style)}/{style.fillId}"),
        )
        for number, style in enumerate(styles.cellXfs.xf)
    }


def _look(font: Any, name: str | None) -> Look:
    shift = _SHIFTS.get(font.vertAlign, 0)
    return Look(bool(font.i), bool(font.b), bool(font.strike), shift, font=name or "")


def _run(part: TextBlock | str, look: Look) -> Run:
    """`look` is that of its cell."""
    if isinstance(part, TextBlock):
        return _run(part.text, _look(part.font, part.font.rFont))
    return in_its_font(unescape(part), look.font), look


class _SheetReader(WorkSheetParser):
    def __init__(
        self,
        part: str,
        reader: ExcelReader,
        styles: dict[int, _Style],
        attachments: Attachments,
        grid: Grid,
    ) -> None:
        self._part, self._attachments, self._grid = part, attachments, grid
        super().__init__(
            reader.archive.open(part), reader.shared_strings, data_only=True, rich_text=True
        )
        self._styles, self._from_1904 = styles, reader.wb.epoch == CALENDAR_MAC_1904

    def fill(self) -> None:
        grid = self._grid
        for number, cells in self.parse():
            grid.add(number, cells)
            check_row_count(grid.path, len(grid.rows))
        for merged in self.merged_cells.mergeCell if self.merged_cells else ():
            grid.merge(*merged.bounds)
        sized: Any = self.row_dimensions
        heights = {int(row): float(about["ht"]) for row, about in sized.items() if "ht" in about}
        grid.pictures += self._attachments.pictures_over(self._part, heights)
        covered = self._attachments.rows_under_equations(self._part, heights)
        for row in (row for row in grid.rows if row.number in covered):
            column, longest = max(row.cells.items(), key=lambda item: len(item[1].text))
            row.cells[column] = longest._replace(doubt=_EQUATION)
        grid.comments.update(self._attachments.comments_on(self._part))

    def parse_cell(self, element: Any) -> Any:
        """A column and a Cell. With `data_only`, a formula that has no value looks like a blank."""
        # Some programs give a text one kind's name and the other's form.
        if (is_inline := element.find(INLINE_STRING) is not None) or element.get(
            "t"
        ) == "inlineStr":
            element.set("t", "inlineStr" if is_inline else "str")
        cell = super().parse_cell(element)
        if cell["data_type"] == "e" and element.get("vm"):
            if picture := self._attachments.picture_in_cell(int(element.get("vm"))):
                self._grid.pictures.append(Placed(cell["row"], cell["column"], picture))
            return cell["column"], EMPTY if picture else Cell("", doubt=_NOT_TEXT)
        if cell["value"] is not None:
            style = self._styles.get(cell["style_id"]) or _Style()
            shown = self._shown(cell["value"], cell["data_type"], style)
            return cell["column"], text_cell(shown, style.number_format)
        formula = element.find(FORMULA_TAG)
        gave_empty_text = cell["data_type"] == "str" and element.find(VALUE_TAG) is not None
        is_blank = formula is None or gave_empty_text
        return cell["column"], EMPTY if is_blank else unsaved_formula(formula.text or "…")

    def _shown(self, value: Any, data_type: str, style: _Style) -> Cell:
        match value:
            case str() if data_type == "e":
                return error_cell(value)
            case str() if not any(style.look.type_style):
                return plain_cell(_run(value, style.look)[0], style.look.tint)
            case str():
                return styled_cell([_run(value, style.look)])
            case bool():
                shown = number_cell(value, BOOLEAN)
            case int() | float():
                shown = number_cell(float(value), style.number_format, self._from_1904)
            case date() | time() | timedelta():
                serial = to_excel(value)  # type: ignore[no-untyped-call]
                shown = number_cell(serial, style.number_format)
            case _:
                runs = (_run(part, style.look) for part in value)
                return styled_cell(runs)._replace(tint=style.look.tint)
        return with_look(shown, style.look)
