"""A deck with its theme, fonts and card size: all that checking and drawing need."""

from functools import cached_property
from pathlib import Path

from deckkit.deck.models import Card, Deck
from deckkit.errors import DeckkitError
from deckkit.printing.cards.layout import CardLayout, Face, Side
from deckkit.printing.page.geometry import Size
from deckkit.printing.page.imposition import WAYS
from deckkit.printing.page.stock import Stock, card_size, load_stock, paper_size, plain_stock
from deckkit.printing.text.fonts import FontSet
from deckkit.printing.text.typeset import Typesetter
from deckkit.printing.theme import load_theme


class Design:
    def __init__(self, deck: Deck) -> None:
        self.deck, self.options = deck, deck.settings.print
        self.folder = deck.folder or Path()
        self.theme = load_theme(self.options.theme, deck.settings.theme, self.folder)
        self.colours = self.theme.colours
        fallbacks = [str(self.folder / font) for font in self.options.fallback_fonts]
        self.setter = Typesetter(FontSet(self.theme.fonts, fallbacks))
        self.way = WAYS[self.options.sides]
        self.sides: tuple[Side, ...] = ("both",) if self.way.backs == "none" else ("front", "back")
        if self.options.stock:
            self.card = Size(max(self.stock.size), min(self.stock.size))
        else:
            self.card = card_size(self.options.card_size)
        self.layouts = {
            side: CardLayout(self.card, side, deck.categories, self.theme.sizes, self.setter)
            for side in self.sides
        }
        self._faces: dict[tuple[int, Side], Face] = {}

    def face(self, card: Card, side: Side) -> Face:
        """One of the deck's cards, laid out once however often it is asked for."""
        if (card.number, side) not in self._faces:
            self._faces[card.number, side] = self.layouts[side].face(card)
        return self._faces[card.number, side]

    @cached_property
    def stock(self) -> Stock:
        if not self.options.stock:
            return plain_stock(self.card, self.options)
        if self.options.sides == "fold":
            raise DeckkitError(
                "Perforated sheets cannot be folded. Choose another --sides.", option="--sides"
            )
        return load_stock(self.options.stock, "cards", self.folder)

    @property
    def paper(self) -> Size:
        return paper_size(self.options.paper)
