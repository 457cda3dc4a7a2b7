"""`pieces.pdf`: totems, movers, the drawing cup and two fold-up dice."""

from functools import partial

from deckkit.deck.settings import Category
from deckkit.game.rules import TEAMS
from deckkit.printing.design import Design
from deckkit.printing.job import Part
from deckkit.printing.page.geometry import Box, Size
from deckkit.printing.page.pen import Pen
from deckkit.printing.page.symbols import (
    DieFace,
    category_die,
    chip,
    crown,
    dice,
    die_face,
    die_names,
    emblem,
    ink_on,
    team_colour,
)
from deckkit.printing.parts import nets
from deckkit.printing.parts.nets import Net
from deckkit.printing.parts.papercraft import Model, draw_models

TOTEM_SIDE = 17
LEADER_HEIGHT, FOLLOWER_HEIGHT = 56, 32
CUP_SIDE, CUP_HEIGHT = 28, 66
DIE_SIDE = 20
MOVERS = {"red": nets.tube(3, 15, 17, peak=7), "blue": nets.tube(4, 12.5, 20)}

_STEPS = ("pieces.cut", "pieces.tubes", "pieces.cup_and_dice")


def piece_models(design: Design) -> list[Model]:
    say = design.say

    def totem(team: str, rank: str, height: float) -> Model:
        net = nets.tube(3, TOTEM_SIDE, height)
        return Model(say(f"team.{team}_{rank}"), net, partial(_decorate_piece, team, rank))

    return [
        *(totem(team, "leader", LEADER_HEIGHT) for team in TEAMS),
        *(totem(team, "follower", FOLLOWER_HEIGHT) for team in TEAMS for _ in range(3)),
        *(Model(say(f"team.{t}_mover"), MOVERS[t], partial(_decorate_piece, t, "")) for t in TEAMS),
        Model(say("pieces.cup"), nets.cup(CUP_SIDE, CUP_HEIGHT), _decorate_cup),
        *(
            Model(
                say("pieces.paper_die", die=name),
                nets.cube(DIE_SIDE),
                partial(_decorate_die, faces),
            )
            for name, faces in zip(die_names(say), dice(design.deck.settings), strict=True)
        ),
    ]


def pieces_pdf(design: Design) -> Part:
    pen = Pen(design, design.say("pieces.title"))
    draw_models(pen, pen.say("pieces.title"), [*map(pen.say, _STEPS)], piece_models(design))
    return Part("pieces", pen.finish(), pen.pages, "totems, movers, cup and dice", "card")


def draw_piece_wall(pen: Pen, team: str, rank: str, wall: Box) -> None:
    """One wall of a totem, or with no rank of a mover."""
    colour = team_colour(pen, team)
    ink = ink_on(pen, colour) if pen.solid else colour
    middle = wall.centre[0]
    pen.centred(
        (middle, wall.y + (7.5 if rank else 3.6)),
        pen.say(f"team.{team}").upper(),
        9,
        ink,
        wall.width - 3,
    )
    emblem(pen, team, (middle, wall.y + (19 if rank else 12)), wall.width * 0.56, ink)
    if rank:
        pen.centred(
            (middle, wall.y + 3.6), pen.say(f"team.{rank}").upper(), 7, ink, wall.width - 2.4
        )
    if rank == "leader":
        crown(pen, (middle, wall.top - 10), wall.width * 0.72, ink)
        pen.line([(middle, wall.y + 27), (middle, wall.top - 18)], ink, 0.7, dash=(0, 2.2))


def _decorate_piece(team: str, rank: str, pen: Pen, net: Net) -> None:
    for wall in net.panels:
        if pen.solid:
            pen.polygon(wall, fill=team_colour(pen, team))
        draw_piece_wall(pen, team, rank, Box.bounding(wall))


def _decorate_cup(pen: Pen, net: Net) -> None:
    accent = pen.colours.accent
    ink = ink_on(pen, accent)
    for index, face in enumerate(category_die(pen.design.deck.settings)):
        wall = Box.bounding(net.panels[index])
        if pen.solid:
            pen.box(wall, fill=accent)
        rim = face.colour if isinstance(face, Category) else pen.colours.back
        pen.box(Box(wall.x, wall.top - 5, wall.width, 5), fill=rim)
        crown(pen, (wall.centre[0], wall.y + 38), 15, ink)
        chip(pen, face, (wall.centre[0], wall.y + 14), Size(14.4, 9.2))


def _decorate_die(faces: list[DieFace], pen: Pen, net: Net) -> None:
    for face, square in zip(faces, net.panels, strict=True):
        die_face(pen, face, Box.bounding(square).inset(1.2), 2.6)
