"""A card in; its text, sized and placed, out. Checks, the PDF and the proof page all use this."""

from bisect import bisect_left
from collections.abc import Sequence
from math import ceil
from typing import Literal, NamedTuple

from deckkit.deck.models import Card, Question
from deckkit.deck.settings import Category
from deckkit.errors import DeckkitError
from deckkit.printing.page.geometry import POINT, Box, Size
from deckkit.printing.text.fonts import BOLD, MUTED, Style
from deckkit.printing.text.typeset import Line, Paragraph, Piece, Typesetter, styled
from deckkit.printing.theme import Sizes

Side = Literal["front", "back", "both"]
"""Questions, answers, or a one-sided card that carries the two."""

POKER = Size(88.9, 63.5)
_ASIDE = Style(muted=True, scale=0.78)
_SIZE_STEP = 0.25
_PADDING = 0.5
_TALL_SCRIPT_LEADING = 1.38


class Row(NamedTuple):
    category: Category
    question: Question | None
    box: Box
    lines: list[Line]
    excess: int
    """How many characters do not fit even in the smallest type. They are not in `lines`."""


class Face(NamedTuple):
    number: int
    side: Side
    size: float
    rows: list[Row]


class Frame(NamedTuple):
    """Where things go on one side of any card."""

    scale: float
    rows: Box
    chip: Size
    text_x: float
    tab: Box
    """The card's number goes here: a strip under the questions, or a bar beside the answers."""


def frame(card: Size, side: Side, sizes: Sizes) -> Frame:
    scale = max(1.0, min(card.width / POKER.width, card.height / POKER.height))
    safe = Box(0, 0, *card).inset(sizes.inset)
    if side == "back":
        tab = Box(safe.right - 8.4 * scale, safe.y, 8.4 * scale, safe.height)
        rows = safe._replace(width=safe.width - tab.width - 2.4 * scale)
    else:
        tab = safe._replace(y=safe.y - 0.4, height=2.6 * scale)
        rows = Box(safe.x, tab.top, safe.width, safe.top + 0.6 - tab.top)
    chip = Size(6.8 * scale, 4.6 * scale)
    return Frame(scale, rows, chip, rows.x + chip.width + 2 * scale, tab)


def pieces(question: Question | None, side: Side) -> list[Piece]:
    """What a side says for one question."""
    if question is None:
        return [("", MUTED)]
    asked = styled(question.text, question.text_italics, question.text_shifted)
    if side == "front":
        return asked
    answer = styled(question.answer, question.answer_italics, question.answer_shifted, BOLD)
    if question.accept:
        answer.append((f" (or {'; '.join(question.accept)})", _ASIDE if side == "back" else MUTED))
    return answer if side == "back" else [*asked, (" ", MUTED), *answer]


def _sizes_down(largest: float, smallest: float) -> list[float]:
    last = ceil(smallest / _SIZE_STEP)
    return [step * _SIZE_STEP for step in range(max(int(largest / _SIZE_STEP), last), last - 1, -1)]


class CardLayout:
    """Lays out one side of the cards of a deck."""

    def __init__(
        self,
        card: Size,
        side: Side,
        categories: Sequence[Category],
        sizes: Sizes,
        setter: Typesetter,
    ) -> None:
        self.side, self.frame = side, frame(card, side, sizes)
        self._categories, self._setter, self._leading = categories, setter, sizes.leading
        self._room = self.frame.rows.right - self.frame.text_x
        # Rows like this much more between them, and give it up only to avoid an overflow.
        self._air = 1.0 * self.frame.scale * min(1, card.height / POKER.height) ** 2
        smallest = sizes.smallest * self.frame.scale
        largest = (sizes.answer if side == "back" else sizes.question) * self.frame.scale
        self._sizes = _sizes_down(largest, smallest)
        self._sizes_with_aside = _sizes_down(largest, smallest / _ASIDE.scale)
        tallest_line = self._sizes_with_aside[-1] * POINT * max(sizes.leading, _TALL_SCRIPT_LEADING)
        if (
            not self._is_within([1] * len(categories), tallest_line)
            or self._ems(self._sizes[-1]) < 10
        ):
            raise DeckkitError(
                f"A card of {card} has no room for six rows of {self._sizes[-1]:g} pt type. "
                "Choose a larger card.",
                reason="does-not-fit",
                part="cards",
            )

    def face(self, card: Card) -> Face:
        """One type size for the side: the largest at which all six rows fit."""
        questions = [card.question(category.code) for category in self._categories]
        said = [pieces(question, self.side) for question in questions]
        sizes = (
            self._sizes_with_aside if any(text[-1][1] is _ASIDE for text in said) else self._sizes
        )
        texts = [Paragraph(self._setter, text, self._ems(sizes[-1])) for text in said]
        tall = any(text.is_tall for text in texts)
        leading = (max(self._leading, _TALL_SCRIPT_LEADING) if tall else self._leading) * POINT
        size = self._largest_size(texts, sizes, leading)
        ems, step, area = self._ems(size), size * leading, self.frame.rows
        breaks = [text.wrap(ems) for text in texts]
        counts = self._lines_that_fit([len(starts) - 1 for starts in breaks], step)
        heights = self._heights(counts, step)
        share = (area.height - sum(heights)) / len(texts)
        rows, top = [], area.top
        for index, category in enumerate(self._categories):
            text, kept, height = (
                texts[index],
                breaks[index][: counts[index] + 1],
                heights[index] + share,
            )
            # Lower-case letters look centred when the baseline is 0.32 em below the middle.
            first = top - height / 2 + (counts[index] - 1) * step / 2 - 0.32 * size * POINT
            lines = text.lines(kept, self.frame.text_x, first, self._room, size, step)
            top -= height
            box = Box(area.x, top, area.width, height)
            rows.append(Row(category, questions[index], box, lines, len(text.text) - kept[-1]))
        return Face(card.number, self.side, size, rows)

    def _largest_size(self, texts: list[Paragraph], sizes: list[float], leading: float) -> float:
        """The smallest size, if none fits."""
        widest_word = max(text.widest_word for text in texts)

        def fits(size: float) -> bool:
            ems = self._ems(size)
            counts = [len(text.wrap(ems)) - 1 for text in texts]
            return widest_word <= ems and self._is_within(counts, size * leading, self._air)

        return (
            sizes[0]
            if fits(sizes[0])
            else sizes[bisect_left(sizes, True, hi=len(sizes) - 1, key=fits)]
        )

    def _ems(self, size: float) -> float:
        return self._room / (size * POINT)

    def _heights(self, counts: list[int], step: float) -> list[float]:
        chip = self.frame.chip.height
        return [(n * step if n * step > chip else chip) + _PADDING for n in counts]

    def _is_within(self, counts: list[int], step: float, air: float = 0) -> bool:
        return sum(self._heights(counts, step)) + air * len(counts) <= self.frame.rows.height

    def _lines_that_fit(self, counts: list[int], step: float) -> list[int]:
        """Takes lines from the longest rows, so that an overflow is blamed on them."""
        while not self._is_within(counts, step):
            longest = max(counts)
            counts[counts.index(longest)] = min(longest - 1, int(self.frame.rows.height / step))
        return counts
