"""OpenDocument spreadsheets, which store each cell's text as it is shown."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from deckkit.reading.cells import (
    Cell,
    Look,
    Run,
    error_cell,
    styled_cell,
    tidy,
    unsaved_formula,
    with_look,
)
from deckkit.reading.formats.archive import attributes, chunks, elements, local
from deckkit.reading.formats.number_formats import number_cell
from deckkit.reading.formats.symbol_fonts import in_its_font
from deckkit.reading.grid import MAX_COLUMNS, Grid, Placed, check_row_count

_GAPS = {"p": "\n", "line-break": "\n", "s": " ", "tab": " "}
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


class _Styles:
    def __init__(self, archive: ZipFile) -> None:
        self._changes: dict[str, dict[str, Any]] = {}
        self._families: dict[str, str] = {}
        self.hidden: set[str] = set()
        if "styles.xml" in archive.namelist():
            for _, style in elements(chunks(archive, "styles.xml"), "font-face", "style"):
                self.add(style)

    def add(self, style: Element) -> None:
        about = {key: value for part in style.iter() for key, value in attributes(part).items()}
        name = about.get("name", "")
        if local(style.tag) == "font-face":
            self._families[name] = about.get("font-family", name).strip("'")
            return
        changes = dict(self._changes.get(about.get("parent-style-name", ""), {}))
        for key, (field, meaning) in _LOOKS.items():
            if key in about:
                changes[field] = meaning(about[key])
        if font := about.get("font-name"):
            changes["font"] = self._families.get(font, font)
        if tint := " ".join(filter(None, map(about.get, _TINTS))):
            changes["tint"] = tint
        self._changes[name] = changes
        if about.get("display") == "false":
            self.hidden.add(name)

    def apply(self, name: str, look: Look) -> Look:
        return look._replace(**self._changes.get(name, {}))


def _shift(position: str) -> int:
    """From "super", "sub", or a height such as "-33% 58%"."""
    height = position.split()[0]
    return -1 if height.startswith(("sub", "-")) else int(bool(height.strip("0.%")))


_TINTS = ("color", "background-color", "text-underline-style")
_LOOKS: dict[str, tuple[str, Callable[[str], object]]] = {
    "font-style": ("italic", lambda style: style != "normal"),
    "font-weight": ("bold", lambda weight: weight in ("bold", "700", "800", "900")),
    "text-line-through-style": ("struck", lambda line: line != "none"),
    "text-line-through-type": ("struck", lambda line: line != "none"),
    "text-position": ("shift", _shift),
}


def read_ods(path: Path, archive: ZipFile) -> list[Grid]:
    _count_rows(path, archive)
    styles = _Styles(archive)
    grids, number = [Grid(path)], 1
    merges: list[tuple[int, int, int, int]] = []
    column_styles: list[str] = []
    wanted = ("font-face", "style", "table-column", "table-row", "table")
    for name, element in elements(chunks(archive, "content.xml"), *wanted):
        about, grid = attributes(element), grids[-1]
        if name in ("font-face", "style"):
            styles.add(element)
        elif name == "table-column":
            column_styles += [about.get("default-cell-style-name", "")] * _repeats(about)
        elif name == "table-row":
            repeats = int(about.get("number-rows-repeated", 1))
            cells = list(_cells(element, styles, column_styles))
            merges += [
                (left, number, left, number + rows - 1) for left, _, rows in cells if rows > 1
            ]
            check_row_count(path, sum(len(g.rows) for g in grids) + repeats * bool(cells))
            for copy in range(repeats if cells else 0):
                grid.add(number + copy, ((column, cell) for column, cell, _ in cells))
            grid.pictures += _pictures(element, number, archive)
            grid.comments.update(_comments(element, number))
            number += repeats
        else:
            grid.sheet = tidy(about.get("name", ""))
            grid.hidden = about.get("style-name") in styles.hidden
            for merge in merges:
                grid.merge(*merge)
            grids.append(Grid(path))
            number, merges, column_styles = 1, [], []
    return grids[:-1]


def _count_rows(path: Path, archive: ZipFile) -> None:
    """Refuses too long a file before the slow work of parsing it."""
    rows = 0
    for chunk in chunks(archive, "content.xml"):
        rows += sum(b"<text:p" in row for row, _ in pairwise(chunk.split(b"</table:table-row>")))
        check_row_count(path, rows)


def _pictures(row: Element, number: int, archive: ZipFile) -> Iterator[Placed]:
    for column, frame in _anchored(row, "frame"):
        names = (attributes(image).get("href") for image in frame.iterfind("{*}image"))
        # A drawing comes with a PNG of itself, after it.
        if stored := [name for name in names if name and name in archive.NameToInfo]:
            yield Placed(number, column, archive.read(stored[-1]))


def _comments(row: Element, number: int) -> Iterator[tuple[tuple[int, int], str]]:
    for column, comment in _anchored(row, "annotation"):
        paragraphs = ("".join(each.itertext()) for each in comment.iterfind("{*}p"))
        yield (number, column), tidy(" ".join(paragraphs))


def _anchored(row: Element, name: str) -> Iterator[tuple[int, Element]]:
    """The elements of this name in its cells, each with its column."""
    column = 1
    for cell in row if row.find(f"*/{{*}}{name}") is not None else ():
        yield from ((column, element) for element in cell.iterfind(f"{{*}}{name}"))
        column += _repeats(attributes(cell))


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
        look = styles.apply(about.get("style-name", inherited), Look())
        paragraphs = [part for part in element if local(part.tag) == "p"]
        cell = styled_cell(run for part in paragraphs for run in _runs(part, look, styles))
        if not paragraphs:
            cell = with_look(_bare_value(about), look)
        if element.get(_CALC_TYPE) == "error":
            cell = error_cell(cell.text)
        elif "formula" in about and not paragraphs and "value-type" not in about:
            cell = unsaved_formula(about["formula"].partition("=")[2])
        if (cell.text or cell.doubt or cell.had_struck_text) and local(element.tag) == "table-cell":
            for copy in range(_repeats(about)):
                yield column + copy, cell, int(about.get("number-rows-spanned", 1))
        column += _repeats(about)


def _bare_value(about: dict[str, str]) -> Cell:
    """Some programs store a cell's value without the text that it shows."""
    if "value" in about:
        is_share = about.get("value-type") == "percentage"
        return number_cell(
            float(about["value"]) * 100**is_share, 'General"%"' if is_share else "General"
        )
    date = about.get("date-value", "").removesuffix("T00:00:00")
    return Cell(tidy(date or about.get("string-value") or about.get("boolean-value", "").upper()))


def _runs(element: Element, look: Look, styles: _Styles) -> Iterator[Run]:
    look = styles.apply(attributes(element).get("style-name", ""), look)
    yield _GAPS.get(local(element.tag), ""), look
    yield in_its_font(element.text or "", look.font), look
    for child in element:
        yield from _runs(child, look, styles)
        yield in_its_font(child.tail or "", look.font), look
