"""Rows whose cells are out of line, by a separator too many or too few."""

import re
from collections import Counter
from collections.abc import Iterator
from statistics import mode

from deckkit.deck.findings import Finding
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Grid, Row
from deckkit.reading.readers.layouts import Block, Section
from deckkit.reading.texts import asks, is_name, may_ask
from deckkit.reading.vocabulary import WRONG
from deckkit.words import shortened, words

_AFTER_THE_MARK = re.compile(r"\? ?(\w[^?()\[\]]{0,40})(?<![.:])$")
_TOO_FAR_LEFT = (
    "This reads as a question, and its row is a cell short. If it is one, move it and the cells "
    "after it one column to the right."
)
_GLUED = (
    'This row is a cell short. If "{}" is the answer or an option, give it a cell of its own; if '
    "it is part of the question, put it in brackets."
)


def shifted_rows(grid: Grid, section: Section) -> Iterator[Finding]:
    """Rows in which a stray separator has pushed the later cells to the right."""
    rows = [row for row in section.rows if len(row.cells) > 1]
    if not rows:
        return
    ((usual_width, alike),) = Counter(row.fields or max(row.cells) for row in rows).most_common(1)
    header = section.header
    last_headed = max(*header.cells, *section.claimed_columns) if header else usual_width
    width = max(header.fields, last_headed) if header else usual_width
    for row in rows:
        last = max(row.cells)
        spills = row.fields > 0 and last > width and (row.fields != usual_width or alike == 1)
        # A file's own separator is never padding, so one at the end was text, as in "C#".
        spills |= grid.has_own_separator and row.fields > usual_width
        is_wide = row.fields > width or last > last_headed
        if spills or any(_is_split(row, block, is_wide) for block in section.blocks):
            message = (
                f'The row runs on into "{shortened(row.text(last), 30)}": a separator inside a '
                "text has probably split it in two. Put that text in double quotes, or mend the "
                "row in a spreadsheet program. If the cell is meant, give its column a header."
            )
            yield Finding("extra-cells", message, grid.place(row, last))
        elif header and row.fields > header.fields == usual_width and is_shared(alike, len(rows)):
            yield from _split_answer(grid, row, rows, section.blocks[-1].columns["answer"])


def short_rows(grid: Grid, section: Section) -> Iterator[Finding]:
    """Rows in which a lost cell or separator has pulled the later cells to the left."""
    (block, *others), rows = section.blocks, [r for r in section.rows if len(r.cells) > 1]
    column = block.columns["question"]
    asking = [row for row in rows if asks(row.text(column))]
    if others or 2 * len(asking) <= len(rows):
        return
    last = mode(max(row.cells) for row in asking)
    if not is_shared(sum(max(row.cells) >= last for row in asking), len(asking)):
        return
    # Other last cells may be left empty, and a question may go on after its mark.
    lacks_an_option = last in block.options or bool({*words(block.extras.get(last, ""))} & {*WRONG})
    for row in (r for r in rows if max(r.cells) == last - 1 and r.text(block.columns["answer"])):
        text, before = row.text(column), row.text(column - 1)
        if not may_ask(text) and may_ask(before) and not is_name(before):
            yield Finding("suspect-cell", _TOO_FAR_LEFT, grid.place(row, column - 1))
        elif (glued := _AFTER_THE_MARK.search(text)) and (lacks_an_option or glued[0][1] != " "):
            yield Finding("suspect-cell", _GLUED.format(glued[1]), grid.place(row, column))


def _split_answer(grid: Grid, row: Row, rows: list[Row], column: int) -> Iterator[Finding]:
    """In a row that ends in an empty field, what was pushed to the right does not spill."""
    rest = row.text(column + 1)
    if rest and all(other is row or other.text(column + 1) != rest for other in rows[:200]):
        message = (
            f'This row has a separator too many. If "{shortened(rest, 30)}" is part of the answer, '
            "put the whole answer in double quotes; if not, delete the row's last separator."
        )
        yield Finding("suspect-cell", message, grid.place(row, column))


def _is_split(row: Row, block: Block, is_wide: bool) -> bool:
    """Whether the question's end has landed in a later cell."""
    question = block.columns["question"]
    if asks(row.text(question)):
        return False
    if not is_wide:
        rest = row.text(question + 1)
        return rest[:1].islower() and asks(rest) and question + 2 in row.cells
    later = range(question + 1, max(block.columns["answer"], max(row.cells) - 1) + 1)
    return any(asks(row.text(column)) for column in later)
