"""`box.pdf`: a tray and a lid for the cards, or several where one would not fit a sheet."""

from functools import partial
from math import ceil

from deckkit.errors import DeckkitError
from deckkit.printing.design import Design
from deckkit.printing.job import Part
from deckkit.printing.page.geometry import Box
from deckkit.printing.page.margins import titled_page
from deckkit.printing.page.pen import SMALL, Pen
from deckkit.printing.page.symbols import WHITE, colour_strip, ink_on, logo, logo_or_crown
from deckkit.printing.parts import nets
from deckkit.printing.parts.nets import Net
from deckkit.printing.parts.papercraft import Model, angle_to_fit, draw_models
from deckkit.printing.text.fonts import BOLD, REGULAR, Style

_PLAY = 2.0
"""Room around the cards, and above them."""
_LOOSENESS = 1.05
"""A stack of hand-cut cards stands this much taller than its sheets."""
_ITALIC = Style(italic=True)
_SHALLOWEST, _LID_DEPTH = 12, 20


def box_models(design: Design, room: Box) -> list[Model]:
    """The fewest boxes that hold the deck: for each, its tray and then its lid."""
    numbers = [card.number for card in design.deck.cards]
    if not all(angle_to_fit(net, room) is not None for net in _nets(design, 1)):
        raise DeckkitError(
            f"A box for cards of {design.card} does not fit on a sheet. "
            "Choose a smaller card or margin, or larger paper, or leave the box out with --only.",
            reason="does-not-fit",
            part="box",
        )
    boxes = 1
    while any(angle_to_fit(net, room) is None for net in _nets(design, ceil(len(numbers) / boxes))):
        boxes += 1
    each = ceil(len(numbers) / boxes)
    tray, lid = _nets(design, each)
    say, colours, models = design.say, design.colours, []
    lid_colour = colours.accent if design.theme.solid else WHITE
    for start in range(0, len(numbers), each):
        ends = {"first": numbers[start], "last": numbers[start : start + each][-1]}
        cards = say("box.cards", **ends)
        models += [
            Model(say("box.tray", **ends), tray, partial(_decorate_tray, cards), colours.back),
            Model(say("box.lid", **ends), lid, partial(_decorate_lid, cards), lid_colour),
        ]
    return models


def box_pdf(design: Design) -> Part:
    title, steps = design.say("box.title"), [design.say("pieces.cut"), design.say("box.steps")]
    models = box_models(design, titled_page(Pen(design, ""), title, steps))
    pen = Pen(design, title)
    draw_models(pen, title, steps, models)
    holds = "a tray and its lid" if len(models) == 2 else f"{len(models) // 2} trays with lids"
    return Part("box", pen.finish(), pen.pages, holds, "card")


def _nets(design: Design, cards: int) -> tuple[Net, Net]:
    paper = design.options.paper_thickness
    layers = 2 if design.options.sides == "fold" else 1
    height = max(_SHALLOWEST, cards * layers * paper * _LOOSENESS + _PLAY)
    width, depth = (side + _PLAY + 2 * paper for side in design.card)
    over = 4 * paper + 0.8
    tray = nets.tray(width, depth, height, notch=min(12, height / 2.5))
    return tray, nets.tray(width + over, depth + over, min(height, _LID_DEPTH))


def _walls(net: Net) -> list[tuple[Box, int]]:
    """Each wall, with the angle that points from the floor to its rim."""
    return list(zip(map(Box.bounding, net.panels[1:]), (180, 270, 0, 90), strict=True))


def _decorate_tray(cards: str, pen: Pen, net: Net) -> None:
    if credit := pen.design.deck.settings.credit:
        pen.fill([(credit, REGULAR)], Box.bounding(net.panels[0]).inset(5), SMALL + 2)
    for wall, angle in _walls(net):
        length, height = (wall.height, wall.width) if angle % 180 else wall[2:]
        with pen.at(wall.centre, angle):
            colour_strip(pen, Box(-length / 2 + 6, -height / 2 + 2.5, length - 12, 2.4))
            if height > _LID_DEPTH + 14:
                pen.centred((0, -height / 2 + 11), cards, 12, pen.colours.accent, length - 12)


def _decorate_lid(cards: str, pen: Pen, net: Net) -> None:
    name, ink = pen.design.deck.name, ink_on(pen, pen.colours.accent)
    top = Box.bounding(net.panels[0])
    (_draw_photo_top if pen.design.branding.cover else _draw_plain_top)(pen, top, cards, ink)
    for wall, angle in _walls(net):
        # A lid's rim is at the bottom, so its lettering faces the other way.
        with pen.at(wall.centre, angle + 180):
            pen.centred((0, 0), cards if angle % 180 else name, 12, ink, max(wall[2:]) - 12)


def _draw_plain_top(pen: Pen, top: Box, cards: str, ink: str) -> None:
    def band(low: float, high: float) -> Box:
        return Box(top.x + 6, top.y + low * top.height, top.width - 12, (high - low) * top.height)

    logo_or_crown(pen, band(0.64, 0.9), ink)
    pen.fill([(pen.design.deck.name, BOLD)], band(0.38, 0.62), 24, ink)
    colour_strip(pen, Box.around(band(0.3, 0.38).centre, top.width * 0.55, 2.6))
    dedication = pen.design.deck.settings.dedication
    pen.fill([(dedication, _ITALIC) if dedication else (cards, BOLD)], band(0.06, 0.28), 9, ink)


def _draw_photo_top(pen: Pen, top: Box, _cards: str, ink: str) -> None:
    """The photo is cropped to fill what the name and the dedication leave."""
    cover, dedication = pen.design.branding.cover, pen.design.deck.settings.dedication
    assert cover
    name = Box(top.x + 4, top.y + (9 if dedication else 1.5), top.width - 8, 10)
    window = Box(top.x, name.top + 1, top.width, top.top - name.top - 1)
    scale = max(window.width / cover.width, window.height / cover.height)
    with pen.clipped(window.corners):
        pen.picture(cover, Box.around(window.centre, cover.width * scale, cover.height * scale))
    logo(pen, Box(window.x + 2.5, window.top - 15.5, 13, 13))
    pen.fill([(pen.design.deck.name, BOLD)], name, 20, ink)
    if dedication:
        pen.fill([(dedication, _ITALIC)], Box(name.x, top.y + 1.5, name.width, 8), 8.5, ink)
