"""The plate on the board that has the key to the categories, and a turn in short."""

from deckkit.printing.page.geometry import Box, Size
from deckkit.printing.page.pen import Pen
from deckkit.printing.page.symbols import WHITE, action_symbol, category_die, chip, face_name
from deckkit.printing.parts.rulebook import ACTIONS, explained, starred
from deckkit.printing.text.fonts import BOLD, MUTED, REGULAR

_TYPE_SIZES = (13, 12, 11.5, 11, 10.5, 10, 9, 8, 7)
_KEY_ROW = 12


def draw_summary(pen: Pen, plate: Box) -> None:
    pen.box(plate, WHITE, pen.colours.accent, 0.6, radius=5)
    area = plate.inset(7)
    y = _draw_key(pen, area) - 2
    pen.line([(area.x, y), (area.right, y)], pen.colours.line, 0.4)
    title = pen.say("rules.your_turn")
    pen.text((area.x, y - 10), title, 20, BOLD, pen.colours.accent, room=area.width)
    area = area._replace(height=y - 14 - area.y)
    scrap = Pen(pen.design, "")
    sizes = (size for size in _TYPE_SIZES if _draw_turn(scrap, area, size) >= area.y - 2)
    _draw_turn(pen, area, next(sizes, _TYPE_SIZES[-1]))


def _draw_key(pen: Pen, area: Box) -> float:
    """Returns how far down it reaches."""
    if pen.design.deck.has_numbered_rows:
        return pen.paragraph(starred(pen.say("rules.ordinary_die")), area, 14)
    faces = dict.fromkeys(category_die(pen.design.deck.settings))
    rows, width = (len(faces) + 1) // 2, area.width / 2
    for index, face in enumerate(faces):
        column, row = divmod(index, rows)
        cell = Box(area.x + column * width, area.top - (row + 1) * _KEY_ROW + 1, width, _KEY_ROW)
        chip(pen, face, (cell.x + 6.6, cell.centre[1]), Size(13.2, 8.4))
        name = Box(cell.x + 15.5, cell.y, width - 16.5, cell.height)
        pen.fill([(face_name(pen, face), REGULAR)], name, 12, align="left")
    return area.top - rows * _KEY_ROW


def _draw_turn(pen: Pen, area: Box, size: float) -> float:
    """Returns how far down it reaches."""
    y = pen.paragraph(starred(pen.say("rules.turn")), area, size) - 3
    for action in ACTIONS:
        name, who, *outcomes = explained(pen, action)
        action_symbol(pen, action, Box(area.x, y - 12, 12, 12))
        text = Box(area.x + 15.5, y, area.width - 15.5, 0)
        y = pen.paragraph([(f"{name}. ", BOLD), (who, REGULAR)], text, size)
        for verdict, outcome in zip(("common.right", "common.wrong"), outcomes, strict=True):
            said = pen.say("common.labelled", label=pen.say(verdict), text=outcome)
            y = pen.paragraph([(said, MUTED)], text._replace(y=y), size)
        y = min(y, text.top - 12) - 3
    return pen.paragraph(starred(pen.say("board.on_finish")), Box(area.x, y, area.width, 0), size)
