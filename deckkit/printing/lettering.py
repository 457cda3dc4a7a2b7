"""Laid-out lines in; a PDF text object out.

reportlab's own text object took a third of the time of a whole print. Its fonts still do the
subsetting and the embedding.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any, Literal

from deckkit.colours import rgb
from deckkit.printing.fonts import Font
from deckkit.printing.geometry import MM
from deckkit.printing.theme import Colours
from deckkit.printing.typeset import Line, Run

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
            x, y = x * MM, y * MM
            keeps_right = paragraph.right_to_left and align == "start"
            if share := _SHARE_OF_ROOM["right" if keeps_right else align]:
                x += share * (room * MM - size * sum(run.width for run in runs))
            for run in runs:
                if ink != (wanted := colour or self._inks[run.style.muted]):
                    out.append(_fill(ink := wanted))
                out.append(self._run(run, size * run.style.scale, x, y))
                if run is not runs[-1]:
                    x += run.width * size
        out.append("ET")
        return "\n".join(out)

    def _run(self, run: Run, size: float, x: float, y: float) -> str:
        if not run.shaped:
            return self._show(run.font, size, run.text, x, y)
        glyphs = (
            self._show(run.font, size, c, x + dx * size, y + dy * size)
            for c, dx, dy in run.shaped[0]
        )
        # Shaped glyphs do not map back to letters, which searching and copying need.
        letters = run.text.encode("utf-16-be").hex()
        return f"/Span<</ActualText<feff{letters}>>>BDC {' '.join(glyphs)} EMC"

    def _show(self, font: Font, size: float, text: str, x: float, y: float) -> str:
        shown = f"1 0 0 1 {x:.2f} {y:.2f} Tm"
        # A font is embedded in subsets of 256 characters, and the first keeps ASCII in its place.
        parts = (
            [(0, text.encode())]
            if text.isascii()
            else font.embedded.splitString(text, self._document)
        )
        for subset, codes in parts:
            shown += f"{self._select(font, subset, size)}<{codes.hex()}>Tj"
        return shown

    def _selection(self, font: Font, subset: int, size: float) -> str:
        font.embedded.splitString("", self._document)
        return f" {font.embedded.getSubsetInternalName(subset, self._document)} {size:.4g} Tf "


@cache
def _fill(colour: str) -> str:
    return "{:.4f} {:.4f} {:.4f} rg".format(*rgb(colour))
