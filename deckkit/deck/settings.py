"""`deck.toml`: everything about a deck that is not a question."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from deckkit.deck.colours import NAMED, Colour
from deckkit.storage.toml import Strict, checked, read_toml
from deckkit.words import listed, name_key

SETTINGS_FILE = "deck.toml"
TEAM_CHALLENGE, JUMP_SHIP, OVERTHROW = "Team Challenge", "Jump Ship", "Overthrow"
SHORTEST_TRACK, LONGEST_TRACK = 2, 60
FEWEST_CATEGORIES, MOST_CATEGORIES = 2, 6
PAPER_SIZES = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
"""A terminal obeys some of these, and a workbook cannot hold the others."""


def one_line(text: str) -> str:
    return " ".join(_NOT_TEXT.sub(" ", text).split())


def _filled_line(text: str) -> str:
    if line := one_line(text):
        return line
    raise ValueError("should not be empty")


def _text_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise ValueError(f'should be like cp1252, cp1250 or mac-roman, not "{name}"') from None
    return name


def _paper(name: str) -> str:
    if not (name in PAPER_SIZES or all(120 <= side <= 1500 for side in sides_in(name) or [0])):
        raise ValueError(
            f"should be {listed(PAPER_SIZES, 'or')}, or a size of 120 to 1500 mm each way such "
            f'as 320x450 or 12x18in, not "{name}"'
        )
    return name


def sides_in(size: str) -> tuple[float, float] | None:
    """The short side and the long, in millimetres, of "90x60" or "3.5x2.5in"."""
    number = r"(\d{1,4}(?:\.\d+)?)"
    if not (match := re.fullmatch(rf"{number} ?[x×] ?{number} ?(mm|in)?", size)):
        return None
    short, long = sorted(float(n) * (25.4 if match[3] == "in" else 1) for n in match.group(1, 2))
    return short, long


Name = Annotated[str, AfterValidator(_filled_line)]
Line = Annotated[str, AfterValidator(one_line)]
_any_case = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
Paper = Annotated[str, _any_case, AfterValidator(_paper)]
ShownOptions = Literal["needed", "all", "none"]
Sides = Literal["long-edge", "short-edge", "manual", "fold", "one-sided"]


class Category(Strict):
    code: Name = Field(max_length=3)
    name: Name = Field(max_length=60)
    colour: Colour


STANDARD_CATEGORIES = tuple(
    Category(code=code, name=name, colour=NAMED[colour])
    for code, name, colour in (
        ("WW", "Who or Where", "blue"),
        ("PC", "Pop Culture", "pink"),
        ("HL", "Headlines", "yellow"),
        ("ST", "Science & Technology", "brown"),
        ("SG", "Sports & Games", "green"),
        ("WC", "Wild Card", "orange"),
    )
)


class SheetSettings(Strict):
    columns: str | None = None
    encoding: Annotated[str, AfterValidator(_text_encoding)] | None = None
    map: dict[str, str] = Field(default_factory=dict)


class PrintSettings(Strict):
    """Lengths are in millimetres."""

    theme: str = "colour"
    paper: Paper = "a4"
    sides: Annotated[Sides, _any_case] = "long-edge"
    reverse_backs: bool = False
    card_size: str = "poker"
    stock: str | None = None
    label_stock: str | None = None
    margin: float = Field(default=6.35, ge=0, le=30)
    bleed: float = Field(default=2, ge=0, le=10)
    gap: float = Field(default=0, ge=0, le=30)
    back_offset: tuple[
        Annotated[float, Field(ge=-10, le=10)], Annotated[float, Field(ge=-10, le=10)]
    ] = (0, 0)
    die_size: float = Field(default=16, ge=10, le=40)
    paper_thickness: float = Field(default=0.25, ge=0.05, le=2)
    board: Annotated[Literal["tiles", "one-page"], _any_case] = "tiles"
    fallback_fonts: tuple[str, ...] = ()
    options: Annotated[ShownOptions, _any_case] = "needed"


class GameSettings(Strict):
    track: int = Field(default=20, ge=SHORTEST_TRACK, le=LONGEST_TRACK)
    jump_ship_faces: int = Field(default=3, ge=0, le=6)


class CheckSettings(Strict):
    waive: tuple[str, ...] = ()


class Settings(Strict):
    name: Name = Field(default="Trivia", max_length=100)
    language: Name = Field(default="en", max_length=200)
    logo: str | None = None
    cover: str | None = None
    dedication: Line = Field(default="", max_length=200)
    credit: Line = Field(default="", max_length=600)
    words: dict[str, Any] = Field(default_factory=dict)
    cards: int = Field(default=400, ge=1, le=100_000)
    categories: tuple[Category, ...] = STANDARD_CATEGORIES
    sheets: SheetSettings = Field(default_factory=SheetSettings)
    print: PrintSettings = Field(default_factory=PrintSettings)
    theme: dict[str, Any] = Field(default_factory=dict)
    game: GameSettings = Field(default_factory=GameSettings)
    checks: CheckSettings = Field(default_factory=CheckSettings)

    @field_validator("categories")
    @classmethod
    def _a_few_that_differ(cls, categories: tuple[Category, ...]) -> tuple[Category, ...]:
        if not FEWEST_CATEGORIES <= len(categories) <= MOST_CATEGORIES:
            raise ValueError(f"should be two to six, as a die has six faces, not {len(categories)}")
        owners: dict[str, int] = {}
        for index, category in enumerate(categories):
            for label in (category.code, category.name):
                if owners.setdefault(name_key(label), index) != index:
                    raise ValueError(f'use "{label}" twice; give each its own code and name')
        return categories


def read_settings(path: Path) -> Settings:
    settings = checked(Settings, read_toml(path), path)
    if not settings.language.endswith(".toml"):
        return settings
    return settings.model_copy(update={"language": str(path.parent / settings.language)})
