"""An explanation may go through the options again, and its points are then no lost question."""

import re
from itertools import dropwhile

from deckkit.reading.readers.lists.cutting import settles
from deckkit.reading.readers.lists.items import Found
from deckkit.reading.readers.lists.labels import BULLET, is_a_note
from deckkit.reading.readers.lists.numbers import NUMBER

_ON_AN_OPTION = re.compile(rf"{BULLET}(?:[A-Ha-h][.)] |.*:$)")
"""Or the heading of such points."""


def set_explanations_aside(results: list[Found]) -> None:
    """Bullets under a label such as "Explanation:", if nothing there asks, counts or answers."""
    for found in (found for found in results if found.options and found.answers):
        below = [*dropwhile(lambda line: not is_a_note(line.cell), found.rest)][1:]
        if not any("?" in n.cell.text or NUMBER.match(n.cell.text) or settles(n) for n in below):
            found.chatter += [line for line in below if _ON_AN_OPTION.match(line.cell.text)]
