"""Lists of questions that stand side by side with no Question and Answer headers."""

from collections.abc import Callable
from itertools import pairwise, zip_longest

from deckkit.reading.grid import Row
from deckkit.reading.readers.blocks import Block, Section
from deckkit.reading.readers.headless import asks, columns_of, holds_question, is_numbering
from deckkit.reading.readers.titles import is_name


def under_category_names(rows: list[Row], is_category: Callable[[str], bool]) -> list[Section]:
    """Bands of blocks side by side, each block headed by nothing but its category."""
    starts = list(rows[0].cells)
    if len(starts) < 2 or any(b - a < 2 for a, b in pairwise(starts)):
        return []

    sections: list[Section] = []
    for row, below in zip_longest(rows, rows[1:]):
        # Further down, two questions that lack their answers could look the same.
        could_head = row.cells.keys() <= set(starts) and (
            not sections or all(is_name(cell.text) for cell in row.cells.values())
        )
        if below and could_head and (blocks := _blocks_under(row, below, is_category)):
            sections.append(Section(blocks, row))
        elif not sections:
            return []
        else:
            sections[-1].rows.append(row)
    return sections


def _blocks_under(row: Row, below: Row, is_category: Callable[[str], bool]) -> list[Block]:
    """None, unless every cell of `row` names the list that starts below it."""
    blocks = []
    for start, cell in row.cells.items():
        has_room = start + 2 in below.cells and start + 2 not in row.cells
        question = start + 1 if has_room and is_numbering([below.text(start)]) else start
        heads = is_category(cell.text) or (len(row.cells) > 1 and asks(below.text(question)))
        if asks(cell.text) or not (heads and below.text(question + 1)):
            return []
        columns = {"question": question, "answer": question + 1}
        blocks.append(Block(columns, cell.text, titled_above=True))
    return blocks


def side_by_side(rows: list[Row]) -> list[Section]:
    """Lists with no header or title, each a column of questions and then one of answers."""
    texts = columns_of(rows)
    asking = [c for c, cells in texts.items() if sum(map(asks, cells)) > len(cells) / 2]
    six = list(range(max(texts) - 11, max(texts), 2))
    if len(asking) > 2 and set(asking) <= set(six) <= texts.keys():
        asking = six  # Some categories may be statements.
    is_paired = all(column + 1 in texts and column + 1 not in asking for column in asking)
    others = texts.keys() - {column + step for column in asking for step in (0, 1)}
    is_numbered = all(is_numbering(texts[column]) for column in others)
    if not (len(asking) > 1 and is_paired and is_numbered and holds_question(rows[0])):
        return []
    card = {"card": min(others)} if len(asking) == 6 and others == {asking[0] - 1} else {}
    return [Section([Block({"question": c, "answer": c + 1} | card) for c in asking], None, rows)]
