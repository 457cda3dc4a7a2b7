"""The figures behind the proof page's charts: for each category, counts in a few bands."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from deckkit.deck.models import Deck, Question

_LENGTHS = (60, 90, 120)


class Chart(NamedTuple):
    name: str
    title: str
    bands: tuple[str, ...]
    counts: dict[str, list[int]]
    """By category code, a count for each band. Questions in no category are under ""."""

    @property
    def longest(self) -> int:
        return max(1, *map(sum, self.counts.values()))


def charts(deck: Deck) -> list[Chart]:
    groups: dict[str, list[Question]] = {code: [] for code in deck.codes}
    for question in deck.questions:
        code = question.category or ""
        groups.setdefault(code if code in groups else "", []).append(question)

    def counts(band_of: Callable[[Question], int]) -> dict[str, list[int]]:
        found = {code: Counter(map(band_of, questions)) for code, questions in groups.items()}
        return {code: [bands[band] for band in range(4)] for code, bands in found.items()}

    return [
        Chart(
            "coverage",
            "Coverage",
            ("on cards", "gaps in cards", "left over", "still to write"),
            {code: _coverage(deck, code, questions) for code, questions in groups.items()},
        ),
        Chart(
            "difficulty",
            "Difficulty",
            ("easy", "medium", "hard", "not given"),
            counts(lambda question: (question.level or 4) - 1),
        ),
        Chart(
            "length",
            "Question length, in characters",
            ("up to 60", "61 to 90", "91 to 120", "over 120"),
            counts(lambda question: bisect_left(_LENGTHS, len(question.text))),
        ),
    ]


def _coverage(deck: Deck, code: str, questions: list[Question]) -> list[int]:
    """Counts cards, not questions: a second question on one card fills no gap in another."""
    if not code:
        return [0, 0, len(questions), 0]
    placed = [question for card in deck.cards if (question := card.question(code))]
    ready = sum(question.is_complete for question in placed)
    usable = sum(question.is_complete for question in questions)
    to_write = max(0, deck.settings.cards - max(len(deck.cards), usable))
    return [ready, len(deck.cards) - ready, len(questions) - len(placed), to_write]
