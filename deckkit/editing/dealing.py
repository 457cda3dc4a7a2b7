"""Loose questions in, even cards out: the same way every time."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from deckkit.models import Question
from deckkit.words import contains_words, stems

_SWAPS_TRIED = 60


class _Item(NamedTuple):
    question: Question
    level: int
    length: int
    asks: str
    answer: str


Hand = list[_Item]


def deal(questions: Iterable[Question], codes: Sequence[str]) -> list[tuple[Question, ...]]:
    """As many complete cards as the questions allow. The earliest in each category are used."""
    piles = _piles(questions)
    count = min(len(piles[code]) for code in codes)
    hands: list[Hand] = [[_item(question)] for question in piles[codes[0]][:count]]
    for code in codes[1:]:
        _add_one_each(hands, [_item(question) for question in piles[code][:count]])
    return [tuple(item.question for item in hand) for hand in hands]


def fill_gaps(
    cards: Sequence[Sequence[Question]], questions: Iterable[Question], codes: Sequence[str]
) -> list[list[Question]]:
    """For each card, the questions that fill its empty categories while there are any."""
    piles = _piles(questions)
    additions: list[list[Question]] = []
    for card in cards:
        added: list[Question] = []
        for code in codes:
            if piles[code] and all(question.category != code for question in card):
                hand = [_item(question) for question in (*card, *added)]
                choices = enumerate(piles[code][:_SWAPS_TRIED])
                index = next((i for i, q in choices if not _clashes(_item(q), hand)), 0)
                added.append(piles[code].pop(index))
        additions.append(added)
    return additions


def _piles(questions: Iterable[Question]) -> dict[str | None, list[Question]]:
    piles = defaultdict(list)
    for question in questions:
        if question.text and question.answer:
            piles[question.category].append(question)
    return piles


def _item(question: Question) -> _Item:
    level = question.level or 2
    return _Item(question, level, len(question.text), stems(question.text), stems(question.answer))


def _add_one_each(hands: list[Hand], items: list[_Item]) -> None:
    """The hardest go to the easiest cards, and among equals the longest to the shortest."""
    items.sort(key=lambda item: (-item.level, -item.length))
    waiting = sorted(hands, key=lambda hand: (sum(item.level for item in hand), _length(hand)))
    takers: list[Hand] = []
    for _, equals in groupby(items, key=lambda item: item.level):
        takers += sorted(waiting[len(takers) : len(takers) + len(list(equals))], key=_length)
    for index in range(len(items)):
        if _clashes(items[index], takers[index]):
            _swap_away(items, takers, index)
    for hand, item in zip(takers, items, strict=True):
        hand.append(item)


def _length(hand: Hand) -> int:
    return sum(item.length for item in hand)


def _swap_away(items: list[_Item], takers: list[Hand], index: int) -> None:
    """Neighbours are alike in length and difficulty, so the nearest swap costs least."""
    near = range(max(0, index - _SWAPS_TRIED), min(len(items), index + _SWAPS_TRIED))
    for other in sorted(near, key=lambda other: abs(other - index)):
        if not (_clashes(items[index], takers[other]) or _clashes(items[other], takers[index])):
            items[index], items[other] = items[other], items[index]
            return


def _clashes(item: _Item, hand: Hand) -> bool:
    return any(
        contains_words(other.asks, item.answer)
        or contains_words(item.asks, other.answer)
        or contains_words(item.answer, other.answer)
        or contains_words(other.answer, item.answer)
        for other in hand
    )
