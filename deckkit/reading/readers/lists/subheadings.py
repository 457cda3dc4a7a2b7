"""Headings under headings: a category, and then how hard its questions are or whom they are for."""

import re
from collections import Counter
from itertools import pairwise

from deckkit.deck.models import LEVEL_OF_WORD
from deckkit.reading.cells import Cell
from deckkit.reading.readers.tables.columns import IsCategory
from deckkit.reading.vocabulary import QUESTION, ROUND
from deckkit.words import key

Headed = dict[Cell, tuple[Cell | None, Cell | None]]
"""For each heading, the category and the difficulty of the questions under it."""


def under_headings(headings: list[Cell], used: set[Cell], is_category: IsCategory) -> Headed:
    """Those that are not `used` have another heading straight under them."""
    parts = _levels_apart(headings)
    outer = {h for h, _ in pairwise(headings) if h not in used and is_category(h.text)}
    inner = Counter(parts[h][0] for h in used if parts[h][0])
    divide = len(outer) > 1 and all(n > 1 and not is_category(name) for name, n in inner.items())
    headed: Headed = {}
    category = above_all = None
    for heading in headings:
        name, own_level = parts[heading]
        # A level goes on past the next category only if it stands over categories.
        level = heading._replace(text=own_level) if own_level else above_all
        above_all = above_all if not own_level else None if heading in used else level
        if name and not (divide and heading in used):
            category = heading._replace(text=name)
        headed[heading] = category, level
    return headed


def _levels_apart(headings: list[Cell]) -> dict[Cell, tuple[str, str]]:
    """As in "Easy" and "History - hard". "Hard Rock" has no "Easy Rock" beside it."""
    parts = {heading: _name_and_level(heading.text) for heading in headings}
    levels = Counter(name for name, level in {*parts.values()} if level)
    return {h: own if levels[own[0]] > 1 else (h.text, "") for h, own in parts.items()}


def _name_and_level(text: str) -> tuple[str, str]:
    said = [word for word in text.split() if key(word) not in (*QUESTION, *ROUND, "level")]
    for end in (0, -1) if said else ():
        if key(said[end]) in LEVEL_OF_WORD and not key(said[end]).isdigit():
            level = said.pop(end)
            return re.sub(r"^\W+|\W+$", "", " ".join(said)), level.strip(":()[]")
    return text, ""
