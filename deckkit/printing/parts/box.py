"""`box.pdf`: a tray and a lid for the cards, or several where one would not fit a sheet."""

from functools import partial
from math import ceil

from deckkit.errors import DeckkitError
from deckkit.printing.design import Design
from deckkit.printing.job import Part
from deckkit.printing.page.geometry import Box
from deckkit.printing.page.margins import page_area
from deckkit.printing.page.pen import Pen
from deckkit.printing.page.symbols import colour_strip, crown, ink_on
from deckkit.printing.parts import nets
from deckkit.printing.parts.nets import Net
from deckkit.printing.parts.papercraft import CUT_AND_FOLD, Model, angle_to_fit, draw_models

_STEPS = (
    CUT_AND_FOLD,
    "Fold up the walls and glue each tab inside its neighbour. The cards lie flat in the tray.",
)
_PLAY = 2.0
"""Room around the cards, and above them."""
_LOOSENESS = 1.05
"""A stack of hand-cut cards stands this much taller than its sheets."""
_SHALLOWEST, _LID_DEPTH = 12, 20
_TITLE_AND_FOOTER = 30


def box_models(design: Design, page: Box) -> list[Model]:
    """The fewest boxes that hold the deck: for each, its tray and then its lid."""
    numbers = [card.number for card in design.deck.cards]
    room = page._replace(height=page.height - _TITLE_AND_FOOTER)
    if not all(angle_to_fit(net, room) is not None for net in _nets(design, 1)):
        raise DeckkitError(
            f"A box for cards of {design.card} does not fit on a sheet. "
            "Choose a smaller card or margin, or leave the box out with --only.",
            reason="does-not-fit",
            part="box",
        )
    boxes = 1
    while any(angle_to_fit(net, room) is None for net in _nets(design, ceil(len(numbers) / boxes))):
        boxes += 1
    each = ceil(len(numbers) / boxes)
    tray, lid = _nets(design, each)
    models = []
    for first in range(0, len(numbers), each):
        cards = f"Cards {numbers[first]} to {numbers[first : first + each][-1]}"
        models.append(Model(f"Tray for {cards.lower()}", tray, partial(_decorate_tray, cards)))
        models.append(Model(f"Lid for {cards.lower()}", lid, partial(_decorate_lid, cards)))
    return models


def box_pdf(design: Design) -> Part:
    pen = Pen(design, "card box")
    models = box_models(design, page_area(pen))
    draw_models(pen, "Card box", _STEPS, models)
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
    for shape in net.panels[1:]:
        pen.polygon(shape, fill=pen.colours.back)
    for wall, angle in _walls(net):
        length, height = (wall.height, wall.width) if angle % 180 else wall[2:]
        with pen.at(wall.centre, angle):
            colour_strip(pen, Box(-length / 2 + 6, -height / 2 + 2.5, length - 12, 2.4))
            if height > _LID_DEPTH + 14:
                pen.centred((0, -height / 2 + 11), cards, 12, pen.colours.accent, length - 12)


def _decorate_lid(cards: str, pen: Pen, net: Net) -> None:
    accent, name = pen.colours.accent, pen.design.deck.name
    ink = ink_on(pen, accent)
    for shape in net.panels if pen.solid else ():
        pen.polygon(shape, fill=accent)
    top = Box.bounding(net.panels[0])
    x, y = top.centre
    crown(pen, (x, y + 14), 14, ink)
    pen.centred((x, y), name, 24, ink, top.width - 14)
    colour_strip(pen, Box.around((x, y - 9), top.width * 0.55, 2.6))
    pen.centred((x, y - 16), cards, 9, ink)
    for wall, angle in _walls(net):
        # A lid's rim is at the bottom, so its lettering faces the other way.
        with pen.at(wall.centre, angle + 180):
            pen.centred((0, 0), cards if angle % 180 else name, 12, ink, max(wall[2:]) - 12)
