"""A card's side, or a question's picture, as an `svg` element."""

from collections import defaultdict
from html import escape

from deckkit.deck.pictures import Picture
from deckkit.printing.cards.faces import draw_face, draw_ground
from deckkit.printing.cards.layout import Face
from deckkit.printing.cards.picture_sizes import HEIGHTS, printed_size
from deckkit.printing.design import Design
from deckkit.printing.job import Faults
from deckkit.printing.page.geometry import Box, Point, Size
from deckkit.proof.svg_pen import Mark, SvgPen, extent, joined, view_box


def face_svg(pen: SvgPen, face: Face, faults: Faults) -> str:
    """What stands in a row is grouped, behind a `.box`, for the page to search, light and fade."""
    with pen.collecting() as marks:
        draw_ground(pen, face.side, Box(0, 0, *pen.design.card))
        draw_face(pen, face, faults)
    in_row: dict[str, list[Mark]] = defaultdict(list)
    for mark in marks:
        in_row[_row_at(face, mark.at)].append(mark)
    groups = [joined(in_row[""])]
    for row in face.rows:
        code, box = row.category.code, row.box._replace(x=row.box.x - 1, width=row.box.width + 2)
        fault = ' class="fault"' * ((face.number, code) in faults)
        light = f'<rect class="box" {extent(box)}/>'
        groups.append(f'<g data-category="{escape(code)}"{fault}>{light}{joined(in_row[code])}</g>')
    attributes = f'class="face {face.side}" data-size="{face.size}" {view_box(pen.design.card)}'
    return f"<svg {attributes}>{''.join(groups)}</svg>"


def _row_at(face: Face, point: Point) -> str:
    for row in face.rows:
        if point[1] >= row.box.y and row.box.x - 0.1 <= point[0] <= row.box.right + 0.1:
            return row.category.code
    return ""


def picture_svg(pen: SvgPen, picture: Picture) -> str:
    size = stored_size(pen.design, picture)
    with pen.collecting() as marks:
        pen.picture(picture, Box(0, 0, *size), size)
    attributes = f'class="picture" role="img" aria-label="Its picture" {view_box(size)}'
    return f"<svg {attributes}>{joined(marks)}</svg>"


def stored_size(design: Design, picture: Picture) -> Size:
    """That of the one copy which the cards and the list share."""
    frame = design.layouts[design.sides[0]].frame
    return design.picture_sizes.get(picture) or printed_size(picture, HEIGHTS[-1], frame)
