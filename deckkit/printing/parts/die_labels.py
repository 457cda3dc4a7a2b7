"""`labels.pdf`: labels for two blank dice, a spare set, and a picture of which goes where."""

from deckkit.deck.settings import JUMP_SHIP, OVERTHROW
from deckkit.errors import DeckkitError
from deckkit.printing.design import Design
from deckkit.printing.job import Part
from deckkit.printing.page.geometry import Box
from deckkit.printing.page.margins import titled_page
from deckkit.printing.page.pen import Pen
from deckkit.printing.page.stock import Stock, load_stock
from deckkit.printing.page.symbols import DieFace, dice, die_face, die_names, face_name
from deckkit.printing.parts.nets import CUBE_CELLS
from deckkit.printing.text.fonts import BOLD, REGULAR

_ROUNDED_EDGE = 1.5
"""How much of each side of a die's face is too curved to hold a label."""
_GUIDE_HEIGHT = 126


def labels_pdf(design: Design) -> Part:
    options = design.options
    stock = (
        load_stock(options.label_stock, "labels", design.folder) if options.label_stock else None
    )
    pen = Pen(design, design.say("labels.title"), stock.page if stock else None)
    if stock:
        _draw_on_stock(pen, stock)
        room = None
    else:
        room = _draw_for_cutting(pen)
    if room is None or room.height < _GUIDE_HEIGHT:
        pen.end_page()
        room = titled_page(pen, pen.say("labels.title"), [pen.say("labels.guide_page")])
    _draw_guide(pen, room)
    pen.end_page()
    paper = f"labels ({stock.name}) and then paper" if stock else "sticker paper or paper"
    return Part(
        "labels", pen.finish(), pen.pages, f"labels for {options.die_size:g} mm dice", paper
    )


def _draw_on_stock(pen: Pen, stock: Stock) -> None:
    die, label = pen.design.options.die_size, min(stock.size)
    if max(stock.size) > die - 1:
        raise DeckkitError(
            f"{stock.name}: labels of {max(stock.size):g} mm overhang a {die:g} mm die. "
            "Choose smaller labels, or give the die's size with --die-size.",
            reason="does-not-fit",
            part="labels",
        )
    faces = [face for faces in dice(pen.design.deck.settings) for face in faces] * 2
    area = Box(0, 0, *stock.page).inset(pen.design.options.margin)
    slots = [slot for slot in stock.slots if Box.bounding(area.corners + slot.corners) == area]
    if len(slots) < len(faces):
        raise DeckkitError(
            f"{stock.name}: has fewer than the 24 labels needed inside the margin.",
            reason="does-not-fit",
            part="labels",
        )
    for face, slot in zip(faces, slots, strict=False):
        box = Box.around(slot.centre, label, label).inset(0.4)
        die_face(pen, face, box, box.width / 2 if stock.round else box.width * 0.16)


def _draw_for_cutting(pen: Pen) -> Box:
    """Returns the room that is left under the labels."""
    die = pen.design.options.die_size
    label = die - 2 * _ROUNDED_EDGE
    steps = (
        pen.say("labels.cut", label=pen.say.number(label), die=pen.say.number(die)),
        pen.say("labels.stick"),
    )
    room = titled_page(pen, pen.say("labels.title"), steps)
    pitch = label + 2.2
    columns = max(
        n for n in (1, 2, 3, 6, 12) if n * pitch + 6 * (n == 12) <= room.width + 2.2 or n == 1
    )
    faces = [face for faces in dice(pen.design.deck.settings) for face in faces]
    y = room.top
    for title in (pen.say("labels.set"), pen.say("labels.spare")):
        height = 12 + len(faces) // columns * pitch
        if y - height < room.y:
            pen.end_page()
            y = titled_page(pen, pen.say("labels.title")).top
        pen.text((room.x, y - 7), title, 11, BOLD, pen.colours.accent)
        for index, face in enumerate(faces):
            row, column = divmod(index, columns)
            x = room.x + column * pitch + 6 * (column >= 6)
            box = Box(x, y - 10 - label - row * pitch, label, label)
            die_face(pen, face, box, label * 0.16)
        y -= height
    return room._replace(height=y - room.y)


def _draw_guide(pen: Pen, room: Box) -> None:
    pen.line([(room.x, room.top - 5), (room.right, room.top - 5)], pen.colours.line)
    pen.text((room.x, room.top - 15), pen.say("labels.guide"), 14, BOLD, pen.colours.accent)
    pen.text((room.x, room.top - 21), pen.say("labels.unfolded"), 9, room=room.width)
    width = room.width / 2
    for index, faces in enumerate(dice(pen.design.deck.settings)):
        _draw_unfolded(
            pen,
            die_names(pen.say)[index],
            faces,
            Box(room.x + index * width, 0, width - 8, room.top - 30),
        )


def _draw_unfolded(pen: Pen, name: str, faces: list[DieFace], column: Box) -> None:
    side = 16
    pen.text((column.x, column.top), name, 11, BOLD, pen.colours.accent)
    for face, (across, up) in zip(faces, CUBE_CELLS, strict=True):
        cell = Box(column.x + across * side, column.top - 4 - (3 - up) * side, side, side)
        pen.box(cell, stroke=pen.colours.muted, radius=2)
        die_face(pen, face, cell.inset(_ROUNDED_EDGE), 2)
    y = column.top - 4 - 3 * side - 8
    for face in dict.fromkeys(faces):
        tall = 11 if face in (JUMP_SHIP, OVERTHROW) else 6.4
        die_face(pen, face, Box(column.x, y - tall + 4.4, tall - 1, tall - 1), 1)
        label = face_name(pen, face)
        if len(set(faces)) < len(faces):
            label = pen.say("labels.faces", name=label, faces=faces.count(face))
        pen.text(
            (column.x + tall + 1.5, y + 2.8 - tall / 2), label, 9, REGULAR, room=column.width - 14
        )
        y -= tall
