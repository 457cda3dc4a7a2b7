"""A quiz whose rounds are each typed in a way of their own."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import Item
from deckkit.reading.readers.lists.mixed import answered
from deckkit.reading.readers.lists.rounds import is_title, own_lines
from deckkit.reading.readers.lists.stated import Found
from deckkit.reading.texts import is_name

_WAYS = ("stated", "dash", "after", "stressed", "brackets", "below", "colon")
_FLOOR = 0.2
_MOST_UNANSWERED = 0.25

Judge = Callable[[list[Found], str, float], float]
"""The score of some questions, given their way and the share that is typed in it."""


class ByRound:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self.ways: list[str] = []
        """That of each round that has been read."""

    def read(self, items: list[Item]) -> list[Found]:
        return [found for group in _rounds(items) for found in self._read_round(group)]

    def _read_round(self, items: list[Item]) -> list[Found]:
        """Unless a way answers nearly all of it, only labels and marks count."""
        *others, last = items
        own = own_lines(items)
        readings = {way: answered([*others, replace(last, lines=own)], way) for way in _WAYS}
        scores = {
            way: self._judge(results, way, share)
            for way, (results, share) in readings.items()
            if others
            and sum(not found.answers for found in results) <= _MOST_UNANSWERED * len(items)
        }
        best = max(scores, key=scores.__getitem__, default="")
        is_read = scores.get(best, 0) >= _FLOOR
        self.ways += [best] * is_read
        results, _ = readings[best if is_read else "stated"]
        results[-1].rest = [*results[-1].rest, *last.lines[len(own) :]]
        return results


def _rounds(items: list[Item]) -> Iterator[list[Item]]:
    """A title may be among the lines under a question, or have been taken for one."""
    group: list[Item] = []
    for item in items:
        is_alone = not item.number and is_title(Line(item.question))
        is_alone |= not (item.number or item.lines) and _is_bare_name(item)
        if is_alone and group:
            yield group
            group = []
        group.append(item)
        if is_alone or any(map(is_title, item.lines)):
            yield group
            group = []
    if group:
        yield group


def _is_bare_name(item: Item) -> bool:
    text = item.question.text
    return (
        is_name(text)
        and all(word.isalpha() for word in text.split())
        and not item.question.stressed
    )
