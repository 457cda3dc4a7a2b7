"""The test sheet that measures a printer's drift."""

from deckkit.printing.design import Design
from deckkit.printing.page.geometry import Box, Point
from deckkit.printing.page.margins import titled_page
from deckkit.printing.page.pen import Pen
from deckkit.printing.text.fonts import BOLD

MOST_DRIFT = 10
_BLACK = "#000000"
_SCALE_DISTANCE = 34
"""From the middle of the page to each scale, so that the two never cross."""
_FLAG_DISTANCE = 72


def calibration_pdf(design: Design) -> bytes:
    """A cross on the front shows through scales on the back, whichever way the sheet is turned."""
    pen = Pen(design, "printer test")
    pen.ask_for_sides()
    middle = Box(0, 0, *design.paper).centre
    steps = [
        "Print both pages on one sheet of thin paper at 100%, just as you will print the cards.",
        "Turn the sheet over and hold it up to a light. The rest is on the back.",
    ]
    titled_page(pen, "Printer test: front", steps)
    with pen.at(middle):
        pen.line([(0, -48), (0, 48)], _BLACK, 0.35)
        pen.line([(-52, 0), (52, 0)], _BLACK, 0.35)
        pen.circle((0, _FLAG_DISTANCE), 6, fill=_BLACK)
    pen.end_page()
    steps = [
        "Hold this side towards you, with this text upright and a light behind the sheet.",
        "Read where the two long lines cross the scales, and see which frame the black dot is in.",
        "Save what you read, as in:  deckkit calibrate --right 1.5 --up -1 --sides long-edge",
    ]
    titled_page(pen, "Printer test: back", steps)
    with pen.at(middle):
        _draw_scale(pen, (0, _SCALE_DISTANCE), upright=False)
        _draw_scale(pen, (_SCALE_DISTANCE, 0), upright=True)
        for y, sides in ((_FLAG_DISTANCE, "long-edge"), (-_FLAG_DISTANCE, "short-edge")):
            frame = Box.around((0, y), 34, 34)
            pen.box(frame, stroke=_BLACK, radius=3)
            pen.text((frame.right + 3, y - 1), f"--sides {sides}", 11, BOLD)
    pen.end_page()
    return pen.finish()


def _draw_scale(pen: Pen, zero: Point, upright: bool) -> None:
    with pen.at(zero):
        for mark in range(-MOST_DRIFT, MOST_DRIFT + 1):
            reach = 6 if mark % 5 == 0 else 3.5
            ends = [(0, mark), (reach, mark)] if upright else [(mark, 0), (mark, reach)]
            pen.line(ends, _BLACK, 0.12)
            if mark % 5 == 0:
                place = (10, mark) if upright else (mark, 8.2)
                pen.centred(place, str(mark), 7)
        pen.text((15, -1) if upright else (15, 2), "--up" if upright else "--right", 11, BOLD)
