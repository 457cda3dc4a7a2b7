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

    def cells(self, count: int) -> list[Box]:
        """The rows' area in two columns, in the order of reading."""
        area, down = self.rows, (count + 1) // 2
        width, height = (area.width - 3 * self.scale) / 2, area.height / down
        xs = (area.x, area.right - width)[:: -1 if self.right_to_left else 1]
        cells = [
            Box(x, area.top - n * height, width, height) for x in xs for n in range(1, down + 1)
        ]
        return cells[:count]

    def at_start(self, box: Box, width: float) -> Box:
        """The side of a box where reading starts."""
        return box._replace(x=box.right - width if self.right_to_left else box.x, width=width)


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
