"""A table with a row for each option, as a table with a row for each question."""

from dataclasses import replace

from deckkit.reading.cells import EMPTY, Cell
from deckkit.reading.grid import Grid, Row
from deckkit.reading.readers.headings import parse_heading
from deckkit.reading.vocabulary import FLAGS
from deckkit.words import key


def with_options_folded(grid: Grid) -> Grid:
    """Any other table stays as it is."""
    header, rows = grid.rows[0], grid.rows[1:]
    if not (columns := _columns(header)):
        return grid
    question, option, flag = columns
    groups: list[list[Row]] = []
    for row in rows:
        if not groups or row.text(question) not in ("", groups[-1][0].text(question)):
            groups.append([])
        groups[-1].append(row)
    are_flags = all(key(row.text(flag)) in FLAGS for row in rows if key(row.text(flag)))
    if not (are_flags and 0 < 2 * len(groups) <= len(rows)):
        return grid
    named = header.cells | {option: Cell("Answer"), flag: Cell("Wrong answers")}
    folded = [_folded(grid, group, option, flag) for group in groups]
    remark = "; ".join(filter(None, ["a row for each option", grid.remark]))
    return replace(grid, rows=[Row(header.number, named, header.fields), *folded], remark=remark)


def _columns(header: Row) -> tuple[int, int, int] | None:
    """Those of the question, of an option, and of whether it is right."""
    found: dict[str, int] = {}
    for column, cell in header.cells.items():
        heading = parse_heading(cell.text)
        is_flag = heading.says_right or key(cell.text) in ("iscorrect", "isright")
        role = "flag" if is_flag else "option" if heading.role == "answer" else heading.role
        if not heading.label:
            found.setdefault(role, column)
    if {"question", "option", "flag"} <= found.keys():
        return found["question"], found["option"], found["flag"]
    return None


def _folded(grid: Grid, group: list[Row], option: int, flag: int) -> Row:
    """A flag with no letters, such as a tick, says yes."""
    right = [row for row in group if row.text(flag) and FLAGS.get(key(row.text(flag)), True)]
    wrong = [row.text(option) for row in group if row not in right]
    source = right[0] if right else group[0]
    answer = source.cells.get(option, EMPTY) if right else EMPTY
    cells = group[0].cells | {
        option: answer._replace(place=grid.place(source, option)),
        flag: Cell((" | " if ";" in "".join(wrong) else "; ").join(wrong)),
    }
    filled = {column: cells[column] for column in sorted(cells) if cells[column].text}
    return Row(group[0].number, filled, group[0].fields)
