"""Finding the table in a grid: one section for each header row, with the rows under it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from deckkit.sheets.grid import Grid, Row
from deckkit.sheets.headers import Block, is_plain_header, parse_heading, read_header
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

    @cached_property
    def claimed_columns(self) -> set[int]:
        return {c for block in self.blocks for c in (*block.columns.values(), *block.extras)}


def is_own_header(row: Row) -> bool:
    return tuple(map(row.text, range(1, len(OWN_HEADER) + 1))) == OWN_HEADER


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
            if not _is_about_answers(row, blocks[0]):
                wordy = index
        questions_seen += holds_question(row)
        if wordy is not None and questions_seen:
            break
    return wordy


def _is_about_answers(row: Row, block: Block) -> bool:
    """Like "Opposite of answer, Question": a question that only looks like a header."""
    first = row.text(block.columns["answer"])
    heading = parse_heading(first)
    is_phrase = bool(heading.label) and not heading.says_right and "(" not in first
    return is_phrase and block.columns["answer"] < block.columns["question"]


def find_sections(
    grid: Grid, told: str | None, is_category: Callable[[str], bool]
) -> list[Section]:
    """Raises DeckkitError where the columns are ambiguous and `told` does not settle them."""
    index = header_index(grid)
    if index is not None and (not told or is_own_header(grid.rows[index])):
        return _headed_sections(grid.rows, index)
    rows = table_rows(grid) or grid.rows
    if not told and (section := _under_category_names(rows, is_category)):
        return [section]
    header = unknown_header(rows, is_category) if index is None else grid.rows[index]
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
    return [Section([block], header, rows if header else _titles(grid.rows, rows[0])[-1:] + rows)]


def _titles(rows: list[Row], table_start: Row) -> list[Row]:
    """The lone texts above a table, of which one may be the first of its heading rows."""
    return [row for row in rows if row.number < table_start.number and len(row.cells) == 1]


def _under_category_names(rows: list[Row], is_category: Callable[[str], bool]) -> Section | None:
    """Blocks side by side, each headed by nothing but its category."""
    top, below = rows[0], rows[1:]
    starts = list(top.cells)
    if len(starts) < 2 or not below or any(b - a < 2 for a, b in pairwise(starts)):
        return None
    for column in starts:
        heads_questions = is_category(top.text(column)) or asks(below[0].text(column))
        if asks(top.text(column)) or not (heads_questions and below[0].text(column + 1)):
            return None
    blocks = [
        Block({"question": c, "answer": c + 1}, top.text(c), titled_above=True) for c in starts
    ]
    return Section(blocks, top, below)


def _headed_sections(rows: list[Row], start: int) -> list[Section]:
    header = rows[start]
    section = Section(read_header(header, rows[start - 1] if start else None), header)
    # Sorting a sheet with its header selected leaves questions above the header.
    question, answer = (section.blocks[0].columns[role] for role in ("question", "answer"))
    strays = [row for row in rows[:start] if asks(row.text(question)) and row.text(answer)]
    titles = _titles(rows[:start], header) if len(section.blocks) == 1 else []
    section.rows = strays or titles.copy()
    sections = [section]
    for above, row in pairwise(rows[start:]):
        could_head = not asks(row.text(section.blocks[0].columns["question"]))
        if could_head and (is_plain_header(row) or row.cells == header.cells):
            earlier, section = section.rows, Section(read_header(row, above) or section.blocks, row)
            if section.blocks[0].titled_above and earlier:
                earlier.pop()
            # Each table has as many titles as the first, at most.
            while earlier and len(section.rows) < len(titles) and is_lone_statement(earlier[-1]):
                section.rows.insert(0, earlier.pop())
            sections.append(section)
        else:
            section.rows.append(row)
    for section in sections:
        _look_past_question_numbers(section)
    return sections


def is_lone_statement(row: Row) -> bool:
    return len(row.cells) == 1 and not asks(row.text(min(row.cells)))


def _look_past_question_numbers(section: Section) -> None:
    """A column headed Question may hold just their numbers, with the words in the next one."""
    for block in section.blocks:
        column = block.columns["question"]
        pairs = [
            (row.text(column), row.text(column + 1))
            for row in section.rows[:50]
            if len(row.cells) > 1
        ]
        is_numbering = all(re.fullmatch(r"Q?\d+\.?", number) for number, _ in pairs)
        if (
            is_numbering
            and any(words for _, words in pairs)
            and column + 1 not in block.columns.values()
        ):
            block.extras[column] = "No."
            block.extras.pop(column + 1, None)
            block.columns["question"] = column + 1
