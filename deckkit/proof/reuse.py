"""Doing again only the work that a save has changed."""

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Generic, TypeVar

from deckkit.deck.models import Card, Deck
from deckkit.deck.templates import find_template
from deckkit.printing.cards.layout import Face, Side
from deckkit.printing.design import Design
from deckkit.reading.folders import stamps

Value = TypeVar("Value")


class Memo(Generic[Value]):
    """Remembers what one edition of the page used, for the next."""

    def __init__(self, earlier: "Memo[Value] | None" = None) -> None:
        self._earlier: dict[Hashable, Value] = earlier._used if earlier else {}
        self._used: dict[Hashable, Value] = {}

    def get(self, key: Hashable, make: Callable[[], Value]) -> Value:
        found = self._earlier.get(key)
        return self._used.setdefault(key, make() if found is None else found)


def design_files(deck: Deck) -> list[Path]:
    """The files that say how cards look, wherever they are kept."""
    folder, options = deck.folder or Path(), deck.settings.print
    named = {"theme": options.theme, "stock": options.stock}
    chosen = [find_template(kind, name, folder) for kind, name in named.items() if name]
    if deck.settings.language.endswith(".toml"):
        chosen.append(Path(deck.settings.language))
    return [*chosen, *(sorted(folder.glob("*.toml")) if deck.folder else ())]


class ReusingDesign(Design):
    """Lays out only the cards that an earlier design with the same looks did not have."""

    def __init__(self, deck: Deck, earlier: "ReusingDesign | None") -> None:
        files = stamps(design_files(deck))
        super().__init__(deck)
        # An edit to one card can change these, and with them every card.
        voted = (self.setter.right_to_left, self.usual_sizes)
        self._looks: object = (deck.settings, files, self.branding.logo, voted)
        self.is_as_before = earlier is not None and earlier._looks == self._looks
        self._layouts: Memo[tuple[Face, ...]] = Memo(
            earlier._layouts if earlier and self.is_as_before else None
        )
        self.laid_out = {card.number: self._lay_out(card) for card in deck.cards}
        """By card number: the very same faces as before, where the card has not changed."""

    def _lay_out(self, card: Card) -> tuple[Face, ...]:
        contents = (card.number, card.questions, *(q.options for q in card.questions))
        lay_out = super().face
        return self._layouts.get(contents, lambda: tuple(lay_out(card, s) for s in self.sides))

    def face(self, card: Card, side: Side) -> Face:
        """With today's questions in it, as they may have moved to other cells."""
        face = self.laid_out[card.number][self.sides.index(side)]
        rows = [row._replace(question=card.question(row.category.code)) for row in face.rows]
        return face._replace(rows=rows)
