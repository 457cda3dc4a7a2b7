"""A face to a page or a picture: plain PNGs, and what print shops ask for."""

from collections.abc import Sequence

from deckkit.errors import DeckkitError
from deckkit.models import Card
from deckkit.printing.cards import Progress
from deckkit.printing.design import Design
from deckkit.printing.exports.raster import rasterise
from deckkit.printing.faces import Faults, draw_face, draw_ground
from deckkit.printing.geometry import Box, Size
from deckkit.printing.pen import Pen
from deckkit.printing.stock import CARD_SIZES
from deckkit.words import listed

INCH = 25.4
SHOP_DPI = 300
_SHOPS = {
    # The bleed in pixels, and the card sizes for which the shop's figures are known.
    "game-crafter": (37.5, ("poker", "bridge")),
    "make-playing-cards": (36, ("poker",)),
}


def shop_pdf(design: Design, cards: Sequence[Card], faults: Faults) -> dict[str, bytes]:
    return {"cards-shop.pdf": _face_pages(design, cards, faults, INCH / 8, portrait=True)[0]}


def shop_pictures(
    design: Design, cards: Sequence[Card], faults: Faults, shop: str, progress: Progress | None
) -> dict[str, bytes]:
    bleed, sizes = _SHOPS[shop]
    if design.card not in [CARD_SIZES[size] for size in sizes]:
        raise DeckkitError(
            f"{shop} pictures are for {listed(sizes, 'or')} cards, and these are {design.card}. "
            "Add --card-size poker, or export shop-pdf, which takes any size."
        )
    pdf, page = _face_pages(design, cards, faults, bleed * INCH / SHOP_DPI, portrait=True)
    return _pictures(design, cards, pdf, page, SHOP_DPI, progress)


def plain_pictures(
    design: Design, cards: Sequence[Card], faults: Faults, dpi: int, progress: Progress | None
) -> dict[str, bytes]:
    pdf, page = _face_pages(design, cards, faults, bleed=0, portrait=False)
    return _pictures(design, cards, pdf, page, dpi, progress)


def _face_pages(
    design: Design, cards: Sequence[Card], faults: Faults, bleed: float, portrait: bool
) -> tuple[bytes, Size]:
    trim = Box(bleed, bleed, *(design.card.turned() if portrait else design.card))
    page = trim.inset(-bleed)
    pen = Pen(design, "cards", Size(page.width, page.height))
    pen.set_trim(trim, page)
    for card in cards:
        for side in design.sides:
            draw_ground(pen, side, page.inset(-1))
            # A shop turns the portrait card over left to right, so the back leans the other way.
            angle = (270 if side == "back" else 90) * portrait
            with pen.at(trim.corners[angle // 90], angle):
                draw_face(pen, design.face(card, side), faults)
            pen.end_page()
    return pen.finish(), Size(page.width, page.height)


def _pictures(
    design: Design,
    cards: Sequence[Card],
    pdf: bytes,
    page: Size,
    dpi: int,
    progress: Progress | None,
) -> dict[str, bytes]:
    digits = max(3, len(str(cards[-1].number)))

    names = [f"card-{card.number:0{digits}}-{side}.png" for card in cards for side in design.sides]
    size = (round(page.width / INCH * dpi), round(page.height / INCH * dpi))
    return dict(zip(names, rasterise(pdf, [size] * len(names), dpi, progress), strict=True))
