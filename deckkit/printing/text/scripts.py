"""What plain Latin text does not need: direction, shaping, and breaking without spaces.

The libraries are imported on first use, so that a Latin deck never loads them.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

import uharfbuzz

from deckkit.printing.text.fonts import Font
from deckkit.words import IDEOGRAPHS, THAI

# Patterns this wide are slow to compile, so `re` is left to do that on first use.
_RIGHT_TO_LEFT = "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefe]"
_LEFT_TO_RIGHT_MARK = "\u200e"
_TALL = "[\u0600-\u109f\u1780-\u17ff]"
_NEVER_FIRST = (
    "、。，．：；？！）］｝〉》」』】〕”’…・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ%,.:;?!)\\]} "
)
_NEVER_LAST = "（［｛〈《「『【〔“‘(\\[{"
_BETWEEN_IDEOGRAPHS = (
    f"(?<![{_NEVER_LAST}])(?:(?<=[{IDEOGRAPHS}])|(?=[{IDEOGRAPHS}]))(?![{_NEVER_FIRST}])"
)

Item = TypeVar("Item")


class Glyph(NamedTuple):
    """A glyph `x` ems along its run and `y` ems above it."""

    character: str
    x: float
    y: float


def unspaced_words(text: str) -> Iterator[str]:
    """Chinese and Japanese break between characters, and Thai between words."""
    for part in filter(None, re.split(_BETWEEN_IDEOGRAPHS, text)):
        pieces = _thai_parser().parse(part) if re.search(f"[{THAI}]", part) else [part]
        word = ""
        for piece in pieces:
            if word and re.match("[\u0e01-\u0e2e\u0e40-\u0e44]", piece):
                yield word
                word = ""
            word += piece
        yield word


@cache
def _thai_parser() -> Any:
    import budoux

    return budoux.load_default_thai_parser()


def clusters(text: str) -> list[str]:
    """Each character with the marks that belong to it."""
    found: list[str] = []
    for character in text:
        if found and (character == " " or unicodedata.category(character)[0] == "M"):
            found[-1] += character
        else:
            found.append(character)
    return found


def script_of(character: str) -> str:
    """Empty for what goes with any script: spaces, digits and punctuation."""
    return unicodedata.name(character, "").partition(" ")[0] if character.isalpha() else ""


def is_tall(text: str) -> bool:
    """Whether marks stack above and below the letters, so that lines need more room."""
    return bool(re.search(_TALL, text))


def has_right_to_left(text: str) -> bool:
    return bool(re.search(_RIGHT_TO_LEFT, text))


def opens_right_to_left(text: str) -> bool:
    """Unicode's rule: the first strong letter or direction mark decides."""
    kinds = map(unicodedata.bidirectional, text)
    return next((kind != "L" for kind in kinds if kind in ("L", "R", "AL")), False)


def directions(text: str, in_right_to_left_deck: bool = False) -> tuple[bool, list[int]]:
    """Whether a paragraph runs right to left, and its levels if any of it does."""
    if not has_right_to_left(text):
        return False, []
    # In such a deck a question may open with a Latin name.
    after_a_name = in_right_to_left_deck and not text.startswith(_LEFT_TO_RIGHT_MARK)
    right_to_left = after_a_name or opens_right_to_left(text)
    return right_to_left, _embedding_levels(text, right_to_left)


def _embedding_levels(text: str, right_to_left: bool) -> list[int]:
    """Each character's level under the Unicode bidirectional algorithm; odd is right to left."""
    from bidi import algorithm

    storage = algorithm.get_empty_storage()
    storage["base_level"], storage["base_dir"] = int(right_to_left), "LR"[right_to_left]
    # python-bidi fails on isolates and unassigned characters, and drops joiners.
    known = ("L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON")
    plain = "".join(c if unicodedata.bidirectional(c) in known else "\u0300" for c in text)
    algorithm.get_embedding_levels(plain, storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    levels = [character["level"] for character in storage["chars"]]
    # Nor does it pair brackets, so the closing one would stray from a Latin "Up (2009)".
    for pair in re.finditer(r"\([^()]*\)|\[[^][]*]", text):
        start, end = pair.start(), pair.end() - 1
        levels[start] = levels[end] = min(levels[start : end or 1])
    return levels


def visual_order(runs: list[tuple[int, Item]]) -> list[tuple[int, Item]]:
    """Runs of a line, each with its level, from left to right."""
    for depth in range(max((level for level, _ in runs), default=0), 0, -1):
        stretches = groupby([(run[0] >= depth, run) for run in runs], key=lambda item: item[0])
        runs = [run for deep, items in stretches for _, run in list(items)[:: -1 if deep else 1]]
    return runs


@lru_cache(maxsize=2**14)
def shape(text: str, font: Font, right_to_left: bool) -> tuple[list[Glyph], float]:
    """The glyphs of a run in one script, from left to right, and its width in ems."""
    shaper = font.shaper
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    # Left to guess, HarfBuzz would choose letter forms by the language of this computer.
    buffer.language = "und"
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    uharfbuzz.shape(shaper, buffer)
    em, x, glyphs = shaper.face.upem, 0.0, []
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        character = font.character_for(info.codepoint)
        glyphs.append(Glyph(character, (x + place.x_offset) / em, place.y_offset / em))
        x += place.x_advance
    return glyphs, x / em
