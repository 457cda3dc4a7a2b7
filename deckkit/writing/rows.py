"""Questions as the rows of a sheet."""

from collections.abc import Sequence

from deckkit.deck.models import Question
from deckkit.deck.settings import Category
from deckkit.reading.categories import NO_CATEGORY
from deckkit.reading.grid import ENTITY, Cell
from deckkit.reading.readers.sections import OWN_HEADER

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
