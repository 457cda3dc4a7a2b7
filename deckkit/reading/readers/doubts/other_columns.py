"""Columns that were not read, but may hold the answer, or more of the question."""

import re
from collections.abc import Iterator

from deckkit.deck.findings import Finding
from deckkit.reading.conventions import is_shared, opening_of
from deckkit.reading.grid import Grid, Row
from deckkit.reading.readers.headers import is_own_header, read_header
from deckkit.reading.readers.headings import parse_heading
from deckkit.reading.readers.layouts import Block, Section
from deckkit.reading.texts import is_open_question, is_verdict
from deckkit.reading.vocabulary import ANSWER, CORRECTIONS, FLAGS, KEY_TITLES, UNITS, WRONG
from deckkit.words import key, shortened, words

_CORRECTED = 'Beside this answer stands "{}". If that is the right one, put it here.'
_OTHER_KEY = (
    'This differs from "{}" under "{}". If that column holds the right answers, delete this one; '
    "if not, delete that one."
)
_RUNS_ACROSS = (
    "More texts stand beside this answer, under no header. If they are part of it, put them in "
    "this cell; if they are options, type the right one here; if neither, give them a header."
)
_UNIT = re.compile(r"(?![A-Z][a-z]{8})\D+$")
_NO_UNIT = 'This would print without "{}". Type each unit in the cell of its number.'
_SENTENCE = re.compile(r"(?:\S+ ){3,}\S+[.!…:][\"”]?$")
_IN_PARTS = (
    '"{}" will not print. If it is part of each question, put the parts in one cell or on one line.'
)


def other_answers(grid: Grid, section: Section) -> Iterator[Finding]:
    if len(section.blocks) > 1 or section.blocks[0].options:
        return
    header = section.header.text(section.blocks[0].columns["answer"]) if section.header else ""
    is_named = len(header) > 1 and parse_heading(header).is_just("answer")
    if not (is_named or (section.header and read_header(section.header))):
        yield from _unread_options(grid, section)
        yield from _hints_as_answers(grid, section)
    yield from _rival_answers(grid, section)


def first_sentences(grid: Grid, section: Section) -> Iterator[Finding]:
    """With no header, whole sentences in front of the questions may set the scene for them."""
    block, *others = section.blocks
    column = block.columns["question"] - 1
    if section.header or others or column in section.claimed_columns | {*block.options}:
        return
    rows = [row for row in section.rows[:100] if row.text(column + 1)]
    led = [row for row in rows if _SENTENCE.match(row.text(column))]
    if is_shared(len({row.text(column) for row in led}), len(rows)):
        message = _IN_PARTS.format(shortened(led[0].text(column), 30))
        yield Finding("suspect-cell", message, grid.place(led[0], column))


def _unread_options(grid: Grid, section: Section) -> Iterator[Finding]:
    """One finding, if nothing names the answer and several unread texts stand beside it."""
    block = section.blocks[0]
    answer = block.columns["answer"]
    side = -1 if answer > block.columns["question"] + 2 else 1
    beside = {answer + side, answer + 2 * side} - {*block.columns.values()}
    rows = [row for row in section.rows if len(beside & row.cells.keys()) == 2]
    if len(rows) > 2 and all(len({row.text(c) for row in rows}) > 2 for c in beside):
        message = (
            f'"{shortened(rows[0].text(answer), 30)}" was taken for the answer, though more texts '
            "stand beside it. If this column holds the answers, head it Answer; if these are "
            "options, head them A, B, C and so on, and add a column headed Correct."
        )
        yield Finding("suspect-cell", message, grid.place(rows[0], answer))


def _hints_as_answers(grid: Grid, section: Section) -> Iterator[Finding]:
    """Sentences that are followed by far shorter texts, which are varied and unread."""
    columns = section.blocks[0].columns
    answer, after = columns["answer"], columns["answer"] + 1
    rows = [row for row in section.rows[:100] if row.text(answer) and row.text(after)]
    is_terse = sum(2 * len(row.text(after)) < len(row.text(answer)) for row in rows)
    texts = [row.text(after) for row in rows]
    may_be_answers = is_shared(len({re.sub(r"\d", "", text) for text in texts}), len(rows) // 2)
    opening = opening_of([row.text(answer) for row in rows])
    are_hints = is_shared(is_terse, len(rows)) or len(opening) > len("The ")
    if after not in columns.values() and may_be_answers and are_hints:
        message = (
            f'"{shortened(rows[0].text(answer), 30)}" was taken for the answer, and not '
            f'"{shortened(texts[0], 30)}" beside it. Write Answer above the column that '
            "holds the answers."
        )
        yield Finding("suspect-cell", message, grid.place(rows[0], answer))


def _rival_answers(grid: Grid, section: Section) -> Iterator[Finding]:
    """Two headers that differ in a word that is unknown, and might mean right or wrong."""
    block, header = section.blocks[0], section.header
    if not header:
        return
    own = header.text(column := block.columns["answer"])
    others_headed = (text for text in block.extras.values() if parse_heading(text).role == "answer")
    rivals = [text for text in others_headed if not {*words(text)} & {*WRONG}]
    heading = parse_heading(own)
    if (
        rivals
        and len(words(own)) > 1
        and (heading.label or len(words(own)) < 3)
        and not heading.says_right
    ):
        message = (
            f'The answers were taken from "{shortened(own, 30)}", and not from '
            f'"{shortened(rivals[0], 30)}". Write just Answer above the column that '
            "holds them."
        )
        yield Finding("suspect-cell", message, grid.place(header, column))


def unread_parts(grid: Grid, section: Section) -> Iterator[Finding]:
    """Under a header that is not deckkit's own."""
    (block, *others), header = section.blocks, section.header
    if header and not (is_own_header(header) or others or block.options):
        yield from _corrected(grid, section.rows, header, block)
        yield from _contradicted(grid, section.rows, block)
        yield from _verdicts(grid, section.rows, block)
        yield from _running_across(grid, section.rows, header, block.columns["answer"])
        yield from _second_parts(grid, header, block)
        yield from _units(grid, section.rows, block)


def _corrected(grid: Grid, rows: list[Row], header: Row, block: Block) -> Iterator[Finding]:
    """Beside most answers, or beside "False", a correction only explains."""
    answer = block.columns["answer"]
    twins = [c for c in block.extras if header.text(c) == header.text(answer)]
    for column in (c for c, name in block.extras.items() if c in twins or _heads_corrections(name)):
        given = (row for row in rows if key(row.text(answer)) not in ("", "myth", *FLAGS))
        differing = [
            r for r in given if key(r.text(column)) not in ("", key(r.text(answer)), *FLAGS)
        ]
        for row in differing if 2 * len(differing) <= len(rows) else ():
            message = _CORRECTED.format(shortened(row.text(column), 30))
            yield Finding("suspect-cell", message, grid.place(row, answer))


def _contradicted(grid: Grid, rows: list[Row], block: Block) -> Iterator[Finding]:
    """By a second column that is headed as the key, and mostly gives the same answers."""
    answer = block.columns["answer"]
    for column, name in block.extras.items():
        heading = parse_heading(name)
        is_a_key = heading.role == "answer" and key(heading.label) in ("", "key")
        # The plain word in another language heads a translation.
        if not is_a_key or heading.is_lesser or key(name) in ANSWER or _heads_corrections(name):
            continue
        both = [(row, {*words(row.text(answer))}, {*words(row.text(column))}) for row in rows]
        both = [(row, own, other) for row, own, other in both if own and other]
        differing = [row for row, own, other in both if not (own <= other or other <= own)]
        same = sum(own == other for _, own, other in both)
        if differing and 3 * same >= len(both):
            message = _OTHER_KEY.format(shortened(differing[0].text(column), 30), name)
            yield Finding("suspect-cell", message, grid.place(differing[0], answer))


def _verdicts(grid: Grid, rows: list[Row], block: Block) -> Iterator[Finding]:
    """Beside a column of True and False, a "Correct answer" may only put the false ones right."""
    question, answer = block.columns["question"], block.columns["answer"]
    for column in (c for c, name in block.extras.items() if parse_heading(name).is_just("answer")):
        stating = [row for row in rows if not is_open_question(row.text(question))]
        judged = [row for row in stating if is_verdict(row.text(column))]
        put_right = [row for row in judged if row.text(answer) and not is_verdict(row.text(answer))]
        if put_right and is_shared(len(judged), len(stating)):
            message = _OTHER_KEY.format(
                shortened(put_right[0].text(column), 30), block.extras[column]
            )
            yield Finding("suspect-cell", message, grid.place(put_right[0], answer))


def _heads_corrections(name: str) -> bool:
    """Unlike "Corrected by" and "Actual name"."""
    said = [word for word in words(name) if word not in ANSWER]
    return (len(said) == 1 and said[0] in (*CORRECTIONS, *KEY_TITLES)) or said == ["should", "be"]


def _running_across(grid: Grid, rows: list[Row], header: Row, answer: int) -> Iterator[Finding]:
    """Two beside most answers are columns that lack headers, but three may be the other options."""
    beside = range(answer + 1, answer + 4)
    if not header.cells.keys().isdisjoint(beside[:2]):
        return
    longer = [row for row in rows if all(row.text(c)[-1:].isalpha() for c in beside[:2])]
    are_varied = all(is_shared(len({r.text(c) for r in rows}), len(rows)) for c in beside)
    if are_varied and beside[2] not in header.cells:
        longer = rows[:1]
    elif grid.separator or 3 * len(longer) > 2 * len(rows):
        return  # In a CSV, a few such rows are `extra-cells`.
    yield from (Finding("suspect-cell", _RUNS_ACROSS, grid.place(row, answer)) for row in longer)


def _second_parts(grid: Grid, header: Row, block: Block) -> Iterator[Finding]:
    """Like "Clue 2" beside "Clue 1"."""
    own = parse_heading(header.text(block.columns["question"]))
    for column, name in block.extras.items():
        if own.label == "1" and parse_heading(name) == own._replace(label="2"):
            yield Finding("suspect-cell", _IN_PARTS.format(name), grid.place(header, column))


def _units(grid: Grid, rows: list[Row], block: Block) -> Iterator[Finding]:
    """Beside numbers alone, unlike the units of a course."""
    answer = block.columns["answer"]
    if key(block.extras.get(answer + 1, "")) in UNITS:
        rows = [row for row in rows if row.text(answer + 1)]
        measured = (r.text(answer)[-1:].isdigit() and _UNIT.match(r.text(answer + 1)) for r in rows)
        if is_shared(sum(map(bool, measured)), len(rows)):
            message = _NO_UNIT.format(shortened(rows[0].text(answer + 1), 30))
            yield Finding("suspect-cell", message, grid.place(rows[0], answer))
