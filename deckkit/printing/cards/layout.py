"""A card in; its text, sized and placed, out. Checks, the PDF and the proof page all use this."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from deckkit.deck.models import Question
from deckkit.deck.phrases import Phrases
from deckkit.deck.settings import Category
from deckkit.errors import DeckkitError
from deckkit.printing.cards.frame import POKER, frame
from deckkit.printing.cards.picture_sizes import HEIGHTS, printed_size
from deckkit.printing.cards.trial import PADDING, TALL_SCRIPT_LEADING, Block, Trial
from deckkit.printing.cards.wording import ASIDE, Prompt, Side, Wording
from deckkit.printing.page.geometry import POINT, Box, Point, Size
from deckkit.printing.text.paragraphs import Paragraph
from deckkit.printing.text.typeset import Line, Typesetter
from deckkit.printing.theme import Sizes

__all__ = ["CardLayout", "Face", "Row", "Side"]

_BESIDE_PICTURE = 1.5
_SHARE_IN_USUAL_SIZE = 0.75


class Row(NamedTuple):
    category: Category
    question: Question | None
    box: Box
    chip: Point
    column: Box
    """The part of `box` that the text and the picture have."""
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
    is_grid: bool = False
    """Whether its rows stand in two columns, to make room for their pictures."""

    def lacks_picture(self, row: Row) -> bool:
        has_one = row.question and row.question.picture
        return bool(has_one and self.side != "back" and not row.picture)

    @property
    def overflowing(self) -> list[Row]:
        return [row for row in self.rows if row.excess or self.lacks_picture(row)]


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
        line = self._smallest_with_aside * POINT * max(sizes.leading, TALL_SCRIPT_LEADING)
        self._least_row = max(line, self.frame.chip.height) + PADDING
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
            fit = sum(Trial(b, size, self._leading).fits(self._airy_height) for b in measured)
            return fit >= _SHARE_IN_USUAL_SIZE * len(cards)

        return sizes[bisect_left(sizes, True, hi=len(sizes) - 1, key=suits_most)]

    def face(self, number: int, prompts: Sequence[Prompt], usual_size: float) -> Face:
        face = self._in_one_column(number, prompts, usual_size)
        if not (face.overflowing and any(row.picture for row in face.rows)):
            return face
        grid = self._in_two_columns(number, prompts, usual_size)
        return min(face, grid, key=lambda each: len(each.overflowing))

    def _in_one_column(self, number: int, prompts: Sequence[Prompt], usual_size: float) -> Face:
        for trial in self._trials(prompts, usual_size):
            if trial.fits(self._airy_height):
                break
        else:
            trial.cut_to(self.frame.rows.height)
        trial.keep_lists_together(self.frame.rows.height - len(prompts) * PADDING)
        return Face(number, self.side, trial.size, list(self._rows(trial, prompts)))

    def holds(self, prompts: Sequence[Prompt]) -> bool:
        """Whether all their text fits, in the smallest type."""
        return not any(row.excess for row in self.face(0, prompts, self._smallest).rows)

    def _in_two_columns(self, number: int, prompts: Sequence[Prompt], usual_size: float) -> Face:
        """Each chip stands over its text, with the picture beside the two."""
        cells, blocks = self.frame.cells(len(prompts)), []
        for prompt, cell in zip(prompts, cells, strict=True):
            picture = self._picture(prompt, HEIGHTS[-1])
            room = cell.inset(PADDING / 2)
            if picture and (picture.height > room.height or picture.width > 0.75 * room.width):
                picture = None
            blocks.append(self._block(prompt, picture, cell.width, usual_size))
        height = cells[0].height - self.frame.chip.height - 2 * PADDING
        for size in _sizes_down(usual_size, self._smallest, round(self.frame.scale)):
            trial = Trial(blocks, size, self._leading)
            tallest = (max(map(len, trial.breaks)) - 1) * trial.step
            if trial.has_whole_words and tallest <= height - 1.5 * self.frame.scale:
                break
        trial.breaks = [breaks[: int(height / trial.step) + 1] for breaks in trial.breaks]
        rows = []
        for index, cell in enumerate(cells):
            chip, lines = self.frame.chip, (len(trial.breaks[index]) - 1) * trial.step + PADDING
            x = self.frame.at_start(cell, chip.width).centre[0]
            at = (x, cell.centre[1] + lines / 2)
            middle = cell.centre[1] - (chip.height + PADDING) / 2
            rows.append(self._row(trial, index, prompts[index], cell, cell, at, middle))
        return Face(number, self.side, trial.size, rows, is_grid=True)

    def _trials(self, prompts: Sequence[Prompt], usual: float) -> Iterator[Trial]:
        """From the handsomest to the tightest: pictures shrink first, and then the type."""
        blocks = self._blocks(prompts, usual, HEIGHTS[-1])
        if any(block.picture for block in blocks):
            for height in HEIGHTS[:-1]:
                yield Trial(self._blocks(prompts, usual, height), usual, self._leading)
        has_aside = any(block.text.pieces[-1][1] is ASIDE for block in blocks)
        smallest = self._smallest_with_aside if has_aside else self._smallest
        for size in _sizes_down(usual, smallest, round(self.frame.scale)):
            yield Trial(blocks, size, self._leading)

    def _blocks(self, prompts: Sequence[Prompt], size: float, height: float) -> list[Block]:
        """A picture is left out only if its card has no room for it at the least height."""
        blocks, spare = [], self.frame.rows.height - self._least_row * len(prompts)
        for prompt in prompts:
            if picture := self._picture(prompt, height):
                needed = max(0, picture.height + PADDING - self._least_row)
                if needed > spare and height == HEIGHTS[-1]:
                    picture, needed = None, 0
                spare -= needed
            blocks.append(self._block(prompt, picture, self.frame.text.width, size))
        return blocks

    def _picture(self, prompt: Prompt, height: float) -> Size | None:
        picture = prompt.question.picture if prompt.question and self.side != "back" else None
        return printed_size(picture, height, self.frame) if picture else None

    def _block(self, prompt: Prompt, picture: Size | None, room: float, size: float) -> Block:
        least = self.frame.chip.height
        if picture:
            room, least = room - picture.width - _BESIDE_PICTURE, max(least, picture.height)
        wording, ems = Wording(prompt, self.side, self._say), room / POINT
        text = Paragraph(self._setter, wording.pieces, ems / size, ems / self._smallest)
        return Block(text, wording.together, picture, room, least)

    def _rows(self, trial: Trial, prompts: Sequence[Prompt]) -> Iterator[Row]:
        area, text, chip_x = self.frame.rows, self.frame.text, self.frame.chips.centre[0]
        heights, y = trial.heights(), area.top
        share = (area.height - sum(heights)) / len(heights)
        for index, prompt in enumerate(prompts):
            height = heights[index] + share
            middle, y = y - height / 2, y - height
            box, column = Box(area.x, y, area.width, height), Box(text.x, y, text.width, height)
            yield self._row(trial, index, prompt, box, column, (chip_x, middle), middle)

    def _row(
        self, trial: Trial, index: int, prompt: Prompt, box: Box, column: Box, chip: Point, y: float
    ) -> Row:
        """With the middle of its text at `y`."""
        (text, _, shape, room, _), breaks = trial.blocks[index], trial.breaks[index]
        # Lower-case letters look centred when the baseline is 0.32 em below the middle.
        first = y + (len(breaks) - 2) * trial.step / 2 - 0.32 * trial.size * POINT
        x = column.right - room if self.frame.right_to_left else column.x
        lines = text.lines(breaks, x, first, room, trial.size, trial.step)
        picture = None
        if shape:
            left = column.x if self.frame.right_to_left else column.right - shape.width
            picture = Box(left, column.centre[1] - shape.height / 2, *shape)
        category, excess = self._categories[index], len(text.text) - breaks[-1]
        return Row(category, prompt.question, box, chip, column, lines, excess, picture)


def _sizes_down(largest: float, smallest: float, step: float) -> list[float]:
    return [*(largest - n * step for n in range(ceil((largest - smallest) / step))), smallest]
