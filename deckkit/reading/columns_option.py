"""`--columns`: being told how to read a source, and the option that selects a reading."""

import re
from collections.abc import Container
from dataclasses import replace

from deckkit.errors import DeckkitError, file_error
from deckkit.locations import column_letters, column_number
from deckkit.reading.choosing import Contest
from deckkit.reading.grid import SEPARATORS, Grid, Row
from deckkit.reading.readers.headers import ROLES
from deckkit.reading.readers.headings import parse_heading
from deckkit.reading.readers.layouts import Layout
from deckkit.reading.readers.lists import PATTERNS
from deckkit.reading.readers.tables.columns import Columns, IsCategory
from deckkit.reading.readers.tables.proposing import body, likely_header, one_table
from deckkit.words import key, listed, shortened

_CHOICES: dict[str, Container[str]] = {
    "list": PATTERNS,
    "separator": SEPARATORS,
    "only": ("unsure",),
    "first": ("0", "1"),
}
_SETTINGS = (*_CHOICES, "header")


def parse_told(told: str) -> dict[str, str]:
    """Either `question=B,answer=Solution` or the roles in order: `-,question,answer`."""
    said: dict[str, str] = {}
    for position, part in enumerate(told.split(","), 1):
        name, named, value = (piece.strip() for piece in part.partition("="))
        name = name if name in _SETTINGS else parse_heading(name).role or name
        is_sign = name == "separator" and re.fullmatch(r"[\W_]+", value)
        if name in _CHOICES and value not in _CHOICES[name] and not is_sign:
            raise _wrong(told, f'"{name}={value}" is unknown. Copy the option that is suggested.')
        if name in (*ROLES, *_SETTINGS) and name not in said:
            said[name] = value if named else str(position)
        elif named or name.lower() not in ("", "-", "_", "skip", "source", "notes"):
            raise _wrong(
                told,
                f'"{name}" is unknown or given twice. Use {listed(ROLES, "or")}, as in '
                "question=B,answer=C.",
            )
    is_enough = "list" in said or said.keys() == {"first"}
    if not (is_enough or {"question", "answer"} <= said.keys()):
        raise _wrong(told, "needs a question and an answer, as in question=B,answer=C.")
    return said


def _wrong(told: str, problem: str) -> DeckkitError:
    return DeckkitError(f"--columns: {problem}", option="--columns", value=told)


def told_layout(contest: Contest, said: dict[str, str]) -> Layout | None:
    """None, where the option does not say how to read a source that is in doubt."""
    layout = _named_layout(contest, said) or (contest.winner() if contest.is_sure else None)
    return layout and replace(layout, told=said)


def _named_layout(contest: Contest, said: dict[str, str]) -> Layout | None:
    if contest.is_own or said.keys() == {"first"} or ("only" in said and contest.is_sure):
        return None
    if "list" in said:
        return contest.as_list.whole(said["list"]) if contest.lines else None
    separator = SEPARATORS.get(said.get("separator", ""), said.get("separator"))
    grids = [grid for grid in contest.grids if grid.separator == separator] or contest.grids
    return _told_table(grids[0], said, contest.matcher.knows) if grids else None


def _told_table(grid: Grid, said: dict[str, str], is_category: IsCategory) -> Layout:
    is_marked = said["answer"] == "marked"
    found = {
        r: _find_column(p, grid)
        for r, p in said.items()
        if r in ROLES and not (r == "answer" and is_marked)
    }
    given = {role: column for role, (column, _) in found.items()}
    if len(set(given.values())) < len(given):
        raise _wrong(
            ",".join(said.values()),
            "needs each role in a column of its own, as in question=B,answer=C.",
        )
    header = next((row for _, row in found.values() if row), None) or likely_header(
        grid, is_category
    )
    if "header" in said:
        header = next((row for row in grid.rows if str(row.number) == said["header"]), None)
    columns = Columns(body(grid, header), header, is_category)
    block = columns.marked_block(given) if is_marked else columns.block(given)
    if not block:
        raise _wrong("answer=marked", f"{grid.location} has no options after its questions.")
    # Where the editor has named the columns, the others are not guessed at.
    columns_given = given | {"answer": block.columns["answer"]}
    extras = {
        c: header.text(c)
        for c in block.columns.values()
        if header and header.text(c) and c not in columns_given.values()
    }
    return one_table(
        grid, header, replace(block, columns=columns_given, extras=block.extras | extras)
    )


def _find_column(place: str, grid: Grid) -> tuple[int, Row | None]:
    is_letter = re.fullmatch("[A-Za-z]", place)
    for row in [] if is_letter or place.isdigit() else grid.rows[:20]:
        for column, cell in row.cells.items():
            if key(cell.text) == key(place):
                return column, row
    if re.fullmatch(r"[A-Za-z]{1,2}|\d{1,4}", place):
        column = int(place) if place.isdigit() else column_number(place)
        if any(column in row.cells for row in grid.rows):
            return column, None
    raise file_error(
        grid.location,
        "wrong-call",
        f'--columns names "{place}", but no filled column has that letter or header. It starts:'
        f"\n\n{preview(grid.rows)}",
        option="--columns",
        value=place,
    )


def option_for(contest: Contest, layout: Layout) -> str:
    """Empty for blocks side by side, which `--columns` cannot describe."""
    if layout.pattern:
        return f"list={layout.pattern}"
    (block, *others), header = layout.sections[0].blocks, layout.sections[0].header
    said = {
        role: column_letters(c) for role, c in sorted(block.columns.items(), key=lambda i: i[1])
    }
    if block.is_marked:
        said["answer"] = "marked"
    if header is not likely_header(layout.grid, contest.matcher.knows):
        said["header"] = str(header.number) if header else "none"
    if (sign := layout.grid.separator) != contest.grids[0].separator:
        said["separator"] = next((n for n, s in SEPARATORS.items() if s == sign), sign)
    return "" if others else ",".join(f"{name}={value}" for name, value in said.items())


def preview(rows: list[Row]) -> str:
    columns = sorted({column for row in rows[:4] for column in row.cells})[:8]
    width = max(8, 72 // max(len(columns), 1) - 2)
    lines = [("", [column_letters(column) for column in columns])]
    lines += [(str(row.number), [row.text(column) for column in columns]) for row in rows[:4]]
    return "\n".join(
        f"{number:>4}  " + "  ".join(shortened(t, width).ljust(width) for t in texts).rstrip()
        for number, texts in lines
    )
