"""Answers that are kept on a tab of their own, put back beside their questions."""

from collections import defaultdict
from dataclasses import replace

from deckkit.errors import file_error
from deckkit.reading.cells import Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Grid, Row, Source
from deckkit.reading.readers.headers import read_header
from deckkit.reading.readers.headings import parse_heading
from deckkit.reading.readers.lists.items import opened
from deckkit.reading.readers.lists.labels import is_key_title
from deckkit.reading.readers.lists.rounds.key_tables import key_lines
from deckkit.reading.readers.tables.proposing import known_headers
from deckkit.reading.readers.titles import row_asks
from deckkit.reading.texts import asks, is_blank, is_numbering
from deckkit.reading.twin_tabs import interleaved
from deckkit.reading.vocabulary import NUMBERING
from deckkit.words import key


def with_answers_beside(sources: list[Source]) -> list[Source]:
    result: list[Source] = []
    for source in sources:
        if joined := _with_the_last(result, source):
            remark = f"answers from {source.location.sheet}"
            result[-1] = replace(Source.of(joined), is_prose=source.is_prose, remark=remark)
        else:
            result.append(source)
    return result


def _with_the_last(before: list[Source], source: Source) -> Grid | None:
    """A tab named or headed Answers, with no questions, belongs to the tab before it."""
    tabs = (tab for tab in (*before[-1:], source) if tab.location.sheet and not tab.hidden)
    grids = [grid for tab in tabs for grid in tab.grids()]
    if len(grids) != 2 or _has_answers(grids[0]):
        return None
    questions, answers = grids
    if twins := interleaved(questions, answers):
        return twins
    if not _is_answers(answers, source.title):
        return None
    is_its_own = not source.in_text or _waits_alone(questions, before)
    return _joined(questions, _upright(answers)) if is_its_own else None


def _waits_alone(last: Grid, before: list[Source]) -> bool:
    """A document may have several tables of questions, or most in its text; then it is a list."""
    in_its_text = sum(asks(line.cell.text) for line in before[0].lines())
    is_outdone = not _has_questions(last) and in_its_text > 2 * sum(map(row_asks, last.rows))
    return not is_outdone and [*filter(_lacks_answers, before)] == before[-1:]


def _header(grid: Grid, role: str) -> tuple[Row | None, int]:
    """With the role's column. A title such as "Answers" may stand above it."""
    found = [
        (row, column)
        for row in grid.rows[:5]
        for column, cell in row.cells.items()
        if parse_heading(cell.text).is_just(role) and len(key(cell.text)) > 1
    ]
    names = [row for row, _ in found if not any(is_numbering([c.text]) for c in row.cells.values())]
    is_under_a_title = names[:2] == grid.rows[:2] and len(names[0].cells) < len(names[-1].cells)
    return found[is_under_a_title] if found else (None, 0)


def _has_answers(grid: Grid) -> bool:
    """A column headed "Your answer" may be left blank for the players."""
    headers = (grid.rows[index] for index in known_headers(grid))
    return _is_filled_in(grid) or any(
        not is_blank(row.text(block.columns["answer"]))
        for header in headers
        for block in read_header(header)
        for row in _under(grid, header)
    )


def _is_filled_in(grid: Grid) -> bool:
    """Under a header whose word for the questions is unknown, nearly every row has its own."""
    header, column = _header(grid, "answer")
    if header is not grid.rows[0] or parse_heading(header.text(column)).is_lesser:
        return False
    given = {row.text(column) for row in grid.rows[1:50]} - {""}
    return len(header.cells) > 1 and is_shared(len(given), len(grid.rows[1:50]))


def _is_answers(grid: Grid, title: str) -> bool:
    header, _ = _header(grid, "answer")
    return (
        bool((header or is_key_title(title or grid.sheet or "")) and _under(grid, header))
        and sum(map(row_asks, grid.rows)) < len(grid.rows) / 3
        and not _has_questions(grid)
    )


def _lacks_answers(table: Source) -> bool:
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


def _numbered(rows: list[Row], is_strict: bool) -> dict[tuple[str, int], Row]:
    """By their numbers and how often each has come before, as rounds may each start at 1.

    Options and marks may be numbers too, so strictly only a row's first cell counts.
    """
    seen: dict[str, int] = defaultdict(int)
    found = {}
    for row in rows:
        texts = [cell.text for cell in row.cells.values()][: 1 if is_strict else -1]
        numbers = [text for text in texts if is_numbering([text]) and len(row.cells) > 1]
        if label := " ".join(key(number).lstrip("qa") for number in numbers):
            found[label, seen[label]] = row
            seen[label] += 1
    return found


def _by_their_ids(
    top: Row | None, asked: list[Row], header: Row | None, given: list[Row]
) -> list[tuple[Row, Row | None]]:
    """Empty, unless a column such as "ID" names the same rows on both tabs, each once."""
    columns = [
        next((c for c, cell in row.cells.items() if key(cell.text) in NUMBERING), 0) if row else 0
        for row in (top, header)
    ]
    answers = {row.text(columns[1]): row for row in given}
    ids = [row.text(columns[0]) for row in asked]
    are_same = len(answers) == len(given) and sorted(ids) == sorted(answers) and all(ids)
    return [(row, answers[own]) for row, own in zip(asked, ids, strict=True)] if are_same else []


def _paired(asked: list[Row], given: list[Row]) -> list[tuple[Row, Row | None]] | None:
    """By their numbers, or in order if a tab has none. None if they do not pair off."""
    for is_strict in (False, True):
        questions, answers = _numbered(asked, is_strict), _numbered(given, is_strict)
        if not (is_strict or (questions and answers)):
            return [*zip(asked, given, strict=True)] if len(asked) == len(given) else None
        is_whole = len(questions) == len(answers) or not any(n for _, n in questions)
        if answers and answers.keys() <= questions.keys() and is_whole:
            return [(row, answers.get(label)) for label, row in questions.items()]
    return None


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
    pairs = _by_their_ids(top, asked, header, given) or _paired(asked, given)
    if pairs is None:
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
