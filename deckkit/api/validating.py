"""`validate`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from deckkit.api.outputs import Written, write_sheet
from deckkit.checks import all_findings
from deckkit.checks.language import is_english
from deckkit.checks.meaning import load_model
from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck
from deckkit.deck.settings import Category
from deckkit.errors import file_error, system_errors_as_refusals
from deckkit.game.evidence import log_files, read_logs
from deckkit.printing.design import Design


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
    notes: Sequence[str] = ()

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


@system_errors_as_refusals()
def check_deck(
    deck: Deck,
    against: Sequence[Deck] = (),
    annotate: Path | None = None,
    *,
    by_meaning: bool = False,
    model: Path | None = None,
) -> Validation:
    """`annotate` is where to write a copy with the faulty cells marked.

    `model` is a folder to take the sentence model from, and implies `by_meaning`.
    """
    _, notes = read_logs(log_files(deck))
    if by_meaning and not model and not is_english(deck):
        by_meaning = False
        notes.append("The model knows English only, so repeats were found by their words alone.")
    closeness = load_model(model) if by_meaning or model else None
    findings = all_findings(Design(deck), against, closeness)
    if not annotate:
        return Validation(deck, findings, None, notes)
    if annotate.suffix.lower() != ".xlsx":
        problem = "the marked copy is a workbook. End its name with .xlsx."
        raise file_error(annotate, "wrong-call", problem, option="--annotate")
    # openpyxl is slow to import, and a CSV deck needs it for nothing else.
    from deckkit.writing.annotated_copy import annotated_copy

    written = write_sheet(annotate, annotated_copy(deck, findings), deck, against)
    return Validation(deck, findings, written, notes)
