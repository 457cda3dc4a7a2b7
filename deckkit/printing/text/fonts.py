"""Fonts, loaded when first used, and which of them prints each character."""

import os
import string
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple, cast

import pymupdf_fonts
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from deckkit.errors import DeckkitError, file_error
from deckkit.printing.theme import FontFiles
from deckkit.storage.files import read_bytes

BUILT_IN = ("figo", "figbo", "figit", "figbi")
_GOOD_FALLBACKS = (
    *("dejavusans.", "seguisym", "apple symbols", "notosans", "wqy-", "msyh.", "yugothr"),
    *("malgun.", "arial unicode", "droidsansfallback", "nanumgothic."),
)


class Style(NamedTuple):
    bold: bool = False
    italic: bool = False
    muted: bool = False
    scale: float = 1
    """Its size, as a share of its line's."""
    rise: float = 0
    """How far above the line it stands, in ems."""


REGULAR, BOLD, MUTED = Style(), Style(bold=True), Style(muted=True)


class Font:
    def __init__(self, source: str) -> None:
        self._source, self.data = source, _font_bytes(source)
        try:
            loaded = TTFont(source, BytesIO(self.data), asciiReadable=True)
        except Exception as error:  # A damaged font fails in many ways, none of them documented.
            raise file_error(
                Path(source),
                "unreadable",
                "is not a usable font. Name a TrueType file (.ttf or .ttc); "
                "OpenType fonts with PostScript outlines (most .otf) cannot be embedded.",
            ) from error
        pdfmetrics.registerFont(loaded)
        # A second copy of a face becomes an alias of the first.
        self.embedded = cast(Any, pdfmetrics.getFont(source))
        self.face = self.embedded.face
        self.widths: dict[str, float] = {
            chr(code): width / 1000
            for code, width in self.face.charWidths.items()
            if self.face.charToGlyph.get(code)
        }
        """In ems, for each character that the font has."""
        self._plain = frozenset(filter(_needs_no_shaping, self.widths))
        self._unchecked = set() if source in BUILT_IN else set(self.widths)
        # ASCII is embedded whether or not it is used.
        self.check_embeds("" if source in BUILT_IN else string.printable)

    @cached_property
    def shaper(self) -> Any:
        import uharfbuzz

        return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob(self.data)))

    def check(self, text: str) -> None:
        """A font can load and still be damaged, so that a letter would print as a blank."""
        for character in sorted(self._unchecked.intersection(text)):
            self.check_embeds(character)
            extents = self.shaper.get_glyph_extents(self.face.charToGlyph[ord(character)])
            if unicodedata.category(character)[0] in "LNP" and not (extents and extents.width):
                raise self._damaged()
            self._unchecked.remove(character)

    def check_embeds(self, text: str) -> None:
        try:
            if text and self._source not in BUILT_IN:
                self.face.makeSubset([*map(ord, text)])
        except Exception as error:
            raise self._damaged() from error

    def _damaged(self) -> DeckkitError:
        problem = "this font's letters are damaged. Get a fresh copy of it, or name another font."
        return file_error(Path(self._source), "damaged", problem)

    def prints_plainly(self, text: str) -> bool:
        """Whether the font has all of a text, and each character can be drawn by itself."""
        if self._unchecked:
            self.check(text)
        return self._plain.issuperset(text)

    def width(self, plain_text: str) -> float:
        return sum(map(self.widths.__getitem__, plain_text))


def _needs_no_shaping(character: str) -> bool:
    simple_script = character < "\u0590" or "\u1d00" <= character < "\u2e80"
    return simple_script and unicodedata.category(character) not in ("Mn", "Me", "Cf")


def _font_bytes(source: str) -> bytes:
    if source in BUILT_IN:
        return bytes(pymupdf_fonts.myfont(source))
    if not os.path.lexists(source):
        raise file_error(
            Path(source),
            "missing-file",
            "there is no such font file. Check the theme's fonts, and fallback_fonts "
            "in deck.toml: each is the path of a .ttf file.",
        )
    return read_bytes(Path(source))


load_font = cache(Font)


def is_invisible(character: str) -> bool:
    """Joiners, direction marks and variation selectors steer shaping and print nothing."""
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


class FontSet:
    def __init__(self, files: FontFiles, fallbacks: Sequence[str] = ()) -> None:
        self._files = (files.regular, files.bold, files.italic, files.bold_italic)
        self._fallbacks = list(fallbacks)
        self._main: dict[Style, Font] = {}
        self._fallback_for: dict[str, Font | None] = {}
        for source in (*self._files, *fallbacks):
            if source not in BUILT_IN:
                load_font(source)

    def main(self, style: Style) -> Font:
        if style not in self._main:
            self._main[style] = load_font(self._files[style.bold + 2 * style.italic])
        return self._main[style]

    def font_for(self, character: str, style: Style) -> Font | None:
        if character in self.main(style).widths or is_invisible(character):
            return self.main(style)
        if character not in self._fallback_for:
            fonts = self._candidates(character)
            self._fallback_for[character] = next((f for f in fonts if character in f.widths), None)
        return self._fallback_for[character]

    def _candidates(self, character: str) -> Iterator[Font]:
        yield from map(load_font, (*self._fallbacks, BUILT_IN[0]))
        # A private-use character means something else in every font that has it.
        if unicodedata.category(character) != "Co":
            for path in _SYSTEM.having(character):
                try:
                    font = load_font(path)
                    font.check(character)
                except DeckkitError:
                    continue
                self._fallbacks.append(path)
                yield font


class _SystemFonts:
    def having(self, character: str) -> Iterator[str]:
        return (path for path, font in self._fonts if font.get_nominal_glyph(ord(character)))

    @cached_property
    def _fonts(self) -> list[tuple[str, Any]]:
        """HarfBuzz maps a file without parsing it, which makes looking through hundreds quick."""
        import uharfbuzz

        fonts = []
        for path in sorted(_installed_font_files(), key=_suitability):
            face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(path)))
            tables = set(face.table_tags)
            if "glyf" in tables and not tables & {"sbix", "CBDT", "COLR"}:
                fonts.append((str(path), uharfbuzz.Font(face)))
        return fonts


_SYSTEM = _SystemFonts()


def _font_folders() -> Sequence[Path | str]:
    if named := os.environ.get("DECKKIT_FONTS"):
        return named.split(os.pathsep)
    home, windows = Path.home(), Path(os.environ.get("WINDIR", "C:/Windows"))
    return (
        *(home / ".fonts", home / ".local/share/fonts"),
        *("/usr/share/fonts", "/usr/local/share/fonts"),
        *(home / "Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"),
        *(windows / "Fonts", home / "AppData/Local/Microsoft/Windows/Fonts"),
    )


def _installed_font_files() -> Iterator[Path]:
    for folder in _font_folders():
        paths = Path(folder).rglob("*.[tT][tT][fFcC]")
        yield from (
            p for p in paths if os.access(p, os.R_OK) and "lastresort" not in p.name.lower()
        )


def _suitability(path: Path) -> tuple[bool, int, str]:
    name = path.name.lower()
    styled = any(w in name for w in ("bold", "italic", "oblique", "mono", "light", "thin", "serif"))
    ranks = (rank for rank, start in enumerate(_GOOD_FALLBACKS) if name.startswith(start))
    return styled, next(ranks, len(_GOOD_FALLBACKS)), name
