"""A picture as it goes into a PDF or a page: upright, on white, and no finer than it prints."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from io import BytesIO
from math import ceil
from typing import NamedTuple

from deckkit.deck.pictures import Picture, PictureError, opened
from deckkit.printing.page.geometry import INCH, Size
from deckkit.progress import Progress

DPI = 300
_MOST_COLOURS_IN_A_DRAWING = 2000
_AT_ONCE = 2
"""Each may hold 200 MB while it is decoded."""


class Rendition(NamedTuple):
    data: bytes = b""
    media_type: str = ""
    problem: str = ""
    """Why there is no data."""


@lru_cache(maxsize=2**12)
def rendition(picture: Picture, size: Size) -> Rendition:
    from PIL import Image, ImageOps

    longest = ceil(max(size) / INCH * DPI)
    try:
        with opened(picture.read()) as source:
            source.draft(None, (longest, longest))
            image: Image.Image = source
            if image.mode.startswith("I"):
                image = image.point(lambda level: level / 257)
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
            image.thumbnail((longest, longest), Image.Resampling.LANCZOS)
            image = ImageOps.exif_transpose(image)
    except PictureError as problem:
        return Rendition(problem=str(problem))
    flat, out = Image.new("RGB", image.size, "white"), BytesIO()
    flat.paste(image, mask=image if image.mode == "RGBA" else None)
    if picture.suffix != ".jpg" and flat.getcolors(_MOST_COLOURS_IN_A_DRAWING):
        flat.save(out, "PNG")
        return Rendition(out.getvalue(), "image/png")
    # Half the colour detail is lost on a photo, but would fringe a drawing's edges.
    flat.save(out, "JPEG", quality=85, subsampling="4:2:0" if picture.suffix == ".jpg" else "4:4:4")
    return Rendition(out.getvalue(), "image/jpeg")


def render_all(sizes: Mapping[Picture, Size], progress: Progress | None = None) -> None:
    """So that `rendition` has each at once."""
    pool = ThreadPoolExecutor(_AT_ONCE)
    try:
        for done, _ in enumerate(pool.map(rendition, sizes, sizes.values()), 1):
            if progress:
                progress(done, len(sizes))
    finally:
        pool.shutdown(cancel_futures=True)
