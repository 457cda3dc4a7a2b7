"""Paper models as geometry: panels, the edges to glue together, and from those the lines."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from math import atan2, degrees, dist

from deckkit.printing.page.geometry import Box, Point, towards

Polygon = tuple[Point, ...]
"""Corners, anticlockwise."""
Edge = tuple[Point, Point]

CUBE_CELLS = ((0, 1), (1, 1), (1, 2), (2, 1), (3, 1), (1, 0))
"""A cube unfolded into a cross, as the column and row of each face."""


@dataclass
class Net:
    panels: list[Polygon]
    seams: list[tuple[Edge, Edge]] = field(default_factory=list)
    """Edges that meet when the net is folded. The first of each pair carries the glue tab."""
    tab_depth: float = 6

    @property
    def tabs(self) -> list[Polygon]:
        return [_tab(edge, self.tab_depth) for edge, _ in self.seams]

    @property
    def bounds(self) -> Box:
        return Box.bounding(point for shape in self.panels + self.tabs for point in shape)

    def lines(self) -> tuple[list[Edge], list[Edge]]:
        """The lines to cut, which border one shape, and the lines to fold, which border two."""
        uses = Counter(
            (min(a, b), max(a, b))
            for shape in self.panels + self.tabs
            for a, b in edges(tuple((round(x, 3), round(y, 3)) for x, y in shape))
        )
        return [e for e, n in uses.items() if n == 1], [e for e, n in uses.items() if n > 1]


def edges(polygon: Polygon) -> list[Edge]:
    """For a box's corners: bottom, right, top, left."""
    return list(pairwise((*polygon, polygon[0])))


def _tab(edge: Edge, depth: float) -> Polygon:
    start, end = edge
    along = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    depth = min(depth, dist(start, end) / 3)
    slant = depth * 2**0.5
    return end, start, towards(start, along - 45, slant), towards(end, along - 135, slant)


def tube(sides: int, side: float, height: float, peak: float = 0) -> Net:
    """A standing prism with open ends. With a `peak`, every wall comes to a point."""
    walls = [Box(index * side, 0, side, height) for index in range(sides)]
    seam = (edges(walls[-1].corners)[1], edges(walls[0].corners)[3])
    peaks = [((wall.centre[0], height + peak),) if peak else () for wall in walls]
    return Net(
        [(*w.corners[:3], *p, w.corners[3]) for w, p in zip(walls, peaks, strict=True)], [seam]
    )


def cup(side: float, height: float) -> Net:
    """Six walls, and then a hexagonal floor that hangs from the third."""
    net = tube(6, side, height)
    corners = [(3 * side, 0.0)]
    for turn in range(5):
        corners.append(towards(corners[-1], 180 + 60 * turn, side))
    floor = edges(tuple(corners))
    for turn in range(1, 6):
        wall = edges(net.panels[(2 - turn) % 6])[0]
        net.seams.append((floor[turn], wall))
    net.panels.append(tuple(corners))
    return net


def cube(side: float) -> Net:
    faces = [Box(across * side, up * side, side, side).corners for across, up in CUBE_CELLS]
    left, _, top, right, back, bottom = map(edges, faces)
    seams = [
        (back[1], left[3]),
        (left[2], top[3]),
        (right[2], top[1]),
        (back[2], top[2]),
        (left[0], bottom[3]),
        (right[0], bottom[1]),
        (back[0], bottom[0]),
    ]
    return Net(faces, seams)


def tray(width: float, depth: float, height: float, notch: float = 0) -> Net:
    """A floor, then the front, right, back and left walls. A `notch` gives a thumb a way in."""
    front = Box(0, -height, width, height).corners
    right = Box(width, 0, height, depth).corners
    back = Box(0, depth, width, height).corners
    left = Box(-height, 0, height, depth).corners
    seams = [
        (edges(front)[1], edges(right)[0]),
        (edges(back)[1], edges(right)[2]),
        (edges(back)[3], edges(left)[2]),
        (edges(front)[3], edges(left)[0]),
    ]
    if notch:
        dip = [towards((width / 2, -height), angle, notch) for angle in range(180, -1, -15)]
        front = (front[0], *dip, *front[1:])
        back = (*back[:3], *((width - x, depth - y) for x, y in dip), back[3])
    return Net([Box(0, 0, width, depth).corners, front, right, back, left], seams, tab_depth=12)
