"""Choosing no more questions with pictures than the new cards have room for."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import ceil

from deckkit.deck.models import Card, Question
from deckkit.deck.settings import MOST_CATEGORIES
from deckkit.editing.screening import Fault

_LEAST = 2
"""A card that cannot hold this many has too much text, which is its questions' fault."""


def pictures_in(questions: Iterable[Question]) -> int:
    return sum(question.picture is not None for question in questions)


class PictureRoom:
    """How many fit depends on the deck's cards, so it is learnt from those that overflow."""

    def __init__(self) -> None:
        self.each = MOST_CATEGORIES

    def learn(self, cards: Sequence[Card], faults: Iterable[Fault]) -> bool:
        """Whether these new cards show that there is less room than was thought."""
        left_off = Counter(
            fault.finding.card
            for fault in faults
            if fault.finding.rule == "overflow" and fault.question and fault.question.picture
        )
        held = (pictures_in(c.questions) - left_off[c.number] for c in cards if left_off[c.number])
        before = self.each
        self.each = max(_LEAST, min([before, *held]))
        return self.each < before

    def cards_for(self, questions: Iterable[Question]) -> int:
        return ceil(pictures_in(questions) / self.each)

    def chosen(self, piles: Mapping[str, list[Question]], most: int) -> dict[str, list[Question]]:
        """The best of each pile, for as many cards as can be made, up to `most`."""
        plain = {code: len(pile) - pictures_in(pile) for code, pile in piles.items()}
        cards = next(
            cards
            for cards in range(most, -1, -1)
            if sum(max(0, cards - count) for count in plain.values()) <= cards * self.each
        )
        shares = {code: pictures_in(pile[:cards]) for code, pile in piles.items()}
        while sum(shares.values()) > cards * self.each:
            can_yield = (code for code in piles if shares[code] > max(0, cards - plain[code]))
            shares[max(can_yield, key=shares.__getitem__)] -= 1
        return {code: _with_at_most(shares[code], pile)[:cards] for code, pile in piles.items()}


def _with_at_most(pictures: int, pile: list[Question]) -> list[Question]:
    too_many = set(map(id, [question for question in pile if question.picture][pictures:]))
    return [question for question in pile if id(question) not in too_many]
