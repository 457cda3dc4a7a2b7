"""A file of any format in; its sources out. Its contents decide the format before its name does.

Each library is imported only for its own format, so that a CSV does not wait for them.
"""

import re
import zlib
from pathlib import Path
from zipfile import BadZipFile

from deckkit.errors import DeckkitError, file_error
from deckkit.reading.cells import tidy
from deckkit.reading.formats.code_blocks import code_block
from deckkit.reading.formats.encoding import decode
from deckkit.reading.formats.json_lists import read_json
from deckkit.reading.formats.markup import unwrap
from deckkit.reading.formats.notation import Notation
from deckkit.reading.formats.number_formats import number_cell
from deckkit.reading.formats.plain_text import FRONT_MATTER, MARKDOWN_SUFFIXES, read_text
from deckkit.reading.grid import Grid, Source
from deckkit.storage.files import read_bytes
from deckkit.words import counted

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv", ".txt", ".json")
DOCUMENT_SUFFIXES = (".docx", *MARKDOWN_SUFFIXES, ".yaml", ".yml", ".gift")
"""In a folder, such a file is as likely to be notes as questions."""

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
_NOT_READ = {
    # By how the file starts, or by a part of it.
    b"%PDF": ("a PDF", "Use the file that it was made from, or copy its text into a txt file."),
    b"{\\rtf": ("an RTF document", "Open it, and save it as docx."),
    "xl/workbook.bin": ("an xlsb workbook", "Open it in Excel, and save it as xlsx."),
    "Index/Document.iwa": ("a Pages or Numbers file", "Open it, and export it to Word or Excel."),
    "ppt/presentation.xml": ("a PowerPoint file", "Copy its questions into a document or a sheet."),
    "collection.anki2": ("an Anki package", "In Anki, export the notes as plain text."),
    "WordDocument": ("an old Word document", "Open it, and save it as docx."),
    "opendocument.text": ("an odt document", "Open it, and save it as docx."),
}
_PICTURES_AND_ARCHIVES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b")
_QUESTIONS_BELOW = re.compile(r"(?m)^questions: *\n *- \w+:")
_LOCKED = "is protected by a password. Save a copy without one."


def read_sources(path: Path, encoding: str | None = None, locale: str = "en") -> list[Source]:
    data = read_bytes(path)
    try:
        sources = _read(path, data, encoding)
    except _DAMAGE as error:
        raise file_error(
            path,
            "damaged",
            "is damaged or cut short. Open it in the program that made it and save it again, or "
            "go back to an earlier copy.",
        ) from error
    for source in sources:
        source.is_prose |= path.suffix.lower() in DOCUMENT_SUFFIXES
        for grid in source.grids() if locale != "en" and source.location.sheet else ():
            _show_values_in(locale, grid)
    return sources


def _show_values_in(locale: str, grid: Grid) -> None:
    notation = Notation.of(locale)
    for row in grid.rows:
        for column, cell in row.cells.items():
            if cell.number:
                shown = number_cell(*cell.number, notation)
                row.cells[column] = cell._replace(text=tidy(shown.text), doubt=shown.doubt)


def _not_read(path: Path, sign: bytes | str | None = None) -> DeckkitError:
    if not sign:
        problem = "is not a spreadsheet or a document. Save the questions as xlsx, CSV or docx."
        return file_error(path, "unreadable", problem)
    kind, way_out = _NOT_READ[sign]
    return file_error(
        path,
        "unreadable",
        f"is not a spreadsheet but {kind}, which deckkit does not read. {way_out}",
    )


def _read(path: Path, data: bytes, encoding: str | None) -> list[Source]:
    if data.startswith(b"PK\x03\x04"):
        return _read_archive(path, data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return _read_old_office(path, data)
    sign = next((s for s in _NOT_READ if isinstance(s, bytes) and data.startswith(s)), None)
    if sign or data.startswith(_PICTURES_AND_ARCHIVES):
        raise _not_read(path, sign)
    text, guessed_encoding = decode(path, data, encoding)
    suffix = path.suffix.lower()
    suffix, text, around = code_block(text, suffix) or (suffix, text, 0)
    sources = _read_decoded(path, text, suffix)
    remarks = (
        guessed_encoding
        and f"taken to be {guessed_encoding} (if letters look wrong, use --encoding)",
        f"{counted(around, 'line')} outside the code block left out" if around else "",
    )
    for source in sources:
        source.remark = "; ".join(filter(None, (source.remark, *remarks)))
    return sources


def _read_decoded(path: Path, text: str, suffix: str) -> list[Source]:
    start = text[:2000].lstrip()
    if not text.strip():
        problem = "is empty. Save the questions in it, or choose another file."
        raise file_error(path, "no-questions", problem)
    is_binary = len(re.findall("[\x00-\x08\x0e-\x19\ufffd]", start)) > 2 + len(start) / 50
    if is_binary or re.match(r"<(!doctype|html|\?xml|table)", start, re.IGNORECASE):
        raise _not_read(path)
    settings = suffix in MARKDOWN_SUFFIXES and FRONT_MATTER.match(text.replace("\r\n", "\n"))
    listed = f"\n{settings[1]}" if settings and _QUESTIONS_BELOW.search(settings[1]) else ""
    if listed or suffix in (".yaml", ".yml"):
        from deckkit.reading.formats.yaml_lists import read_yaml

        page = read_text(path, text, suffix) if listed else []
        return [Source.of(read_yaml(path, listed or text)), *page]
    if suffix in (".json", ".jsonc", ".json5") or re.match(r'[\[\s]*\{\s*"|\[\s*\[', start):
        return [Source.of(read_json(path, text))]
    return read_text(path, text, suffix)


def _read_archive(path: Path, data: bytes) -> list[Source]:
    from deckkit.reading.formats.archive import open_archive
    from deckkit.reading.formats.ods import read_ods

    archive = open_archive(path, data)
    names = archive.namelist()
    manifest = archive.read(m) if (m := "META-INF/manifest.xml") in names else b""
    if b"encryption-data" in manifest or "encrypted-package" in names:
        raise file_error(path, "unreadable", _LOCKED)
    if sign := next((name for name in names if name in _NOT_READ), None):
        raise _not_read(path, sign)
    if "content.xml" in names:
        if not (grids := read_ods(path, archive)) and b"opendocument.text" in manifest:
            raise _not_read(path, "opendocument.text")
        return _sheets(grids)
    if any(name.startswith("xl/") and name.endswith(".xml") for name in names):
        from deckkit.reading.formats.xlsx import read_xlsx

        return _sheets(read_xlsx(path, archive, data))
    if "[Content_Types].xml" in names and any(name.startswith("word/") for name in names):
        from deckkit.reading.formats.word import read_word

        return read_word(path, archive, data)
    raise _not_read(path)


def _sheets(grids: list[Grid]) -> list[Source]:
    for grid in grids:
        grid.remark = "; ".join(unwrap(grid))
    return list(map(Source.of, grids))


def _read_old_office(path: Path, data: bytes) -> list[Source]:
    from deckkit.reading.formats.xls import read_xls

    if "EncryptedPackage".encode("utf-16-le") in data:
        raise file_error(path, "unreadable", _LOCKED)
    try:
        return _sheets(read_xls(path, data))
    except ValueError as error:
        if "encrypted" in str(error):
            raise file_error(path, "unreadable", _LOCKED) from None
        if "WordDocument".encode("utf-16-le") in data:
            raise _not_read(path, "WordDocument") from None
        raise
