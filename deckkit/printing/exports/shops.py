"""A face to a page or a picture: plain PNGs, and what print shops ask for."""

from deckkit.errors import DeckkitError
from deckkit.printing.cards.faces import draw_face, draw_ground
from deckkit.printing.exports.pictures import Page, rasterise
from deckkit.printing.job import Job
from deckkit.printing.page.geometry import INCH, Box, Size
from deckkit.printing.page.pen import Pen
from deckkit.printing.page.stock import CARD_SIZES
from deckkit.words import listed

SHOP_DPI = 300
_SHOPS = {
    # The bleed in pixels, and the card sizes for which the shop's figures are known.
    "game-crafter": (37.5, ("poker", "bridge")),
    "make-playing-cards": (36, ("poker",)),
}


def shop_pdf(job: Job) -> dict[str, bytes]:
    return {"cards-shop.pdf": _face_pages(job, INCH / 8, portrait=True)[0]}


def shop_pictures(job: Job, shop: str) -> dict[str, bytes]:
    bleed, sizes = _SHOPS[shop]
    if job.design.card not in [CARD_SIZES[size] for size in sizes]:
        raise DeckkitError(
            f"{shop} pictures are for {listed(sizes, 'or')} cards, not {job.design.card}. "
            "Add --card-size poker, or export shop-pdf, which takes any size.",
            option="--card-size",
            choices=sizes,
        )
    pdf, page = _face_pages(job, bleed * INCH / SHOP_DPI, portrait=True)
    return _pictures(job, pdf, page, SHOP_DPI, exact=True)


def plain_pictures(job: Job, dpi: int) -> dict[str, bytes]:
    return _pictures(job, *_face_pages(job, bleed=0, portrait=False), dpi, exact=False)


def _face_pages(job: Job, bleed: float, portrait: bool) -> tuple[bytes, Size]:
    design, cards, faults, _ = job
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


def _pictures(job: Job, pdf: bytes, page: Size, dpi: int, exact: bool) -> dict[str, bytes]:
    design, cards, _, progress = job
    digits = max(3, len(str(cards[-1].number)))
    names = [f"card-{card.number:0{digits}}-{side}.png" for card in cards for side in design.sides]
    size = (round(page.width / INCH * dpi), round(page.height / INCH * dpi))
    pages = {name: Page(pdf, number, size) for number, name in enumerate(names)}
    return rasterise(pages, progress, dpi, exact)
