"""`cards.pdf`: the imposed pages, with cut marks, a caption and a ruler in their margins."""

from collections.abc import Sequence
from itertools import product

from deckkit.deck.models import Card
from deckkit.printing.cards.faces import draw_face, draw_ground
from deckkit.printing.job import Faults, Job, Part
from deckkit.printing.page.geometry import Box
from deckkit.printing.page.imposition import Page, impose
from deckkit.printing.page.margins import caption, ruler, ruler_length
from deckkit.printing.page.pen import SMALL, Pen
from deckkit.printing.page.stock import CAPTION_BAND, MARK_BAND
from deckkit.words import counted

_LONGEST_MARK = 5
_CAPTION_HEIGHT = 3


def cards_pdfs(job: Job, stem: str = "cards") -> list[Part]:
    """One file, or for feeding by hand a file of fronts and a file of backs."""
    design, cards, faults, progress = job
    pages = impose(len(cards), design.stock, design.way)
    sheets = pages[-1].sheet
    runs = [(stem, pages, sheets, counted(len(cards), "card"))]
    if design.way.backs == "second run":
        backs = pages[::-2] if design.options.reverse_backs else pages[1::2]
        runs = [
            (f"{stem}-fronts", pages[::2], *runs[0][2:]),
            (f"{stem}-backs", backs, 0, "their backs"),
        ]
    parts, done = [], 0
    for name, run, new_sheets, holds in runs:
        pen = Pen(design, design.say("sheet.title"), design.stock.page)
        pen.ask_for_sides()
        for page in run:
            with pen.at(design.options.back_offset if page.is_back else (0, 0)):
                _draw_cards(pen, page, cards, faults)
                _draw_margins(pen, page, sheets, is_draft=bool(faults))
            pen.end_page()
            done += 1
            if progress:
                progress(done, len(pages))
        paper = design.stock.name or ("paper" if design.options.sides == "fold" else "card")
        parts.append(Part(name, pen.finish(), new_sheets, holds, paper))
    return parts


def _draw_cards(pen: Pen, page: Page, cards: Sequence[Card], faults: Faults) -> None:
    design = pen.design
    places = tuple((placement.side, placement.slot) for placement in page.placements)

    def draw_grounds() -> None:
        for side, slot in places:
            draw_ground(pen, side, slot.inset(-design.options.bleed))

    pen.stamp(places, draw_grounds)
    for placement in page.placements:
        corner = placement.slot.corners[placement.angle // 90]
        with pen.at(corner, placement.angle):
            draw_face(pen, design.face(cards[placement.card], placement.side), faults)


def _draw_margins(pen: Pen, page: Page, sheets: int, is_draft: bool) -> None:
    design = pen.design
    paper = Box(0, 0, *design.stock.page)
    grid = Box.bounding(corner for slot in design.stock.slots for corner in slot.corners)
    # Mirrored backs and folded sheets reach as far from each edge as the fronts do from either.
    sides, ends = min(grid.x, paper.right - grid.right), min(grid.y, paper.top - grid.top)
    taken = design.options.margin + design.options.bleed
    on_ends = ends - taken >= MARK_BAND + CAPTION_BAND or ends >= sides
    if not design.options.stock:
        slots = tuple(placement.slot for placement in page.placements)
        room = (sides - taken - CAPTION_BAND * (not on_ends), ends - taken - CAPTION_BAND * on_ends)
        pen.stamp((slots, page.is_back), lambda: _draw_marks(pen, slots, room, page.is_back))
    band = (ends if on_ends else sides) - design.options.bleed
    baseline = min(design.options.margin + 0.8, band - _CAPTION_HEIGHT)
    length, depth = (paper.width, paper.height) if on_ends else (paper.height, paper.width)
    indent = max(design.options.margin, sides if on_ends else ends)
    side = "" if design.way.backs in ("same page", "none") else ("front", "back")[page.is_back]
    words = [
        pen.say("card.draft") if is_draft else "",
        pen.say("sheet.number", sheet=page.sheet, sheets=sheets),
        side and pen.say(f"sheet.{side}"),
        pen.say(f"sheet.{design.options.sides}"),
    ]
    with pen.at((0, 0) if on_ends else (paper.right, 0), 0 if on_ends else 90):
        top = (indent, depth - baseline - 1.8)
        caption(pen, top, length - 2 * indent, " · ".join(filter(None, words)))
        ruler(pen, (length - indent, baseline))
        advice, room_left = pen.say("sheet.cut"), length - 2 * indent - ruler_length(pen)
        if not (page.is_back or design.options.stock) and pen.width(advice, SMALL) < room_left:
            pen.text((indent, baseline), advice, SMALL, colour=pen.colours.muted)


def _draw_marks(pen: Pen, slots: Sequence[Box], room: tuple[float, float], is_back: bool) -> None:
    """Marks at both ends of every cut, and small crosses that outlast the margins."""
    design, ink = pen.design, pen.colours.ink
    xs = sorted({round(x, 3) for slot in slots for x in (slot.x, slot.right)})
    ys = sorted({round(y, 3) for slot in slots for y in (slot.y, slot.top)})
    clear = design.options.bleed + 0.3
    across, up = (min(length - 0.3, _LONGEST_MARK) for length in room)
    for x, (y, way) in product(xs, ((ys[0], -1), (ys[-1], 1))):
        pen.line([(x, y + way * clear), (x, y + way * (clear + up))], ink, 0.15)
    for y, (x, way) in product(ys, ((xs[0], -1), (xs[-1], 1))):
        pen.line([(x + way * clear, y), (x + way * (clear + across), y)], ink, 0.15)
    if design.way.backs == "same page":
        middle = design.stock.page.width / 2
        ends = [(middle, ys[0] - clear - up), (middle, ys[-1] + clear + up)]
        pen.line(ends, pen.colours.muted, 0.2, dash=(2, 1.5))
        xs = [x for x in xs if x < middle]
    for x, y in () if is_back else product(xs, ys):
        pen.line([(x - 1, y), (x + 1, y)], pen.colours.line, 0.12)
        pen.line([(x, y - 1), (x, y + 1)], pen.colours.line, 0.12)
