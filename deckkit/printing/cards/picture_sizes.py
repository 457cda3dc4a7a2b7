"""How large a question's picture prints."""

from deckkit.deck.pictures import Picture
from deckkit.printing.cards.frame import Frame
from deckkit.printing.page.geometry import INCH, Size

HEIGHTS = (24, 19, 14)
"""On a poker card: the first of these that the card has room for."""
_SHARP_DPI = 150
_USUAL_SHARE, _GREATEST_SHARE = 0.45, 0.62
"""Of the row's width."""


def printed_size(picture: Picture, height: float, frame: Frame) -> Size:
    """It is larger than the least height only where it stays sharp, and leaves room for words."""
    shape, row = picture.width / picture.height, frame.text.width
    wanted = min(
        height * frame.scale, picture.height / _SHARP_DPI * INCH, _USUAL_SHARE * row / shape
    )
    height = min(max(wanted, HEIGHTS[-1] * frame.scale), _GREATEST_SHARE * row / shape)
    return Size(height * shape, height)


def largest_size(picture: Picture, frame: Frame) -> Size:
    return printed_size(picture, HEIGHTS[0], frame)
