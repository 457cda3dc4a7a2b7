"""What every format is read into: rows of cells, or lines of text."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from deckkit.errors import limit_error
from deckkit.locations import Location
from deckkit.reading.cells import EMPTY, Cell

MAX_ROWS = 500_000
MAX_COLUMNS = 16_384
MAX_CELLS = 5_000_000
SEPARATORS = {
    "tab": "\t",
    "semicolon": ";",
    "pipe": "|",
    "comma": ",",
    "line": "\n",
    "spaces": "  ",
}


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


class Placed(NamedTuple):
    """A picture in a cell, or over one."""

    row: int
    column: int
    data: bytes


class Shown(NamedTuple):
    """A picture in a document."""

    content: bytes | str
    """Itself, or the name of its file."""
    place: Location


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
    separator: str = ""
    is_records: bool = False
    """From JSON, YAML or named fields: its header is certain, and options may count from 0."""
    header_number: int = 0
    """The row that its format sets apart as a header, though it may hold a question."""
    first_own_column: int = 1
    """Where rows were made of lines, those to its left hold a heading that many rows share."""
    struck: list[Location] = field(default_factory=list)
    """The cells from which struck-out text was left out."""
    comments: dict[tuple[int, int], str] = field(default_factory=dict)
    """By row and column."""
    pictures: list[Placed] = field(default_factory=list)
    shown: list[tuple[int, Shown]] = field(default_factory=list)
    """A document's pictures, each with the number of its row."""
    _cells: int = 0

    @property
    def has_own_separator(self) -> bool:
        """Whether it was split at a sign that was learned from the file."""
        return self.separator not in ("", *SEPARATORS.values())

    @property
    def location(self) -> Location:
        return Location(self.path, self.sheet)

    def add(self, number: int, cells: Iterable[tuple[int, Cell]], fields: int = 0) -> None:
        filled = {}
        for column, cell in cells:
            if cell.had_struck_text:
                self.struck.append(cell.place or Location(self.path, self.sheet, number, column))
            if cell.text or cell.doubt:
                filled[column] = cell
        if filled:
            self.rows.append(Row(number, filled, fields))
            self._cells += len(filled)
            check_cell_count(self.location, self._cells)

    def place(self, row: Row, column: int) -> Location:
        cell = row.cells.get(column) or row.merged.get(column)
        own = (cell or self._first_own_cell(row)).place
        if own and (cell or own.unit):
            return own._replace(column=column) if own.unit else own
        return Location(self.path, self.sheet, row.number, column)

    def _first_own_cell(self, row: Row) -> Cell:
        return next((cell for c, cell in row.cells.items() if c >= self.first_own_column), EMPTY)

    def merge(self, left: int, top: int, right: int, bottom: int) -> None:
        """The top left cell reaches down, and hides whatever the others hold."""
        first = bisect_left(self.rows, top, key=lambda row: row.number)
        rows = self.rows[first : bisect_right(self.rows, bottom, key=lambda row: row.number)]
        shown = rows[0].cells.get(left) if rows and rows[0].number == top else None
        for row in rows:
            for column in [column for column in row.cells if left <= column <= right]:
                if (column, row.number) != (left, top):
                    del row.cells[column]
            if shown and row.number > top:
                row.merged[left] = shown
        if not all(row.cells for row in rows):
            self.rows[first : first + len(rows)] = [row for row in rows if row.cells]


LONGEST_LINE = 3000
"""Far more than a card holds. The patterns of a typed list would take minutes over a huge line."""


class Line(NamedTuple):
    """A line or a paragraph. Its cell has its place."""

    cell: Cell
    follows_gap: bool = False
    is_heading: bool = False
    pictures: tuple[Shown, ...] = ()
    depth: int = 0
    """How far it is indented, compared with other lines. Headings stand further out than text."""

    def clipped(self) -> "Line":
        if len(self.cell.text) <= LONGEST_LINE:
            return self
        doubt = f"Only the first {LONGEST_LINE:,} characters of this line were read. Split it."
        return self._replace(cell=self.cell.part(0, LONGEST_LINE)._replace(doubt=doubt))


@dataclass
class Source:
    """A sheet, a table in a document, or a text, in each way that it can be seen."""

    location: Location
    grids: Callable[[], Iterable[Grid]]
    """One for a sheet. For a text, one for each separator, made when it is asked for."""
    lines: Callable[[], list[Line]] = list
    hidden: bool = False
    title: str = ""
    """What stands above a table in a document."""
    remark: str = ""
    is_prose: bool = False
    """Whether it is of a kind that people keep notes in."""
    in_text: tuple[int, Callable[[], list[Line]]] | None = None
    """For a table in a document, how many lines stand above it, and its own cells as lines."""

    @classmethod
    def of(cls, grid: Grid, title: str = "") -> "Source":
        return cls(grid.location, lambda: [grid] * bool(grid.rows), hidden=grid.hidden, title=title)


def check_row_count(path: Path, rows: int) -> None:
    if rows > MAX_ROWS:
        raise limit_error(path, MAX_ROWS, "filled rows", "Split the file.")


def check_cell_count(sheet: Path | Location, cells: int) -> None:
    if cells > MAX_CELLS:
        raise limit_error(sheet, MAX_CELLS, "filled cells", "Split it.")


def check_column_count(path: Path, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise limit_error(path, MAX_COLUMNS, "columns", "Put each question in a row of its own.")
