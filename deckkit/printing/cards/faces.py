"""Drawing one side of one card, with its bottom left corner at the origin."""

from functools import partial

from deckkit.deck.colours import tint
from deckkit.printing.cards.frame import Frame
from deckkit.printing.cards.layout import Face, Row, Side
from deckkit.printing.job import Faults
from deckkit.printing.page.geometry import Box
from deckkit.printing.page.margins import clipped_text
from deckkit.printing.page.pen import SMALL, Pen
from deckkit.printing.page.symbols import WHITE, chip, colour_strip, crown, logo_or_crown
from deckkit.printing.text.fonts import BOLD, MUTED
from deckkit.printing.text.lettering import Align


def draw_ground(pen: Pen, side: Side, bleed: Box) -> None:
    """One colour behind every back, with no border, so that drift cannot show."""
    if side == "back" and pen.colours.ground != WHITE:
        pen.box(bleed, fill=pen.colours.ground)


def draw_face(pen: Pen, face: Face, faults: Faults) -> None:
    frame, is_back = pen.design.layouts[face.side].frame, face.side == "back"
    broken = faults.get((face.number, None), [])
    if is_back:
        pen.stamp("answers tab", lambda: _draw_answers_tab(pen, frame))
    else:
        kind = (face.is_grid, bool(broken))
        pen.stamp(("front", kind), lambda: _draw_front(pen, frame, *kind))
    for row in face.rows:
        if rules := faults.get((face.number, row.category.code)):
            _mark_fault(pen, row, rules[0])
        chip(pen, row.category, row.chip, frame.chip, is_back)
        if row.picture and row.question and (picture := row.question.picture):
            pen.picture(picture, row.picture, pen.design.picture_sizes[picture])
            # A flag may be white at its edge.
            pen.box(row.picture, stroke=pen.colours.line, width=0.15)
        if row.box.y > frame.rows.y + 1:
            length = row.column.width
            pen.stamp(("rule", length), partial(_draw_rule, pen, length), row.column[:2])
    lines = (line for row in face.rows for line in row.lines)
    pen.lines(lines, align="right" if frame.right_to_left else "start")
    _draw_number(pen, frame, face)
    if broken and not is_back:
        warning = f"{pen.say('card.draft')}: {', '.join(dict.fromkeys(broken))}"
        _draw_small_print(pen, frame, warning, pen.colours.fault)


def _draw_rule(pen: Pen, length: float) -> None:
    pen.line([(0, 0), (length, 0)], pen.colours.line, 0.12)


def _along_foot(frame: Frame, distance: float) -> float:
    """From where the rows' text starts."""
    return frame.tab.right - distance if frame.right_to_left else frame.tab.x + distance


def _draw_front(pen: Pen, frame: Frame, is_grid: bool, is_draft: bool) -> None:
    tab, scale = frame.tab, frame.scale
    if not is_grid:
        _draw_road(pen, frame)
    crown(pen, (frame.chips.centre[0], tab.y + 1.1 * scale), 3.2 * scale, pen.colours.accent)
    if not is_draft:
        _draw_small_print(pen, frame, pen.design.deck.name)
    middle = _along_foot(frame, tab.width - 17 * scale)
    colour_strip(pen, Box.around((middle, tab.y + 0.9 * scale), 18 * scale, 0.7 * scale))


def _draw_road(pen: Pen, frame: Frame) -> None:
    """The chips stand on a road, as the board's spaces do, and it leads to the crown."""
    x, tab, scale = frame.chips.centre[0], frame.tab, frame.scale
    road = Box(x - 1.5 * scale, tab.top + 0.5 * scale, 3 * scale, frame.rows.height - 0.9 * scale)
    pen.box(road, fill=pen.colours.back, radius=road.width / 2)
    ends = [(x, road.y + 1.2 * scale), (x, road.top - 1.2 * scale)]
    pen.line(ends, tint(pen.colours.accent, 0.5), 0.35 * scale, dash=(0, 1.1 * scale))


def _draw_small_print(pen: Pen, frame: Frame, text: str, colour: str = "") -> None:
    size, align = SMALL * frame.scale, _start(frame)
    text = clipped_text(pen, text, size, frame.tab.width - 28 * frame.scale)
    pen.text((_along_foot(frame, 0), frame.tab.y), text, size, MUTED, colour, align)


def _start(frame: Frame) -> Align:
    return "right" if frame.right_to_left else "left"


def _draw_number(pen: Pen, frame: Frame, face: Face) -> None:
    tab, number, accent = frame.tab, str(face.number), pen.colours.accent
    if face.side == "back":
        foot = (tab.centre[0], tab.y + tab.width / 2)
        pen.centred(foot, number, 9 * frame.scale, accent, tab.width - 1.5)
    else:
        end: Align = "left" if frame.right_to_left else "right"
        at, size = (_along_foot(frame, tab.width), tab.y), (SMALL + 1) * frame.scale
        pen.text(at, number, size, BOLD, accent, end, 7.5 * frame.scale)


def _draw_answers_tab(pen: Pen, frame: Frame) -> None:
    tab, accent = frame.tab, pen.colours.accent
    edge = pen.colours.line if pen.colours.back == pen.colours.ground else ""
    pen.box(tab, pen.colours.back, edge, radius=2 * frame.scale)
    head = Box(tab.x, tab.top - tab.width, tab.width, tab.width)
    logo_or_crown(pen, head.inset(tab.width * (0.07 if pen.design.branding.logo else 0.24)), accent)
    word = pen.say("card.answers").upper()
    with pen.at(tab.centre, angle=90):
        # Letters that join or stack cannot be spaced out.
        spaced = " ".join(word) if word.isupper() else word
        pen.centred((0, 0), spaced, 9 * frame.scale, accent, tab.height - 2 * tab.width - 3)


def _mark_fault(pen: Pen, row: Row, rule: str) -> None:
    fault = pen.colours.fault
    box = Box(row.column.x - 1, row.box.y, row.column.width + 2, row.box.height)
    pen.box(box.inset(0.2), tint(fault, 0.1), fault, 0.25, radius=1)
    if not any(line.text for line in row.lines):
        lack = pen.say("card.no_question") if row.question is None else rule.replace("-", " ")
        pen.text((row.column.x, row.lines[0].y), lack, 8, colour=fault, room=row.lines[0].room)
