"""Where things go on one side of any card."""

from typing import NamedTuple

from deckkit.printing.cards.wording import Side
from deckkit.printing.page.geometry import Box, Size

POKER = Size(88.9, 63.5)


class Frame(NamedTuple):
    scale: float
    rows: Box
    chips: Box
    """The column that the chips stand in."""
    chip: Size
    text: Box
    tab: Box
    """The card's number goes here: a strip under the questions, or a bar beside the answers."""
    right_to_left: bool


def frame(card: Size, side: Side, inset: float, right_to_left: bool) -> Frame:
    scale = max(1.0, min(card.width / POKER.width, card.height / POKER.height))
    safe = Box(0, 0, *card).inset(inset)
    chip = Size(6.6 * scale, 4.2 * scale)
    indent = chip.width + 1.8 * scale
    if side == "back":
        tab = Box(safe.right - 8.4 * scale, safe.y, 8.4 * scale, safe.height)
        rows = safe._replace(width=safe.width - tab.width - 2.4 * scale)
    else:
        tab = Box(safe.x + indent, safe.y - 0.4, safe.width - indent, 2.6 * scale)
        rows = Box(safe.x, tab.top, safe.width, safe.top + 0.6 - tab.top)
    chips = rows._replace(width=chip.width)
    text = rows._replace(x=rows.x + indent, width=rows.width - indent)
    if right_to_left:
        rows, chips, text, tab = (
            box._replace(x=card.width - box.right) for box in (rows, chips, text, tab)
        )
    return Frame(scale, rows, chips, chip, text, tab, right_to_left)
