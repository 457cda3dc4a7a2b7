"""`--columns`: being told which column is which, and asking to be."""

import re
import shlex

from deckkit.errors import DeckkitError, file_error
from deckkit.locations import column_letters, column_number
from deckkit.reading.grid import Grid, Row
from deckkit.reading.readers.blocks import Block
from deckkit.reading.readers.headers import ROLES, parse_heading
from deckkit.reading.readers.headless import columns_of, is_numbering
from deckkit.words import key, listed, shortened


def told_block(told: str, grid: Grid) -> tuple[Block, Row | None]:
    """The block that `--columns` describes, and the header row if it names headers.

    Either `question=B,answer=Solution` or the roles in order: `-,question,answer`.
    """
    columns, header = {}, None
    for position, part in enumerate(told.split(","), 1):
        role, named, place = (piece.strip() for piece in part.partition("="))
        role = parse_heading(role).role or role
        if role in ROLES and role not in columns:
            columns[role], row = _find_column(place, grid) if named else (position, None)
            header = header or row
        elif named or role.lower() not in ("", "-", "_", "skip", "source", "notes"):
            raise DeckkitError(
                f'--columns: "{role}" is unknown or given twice. Use {listed(ROLES, "or")}, '
                "as in question=B,answer=C.",
                option="--columns",
                value=role,
                choices=ROLES,
            )
    if not {"question", "answer"} <= columns.keys() or len(set(columns.values())) < len(columns):
        raise DeckkitError(
            "--columns needs a question and an answer, each in a column of its own, "
            "as in question=B,answer=C.",
            option="--columns",
            value=told,
        )
    return Block(columns), header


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
        f'--columns names "{place}", but no filled column has that letter or '
        f"header. It starts:\n\n{preview(grid.rows)}",
        option="--columns",
        value=place,
    )


def preview(rows: list[Row]) -> str:
    columns = sorted({column for row in rows[:4] for column in row.cells})[:8]
    width = max(8, 72 // max(len(columns), 1) - 2)
    lines = [("", [column_letters(column) for column in columns])]
    lines += [(str(row.number), [row.text(column) for column in columns]) for row in rows[:4]]
    return "\n".join(
        f"{number:>4}  " + "  ".join(shortened(t, width).ljust(width) for t in texts).rstrip()
        for number, texts in lines
    )


def refusal(grid: Grid, rows: list[Row], guess: Block) -> DeckkitError:
    texts, question = columns_of(rows), guess.columns["question"]
    unclaimed = sorted(texts.keys() - guess.columns.values())
    free = [column for column in unclaimed if column > question or not is_numbering(texts[column])]
    start = f"It starts:\n\n{preview(grid.rows)}\n\n"
    if not free:
        return file_error(
            grid.location,
            "unclear-columns",
            f"has no column of answers. {start}"
            "Put each answer beside its question, under the headers Question and Answer; or name "
            "the columns, as in --columns question=A,answer=B",
        )
    answer = max(free, key=lambda c: (c > question, len(texts[c]) > len(rows) / 2))
    columns = sorted((guess.columns | {"answer": answer}).items(), key=lambda item: item[1])
    option = ",".join(f"{role}={column_letters(column)}" for role, column in columns)
    if guess.options:
        return file_error(
            grid.location,
            "unclear-columns",
            f"has options, but no column says which is right. {start}"
            "Add one headed Correct, with the right option's letter. Or, if it is always in the "
            f"same column, name that:\n  --columns {shlex.quote(option)}",
            columns=option,
        )
    return file_error(
        grid.location,
        "unclear-columns",
        f"cannot tell which columns hold the questions and the answers. {start}"
        "Head them Question and Answer, or add this option, with the letters put right:\n"
        f"  --columns {shlex.quote(option)}",
        columns=option,
    )
