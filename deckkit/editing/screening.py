"""What the checks say of the questions on offer: first of each alone, then on its card.

Deal, show the cards to `faults`, let the screen `learn` from them, and deal again until it learns
nothing. Grades only ever fall, so this ends.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from deckkit.checks import validate
from deckkit.deck.findings import Finding
from deckkit.deck.models import Card, Deck, Question
from deckkit.deck.settings import PrintSettings
from deckkit.editing.stand_ins import DEALT, WAITING, stand_in, stands_for
from deckkit.errors import DeckkitError
from deckkit.locations import Location
from deckkit.printing.design import Design
from deckkit.reading.dealing import clashes
from deckkit.reading.readers.headings import parse_heading

_BY_COMPANY = ("giveaway", "repeated-answer", "overflow", "needs-options")
"""The rules whose findings depend on what else is on the card."""
_NOT_THE_QUESTIONS_FAULT = ("unplaced", "missing-category", "unknown-category", "card-count")
_TRIED = 40


class Grade(IntEnum):
    CLEAN = 0
    WARNED = 1
    BARRED = 2


class Fault(NamedTuple):
    finding: Finding
    question: Question | None
    """The offered question that it is on, or None if it is new on one that the deck had."""

    @property
    def grade(self) -> Grade:
        return Grade.BARRED if self.finding.severity == "error" else Grade.WARNED


class Screen:
    def __init__(
        self,
        deck: Deck,
        offered: Sequence[Question],
        doubts: Iterable[Finding],
        against: Sequence[Deck] = (),
    ) -> None:
        """Of two that are alike, the later is blamed. `doubts` arose in reading their sheets."""
        self.notes: list[str] = []
        self._offered, self._against = offered, against
        self._index = {id(question): index for index, question in enumerate(offered)}
        self._deck = self._printable(deck).replace(
            unplaced=tuple(q for q in deck.unplaced if not deck.is_spare(q.row)),
            sheets=(*deck.sheets, DEALT, WAITING),
        )
        self._doubts: dict[Location, list[Finding]] = defaultdict(list)
        for doubt in doubts:
            if doubt.location:
                self._doubts[doubt.location.whole_row].append(doubt)
        self._worst: dict[int, Fault] = {}
        self._fussy_cards: set[int | None] = set()
        alone = self._findings(deck.cards, [*self._deck.unplaced, *offered]) if offered else []
        self._known = {(finding.rule, finding.location) for finding in alone}
        # A waiver may be for a finding that comes only with the card.
        self.learn(f for f in self._faults(alone) if f.finding.rule != "unused-waiver")

    def grade(self, question: Question) -> Grade:
        return fault.grade if (fault := self._worst.get(id(question))) else Grade.CLEAN

    def finding(self, question: Question) -> Finding:
        """Why a question is not clean."""
        return self._worst[id(question)].finding

    def is_by_company(self, fault: Fault) -> bool:
        """Whether it came with the card, and its question did not have it alone."""
        known = self._worst.get(id(fault.question))
        is_its_own = known and known.finding.rule == fault.finding.rule
        return fault.finding.rule in _BY_COMPANY and not is_its_own

    def ranked(self, *groups: Sequence[Question]) -> list[Question]:
        """Those with no error: by grade, then by group, and then a topic at a time, in turn."""
        asked = Counter(_topic(q) for card in self._deck.cards for q in card.questions)
        ranked = []
        for grade in (Grade.CLEAN, Grade.WARNED):
            for group in groups:
                turns = []
                for question in (q for q in group if self.grade(q) == grade):
                    asked[topic := _topic(question)] += 1
                    turns.append((asked[topic], question))
                ranked += [question for _, question in sorted(turns, key=lambda turn: turn[0])]
        return ranked

    def pick(self, card: Card, pile: Sequence[Question], worst: Grade) -> int | None:
        """Where in a ranked pile the best question for a gap is, if no worse than `worst`."""
        tried = range(min(len(pile), _TRIED))
        order = sorted(tried, key=lambda i: (self.grade(pile[i]), clashes(pile[i], card.questions)))
        if card.number not in self._fussy_cards:
            return next((i for i in order if self.grade(pile[i]) <= worst), None)
        order += sorted(range(_TRIED, len(pile)), key=lambda i: len(pile[i].text))[:_TRIED]
        grades = {}
        for index in order:
            trial = card.replace(questions=(*card.questions, pile[index]))
            faults = self._faults(self._findings([trial], (), alone=True))
            grades[index] = max([self.grade(pile[index]), *(fault.grade for fault in faults)])
            if grades[index] == self.grade(pile[0]):
                break
        return min((i for i in grades if grades[i] <= worst), key=grades.__getitem__, default=None)

    def faults(self, cards: Sequence[Card], spares: Sequence[Question]) -> list[Fault]:
        """What dealing has brought onto the cards, given the whole deck as it would be."""
        if not any(id(q) in self._index for card in cards for q in card.questions):
            return []
        findings = self._findings(cards, [*self._deck.unplaced, *spares])
        return self._faults(finding for finding in findings if finding.card is not None)

    def learn(self, faults: Iterable[Fault]) -> bool:
        """Whether dealing again could come out better."""
        old_cards = {card.number for card in self._deck.cards}
        is_news = False
        for fault in faults:
            card, question = fault.finding.card, fault.question
            is_misfit = card in old_cards and self.is_by_company(fault)
            if is_misfit and card not in self._fussy_cards:
                self._fussy_cards.add(card)
                is_news = True
            may_suit_another = is_misfit and fault.grade < Grade.BARRED
            if question and not may_suit_another and fault.grade > self.grade(question):
                self._worst[id(question)] = fault
                is_news = True
        return is_news

    def _faults(self, findings: Iterable[Finding]) -> list[Fault]:
        faults = []
        for finding in findings:
            if finding.rule in _NOT_THE_QUESTIONS_FAULT:
                continue
            if place := stands_for(finding.location):
                question = self._offered[place[0]]
                faults.append(Fault(replace(finding, location=question.cell(place[1])), question))
            elif (
                finding.rule in _BY_COMPANY and (finding.rule, finding.location) not in self._known
            ):
                faults.append(Fault(finding, None))
        return faults

    def _findings(
        self, cards: Sequence[Card], unplaced: Sequence[Question], alone: bool = False
    ) -> list[Finding]:
        doubts: list[Finding] = []

        def shown(question: Question, card: int | None) -> Question:
            if id(question) not in self._index:
                return question
            sheet = WAITING if card is None else DEALT
            moved = stand_in(question, sheet, self._index[id(question)])
            doubts.extend(
                replace(doubt, location=moved.cell(role), card=card)
                for doubt in self._doubts.get(question.row, ())
                if (role := _role_at(doubt, question))
            )
            return moved

        trial = self._deck.replace(
            cards=tuple(
                card.replace(questions=tuple(shown(q, card.number) for q in card.questions))
                for card in cards
            ),
            unplaced=tuple(shown(question, None) for question in unplaced),
        )
        return validate(trial.replace(findings=tuple(doubts)), () if alone else self._against)

    def _printable(self, deck: Deck) -> Deck:
        """A fault in the deck's look is for `print` to refuse. It does not stop the dealing."""
        try:
            Design(deck)
        except DeckkitError as error:
            self.notes.append(f"What fits was judged on the usual cards. {error}")
            usual = {"print": PrintSettings(), "theme": {}}
            return deck.replace(settings=deck.settings.model_copy(update=usual))
        return deck


def _role_at(doubt: Finding, question: Question) -> str | None:
    """A doubt about a card's number is not about its question. A shifted row is."""
    if doubt.rule == "extra-cells":
        return "question"
    roles = (role for role in question.columns if role != "card")
    return next((role for role in roles if question.cell(role) == doubt.location), None)


def _topic(question: Question) -> tuple[str | None, str]:
    topics = (t for h, t in question.extras.items() if parse_heading(h).role == "category")
    return question.category, next(topics, "").casefold()
