"""What is wrong with a deck, and where."""

from dataclasses import dataclass
from typing import Literal

from deckkit.locations import Location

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
    "needs-picture",
    "bad-picture",
    "goes-stale",
    "garbled-text",
    "unbalanced-quotes",
    "doubled-word",
    "misspelling",
    "flagged",
    "unused-waiver",
)
Severity = Literal["error", "warning"]
_SEVERITIES: dict[str, Severity] = {
    **dict.fromkeys(ERROR_RULES, "error"),
    **dict.fromkeys(WARNING_RULES, "warning"),
}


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
