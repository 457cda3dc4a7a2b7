"""A deck as JSON."""

import json

from deckkit.deck.models import Deck, Question
from deckkit.storage.toml import FORMAT


def as_json(deck: Deck) -> bytes:
    data = {
        "format": FORMAT,
        "name": deck.name,
        "categories": [category.model_dump() for category in deck.categories],
        "cards": [
            {"number": card.number, "questions": [_record(q) for q in card.questions]}
            for card in deck.cards
        ],
        "unplaced": [_record(question) for question in deck.unplaced],
    }
    return json_bytes(data)


def json_bytes(data: object) -> bytes:
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode("utf-8", "replace")


def _record(question: Question) -> dict[str, object]:
    optional = {
        "accept": question.accept,
        "difficulty": question.difficulty,
        "waive": question.waive,
        "extras": question.extras,
    }
    return {
        "category": question.category,
        "question": question.text,
        "answer": question.answer,
        **{name: value for name, value in optional.items() if value},
    }
