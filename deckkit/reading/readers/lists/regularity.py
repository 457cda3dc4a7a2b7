"""Questions that a list's way to start them misses, found by their likeness to the others."""

import re
from collections import Counter
from itertools import pairwise

from deckkit.reading.grid import Line
from deckkit.reading.texts import is_name

_LEAD = re.compile(r"(?P<bullet>[-*+•] )?(?:(?P<number>\d+ ?[.)])|(?P<letter>[^\W\d][.)]))?")
Look = tuple[object, ...]
_FEWEST = 3
_MOST = 0.6
_SHORTEST_WITH_OPTIONS = 4


def with_like_starts(lines: list[Line], starts: list[bool]) -> list[bool]:
    """Above the first question, a line is likelier a title or a rule of the game."""
    first = starts.index(True) if any(starts) else len(starts)
    own = _by_length(lines[first:], _by_look(lines[first:], starts[first:]))
    return starts[:first] + own


def _by_look(lines: list[Line], starts: list[bool]) -> list[bool]:
    """It looks as the questions do, and so does the line under it; and other lines do not."""
    looks = [*map(_look, lines), None]
    pairs = [*pairwise(looks)]
    total = Counter(pairs)
    starting = Counter(pair for pair, is_start in zip(pairs, starts, strict=True) if is_start)
    usual = {
        (own, below)
        for (own, below), count in starting.items()
        if own != below and count >= max(_FEWEST, _MOST * total[own, below])
    }
    completed: list[bool] = []
    since_start: set[Look | None] = set()
    for is_start, (own, below) in zip(starts, pairs, strict=True):
        # Until the question above has had its options, this may be the end of that question.
        completed.append(is_start or ((own, below) in usual and below in since_start))
        since_start = set() if completed[-1] else since_start | {own}
    return completed


def _look(line: Line) -> Look:
    lead = _LEAD.match(line.cell.text)
    assert lead
    return *map(bool, lead.groups()), line.depth, line.is_heading, line.cell.bold


def _by_length(lines: list[Line], starts: list[bool]) -> list[bool]:
    """Where most questions take five lines with their options, ten lines are two questions."""
    edges = [*(index for index, is_start in enumerate(starts) if is_start), len(starts)]
    lengths = Counter(stop - start for start, stop in pairwise(edges))
    usual, count = lengths.most_common(1)[0] if lengths else (0, 0)
    if usual < _SHORTEST_WITH_OPTIONS or count < max(_FEWEST, _MOST * lengths.total()):
        return starts
    even = (range(a, b, usual) for a, b in pairwise(edges) if (b - a) % usual == 0)
    inner = {index for indexes in even for index in indexes if not is_name(lines[index].cell.text)}
    return [is_start or index in inner for index, is_start in enumerate(starts)]
