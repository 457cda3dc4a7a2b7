"""Laid-out lines in; a PDF text object out.

This is quicker than reportlab's own text object (`benchmarks/without.py` measures it), and can mark
shaped text with its letters. reportlab's fonts still do the subsetting and the embedding.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, Literal

from deckkit.deck.colours import rgb
from deckkit.printing.page.geometry import MM, POINT
from deckkit.printing.text.fonts import Font
from deckkit.printing.text.scripts import Glyph
from deckkit.printing.text.typeset import Line
from deckkit.printing.theme import Colours

Align = Literal["start", "left", "centre", "right"]
"""With "start", right-to-left text keeps to the right."""

_SHARE_OF_ROOM = {"start": 0, "left": 0, "centre": 0.5, "right": 1}


class Lettering:
    def __init__(self, canvas: Any, colours: Colours) -> None:
        self._document = canvas._doc
        self._inks = (colours.ink, colours.muted)
        self._select = cache(self._selection)

    def operators(self, lines: Iterable[Line], colour: str, align: Align) -> str:
        out, ink = ["BT"], ""
        for paragraph, start, stop, x, y, room, size in lines:
            runs = paragraph.runs(start, stop)
            keeps_right = paragraph.right_to_left and align == "start"
            if share := _SHARE_OF_ROOM["right" if keeps_right else align]:
                x += share * (room - size * POINT * sum(run.width for run in runs))
            for run in runs:
                font, style, text, shaped = run
                if ink != (wanted := colour or self._inks[style.muted]):
                    out.append(_fill(ink := wanted))
                up = y + style.rise * size * POINT
                if shaped:
                    out.append(self._show_shaped(font, size * style.scale, text, shaped[0], x, up))
                else:
                    out.append(self._show(font, size * style.scale, text, x, up))
                if run is not runs[-1]:
                    x += run.width * size * POINT
        out.append("ET")
        return "\n".join(out)

    def _show(self, font: Font, size: float, text: str, x: float, y: float) -> str:
        shown = f"{shift(x, y)} Tm"
        # A font is embedded in subsets of 256 characters, and the first keeps ASCII in its place.
        if text.isascii():
            escaped = text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)")
            return f"{shown}{self._select(font, 0, size)}({escaped})Tj"
        for subset, codes in font.embedded.splitString(text, self._document):
            shown += f"{self._select(font, subset, size)}<{codes.hex()}>Tj"
        return shown

    def _show_shaped(
        self, font: Font, size: float, text: str, glyphs: list[Glyph], x: float, y: float
    ) -> str:
        em = size * POINT
        shown = " ".join(
            self._show(font, size, c, x + dx * em, y + dy * em)
            for c, dx, dy in _joined(glyphs, font)
        )
        if "".join(glyph.character for glyph in glyphs) == text:
            return shown
        # These glyphs do not map back to their letters, which searching and copying need.
        letters = text.encode("utf-16-be").hex()
        return f"/Span<</ActualText<feff{letters}>>>BDC {shown} EMC"

    def _selection(self, font: Font, subset: int, size: float) -> str:
        font.embedded.splitString("", self._document)
        return f" {font.embedded.getSubsetInternalName(subset, self._document)} {size:.4g} Tf "


def _joined(glyphs: list[Glyph], font: Font) -> list[Glyph]:
    """Glyphs that follow one another at their own widths, as ideographs do, make one string."""
    strings: list[Glyph] = []
    pen = None
    for character, x, y in glyphs:
        if pen == (round(x, 4), y):
            strings[-1] = strings[-1]._replace(character=strings[-1].character + character)
        else:
            strings.append(Glyph(character, x, y))
        pen = (round(x + font.embedded.face.charWidths[ord(character)] / 1000, 4), y)
    return strings


@lru_cache(maxsize=2**12)
def shift(x: float, y: float) -> str:
    """The PDF matrix for a move in millimetres. Cards use the same few places again and again."""
    return f"1 0 0 1 {x * MM:.2f} {y * MM:.2f}"


@cache
def _fill(colour: str) -> str:
    return "{:.4f} {:.4f} {:.4f} rg".format(*rgb(colour))
