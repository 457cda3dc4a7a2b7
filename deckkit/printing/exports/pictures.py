"""PDF pages to PNG pictures of an exact size, on every core."""

import os
import signal
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from io import BytesIO
from itertools import repeat

import pypdfium2

from deckkit.progress import Progress

Pixels = tuple[int, int]

_PAGES_A_JOB = 20


def rasterise(
    pdf: bytes, sizes: Sequence[Pixels], dpi: int = 300, progress: Progress | None = None
) -> list[bytes]:
    """A PNG for each page, of the size given for it."""
    pages = list(enumerate(sizes))
    batch = max(1, min(_PAGES_A_JOB, len(pages) // (os.cpu_count() or 1)))
    jobs = [pages[first : first + batch] for first in range(0, len(pages), batch)]
    if len(pages) == 1:
        return _render(pdf, pages, dpi)
    pictures: list[bytes] = []
    # pdfium is not thread-safe, so the workers are processes. Ctrl-C is for the parent alone.
    pool = ProcessPoolExecutor(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        for done in pool.map(_render, repeat(pdf), jobs, repeat(dpi)):
            pictures += done
            if progress:
                progress(len(pictures), len(pages))
    finally:
        pool.shutdown(cancel_futures=True)
    return pictures


def _render(pdf: bytes, pages: list[tuple[int, Pixels]], dpi: int) -> list[bytes]:
    document = pypdfium2.PdfDocument(pdf)
    pictures = []
    for index, (width, height) in pages:
        page = document[index]
        # pdfium rounds a size up, so aim a little over and trim to the pixel.
        scale = max(width / page.get_width(), height / page.get_height())
        picture = page.render(scale=scale).to_pil().convert("RGB").crop((0, 0, width, height))
        out = BytesIO()
        picture.save(out, "PNG", dpi=(dpi, dpi), compress_level=4)
        pictures.append(out.getvalue())
    document.close()
    return pictures
