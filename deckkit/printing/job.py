"""What goes into drawing cards, and what comes out of drawing a part of the kit."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckkit.deck.models import Card
from deckkit.printing.design import Design
from deckkit.progress import Progress

Faults = Mapping[tuple[int, str | None], list[str]]
"""For a draft: the rules broken, by card number and category code (None for the whole card)."""


class Job(NamedTuple):
    design: Design
    cards: Sequence[Card]
    faults: Faults
    progress: Progress | None = None


class Part(NamedTuple):
    name: str
    """The file's name, without ".pdf"."""
    pdf: bytes
    sheets: int
    holds: str
    paper: str
    """What to print it on."""
