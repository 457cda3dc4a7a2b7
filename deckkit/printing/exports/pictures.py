"""PDF pages to PNG pictures of an exact size, on every core."""

import os
import signal
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import cache, lru_cache, partial
from io import BytesIO
from typing import Any, NamedTuple

import pypdfium2
from PIL import Image

from deckkit.printing.exports.palettes import with_palette
from deckkit.progress import Progress

_JOBS_A_CORE = 20


class Page(NamedTuple):
    pdf: bytes
    number: int
    """From 0."""
    pixels: tuple[int, int]


_pages: dict[str, Page] = {}
"""A worker is given them once, as a PDF of photos is too large to send with every job."""


def rasterise(
    pages: Mapping[str, Page], progress: Progress | None, dpi: int = 300, exact: bool = False
) -> dict[str, bytes]:
    """A PNG under each name. Unless `exact`, those with no photo or logo have a palette."""
    batch = max(1, len(pages) // (_JOBS_A_CORE * (os.cpu_count() or 1)))
    pictures = {}
    # pdfium is not thread-safe, so the workers are processes.
    pool = ProcessPoolExecutor(initializer=_start_worker, initargs=(pages,))
    try:
        done = pool.map(partial(_png, dpi=dpi, exact=exact), pages, chunksize=batch)
        for name, picture in zip(pages, done, strict=True):
            pictures[name] = picture
            if progress:
                progress(len(pictures), len(pages))
    finally:
        pool.shutdown(cancel_futures=True)
    return pictures


def _start_worker(pages: Mapping[str, Page]) -> None:
    # Ctrl-C is for the parent alone.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _pages.update(pages)
    # Fresh memory for each large picture would take a quarter of the time.
    Image.core.set_blocks_max(16)  # type: ignore[attr-defined]


_reused_bitmap = lru_cache(1)(pypdfium2.PdfBitmap.new_native)


@cache
def _opened(pdf: bytes) -> tuple[Any, bool]:
    """The document, and whether any page has a photo, which is slow to ask of each."""
    return pypdfium2.PdfDocument(pdf), b"/Subtype /Image" in pdf


def _png(name: str, dpi: int, exact: bool) -> bytes:
    pdf, number, pixels = _pages[name]
    document, has_photos = _opened(pdf)
    page = document[number]
    # pdfium rounds a size up, so aim a little over and trim to the pixel.
    scale = max(pixels[0] / page.get_width(), pixels[1] / page.get_height())
    bitmap = page.render(scale=scale, rev_byteorder=True, bitmap_maker=_reused_bitmap)
    picture = Image.frombytes("RGB", pixels, bitmap.buffer, "raw", bitmap.mode, bitmap.stride)
    has_photo = has_photos and any(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
    page.close()
    if not (exact or has_photo):
        picture = with_palette(picture)
    out = BytesIO()
    picture.save(out, "PNG", dpi=(dpi, dpi), compress_level=3)
    return out.getvalue()
