"""Runs a deckkit command with one speed trick turned off: `without.py TRICK COMMAND...`."""

import atexit
import gc
import sys
from collections.abc import Iterable
from typing import Any


def collector() -> None:
    register = atexit.register
    gc.set_threshold = lambda *_: None
    atexit.register = lambda call, *more, **named: (
        call is gc.freeze or register(call, *more, **named)
    )


def operators() -> None:
    """reportlab's own text object, for plain text that is set from the left."""
    from deckkit.deck.colours import rgb
    from deckkit.printing.page.geometry import MM, POINT
    from deckkit.printing.page.pen import Pen

    def lines(pen: Any, lines: Iterable[Any], colour: str = "", align: str = "") -> None:
        text, ink, setting = pen._canvas.beginText(), "", ()
        for paragraph, start, stop, x, y, _, size in lines:
            for run in (runs := paragraph.runs(start, stop)):
                if ink != (
                    wanted := colour or (pen.colours.ink, pen.colours.muted)[run.style.muted]
                ):
                    text.setFillColorRGB(*rgb(ink := wanted))
                if setting != (font := (run.font.embedded.fontName, size * run.style.scale)):
                    text.setFont(*(setting := font))
                text.setTextOrigin(x * MM, y * MM)
                text.textLine(run.text)
                if run is not runs[-1]:
                    x += run.width * size * POINT
        pen._canvas.drawText(text)

    Pen.lines = lines


TRICKS = {"nothing": lambda: None, "collector": collector, "operators": operators}

if __name__ == "__main__":
    TRICKS[sys.argv.pop(1)]()
    from deckkit.cli import main

    main()
