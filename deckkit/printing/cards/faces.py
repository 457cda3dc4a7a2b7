"""Drawing one side of one card, with its bottom left corner at the origin."""

from deckkit.deck.colours import tint
from deckkit.printing.cards.layout import Face, Frame, Row, Side
from deckkit.printing.job import Faults
from deckkit.printing.page.geometry import Box
from deckkit.printing.page.margins import SMALL, clipped_text
from deckkit.printing.page.pen import Pen
from deckkit.printing.page.symbols import WHITE, chip, ink_on, panel
from deckkit.printing.text.fonts import BOLD, MUTED


def draw_ground(pen: Pen, side: Side, bleed: Box) -> None:
    """One colour behind every back, with no border, so that drift cannot show."""
    if side == "back" and pen.colours.back != WHITE:
        pen.box(bleed, fill=pen.colours.back)


def draw_face(pen: Pen, face: Face, faults: Faults) -> None:
    frame = pen.design.layouts[face.side].frame
    for row in face.rows:
        if rules := faults.get((face.number, row.category.code)):
            _mark_fault(pen, row, frame, rules[0])
        chip(pen, row.category, (row.box.x + frame.chip.width / 2, row.box.centre[1]), frame.chip)
    for row in face.rows[:-1]:
        pen.stamp(("rule", face.side), lambda: _draw_rule(pen, frame), (frame.text_x, row.box.y))
    pen.lines(line for row in face.rows for line in row.lines)
    if face.side == "back":
        _draw_answers_tab(pen, frame, face.number)
    else:
        _draw_footer(pen, frame, face.number, faults.get((face.number, None), []))


def _draw_rule(pen: Pen, frame: Frame) -> None:
    pen.line([(0, 0), (frame.rows.right - frame.text_x, 0)], pen.colours.line, 0.15)


def _draw_footer(pen: Pen, frame: Frame, number: int, broken: list[str]) -> None:
    size, tab = SMALL * frame.scale, frame.tab
    room = tab.right - frame.text_x - 10 * frame.scale

    def draw_name() -> None:
        pen.text((0, 0), clipped_text(pen, pen.design.deck.name, size, room), size, MUTED)

    if broken:
        warning = clipped_text(pen, f"DRAFT: {', '.join(dict.fromkeys(broken))}", size, room)
        pen.text((frame.text_x, tab.y), warning, size, colour=pen.colours.fault)
    else:
        pen.stamp("deck name", draw_name, (frame.text_x, tab.y))
    pen.text((tab.right, tab.y), str(number), size + 1, BOLD, pen.colours.accent, "right")


def _draw_answers_tab(pen: Pen, frame: Frame, number: int) -> None:
    tab, scale = frame.tab, frame.scale
    foot = (tab.centre[0], tab.y + tab.width / 2)

    def draw() -> None:
        ink = panel(pen, tab, pen.colours.accent, 1.6 * scale)
        pen.line([(tab.x + 1.6, tab.y + tab.width), (tab.right - 1.6, tab.y + tab.width)], ink, 0.2)
        with pen.at((tab.centre[0], tab.centre[1] + tab.width / 2), angle=90):
            pen.centred((0, 0), "A N S W E R S", 10 * scale, ink, tab.height - tab.width - 3)

    pen.stamp("answers tab", draw)
    pen.centred(foot, str(number), 9 * scale, ink_on(pen, pen.colours.accent), tab.width - 1)


def _mark_fault(pen: Pen, row: Row, frame: Frame, rule: str) -> None:
    fault = pen.colours.fault
    box = Box(frame.text_x - 1, row.box.y, row.box.right - frame.text_x + 1.6, row.box.height)
    pen.box(box.inset(0.2), tint(fault, 0.1), fault, 0.25, radius=1)
    if not any(line.text for line in row.lines):
        lack = "no question in this category" if row.question is None else rule.replace("-", " ")
        pen.text((frame.text_x, box.centre[1] - 0.9), lack, 8, colour=fault)
