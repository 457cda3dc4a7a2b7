"""The board's artwork, with its bottom left corner at the origin."""

from itertools import cycle

from deckkit.game.rules import TEAMS
from deckkit.printing.page.geometry import Box, Point, Size, towards
from deckkit.printing.page.pen import Pen
from deckkit.printing.page.symbols import (
    WHITE,
    action_symbol,
    chip,
    colour_strip,
    crown,
    faint_emblem,
)
from deckkit.printing.parts import rulebook
from deckkit.printing.parts.pieces import CUP_SIDE
from deckkit.printing.parts.track import BOARD, END_RADIUS, SPACE_WIDTH, Space, Track
from deckkit.printing.text.fonts import BOLD, MUTED, REGULAR

_KEY = Box(86, 96, 114, 138)
_SUMMARY = Box(300, 96, 114, 138)
_CUP = (250, 165)
_ROAD_WIDTH = 20


def draw_board(pen: Pen, track: Track) -> None:
    pen.box(Box(0, 0, *track.size), fill=pen.colours.board)
    pen.box(Box(0, 0, *track.size).inset(3), stroke=pen.colours.accent, width=0.8, radius=6)
    _draw_road(pen, track)
    with pen.at((0, 0), scale=track.scale):
        pen.centred((BOARD.width / 2, 259), pen.design.deck.name, 58, pen.colours.accent, 300)
        colour_strip(pen, Box.around((BOARD.width / 2, 244), 120, 3.6))
        _draw_cup_place(pen)
        _draw_key(pen)
        _draw_summary(pen)


def _draw_road(pen: Pen, track: Track) -> None:
    accent = pen.colours.accent
    pen.line(track.road, accent, _ROAD_WIDTH)
    if not pen.solid:
        pen.line(track.road, WHITE, _ROAD_WIDTH - 1.4)
    if track.space_length >= SPACE_WIDTH:
        pen.line(track.road, WHITE if pen.solid else accent, 1.8, dash=(0, 4.5))
    colours = cycle(category.colour for category in pen.design.deck.categories)
    for number, space in enumerate(track.spaces[1:-1], 1):
        colour = next(colours)
        with pen.at(space.centre, space.heading):
            stone = Box.around((0, 0), track.space_length, SPACE_WIDTH)
            pen.box(stone, colour if pen.solid else WHITE, accent, 1, radius=stone.width / 2)
            inner = stone.inset(stone.width * 0.1)
            pen.box(inner, WHITE, colour, 0.8, radius=inner.width / 2)
        _draw_spots(pen, space, 12.2, 4)
        pen.centred(space.centre, str(number), 34 if track.space_length > 30 else 24, accent)
    for end in (track.spaces[0], track.spaces[-1]):
        pen.circle(end.centre, END_RADIUS, WHITE, accent, 2 if pen.solid else 1)
    _draw_start(pen, track.spaces[0])
    _draw_finish(pen, track.spaces[-1])


def _draw_spots(pen: Pen, space: Space, reach: float, size: float) -> None:
    for team, turn in zip(TEAMS, (90, -90), strict=True):
        faint_emblem(pen, team, towards(space.centre, space.heading + turn, reach), size)


def _draw_start(pen: Pen, space: Space) -> None:
    accent = pen.colours.accent
    pen.circle(space.centre, END_RADIUS - 2.5, stroke=accent, width=0.6)
    _draw_spots(pen, space._replace(heading=0), 14.5, 6)
    x, y = space.centre
    pen.centred((x - 2.5, y), "START", 28, accent, 32)
    pen.polygon([(x + 15, y + 3.4), (x + 20, y), (x + 15, y - 3.4)], fill=accent)


def _draw_finish(pen: Pen, space: Space) -> None:
    accent, (x, y) = pen.colours.accent, space.centre
    for step in range(40):
        outer = END_RADIUS - 3 * (step % 2)
        corners = ((0, outer), (9, outer), (9, outer - 3), (0, outer - 3))
        pen.polygon([towards((x, y), step * 9 + turn, reach) for turn, reach in corners], accent)
    crown(pen, (x, y + 7), 15, accent)
    pen.centred((x, y - 6), "FINISH", 26, accent, 31)


def _draw_cup_place(pen: Pen) -> None:
    accent = pen.colours.accent
    for index, category in enumerate(pen.design.deck.categories):
        arc = [towards(_CUP, 114 - index * 60 - turn, 39) for turn in range(0, 49, 3)]
        pen.line(arc, category.colour, 5 if pen.solid else 1.6)
    pen.circle(_CUP, 33.5, WHITE)
    pen.polygon([towards(_CUP, 60 * turn, CUP_SIDE) for turn in range(6)], stroke=accent, width=0.6)
    crown(pen, (_CUP[0], _CUP[1] + 9), 17, accent)
    pen.centred((_CUP[0], _CUP[1] - 5), "THE CUP", 20, accent)
    pen.text((_CUP[0], _CUP[1] - 13), "Spin it, then draw", 11, MUTED, align="centre")


def _draw_plate(pen: Pen, box: Box, title: str) -> Point:
    """Returns where the plate's contents start."""
    pen.box(box, WHITE, pen.colours.accent, 0.6, radius=5)
    pen.text((box.x + 8, box.top - 13), title, 20, BOLD, pen.colours.accent)
    return box.x + 8, box.top - 18


def _draw_key(pen: Pen) -> None:
    x, top = _draw_plate(pen, _KEY, "Categories")
    for index, category in enumerate(pen.design.deck.categories):
        y = top - 9.5 - index * 19
        chip(pen, category, (x + 9.5, y), Size(19, 12.8))
        pen.text((x + 24, y - 2.1), category.name, 18, room=_KEY.width - 39)


def _draw_summary(pen: Pen) -> None:
    x, y = _draw_plate(pen, _SUMMARY, "Your turn")
    width = _SUMMARY.width - 16
    y = pen.paragraph(rulebook.starred(rulebook.TURN), Box(x, y, width, 0), 11.5) - 3
    for name, who, right, wrong in rulebook.ACTIONS:
        action_symbol(pen, name, Box(x, y - 13, 13, 13))
        text = Box(x + 17, y, width - 17, 0)
        y = pen.paragraph([(f"{name}. ", BOLD), (who, REGULAR)], text, 11.5)
        for outcome in (f"Right: {right}", f"Wrong: {wrong}"):
            y = pen.paragraph([(outcome, MUTED)], text._replace(y=y), 11)
        y -= 3.2
    finish = (
        "*On Finish,* roll no dice: pick a category for your leader. A leader who is right wins."
    )
    pen.paragraph(rulebook.starred(finish), Box(x, y, width, 0), 11.5)
