"""Questions as a CSV file or as JSON, in forms that read back equal."""

import csv
import json
from collections.abc import Sequence
from io import StringIO

from deckkit.deck.models import Deck, Question
from deckkit.deck.settings import Category
from deckkit.sheets.categories import NO_CATEGORY
from deckkit.sheets.delimited import FORMULA_LIKE
from deckkit.sheets.grid import ENTITY, Cell
from deckkit.sheets.sections import OWN_HEADER
from deckkit.storage.toml import FORMAT

Numbered = Sequence[tuple[int | None, Question]]


def sheet_rows(questions: Numbered, categories: Sequence[Category]) -> list[list[Cell]]:
    """A header and a row for each question. A column that no question uses is left out."""
    names = {category.code: category.name for category in categories}
    records = []
    for number, question in questions:
        category = question.category or NO_CATEGORY
        own = (
            Cell("" if number is None else str(number)),
            Cell(names.get(category, category)),
            Cell(question.text, question.text_italics),
            Cell(question.answer, question.answer_italics),
        )
        optional = {
            "Accept": "; ".join(question.accept),
            "Difficulty": question.difficulty,
            "Waive": "; ".join(question.waive),
        }
        others = {header: Cell(text) for header, text in {**optional, **question.extras}.items()}
        records.append((own, others))
    headers = dict.fromkeys(header for _, others in records for header in others)
    used = [h for h in headers if any(h in others and others[h].text for _, others in records)]
    return [
        [Cell(header) for header in (*OWN_HEADER, *used)],
        *([*own, *(others.get(header, Cell("")) for header in used)] for own, others in records),
    ]


def escaped(text: str) -> str:
    """Reading decodes HTML entities, so a text that is about one must be encoded."""
    return ENTITY.sub(r"&amp;\1;", text)


def _csv_field(text: str) -> str:
    return f"'{escaped(text)}" if FORMULA_LIKE.match(text) else escaped(text)


def as_csv(questions: Numbered, categories: Sequence[Category]) -> bytes:
    out = StringIO()
    csv.writer(out, lineterminator="\n").writerows(
        [_csv_field(cell.text) for cell in row] for row in sheet_rows(questions, categories)
    )
    # Without the byte-order mark, Excel garbles accents.
    return out.getvalue().encode("utf-8-sig")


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
