"""What every format is read into: rows of cells, with the text that the editor sees."""

import html
import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from html.entities import html5
from pathlib import Path
from typing import NamedTuple

from deckkit.deck.models import Spans
from deckkit.errors import limit_error
from deckkit.locations import Location

MAX_ROWS = 500_000
MAX_COLUMNS = 16_384
MAX_CELLS = 5_000_000

ENTITY = re.compile(r"&(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});")
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff]"
)
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


class Cell(NamedTuple):
    text: str
    italics: Spans = ()
    doubt: str = ""
    """Why the cell may not hold what its writer meant, and the way out."""


EMPTY = Cell("")


def error_cell(shown: str) -> Cell:
    return Cell(
        "",
        doubt=f"The cell shows the error {shown}, so it counts as empty. Type the text again, "
        "with an apostrophe (') first so that it is not taken for a formula.",
    )


def unsaved_formula(formula: str) -> Cell:
    return Cell(
        "",
        doubt=f"The formula ={formula} has no saved value, so the cell counts as empty. Open the "
        "workbook and save it, or type the text with an apostrophe (') first.",
    )


def _decode_entity(match: re.Match[str]) -> str:
    # html.unescape alone would also rewrite "&notes;" and "R&D&copy".
    return html.unescape(match[0]) if match[1][0] == "#" else html5.get(match[1] + ";", match[0])


def tidy(text: str, entities: bool = True) -> str:
    """One line of plain text: single spaces, composed accents, nothing invisible."""
    if entities and "&" in text:
        text = ENTITY.sub(_decode_entity, text).strip() or text
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _HALF_CHARACTER.sub("\ufffd", _INVISIBLE.sub("", text)))
    return " ".join(text.split())


def styled_cell(runs: Iterable[tuple[str, bool]]) -> Cell:
    """A cell from pieces of text, each italic or not."""
    text, gap = "", False
    italics: list[tuple[int, int]] = []
    for raw, italic in runs:
        if piece := tidy(raw):
            end_of_last = len(text)
            text += f" {piece}" if text and (gap or raw[0].isspace()) else piece
            if italic:
                joins_last = italics and italics[-1][1] == end_of_last
                italics.append(
                    (italics.pop()[0] if joins_last else len(text) - len(piece), len(text))
                )
            gap = False
        gap = gap or raw[-1:].isspace()
    return Cell(text, tuple(italics))


@dataclass(slots=True)
class Row:
    number: int
    cells: dict[int, Cell]
    """The filled cells by column, from 1, left to right."""
    fields: int = 0
    """How many fields a line of delimited text has, empty ones included."""
    merged: dict[int, Cell] = field(default_factory=dict)
    """Cells that reach down into this row from above."""

    def text(self, column: int | None) -> str:
        return self.cells.get(column or 0, EMPTY).text


@dataclass
class Grid:
    path: Path
    sheet: str | None = None
    rows: list[Row] = field(default_factory=list)
    """Filled rows only."""
    hidden: bool = False
    remark: str = ""
    """What the reader had to work out, such as the encoding."""
    declared: dict[str, object] = field(default_factory=dict)
    """The name and categories, where the file is deckkit's own JSON."""
    _cells: int = 0

    @property
    def location(self) -> Location:
        return Location(self.path, self.sheet)

    def add(self, number: int, cells: Iterable[tuple[int, Cell]], fields: int = 0) -> None:
        if filled := {column: cell for column, cell in cells if cell.text or cell.doubt}:
            self.rows.append(Row(number, filled, fields))
            self._cells += len(filled)
            check_cell_count(self.location, self._cells)

    def merge_down(self, column: int, top: int, bottom: int) -> None:
        first = bisect_left(self.rows, top, key=lambda row: row.number)
        last = bisect_right(self.rows, bottom, key=lambda row: row.number)
        if first < last and self.rows[first].number == top and column in self.rows[first].cells:
            for row in self.rows[first + 1 : last]:
                row.merged[column] = self.rows[first].cells[column]


def check_row_count(path: Path, rows: int) -> None:
    if rows > MAX_ROWS:
        raise limit_error(path, MAX_ROWS, "filled rows", "Split the file.")


def check_cell_count(sheet: Path | Location, cells: int) -> None:
    if cells > MAX_CELLS:
        raise limit_error(sheet, MAX_CELLS, "filled cells", "Split it.")


def check_column_count(path: Path, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise limit_error(path, MAX_COLUMNS, "columns", "Put each question in a row of its own.")
