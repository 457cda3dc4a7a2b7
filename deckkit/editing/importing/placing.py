"""Putting new questions on cards, without moving any that are dealt already."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import count

from deckkit.deck.models import Card, Deck, Question
from deckkit.reading.dealing import deal, fill_gaps


def whole_cards(
    numbered: Iterable[tuple[int | None, Question]], codes: list[str]
) -> tuple[list[Card], list[Question]]:
    """A source's complete cards stay together. Its other questions are dealt afresh."""
    by_card = defaultdict(list)
    for number, question in numbered:
        by_card[number].append(question)
    cards, loose = [], []
    for number, hand in by_card.items():
        has_one_of_each = Counter(question.category for question in hand) == Counter(codes)
        if number is not None and has_one_of_each and all(q.is_complete for q in hand):
            cards.append(Card(number=number, questions=tuple(hand)))
        else:
            loose += hand
    return cards, loose


def place(deck: Deck, whole: list[Card], pool: list[Question]) -> tuple[list[Card], list[Question]]:
    """What is added to each card, old or new, and the questions left over."""
    # A card with a mistyped or repeated category has its question already, in the wrong place.
    sound = [
        card
        for card in deck.cards
        if Counter(question.category for question in card.questions) <= Counter(deck.codes)
    ]
    fillings, pool = fill_gaps(sound, pool, deck.codes)
    hands, left = deal(pool, deck.codes)
    occupied = {card.number for card in deck.cards}
    kept = [card for card in whole if card.number not in occupied]
    to_number = [*(card.questions for card in whole if card.number in occupied), *hands]
    occupied |= {card.number for card in kept}
    free = (number for number in count(1) if number not in occupied)
    new = [Card(number=next(free), questions=hand) for hand in to_number]
    added = [*fillings, *kept, *new]
    return sorted(added, key=lambda card: card.number), left
