"""`validate`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from deckkit.api.outputs import Written, write_sheet
from deckkit.checks import validate
from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck
from deckkit.deck.settings import Category
from deckkit.errors import file_error


class Coverage(NamedTuple):
    category: Category
    on_cards: int
    gaps: int
    unplaced: int


@dataclass(frozen=True)
class Validation:
    deck: Deck
    findings: list[Finding]
    marked_copy: Written | None

    @property
    def errors(self) -> int:
        return sum(finding.severity == "error" for finding in self.findings)

    @property
    def warnings(self) -> int:
        return len(self.findings) - self.errors

    @property
    def is_ready(self) -> bool:
        return bool(self.deck.cards) and not self.errors

    @property
    def coverage(self) -> list[Coverage]:
        cards, unplaced = self.deck.cards, Counter(q.category for q in self.deck.unplaced)
        rows = []
        for category in self.deck.categories:
            questions = (card.question(category.code) for card in cards)
            covered = sum(bool(question and question.is_complete) for question in questions)
            rows.append(Coverage(category, covered, len(cards) - covered, unplaced[category.code]))
        return rows

    @property
    def in_no_category(self) -> int:
        return sum(question.category not in self.deck.codes for question in self.deck.unplaced)

    def as_json(self) -> dict[str, object]:
        return {
            "cards": len(self.deck.cards),
            "questions": len(self.deck.questions),
            "findings": [finding.as_json() for finding in self.findings],
            "passed_over": [
                {"file": where.path.name, "sheet": where.sheet, "cell": where.cell, "text": text}
                for where, text in self.deck.passed_over
            ],
        }


def check_deck(
    deck: Deck, against: Sequence[Deck] = (), annotate: Path | None = None
) -> Validation:
    """`annotate` is where to write a copy with the faulty cells marked."""
    findings = validate(deck, against)
    if not annotate:
        return Validation(deck, findings, None)
    if annotate.suffix.lower() != ".xlsx":
        problem = "the marked copy is a workbook. End its name with .xlsx."
        raise file_error(annotate, "wrong-call", problem, option="--annotate")
    # openpyxl is slow to import, and a CSV deck needs it for nothing else.
    from deckkit.writing.annotated_copy import annotated_copy

    written = write_sheet(annotate, annotated_copy(deck, findings), deck, against)
    return Validation(deck, findings, written)
