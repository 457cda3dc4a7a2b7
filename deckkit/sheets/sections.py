"""Finding the table in a grid: one section for each header row, with the rows under it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from deckkit.sheets.grid import Grid, Row
from deckkit.sheets.headers import Block, is_plain_header, read_header
from deckkit.sheets.headless import (
    asks,
    guess_block,
    refusal,
    table_rows,
    told_block,
    unknown_header,
)

OWN_HEADER = ("Card", "Category", "Question", "Answer")


@dataclass
class Section:
    blocks: list[Block]
    header: Row | None
    rows: list[Row] = field(default_factory=list)


def holds_question(row: Row) -> bool:
    return len(row.cells) > 1 and any(asks(cell.text) for cell in row.cells.values())


def header_index(grid: Grid) -> int | None:
    """Where the header is. A wordy one counts only until the first question has been seen."""
    wordy, questions_seen = None, 0
    for index, row in enumerate(grid.rows):
        plain = is_plain_header(row)
        if (plain or (wordy is None and questions_seen < 3)) and (blocks := read_header(row)):
            if plain or len(blocks) > 1:
                return index
            wordy = index
        questions_seen += holds_question(row)
        if wordy is not None and questions_seen:
            break
    return wordy


def find_sections(
    grid: Grid, told: str | None, is_category: Callable[[str], bool]
) -> list[Section]:
    """Raises DeckkitError where the columns are ambiguous and `told` does not settle them."""
    index = header_index(grid)
    if index is not None:
        is_own = tuple(map(grid.rows[index].text, range(1, 5))) == OWN_HEADER
        if is_own or not told:
            return _headed_sections(grid.rows, index)
    rows = table_rows(grid) or grid.rows
    header = unknown_header(rows) if index is None else grid.rows[index]
    if told:
        block, named_header = told_block(told, grid)
        header = named_header or header
    if header:
        rows = [row for row in rows if row.number > header.number]
    if not told:
        block = guess_block(rows or grid.rows, header, is_category)
        if "answer" not in block.columns:
            raise refusal(grid, rows, block)
    for column, cell in header.cells.items() if header else ():
        if column not in block.columns.values():
            block.extras[column] = cell.text
    return [Section([block], header, rows if header else _heading(grid.rows, rows[0]) + rows)]


def _heading(rows: list[Row], table_start: Row) -> list[Row]:
    """The row just above the table, if it could be the first of its heading rows."""
    return [row for row in rows if row.number < table_start.number and len(row.cells) == 1][-1:]


def _headed_sections(rows: list[Row], start: int) -> list[Section]:
    header = rows[start]
    section = Section(read_header(header, rows[start - 1] if start else None), header)
    # Sorting a sheet with its header selected leaves questions above the header.
    question, answer = (section.blocks[0].columns[role] for role in ("question", "answer"))
    strays = [row for row in rows[:start] if asks(row.text(question)) and row.text(answer)]
    single = len(section.blocks) == 1
    section.rows = strays or (_heading(rows[:start], header) if single else [])
    sections = [section]
    for above, row in zip(rows[start:], rows[start + 1 :], strict=False):
        could_head = not asks(row.text(section.blocks[0].columns["question"]))
        if could_head and (is_plain_header(row) or row.cells == header.cells):
            blocks = read_header(row, above) or section.blocks
            if blocks[0].titled_above and section.rows:
                section.rows.pop()
            section = Section(blocks, row)
            sections.append(section)
        else:
            section.rows.append(row)
    return sections
