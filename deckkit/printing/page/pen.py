"""Drawing in millimetres on a PDF."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from math import cos, radians, sin

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from deckkit.deck.colours import rgb
from deckkit.deck.pictures import Picture
from deckkit.printing.design import Design
from deckkit.printing.page.geometry import MM, POINT, Box, Point, Size
from deckkit.printing.renditions import rendition
from deckkit.printing.text.fonts import BOLD, REGULAR, Style
from deckkit.printing.text.lettering import Align, Lettering, shift
from deckkit.printing.text.paragraphs import Paragraph
from deckkit.printing.text.typeset import Line, Piece, Text

SMALL = 7
_LEADING = 1.3
_UNLIMITED = 10_000
_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
_rgb = cache(rgb)
rl_config.useA85 = 0


class Pen:
    def __init__(self, design: Design, title: str, page: Size | None = None) -> None:
        self.design, self.colours, self.solid = design, design.colours, design.theme.solid
        self.say, self.pages = design.say, 0
        self._file = BytesIO()
        width, height = page or design.paper
        self._canvas = canvas = Canvas(
            self._file,
            pagesize=(width * MM, height * MM),
            invariant=1,
            # The first version that has /Duplex.
            pdfVersion=(1, 7),
            # Otherwise every page lists Helvetica, which is not embedded.
            initialFontName=design.setter.fonts.main(REGULAR).embedded.fontName,
        )
        self._text = Lettering(canvas, design.colours)
        self._stamps: dict[Hashable, str] = {}
        canvas.setTitle(f"{design.deck.name}: {title}")
        canvas.setAuthor("")
        canvas.setSubject(design.deck.settings.credit)
        canvas.setCreator("deckkit")
        canvas.setViewerPreference("PrintScaling", "None")

    def ask_for_sides(self) -> None:
        """Print dialogs that heed it start with the right flip."""
        flip = _DUPLEX.get(self.design.options.sides, "Simplex")
        self._canvas.setViewerPreference("Duplex", flip)

    def set_trim(self, trim: Box, bleed: Box) -> None:
        self._canvas.setTrimBox(tuple(v * MM for v in (trim.x, trim.y, trim.right, trim.top)))
        self._canvas.setBleedBox(tuple(v * MM for v in (bleed.x, bleed.y, bleed.right, bleed.top)))

    def end_page(self) -> None:
        self._canvas.showPage()
        self.pages += 1

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    @contextmanager
    def at(self, origin: Point, angle: float = 0, scale: float = 1) -> Iterator[None]:
        self._canvas.addLiteral(f"q {shift(*origin)} cm")
        if angle or scale != 1:
            across, up = scale * cos(radians(angle)), scale * sin(radians(angle))
            self._canvas.addLiteral(f"{across:.5f} {up:.5f} {-up:.5f} {across:.5f} 0 0 cm")
        yield
        self._canvas.addLiteral("Q")

    @contextmanager
    def clipped(self, points: Sequence[Point]) -> Iterator[None]:
        with self.at((0, 0)):
            self._canvas.clipPath(self._path(points, closed=True), stroke=0)
            yield

    def stamp(self, name: Hashable, draw: Callable[[], None], origin: Point = (0, 0)) -> None:
        """Artwork that is stored once however often it is used."""
        if name not in self._stamps:
            # Form names must be plain ASCII, so they are never made from users' text.
            self._stamps[name] = f"S{len(self._stamps)}"
            self._canvas.beginForm(self._stamps[name], *(-_UNLIMITED,) * 2, *(_UNLIMITED,) * 2)
            draw()
            self._canvas.endForm()
        self._canvas.addLiteral(f"q {shift(*origin)} cm")
        self._canvas.doForm(self._stamps[name])
        self._canvas.addLiteral("Q")

    def picture(self, picture: Picture, box: Box, finest: Size | None = None) -> None:
        """Stretched to the box. It is stored once, at `finest` or else the box's size."""
        size = finest or Size(box.width, box.height)

        def draw() -> None:
            if data := rendition(picture, size).data:
                self._canvas.drawImage(ImageReader(BytesIO(data)), 0, 0, MM, MM)

        self._canvas.addLiteral(
            f"q {shift(box.x, box.y)} cm {box.width:.3f} 0 0 {box.height:.3f} 0 0 cm"
        )
        self.stamp((picture, size), draw)
        self._canvas.addLiteral("Q")

    def box(
        self, box: Box, fill: str = "", stroke: str = "", width: float = 0.2, radius: float = 0
    ) -> None:
        path = self._canvas.beginPath()
        x, y, across, up = (length * MM for length in box)
        if radius:
            path.roundRect(x, y, across, up, radius * MM)
        else:
            path.rect(x, y, across, up)
        self._paint(path, fill, stroke, width)

    def circle(
        self, centre: Point, radius: float, fill: str = "", stroke: str = "", width: float = 0.2
    ) -> None:
        path = self._canvas.beginPath()
        path.circle(centre[0] * MM, centre[1] * MM, radius * MM)
        self._paint(path, fill, stroke, width)

    def polygon(
        self, points: Sequence[Point], fill: str = "", stroke: str = "", width: float = 0.2
    ) -> None:
        self._paint(self._path(points, closed=True), fill, stroke, width)

    def line(
        self, points: Sequence[Point], stroke: str, width: float = 0.2, dash: Sequence[float] = ()
    ) -> None:
        self._paint(self._path(points, closed=False), "", stroke, width, dash)

    def _path(self, points: Sequence[Point], closed: bool) -> PDFPathObject:
        path = self._canvas.beginPath()
        path.moveTo(points[0][0] * MM, points[0][1] * MM)
        for x, y in points[1:]:
            path.lineTo(x * MM, y * MM)
        if closed:
            path.close()
        return path

    def _paint(
        self, path: PDFPathObject, fill: str, stroke: str, width: float, dash: Sequence[float] = ()
    ) -> None:
        canvas = self._canvas
        if fill:
            canvas.setFillColorRGB(*_rgb(fill))
        if stroke:
            canvas.setStrokeColorRGB(*_rgb(stroke))
            canvas.setLineWidth(width * MM)
            canvas.setLineCap(1)
            canvas.setLineJoin(1)
            canvas.setDash([length * MM for length in dash])
        canvas.drawPath(path, stroke=bool(stroke), fill=bool(fill))

    def width(self, text: str, size: float, style: Style = REGULAR) -> float:
        return self.design.setter.widths(style)[text] * size * POINT

    def _fitted(self, text: str, size: float, style: Style, room: float) -> float:
        width = self.width(text, size, style)
        return size if width <= room else size * room / width

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        style: Style = REGULAR,
        colour: str = "",
        align: Align = "left",
        room: float = _UNLIMITED,
    ) -> None:
        """One line with its baseline at `at`, made smaller if it is wider than `room`."""
        size = self._fitted(text, size, style, room)
        whole = Text(self.design.setter, [(text, style)])
        self.lines([Line(whole, 0, len(text), *at, 0, size)], colour, align)

    def centred(
        self, centre: Point, text: str, size: float, colour: str = "", room: float = _UNLIMITED
    ) -> None:
        """Bold capitals or digits, with their middle at `centre`."""
        size = self._fitted(text, size, BOLD, room)
        self.text((centre[0], centre[1] - 0.345 * size * POINT), text, size, BOLD, colour, "centre")

    def wrapped(self, pieces: Sequence[Piece], box: Box, size: float) -> list[Line]:
        """Lines that run down from the top of `box`, however far."""
        ems, step = box.width / (size * POINT), size * POINT * _LEADING
        paragraph = Paragraph(self.design.setter, pieces, ems)
        first = box.top - 0.85 * size * POINT
        return paragraph.lines(paragraph.neat_wrap(ems), box.x, first, box.width, size, step)

    def paragraph(
        self,
        pieces: Sequence[Piece],
        box: Box,
        size: float,
        colour: str = "",
        align: Align = "start",
    ) -> float:
        """Draws from the top of `box`, and returns how far down the text reaches."""
        lines = self.wrapped(pieces, box, size)
        self.lines(lines, colour, align)
        return lines[-1].y - 0.45 * size * POINT

    def fill(
        self,
        pieces: Sequence[Piece],
        box: Box,
        size: float,
        colour: str = "",
        align: Align = "centre",
    ) -> None:
        """All of a text in the middle of `box`, as much smaller than `size` as that takes."""
        whole = Paragraph(self.design.setter, pieces, _UNLIMITED)
        size = min(size, max(SMALL, 0.99 * box.width / (whole.widest_word * POINT or 1)))
        while len(lines := self.wrapped(pieces, box, size)) * size * POINT * _LEADING > box.height:
            size *= 0.95
        spare = box.height - (len(lines) * _LEADING - 0.25) * size * POINT
        self.lines((line._replace(y=line.y - spare / 2) for line in lines), colour, align)

    def lines(self, lines: Iterable[Line], colour: str = "", align: Align = "start") -> None:
        self._canvas.addLiteral(self._text.operators(lines, colour, align))
