"""Styled text in; measured runs of it out. Widths here are in ems."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from deckkit.deck.models import Spans
from deckkit.deck.shifts import on_the_line, stretches
from deckkit.printing.text import scripts
from deckkit.printing.text.fonts import REGULAR, Font, FontSet, Style
from deckkit.printing.text.scripts import Glyph

Piece = tuple[str, Style]

MISSING_MARK = "□"
_SHIFTED_SIZE = 0.7
_RISES = {1: 0.33, -1: -0.14}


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
    def __init__(self, fonts: FontSet, locale: str = "en", right_to_left: bool = False) -> None:
        """The language and the direction are the deck's."""
        self.fonts, self.locale, self.right_to_left = fonts, locale, right_to_left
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

    hyphens: Collection[int] = ()
    """Where a line that stops there ends in a hyphen."""

    def __init__(self, setter: Typesetter, pieces: Sequence[Piece]) -> None:
        self.fonts, self.pieces = setter.fonts, pieces
        self.text, self.is_plain = "", True
        for text, style in pieces:
            self.text += text
            self.is_plain &= self.fonts.main(style).prints_plainly(text)
        self.right_to_left, self._levels = (
            (False, []) if self.is_plain else scripts.directions(self.text, setter.right_to_left)
        )

    def slice(self, start: int, stop: int) -> list[Piece]:
        found, has_hyphen = [], stop in self.hyphens
        for text, style in self.pieces:
            if stop > 0 and (part := text[start if start > 0 else 0 : stop]):
                found.append((part, style))
            start, stop = start - len(text), stop - len(text)
        if has_hyphen:
            found[-1] = (f"{found[-1][0]}-", found[-1][1])
        return found

    def runs(self, start: int, stop: int) -> list[Run]:
        """From left to right."""
        pieces = self.slice(start, stop)
        if self.is_plain:
            return [Run(self.fonts.main(style), style, text) for text, style in pieces]
        return _mixed_runs(self.fonts, pieces, self._levels[start:stop])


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
        return "".join(text for text, _ in self.pieces)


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
