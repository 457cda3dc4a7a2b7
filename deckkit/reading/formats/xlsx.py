"""Excel workbooks (xlsx, xlsm).

These are read from their XML, because no library gives all that a deck needs in one quick pass.
openpyxl shows merged cells only when it holds the whole workbook in memory, and must load it
twice to tell a formula with no value from a blank; calamine drops formats, errors and italics.
"""

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from deckkit.locations import column_number
from deckkit.reading.formats.archive import attributes, chunks, elements, local
from deckkit.reading.formats.number_formats import BUILT_IN, number_cell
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

_EMPTY_CELL = re.compile(rb'<c r="[^>]*+(?:(?<=/)>|>(?:<is><t(?:/|></t)></is>)?</c>)')
_CONTENT = re.compile(rb"[^>]</(?:\w+:)?[vt]>")
_EMPTY_ROW = re.compile(rb'<row r="[^>]*+(?:(?<=/)>|></row>)')
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_DIGITS = "0123456789"

Runs = list[tuple[str, bool | None]]
"""Pieces of text, each italic, upright, or (None) as its cell's font is."""


class _Style(NamedTuple):
    number_format: str = "General"
    italic: bool = False


class _Workbook(NamedTuple):
    strings: list[Runs]
    styles: dict[str, _Style]
    from_1904: bool


def read_xlsx(path: Path, archive: ZipFile) -> list[Grid]:
    main = _part(_links(archive, ""), "officeDocument")[0]
    links = _links(archive, main)
    sheets, from_1904, rows = [], False, 0
    for name, element in elements(chunks(archive, main), "sheet", "workbookPr"):
        about = attributes(element)
        if name == "workbookPr":
            from_1904 = from_1904 or about.get("date1904") in ("1", "true")
            continue
        grid = Grid(path, tidy(about["name"]), hidden=about.get("state", "visible") != "visible")
        xml = []
        for chunk in () if grid.hidden else chunks(archive, links[about["id"]][1]):
            # Dropping formatted blanks before parsing keeps a sheet padded with them quick.
            xml.append(_EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", chunk)))
            rows += sum(bool(_CONTENT.search(row)) for row in xml[-1].split(b"row>")[:-1])
            check_row_count(path, rows)
        sheets.append((grid, xml))
    strings = [
        _runs(item)
        for part in _part(links, "sharedStrings")
        for _, item in elements(chunks(archive, part), "si")
    ]
    styles = {k: v for part in _part(links, "styles") for k, v in _styles(archive, part).items()}
    for grid, xml in sheets:
        if xml:
            _fill(grid, xml, _Workbook(strings, styles, from_1904))
    return [grid for grid, _ in sheets]


def _links(archive: ZipFile, part: str) -> dict[str, tuple[str, str]]:
    """The kind and the name of each part that `part` refers to, by id."""
    folder, name = posixpath.split(part)
    xml = chunks(archive, posixpath.join(folder, "_rels", name + ".rels"))
    return {
        link.attrib["Id"]: (
            posixpath.basename(link.attrib["Type"]),
            posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
        )
        for _, link in elements(xml, "Relationship")
    }


def _part(links: dict[str, tuple[str, str]], wanted: str) -> list[str]:
    return [name for kind, name in links.values() if kind == wanted]


def _is_italic(font: Element) -> bool:
    mark = font.find("{*}i")
    return mark is not None and mark.get("val") not in ("0", "false")


def _styles(archive: ZipFile, part: str) -> dict[str, _Style]:
    formats, italic, styles = dict(BUILT_IN), {}, {}
    for name, group in elements(chunks(archive, part), "numFmts", "fonts", "cellXfs"):
        for index, item in enumerate(group):
            if name == "numFmts":
                formats[int(item.attrib["numFmtId"])] = item.attrib["formatCode"]
            elif name == "fonts":
                italic[str(index)] = _is_italic(item)
            else:
                number = int(item.get("numFmtId", 0))
                unknown = f"[=built-in {number}]" if number not in (0, 49) else "General"
                font = item.get("fontId", "0")
                styles[str(index)] = _Style(formats.get(number, unknown), italic.get(font, False))
    return styles


def _unescaped(text: str | None) -> str:
    return (
        _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text)
        if text and "_x" in text
        else text or ""
    )


def _runs(item: Element) -> Runs:
    runs: Runs = []
    for child in item:
        if child.tag.endswith("}t"):
            runs.append((_unescaped(child.text), None))
        elif child.tag.endswith("}r"):
            font = child.find("{*}rPr")
            text = _unescaped(child.findtext("{*}t"))
            runs.append((text, None if font is None else _is_italic(font)))
    return runs


def _fill(grid: Grid, xml: list[bytes], workbook: _Workbook) -> None:
    number = 0
    for name, element in elements(xml, "row", "mergeCell"):
        if name == "row":
            number = int(element.get("r", number + 1))
            grid.add(number, _cells(element, workbook))
            check_row_count(grid.path, len(grid.rows))
        elif span := re.fullmatch(r"([A-Z]+)(\d+):[A-Z]+(\d+)", element.attrib["ref"]):
            grid.merge_down(column_number(span[1]), int(span[2]), int(span[3]))


def _cells(row: Element, workbook: _Workbook) -> Iterator[tuple[int, Cell]]:
    column = 0
    for element in row:
        column = column_number(element.get("r", "").rstrip(_DIGITS)) or column + 1
        yield column, _cell(element, workbook)


def _cell(element: Element, workbook: _Workbook) -> Cell:
    style = workbook.styles.get(element.get("s", "0")) or _Style()
    parts = {}
    for child in element:
        if (name := local(child.tag)) == "is":
            return _text_cell(_runs(child), style)
        parts[name] = child.text
    kind, value = element.get("t", "n"), parts.get("v")
    if not value:
        gave_empty_text = kind == "str" and "v" in parts
        unsaved = "f" in parts and not gave_empty_text
        return unsaved_formula(parts["f"] or "…") if unsaved else EMPTY
    match kind:
        case "s":
            return _text_cell(workbook.strings[int(value)], style)
        case "str" | "inlineStr":
            return _text_cell([(_unescaped(value), None)], style)
        case "b":
            return Cell("TRUE" if value in ("1", "true") else "FALSE")
        case "e":
            return error_cell(value)
        case "d":
            return number_cell(_day_number(value), style.number_format)
    return number_cell(float(value), style.number_format, workbook.from_1904)


def _day_number(iso: str) -> float:
    moment = datetime.fromisoformat(iso if "-" in iso else f"1899-12-30T{iso}")
    return (moment.replace(tzinfo=None) - datetime(1899, 12, 30)) / timedelta(days=1)


def _text_cell(runs: Runs, style: _Style) -> Cell:
    if len(runs) == 1 and not (style.italic or runs[0][1]):
        return Cell(tidy(runs[0][0]))
    return styled_cell((text, style.italic if italic is None else italic) for text, italic in runs)
