"""The ink that a folder of PDFs takes, in A4 pages covered once: `python benchmarks/ink.py KIT`."""

import sys
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageStat

DPI = 100
A4_PIXELS = 210 * 297 * (DPI / 25.4) ** 2


def ink_on(page: Image.Image) -> float:
    """Cyan, magenta, yellow and black together. Black stands in for what the three share."""
    cyan, magenta, yellow = ImageChops.invert(page.convert("RGB")).split()
    black = ImageChops.darker(cyan, ImageChops.darker(magenta, yellow))
    colours, shared = (
        sum(ImageStat.Stat(ink).sum[0] for ink in (cyan, magenta, yellow)),
        ImageStat.Stat(black).sum[0],
    )
    return (colours - 2 * shared) / 255 / A4_PIXELS


def main(folder: Path) -> None:
    total = 0.0
    for path in sorted(folder.glob("*.pdf")):
        pages = pypdfium2.PdfDocument(path)
        ink = sum(ink_on(page.render(scale=DPI / 72).to_pil()) for page in pages)
        print(f"{path.name:12}{ink:6.2f}")
        total += ink
    print(f"{'in all':12}{total:6.2f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
