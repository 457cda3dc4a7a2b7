"""The board's track as geometry: a winding road, and a space on it for every step."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import atan2, degrees, dist
from typing import NamedTuple

from deckkit.printing.page.geometry import Point, Size, towards

BOARD = Size(500, 360)
MOVER_FOOT = 18
"""The circle that a mover stands in."""
SPACE_WIDTH = 42
END_RADIUS = 26
_LANE = 10.5
_GAP = 1.5

# The road passes through these, anticlockwise from Start at the bottom left.
_BENDS: tuple[Point, ...] = (
    *((40, 44), (104, 36), (176, 62), (250, 36), (324, 62), (396, 36)),
    *((456, 58), (464, 118), (452, 180), (464, 242), (456, 302)),
    *((396, 324), (324, 298), (250, 324), (176, 298), (104, 324)),
    *((44, 302), (36, 242), (48, 180), (42, 112)),
)


class Space(NamedTuple):
    centre: Point
    heading: float

    @property
    def spots(self) -> tuple[Point, Point]:
        """Where the red mover and the blue mover stand."""
        left, right = (towards(self.centre, self.heading + turn, _LANE) for turn in (90, -90))
        return left, right


@dataclass(frozen=True)
class Track:
    scale: float
    """How much larger than BOARD the board must be for the spaces to keep their size."""
    road: list[Point]
    spaces: list[Space]
    """Start, the spaces between, and Finish."""
    space_length: float

    @property
    def size(self) -> Size:
        return Size(BOARD.width * self.scale, BOARD.height * self.scale)


def lay_track(moves: int) -> Track:
    scale = 1.0
    while True:
        road = [(x * scale, y * scale) for x, y in _smooth_curve(_BENDS)]
        spaces = _spaces(road, moves)
        # On a bend the inner lane is the tighter one.
        steps = (zip(a.spots, b.spots, strict=True) for a, b in pairwise(spaces))
        tightest = min(dist(here, there) for step in steps for here, there in step)
        if tightest - _GAP >= MOVER_FOOT + 1:
            return Track(scale, road, spaces, min(SPACE_WIDTH, tightest - _GAP))
        scale += 0.02


def _smooth_curve(points: tuple[Point, ...], steps: int = 16) -> list[Point]:
    """A Catmull-Rom spline."""
    padded = (points[0], *points, points[-1])

    def between(four: tuple[float, ...], t: float) -> float:
        a, b, c, d = four
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2

    curve = []
    for index in range(len(points) - 1):
        xs, ys = zip(*padded[index : index + 4], strict=True)
        curve += [(between(xs, n / steps), between(ys, n / steps)) for n in range(steps)]
    return [*curve, points[-1]]


def _spaces(road: list[Point], moves: int) -> list[Space]:
    distances = [0, *accumulate(dist(a, b) for a, b in pairwise(road))]
    # Start and Finish are larger than the spaces between them.
    lead = max(0, END_RADIUS + MOVER_FOOT - distances[-1] / moves)
    pitch = (distances[-1] - 2 * lead) / moves
    spaces = []
    for along in (0, *(lead + move * pitch for move in range(1, moves)), distances[-1]):
        index = min(max(bisect_left(distances, along), 1), len(road) - 1)
        (x0, y0), (x1, y1) = road[index - 1 : index + 1]
        heading = degrees(atan2(y1 - y0, x1 - x0))
        spaces.append(Space(towards((x0, y0), heading, along - distances[index - 1]), heading))
    return spaces
