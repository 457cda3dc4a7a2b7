"""Styled text in; measured lines out. Widths here are in ems."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, groupby, pairwise
from typing import NamedTuple

from deckkit.deck.models import Spans
from deckkit.deck.shifts import on_the_line, stretches
from deckkit.printing.text import scripts
from deckkit.printing.text.fonts import REGULAR, Font, FontSet, Style
from deckkit.printing.text.scripts import Glyph
from deckkit.words import is_unspaced

Piece = tuple[str, Style]

MISSING_MARK = "□"
_SHIFTED_SIZE = 0.7
_RISES = {1: 0.33, -1: -0.14}
# Punctuation that French sets off with a space still stays with its word.
_WORD = re.compile(r"(?:« )?[^ ]+(?: [?!:;»%]+(?![^ ]))* *| +")


class Run(NamedTuple):
    """A stretch of a line in one font and style."""

    font: Font
    style: Style
    text: str
    """From left to right."""
    shaped: tuple[list[Glyph], float] | None = None
    """The glyphs and their width, for text that is not drawn a character at a time."""

    @property
    def width(self) -> float:
        return self.style.scale * (self.shaped[1] if self.shaped else self.font.width(self.text))


def styled(text: str, italics: Spans, shifted: Spans, style: Style = REGULAR) -> list[Piece]:
    if not (italics or shifted) and text.isascii():
        return [(text, style)]
    shifts = {(start, stop): shift for start, stop, shift in stretches(text, shifted)}
    edges = {edge for span in italics for edge in span if not any(a < edge < b for a, b in shifts)}
    pieces = []
    for start, stop in pairwise(sorted({0, len(text), *edges, *chain(*shifts)})):
        piece, look = text[start:stop], style
        if any(a <= start < b for a, b in italics):
            look = look._replace(italic=True)
        if shift := shifts.get((start, stop)):
            piece, look = on_the_line(piece), look._replace(scale=_SHIFTED_SIZE, rise=_RISES[shift])
        pieces.append((piece, look))
    return pieces


class WordWidths(dict[str, float]):
    """The width of any word in one style, measured the first time that it is asked for."""

    def __init__(self, fonts: FontSet, style: Style) -> None:
        self._fonts, self._style, self._font = fonts, style, fonts.main(style)

    def __missing__(self, word: str) -> float:
        if self._font.prints_plainly(word):
            width = self._font.width(word) * self._style.scale
        else:
            width = sum(run.width for run in _mixed_runs(self._fonts, [(word, self._style)], ()))
        self[word] = width
        return width


class Typesetter:
    def __init__(self, fonts: FontSet) -> None:
        self.fonts = fonts
        self._widths: dict[Style, WordWidths] = {}

    def widths(self, style: Style) -> WordWidths:
        if style not in self._widths:
            self._widths[style] = WordWidths(self.fonts, style)
        return self._widths[style]

    def missing(self, pieces: Sequence[Piece]) -> list[str]:
        """The characters that no font has."""
        lacking = {
            character: None
            for text, style in pieces
            if not self.fonts.main(style).prints_plainly(text)
            for character in text
            if not self.fonts.font_for(character, style)
        }
        return list(lacking)


class Text:
    """Styled text that knows its direction, and how any stretch of it is drawn."""

    def __init__(self, fonts: FontSet, pieces: Sequence[Piece]) -> None:
        self.fonts, self.pieces = fonts, pieces
        self.text, self.is_plain = "", True
        for text, style in pieces:
            self.text += text
            self.is_plain &= fonts.main(style).prints_plainly(text)
        self.right_to_left, self._levels = (
            (False, []) if self.is_plain else scripts.directions(self.text)
        )

    def slice(self, start: int, stop: int) -> list[Piece]:
        found = []
        for text, style in self.pieces:
            if stop > 0 and (part := text[start if start > 0 else 0 : stop]):
                found.append((part, style))
            start, stop = start - len(text), stop - len(text)
        return found

    def runs(self, start: int, stop: int) -> list[Run]:
        """From left to right."""
        pieces = self.slice(start, stop)
        if self.is_plain:
            return [Run(self.fonts.main(style), style, text) for text, style in pieces]
        return _mixed_runs(self.fonts, pieces, self._levels[start:stop])


class Paragraph(Text):
    """A text, measured once so that it can be wrapped to many widths."""

    def __init__(self, setter: Typesetter, pieces: Sequence[Piece], longest_word: float) -> None:
        """A word wider than `longest_word` may break between any two characters."""
        super().__init__(setter.fonts, pieces)
        self._setter = setter
        self.is_tall = not self.is_plain and scripts.is_tall(self.text)
        words = _WORD.findall(self.text)
        if not self.is_plain and is_unspaced(self.text):
            words = [part for word in words for part in scripts.unspaced_words(word)]
        widths = self._measure(words)
        if self.widest_word > longest_word:
            wide = (width > longest_word for width in widths)
            parts = (
                scripts.clusters(w) if split else [w] for w, split in zip(words, wide, strict=True)
            )
            self._measure([part for word in parts for part in word])

    def _measure(self, words: list[str]) -> list[float]:
        self._starts = [0, *accumulate(map(len, words))]
        last = self._setter.widths(self.pieces[-1][1])
        if len(self.pieces) == 1:
            widths = [*map(last.__getitem__, words)]
        else:
            widths = [
                sum(self._setter.widths(style)[text] for text, style in self.slice(*span))
                for span in pairwise(self._starts)
            ]
        self._edges, self._space = [0.0, *accumulate(widths)], last[" "]
        self.widest_word = max(widths) if widths else 0
        return widths

    def wrap(self, width: float) -> list[int]:
        """Where each line starts, and where the last one stops."""
        starts, edges = self._starts, self._edges
        breaks, word, words = [0], 0, len(edges) - 1
        while edges[-1] > (end := edges[word] + width):
            word = bisect_right(edges, end, word + 2) - 1
            # A space at the end of a line takes no room, so one more word may fit.
            if word < words and edges[word + 1] - self._space <= end:
                word += self.text[starts[word + 1] - 1] == " "
            if word == words:
                break
            breaks.append(starts[word])
        breaks.append(starts[-1])
        return breaks

    def lines(
        self, breaks: list[int], x: float, y: float, room: float, size: float, step: float
    ) -> "list[Line]":
        """A line between each two breaks, the first with its baseline at `y`."""
        found, start = [], breaks[0]
        for stop in breaks[1:]:
            ends_in_space = self.text[stop - 1 : stop] == " "
            found.append(Line(self, start, stop - ends_in_space, x, y, room, size))
            start, y = stop, y - step
        return found


class Line(NamedTuple):
    """A stretch of a paragraph with its place: `x` and `room` bound it, `y` is its baseline."""

    paragraph: Text
    start: int
    stop: int
    x: float
    y: float
    room: float
    size: float

    @property
    def pieces(self) -> list[Piece]:
        return self.paragraph.slice(self.start, self.stop)

    @property
    def text(self) -> str:
        return self.paragraph.text[self.start : self.stop]


def _mixed_runs(fonts: FontSet, pieces: Sequence[Piece], levels: Sequence[int]) -> list[Run]:
    """A run for each stretch that has one direction, font, style and script."""
    runs = []
    for (level, font, style, _), items in groupby(
        _characters(fonts, pieces, levels), lambda c: c[1:]
    ):
        text = "".join(item[0] for item in items)
        backwards = level % 2 == 1 if levels else scripts.has_right_to_left(text)
        is_plain = font.prints_plainly(text) and not backwards
        shaped = None if is_plain else scripts.shape(text, font, backwards)
        runs.append((level, Run(font, style, text[::-1] if backwards else text, shaped)))
    return [run for _, run in scripts.visual_order(runs)]


def _characters(
    fonts: FontSet, pieces: Sequence[Piece], levels: Sequence[int]
) -> Iterator[tuple[str, int, Font, Style, str]]:
    script, each_level = "", iter(levels)
    for text, style in pieces:
        for character in text:
            script = scripts.script_of(character) or script
            if not (font := fonts.font_for(character, style)):
                character = MISSING_MARK if fonts.font_for(MISSING_MARK, style) else "?"
                font = fonts.font_for(character, style) or fonts.main(style)
            yield character, next(each_level, 0), font, style, script
