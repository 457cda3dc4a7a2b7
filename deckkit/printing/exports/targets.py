"""Which files each program or shop is given."""

from deckkit.printing.exports.shops import plain_pictures, shop_pdf, shop_pictures
from deckkit.printing.exports.tabletop import tabletop_files
from deckkit.printing.job import Job


def picture_files(job: Job, target: str, dpi: int, folder_url: str) -> dict[str, bytes]:
    if target == "png":
        return plain_pictures(job, dpi)
    if target == "shop-pdf":
        return shop_pdf(job)
    if target == "tabletop":
        return tabletop_files(job, lambda name: f"{folder_url.rstrip('/')}/{name}")
    return shop_pictures(job, target)
