"""A pen that draws in SVG, so that the page's cards come from the code that draws the PDF's.

Layout measures upwards and SVG downwards, so every y is written negated. Lengths are in hundredths
of a millimetre, as browsers round a small font size enough to shift the end of a line.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import blake2s
from html import escape
from typing import NamedTuple

from deckkit.deck.pictures import Picture
from deckkit.printing.design import Design
from deckkit.printing.page.geometry import POINT, Box, Point, Size
from deckkit.printing.page.pen import Pen
from deckkit.printing.text.fonts import Style
from deckkit.printing.text.lettering import Align
from deckkit.printing.text.typeset import Line
from deckkit.proof.fonts import Written
from deckkit.proof.pictures import data_address


class Stamp(NamedTuple):
    """Artwork that the page holds once."""

    digest: str
    markup: str


class Mark(NamedTuple):
    at: Point
    markup: str


Need = Stamp | Written


class SvgPen(Pen):
    """It has no pages, and so no PDF behind it."""

    def __init__(self, design: Design) -> None:
        self.design, self.say = design, design.say
        self.colours, self.solid = design.colours, design.theme.solid
        self.needs: set[Need] = set()
        """What the page must hold for the marks to show."""
        self._marks: list[Mark] = []
        self._made: dict[Hashable, tuple[Stamp, set[Need]]] = {}

    @contextmanager
    def collecting(self) -> Iterator[list[Mark]]:
        outer, self._marks = self._marks, []
        yield self._marks
        self._marks = outer

    @contextmanager
    def at(self, origin: Point, angle: float = 0, scale: float = 1) -> Iterator[None]:
        with self.collecting() as marks:
            yield
        move = f"translate({_pair(origin)}) rotate({-angle:g}) scale({scale:.4g})"
        self._marks.append(Mark(origin, f'<g transform="{move}">{joined(marks)}</g>'))

    def stamp(self, name: Hashable, draw: Callable[[], None], origin: Point = (0, 0)) -> None:
        use = f'<use href="#{self._stored(name, draw)}" {_place(origin)}/>'
        self._marks.append(Mark(origin, use))

    def _stored(self, name: Hashable, draw: Callable[[], None]) -> str:
        if name not in self._made:
            outer, self.needs = self.needs, set()
            with self.collecting() as marks:
                draw()
            self._made[name] = Stamp(digest(joined(marks)), joined(marks)), self.needs
            self.needs = outer
        stamp, needs = self._made[name]
        self.needs.update((stamp,), needs)
        return stamp.digest

    def picture(self, picture: Picture, box: Box, finest: Size | None = None) -> None:
        size = finest or Size(box.width, box.height)

        def draw() -> None:
            square = 'y="-1" width="1" height="1" preserveAspectRatio="none"'
            if address := data_address(picture, size):
                self._marks.append(Mark((0, 0), f'<image {square} href="{address}"/>'))

        stretch = f"matrix({_length(box.width)} 0 0 {_length(box.height)} {_pair((box.x, box.y))})"
        use = f'<use href="#{self._stored((picture, size), draw)}" transform="{stretch}"/>'
        self._marks.append(Mark((box.x, box.y), use))

    def box(
        self, box: Box, fill: str = "", stroke: str = "", width: float = 0.2, radius: float = 0
    ) -> None:
        rectangle = f'rect {extent(box)} rx="{_length(radius)}"'
        self._shape((box.x, box.y), rectangle, fill, stroke, width)

    def circle(
        self, centre: Point, radius: float, fill: str = "", stroke: str = "", width: float = 0.2
    ) -> None:
        self.box(Box.around(centre, 2 * radius, 2 * radius), fill, stroke, width, radius)

    def polygon(
        self, points: Sequence[Point], fill: str = "", stroke: str = "", width: float = 0.2
    ) -> None:
        self._shape(points[0], f'path d="M{" ".join(map(_pair, points))}Z"', fill, stroke, width)

    def line(
        self, points: Sequence[Point], stroke: str, width: float = 0.2, dash: Sequence[float] = ()
    ) -> None:
        dashes = " ".join(map(_length, dash)) or "none"
        path = f'path d="M{" ".join(map(_pair, points))}" stroke-dasharray="{dashes}"'
        self._shape(points[0], path, "", stroke, width)

    def _shape(self, at: Point, shape: str, fill: str, stroke: str, width: float) -> None:
        edge = f' stroke="{stroke}" stroke-width="{_length(width)}"' if stroke else ""
        self._marks.append(Mark(at, f'<{shape} fill="{fill or "none"}"{edge}/>'))

    def lines(self, lines: Iterable[Line], colour: str = "", align: Align = "start") -> None:
        for line in lines:
            runs = line.paragraph.runs(line.start, line.stop)
            self.needs.update(map(Written.of, runs))
            at, anchor = _anchored(line, align)
            looks = f'font-size="{line.size * POINT * 100:.1f}"' + f' fill="{colour}"' * bool(
                colour
            )
            looks += ' class="shaped"' * any(run.shaped for run in runs)
            spans = "".join(_spans(line, "" if colour else self.colours.muted))
            self._marks.append(Mark(at, f"<text {_place(at)}{anchor} {looks}>{spans}</text>"))


def _anchored(line: Line, align: Align) -> tuple[Point, str]:
    """In SVG, a line that runs right to left starts on the right."""
    backwards = line.paragraph.right_to_left
    share = {"start": backwards, "left": 0, "centre": 0.5, "right": 1}[align]
    anchor = "middle" if align == "centre" else "" if share == backwards else "end"
    attributes = ' direction="rtl"' * backwards + f' text-anchor="{anchor}"' * bool(anchor)
    return (line.x + share * line.room, line.y), attributes


def _spans(line: Line, muted: str) -> Iterator[str]:
    rise = 0.0
    for text, style in line.pieces:
        looks = _looks(style, muted)
        if style.rise != rise:
            looks += f' dy="{_length((rise - style.rise) * line.size * POINT)}"'
            rise = style.rise
        yield f"<tspan{looks}>{escape(text, False)}</tspan>" if looks else escape(text, False)


def _looks(style: Style, muted: str) -> str:
    return (
        ' font-weight="700"' * style.bold
        + ' font-style="italic"' * style.italic
        + f' fill="{muted}"' * bool(style.muted and muted)
        + f' font-size="{style.scale}em"' * (style.scale != 1)
    )


def _length(millimetres: float) -> str:
    return f"{millimetres * 100:.0f}"


def _pair(point: Point) -> str:
    return f"{_length(point[0])} {_length(-point[1])}"


def _place(point: Point) -> str:
    return f'x="{_length(point[0])}" y="{_length(-point[1])}"'


def extent(box: Box) -> str:
    return f'{_place((box.x, box.top))} width="{_length(box.width)}" height="{_length(box.height)}"'


def view_box(size: Size) -> str:
    return f'viewBox="{_pair((0, size.height))} {_length(size.width)} {_length(size.height)}"'


def joined(marks: Iterable[Mark]) -> str:
    return "".join(mark.markup for mark in marks)


def digest(markup: str) -> str:
    return blake2s(markup.encode("utf-8", "replace"), digest_size=8).hexdigest()
