"""Pictures for a screen, small enough that a page with hundreds can still be mailed."""

from base64 import b64encode
from functools import lru_cache
from io import BytesIO

from deckkit.deck.pictures import Picture, opened
from deckkit.printing.page.geometry import INCH, Size
from deckkit.printing.renditions import rendition

_DPI = 200


@lru_cache(maxsize=2**12)
def data_address(picture: Picture, size: Size) -> str:
    """Made from the copy that prints, which checking has to hand. Empty if it cannot be read."""
    if not (printed := rendition(picture, size).data):
        return ""
    longest, out = round(max(size) / INCH * _DPI), BytesIO()
    with opened(printed) as image:
        image.thumbnail((longest, longest))
        image.save(out, "WEBP", quality=70, method=2)
    return f"data:image/webp;base64,{b64encode(out.getvalue()).decode()}"
