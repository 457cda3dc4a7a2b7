"""A file of any format, read into grids. Its contents decide the format, not its name.

The workbook readers are imported only for a workbook, so that a CSV does not wait for them.
"""

import re
import zlib
from pathlib import Path
from zipfile import BadZipFile

from deckkit.errors import file_error
from deckkit.reading.formats.delimited import read_delimited
from deckkit.reading.formats.encoding import decode
from deckkit.reading.formats.json_lists import read_json
from deckkit.reading.grid import Grid
from deckkit.storage.files import read_bytes

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
SUFFIXES = (*WORKBOOK_SUFFIXES, ".csv", ".tsv", ".txt", ".json")

_DAMAGE = (
    ArithmeticError,
    AttributeError,
    BadZipFile,
    EOFError,
    LookupError,
    OSError,
    RuntimeError,
    SyntaxError,  # Of XML.
    TypeError,
    ValueError,
    zlib.error,
)
_NOT_A_SHEET = "is not a spreadsheet. Save the questions as xlsx or CSV."
_LOCKED = "is protected by a password. Save a copy without one."


def read_grids(path: Path, encoding: str | None = None) -> list[Grid]:
    data = read_bytes(path)
    try:
        return _read(path, data, encoding)
    except _DAMAGE as error:
        raise file_error(
            path,
            "damaged",
            "is damaged or cut short. Open it in your spreadsheet program and save it "
            "again, or go back to an earlier copy.",
        ) from error


def _read(path: Path, data: bytes, encoding: str | None) -> list[Grid]:
    if data.startswith(b"PK\x03\x04"):
        return _read_archive(path, data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return _read_old_office(path, data)
    if data.startswith((b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b", b"{\\rtf")):
        raise file_error(path, "unreadable", f"{_NOT_A_SHEET}")
    text, guessed_encoding = decode(path, data, encoding)
    start = text[:2000].lstrip()
    if not text.strip():
        raise file_error(
            path, "no-questions", "is empty. Save the questions in it, or choose another file."
        )
    is_binary = len(re.findall("[\x00-\x08\x0e-\x19\ufffd]", start)) > 2 + len(start) / 50
    if is_binary or re.match(r"<(!doctype|html|\?xml|table)", start, re.IGNORECASE):
        raise file_error(path, "unreadable", f"{_NOT_A_SHEET}")
    is_json = path.suffix.lower() == ".json" or re.match(r'[\[\s]*\{\s*"|\[\s*\[', start)
    grid = read_json(path, text) if is_json else read_delimited(path, text)
    if guessed_encoding:
        grid.remark = f"taken to be {guessed_encoding} (if letters look wrong, use --encoding)"
    return [grid]


def _read_archive(path: Path, data: bytes) -> list[Grid]:
    from deckkit.reading.formats.archive import open_archive
    from deckkit.reading.formats.ods import read_ods

    archive = open_archive(path, data)
    names = archive.namelist()
    if "content.xml" in names:
        manifest = "META-INF/manifest.xml"
        if manifest in names and b"encryption-data" in archive.read(manifest):
            raise file_error(path, "unreadable", f"{_LOCKED}")
        return read_ods(path, archive)
    if "encrypted-package" in names:
        raise file_error(path, "unreadable", f"{_LOCKED}")
    if any(name.startswith("xl/") and name.endswith(".xml") for name in names):
        from deckkit.reading.formats.xlsx import read_xlsx

        return read_xlsx(path, archive, data)
    raise file_error(path, "unreadable", f"{_NOT_A_SHEET}")


def _read_old_office(path: Path, data: bytes) -> list[Grid]:
    from deckkit.reading.formats.xls import read_xls

    if "EncryptedPackage".encode("utf-16-le") in data:
        raise file_error(path, "unreadable", f"{_LOCKED}")
    try:
        return read_xls(path, data)
    except ValueError as error:
        if "encrypted" in str(error):
            raise file_error(path, "unreadable", f"{_LOCKED}") from None
        raise
