"""The cards' fonts, cut down to what the page needs."""

import string
import unicodedata
from base64 import b64encode
from functools import lru_cache

import uharfbuzz

from deckkit.printing.text.fonts import Font

_TRADEMARK, _LICENCE, _LICENCE_ADDRESS = 7, 13, 14


@lru_cache(maxsize=4)
def embedded(font: Font, characters: frozenset[str]) -> str:
    """As base64. It always has ASCII, so that most edits leave it as it is."""
    return b64encode(subset_font(font, "".join(characters) + string.printable)).decode()


def subset_font(font: Font, text: str) -> bytes:
    """A TrueType file with only what the text needs, and the font's own notices."""
    wanted = uharfbuzz.SubsetInput()
    # A shaper draws some letters, such as Thai's sara am, from their parts.
    parts = unicodedata.normalize("NFKD", text)
    wanted.unicode_set.update(uharfbuzz.Set(set(map(ord, text + parts))))
    # HarfBuzz keeps the copyright alone, and only in English for Windows.
    wanted.name_id_set.update(uharfbuzz.Set({_TRADEMARK, _LICENCE, _LICENCE_ADDRESS}))
    wanted.name_lang_id_set.clear()
    wanted.name_lang_id_set.invert()
    wanted.flags |= uharfbuzz.SubsetFlags.NAME_LEGACY
    return bytes(uharfbuzz.subset(font.shaper.face, wanted).blob.data)
