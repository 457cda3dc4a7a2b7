"""Laying paper models out on sheets, with their cut and fold lines."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from deckkit.errors import DeckkitError
from deckkit.printing.page.geometry import Box, Size
from deckkit.printing.page.margins import titled_page
from deckkit.printing.page.pen import Pen
from deckkit.printing.parts.nets import Net
from deckkit.printing.text.fonts import BOLD, MUTED

_LABEL_HEIGHT = 5
_SPACING = 4
_MOST_BLEED = 3.2


class Model(NamedTuple):
    label: str
    net: Net
    decorate: Callable[[Pen, Net], None]
    ground: str = ""
    """The colour of all its panels, which runs on past the cut."""


def angle_to_fit(net: Net, room: Box) -> int | None:
    size = Size(*net.bounds[2:])
    for angle, (width, height) in ((0, size), (90, size.turned())):
        if width <= room.width and height + _LABEL_HEIGHT <= room.height:
            return angle
    return None


def draw_models(pen: Pen, title: str, steps: Sequence[str], models: Sequence[Model]) -> None:
    """Left to right and then down, on as many pages as they need."""
    room, options = titled_page(pen, title, steps), pen.design.options
    bleed = min(options.bleed, _MOST_BLEED, room.x - options.margin)
    bleed *= any(model.ground for model in models)
    for number, page in enumerate(_pages(models, room, _SPACING + 2 * bleed)):
        if number:
            titled_page(pen, title, steps)
        for model, place, angle in page:
            label, accent = (place.x, place.top + bleed + 1.6), pen.colours.accent
            pen.text(label, model.label, 8, BOLD, accent, room=place.width + _SPACING - 1)
            bounds = model.net.bounds
            with pen.at(place.corners[angle // 90], angle), pen.at((-bounds.x, -bounds.y)):
                _draw_model(pen, model, bleed)
        if bleed:
            trim = Box.bounding(corner for _, place, _ in page for corner in place.corners)
            pen.set_trim(trim, trim.inset(-bleed))
        pen.end_page()


def _pages(models: Sequence[Model], room: Box, gap: float) -> list[list[tuple[Model, Box, int]]]:
    """Each model with its place and its angle."""
    pages: list[list[tuple[Model, Box, int]]] = [[]]
    x, top, shelf = room.x, room.top, 0.0
    for model in models:
        size = Size(*model.net.bounds[2:])
        if (angle := angle_to_fit(model.net, room)) is None:
            raise DeckkitError(
                f"{model.label} ({size}) does not fit on a sheet. Choose a smaller margin or "
                "larger paper, or leave it out with --only.",
                reason="does-not-fit",
                part=model.label,
            )
        size = size.turned() if angle else size
        height = size.height + _LABEL_HEIGHT
        if x + size.width > room.right:
            x, top, shelf = room.x, top - shelf - gap, 0
        if top - height < room.y:
            pages.append([])
            x, top, shelf = room.x, room.top, 0
        pages[-1].append((model, Box(x, top - height, *size), angle))
        x, shelf = x + size.width + gap, max(shelf, height)
    return pages


def _draw_model(pen: Pen, model: Model, bleed: float) -> None:
    cuts, folds = model.net.lines()
    if model.ground:
        # A white hairline just outside the cut keeps it visible in dark bleed.
        for colour, width in ((model.ground, 2 * bleed), ("#ffffff", 0.8)):
            for shape in model.net.panels:
                pen.polygon(shape, stroke=colour, width=width)
        for shape in model.net.panels:
            pen.polygon(shape, fill=model.ground)
    for tab in model.net.tabs:
        pen.polygon(tab, fill="#f0f0f0" if pen.solid else "#ffffff")
        base = Box.bounding(tab[:2])
        centre = (sum(x for x, _ in tab) / 4, sum(y for _, y in tab) / 4)
        if max(base[2:]) > 11 and min(base[2:]) < 0.01:
            with pen.at(centre, 90 * (base.height > base.width)):
                pen.text(
                    (0, -0.6),
                    pen.say("pieces.glue"),
                    7,
                    MUTED,
                    align="centre",
                    room=max(base[2:]) * 0.62,
                )
    model.decorate(pen, model.net)
    for edge in folds:
        # White under the dashes keeps them visible on a dark panel.
        pen.line(edge, "#ffffff", 0.2)
        pen.line(edge, pen.colours.ink, 0.2, dash=(1.4, 1.4))
    for edge in cuts:
        pen.line(edge, pen.colours.ink, 0.25)
