"""Styled text in; measured lines out. Widths here are in ems."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, groupby
from typing import NamedTuple

from deckkit.models import Spans
from deckkit.printing import scripts
from deckkit.printing.fonts import REGULAR, Font, FontSet, Style

Piece = tuple[str, Style]

MISSING_MARK = "□"
# Punctuation that French sets off with a space still stays with its word.
_WORD = re.compile(r"(?:« )?[^ ]+(?: [?!:;»%]+(?![^ ]))* *| +")


class Run(NamedTuple):
    """Characters that are drawn as they stand, starting `x` ems along a line and `y` above it."""

    font: Font
    text: str
    x: float
    y: float
    style: Style
    stands_for: str


def with_italics(text: str, italics: Spans, style: Style = REGULAR) -> list[Piece]:
    if not italics:
        return [(text, style)]
    edges = [0, *(edge for span in italics for edge in span), len(text)]
    return [
        (text[edges[index] : edges[index + 1]], style._replace(italic=index % 2 == 1))
        for index in range(len(edges) - 1)
        if edges[index] < edges[index + 1]
    ]


class WordWidths(dict[str, float]):
    """The width of any word in one style, measured the first time that it is asked for."""

    def __init__(self, fonts: FontSet, style: Style) -> None:
        self._fonts, self._style = fonts, style

    def __missing__(self, word: str) -> float:
        self[word] = width = set_line(self._fonts, [(word, self._style)])[1]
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
        lacking = (
            character
            for text, style in pieces
            if not all(map(self.fonts.main(style).widths.__contains__, text))
            for character in dict.fromkeys(text)
            if not self.fonts.font_for(character, style)
        )
        return list(dict.fromkeys(lacking))


class Paragraph:
    """A text, measured once so that it can be wrapped to many widths."""

    def __init__(self, setter: Typesetter, pieces: Sequence[Piece], longest_word: float) -> None:
        """A word wider than `longest_word` may break between any two characters."""
        self.setter, self.pieces = setter, pieces
        self.text = "".join(text for text, _ in pieces)
        words = _WORD.findall(self.text)
        if scripts.UNSPACED.search(self.text):
            words = [part for word in words for part in scripts.unspaced_words(word)]
        self._measure(words)
        if self.widest_word > longest_word:
            self._measure(
                [
                    part
                    for word, width in zip(words, self._inked, strict=True)
                    for part in (scripts.clusters(word) if width > longest_word else [word])
                ]
            )

    def _measure(self, words: list[str]) -> None:
        self._starts = [0, *accumulate(map(len, words))]
        if len(self.pieces) == 1:
            widths = self.setter.widths(self.pieces[0][1])
            self._advances = [widths[word] for word in words]
        else:
            self._advances = [
                sum(
                    self.setter.widths(style)[text]
                    for text, style in self.slice(at, at + len(word))
                )
                for at, word in zip(self._starts, words, strict=False)
            ]
        space = min(self.setter.widths(style)[" "] for _, style in self.pieces)
        self._inked = [
            advance - space if word[-1] == " " else advance
            for word, advance in zip(words, self._advances, strict=True)
        ]
        self.widest_word = max(self._inked, default=0)

    def wrap(self, width: float) -> list[int]:
        """Where each line starts, and where the last one stops."""
        breaks, used = [0], 0.0
        for start, advance, inked in zip(self._starts, self._advances, self._inked, strict=False):
            if used and used + inked > width:
                breaks.append(start)
                used = 0
            used += advance
        breaks.append(len(self.text))
        return breaks

    def slice(self, start: int, stop: int) -> list[Piece]:
        found = []
        for text, style in self.pieces:
            if part := text[max(start, 0) : max(stop, 0)]:
                found.append((part, style))
            start, stop = start - len(text), stop - len(text)
        return found

    @property
    def is_tall(self) -> bool:
        return bool(scripts.TALL.search(self.text))

    @cached_property
    def right_to_left(self) -> bool:
        return scripts.is_right_to_left(self.text)

    @cached_property
    def levels(self) -> list[int]:
        if scripts.RIGHT_TO_LEFT.search(self.text):
            return scripts.embedding_levels(self.text, self.right_to_left)
        return []


class Line(NamedTuple):
    """A stretch of a paragraph with its place: `x` and `room` bound it, `y` is its baseline."""

    paragraph: Paragraph
    start: int
    stop: int
    x: float
    y: float
    room: float
    size: float

    @property
    def pieces(self) -> list[Piece]:
        trailing_space = self.paragraph.text[self.stop - 1 : self.stop] == " "
        return self.paragraph.slice(self.start, self.stop - trailing_space)

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.pieces)

    def set(self) -> tuple[list[Run], float]:
        levels = self.paragraph.levels[self.start : self.stop]
        return set_line(self.paragraph.setter.fonts, self.pieces, levels)


def set_line(
    fonts: FontSet, pieces: Sequence[Piece], levels: Sequence[int] = ()
) -> tuple[list[Run], float]:
    """The runs of one line from left to right, and its width."""
    runs, x = [], 0.0
    for level, (font, text, style) in _segments(fonts, pieces, levels):
        backwards = level % 2 == 1 or (not levels and bool(scripts.RIGHT_TO_LEFT.search(text)))
        if backwards or scripts.NEEDS_SHAPING.search(text) or not _has_all(font, text):
            glyphs, width = scripts.shape(text, font, backwards)
            runs += [Run(font, g.character, x + g.x, g.y, style, g.stands_for) for g in glyphs]
        else:
            width = sum(map(font.widths.__getitem__, text))
            runs.append(Run(font, text, x, 0, style, text))
        x += width
    return runs, x


def _has_all(font: Font, text: str) -> bool:
    return all(map(font.widths.__contains__, text))


def _segments(
    fonts: FontSet, pieces: Sequence[Piece], levels: Sequence[int]
) -> list[tuple[int, tuple[Font, str, Style]]]:
    """Stretches that have one level, font, style and script, from left to right."""
    if not levels and all(
        _has_all(fonts.main(style), text) and not scripts.NEEDS_SHAPING.search(text)
        for text, style in pieces
    ):
        return [(0, (fonts.main(style), text, style)) for text, style in pieces]
    segments = groupby(_characters(fonts, pieces, levels), key=lambda item: item[1:])
    return scripts.visual_order(
        [
            (level, (font, "".join(item[0] for item in items), style))
            for (level, font, style, _), items in segments
        ]
    )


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
