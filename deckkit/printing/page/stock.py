"""What is printed on: a grid of pieces, bought ready cut or planned for plain paper."""

from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from deckkit.deck.settings import PAPER_SIZES, Paper, PrintSettings, sides_in
from deckkit.deck.templates import find_template
from deckkit.errors import DeckkitError
from deckkit.printing.cards.frame import POKER
from deckkit.printing.page.geometry import Box, Size
from deckkit.storage.toml import Strict, checked, read_toml
from deckkit.words import listed

CARD_SIZES = {
    "poker": POKER,
    "bridge": Size(88.9, 57.15),
    "tarot": Size(120.65, 69.85),
    "large-print": Size(127, 88.9),
}
MARK_BAND = 2.0
"""Room for cut marks, outside the bleed."""
CAPTION_BAND = 4.5
"""Room for the caption and ruler, outside the marks, on two opposite edges."""
FOLD_GUTTER = 3.0

_Length = Annotated[float, Field(ge=0, le=1500)]


class Stock(Strict):
    name: str = ""
    holds: Literal["cards", "labels"] = "cards"
    paper: Paper
    size: tuple[_Length, _Length]
    origin: tuple[_Length, _Length]
    pitch: tuple[_Length, _Length]
    columns: int = Field(ge=1, le=50)
    rows: int = Field(ge=1, le=50)
    round: bool = False

    @model_validator(mode="after")
    def _pieces_fit(self) -> Self:
        last, slack = self.slots[-1], 0.01
        if last.right > self.page.width + slack or last.y < -slack:
            raise ValueError("the pieces run off the paper; check origin, pitch, columns and rows")
        for count, pitch, size in zip(
            (self.columns, self.rows), self.pitch, self.size, strict=True
        ):
            if size < 5 or (count > 1 and pitch < size - slack):
                raise ValueError("size should be 5 mm or more, and pitch at least as large as size")
        return self

    @property
    def page(self) -> Size:
        return paper_size(self.paper)

    @cached_property
    def slots(self) -> list[Box]:
        """Row by row from the top left."""
        top = self.page.height - self.origin[1] - self.size[1]
        return [
            Box(self.origin[0] + column * self.pitch[0], top - row * self.pitch[1], *self.size)
            for row in range(self.rows)
            for column in range(self.columns)
        ]


def paper_size(name: str) -> Size:
    """Upright."""
    return Size(*(sides_in(name) or PAPER_SIZES[name]))


def paper_name(name: str) -> str:
    return name.title() if name in PAPER_SIZES else str(paper_size(name))


def load_stock(name: str, holds: str, folder: Path) -> Stock:
    path = find_template("stock", name, folder)
    stock = checked(Stock, {"name": path.stem} | read_toml(path), path)
    if stock.holds != holds:
        option = "--stock" if stock.holds == "cards" else "--label-stock"
        raise DeckkitError(
            f"{name} is a sheet of {stock.holds}. Give it as {option}.", option=option, value=name
        )
    return stock


def card_size(name: str) -> Size:
    """A size by name, or as "90x60" in millimetres or "3.5x2.5in". Cards are landscape."""
    name = name.strip().lower()
    if preset := CARD_SIZES.get(name.replace(" ", "-")):
        return preset
    if not (sides := sides_in(name)):
        raise DeckkitError(
            f'"{name}" is not a card size. Choose {listed(CARD_SIZES, "or")}, '
            "or give millimetres as in 90x60.",
            option="--card-size",
            value=name,
            choices=list(CARD_SIZES),
        )
    return Size(*sides).turned()


def plain_stock(card: Size, options: PrintSettings) -> Stock:
    """The most cards that plain paper takes. For folding, the fronts fill its left half."""
    page, gap = paper_size(options.paper), options.gap
    edge = options.margin + options.bleed + MARK_BAND
    gutter = max(FOLD_GUTTER, options.bleed)
    plans = []
    for size in (card, card.turned()):
        for sides, ends in ((edge + CAPTION_BAND, edge), (edge, edge + CAPTION_BAND)):
            across = page.width - 2 * sides
            across = across / 2 - gutter if options.sides == "fold" else across
            columns = max(0, int((across + gap) / (size.width + gap)))
            rows = max(0, int((page.height - 2 * ends + gap) / (size.height + gap)))
            plans.append((size, columns, rows))
    size, columns, rows = max(plans, key=lambda plan: plan[1] * plan[2])
    if not columns * rows:
        raise DeckkitError(
            f"A card of {card}{', twice over for folding,' * (options.sides == 'fold')} does not "
            f"fit on {paper_name(options.paper)} with a margin of {options.margin:g} mm and "
            f"{options.bleed:g} mm of bleed. Choose a smaller card, margin or bleed.",
            reason="does-not-fit",
            part="cards",
        )
    width, height = columns * (size.width + gap) - gap, rows * (size.height + gap) - gap
    left = page.width / 2 - (gutter + width if options.sides == "fold" else width / 2)
    return Stock(
        paper=options.paper,
        size=size,
        origin=(left, (page.height - height) / 2),
        pitch=(size.width + gap, size.height + gap),
        columns=columns,
        rows=rows,
    )
