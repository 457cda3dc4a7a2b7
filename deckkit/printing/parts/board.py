"""`board.pdf`: the board on one large page, or tiled over home sheets."""

from itertools import product

from deckkit.printing.design import Design
from deckkit.printing.job import Part
from deckkit.printing.page.geometry import Box, Point, Size
from deckkit.printing.page.margins import caption, ruler, ruler_length
from deckkit.printing.page.pen import SMALL, Pen
from deckkit.printing.page.symbols import WHITE
from deckkit.printing.page.tiling import OVERLAP, Tiling, plan_tiles
from deckkit.printing.parts.board_artwork import draw_board
from deckkit.printing.parts.track import Track, lay_track
from deckkit.printing.text.fonts import BOLD

_CLEAR_XS, _CLEAR_YS = (10, 197, 303, 490), (9, 86, 274, 351)
"""Lines across the board that cross no words."""


def board_pdf(design: Design) -> Part:
    track = lay_track(design.deck.settings.game.track)
    holds = f"a board of {track.size}"
    if design.options.board == "one-page":
        return Part(
            "board",
            whole_board(design, design.options.bleed),
            1,
            holds,
            "large paper, at a print shop",
        )
    tiling = plan_tiles(track.size, design.paper, design.options.margin)
    pen = Pen(design, design.say("board.title"), tiling.page)
    for row, column in product(range(tiling.rows), range(tiling.columns)):
        _draw_tile(pen, track, tiling, row, column)
        pen.end_page()
    return Part("board", pen.finish(), pen.pages, holds, "paper or card")


def whole_board(design: Design, bleed: float = 0) -> bytes:
    track = lay_track(design.deck.settings.game.track)
    trim = Box(bleed, bleed, *track.size)
    page = trim.inset(-bleed)
    pen = Pen(design, design.say("board.title"), Size(page.width, page.height))
    pen.set_trim(trim, page)
    with pen.at((bleed, bleed)):
        draw_board(pen, track, bleed)
    pen.end_page()
    return pen.finish()


def _draw_tile(pen: Pen, track: Track, tiling: Tiling, row: int, column: int) -> None:
    width, height = track.size.width / tiling.columns, track.size.height / tiling.rows
    has_right, has_below = column + 1 < tiling.columns, row + 1 < tiling.rows
    whole = Box.around(Box(0, 0, *tiling.page).centre, width + OVERLAP, height + OVERLAP)
    own = Box(whole.x, whole.y + OVERLAP, width, height)
    shown = Box.bounding(
        [(own.x, own.top), (own.right + OVERLAP * has_right, own.y - OVERLAP * has_below)]
    )
    origin = (own.x - column * width, own.top - track.size.height + row * height)
    with pen.clipped(shown.corners):
        pen.stamp("board", lambda: _draw_marked_board(pen, track, tiling), origin)
    if has_right:
        _draw_glue_strip(pen, (own.right + OVERLAP / 2, own.centre[1]), 90)
        pen.line([(own.right + 0.8, shown.y), (own.right + 0.8, own.top)], WHITE, 0.2, dash=(2, 2))
    if has_below:
        _draw_glue_strip(pen, (own.centre[0], own.y - OVERLAP / 2), 0)
        pen.line([(own.x, own.y - 0.8), (shown.right, own.y - 0.8)], WHITE, 0.2, dash=(2, 2))
    _draw_trim_marks(pen, shown)
    place = pen.say(
        "board.tile", row=row + 1, rows=tiling.rows, column=column + 1, columns=tiling.columns
    )
    room = whole.width - 6
    caption(pen, (whole.x + 3, whole.top + 2.4), room, f"{pen.say('board.title')} · {place}")
    foot, steps = (whole.x + 3, whole.y - 3.9), pen.say("board.steps")
    pen.text(foot, steps, SMALL, colour=pen.colours.muted, room=room - ruler_length(pen))
    ruler(pen, (whole.right - 3, whole.y - 4.2))


def _draw_marked_board(pen: Pen, track: Track, tiling: Tiling) -> None:
    """With circles across every seam, to join the sheets by."""
    draw_board(pen, track)
    width, height = track.size
    seams_x = [width * column / tiling.columns for column in range(1, tiling.columns)]
    seams_y = [height * row / tiling.rows for row in range(1, tiling.rows)]
    for centre in (
        *product(seams_x, (y * track.scale for y in _CLEAR_YS)),
        *product((x * track.scale for x in _CLEAR_XS), seams_y),
    ):
        pen.circle(centre, 1.5, WHITE, pen.colours.muted, 0.2)
        pen.circle(centre, 0.4, pen.colours.muted)


def _draw_glue_strip(pen: Pen, centre: Point, angle: float) -> None:
    with pen.at(centre, angle):
        pen.box(
            Box.around((0, 0), pen.width(pen.say("board.glue"), SMALL, BOLD) + 10, 5),
            WHITE,
            pen.colours.muted,
            radius=2.5,
        )
        pen.centred((0, 0), pen.say("board.glue"), SMALL, pen.colours.muted)


def _draw_trim_marks(pen: Pen, shown: Box) -> None:
    pen.box(shown.inset(-0.1), stroke=pen.colours.line, width=0.15)
    for x, y in shown.corners:
        out_x, out_y = (1 if x > shown.x else -1), (1 if y > shown.y else -1)
        pen.line([(x + out_x * 0.6, y), (x + out_x * 2.4, y)], pen.colours.ink, 0.15)
        pen.line([(x, y + out_y * 0.6), (x, y + out_y * 2.4)], pen.colours.ink, 0.15)
