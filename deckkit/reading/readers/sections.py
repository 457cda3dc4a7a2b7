"""Finding the table in a grid: one section for each header row, with the rows under it."""

from collections.abc import Callable
from itertools import pairwise, takewhile

from deckkit.reading.grid import Grid, Row
from deckkit.reading.readers.bands import side_by_side, under_category_names
from deckkit.reading.readers.blocks import Block, Section
from deckkit.reading.readers.header_corrections import (
    explains_columns,
    find_better_category,
    pass_question_numbers,
)
from deckkit.reading.readers.headers import (
    is_plain_header,
    option_columns,
    parse_heading,
    read_header,
)
from deckkit.reading.readers.headless import (
    asks,
    guess_block,
    holds_question,
    table_rows,
    unheaded_options,
    unknown_header,
    without_front_matter,
)
from deckkit.reading.readers.named_columns import refusal, told_block
from deckkit.reading.readers.titles import has_label

OWN_HEADER = ("Card", "Category", "Question", "Answer")


def is_own_header(row: Row) -> bool:
    return tuple(map(row.text, range(1, len(OWN_HEADER) + 1))) == OWN_HEADER


def header_index(grid: Grid) -> int | None:
    """Where the header is. A wordy one counts only until the first question has been seen."""
    wordy, questions_seen = None, 0
    for index, row in enumerate(grid.rows):
        plain = is_plain_header(row)
        if (plain or (wordy is None and questions_seen < 3)) and (blocks := read_header(row)):
            if _labels_its_own_cells(row, blocks[0]):
                return wordy
            if plain or len(blocks) > 1:
                return index
            if not (_is_about_answers(row, blocks[0]) or _counts_on(grid.rows, index, blocks[0])):
                wordy = index
        questions_seen += holds_question(row)
        if wordy is not None and questions_seen:
            break
    return wordy


def _labels_its_own_cells(row: Row, block: Block) -> bool:
    """Like "Q1, Who wrote Emma?, A1, Austen"."""
    question, answer = block.columns["question"], block.columns["answer"]
    is_label = len(row.text(question)) < 4 and len(row.text(answer)) < 4
    return is_label and answer == question + 2 and len(row.text(question + 1).split()) > 2


def _counts_on(rows: list[Row], index: int, block: Block) -> bool:
    """Like "Question 1, Answer 1" over "Question 2, Answer 2": stand-in text, not a header."""
    near = [found for row in rows[max(0, index - 1) : index + 2] for found in read_header(row)]
    return block.label.isdigit() and sum(found.label.isdigit() for found in near) > 1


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
    is_own = index is not None and is_own_header(grid.rows[index])
    if index is not None and (is_own or not told):
        sections = _headed_sections(grid.rows, index)
    else:
        untitled = table_rows(grid.rows) or grid.rows
        rows = without_front_matter(untitled)
        if not told and (bands := _bands(untitled, rows, is_category)):
            return bands
        header = unknown_header(rows, is_category) if index is None else grid.rows[index]
        sections = [_by_contents(grid, rows, header, told, is_category)]
    for section in sections:
        if section.header and not (is_own or told):
            _look_again(section, section.header, is_category)
    return sections


def _bands(
    untitled: list[Row], rows: list[Row], is_category: Callable[[str], bool]
) -> list[Section]:
    """The names over lists may be set off like front matter, so they are sought there first."""
    return (
        under_category_names(untitled, is_category)
        or under_category_names(rows, is_category)
        or side_by_side(rows)
    )


def _look_again(section: Section, header: Row, is_category: Callable[[str], bool]) -> None:
    below = [row for row in section.rows[:20] if row.number > header.number]
    if len(below) > 1 and explains_columns(below[0], header, below[1]):
        section.rows.remove(below[0])
    for block in section.blocks:
        pass_question_numbers(block, section.rows)
    if len(section.blocks) == 1:
        find_better_category(section.blocks[0], header, section.rows, is_category)


def _by_contents(
    grid: Grid,
    rows: list[Row],
    header: Row | None,
    told: str | None,
    is_category: Callable[[str], bool],
) -> Section:
    if told:
        block, named_header = told_block(told, grid)
        header = named_header or header
    if header:
        rows = [row for row in rows if row.number > header.number]
    if not told:
        block = guess_block(rows or grid.rows, header, is_category)
    block.options = option_columns(header) if header else []
    if not told and block.columns["question"] in block.options:
        raise refusal(grid, rows, Block({"question": block.columns["question"]}))
    if "answer" not in block.columns:
        raise refusal(grid, rows, block)
    if block.columns["answer"] in block.options:
        block.options = []
    if not header:
        block.options = unheaded_options(rows, block)
        return Section([block], None, _titles(grid.rows, rows[0])[-1:] + rows)
    block.extras = {c: header.text(c) for c in header.cells if c not in block.columns.values()}
    return Section([block], header, rows)


def _titles(rows: list[Row], table_start: Row) -> list[Row]:
    """The texts above a table, of which one may name its first group."""
    above = takewhile(lambda row: row is not table_start, rows)
    return [row for row in above if len(row.cells) == 1 or has_label(row)]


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
    return sections


def is_lone_statement(row: Row) -> bool:
    return len(row.cells) == 1 and not asks(row.text(min(row.cells)))
