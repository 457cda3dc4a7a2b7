"""The game's pictures: category chips, die faces, the two option symbols and the team emblems."""

from math import cos, degrees, pi

from deckkit.deck.colours import is_light, tint
from deckkit.deck.phrases import Phrases
from deckkit.deck.settings import JUMP_SHIP, OVERTHROW, Category, Settings
from deckkit.game.rules import ASKERS_CHOICE, TEAMS, die_faces
from deckkit.printing.page.geometry import POINT, Box, Point, Size, towards
from deckkit.printing.page.pen import Pen

WHITE = "#ffffff"

DieFace = Category | str
CHOICE = "choice"
"""A face of the category die that leaves the category to the asker."""


def category_die(settings: Settings) -> list[DieFace]:
    categories = settings.categories
    faces = die_faces(len(categories))
    return [CHOICE if face == ASKERS_CHOICE else categories[face] for face in faces]


def dice(settings: Settings) -> tuple[list[DieFace], list[DieFace]]:
    """The faces of the two dice."""
    jumps = settings.game.jump_ship_faces
    return category_die(settings), [JUMP_SHIP if n < jumps else OVERTHROW for n in range(6)]


def die_names(say: Phrases) -> tuple[str, str]:
    return say("labels.category_die"), say("labels.option_die")


def face_name(pen: Pen, face: DieFace) -> str:
    if isinstance(face, Category):
        return pen.say.category(face).name
    return pen.say("category.choice") if face == CHOICE else pen.say.named("action", face)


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


def chip(pen: Pen, face: DieFace, centre: Point, size: Size, hollow: bool = False) -> None:
    """A category's code on its colour, or the sign for asker's choice."""

    def draw() -> None:
        box, rim = Box.around((0, 0), *size), size.height * 0.1
        if not isinstance(face, Category):
            pen.circle((0, 0), size.height / 2, WHITE)
            _choice(pen, Box.around((0, 0), size.height, size.height))
            return
        ink = pen.colours.ink
        if hollow:
            pen.box(box.inset(rim / 2), WHITE, face.colour, rim, (size.height - rim) / 2)
        else:
            ink = panel(pen, box, face.colour, size.height / 2, rim)
        pen.centred((0, 0), pen.say.category(face).code, size.height * 1.67, ink, size.width * 0.78)

    pen.stamp(("chip", face, size, hollow), draw, centre)


def colour_strip(pen: Pen, box: Box) -> None:
    """The categories' colours in a row: the mark that every part of the kit carries."""
    categories = pen.design.deck.categories
    step = (box.width + box.height / 2) / len(categories)
    for index, category in enumerate(categories):
        piece = Box(box.x + index * step, box.y, step - box.height / 2, box.height)
        pen.box(piece, fill=category.colour, radius=box.height / 2)


def logo(pen: Pen, box: Box) -> None:
    """On a white plate, as nobody knows what ground it was drawn for."""
    if picture := pen.design.branding.logo:
        border = min(box.width, box.height) * 0.07
        shown = box.inset(border).fitting(picture.width, picture.height)
        pen.box(shown.inset(-border), fill=WHITE, radius=2 * border)
        pen.picture(picture, shown)


def logo_or_crown(pen: Pen, box: Box, ink: str) -> None:
    if pen.design.branding.logo:
        logo(pen, box)
    else:
        crown(pen, box.centre, min(box.width, box.height) * 0.85, ink)


def die_face(pen: Pen, face: DieFace, box: Box, radius: float) -> None:
    """A face is round when `radius` is half its side."""
    colour = face.colour if isinstance(face, Category) else pen.colours.accent
    if face in (JUMP_SHIP, CHOICE):
        pen.box(box.inset(box.width * 0.025), WHITE, colour, box.width * 0.05, radius * 0.95)
        ink = colour
    else:
        ink = panel(pen, box, colour, radius, box.width * 0.07)
    if isinstance(face, Category):
        code = pen.say.category(face).code
        pen.centred(box.centre, code, box.width * 0.4 / POINT, ink, box.width * 0.76)
    elif face == CHOICE:
        _choice(pen, box.inset(box.width * 0.12))
    else:
        option_symbol(
            pen, face, box.centre, box.width * (0.62 if radius > box.width / 3 else 0.74), ink
        )


def colour_ring(pen: Pen, centre: Point, radius: float, width: float) -> None:
    categories = pen.design.deck.categories
    share, gap = 360 / len(categories), degrees(1.6 * width / radius)
    for index, category in enumerate(categories):
        start = 90 - index * share - gap / 2
        arc = [towards(centre, start - (share - gap) * n / 24, radius) for n in range(25)]
        pen.line(arc, category.colour, width)


def _choice(pen: Pen, box: Box) -> None:
    """A question mark in a ring of all the colours."""
    colour_ring(pen, box.centre, box.width * 0.43, box.width * 0.14)
    pen.centred(box.centre, "?", box.width * 0.6 / POINT, pen.colours.accent)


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
    points = [towards(centre, angle, radius) for angle in range(arc[0], arc[1] - 1, -8)]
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
        corners = [towards(low, angle, size * 0.55) for angle in (90, 210, 330)]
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
