"""A list that was typed down a sheet's columns, perhaps with labels or marks beside it."""

import re
from collections.abc import Callable
from itertools import pairwise

from deckkit.reading.cells import EMPTY, Cell, joined
from deckkit.reading.grid import Grid, Line, Row
from deckkit.reading.readers.lists.labels import label_of, split_at_answer
from deckkit.reading.readers.options.keys import key_in
from deckkit.reading.readers.titles import row_asks
from deckkit.reading.texts import holds_answer, is_name, is_numbering, prompts
from deckkit.reading.vocabulary import ANSWER, AUTHOR, CATEGORY, FLAGS, NOTES, QUESTION
from deckkit.words import key

_MOST_ROWS_ON_A_BOARD = 25
_BARE_LABELS = {"q", "ans", *QUESTION, *ANSWER, *CATEGORY, *NOTES, *AUTHOR}


def lines_of(grid: Grid, paragraphs: Callable[[], list[Line]] = list) -> list[Line]:
    """A line for each row. Empty for a table, and for a text whose own lines serve as well."""
    if down := _lines_down_the_columns(grid):
        return down
    if _are_cards(grid):
        return _lines_of_cards(grid, paragraphs)
    rows = grid.rows[:200]
    flags = _column_of_flags(rows)
    wide = [r for r in rows if len(r.cells) > 1 + _opens_with_a_label(r) + (flags in r.cells)]
    is_typed = grid.separator and not (
        sum(len(r.cells) > 1 and _opens_with_a_label(r) for r in rows) > len(rows) / 2
        or (flags and sum(row.fields > 1 for row in rows) > len(rows) / 2)
    )
    if is_typed or grid.is_records or len(wide) >= len(rows) / 4:
        return []
    return [
        Line(_as_typed(grid, row, flags), follows_gap=row.number > above + 1)
        for row, above in zip(grid.rows, [0, *(row.number for row in grid.rows)], strict=False)
    ]


def _lines_down_the_columns(grid: Grid) -> list[Line]:
    """For a board, where each row of questions has its answers in the row below."""
    is_small = len(grid.rows) <= _MOST_ROWS_ON_A_BOARD
    asking = [*filter(_asks_throughout, grid.rows)] if is_small else []
    if not asking or (grid.separator and _are_cut_sentences(asking)):
        return []
    top = grid.rows.index(asking[0])
    while top > 1 and len(grid.rows[top - 2].cells) >= len(asking[0].cells):
        top -= 2  # Its first clues need not ask.
    rows = grid.rows[top:]
    if len(rows) % 2 or any(map(_asks_throughout, rows[1::2])) or 4 * len(asking) <= len(rows):
        return []
    titles = grid.rows[: max(top - 1, 0)]
    lines = [Line(_as_typed(grid, title, 0)) for title in titles]
    columns = {c for row in rows[::2] for c, cell in row.cells.items() if not _is_label(cell)}
    for column in sorted(columns):
        for index, row in enumerate(grid.rows[len(titles) :], -bool(top)):
            cell = row.cells.get(column, EMPTY)._replace(place=grid.place(row, column))
            depth = index % 2 if index >= 0 else -1
            lines.append(Line(cell, follows_gap=depth == 0, is_heading=depth < 0, depth=depth))
    return lines


def _are_cut_sentences(rows: list[Row]) -> bool:
    """As a list's commas would give: a capital opens each, and most other cells go on with it."""
    texts = [[cell.text for cell in row.cells.values()] for row in rows]
    go_on = [b[:1].islower() and not a.endswith("?") for own in texts for a, b in pairwise(own)]
    return not any(own[0][:1].islower() for own in texts) and 2 * sum(go_on) >= len(go_on)


def _are_cards(grid: Grid) -> bool:
    """To cut out: side by side, each cell has a question of its own, and its answer after it."""
    rows = [row for row in grid.rows[:50] if len(row.cells) > 1 and not grid.is_records]
    cells = [cell for row in rows for cell in row.cells.values()]
    whole = [c for c in cells if _is_a_card(c)]
    asked = {cell.text.partition("?")[0] for cell in whole}
    # Two columns under their names are likelier a phrase and its translation.
    is_a_table = bool(rows) and len(rows[0].cells) == 2 and _are_names(rows[0])
    return len(asked) > max(3, 0.6 * len(cells)) and not is_a_table


def _is_a_card(cell: Cell) -> bool:
    """A phrase may have a remark in brackets after it."""
    is_answered = holds_answer(cell.text) and not cell.text.endswith((")", "!"))
    return is_answered or len(split_at_answer(cell)) > 1


def _are_names(row: Row) -> bool:
    return len(row.cells) > 1 and all(is_name(cell.text) for cell in row.cells.values())


def _lines_of_cards(grid: Grid, paragraphs: Callable[[], list[Line]]) -> list[Line]:
    """Under a row of names, they go by columns."""
    top = grid.rows[0]
    has_names = _are_names(top)
    places = [(row, column) for row in grid.rows for column in row.cells]
    return ([] if has_names else paragraphs()) or [
        Line(row.cells[c]._replace(place=grid.place(row, c)), True, has_names and row is top)
        for row, c in sorted(places, key=lambda place: has_names and place[1])
    ]


def _asks_throughout(row: Row) -> bool:
    return sum(prompts(cell.text) for cell in row.cells.values()) > max(1, len(row.cells) / 2.5)


def _is_label(cell: Cell) -> bool:
    """Like "Question" and "$200", at the start of a row."""
    return " " not in cell.text and not prompts(cell.text)


def _column_of_flags(rows: list[Row]) -> int:
    """The last, if it says of options whether they are right, and says nothing of questions."""
    last = max(max(row.cells) for row in rows)
    flagged = [row for row in rows[1:] if last in row.cells]
    are_flags = all(key(row.text(last)) in ("", *FLAGS) and not row_asks(row) for row in flagged)
    return last if are_flags and 0 < len(flagged) < 0.9 * len(rows) else 0


def _as_typed(grid: Grid, row: Row, flags: int) -> Cell:
    cells = {column: cell for column, cell in row.cells.items() if column != flags} or {**row.cells}
    if len(cells) > 1 and re.fullmatch(r"\d+|[a-hA-H]", (first := cells[min(cells)]).text):
        cells[min(cells)] = first._replace(text=f"{first.text}.")
    elif len(cells) > 1 and _is_a_bare_label((first := cells[min(cells)]).text):
        cells[min(cells)] = first._replace(text=f"{first.text}:")
    is_right = flags in row.cells and FLAGS.get(key(row.text(flags)), True)
    line = joined([*cells.values(), Cell("✓" if is_right else "")])
    return line._replace(place=grid.place(row, max(cells)), bold=cells[max(cells)].bold)


def _opens_with_a_label(row: Row) -> bool:
    first = row.cells[min(row.cells)]
    label = label_of(first)
    is_counted = is_numbering([first.text]) or key_in(first.text)
    return bool(is_counted or (label and not label.text.text)) or _is_a_bare_label(first.text)


def _is_a_bare_label(text: str) -> bool:
    """Like "Source", which needs no colon in a cell of its own."""
    return text.isalpha() and key(text) in _BARE_LABELS
