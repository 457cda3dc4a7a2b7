"""A workbook's parts, cut down to what deckkit reads, in the dialect that openpyxl knows.

Left to itself, openpyxl finds no sheets in a Strict workbook, takes minutes over one that is padded
with formatted blanks, and refuses a whole file for an odd value in a colour or a view.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from pathlib import Path
from typing import IO, Any
from zipfile import ZipFile

from deckkit.reading.formats.archive import chunks
from deckkit.reading.grid import check_cell_count, check_column_count, check_row_count

_UNREAD = (
    b"autoFilter|bookViews|borders|calcPr|cellStyles|color|colors|cols|colBreaks|"
    b"conditionalFormatting|customSheetViews|customWorkbookViews|dataValidations|definedNames|"
    b"dxfs|extLst|family|fills|headerFooter|hyperlinks|pageMargins|pageSetup|phoneticPr|rowBreaks|"
    b"sheetFormatPr|sheetPr|sheetProtection|sheetViews|tableStyles|alignment|protection|u|scheme"
)
_READ_OF_A_STYLE = re.compile(rb"(?:numFmtId|fontId|xfId|applyFont)=.\w+.|fillId=.\d+.")
_REWRITES: dict[bytes, bytes | Callable[[re.Match[bytes]], bytes]] = {
    # Formatted blanks, and then the rows that this empties, unless the next counts on them.
    rb'<c r="[^>]*+(?:(?<=/)>|>(?:<is><t(?:/|></t)></is>)?</c>)(?=<c r=|</row)': b"",
    rb'<row r="[^>]*+(?:(?<=/)>|></row>)(?=<row r=|</sheetData)': b"",
    rb"(?s)<((?:\w++:)?+(?:%s))(?=[\s/>])[^>]*+(?:(?<=/)>|>.*?</\1>)" % _UNREAD: b"",
    rb"<xf [^>]*?(?=/?>)": lambda style: b" ".join([b"<xf", *_READ_OF_A_STYLE.findall(style[0])]),
    # Strict's names for the same things.
    rb"purl\.oclc\.org/ooxml/(\w+)/(?=main|relationships)": rb"schemas.openxmlformats.org/\1/2006/",
    # openpyxl drops the styled pieces of a text that opens with a bare one.
    rb"<t(?: [^>]*+)?>[^<]*+</t>(?=\s*<r>)": rb"<r>\g<0></r>",
    # It also drops this escape in capitals, and "_x000D_" as typed would become a line break.
    rb"_x005F_": b"_x005f_",
}
_FILLED = re.compile(rb"</(?<!></)(?:\w+:)?[vt]>")


class Parts(ZipFile):
    def __init__(self, archive: ZipFile, data: bytes) -> None:
        super().__init__(BytesIO(data))
        self._original = archive

    def open(self, name: Any, *_: Any, **__: Any) -> IO[bytes]:
        part = BytesIO()
        for xml in _whole_rows(chunks(self._original, name)):
            for pattern, replacement in _REWRITES.items():
                xml = re.sub(pattern, replacement, xml)
            part.write(xml)
        part.seek(0)
        return part


def check_size(path: Path, archive: ZipFile, sheets: Iterable[str]) -> None:
    """Refuses too large a workbook before the far slower work of parsing it."""
    rows = 0
    for sheet in sheets:
        cells = in_open_row = 0
        for xml in chunks(archive, sheet):
            filled = [len(_FILLED.findall(row)) for row in xml.split(b"row>")]
            cells += sum(filled)
            filled[0] += in_open_row
            in_open_row = filled[-1]
            rows += sum(map(bool, filled[:-1]))
            check_row_count(path, rows)
            check_column_count(path, max(filled))
            check_cell_count(path, cells)


def _whole_rows(xml: Iterator[bytes]) -> Iterator[bytes]:
    """Pieces that end where a row starts, so that no element but `sheetData` is cut in two."""
    waiting: list[bytes] = []
    for chunk in xml:
        if row := re.search(rb"<(?:\w+:)?row[ >]", chunk):
            yield b"".join([*waiting, chunk[: row.start()]])
            waiting = []
        waiting.append(chunk[row.start() if row else 0 :])
    yield b"".join(waiting)
