"""The cards' fonts, cut down to what the page needs."""

import string
import unicodedata
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz

from deckkit.printing.text.fonts import Font, FontSet, Style
from deckkit.printing.text.typeset import Run

_TRADEMARK, _LICENCE, _LICENCE_ADDRESS = 7, 13, 14


class Written(NamedTuple):
    font: Font
    bold: bool
    italic: bool
    text: str

    @classmethod
    def of(cls, run: Run) -> "Written":
        """Every font is given all of ASCII, so that most edits leave it as it is."""
        text = "" if run.text.isascii() else run.text
        return cls(run.font, run.style.bold, run.style.italic, text)


def font_faces(written: Iterable[Written], fonts: FontSet) -> Iterator[tuple[Style, str]]:
    """Each font as base64. A browser tries the last first, so fallbacks come before the rest."""
    texts: dict[tuple[Style, Font], list[str]] = defaultdict(list)
    for font, bold, italic, text in written:
        texts[Style(bold, italic), font].append(text)

    def order(use: tuple[Style, Font]) -> tuple[Style, bool, str]:
        style, font = use
        return style, font is fonts.main(style), font.embedded.fontName

    for style, font in sorted(texts, key=order):
        yield style, _embedded(font, frozenset("".join([*texts[style, font], string.printable])))


@lru_cache(maxsize=32)
def _embedded(font: Font, characters: frozenset[str]) -> str:
    return b64encode(subset_font(font, "".join(characters))).decode()


def subset_font(font: Font, text: str) -> bytes:
    """A font file with only what the text needs, at the weight that prints, and its notices."""
    wanted, face = uharfbuzz.SubsetInput(), font.shaper.face
    # A shaper draws some letters, such as Thai's sara am, from their parts.
    parts = unicodedata.normalize("NFKD", text)
    wanted.unicode_set.update(uharfbuzz.Set(set(map(ord, text + parts))))
    for axis, value in zip(face.axis_infos, font.shaper.get_var_coords_design(), strict=False):
        wanted.pin_axis_location(face, axis.tag, value)
    # HarfBuzz keeps the copyright alone, and only in English for Windows.
    wanted.name_id_set.update(uharfbuzz.Set({_TRADEMARK, _LICENCE, _LICENCE_ADDRESS}))
    wanted.name_lang_id_set.clear()
    wanted.name_lang_id_set.invert()
    wanted.flags |= uharfbuzz.SubsetFlags.NAME_LEGACY
    return bytes(uharfbuzz.subset(face, wanted).blob.data)
