"""Which side of which card goes where on which page. Every way of printing is a row of WAYS."""

from typing import Literal, NamedTuple

from deckkit.deck.settings import Sides
from deckkit.printing.cards.layout import Side
from deckkit.printing.page.geometry import Box, Size
from deckkit.printing.page.stock import Stock


class Way(NamedTuple):
    backs: Literal["next page", "second run", "same page", "none"]
    mirror: Literal["columns", "rows"]
    setting: str
    """What to choose in the print dialog."""


WAYS: dict[Sides, Way] = {
    "long-edge": Way("next page", "columns", "two-sided, flip on the long edge"),
    "short-edge": Way("next page", "rows", "two-sided, flip on the short edge"),
    "manual": Way(
        "second run",
        "columns",
        "one-sided; print the fronts, feed the sheets again turned over left to right, "
        "and print the backs",
    ),
    "fold": Way(
        "same page",
        "columns",
        "one-sided; fold each sheet down the middle with the print outside, glue, then cut",
    ),
    "one-sided": Way("none", "columns", "one-sided"),
}


class Placement(NamedTuple):
    card: int
    """Its place in the list of cards to print, from 0."""
    side: Side
    slot: Box
    angle: int


class Page(NamedTuple):
    sheet: int
    is_back: bool
    placements: list[Placement]


def impose(cards: int, stock: Stock, way: Way) -> list[Page]:
    """Each sheet's front, then its back if it has one."""
    slots = stock.slots
    side: Side = "both" if way.backs == "none" else "front"
    angle = 90 if stock.size[1] > stock.size[0] else 0
    pages = []
    for sheet, first in enumerate(range(0, cards, len(slots)), 1):
        on_sheet = zip(range(first, cards), slots, strict=False)
        fronts = [Placement(card, side, slot, angle) for card, slot in on_sheet]
        backs = [_behind(front, stock.page, way) for front in fronts if side == "front"]
        if way.backs in ("same page", "none"):
            pages.append(Page(sheet, False, fronts + backs))
        else:
            pages += [Page(sheet, False, fronts), Page(sheet, True, backs)]
    return pages


def _behind(front: Placement, page: Size, way: Way) -> Placement:
    """Mirrored about the page, and upright when the card is turned over left to right."""
    slot = front.slot
    if way.mirror == "columns":
        slot, angle = slot._replace(x=page.width - slot.right), -front.angle
    else:
        slot, angle = slot._replace(y=page.height - slot.top), 180 - front.angle
    return Placement(front.card, "back", slot, angle % 360)
