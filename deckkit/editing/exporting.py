"""Exporting the cards as pictures: check the deck, draw, and write all or nothing."""

from pathlib import Path

from deckkit.editing.kit import checked_for_printing, choose_cards
from deckkit.files import write_files
from deckkit.models import Deck
from deckkit.printing.cards import Progress
from deckkit.printing.design import Design
from deckkit.printing.exports.shops import plain_pictures, shop_pdf, shop_pictures
from deckkit.printing.exports.tabletop import tabletop_files


def export_pictures(
    deck: Deck,
    target: str,
    folder: Path,
    chosen: str = "",
    draft: bool = False,
    dpi: int = 300,
    image_url: str | None = None,
    progress: Progress | None = None,
) -> list[Path]:
    # Shops and tables have cards with two sides, however the deck prints at home.
    design = Design(deck.with_print_options({"sides": "long-edge"}))
    _, faults = checked_for_printing(design, draft)
    cards = choose_cards(deck, chosen)
    if target == "png":
        files = plain_pictures(design, cards, faults, dpi, progress)
    elif target == "shop-pdf":
        files = shop_pdf(design, cards, faults)
    elif target == "tabletop":
        base = (image_url or folder.resolve().as_uri()).rstrip("/")
        files = tabletop_files(design, cards, faults, lambda name: f"{base}/{name}", progress)
    else:
        files = shop_pictures(design, cards, faults, target, progress)
    write_files({folder / name: data for name, data in files.items()}, deck.sources)
    return [folder / name for name in files]
