"""A drawing in 256 colours, which is a third of the size as a PNG and far quicker to write."""

from itertools import chain
from typing import cast

from PIL import Image

_Counts = list[tuple[int, tuple[int, int, int]]]
_MOST_SHADES = 2**16
_COMMONEST = 64
"""The colours that are given a place outright, which takes in every flat one."""


def with_palette(drawing: Image.Image) -> Image.Image:
    """Flat colours stay exact, unless a commoner one is within 3 levels in 255. Not for photos."""
    # Every row is looked at, for the sake of thin rules.
    sample = drawing.resize((1 + drawing.width // 4, drawing.height), Image.Resampling.NEAREST)
    if not (counts := cast(_Counts | None, sample.getcolors(_MOST_SHADES))):
        return drawing
    colours = [colour for _, colour in sorted(counts, reverse=True)]
    # Each colour counts once here, so that the rare shades along edges get their share.
    swatches = Image.frombytes("RGB", (len(colours), 1), bytes(chain(*colours)))
    palette = swatches.quantize(256 - _COMMONEST, Image.Quantize.FASTOCTREE)
    # Pillow matches by the first six bits of each channel.
    commonest = [channel & ~3 for channel in chain(*colours[:_COMMONEST])]
    entries = [*commonest, *(palette.getpalette() or ())]
    palette.putpalette(entries)
    # Then each entry becomes the commonest of the colours that are matched to it.
    for entry, colour in zip(
        _matched(swatches, palette).tobytes()[::-1], colours[::-1], strict=True
    ):
        entries[3 * entry : 3 * entry + 3] = colour
    matched = _matched(drawing, palette)
    matched.putpalette(entries)
    return matched


def _matched(picture: Image.Image, palette: Image.Image) -> Image.Image:
    return picture.quantize(palette=palette, dither=Image.Dither.NONE)
