"""Questions as the rows of a sheet."""

from collections.abc import Sequence

from deckkit.deck.models import Question
from deckkit.deck.settings import Category
from deckkit.errors import DeckkitError
from deckkit.reading.categories import NO_CATEGORY
from deckkit.reading.cells import ENTITY, Cell
from deckkit.reading.grid import MAX_COLUMNS
from deckkit.reading.readers.headers import OWN_HEADER

Numbered = Sequence[tuple[int | None, Question]]
Cells = dict[int, Cell]
"""By column, from 1. Blanks are left out, as each tab of a source may add a column."""


def sheet_rows(questions: Numbered, categories: Sequence[Category]) -> list[Cells]:
    """A header and a row for each question. A column that no question uses is left out."""
    names = {category.code: category.name for category in categories}
    others = [_other_columns(question) for _, question in questions]
    used = {header for texts in others for header, text in texts.items() if text}
    headers = [h for h in dict.fromkeys(h for texts in others for h in texts) if h in used]
    columns = {header: column for column, header in enumerate(headers, len(OWN_HEADER) + 1)}
    if len(OWN_HEADER) + len(headers) > MAX_COLUMNS:
        raise DeckkitError(
            f"The sheets have more headers between them than the {MAX_COLUMNS:,} that one sheet "
            "can hold. Give columns that mean the same the same header.",
            reason="over-limit",
            limit=MAX_COLUMNS,
            unit="columns",
        )
    rows = [dict(enumerate(map(Cell, (*OWN_HEADER, *headers)), 1))]
    for (number, question), texts in zip(questions, others, strict=True):
        category = question.category or NO_CATEGORY
        own = (
            Cell("" if number is None else str(number)),
            Cell(names.get(category, category)),
            Cell(question.text, question.text_italics, shifted=question.text_shifted),
            Cell(question.answer, question.answer_italics, shifted=question.answer_shifted),
        )
        filled = {columns[header]: Cell(text) for header, text in texts.items() if text}
        rows.append(dict(enumerate(own, 1)) | filled)
    return rows


def _other_columns(question: Question) -> dict[str, str]:
    return {
        "Accept": "; ".join(question.accept),
        "Difficulty": question.difficulty,
        "Waive": "; ".join(question.waive),
        **question.extras,
    }


def escaped(text: str) -> str:
    """Reading decodes HTML entities, so a text that is about one must be encoded."""
    return ENTITY.sub(r"&amp;\1;", text)
