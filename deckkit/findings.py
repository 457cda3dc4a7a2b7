"""Where something stands in a sheet, and what is wrong with it."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

ERROR_RULES = (
    "missing-category",
    "repeated-category",
    "unknown-category",
    "missing-question",
    "missing-answer",
    "extra-cells",
    "overflow",
    "missing-glyph",
)
WARNING_RULES = (
    "card-count",
    "unplaced",
    "suspect-cell",
    "duplicate",
    "near-duplicate",
    "giveaway",
    "repeated-answer",
    "needs-options",
    "goes-stale",
    "garbled-text",
    "unbalanced-quotes",
    "doubled-word",
    "unused-waiver",
)
Severity = Literal["error", "warning"]
_SEVERITIES: dict[str, Severity] = {
    **dict.fromkeys(ERROR_RULES, "error"),
    **dict.fromkeys(WARNING_RULES, "warning"),
}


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

    @property
    def cell(self) -> str | None:
        return f"{column_letters(self.column or 1)}{self.row}" if self.row else None

    @property
    def whole_row(self) -> "Location":
        return self._replace(column=0)

    def __str__(self) -> str:
        return ", ".join(part for part in (self.path.name, self.sheet, self.cell) if part)

    def seen_from(self, other: "Location") -> str:
        """Just the cell, when `other` is on the same sheet."""
        return self.cell if self.cell and self[:2] == other[:2] else str(self)


@dataclass(frozen=True, slots=True)
class Finding:
    """One fault. The message says what is wrong and what to do about it."""

    rule: str
    message: str
    location: Location | None = None
    card: int | None = None

    @property
    def severity(self) -> Severity:
        return _SEVERITIES[self.rule]

    def as_json(self) -> dict[str, str | int | None]:
        where = self.location
        return {
            "rule": self.rule,
            "severity": self.severity,
            "message": self.message,
            "file": where.path.name if where else None,
            "sheet": where.sheet if where else None,
            "cell": where.cell if where else None,
            "card": self.card,
        }
