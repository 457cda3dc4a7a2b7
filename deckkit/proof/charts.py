"""The figures behind the proof page's charts: for each category, counts in a few bands."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from deckkit.deck.models import Deck, Question

_LENGTHS = (60, 90, 120)


class Chart(NamedTuple):
    title: str
    bands: tuple[str, ...]
    counts: dict[str, list[int]]
    """By category code, a count for each band."""

    @property
    def longest(self) -> int:
        return max(1, *map(sum, self.counts.values()))


def charts(deck: Deck) -> list[Chart]:
    def chart(
        title: str, bands: tuple[str, ...], band_of: Callable[[int | None, Question], int]
    ) -> Chart:
        found = Counter((q.category, band_of(card, q)) for card, q in deck.numbered_questions())
        counts = {
            c.code: [found[c.code, band] for band in range(len(bands))] for c in deck.categories
        }
        return Chart(title, bands, counts)

    coverage = chart(
        "Coverage",
        ("on cards", "unplaced", "unfinished"),
        lambda card, q: int(card is None) if q.is_complete else 2,
    )
    for counts in coverage.counts.values():
        counts.append(max(0, deck.settings.cards - sum(counts)))
    return [
        coverage._replace(bands=(*coverage.bands, "still to write")),
        chart(
            "Difficulty", ("easy", "medium", "hard", "not given"), lambda _, q: (q.level or 4) - 1
        ),
        chart(
            "Question length, in characters",
            ("up to 60", "61 to 90", "91 to 120", "over 120"),
            lambda _, q: bisect_left(_LENGTHS, len(q.text)),
        ),
    ]
