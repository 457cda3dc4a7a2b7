"""Fonts, loaded when first used, and which of them prints each character."""

import os
import re
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import pymupdf_fonts
import uharfbuzz
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from deckkit.errors import DeckkitError, file_error
from deckkit.printing.text import typefaces
from deckkit.printing.text.typefaces import BOLD_WEIGHT, REGULAR_WEIGHT, Typeface
from deckkit.printing.theme import FontFiles

BUILT_IN = ("figo", "figbo", "figit", "figbi")
_PRIVATE_CODES = (range(0xE000, 0xF900), range(0xF0000, 0xFFFFE))
_MEANT_TO_BE_BLANK = "\u115f\u1160\u2800\u3164\uffa0\ufffc"

Axes = tuple[tuple[str, float], ...]
"""Where a variable font is set, such as ("wght", 700)."""


class Style(NamedTuple):
    bold: bool = False
    italic: bool = False
    muted: bool = False
    scale: float = 1
    """Its size, as a share of its line's."""
    rise: float = 0
    """How far above the line it stands, in ems."""

    @property
    def weight(self) -> int:
        return BOLD_WEIGHT if self.bold else REGULAR_WEIGHT


REGULAR, BOLD, MUTED = Style(), Style(bold=True), Style(muted=True)
_FOUR_STYLES = (REGULAR, BOLD, Style(italic=True), Style(bold=True, italic=True))


class Font:
    """One typeface at one weight: `shaper` is HarfBuzz's font, and `embedded` is reportlab's."""

    def __init__(self, shaper: Any, embedded: Any) -> None:
        pdfmetrics.registerFont(embedded)
        # A second copy of a face becomes an alias of the first.
        self.embedded: Any = pdfmetrics.getFont(embedded.fontName)
        self.shaper, face = shaper, embedded.face
        self.widths: dict[str, float] = {
            chr(code): width / 1000
            for code, width in face.charWidths.items()
            if face.charToGlyph.get(code)
        }
        """In ems, for each character that the font has."""
        self._plain = frozenset(filter(_needs_no_shaping, self.widths))

    def prints_plainly(self, text: str) -> bool:
        """Whether the font has all of a text, and each character can be drawn by itself."""
        return self._plain.issuperset(text)

    def width(self, plain_text: str) -> float:
        return sum(map(self.widths.__getitem__, plain_text))

    def character_for(self, glyph: int) -> str:
        """reportlab embeds glyphs by character, so one that has none is lent a private code."""
        face, shaper = self.embedded.face, self.shaper
        if not face.glyphToChar.get(glyph):
            code = next(c for c in chain(*_PRIVATE_CODES) if c not in face.charToGlyph)
            face.charToGlyph[code], face.glyphToChar[glyph] = glyph, [code]
            face.charWidths[code] = shaper.get_glyph_h_advance(glyph) * 1000 / shaper.face.upem
        return chr(face.glyphToChar[glyph][0])


class FileFont(Font):
    """A font that did not come with deckkit, and so may be of any kind, or damaged."""

    def __init__(self, typeface: Typeface, axes: Axes) -> None:
        # The built-in fonts do not wait for fontTools.
        from deckkit.printing.text.outlines import Outlines, is_whole

        self._path, self._drawn = typeface.path, set(_MEANT_TO_BE_BLANK)
        try:
            data = typeface.path.read_bytes()
            shaper = uharfbuzz.Font(uharfbuzz.Face(data, typeface.index))
            shaper.set_variations(dict(axes))
            self._outlines = Outlines(shaper, _name(typeface, axes, data), typeface.coloured)
            super().__init__(shaper, self._outlines.embedded())
            is_sound = is_whole(data, typeface.index)
        except Exception as error:  # A damaged font fails in many ways, none of them documented.
            raise self._damaged() from error
        if typeface.coloured and not any(map(_is_inked, self.widths)):
            problem = (
                "this font has only coloured pictures, which cannot be printed. "
                "Name a black-and-white font, such as Noto Emoji."
            )
            raise file_error(self._path, "unreadable", problem)
        if not (is_sound and self.widths):
            raise self._damaged()

    def prints_plainly(self, text: str) -> bool:
        if not all(map(self.draws, self.widths.keys() & (set(text) - self._drawn))):
            raise self._damaged()
        return super().prints_plainly(text)

    def draws(self, character: str) -> bool:
        """A font can load and still be damaged, so that a letter would print as a blank."""
        if character not in self._drawn and _is_inked(character):
            glyph = self._outlines.glyphs.get(ord(character))
            if not (glyph and self._outlines.has_ink(glyph)):
                return False
        self._drawn.add(character)
        return True

    def _damaged(self) -> DeckkitError:
        problem = "this font's letters are damaged. Get a fresh copy of it, or name another font."
        return file_error(self._path, "damaged", problem)


def _name(typeface: Typeface, axes: Axes, data: bytes) -> str:
    """For the PDF. reportlab would take two fonts of one name for the same."""
    is_bold = dict(axes).get("wght", typeface.weight) >= BOLD_WEIGHT
    mark = zlib.crc32(repr((typeface.index, axes)).encode(), zlib.crc32(data))
    family = re.sub("[^A-Za-z0-9]", "", typeface.family)[:40]
    return f"{family}{'-Bold' * is_bold}{'-Italic' * typeface.italic}-{mark:08X}"


def _needs_no_shaping(character: str) -> bool:
    simple_script = character < "\u0590" or "\u1d00" <= character < "\u2e80"
    return simple_script and unicodedata.category(character) not in ("Mn", "Me", "Cf")


def _is_inked(character: str) -> bool:
    return unicodedata.category(character)[0] in "LNPS"


def is_invisible(character: str) -> bool:
    """Joiners, direction marks and variation selectors steer shaping and print nothing."""
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


@cache
def _built_in(name: str) -> Font:
    data = bytes(pymupdf_fonts.myfont(name))
    embedded = TTFont(name, BytesIO(data), asciiReadable=True)
    return Font(uharfbuzz.Font(uharfbuzz.Face(data)), embedded)


_load = cache(FileFont)


def _in_style(typeface: Typeface, style: Style) -> FileFont:
    """HarfBuzz keeps each axis within what the font can do."""
    wanted = {"wght": style.weight, "wdth": 100}
    if style.italic:
        wanted |= {"ital": 1} if "ital" in typeface.axes else {"slnt": -12}
    return _load(typeface, tuple(axis for axis in wanted.items() if axis[0] in typeface.axes))


def _named(source: str) -> list[Typeface]:
    path = Path(source)
    if not os.path.lexists(source):
        problem = (
            "there is no such font file. Check the theme's fonts, and fallback_fonts "
            "in deck.toml: each is the path of a .ttf, .otf or .ttc file."
        )
        raise file_error(path, "missing-file", problem)
    if not (found := typefaces.typefaces_in(path)):
        problem = "is not a usable font. Name a .ttf, .otf or .ttc file."
        raise file_error(path, "unreadable", problem)
    return found


class FontSet:
    def __init__(
        self, files: FontFiles, fallbacks: Sequence[str] = (), texts: Iterable[str] = ()
    ) -> None:
        """`texts` are the deck's, and are read only if there is a choice of typefaces to make."""
        self._files = (files.regular, files.bold, files.italic, files.bold_italic)
        self._texts = texts
        self._main: dict[Style, Font] = {}
        self._fallbacks = [self._chosen(source, REGULAR) for source in fallbacks]
        self._borrowed: list[list[Typeface]] = []
        """Families from the computer. They are tried first, so that a script keeps to one font."""
        self._fallback_for: dict[tuple[str, bool, bool], Font | None] = {}
        # A bad file is refused at once, and not when some card first needs it.
        for typeface in self._fallbacks:
            _in_style(typeface, REGULAR)
        for source, style in zip(self._files, _FOUR_STYLES, strict=True):
            if source not in BUILT_IN:
                self.main(style)

    @cached_property
    def _region(self) -> str:
        return typefaces.region_of("".join(self._texts))

    def _chosen(self, source: str, style: Style) -> Typeface:
        def unsuitability(face: Typeface) -> tuple[object, ...]:
            return not face.is_for(self._region), face.distance(style.weight, style.italic)

        return min(_named(source), key=unsuitability)

    def main(self, style: Style) -> Font:
        if style not in self._main:
            source = self._files[style.bold + 2 * style.italic]
            if source in BUILT_IN:
                self._main[style] = _built_in(source)
            else:
                self._main[style] = _in_style(self._chosen(source, style), style)
        return self._main[style]

    def font_for(self, character: str, style: Style) -> Font | None:
        if character in self.main(style).widths or is_invisible(character):
            return self.main(style)
        if (need := (character, style.bold, style.italic)) not in self._fallback_for:
            fonts = self._candidates(character, style)
            self._fallback_for[need] = next((f for f in fonts if character in f.widths), None)
        return self._fallback_for[need]

    def _candidates(self, character: str, style: Style) -> Iterator[Font]:
        for typeface in self._fallbacks:
            if typeface.has(character):
                if style.bold or style.italic:
                    yield from _nearest(typefaces.family_beside(typeface), character, style)
                yield _in_style(typeface, style)
        yield _built_in(BUILT_IN[style.bold + 2 * style.italic])
        yield _built_in(BUILT_IN[0])
        # A private-use character means something else in every font that has it.
        if unicodedata.category(character) != "Co":
            yield from self._from_the_computer(character, style)

    def _from_the_computer(self, character: str, style: Style) -> Iterator[Font]:
        for family in self._borrowed:
            yield from _nearest(family, character, style)
        for typeface in (installed := typefaces.installed(self._region)):
            if typeface.has(character):
                family = typefaces.family_of(typeface, installed)
                for font in _nearest(family, character, style):
                    self._borrowed.append(family)
                    yield font


def _nearest(family: list[Typeface], character: str, style: Style) -> Iterator[Font]:
    """The sound fonts that have a character, the nearest to the style first."""
    for face in sorted(family, key=lambda face: face.distance(style.weight, style.italic)):
        font = _if_sound(face, style) if face.has(character) else None
        if font and font.draws(character):
            yield font


@cache
def _if_sound(typeface: Typeface, style: Style) -> FileFont | None:
    try:
        return _in_style(typeface, style)
    except DeckkitError:
        return None
