"""The game's pictures: category chips, die faces, the two option symbols and the team emblems."""

from math import cos, pi

from deckkit.deck.colours import is_light, tint
from deckkit.deck.settings import JUMP_SHIP, OVERTHROW, Category, Settings
from deckkit.printing.page.geometry import POINT, Box, Point, Size, towards
from deckkit.printing.page.pen import Pen

WHITE = "#ffffff"
TEAMS = ("red", "blue")

DieFace = Category | str


def dice(settings: Settings) -> tuple[list[DieFace], list[DieFace]]:
    """The faces of the two dice."""
    jumps = settings.game.jump_ship_faces
    return list(settings.categories), [JUMP_SHIP if n < jumps else OVERTHROW for n in range(6)]


def ink_on(pen: Pen, colour: str) -> str:
    """A colour that reads on a panel of `colour`."""
    return WHITE if pen.solid and not is_light(colour) else pen.colours.ink


def panel(pen: Pen, box: Box, colour: str, radius: float = 0, outline: float = 0.4) -> str:
    """A block of colour, or in an ink-saving theme its outline. Returns the colour to write in."""
    if pen.solid:
        pen.box(box, fill=colour, radius=radius)
    else:
        pen.box(box.inset(outline / 2), WHITE, colour, outline, max(0, radius - outline / 2))
    return ink_on(pen, colour)


def chip(pen: Pen, category: Category, centre: Point, size: Size) -> None:
    def draw() -> None:
        box = Box.around((0, 0), *size)
        ink = panel(pen, box, category.colour, size.height * 0.28, size.height * 0.11)
        pen.centred((0, 0), category.code, size.height * 1.6, ink, size.width * 0.9)

    pen.stamp(("chip", category.code, size), draw, centre)


def colour_strip(pen: Pen, box: Box) -> None:
    """The six categories' colours in a row: the mark that every part of the kit carries."""
    step = (box.width + box.height / 2) / 6
    for index, category in enumerate(pen.design.deck.categories):
        piece = Box(box.x + index * step, box.y, step - box.height / 2, box.height)
        pen.box(piece, fill=category.colour, radius=box.height / 2)


def die_face(pen: Pen, face: DieFace, box: Box, radius: float) -> None:
    """A face is round when `radius` is half its side."""
    colour = face.colour if isinstance(face, Category) else pen.colours.accent
    if face == JUMP_SHIP:
        pen.box(box.inset(box.width * 0.025), WHITE, colour, box.width * 0.05, radius * 0.95)
        ink = colour
    else:
        ink = panel(pen, box, colour, radius, box.width * 0.07)
    if isinstance(face, Category):
        pen.centred(box.centre, face.code, box.width * 0.4 / POINT, ink, box.width * 0.76)
    else:
        option_symbol(
            pen, face, box.centre, box.width * (0.62 if radius > box.width / 3 else 0.74), ink
        )


def option_symbol(pen: Pen, option: str, centre: Point, size: float, ink: str) -> None:
    with pen.at(centre, scale=size / 20):
        (_jump_ship if option == JUMP_SHIP else _overthrow)(pen, ink)


def _jump_ship(pen: Pen, ink: str) -> None:
    """A leap from a boat into the sea."""
    pen.polygon([(-9.6, -2.6), (3, -2.6), (0.6, -6.2), (-7.4, -6.2)], ink, ink, 0.6)
    pen.polygon([(-4.6, -1.2), (-4.6, 8.8), (-9.6, -1.2)], ink, ink, 0.5)
    pen.polygon([(-3.4, -1.2), (-3.4, 5), (-0.6, -1.2)], ink, ink, 0.5)
    pen.line([(x / 2, -8.6 + 0.7 * cos(x / 2 * pi / 2.4)) for x in range(-19, 20)], ink, 1.2)
    _curved_arrow(pen, (3.6, 2), 4, (160, 0), ink)


def _overthrow(pen: Pen, ink: str) -> None:
    """A crown, toppling."""
    with pen.at((-1.4, -3.2), angle=-24):
        crown(pen, (0, 0), 13.5, ink)
    _curved_arrow(pen, (1.4, 1), 7.8, (128, 32), ink)


def _curved_arrow(pen: Pen, centre: Point, radius: float, arc: tuple[int, int], ink: str) -> None:
    points = [towards(centre, degrees, radius) for degrees in range(arc[0], arc[1] - 1, -8)]
    pen.line(points, ink, 1.5)
    with pen.at(points[-1], angle=arc[1] - 90):
        pen.polygon([(0, 2.1), (3.4, 0), (0, -2.1)], ink, ink, 0.4)


def crown(pen: Pen, centre: Point, width: float, ink: str) -> None:
    with pen.at(centre, scale=width / 10):
        tips = [(-4.4, 2.2), (0, 3.6), (4.4, 2.2)]
        body = [(-3.6, -2.2), tips[0], (-1.9, 0.2), tips[1], (1.9, 0.2), tips[2], (3.6, -2.2)]
        pen.polygon(body, ink, ink, 0.3)
        pen.box(Box(-3.7, -4, 7.4, 1.1), fill=ink, radius=0.4)
        for tip in tips:
            pen.circle(tip, 0.75, fill=ink)


def team_colour(pen: Pen, team: str) -> str:
    return pen.colours.red if team == "red" else pen.colours.blue


def emblem(pen: Pen, team: str, centre: Point, size: float, ink: str = "") -> None:
    """Red is a triangle and blue is a disc, so that the teams differ without colour."""
    ink = ink or team_colour(pen, team)
    if team == "red":
        low = (centre[0], centre[1] - size * 0.12)
        corners = [towards(low, degrees, size * 0.55) for degrees in (90, 210, 330)]
        pen.polygon(corners, ink, ink, size * 0.1)
    else:
        pen.circle(centre, size * 0.45, fill=ink)


def faint_emblem(pen: Pen, team: str, centre: Point, size: float) -> None:
    emblem(pen, team, centre, size, tint(team_colour(pen, team), 0.45))


def action_symbol(pen: Pen, action: str, box: Box) -> None:
    """An option's die face, or for a Team Challenge the two teams."""
    if action in (JUMP_SHIP, OVERTHROW):
        die_face(pen, action, box, box.width * 0.16)
        return
    pen.box(box.inset(0.15), WHITE, pen.colours.line, 0.3, box.width * 0.16)
    for team, angle in zip(TEAMS, (135, -45), strict=True):
        emblem(pen, team, towards(box.centre, angle, box.width * 0.22), box.width * 0.38)
