"""A deck's findings, each put with the question or the card that it is about."""

from collections import defaultdict
from collections.abc import Hashable

from deckkit.checks import all_findings
from deckkit.checks.preflight import faults_on_cards
from deckkit.deck.models import Question
from deckkit.printing.design import Design
from deckkit.proof.notes import Cells, Note, note_of


class Checked:
    """It can also answer for a later save of the deck, until that has been checked."""

    def __init__(self, design: Design) -> None:
        deck = design.deck
        self.findings = all_findings(design)
        self.faults = faults_on_cards(deck, [f for f in self.findings if f.severity == "error"])
        self.on_card: dict[int | None, list[Note]] = defaultdict(list)
        """What is about no one question, by card number. None is the whole deck."""
        cells, numbers = Cells(deck), {card.number for card in deck.cards}
        owned: dict[int, list[Note]] = defaultdict(list)
        for finding in self.findings:
            note = note_of(finding, cells)
            # A missing question has no cell, so its finding borrows a neighbour's.
            cell = None if finding.rule == "missing-category" else finding.location
            if cell and (question := cells.owner(cell)):
                owned[id(question)].append(note)
            else:
                self.on_card[finding.card if finding.card in numbers else None].append(note)
        self._on_question = {
            name: owned[id(question)]
            for card, question in deck.numbered_questions()
            for name in _names(card, question)
        }

    def on_question(self, card: int | None, question: Question) -> tuple[Note, ...]:
        for name in _names(card, question):
            if (notes := self._on_question.get(name)) is not None:
                return tuple(notes)
        return ()


def _names(card: int | None, question: Question) -> tuple[Hashable, ...]:
    """A question is known exactly, or after it has moved, or after it has been reworded."""
    slot, cell = (card, question.category), question.cell()
    return (slot, cell, question.text), (slot, question.text), (slot, cell)
