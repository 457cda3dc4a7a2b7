"""A deck as it was read: its cards, its questions, and the cell that each came from."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, Field

from deckkit.deck.findings import Finding
from deckkit.deck.pictures import Picture
from deckkit.deck.settings import SETTINGS_FILE, Category, PrintSettings, Settings
from deckkit.locations import Location
from deckkit.storage.files import bundled, real, safe_name
from deckkit.storage.toml import checked
from deckkit.words import key, text_key

SPARES_NAME = "spares"

Spans = tuple[tuple[int, int], ...]
"""Stretches of a text, as (start, stop) offsets."""

_LEVELS = (
    "easy 1 e simple facile leicht einfach facil makkelijk latwy latwe легкии легко",
    "medium 2 m normal moderate moyen mittel medio media gemiddeld sredni srednie среднии средне",
    "hard 3 h difficult difficile schwer dificil moeilijk trudny trudne сложныи сложно",
)
LEVEL_OF_WORD = {word: level for level, line in enumerate(_LEVELS, 1) for word in line.split()}
LEVEL_NAMES = {1: "easy", 2: "medium", 3: "hard"}


class _Frozen(BaseModel):
    """Checks types alone. An empty answer is the editor's to mend, and so is a finding."""

    __match_args__: ClassVar[tuple[str, ...]] = ()
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def __init__(self, *in_order: Any, **by_name: Any) -> None:
        """Fields may be given in order as well as by name."""
        if len(in_order) > len(self.__match_args__):
            raise TypeError(f"{type(self).__name__} has {len(self.__match_args__)} fields")
        super().__init__(**dict(zip(self.__match_args__, in_order, strict=False)), **by_name)

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        cls.__match_args__ = tuple(cls.model_fields)  # type: ignore[misc]

    def replace(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Question(_Frozen):
    """Two questions are equal when they say the same, wherever they stand."""

    text: str
    answer: str
    category: str | None = None
    """The category's code, or the sheet's own word where that matches none."""
    accept: tuple[str, ...] = ()
    difficulty: str = ""
    waive: tuple[str, ...] = ()
    extras: Mapping[str, str] = Field(default_factory=dict)
    """Source, notes and every other column, by header."""
    text_italics: Spans = ()
    answer_italics: Spans = ()
    label: str = ""
    """The category as the sheet writes it."""
    row: Location = Location(Path())
    columns: Mapping[str, int] = Field(default_factory=dict)
    places: Mapping[str, Location] = Field(default_factory=dict)
    """By role, for what does not stand in the question's row."""
    text_shifted: Spans = ()
    answer_shifted: Spans = ()
    """The stretches, such as ^(π), that stand for raised or lowered text."""
    options: tuple[str, ...] = ()
    """For multiple choice: all of them, the right one included, in the sheet's order."""
    picture: Picture | None = None

    @property
    def _said(self) -> tuple[object, ...]:
        looks = (self.text_italics, self.answer_italics, self.text_shifted, self.answer_shifted)
        return (
            self.text,
            self.answer,
            self.category,
            self.accept,
            self.difficulty,
            self.waive,
            self.picture,
            looks,
        )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Question):
            return NotImplemented
        return (self._said, self.extras) == (other._said, other.extras)

    def __hash__(self) -> int:
        return hash(self._said)

    def cell(self, role: str = "question") -> Location:
        """Where the card, category, question, answer, accept, difficulty or waive stands."""
        if role in self.places:
            return self.places[role]
        return self.row._replace(column=self.columns.get(role) or self.columns.get("question", 0))

    @property
    def wording(self) -> str:
        """Equal for questions that ask the same in the same words, about the same picture."""
        return text_key(self.text) + (self.picture.digest if self.picture else "")

    @property
    def is_complete(self) -> bool:
        return bool(self.text and self.answer)

    def filed_under(self, category: str) -> "Question":
        """In another category, with the sheet's own word kept as its topic."""
        topic = {"Topic": self.category} if self.category else {}
        return self.replace(category=category, extras={**topic, **self.extras})

    @property
    def cells(self) -> list[Location]:
        """The cells that are this question's own: a card's cell may serve six."""
        return [self.cell(role) for role in self.columns if role != "card"]

    @property
    def level(self) -> int | None:
        """The difficulty as 1 (easy) to 3 (hard), if it is given in words that we know."""
        return LEVEL_OF_WORD.get(key(self.difficulty))


class Card(_Frozen):
    number: int
    questions: tuple[Question, ...]
    """All that the sheets put on this card, in category order: one of each, if all is well."""

    def question(self, code: str) -> Question | None:
        for question in self.questions:
            if question.category == code:
                return question
        return None


class Deck(_Frozen):
    settings: Settings
    cards: tuple[Card, ...]
    unplaced: tuple[Question, ...] = ()
    findings: tuple[Finding, ...] = ()
    """Faults seen while reading. `validate` adds the rest."""
    notes: tuple[str, ...] = ()
    """How each file was understood."""
    sheets: tuple[Path, ...] = ()
    folder: Path | None = None
    """The folder that holds `deck.toml`; None for loose sheets."""
    whole_folders: tuple[Path, ...] = ()
    """Every sheet in these is part of the deck."""
    passed_over: tuple[tuple[Location, str], ...] = ()
    """The filled rows that are no question, header or heading, with their text."""

    @property
    def name(self) -> str:
        return self.settings.name

    @property
    def categories(self) -> tuple[Category, ...]:
        return self.settings.categories

    @property
    def has_numbered_rows(self) -> bool:
        """Whether the numbers on any ordinary die can stand in for its categories."""
        return self.codes == list("123456")

    @property
    def complete_cards(self) -> list[Card]:
        """Those with one question and its answer in each category."""
        codes = self.codes
        return [
            card
            for card in self.cards
            if [q.category for q in card.questions] == codes
            and all(q.is_complete for q in card.questions)
        ]

    @property
    def codes(self) -> list[str]:
        return [category.code for category in self.categories]

    @property
    def sources(self) -> tuple[Path, ...]:
        """Every file read, with `deck.toml` last."""
        return (*self.sheets, self.folder / SETTINGS_FILE) if self.folder else self.sheets

    @property
    def location(self) -> Location | None:
        """Where a finding about the whole deck belongs."""
        return Location(self.sources[-1]) if self.sources else None

    @property
    def spares(self) -> list[Question]:
        return [question for question in self.unplaced if self.is_spare(question.row)]

    @property
    def questions(self) -> list[Question]:
        return [question for _, question in self.numbered_questions()]

    def numbered_questions(self) -> list[tuple[int | None, Question]]:
        """Every question with its card's number, the unplaced ones last."""
        placed = [(card.number, question) for card in self.cards for question in card.questions]
        return [*placed, *((None, question) for question in self.unplaced)]

    def with_print_options(
        self, options: Mapping[str, object], defaults: Mapping[str, object] = {}
    ) -> "Deck":
        """The deck with `options` over its own [print] settings, and those over `defaults`."""
        own = self.settings.print.model_dump(exclude_unset=True)
        given = {name: value for name, value in options.items() if value is not None}
        if "card_size" in given:
            own.pop("stock", None)
        chosen = checked(PrintSettings, {**defaults, **own, **given}, "In the options")
        return self.replace(settings=self.settings.model_copy(update={"print": chosen}))

    def is_spare(self, location: Location) -> bool:
        """Whether a cell is in the file where `import` keeps what it could not place."""
        return self.folder is not None and location.path.stem == SPARES_NAME

    @property
    def is_bundled(self) -> bool:
        return bool(self.folder and real(bundled("decks")) in real(self.folder).parents)

    @property
    def output_folder(self) -> Path:
        return Path("output") / safe_name(self.name)
