"""Drawing the cards for another program, and writing the files all or not at all."""

from pathlib import Path

from deckkit.printing.exports.shops import plain_pictures, shop_pdf, shop_pictures
from deckkit.printing.exports.tabletop import tabletop_files
from deckkit.printing.job import Job
from deckkit.storage.files import write_files


def export_pictures(
    job: Job, target: str, folder: Path, dpi: int, image_url: str | None
) -> list[Path]:
    if target == "png":
        files = plain_pictures(job, dpi)
    elif target == "shop-pdf":
        files = shop_pdf(job)
    elif target == "tabletop":
        base = (image_url or folder.resolve().as_uri()).rstrip("/")
        files = tabletop_files(job, lambda name: f"{base}/{name}")
    else:
        files = shop_pictures(job, target)
    write_files({folder / name: data for name, data in files.items()}, job.design.deck.sources)
    return [folder / name for name in files]
