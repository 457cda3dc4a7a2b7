"""A deck with its theme, fonts and card size: all that checking and drawing need."""

from functools import cached_property
from pathlib import Path

from deckkit.deck.models import Card, Deck, Question
from deckkit.deck.options import is_bare_statement, options_to_show
from deckkit.deck.phrases import Phrases
from deckkit.deck.pictures import Picture
from deckkit.errors import DeckkitError
from deckkit.printing.branding import Branding, read_branding
from deckkit.printing.cards.layout import CardLayout, Face, Side
from deckkit.printing.cards.wording import Prompt
from deckkit.printing.page.geometry import Size
from deckkit.printing.page.imposition import WAYS
from deckkit.printing.page.stock import Stock, card_size, load_stock, paper_size, plain_stock
from deckkit.printing.text.fonts import REGULAR, FontSet
from deckkit.printing.text.scripts import has_right_to_left, opens_right_to_left
from deckkit.printing.text.typeset import Typesetter
from deckkit.printing.theme import load_theme

_SAMPLE = 40
"""Cards enough to tell which size of type suits a deck."""


class Design:
    def __init__(self, deck: Deck) -> None:
        self.deck, self.options = deck, deck.settings.print
        self.folder = deck.folder or Path()
        self.say = Phrases(deck.settings, deck.folder)
        self.theme = load_theme(self.options.theme, deck.settings.theme, self.folder)
        self.colours = self.theme.colours
        fallbacks = [str(self.folder / font) for font in self.options.fallback_fonts]
        fonts = FontSet(self.theme.fonts, fallbacks, (q.text + q.answer for q in deck.questions))
        self.setter = Typesetter(fonts, self.say.locale, _is_right_to_left(deck))
        self.way = WAYS[self.options.sides]
        self.sides: tuple[Side, ...] = ("both",) if self.way.backs == "none" else ("front", "back")
        if self.options.stock:
            self.card = Size(max(self.stock.size), min(self.stock.size))
        else:
            self.card = card_size(self.options.card_size)
        self.layouts = {
            side: CardLayout(
                self.card, side, deck.categories, self.theme.sizes, self.setter, self.say
            )
            for side in self.sides
        }
        self._faces: dict[tuple[int, Side], Face] = {}
        self._prompts: dict[int, list[Prompt]] = {}

    def face(self, card: Card, side: Side) -> Face:
        """One of the deck's cards, laid out once however often it is asked for."""
        if (card.number, side) not in self._faces:
            face = self.layouts[side].face(card.number, self.prompts(card), self.usual_sizes[side])
            self._faces[card.number, side] = face
        return self._faces[card.number, side]

    @cached_property
    def usual_sizes(self) -> dict[Side, float]:
        every = len(self.deck.cards) // _SAMPLE or 1
        sample = [self.prompts(card) for card in self.deck.cards[::every]]
        return {side: layout.usual_size(sample) for side, layout in self.layouts.items()}

    def prompts(self, card: Card) -> list[Prompt]:
        """One for each category."""
        if card.number not in self._prompts:
            wanted = [self._prompt(card.question(code)) for code in self.deck.codes]
            self._prompts[card.number] = self._as_much_as_fits(wanted)
        return self._prompts[card.number]

    def printed_options(self, card: Card, question: Question) -> list[str]:
        prompts = self.prompts(card) if question.options else ()
        return next((list(each.options) for each in prompts if each.question == question), [])

    def _prompt(self, question: Question | None) -> Prompt:
        if question is None:
            return Prompt(None)
        options = options_to_show(question, self.options.options)
        if self.options.options == "needed" and self.setter.missing(
            [(o, REGULAR) for o in options]
        ):
            options = []
        return Prompt(question, options, is_bare_statement(question))

    def _as_much_as_fits(self, prompts: list[Prompt]) -> list[Prompt]:
        """What deckkit adds unasked never makes an overflow. The longest goes first."""
        asked_for = self.options.options == "all"
        added = [p for p in prompts if p.is_statement or (p.options and not asked_for)]
        for prompt in sorted(added, key=lambda prompt: -len("".join(prompt.options))):
            if self.layouts[self.sides[0]].holds(prompts):
                break
            prompts[prompts.index(prompt)] = Prompt(prompt.question)
        return prompts

    @cached_property
    def picture_sizes(self) -> dict[Picture, Size]:
        """The largest that each picture prints, so that one copy serves for all its cards."""
        sizes: dict[Picture, Size] = {}
        for card in self.deck.cards:
            is_plain = not any(question.picture for question in card.questions)
            for row in () if is_plain else self.face(card, self.sides[0]).rows:
                if row.picture and row.question and (picture := row.question.picture):
                    size = Size(row.picture.width, row.picture.height)
                    sizes[picture] = max(size, sizes.get(picture, size))
        return sizes

    @cached_property
    def branding(self) -> Branding:
        return read_branding(self.deck)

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


def _is_right_to_left(deck: Deck) -> bool:
    """Questions that open with a Latin name, and go on right to left, have no vote."""
    texts = [question.text for question in deck.questions]
    mixed = [text for text in texts if not text.isascii() and has_right_to_left(text)]
    return sum(map(opens_right_to_left, mixed)) > len(texts) - len(mixed)
