"""Questions as the rows of a sheet."""

from collections.abc import Mapping, Sequence

from deckkit.deck.models import Question
from deckkit.deck.settings import STANDARD_CATEGORIES, Category
from deckkit.errors import DeckkitError
from deckkit.reading.categories import NO_CATEGORY
from deckkit.reading.cells import EMPTY, ENTITY, Cell
from deckkit.reading.grid import MAX_COLUMNS
from deckkit.reading.own_categories import custom_edition, with_code
from deckkit.reading.pictures import picture_name
from deckkit.reading.readers.headers import OWN_HEADER
from deckkit.reading.readers.headings import is_picture_header
from deckkit.reading.typed_rows import unused_header
from deckkit.words import text_key
from deckkit.writing.picture_files import PICTURE_HEADER, stored_name

Numbered = Sequence[tuple[int | None, Question]]
Cells = dict[int, Cell]
"""By column, from 1. Blanks are left out, as each tab of a source may add a column."""
Fields = dict[str, Cell]
"""A question's cells by header: deckkit's own four, and then any others."""


def fields_of(number: int | None, question: Question, categories: Sequence[Category]) -> Fields:
    category = question.category or NO_CATEGORY
    own = (
        Cell("" if number is None else str(number)),
        Cell(next((c.name for c in categories if c.code == category), category)),
        Cell(question.text, question.text_italics, shifted=question.text_shifted),
        Cell(question.answer, question.answer_italics, shifted=question.answer_shifted),
    )
    others = _other_columns(question).items()
    return dict(zip(OWN_HEADER, own, strict=True)) | {
        unused_header(header, OWN_HEADER): Cell(text) for header, text in others
    }


def as_labelled(categories: Sequence[Category]) -> Sequence[Category]:
    """For a sheet with no `deck.toml`: named with their codes, unless reading would find those."""
    as_read = custom_edition(category.name for category in categories) or STANDARD_CATEGORIES
    if [(c.code, c.name) for c in as_read] == [(c.code, c.name) for c in categories]:
        return categories
    return [category.model_copy(update={"name": with_code(category)}) for category in categories]


def sheet_rows(questions: Numbered, categories: Sequence[Category]) -> list[Cells]:
    return rows_of([fields_of(number, question, categories) for number, question in questions])


def rows_of(questions: Sequence[Fields]) -> list[Cells]:
    """A header and a row for each question. A column that no question uses is left out."""
    used = {header for fields in questions for header, cell in fields.items() if cell.text}
    in_order = (header for fields in questions for header in fields if header in used)
    headers = dict.fromkeys((*OWN_HEADER, *in_order))
    columns = {header: column for column, header in enumerate(headers, 1)}
    if len(headers) > MAX_COLUMNS:
        raise DeckkitError(
            f"The sheets have more headers between them than the {MAX_COLUMNS:,} that one sheet "
            "can hold. Give columns that mean the same the same header.",
            reason="over-limit",
            limit=MAX_COLUMNS,
            unit="columns",
        )
    return [
        dict(enumerate(map(Cell, headers), 1)),
        *(
            {columns[h]: cell for h, cell in fields.items() if cell.text or h in OWN_HEADER}
            for fields in questions
        ),
    ]


def text_of(fields: Fields, header: str) -> str:
    return fields.get(header, EMPTY).text


def wording_of(fields: Fields) -> str:
    """Like `Question.wording`, for a row."""
    words = text_key(text_of(fields, "Question"))
    return words and words + text_of(fields, PICTURE_HEADER)


def _other_columns(question: Question) -> dict[str, str]:
    return {
        "Accept": "; ".join(question.accept),
        "Difficulty": question.difficulty,
        "Waive": "; ".join(question.waive),
        PICTURE_HEADER: "",
        **_with_stored_picture(question),
    }


def _with_stored_picture(question: Question) -> Mapping[str, str]:
    """The picture's earlier name means nothing in another folder."""
    if not question.picture:
        return question.extras
    name = picture_name(question)
    others = {h: t for h, t in question.extras.items() if not (t == name and is_picture_header(h))}
    return others | {PICTURE_HEADER: stored_name(question.picture)}


def escaped(text: str) -> str:
    """Reading decodes HTML entities, so a text that is about one must be encoded."""
    return ENTITY.sub(r"&amp;\1;", text)
