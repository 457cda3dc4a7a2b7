"""The workbook of `export --to xlsx`, which remembers what it held, so that it can be merged.

The record is in a hidden sheet, which reading skips. It is packed, so that neither sorting nor
"replace all" changes it unnoticed.
"""

import zlib
from base64 import b64decode, b64encode
from pathlib import Path
from typing import NamedTuple, cast

from openpyxl.cell.cell import Cell as SheetCell

from deckkit.deck.models import Deck, Spans
from deckkit.deck.settings import Category
from deckkit.errors import file_error
from deckkit.reading.cells import Cell
from deckkit.storage.files import MAX_FILE_BYTES
from deckkit.storage.toml import Strict
from deckkit.writing.rows import Fields, as_labelled, fields_of, rows_of
from deckkit.writing.workbooks import add_notes, new_workbook, open_to_change, put_text, saved

_SHEET = "As exported"
_FORMAT = "deckkit export, format 1"
_CELL_LENGTH = 30_000
_WAY_OUT = (
    "Export the deck again with --to xlsx, paste the corrected rows over the same ones in the new "
    "copy, and merge that."
)


class _Record(Strict):
    name: str
    categories: tuple[Category, ...]
    rows: list[dict[str, tuple[str, Spans, Spans]]]
    """By header, each cell's text, its italics, and what is raised or lowered."""


class AsExported(NamedTuple):
    name: str
    categories: tuple[Category, ...]
    rows: list[Fields]


def export_copy(deck: Deck) -> bytes:
    categories = as_labelled(deck.categories)
    rows = [fields_of(n, question, categories) for n, question in deck.numbered_questions()]
    workbook = new_workbook(rows_of(rows), categories)
    if deck.settings.credit:
        add_notes(workbook, "Credits", [deck.name, deck.settings.credit])
    cells = [{h: (c.text, c.italics, c.shifted) for h, c in row.items() if c.text} for row in rows]
    record = _Record(name=deck.name, categories=deck.categories, rows=cells)
    packed = b64encode(zlib.compress(record.model_dump_json().encode())).decode()
    pieces = (packed[start : start + _CELL_LENGTH] for start in range(0, len(packed), _CELL_LENGTH))
    sheet = workbook.create_sheet(_SHEET)
    sheet.sheet_state = "veryHidden"
    for row, text in enumerate((_FORMAT, *pieces), 1):
        put_text(cast(SheetCell, sheet.cell(row, 1)), Cell(text))
    return saved(workbook)


def as_exported(path: Path) -> AsExported:
    workbook = open_to_change(path, keep_formulas=False)
    if not (workbook and _SHEET in workbook.sheetnames):
        problem = (
            "has no record of the deck as it was exported, so its changes cannot be told from the "
            "deck's. It is from an earlier deckkit, is no export, or was saved in another format."
        )
        raise file_error(path, "wrong-call", f"{problem} {_WAY_OUT}")
    version, *pieces = [str(cell.value or "") for cell in workbook[_SHEET]["A"]] or [""]
    if version != _FORMAT and version.startswith(_FORMAT.removesuffix("1")):
        problem = "was exported by a newer deckkit. Upgrade to merge it."
        raise file_error(path, "newer-format", problem, format=version.split()[-1])
    try:
        unpacked = zlib.decompressobj().decompress(b64decode("".join(pieces)), 8 * MAX_FILE_BYTES)
        record = _Record.model_validate_json(unpacked)
    except (ValueError, zlib.error):
        problem = f'its hidden sheet "{_SHEET}" has been changed.'
        raise file_error(path, "damaged", f"{problem} {_WAY_OUT}") from None
    rows = [
        {h: Cell(text, italics, shifted=shifted) for h, (text, italics, shifted) in row.items()}
        for row in record.rows
    ]
    return AsExported(record.name, record.categories, rows)
