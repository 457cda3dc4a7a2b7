"""Putting the best questions on cards, without moving any that are dealt already."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, count
from typing import NamedTuple

from deckkit.deck.models import Card, Deck, Question
from deckkit.editing.importing.picture_room import PictureRoom, pictures_in
from deckkit.editing.screening import Fault, Grade, Screen
from deckkit.reading.dealing import clashes, deal

Piles = dict[str, list[Question]]
"""By category, best first."""


class Placed(NamedTuple):
    added: list[Card]
    """What is added to each card, old or new."""
    cards: list[Card]
    left: list[Question]
    """The deck's own questions that are on no card."""
    faults: list[Fault]
    pictures_to_a_card: int


def whole_cards(numbered: Iterable[tuple[int | None, Question]], codes: list[str]) -> list[Card]:
    """A source's complete cards, which stay together. Its other questions are dealt afresh."""
    by_card = defaultdict(list)
    for number, question in numbered:
        by_card[number].append(question)
    return [
        Card(number=number, questions=tuple(hand))
        for number, hand in by_card.items()
        if number is not None
        and Counter(question.category for question in hand) == Counter(codes)
        and all(question.is_complete for question in hand)
    ]


@dataclass
class Dealer:
    deck: Deck
    screen: Screen
    whole: list[Card]
    own: list[Question]
    """The spares and the new questions, those of `whole` included."""
    borrowed: list[Question]
    max_cards: int | None
    _pictures: PictureRoom = field(default_factory=PictureRoom)

    def place(self, held: Sequence[Question]) -> Placed:
        """`held` are spares that must stay spares."""
        elbow_room = 0
        while True:
            added, can_spread = self._arrange(elbow_room)
            cards = _joined(self.deck.cards, added)
            dealt = {id(question) for card in added for question in card.questions}
            left = [question for question in self.own if id(question) not in dealt]
            faults = self.screen.faults(cards, [*left, *held])
            new = [card for card in added if len(card.questions) == len(self.deck.codes)]
            if self._pictures.learn(new, faults):
                continue
            # Before one of the deck's own gives way to a borrowed one, they share more cards.
            cramped = [
                f for f in faults if f.finding.card in can_spread and self.screen.is_by_company(f)
            ]
            elbow_room += (elbow_room + 1) * any(fault.grade < Grade.BARRED for fault in cramped)
            to_learn = [f for f in faults if f.grade == Grade.BARRED or f not in cramped]
            if not (self.screen.learn(to_learn) or cramped):
                return Placed(added, cards, left, faults, self._pictures.each)

    def _arrange(self, elbow_room: int) -> tuple[list[Card], set[int]]:
        """What is added, and the cards whose questions more elbow room would spread."""
        fitting = (c for c in self.whole if pictures_in(c.questions) <= self._pictures.each)
        whole = sorted(fitting, key=self._has_error)
        together = [card for card in whole if not self._has_error(card)][: self._room()]
        in_whole = _ids(card.questions for card in whole)
        loose = [question for question in self.own if id(question) not in in_whole]
        ranked = self.screen.ranked(*(card.questions for card in whole), loose, self.borrowed)
        reserved = _ids(card.questions for card in together)
        fillings = self._fill_gaps(self._piles(q for q in ranked if id(q) not in reserved))
        used = _ids(card.questions for card in fillings)
        piles = self._piles(q for q in ranked if id(q) not in used)
        chosen = self._pictures.chosen(piles, self._how_many(piles))
        whole = _with_chosen(whole[: len(chosen[self.deck.codes[0]])], chosen)
        first, rest = self._deal_own_first(chosen, elbow_room)

        occupied = {card.number for card in self.deck.cards}
        kept = [card for card in whole if card.number not in occupied]
        moved = [card.questions for card in whole if card.number in occupied]
        occupied |= {card.number for card in kept}
        free = (number for number in count(1) if number not in occupied)
        new = [Card(number=next(free), questions=hand) for hand in (*moved, *first, *rest)]
        can_spread = {card.number for card in new[len(moved) :][: len(first)] if rest}
        return sorted([*fillings, *kept, *new], key=lambda card: card.number), can_spread

    def _has_error(self, card: Card) -> bool:
        return Grade.BARRED in map(self.screen.grade, card.questions)

    def _piles(self, questions: Iterable[Question]) -> Piles:
        piles: Piles = {code: [] for code in self.deck.codes}
        for question in questions:
            if question.is_complete and question.category in piles:
                piles[question.category].append(question)
        return piles

    def _fill_gaps(self, piles: Piles) -> list[Card]:
        fillings = []
        for card in self.deck.cards:
            # A card with a mistyped or repeated category has its question, in the wrong place.
            if not Counter(q.category for q in card.questions) <= Counter(self.deck.codes):
                continue
            filled = card
            for code, pile in piles.items():
                if card.question(code):
                    continue
                if (index := self.screen.pick(filled, pile, Grade.WARNED)) is not None:
                    filled = filled.replace(questions=(*filled.questions, pile.pop(index)))
            if added := filled.questions[len(card.questions) :]:
                fillings.append(card.replace(questions=added))
        return fillings

    def _room(self) -> int | None:
        return max(0, self.max_cards - cards_as_read(self.deck)) if self.max_cards else None

    def _how_many(self, piles: Piles) -> int:
        """Borrowing stops at the deck's card count, once its own clean ones are on cards."""
        borrowed = _ids([self.borrowed])
        own = [[q for q in pile if id(q) not in borrowed] for pile in piles.values()]
        wanted = max(
            self.deck.settings.cards - cards_as_read(self.deck),
            min(map(len, own)),
            self._pictures.cards_for(chain(*own)),
            *(sum(self.screen.grade(q) == Grade.CLEAN for q in pile) for pile in own),
        )
        return min(n for n in (wanted, self._room(), *map(len, piles.values())) if n is not None)

    def _deal_own_first(
        self, chosen: Piles, elbow_room: int
    ) -> tuple[list[tuple[Question, ...]], list[tuple[Question, ...]]]:
        """The hands that hold the deck's own questions, fullest first, and then the others."""
        borrowed = _ids([self.borrowed])
        piles = [sorted(pile, key=lambda q: id(q) in borrowed) for pile in chosen.values()]
        own = [[q for q in pile if id(q) not in borrowed] for pile in piles]
        size = elbow_room + max(*map(len, own), self._pictures.cards_for(chain(*own)))
        first, _ = deal([q for pile in piles for q in pile[:size]], self.deck.codes)
        rest, _ = deal([q for pile in piles for q in pile[size:]], self.deck.codes)
        return sorted(first, key=lambda hand: sum(id(q) in borrowed for q in hand)), rest


def cards_as_read(deck: Deck) -> int:
    """With those that every command deals from the unnumbered rows of the editor's sheets."""
    rows = Counter(q.category for q in deck.unplaced if q.is_complete and not deck.is_spare(q.row))
    return len(deck.cards) + min(rows[code] for code in deck.codes)


def _with_chosen(whole: list[Card], chosen: Piles) -> list[Card]:
    """Takes the cards' questions out of `chosen`, and another for each that was not chosen."""
    on_cards, is_chosen = _ids(card.questions for card in whole), _ids(chosen.values())
    for pile in chosen.values():
        pile[:] = [question for question in pile if id(question) not in on_cards]
    cards = []
    for card in whole:
        hand = [question for question in card.questions if id(question) in is_chosen]
        for code, pile in chosen.items():
            if code not in (question.category for question in hand):
                index = next((i for i, q in enumerate(pile) if not clashes(q, hand)), 0)
                hand.insert(list(chosen).index(code), pile.pop(index))
        cards.append(card.replace(questions=tuple(hand)))
    return cards


def _joined(cards: Sequence[Card], added: Sequence[Card]) -> list[Card]:
    hands = {card.number: card.questions for card in cards}
    for card in added:
        hands[card.number] = (*hands.get(card.number, ()), *card.questions)
    return [Card(number=number, questions=hands[number]) for number in sorted(hands)]


def _ids(hands: Iterable[Iterable[Question]]) -> set[int]:
    """Questions are told apart by identity, as two rows that say the same are equal."""
    return {id(question) for hand in hands for question in hand}
