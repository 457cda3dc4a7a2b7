"""A card in; its text, sized and placed, out. Checks, the PDF and the proof page all use this."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from deckkit.deck.models import Question, Spans
from deckkit.deck.phrases import Phrases
from deckkit.deck.pictures import Picture
from deckkit.deck.settings import Category
from deckkit.errors import DeckkitError
from deckkit.printing.cards.frame import POKER, frame
from deckkit.printing.cards.picture_sizes import HEIGHTS, printed_size
from deckkit.printing.cards.wording import ASIDE, Prompt, Side, Wording
from deckkit.printing.page.geometry import POINT, Box, Size
from deckkit.printing.text.paragraphs import Paragraph
from deckkit.printing.text.typeset import Line, Typesetter
from deckkit.printing.theme import Sizes

__all__ = ["CardLayout", "Face", "Row", "Side"]

_PADDING = 0.5
_BESIDE_PICTURE = 1.5
_TALL_SCRIPT_LEADING = 1.38
_SHARE_IN_USUAL_SIZE = 0.75


class Row(NamedTuple):
    category: Category
    question: Question | None
    box: Box
    lines: list[Line]
    excess: int
    """How many characters do not fit even in the smallest type. They are not in `lines`."""
    picture: Box | None
    """None on a back, and where the question's picture does not fit."""


class Face(NamedTuple):
    number: int
    side: Side
    size: float
    rows: list[Row]


class _Block(NamedTuple):
    """A row that is measured, and not yet wrapped."""

    text: Paragraph
    together: Spans
    picture: Size | None
    room: float
    least_height: float


class _Trial:
    """A card's rows, wrapped in one size of type."""

    def __init__(self, blocks: list[_Block], size: float, leading: float) -> None:
        if any(block.text.is_tall for block in blocks):
            leading = max(leading, _TALL_SCRIPT_LEADING)
        self.blocks, self.size, self.step = blocks, size, size * leading * POINT
        self.widths = [block.room / (size * POINT) for block in blocks]
        self.breaks = [b.text.neat_wrap(ems) for b, ems in zip(blocks, self.widths, strict=True)]

    def heights(self) -> list[float]:
        return [
            max((len(breaks) - 1) * self.step, block.least_height) + _PADDING
            for block, breaks in zip(self.blocks, self.breaks, strict=True)
        ]

    def fits(self, height: float) -> bool:
        return sum(self.heights()) <= height and all(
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


class CardLayout:
    """Lays out one side of the cards of a deck."""

    def __init__(
        self,
        card: Size,
        side: Side,
        categories: Sequence[Category],
        sizes: Sizes,
        setter: Typesetter,
        say: Phrases,
    ) -> None:
        self.side, self.frame = side, frame(card, side, sizes.inset, setter.right_to_left)
        self._categories, self._setter, self._say = categories, setter, say
        self._leading, scale = sizes.leading, self.frame.scale
        # Rows like this much more between them, and give it up only to avoid an overflow.
        air = scale * min(1, card.height / POKER.height) ** 2
        self._airy_height = self.frame.rows.height - air * len(categories)
        self._smallest = ceil(4 * sizes.smallest * scale) / 4
        self._smallest_with_aside = ceil(4 * sizes.smallest * scale / ASIDE.scale) / 4
        self._largest = int(4 * (sizes.answer if side == "back" else sizes.question) * scale) / 4
        line = self._smallest_with_aside * POINT * max(sizes.leading, _TALL_SCRIPT_LEADING)
        self._least_row = max(line, self.frame.chip.height) + _PADDING
        if (
            self._least_row * len(categories) > self.frame.rows.height
            or self.frame.text.width < 10 * self._smallest * POINT
        ):
            raise DeckkitError(
                f"A card of {card} has no room for {len(categories)} rows of "
                f"{self._smallest:g} pt type. Choose a larger card.",
                reason="does-not-fit",
                part="cards",
            )

    def usual_size(self, cards: Sequence[Sequence[Prompt]]) -> float:
        """The largest at which most of these cards fit. No card of the deck is set larger."""
        sizes = _sizes_down(self._largest, self._smallest, 0.5)
        measured = [self._blocks(prompts, sizes[0], HEIGHTS[-1]) for prompts in cards]

        def suits_most(size: float) -> bool:
            fit = sum(_Trial(b, size, self._leading).fits(self._airy_height) for b in measured)
            return fit >= _SHARE_IN_USUAL_SIZE * len(cards)

        return sizes[bisect_left(sizes, True, hi=len(sizes) - 1, key=suits_most)]

    def face(self, number: int, prompts: Sequence[Prompt], usual_size: float) -> Face:
        for trial in self._trials(prompts, usual_size):
            if trial.fits(self._airy_height):
                break
        else:
            trial.cut_to(self.frame.rows.height)
        trial.keep_lists_together(self.frame.rows.height - len(prompts) * _PADDING)
        return Face(number, self.side, trial.size, list(self._rows(trial, prompts)))

    def holds(self, prompts: Sequence[Prompt]) -> bool:
        """Whether all their text fits, in the smallest type."""
        return not any(row.excess for row in self.face(0, prompts, self._smallest).rows)

    def _trials(self, prompts: Sequence[Prompt], usual: float) -> Iterator[_Trial]:
        """From the handsomest to the tightest: pictures shrink first, and then the type."""
        blocks = self._blocks(prompts, usual, HEIGHTS[-1])
        if any(block.picture for block in blocks):
            for height in HEIGHTS[:-1]:
                yield _Trial(self._blocks(prompts, usual, height), usual, self._leading)
        has_aside = any(block.text.pieces[-1][1] is ASIDE for block in blocks)
        smallest = self._smallest_with_aside if has_aside else self._smallest
        for size in _sizes_down(usual, smallest, round(self.frame.scale)):
            yield _Trial(blocks, size, self._leading)

    def _blocks(self, prompts: Sequence[Prompt], size: float, height: float) -> list[_Block]:
        blocks, spare = [], self.frame.rows.height - self._least_row * len(prompts)
        for prompt in prompts:
            room, least, picture = self.frame.text.width, self.frame.chip.height, None
            if self.side != "back" and prompt.question and prompt.question.picture:
                picture = self._picture(prompt.question.picture, height, spare)
            if picture:
                room, least = room - picture.width - _BESIDE_PICTURE, max(least, picture.height)
                spare -= max(0, least + _PADDING - self._least_row)
            wording = Wording(prompt, self.side, self._say)
            ems = room / POINT
            text = Paragraph(self._setter, wording.pieces, ems / size, ems / self._smallest)
            blocks.append(_Block(text, wording.together, picture, room, least))
        return blocks

    def _picture(self, picture: Picture, height: float, spare: float) -> Size | None:
        """A picture is left out only if its card has no room for it at the least height."""
        size = printed_size(picture, height, self.frame)
        fits = size.height + _PADDING - self._least_row <= spare
        return size if fits or height > HEIGHTS[-1] else None

    def _rows(self, trial: _Trial, prompts: Sequence[Prompt]) -> Iterator[Row]:
        area, column, size, step = self.frame.rows, self.frame.text, trial.size, trial.step
        heights, top = trial.heights(), area.top
        share = (area.height - sum(heights)) / len(heights)
        for index, (text, _, shape, room, _) in enumerate(trial.blocks):
            breaks, height = trial.breaks[index], heights[index] + share
            middle, top = top - height / 2, top - height
            # Lower-case letters look centred when the baseline is 0.32 em below the middle.
            first = middle + (len(breaks) - 2) * step / 2 - 0.32 * size * POINT
            x = column.right - room if self.frame.right_to_left else column.x
            picture = None
            if shape:
                left = column.x if self.frame.right_to_left else column.right - shape.width
                picture = Box(left, middle - shape.height / 2, *shape)
            yield Row(
                self._categories[index],
                prompts[index].question,
                Box(area.x, top, area.width, height),
                text.lines(breaks, x, first, room, size, step),
                len(text.text) - breaks[-1],
                picture,
            )


def _sizes_down(largest: float, smallest: float, step: float) -> list[float]:
    return [*(largest - n * step for n in range(ceil((largest - smallest) / step))), smallest]
