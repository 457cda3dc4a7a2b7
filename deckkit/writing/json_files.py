"""The models behind `export --to json`, and JSON that is safe to show."""

import json
import re
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from deckkit.deck.models import Deck, Question
from deckkit.deck.settings import Category
from deckkit.writing.picture_files import stored_name


class _Exported(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class ExportedQuestion(_Exported):
    """Its category is a code, the sheet's own word where that matches none, or null."""

    category: str | None
    question: str
    answer: str
    accept: tuple[str, ...] = ()
    difficulty: str = ""
    waive: tuple[str, ...] = ()
    extras: dict[str, str] = Field(default_factory=dict)
    options: tuple[str, ...] = ()
    """For multiple choice: all of them, the right one included."""
    picture: str = ""
    """A path, relative to the exported file."""

    @classmethod
    def of(cls, question: Question) -> Self:
        fields = question.model_dump(include=set(cls.model_fields), exclude={"picture"})
        picture = stored_name(question.picture) if question.picture else ""
        return cls(question=question.text, picture=picture, **fields)


class ExportedCard(_Exported):
    number: int
    questions: list[ExportedQuestion]


class ExportedDeck(_Exported):
    """Every question appears once, on its card or among the unplaced."""

    format: Literal[1]
    name: str
    categories: tuple[Category, ...]
    cards: list[ExportedCard]
    unplaced: list[ExportedQuestion]
    credit: str = ""

    @classmethod
    def of(cls, deck: Deck) -> Self:
        cards = [
            ExportedCard(number=card.number, questions=[*map(ExportedQuestion.of, card.questions)])
            for card in deck.cards
        ]
        unplaced = [*map(ExportedQuestion.of, deck.unplaced)]
        return cls(
            format=1,
            name=deck.name,
            categories=deck.categories,
            cards=cards,
            unplaced=unplaced,
            credit=deck.settings.credit,
        )


def as_json(deck: Deck) -> bytes:
    return json_bytes(ExportedDeck.of(deck).model_dump(exclude_defaults=True))


def json_bytes(data: object) -> bytes:
    text = json.dumps(data, ensure_ascii=False, indent=2, allow_nan=False)
    # JSON allows these control characters as they are, but a terminal would obey them.
    text = re.sub("[\x7f-\x9f]", lambda control: f"\\u{ord(control[0]):04x}", text)
    return f"{text}\n".encode("utf-8", "replace")
