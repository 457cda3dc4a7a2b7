"""A co-editor's copy in; its rows as exported and as they are, in the deck's terms, out."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from deckkit.deck.models import Deck
from deckkit.deck.pictures import Picture, PictureError
from deckkit.errors import file_error
from deckkit.locations import Location
from deckkit.reading.categories import NO_CATEGORY, Matcher
from deckkit.reading.cells import Cell
from deckkit.reading.readers.grouping import card_number
from deckkit.reading.readers.headers import OWN_HEADER
from deckkit.reading.typed_rows import TypedRow, typed_tables
from deckkit.words import shortened
from deckkit.writing.export_copies import AsExported, as_exported
from deckkit.writing.picture_files import PICTURE_HEADER, stored_name
from deckkit.writing.rows import Fields, text_of


class CopyRow(NamedTuple):
    location: Location
    fields: Fields
    """With a blank for each empty cell, and nothing for a column that its sheet lacks."""
    doubt: str
    picture: Picture | None = None
    """If it came with the copy."""


class Copy(NamedTuple):
    name: str
    """Of the deck that it was exported from."""
    exported: list[Fields]
    rows: list[CopyRow]
    missing_columns: list[str]


def read_copy(path: Path, deck: Deck) -> Copy:
    if path.is_dir():
        raise file_error(path, "wrong-call", "is a folder. Name the deck first, and then the copy.")
    # A file that is damaged or too large is refused here, as everywhere.
    tables = list(typed_tables(path, {h for q in deck.questions for h in q.extras}))
    record = as_exported(path)
    if not tables:
        problem = "has no sheet with Question and Answer headers. Put them back in its first row."
        raise file_error(path, "no-questions", problem)
    named = _category_namer(record, deck)
    exported = [row | {"Category": Cell(named(text_of(row, "Category")))} for row in record.rows]
    known = {text_of(row, PICTURE_HEADER) for row in exported}
    rows = [
        _with_picture(_row(row, table.columns, named), row.pictures, known)
        for table in tables
        for row in table.rows
    ]
    present = {header for table in tables for header in table.columns}
    missing = dict.fromkeys(header for row in exported for header in row if header not in present)
    return Copy(record.name, exported, rows, list(missing))


def _category_namer(record: AsExported, deck: Deck) -> Callable[[str], str]:
    """A category may have been renamed since the export, or be typed as its code."""
    names = {category.code: category.name for category in deck.categories}
    then, now = Matcher(record.categories), Matcher(deck.categories, deck.settings.sheets.map)
    exported = {text_of(row, "Category") for row in record.rows}

    @cache
    def named(label: str) -> str:
        code = now.code(label) or then.code(label)
        code = code or (None if label in exported else now.common_code(label))
        return names.get(code or "", label) or NO_CATEGORY

    return named


def _row(row: TypedRow, columns: dict[str, int], named: Callable[[str], str]) -> CopyRow:
    """In the form that reading gives, so that only a real change is a difference."""
    fields = {header: Cell("") for header in columns} | {
        header: Cell(cell.text, cell.italics, shifted=cell.shifted)
        if header in OWN_HEADER[2:]
        else Cell(cell.text)
        for header, cell in row.cells.items()
    }
    doubts = [f"{header}: {cell.doubt}" for header, cell in row.cells.items() if cell.doubt]
    if label := text_of(fields, "Card"):
        if (number := card_number(label)) is None:
            doubts.append(
                f'"{shortened(label)}" is not a card number. Type one, or clear the cell.'
            )
        else:
            fields["Card"] = Cell(str(number))
    tidied = {
        "Category": named(text_of(fields, "Category")),
        "Accept": _joined(text_of(fields, "Accept").split(";")),
        "Waive": _joined(re.split("[;,]", text_of(fields, "Waive").lower())),
    }
    fields |= {header: Cell(text) for header, text in tidied.items() if header in fields}
    return CopyRow(row.location, fields, " ".join(doubts))


def _with_picture(row: CopyRow, placed: list[bytes], known: set[str]) -> CopyRow:
    """A copy may come back without the pictures that it was exported with, which are `known`."""
    path, name = row.location.path, text_of(row.fields, PICTURE_HEADER)
    try:
        if placed[1:]:
            raise PictureError("is one of several in this row. Delete the others.")
        if placed:
            picture = Picture.of(placed[0], path, is_placed=True)
        elif name:
            picture = Picture.named(name, path.parent, path.parent)
        else:
            return row
    except PictureError as problem:
        what = "The picture" if placed else f'"{shortened(name)}"'
        is_as_exported = name in known and not placed
        return (
            row if is_as_exported else row._replace(doubt=f"{row.doubt} {what} {problem}".strip())
        )
    fields = row.fields | {PICTURE_HEADER: Cell(stored_name(picture))}
    return row._replace(fields=fields, picture=picture)


def _joined(parts: list[str]) -> str:
    return "; ".join(filter(None, map(str.strip, parts)))
