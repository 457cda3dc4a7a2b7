"""Tables whose headers say nothing: work the columns out, be told them, or refuse."""

import re
import shlex
from collections import Counter
from collections.abc import Callable
from statistics import mean

from deckkit.errors import DeckkitError
from deckkit.findings import column_letters, column_number
from deckkit.models import LEVEL_OF_WORD
from deckkit.sheets.grid import Grid, Row
from deckkit.sheets.headers import Block, parse_heading
from deckkit.words import key, listed, shortened

ROLES = ("card", "category", "question", "answer", "accept", "difficulty", "waive")
_SAMPLE_ROWS = 500


def asks(text: str) -> bool:
    return text.rstrip("\"'”’)» ").endswith(("?", "？", "؟"))


def table_rows(grid: Grid) -> list[Row]:
    """The rows from the first that is more than a title."""
    for index, row in enumerate(grid.rows):
        if len(row.cells) > 1 or any(asks(cell.text) for cell in row.cells.values()):
            return grid.rows[index:]
    return []


def unknown_header(rows: list[Row], is_category: Callable[[str], bool]) -> Row | None:
    """The first row, if it is a header in words that we do not know, or know only some of."""
    first, *rest = rows[:_SAMPLE_ROWS]
    texts = [cell.text for cell in first.cells.values()]
    if is_category(texts[0]) or any(asks(text) or text.isdigit() for text in texts):
        return None
    if any(
        len(t) > 1 and parse_heading(t)[:2] in (("question", ""), ("answer", "")) for t in texts
    ):
        return first
    asking = sum(any(asks(cell.text) for cell in row.cells.values()) for row in rest)
    is_terse = all(len(text.split()) <= 2 for text in texts)
    return first if is_terse and asking > 0.8 * len(rest) else None


def guess_block(rows: list[Row], header: Row | None, is_category: Callable[[str], bool]) -> Block:
    """The columns' roles by what they hold. The answer is left out unless it is certain."""
    sample = [row for row in rows[:_SAMPLE_ROWS] if len(row.cells) > 1] or rows
    filled = Counter(column for row in sample for column in row.cells)
    texts = {
        column: [row.text(column) for row in sample if column in row.cells]
        for column in sorted(filled)
    }
    headed = {c: parse_heading(header.text(c)) for c in texts} if header else {}
    roles = {column: heading.role for column, heading in headed.items() if not heading.label}
    question = next((c for c in roles if roles[c] == "question"), None) or _question_column(texts)
    others = [column for column in texts if column != question]
    full = [column for column in others if filled[column] > filled[question] / 2]
    columns = {"question": question}
    unclaimed: list[int] = []
    for column in others:
        role = roles.get(column) or _role(texts[column], column < question, is_category)
        # The one column after the questions holds answers, even if they are colours or "easy".
        could_answer = full[-1:] == [column] and not unclaimed and not roles.get(column)
        if could_answer and (column > question or (len(full) == 1 and role != "row number")):
            role = ""
        if role in ROLES and role not in columns:
            columns[role] = column
        elif column in full and role not in ("row number", "points"):
            unclaimed.append(column)
    if len(unclaimed) == 1 and not all(parse_heading(t).role for t in texts[unclaimed[0]]):
        columns.setdefault("answer", unclaimed[0])
    return Block(columns)


def _question_column(texts: dict[int, list[str]]) -> int:
    """The one that asks most; failing that the leftmost, unless another is far wordier."""
    asking = {column: sum(map(asks, cells)) for column, cells in texts.items()}
    if max(asking.values()):
        return max(asking, key=asking.__getitem__)
    length = {column: sum(map(len, cells)) for column, cells in texts.items()}
    longest = max(length, key=length.__getitem__)
    wordy = mean(len(text.split()) for text in texts[longest]) >= 3
    return longest if wordy or len(texts) > 2 else min(texts)


def _role(texts: list[str], before_question: bool, is_category: Callable[[str], bool]) -> str:
    distinct = set(texts)
    if before_question and all(re.fullmatch(r"\d+\.?", text) for text in texts):
        runs = Counter(texts).values()
        return "card" if max(runs) <= 7 and mean(runs) > 3 else "row number"
    if len(texts) > 2 and distinct <= {"1", "2", "3", "5", "10"} and len(distinct) < 3:
        return "points"
    if all(key(text) in LEVEL_OF_WORD and not text.isdigit() for text in distinct):
        return "difficulty"
    known = sum(map(is_category, texts)) > len(texts) / 2
    few = len(distinct) <= len(texts) / 2 and (before_question or len(distinct) == 6)
    return "category" if known or few else ""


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
                "as in question=B,answer=C."
            )
    if not {"question", "answer"} <= columns.keys() or len(set(columns.values())) < len(columns):
        raise DeckkitError(
            "--columns needs a question and an answer, each in a column of its own, "
            "as in question=B,answer=C."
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
    raise DeckkitError(
        f'{grid.location}: --columns names "{place}", but no filled column has that letter or '
        f"header. It starts:\n\n{preview(grid.rows)}"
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
    used = {column for row in rows[:_SAMPLE_ROWS] for column in row.cells}
    numbering = {
        c for c in used if c < guess.columns["question"] and all(r.text(c).isdigit() for r in rows)
    }
    free = sorted(used - numbering - set(guess.columns.values()))
    if not free:
        return DeckkitError(
            f"{grid.location}: has no column of answers. It starts:\n\n{preview(grid.rows)}\n\n"
            "Add a column headed Answer, or name it, as in --columns question=A,answer=B"
        )
    answer = next((column for column in free if column > guess.columns["question"]), free[-1])
    columns = sorted((guess.columns | {"answer": answer}).items(), key=lambda item: item[1])
    option = ",".join(f"{role}={column_letters(column)}" for role, column in columns)
    return DeckkitError(
        f"{grid.location}: cannot tell which columns hold the questions and the answers. "
        f"It starts:\n\n{preview(grid.rows)}\n\n"
        "Head them Question and Answer, or add this option, with the letters put right:\n"
        f"  --columns {shlex.quote(option)}"
    )
