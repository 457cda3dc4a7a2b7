"""Answers that are kept on a tab of their own, put back beside their questions."""

from collections import defaultdict
from dataclasses import replace

from deckkit.errors import file_error
from deckkit.reading.cells import Cell
from deckkit.reading.grid import Grid, Row, Source
from deckkit.reading.readers.headers import read_header
from deckkit.reading.readers.headings import parse_heading
from deckkit.reading.readers.lists.items import opened
from deckkit.reading.readers.lists.labels import is_key_title
from deckkit.reading.readers.lists.rounds.key_tables import key_lines
from deckkit.reading.readers.tables.proposing import known_headers
from deckkit.reading.readers.titles import row_asks
from deckkit.reading.texts import is_numbering
from deckkit.words import key


def with_answers_beside(sources: list[Source]) -> list[Source]:
    """A tab named or headed Answers, with no questions, belongs to the tab before it."""
    result: list[Source] = []
    for source in sources:
        grids = [
            g
            for s in (*result[-1:], source)
            if s.location.sheet and not s.hidden
            for g in s.grids()
        ]
        is_pair = (
            len(grids) == 2 and _is_answers(grids[1], source.title) and not _has_answers(grids[0])
        )
        if is_pair and (not source.in_text or [*filter(_lacks_answers, result)] == result[-1:]):
            result[-1] = replace(
                Source.of(_joined(grids[0], _upright(grids[1]))),
                is_prose=source.is_prose,
                remark=f"answers from {source.location.sheet}",
            )
        else:
            result.append(source)
    return result


def _header(grid: Grid, role: str) -> tuple[Row | None, int]:
    for row in grid.rows[:5]:
        for column, cell in row.cells.items():
            if parse_heading(cell.text)[:2] == (role, "") and len(key(cell.text)) > 1:
                return row, column
    return None, 0


def _has_answers(grid: Grid) -> bool:
    """A column headed "Your answer" may be left blank for the players."""
    headers = (grid.rows[index] for index in known_headers(grid))
    return any(
        row.text(block.columns["answer"])
        for header in headers
        for block in read_header(header)
        for row in _under(grid, header)
    )


def _is_answers(grid: Grid, title: str) -> bool:
    header, _ = _header(grid, "answer")
    return (
        bool((header or is_key_title(title or grid.sheet or "")) and _under(grid, header))
        and sum(map(row_asks, grid.rows)) < len(grid.rows) / 3
        and not _has_questions(grid)
    )


def _lacks_answers(table: Source) -> bool:
    """A document may have several such tables, or its questions in its text; then it is a list."""
    grids = table.grids() if table.in_text else ()
    return any(
        (_has_questions(grid) or any(map(row_asks, grid.rows))) and not _has_answers(grid)
        for grid in grids
    )


def _has_questions(grid: Grid) -> bool:
    header, column = _header(grid, "question")
    return bool(header) and not is_numbering([r.text(column) for r in _under(grid, header)])


def _under(grid: Grid, header: Row | None) -> list[Row]:
    return [row for row in grid.rows if not header or row.number > header.number]


def _numbered(rows: list[Row]) -> dict[tuple[str, int], Row]:
    """By their numbers and how often each has come before, as rounds may each start at 1."""
    seen: dict[str, int] = defaultdict(int)
    found = {}
    for row in rows:
        numbers = [
            c.text
            for column, c in row.cells.items()
            if column < max(row.cells) and is_numbering([c.text])
        ]
        if label := " ".join(key(number).lstrip("qa") for number in numbers):
            found[label, seen[label]] = row
            seen[label] += 1
    return found


def _upright(answers: Grid) -> Grid:
    """A row for each answer, where they stand in several columns or along the rows."""
    found = (opened(line.cell, "numbered") for line in key_lines(answers) if not line.is_heading)
    items = [item for item in found if item.number]
    if len({item.number for item in items}) < len(items) or len(items) <= len(answers.rows):
        return answers
    upright = Grid(answers.path, answers.sheet)
    for number, item in enumerate(items, 1):
        upright.add(number, [(1, Cell(item.number)), (2, item.question)])
    return upright


def _joined(questions: Grid, answers: Grid) -> Grid:
    (top, _), (header, column) = _header(questions, "question"), _header(answers, "answer")
    asked, given = _under(questions, top), _under(answers, header)
    numbered = _numbered(asked), _numbered(given)
    if all(numbered):
        pairs = [(row, numbered[1].get(label)) for label, row in numbered[0].items()]
        is_even = numbered[1].keys() <= numbered[0].keys() and (
            len(pairs) == len(numbered[1]) or not any(n for _, n in numbered[0])
        )
    else:
        pairs, is_even = list(zip(asked, given, strict=False)), len(asked) == len(given)
    if not is_even:
        raise file_error(
            answers.location,
            "unclear-columns",
            f"its answers do not pair off with the questions on {questions.sheet}. Give both the "
            "same numbers, or put each answer beside its question.",
        )
    blank = [block.columns["answer"] for block in read_header(top)] if top else []
    beside = min(blank, default=1 + max(max(row.cells) for row in questions.rows))
    if top:
        top.cells[beside] = Cell("Answer")
    for row, answer in pairs:
        if answer and (at := column or max(answer.cells)) in answer.cells:
            row.cells[beside] = answer.cells[at]._replace(place=answers.place(answer, at))
            row.cells = dict(sorted(row.cells.items()))
    return questions
