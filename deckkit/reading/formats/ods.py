"""OpenDocument spreadsheets, which store each cell's text as it is shown."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from deckkit.reading.formats.archive import attributes, chunks, elements, local
from deckkit.reading.grid import (
    MAX_COLUMNS,
    Cell,
    Grid,
    check_row_count,
    error_cell,
    styled_cell,
    tidy,
    unsaved_formula,
)

_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


class _Styles:
    def __init__(self) -> None:
        self.italic: dict[str, bool] = {}
        self.hidden: set[str] = set()

    def add(self, style: Element) -> None:
        about = {key: value for part in style.iter() for key, value in attributes(part).items()}
        name = about.get("name", "")
        if "font-style" in about:
            self.italic[name] = about["font-style"] != "normal"
        if about.get("display") == "false":
            self.hidden.add(name)


def read_ods(path: Path, archive: ZipFile) -> list[Grid]:
    _count_rows(path, archive)
    styles = _Styles()
    grids, number = [Grid(path)], 1
    merges: list[tuple[int, int, int]] = []
    column_styles: list[str] = []
    wanted = ("style", "table-column", "table-row", "table")
    for name, element in elements(chunks(archive, "content.xml"), *wanted):
        about, grid = attributes(element), grids[-1]
        if name == "style":
            styles.add(element)
        elif name == "table-column":
            column_styles += [about.get("default-cell-style-name", "")] * _repeats(about)
        elif name == "table-row":
            repeats = int(about.get("number-rows-repeated", 1))
            cells = list(_cells(element, styles, column_styles))
            merges += [(column, number, number + rows - 1) for column, _, rows in cells if rows > 1]
            check_row_count(path, sum(len(g.rows) for g in grids) + repeats * bool(cells))
            for copy in range(repeats if cells else 0):
                grid.add(number + copy, ((column, cell) for column, cell, _ in cells))
            number += repeats
        else:
            grid.sheet = tidy(about.get("name", ""))
            grid.hidden = about.get("style-name") in styles.hidden
            for merge in merges:
                grid.merge_down(*merge)
            grids.append(Grid(path))
            number, merges, column_styles = 1, [], []
    return grids[:-1]


def _count_rows(path: Path, archive: ZipFile) -> None:
    """Refuses too long a file before the slow work of parsing it."""
    rows = 0
    for chunk in chunks(archive, "content.xml"):
        rows += sum(b"<text:p" in row for row, _ in pairwise(chunk.split(b"</table:table-row>")))
        check_row_count(path, rows)


def _repeats(about: dict[str, str]) -> int:
    return min(int(about.get("number-columns-repeated", 1)), MAX_COLUMNS)


def _cells(
    row: Element, styles: _Styles, column_styles: list[str]
) -> Iterator[tuple[int, Cell, int]]:
    """Each filled cell with its column, and the number of rows that it spans."""
    column = 1
    for element in row:
        about = attributes(element)
        inherited = column_styles[column - 1] if column <= len(column_styles) else ""
        italic = styles.italic.get(about.get("style-name", inherited), False)
        paragraphs = [part for part in element if local(part.tag) == "p"]
        cell = styled_cell(run for part in paragraphs for run in _runs(part, italic, styles))
        if element.get(_CALC_TYPE) == "error":
            cell = error_cell(cell.text)
        elif "formula" in about and not paragraphs and "value-type" not in about:
            cell = unsaved_formula(about["formula"].partition("=")[2])
        if (cell.text or cell.doubt) and local(element.tag) == "table-cell":
            for copy in range(_repeats(about)):
                yield column + copy, cell, int(about.get("number-rows-spanned", 1))
        column += _repeats(about)


def _runs(element: Element, italic: bool, styles: _Styles) -> Iterator[tuple[str, bool]]:
    italic = styles.italic.get(attributes(element).get("style-name", ""), italic)
    if local(element.tag) in ("p", "s", "tab", "line-break"):
        yield " ", italic
    yield element.text or "", italic
    for child in element:
        yield from _runs(child, italic, styles)
        yield child.tail or "", italic
