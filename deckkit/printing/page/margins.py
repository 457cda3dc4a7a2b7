"""What stands around the parts on a sheet: titles, captions and the ruler."""

from collections.abc import Sequence

from deckkit.printing.page.geometry import Box, Point
from deckkit.printing.page.pen import SMALL, Pen
from deckkit.printing.page.symbols import colour_strip
from deckkit.printing.text.fonts import BOLD, MUTED, REGULAR

RULER_LENGTH = 50


def clipped_text(pen: Pen, text: str, size: float, room: float) -> str:
    """A name cut to fit, for small print that may not get any smaller."""
    while len(text) > 1 and pen.width(text, size) > room:
        text = text[:-2].rstrip() + "…"
    return text


def ruler(pen: Pen, end: Point) -> None:
    """50 mm, with its label to the left. It ends at `end` and is 2.2 mm tall."""

    def draw() -> None:
        ink = pen.colours.ink
        pen.line([(-RULER_LENGTH, 0), (0, 0)], ink, 0.15)
        for mark in range(0, RULER_LENGTH + 1, 5):
            pen.line([(-mark, 0), (-mark, 1.2 if mark % 10 else 2.2)], ink, 0.15)
        pen.text((-RULER_LENGTH - 1.5, 0.1), pen.say("sheet.ruler"), SMALL, MUTED, align="right")

    pen.stamp("ruler", draw, end)


def ruler_length(pen: Pen) -> float:
    """With its label, and a gap before that."""
    return RULER_LENGTH + pen.width(pen.say("sheet.ruler"), SMALL) + 6


def caption(pen: Pen, start: Point, length: float, text: str) -> None:
    """A line of small print that opens with the deck's name."""
    room = length - pen.width(f" · {text}", SMALL)
    name = clipped_text(pen, pen.design.deck.name, SMALL, room)
    pen.text(start, f"{name} · {text}", SMALL, MUTED, room=length)


def titled_page(pen: Pen, title: str, steps: Sequence[str] = ()) -> Box:
    """Draws a title, numbered steps and a footer, and returns the room that is left."""
    page = page_area(pen)
    pen.text((page.x, page.top - 6), title, 19, BOLD, pen.colours.accent, room=page.width - 50)
    colour_strip(pen, Box(page.right - 45, page.top - 5.2, 45, 3))
    y = page.top - 10
    for number, step in enumerate(steps, 1):
        pen.text((page.x, y - 2.7), str(number), 9, BOLD, pen.colours.accent)
        y = pen.paragraph([(step, REGULAR)], Box(page.x + 4.5, y, page.width - 4.5, 0), 9) - 0.4
    caption(
        pen, (page.x, page.y + 0.6), page.width - ruler_length(pen), pen.say("sheet.actual_size")
    )
    ruler(pen, (page.right, page.y + 0.5))
    return Box(page.x, page.y + 6, page.width, y - 3 - page.y - 6)


def page_area(pen: Pen) -> Box:
    return Box(0, 0, *pen.design.paper).inset(max(10, pen.design.options.margin))
