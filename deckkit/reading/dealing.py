"""Loose questions in, even cards out: the same way every time."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from deckkit.deck.models import Question
from deckkit.words import contains_words, stems

_SWAPS_TRIED = 40
_CHAINS_TRIED = 8
# What a poker card has room for, at ease and at a push.
_FEW_PICTURES, _MOST_PICTURES = 2, 3


class _Item(NamedTuple):
    question: Question
    level: int
    length: int
    asks: str
    answer: str
    room: int
    """For a question with a picture, how many its card may have. Else 0."""


Hand = list[_Item]


def deal(
    questions: Sequence[Question], codes: Sequence[str]
) -> tuple[list[tuple[Question, ...]], list[Question]]:
    """As many complete cards as the questions allow, and the questions left over.

    Of too many in a category, the earliest are preferred.
    """
    piles = _piles(questions)
    count = min(len(piles[code]) for code in codes)
    hands: list[Hand] = [[_item(question)] for question in piles[codes[0]][:count]]
    for code in codes[1:]:
        items = [_item(question) for question in piles[code][: count + _SWAPS_TRIED]]
        _add_one_each(hands, items[:count], items[count:])
    dealt = [tuple(item.question for item in hand) for hand in hands]
    return dealt, _without(questions, dealt)


def clashes(question: Question, others: Iterable[Question]) -> bool:
    """Whether, on one card, it would repeat an answer, give one away, or be a picture too many."""
    return _clashes(_item(question), [_item(other) for other in others])


def _without(questions: Sequence[Question], hands: list[tuple[Question, ...]]) -> list[Question]:
    # By identity, as two rows that say the same are equal.
    used = {id(question) for hand in hands for question in hand}
    return [question for question in questions if id(question) not in used]


def _piles(questions: Iterable[Question]) -> dict[str | None, list[Question]]:
    piles = defaultdict(list)
    for question in questions:
        if question.is_complete:
            piles[question.category].append(question)
    return piles


def _item(question: Question) -> _Item:
    text, level, room = question.text, question.level or 2, _FEW_PICTURES if question.picture else 0
    return _Item(question, level, len(text), stems(text), stems(question.answer), room)


def _add_one_each(hands: list[Hand], items: list[_Item], spares: list[_Item]) -> None:
    """Pictures go to the cards that have fewest."""
    items.sort(key=lambda item: (not item.room, -item.level, -item.length))
    pictured = _pictures(items)
    if pictured:
        hands = sorted(hands, key=lambda hand: (_pictures(hand), _length(hand)))
        room = max(_FEW_PICTURES, _pictures(hands[pictured - 1]) + 1)
        items[:pictured] = [item._replace(room=room) for item in items[:pictured]]
    takers = [
        *_takers(hands[:pictured], items[:pictured]),
        *_takers(hands[pictured:], items[pictured:]),
    ]
    for index in range(len(items)):
        is_too_many = items[index].room and _pictures(takers[index]) >= _MOST_PICTURES
        is_stuck = _clashes(items[index], takers[index]) and not _reseat(items, takers, index)
        if is_stuck or is_too_many:
            fitting = (n for n, spare in enumerate(spares) if not _clashes(spare, takers[index]))
            if (spare := next(fitting, None)) is not None:
                items[index] = spares.pop(spare)
    for hand, item in zip(takers, items, strict=True):
        hand.append(item)


def _takers(hands: list[Hand], items: list[_Item]) -> list[Hand]:
    """The hardest go to the easiest cards, and among equals the longest to the shortest."""
    waiting = sorted(hands, key=lambda hand: (sum(item.level for item in hand), _length(hand)))
    takers: list[Hand] = []
    for _, equals in groupby(items, key=lambda item: item.level):
        takers += sorted(waiting[len(takers) : len(takers) + len(list(equals))], key=_length)
    return takers


def _pictures(hand: Hand) -> int:
    return sum(item.room > 0 for item in hand)


def _length(hand: Hand) -> int:
    return sum(item.length for item in hand)


def _reseat(items: list[_Item], takers: list[Hand], gap: int) -> bool:
    """Moves the item at `gap` to a card that suits it, by the shortest chain of exchanges.

    Neighbours are alike in length and difficulty, so the nearest are tried first.
    """
    near = range(max(0, gap - _SWAPS_TRIED), min(len(items), gap + _SWAPS_TRIED))
    untried = sorted(near, key=lambda other: abs(other - gap))[1:]
    chains = [[gap]]
    for chain in islice(chains, _CHAINS_TRIED):
        for other in untried.copy():
            if not _clashes(items[chain[-1]], takers[other]):
                untried.remove(other)
                if not _clashes(items[other], takers[gap]):
                    for place in (*chain[1:], other):
                        items[gap], items[place] = items[place], items[gap]
                    return True
                chains.append([*chain, other])
    return False


def _clashes(item: _Item, hand: Hand) -> bool:
    if item.room and _pictures(hand) >= item.room:
        return True
    return any(
        contains_words(other.asks, item.answer)
        or contains_words(item.asks, other.answer)
        or contains_words(item.answer, other.answer)
        or contains_words(other.answer, item.answer)
        for other in hand
    )
