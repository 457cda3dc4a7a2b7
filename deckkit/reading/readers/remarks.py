"""Saying how a table was understood, and what was left out of it."""

from deckkit.locations import column_letters
from deckkit.reading.grid import Grid
from deckkit.reading.readers.blocks import Section
from deckkit.reading.readers.headers import parse_heading, read_header
from deckkit.reading.readers.headless import asks
from deckkit.reading.readers.sections import is_own_header
from deckkit.words import listed, shortened


def on_columns(section: Section) -> str:
    """Nothing, for the columns that deckkit itself writes."""
    block = section.blocks[0]
    if len(section.blocks) > 1:
        return f"{len(section.blocks)} to a row"
    if section.header and is_own_header(section.header):
        return ""
    roles = sorted(block.columns, key=block.columns.__getitem__)
    parts = [", ".join(f"{role} in {column_letters(block.columns[role])}" for role in roles)]
    if not section.header:
        parts.insert(0, "no header")
    elif not read_header(section.header):
        parts.insert(0, f"row {section.header.number} taken for a header")
    if block.options:
        parts.append("multiple choice")
    return "; ".join(parts)


def columns_left_out(section: Section) -> str:
    """Such as "Bonus question" or a translation, which an editor may expect on a card."""
    unread = [
        f"{column_letters(column)} ({shortened(header, 30)})"
        for column, header in section.blocks[0].extras.items()
        if parse_heading(header).role == "question"
        and any(asks(row.text(column)) for row in section.rows)
    ]
    return f"questions in {listed(unread)} left out, unless --columns names them" if unread else ""


def rows_left_out(grid: Grid, used: set[int]) -> str:
    unused = (row for row in grid.rows if row.number not in used)
    worded = [
        row.number for row in unused if any(len(cell.text) > 20 for cell in row.cells.values())
    ]
    return f"no question in row {shortened(', '.join(map(str, worded[:20])), 30)}" if worded else ""
