"""Points, boxes and units."""

from collections.abc import Iterable
from math import cos, radians, sin
from typing import NamedTuple

INCH = 25.4
POINT = INCH / 72
"""A point, in millimetres."""
MM = 1 / POINT
"""A millimetre, in points."""

Point = tuple[float, float]


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def __str__(self) -> str:
        return f"{round(self.width, 1):g} x {round(self.height, 1):g} mm"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @classmethod
    def bounding(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        """Anticlockwise from the bottom left."""
        return (self.x, self.y), (self.right, self.y), (self.right, self.top), (self.x, self.top)

    def fitting(self, width: float, height: float) -> "Box":
        """The largest box of that shape inside this one."""
        scale = min(self.width / width, self.height / height)
        return Box.around(self.centre, width * scale, height * scale)

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


def towards(start: Point, degrees: float, distance: float) -> Point:
    return start[0] + distance * cos(radians(degrees)), start[1] + distance * sin(radians(degrees))
