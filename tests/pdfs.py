"""Reading PDFs back, with libraries other than the one that wrote them."""

from math import atan2, degrees
from typing import NamedTuple

import pypdf
import pypdfium2

MM = 72 / 25.4


class Text(NamedTuple):
    text: str
    x: float
    y: float
    size: float
    angle: int
    font: str
    corner: tuple
    """The origin that it was drawn from: for a card, the bottom left corner."""


def page_texts(path):
    document = pypdfium2.PdfDocument(path)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def text_of(path):
    return " ".join(page_texts(path))


def page_sizes(path):
    return [
        (round(p.mediabox.width / MM, 1), round(p.mediabox.height / MM, 1))
        for p in pypdf.PdfReader(path).pages
    ]


def placed_texts(path):
    """For each page, every string that it draws itself, with its origin in millimetres."""
    pages = []
    for page in pypdf.PdfReader(path).pages:
        texts, stack, font, size, origin = [], [pypdf.Transformation()], "", 0, (0, 0)
        for operands, operator in page.get_contents().operations:
            if operator == b"q":
                stack.append(stack[-1])
            elif operator == b"Q":
                stack.pop()
            elif operator == b"cm":
                matrix = pypdf.Transformation(tuple(map(float, operands)))
                stack[-1] = matrix.transform(stack[-1])
            elif operator == b"Tf":
                font, size = (
                    page["/Resources"]["/Font"][operands[0]]["/BaseFont"],
                    float(operands[1]),
                )
            elif operator == b"Tm":
                origin = tuple(map(float, operands[4:]))
            elif operator == b"Tj":
                x, y = stack[-1].apply_on(origin)
                angle = round(degrees(atan2(stack[-1].ctm[1], stack[-1].ctm[0]))) % 360
                text = operands[0].original_bytes.decode("latin-1")
                texts.append(
                    Text(
                        text,
                        x / MM,
                        y / MM,
                        size,
                        angle,
                        font,
                        (stack[-1].ctm[4] / MM, stack[-1].ctm[5] / MM),
                    )
                )
        pages.append(texts)
    return pages


def picture(path, page=0, pixels_per_mm=4):
    return (
        pypdfium2.PdfDocument(path)[page].render(scale=pixels_per_mm / MM).to_pil().convert("RGB")
    )


def inked_area(path, page=0):
    """Left, top, right and bottom margins that are free of ink, in millimetres."""
    image = picture(path, page, 8)
    left, top, right, bottom = image.convert("L").point(lambda v: v < 250 and 255).getbbox()
    return [length / 8 for length in (left, top, image.width - right, image.height - bottom)]
