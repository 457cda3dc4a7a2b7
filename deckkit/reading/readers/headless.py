"""Tables whose headers say nothing: working the columns out from what they hold."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import pairwise
from math import ceil
from statistics import mean

from deckkit.deck.models import LEVEL_OF_WORD
from deckkit.reading.grid import Row
from deckkit.reading.readers.blocks import Block
from deckkit.reading.readers.headers import (
    OPTION_LETTERS,
    ROLES,
    mentioned_role,
    option_columns,
    parse_heading,
)
from deckkit.reading.vocabulary import SUBJECTS
from deckkit.words import key, words

_SAMPLE_ROWS = 500
_NUMBERING = re.compile(r"[QA#]? ?\d+[.):]?|[QA][.:]")

Columns = dict[int, list[str]]
"""The filled cells of each column."""


def asks(text: str) -> bool:
    return text.rstrip("\"'”’)» ").endswith(("?", "？", "؟"))


def row_asks(row: Row) -> bool:
    return any(asks(cell.text) for cell in row.cells.values())


def holds_question(row: Row) -> bool:
    return len(row.cells) > 1 and row_asks(row)


def is_numbering(texts: list[str]) -> bool:
    """Like "1.", "Q1" or "A:"."""
    return all(map(_NUMBERING.fullmatch, filter(None, texts)))


def table_rows(rows: list[Row]) -> list[Row]:
    """The rows from the first that is more than a title."""
    for index, row in enumerate(rows):
        if len(row.cells) > 1 or row_asks(row):
            return rows[index:]
    return []


def without_front_matter(rows: list[Row]) -> list[Row]:
    """Past rows like "12 March, , Host: Dave", set off above a table whose columns they miss."""
    texts = columns_of(rows)
    most = max(map(len, texts.values()))
    usual = {column for column, cells in texts.items() if len(cells) > 0.8 * most}
    start = 0
    for index, (row, below) in enumerate(pairwise(rows[:6]), 1):
        if usual <= row.cells.keys() or row_asks(row):
            break
        if len(row.cells) > 1 and (below.number > row.number + 1 or len(below.cells) == 1):
            start = index
    return table_rows(rows[start:]) or rows


def unknown_header(rows: list[Row], is_category: Callable[[str], bool]) -> Row | None:
    """The first row, if it is a title, a form's prompts, or a header in words we do not know."""
    first, *rest = rows[:_SAMPLE_ROWS]
    texts = [cell.text for cell in first.cells.values()]
    if len(texts) > 2 and _is_prompts(first) and not any(map(_is_prompts, rest[:1])):
        return None if any(map(is_category, texts)) else first
    if len(texts) > 1 and all(key(text) in SUBJECTS for text in texts):
        return first
    if is_category(texts[0]) or any(asks(text) or text.isdigit() for text in texts):
        return None
    if any(
        len(t) > 1 and parse_heading(t)[:2] in (("question", ""), ("answer", "")) for t in texts
    ):
        return first
    asking = sum(map(row_asks, rest))
    is_terse = all(len(text.split()) <= 2 for text in texts)
    is_title = len(words(texts[0])) <= 4 and bool({"quiz", "trivia"} & set(words(texts[0])))
    return first if (is_terse or is_title) and asking > 0.8 * len(rest) else None


def _is_prompts(row: Row) -> bool:
    return {"question", "answer"} <= {mentioned_role(cell.text) for cell in row.cells.values()}


def columns_of(rows: list[Row]) -> Columns:
    sample = [row for row in rows[:_SAMPLE_ROWS] if len(row.cells) > 1] or rows
    used = sorted({column for row in sample for column in row.cells})
    return {column: [row.text(column) for row in sample if column in row.cells] for column in used}


def guess_block(rows: list[Row], header: Row | None, is_category: Callable[[str], bool]) -> Block:
    """The columns' roles by what they hold. The answer is left out unless it is certain."""
    texts = columns_of(rows)
    columns = _named_columns(header, texts) if header else {}
    if {"question", "answer"} <= columns.keys():
        return Block(columns)
    question = columns.get("question") or _question_column(texts)
    columns = {role: c for role, c in columns.items() if c != question} | {"question": question}
    taken = {*columns.values(), *_label_columns(texts, question)}
    others = [column for column in texts if column not in taken]
    full = [column for column in others if len(texts[column]) > len(texts[question]) / 2]
    roles = {column: _role(texts[column], column < question, is_category) for column in others}
    has_known_category = "category" in columns or "category" in roles.values()
    unclaimed: list[int] = []
    for column, role in roles.items():
        # The one column after the questions holds answers, even if they are colours or "easy".
        could_answer = full[-1:] == [column] and not unclaimed
        if could_answer and (column > question or (len(full) == 1 and role != "row number")):
            role = ""
        once_in_six = len(texts[column]) == ceil(len(texts[question]) / 6) < len(texts[question])
        if role == "row number" and once_in_six and has_known_category:
            role = "card"
        if role == "group" and not (has_known_category and column < question):
            role = "category"
        if role in ROLES and role not in columns:
            columns[role] = column
        elif column in full and role not in ("row number", "points", "group"):
            unclaimed.append(column)
    if answer := _answer_column(rows, texts, unclaimed):
        columns.setdefault("answer", answer)
    return Block(columns)


def _named_columns(header: Row, texts: Columns) -> dict[str, int]:
    """Of several prompts that mention a role, the question is the wordiest, and any other first."""
    mentions = defaultdict(list)
    for column in sorted(texts.keys() - set(option_columns(header))):
        mentions[mentioned_role(header.text(column))].append(column)
    named = {role: columns[0] for role, columns in mentions.items() if role in ROLES}
    if "question" in named:
        named["question"] = max(mentions["question"], key=lambda c: sum(map(len, texts[c])))
    return named


def _question_column(texts: Columns) -> int:
    """The one that asks most; failing that the leftmost, unless another is far wordier."""
    asking = {column: sum(map(asks, cells)) for column, cells in texts.items()}
    length = {column: sum(map(len, cells)) for column, cells in texts.items()}
    longest = max(length, key=length.__getitem__)
    if max(asking.values()):
        most = max(asking, key=asking.__getitem__)
        # As in Jeopardy: what a clue is worth, the clue, and a response worded as a question.
        is_response = most - 1 == longest and any(map(is_stakes, texts.values()))
        return longest if is_response else most
    wordy = mean(len(text.split()) for text in texts[longest]) >= 3
    return longest if wordy or len(texts) > 2 else min(texts)


def _label_columns(texts: Columns, question: int) -> list[int]:
    """Those on either side of the question in "Q1, Who wrote Emma?, A1, Austen"."""
    labels = {question - 1: "Q", question + 1: "A"}
    are_labels = all(
        column in texts and is_numbering(texts[column]) and texts[column][0].startswith(letter)
        for column, letter in labels.items()
    )
    return list(labels) if are_labels else []


def is_stakes(texts: list[str]) -> bool:
    """Like "100" and "$1,000"."""
    return all(re.fullmatch(r"\$?\d,?\d?00", text) for text in texts)


def _role(texts: list[str], before_question: bool, is_category: Callable[[str], bool]) -> str:
    distinct = set(texts)
    if before_question and is_stakes(texts):
        return "points"
    if before_question and all(re.fullmatch(r"\d+\.?", text) for text in texts):
        runs = Counter(texts).values()
        return "card" if max(runs) <= 7 and mean(runs) > 3 else "row number"
    if before_question and is_numbering(texts):
        return "row number"
    if len(texts) > 2 and distinct <= {"1", "2", "3", "5", "10"} and len(distinct) < 3:
        return "points"
    if all(key(text) in LEVEL_OF_WORD and not text.isdigit() for text in distinct):
        return "difficulty"
    if sum(map(is_category, texts)) > len(texts) / 2:
        return "category"
    few = len(distinct) <= len(texts) / 2 and (before_question or len(distinct) == 6)
    return "group" if few and not set(map(key, distinct)) <= {"true", "false"} else ""


def _answer_column(rows: list[Row], texts: Columns, candidates: list[int]) -> int | None:
    """The only candidate, or the one that picks among the others by letter or by text."""
    if len(candidates) == 1:
        is_headers = all(map(mentioned_role, texts[candidates[0]]))
        return None if is_headers else candidates[0]
    sample = [row for row in rows[:_SAMPLE_ROWS] if len(row.cells) > 2]
    for column in (candidates[-1], candidates[0]) if len(candidates) > 2 else ():
        options = [other for other in candidates if other != column]
        letters = list(OPTION_LETTERS[0][: len(options)])
        if len(sample) > 1 and all(
            row.text(column).lower() in letters or row.text(column) in map(row.text, options)
            for row in sample
        ):
            return column
    return None


def unheaded_options(rows: list[Row], block: Block) -> list[int]:
    """The other columns after the question, if every answer is the letter or number of one."""
    texts, question = columns_of(rows), block.columns["question"]
    options = [c for c in texts if c > question and c not in block.columns.values()]
    given = {text.lower() for text in texts.get(block.columns["answer"], ())}
    places = {str(number) for number in range(len(options) + 1)} if len(options) > 2 else set()
    points = given <= set(OPTION_LETTERS[0][: len(options)]) or given <= places
    return options if points and len(options) > 1 else []
