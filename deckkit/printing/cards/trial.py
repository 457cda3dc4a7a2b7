"""Trying a card's rows in one size of type."""

from typing import NamedTuple

from deckkit.deck.models import Spans
from deckkit.printing.page.geometry import POINT, Size
from deckkit.printing.text.paragraphs import Paragraph

PADDING = 0.5
TALL_SCRIPT_LEADING = 1.38


class Block(NamedTuple):
    """A row that is measured, and not yet wrapped."""

    text: Paragraph
    together: Spans
    picture: Size | None
    room: float
    least_height: float


class Trial:
    def __init__(self, blocks: list[Block], size: float, leading: float) -> None:
        if any(block.text.is_tall for block in blocks):
            leading = max(leading, TALL_SCRIPT_LEADING)
        self.blocks, self.size, self.step = blocks, size, size * leading * POINT
        self.widths = [block.room / (size * POINT) for block in blocks]
        self.breaks = [b.text.neat_wrap(ems) for b, ems in zip(blocks, self.widths, strict=True)]

    def heights(self) -> list[float]:
        return [
            max((len(breaks) - 1) * self.step, block.least_height) + PADDING
            for block, breaks in zip(self.blocks, self.breaks, strict=True)
        ]

    def fits(self, height: float) -> bool:
        return sum(self.heights()) <= height and self.has_whole_words

    @property
    def has_whole_words(self) -> bool:
        return all(
            block.text.widest_word <= width
            for block, width in zip(self.blocks, self.widths, strict=True)
        )

    def keep_lists_together(self, height: float) -> None:
        for index, block in enumerate(self.blocks):
            if block.together and len(filled := self.breaks[index]) > 2:
                self.breaks[index] = block.text.wrap(self.widths[index], block.together)
                if len(self.breaks[index]) > len(filled) and sum(self.heights()) > height:
                    self.breaks[index] = filled

    def cut_to(self, height: float) -> None:
        """Takes lines from the longest rows, so that an overflow is blamed on them."""
        while sum(self.heights()) > height:
            _, index = max(
                (len(breaks), -index)
                for index, breaks in enumerate(self.breaks)
                if (len(breaks) - 1) * self.step > self.blocks[index].least_height
            )
            self.breaks[-index] = self.breaks[-index][:-1][: int(height / self.step) + 1]
