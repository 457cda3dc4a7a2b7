"""Where something stands in a sheet."""

from functools import cache
from pathlib import Path
from typing import NamedTuple


def column_letters(column: int) -> str:
    """1 is A, 27 is AA."""
    letters = ""
    while column:
        column, remainder = divmod(column - 1, 26)
        letters = chr(ord("A") + remainder) + letters
    return letters


@cache
def column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


class Location(NamedTuple):
    """A cell, or with no row a whole sheet or file. Rows and columns count from 1."""

    path: Path
    sheet: str | None = None
    row: int = 0
    column: int = 0
    unit: str = ""
    """What `row` counts in a file that has no cells: "line" or "paragraph"."""

    @property
    def cell(self) -> str | None:
        if self.unit:
            return f"{self.unit} {self.row}"
        return f"{column_letters(self.column or 1)}{self.row}" if self.row else None

    @property
    def whole_row(self) -> "Location":
        return self._replace(column=0)

    def __str__(self) -> str:
        return ", ".join(part for part in (self.path.name, self.sheet, self.cell) if part)

    def seen_from(self, other: "Location") -> str:
        """Just the cell, when `other` is on the same sheet."""
        return self.cell if self.cell and self[:2] == other[:2] else str(self)
