"""The board's artwork, with its bottom left corner at the origin."""

from deckkit.game.rules import TEAMS
from deckkit.printing.page.geometry import Box, towards
from deckkit.printing.page.pen import Pen
from deckkit.printing.page.symbols import WHITE, colour_ring, crown, faint_emblem, logo
from deckkit.printing.parts.board_summary import draw_summary
from deckkit.printing.parts.pieces import CUP_SIDE
from deckkit.printing.parts.track import BOARD, END_RADIUS, SPACE_WIDTH, Space, Track
from deckkit.printing.text.fonts import BOLD, MUTED

# From the middle of the board. Each is drawn again, turned, for the far side of the table.
_SUMMARY = Box(-172, -90, 116, 180)
_TITLE = Box(-51, -89, 102, 44)
_ROAD_WIDTH = 15


def draw_board(pen: Pen, track: Track, bleed: float = 0) -> None:
    whole = Box(0, 0, *track.size)
    pen.box(whole.inset(-bleed), fill=pen.colours.board)
    pen.box(whole.inset(4), stroke=pen.colours.accent, width=0.8, radius=6)
    _draw_road(pen, track)
    with pen.at(whole.centre, scale=track.size.width / BOARD.width):
        _draw_cup_place(pen)
        for angle in (0, 180):
            with pen.at((0, 0), angle):
                _draw_title(pen)
                draw_summary(pen, _SUMMARY)


def _draw_title(pen: Pen) -> None:
    name = _TITLE
    if pen.design.branding.logo:
        name = _TITLE._replace(height=22)
        logo(pen, Box(_TITLE.x, name.top + 1, _TITLE.width, _TITLE.height - name.height))
    pen.fill([(pen.design.deck.name, BOLD)], name, 58, pen.colours.accent)


def _draw_road(pen: Pen, track: Track) -> None:
    """All spaces are alike, as the die alone picks the category."""
    accent = pen.colours.accent
    pen.line(track.road, accent, _ROAD_WIDTH)
    if not pen.solid:
        pen.line(track.road, WHITE, _ROAD_WIDTH - 1.4)
    if track.space_length >= SPACE_WIDTH:
        pen.line(track.road, WHITE if pen.solid else accent, 1.8, dash=(0, 4.5))
    for number, space in enumerate(track.spaces[1:-1], 1):
        with pen.at(space.centre, space.heading):
            stone = Box.around((0, 0), track.space_length, SPACE_WIDTH)
            pen.box(stone, WHITE, accent, 1.4 if pen.solid else 0.7, radius=stone.width / 2)
            inner = stone.inset(2.2)
            pen.box(inner, stroke=pen.colours.line, width=0.4, radius=inner.width / 2)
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
    pen.centred((x - 2.5, y), pen.say("board.start").upper(), 28, accent, 32)
    pen.polygon([(x + 15, y + 3.4), (x + 20, y), (x + 15, y - 3.4)], fill=accent)


def _draw_finish(pen: Pen, space: Space) -> None:
    accent, (x, y) = pen.colours.accent, space.centre
    for step in range(40):
        outer = END_RADIUS - 3 * (step % 2)
        corners = ((0, outer), (9, outer), (9, outer - 3), (0, outer - 3))
        pen.polygon([towards((x, y), step * 9 + turn, reach) for turn, reach in corners], accent)
    crown(pen, (x, y + 7), 15, accent)
    pen.centred((x, y - 6), pen.say("board.finish").upper(), 26, accent, 31)


def _draw_cup_place(pen: Pen) -> None:
    accent = pen.colours.accent
    colour_ring(pen, (0, 0), 38, 4.4 if pen.solid else 1.6)
    pen.circle((0, 0), 33.5, WHITE)
    corners = [towards((0, 0), 60 * turn, CUP_SIDE) for turn in range(6)]
    pen.polygon(corners, stroke=accent, width=0.6)
    crown(pen, (0, 12), 15, accent)
    pen.centred((0, -2), pen.say("board.cup").upper(), 20, accent, 44)
    pen.fill([(pen.say("board.spin"), MUTED)], Box(-17, -18, 34, 11), 11)
