"""Where the rows under a header show that it does not mean what it seems to."""

import re
from collections.abc import Callable

from deckkit.reading.grid import Row
from deckkit.reading.readers.blocks import Block
from deckkit.reading.readers.headers import parse_heading
from deckkit.reading.readers.headless import columns_of, row_asks
from deckkit.reading.vocabulary import ANSWER, CATEGORY
from deckkit.words import words


def explains_columns(row: Row, header: Row, following: Row) -> bool:
    """Like a template's "Text of the question (required)": it echoes the headers, and no more."""

    def echoes(row: Row) -> int:
        said = {column: words(cell.text) for column, cell in row.cells.items()}
        return sum(
            len(text) > 3 and any(len(word) > 3 for word in words(header.text(c)) if word in text)
            for c, text in said.items()
        )

    return not row_asks(row) and echoes(row) > max(1, len(row.cells) / 2) and echoes(following) < 2


def pass_question_numbers(block: Block, rows: list[Row]) -> None:
    """A column headed Question may hold just their numbers, with the words in the next one."""
    column = block.columns["question"]
    pairs = [(row.text(column), row.text(column + 1)) for row in rows[:50] if len(row.cells) > 1]
    holds_numbers = all(re.fullmatch(r"Q?\d+\.?", number) for number, _ in pairs)
    has_words_beside = any(text for _, text in pairs) and column + 1 not in block.columns.values()
    if holds_numbers and has_words_beside:
        block.extras[column] = "No."
        block.extras.pop(column + 1, None)
        block.columns["question"] = column + 1


def find_better_category(
    block: Block, header: Row, rows: list[Row], is_category: Callable[[str], bool]
) -> None:
    """Where there is no category but a round's number, another column may hold its name."""
    texts, present = columns_of(rows), block.columns.get("category")
    if present and not all(map(str.isdigit, texts.get(present, [""]))):
        return
    for column in sorted(block.extras.keys() & texts.keys() - set(block.options)):
        if _holds_categories(header.text(column), texts[column], is_category):
            block.columns["category"] = column
            del block.extras[column]
            block.extras |= {present: header.text(present)} if present else {}
            return


def _holds_categories(header: str, cells: list[str], is_category: Callable[[str], bool]) -> bool:
    heading, said = parse_heading(header), set(words(header))
    if heading.role == "category" and (not heading.label or said & {*CATEGORY, "title"}):
        return not all(map(str.isdigit, cells))
    known = [text for text in cells if is_category(text)]
    # Wrong answers may be colours, and every source "TV".
    return len(known) > len(cells) / 2 and len(set(known)) > 2 and not said & set(ANSWER)
