"""Laying paper models out on sheets, with their cut and fold lines."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from deckkit.errors import DeckkitError
from deckkit.printing.page.geometry import Box, Size
from deckkit.printing.page.margins import titled_page
from deckkit.printing.page.pen import Pen
from deckkit.printing.parts.nets import Net
from deckkit.printing.text.fonts import BOLD, MUTED

LABEL_HEIGHT = 5
CUT_AND_FOLD = "Cut along the solid lines. Score the dashed lines and fold them away from you."
_SPACING = 4


class Model(NamedTuple):
    label: str
    net: Net
    decorate: Callable[[Pen, Net], None]


def angle_to_fit(net: Net, room: Box) -> int | None:
    size = Size(*net.bounds[2:])
    for angle, (width, height) in ((0, size), (90, size.turned())):
        if width <= room.width and height + LABEL_HEIGHT <= room.height:
            return angle
    return None


def draw_models(pen: Pen, title: str, steps: Sequence[str], models: Sequence[Model]) -> None:
    """Left to right and then down, on as many pages as they need."""
    room = titled_page(pen, title, steps)
    x, top, shelf = room.x, room.top, 0.0
    for model in models:
        bounds = model.net.bounds
        if (angle := angle_to_fit(model.net, room)) is None:
            raise DeckkitError(
                f"{model.label} ({Size(*bounds[2:])}) does not fit inside a margin of "
                f"{pen.design.options.margin:g} mm. Choose a smaller margin, "
                "or leave it out with --only.",
                reason="does-not-fit",
                part=model.label,
            )
        width, height = (bounds.height, bounds.width) if angle else bounds[2:]
        height += LABEL_HEIGHT
        if x + width > room.right:
            x, top, shelf = room.x, top - shelf - _SPACING, 0
        if top - height < room.y:
            pen.end_page()
            titled_page(pen, title, steps)
            x, top, shelf = room.x, room.top, 0
        pen.text((x, top - 3), model.label, 8, BOLD, pen.colours.accent)
        with (
            pen.at((x + width if angle else x, top - height), angle),
            pen.at((-bounds.x, -bounds.y)),
        ):
            _draw_model(pen, model)
        x, shelf = x + width + _SPACING, max(shelf, height)
    pen.end_page()


def _draw_model(pen: Pen, model: Model) -> None:
    for tab in model.net.tabs:
        pen.polygon(tab, fill="#f0f0f0" if pen.solid else "#ffffff")
        base = Box.bounding(tab[:2])
        centre = (sum(x for x, _ in tab) / 4, sum(y for _, y in tab) / 4)
        if max(base[2:]) > 11 and min(base[2:]) < 0.01:
            with pen.at(centre, 90 * (base.height > base.width)):
                pen.text((0, -0.6), "glue", 7, MUTED, align="centre")
    model.decorate(pen, model.net)
    cuts, folds = model.net.lines()
    for edge in folds:
        # White under the dashes keeps them visible on a dark panel.
        pen.line(edge, "#ffffff", 0.2)
        pen.line(edge, pen.colours.ink, 0.2, dash=(1.4, 1.4))
    for edge in cuts:
        pen.line(edge, pen.colours.ink, 0.25)
