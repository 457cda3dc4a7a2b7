"""Colours by name or as #rrggbb."""

import re
from math import dist, pow
from typing import Annotated

from pydantic import AfterValidator

NAMED = {
    "blue": "#1f6fc4",
    "pink": "#f078b0",
    "yellow": "#f7cb2d",
    "brown": "#7d4e2a",
    "green": "#23864a",
    "orange": "#f58a24",
    "red": "#d1352f",
    "purple": "#7447a8",
    "teal": "#12858c",
    "grey": "#7b8088",
    "black": "#000000",
    "white": "#ffffff",
}


def _as_hex(colour: str) -> str:
    colour = colour.strip().lower().replace("gray", "grey")
    if re.fullmatch("#[0-9a-f]{3}", colour):
        return "#" + "".join(digit * 2 for digit in colour[1:])
    if colour in NAMED or re.fullmatch("#[0-9a-f]{6}", colour):
        return NAMED.get(colour, colour)
    raise ValueError(f'should look like "#1f6fc4", or be one of {", ".join(NAMED)}')


Colour = Annotated[str, AfterValidator(_as_hex)]


def rgb(colour: str) -> tuple[float, float, float]:
    red, green, blue = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    return red, green, blue


def nearest_name(colour: str) -> str:
    return min(NAMED, key=lambda name: dist(rgb(NAMED[name]), rgb(colour)))


def tint(colour: str, strength: float) -> str:
    """The colour thinned with white. Solid tints print more reliably than transparency."""
    return "#" + bytes(round(255 * (1 - strength * (1 - c))) for c in rgb(colour)).hex()


def is_light(colour: str) -> bool:
    """Whether dark lettering reads better on this colour than white does."""
    red, green, blue = (pow(channel, 2.2) for channel in rgb(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.25
