"""Lists of questions that stand side by side with no Question and Answer headers."""

from collections.abc import Callable
from itertools import pairwise, zip_longest

from deckkit.sheets.blocks import Block, Section
from deckkit.sheets.grid import Row
from deckkit.sheets.headless import asks, columns_of, holds_question, is_numbering
from deckkit.sheets.titles import is_name


def under_category_names(rows: list[Row], is_category: Callable[[str], bool]) -> list[Section]:
    """Bands of blocks side by side, each block headed by nothing but its category."""
    starts = list(rows[0].cells)
    if len(starts) < 2 or any(b - a < 2 for a, b in pairwise(starts)):
        return []

    def heads(row: Row, below: Row | None) -> bool:
        return below is not None and all(
            column in starts
            and below.text(column + 1)
            and not asks(cell.text)
            and (is_category(cell.text) or (len(row.cells) > 1 and asks(below.text(column))))
            for column, cell in row.cells.items()
        )

    sections: list[Section] = []
    for row, below in zip_longest(rows, rows[1:]):
        # Further down, two questions that lack their answers could look the same.
        if heads(row, below) and (not sections or all(map(is_name, map(row.text, row.cells)))):
            pairs = ({"question": column, "answer": column + 1} for column in row.cells)
            blocks = [Block(pair, row.text(pair["question"]), titled_above=True) for pair in pairs]
            sections.append(Section(blocks, row))
        elif not sections:
            return []
        else:
            sections[-1].rows.append(row)
    return sections


def side_by_side(rows: list[Row]) -> list[Section]:
    """Lists with no header or title, each a column of questions and then one of answers."""
    texts = columns_of(rows)
    asking = [c for c, cells in texts.items() if sum(map(asks, cells)) > len(cells) / 2]
    is_paired = all(column + 1 in texts and column + 1 not in asking for column in asking)
    others = texts.keys() - {column + step for column in asking for step in (0, 1)}
    is_numbered = all(is_numbering(texts[column]) for column in others)
    if not (len(asking) > 1 and is_paired and is_numbered and holds_question(rows[0])):
        return []
    card = {"card": min(others)} if len(asking) == 6 and others == {asking[0] - 1} else {}
    return [Section([Block({"question": c, "answer": c + 1} | card) for c in asking], None, rows)]
