"""Notes, scores and headers fill two cells as a question and its answer do, but ask nothing."""

import re
from collections import Counter
from collections.abc import Container, Iterator
from itertools import groupby

from deckkit.deck.findings import Finding
from deckkit.deck.models import Question
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Grid, Row
from deckkit.reading.readers.headings import mentioned_role
from deckkit.reading.readers.layouts import Section
from deckkit.reading.readers.titles import is_bare_round
from deckkit.reading.texts import (
    TIE_BREAK,
    asks,
    is_an_offer,
    is_name,
    is_numbering,
    is_proper_name,
    is_term,
    is_verdict,
    may_ask,
    opens_a_question,
    speaks_to_the_players,
)
from deckkit.reading.vocabulary import RUNNING_ORDER
from deckkit.words import key, shortened, words

_FEW_WORDS, _FEWEST_BETWEEN_ENDS = 4, 4
_TO_FILL_IN = re.compile(r"_{3,}|\.{4,}|_* ?/ ?\d+")
_UNLIKE = (
    '"{}" is unlike the other questions, and may be a heading or a note. If it is a question, end '
    "it with a question mark; if not, delete it."
)
_AT_AN_END = (
    '"{}" is unlike the other questions, and may be a greeting or a note. If it is a question, put '
    '"Answer:" before its answer; if not, delete it.'
)
_EARLY = (
    '"{}" is left over, and the last question has no answer. If each sentence goes with the line '
    'below it, as in Jeopardy, every pair is wrong: put "Question:" and "Answer:" before them as '
    "they should print."
)
_HEADER = (
    '"{}" was taken for a question. If this row is the header, write Question and Answer in it.'
)


def odd_ones_in_a_list(questions: list[Question]) -> Iterator[Finding]:
    """A line such as "Music - ten points" can be cut in two just as a question and answer can."""
    names = (q for q in questions if is_name(q.text.replace(" - ", " ")))
    odd = [q for q in names if q.answer and q.text[-1:].isalnum()]
    are_scores = 2 * len(odd) < len(questions) and all(q.answer.isdecimal() for q in odd)
    for question in odd if 5 * len(odd) < len(questions) else odd[:1] * are_scores:
        yield Finding("suspect-cell", _UNLIKE.format(question.text), question.cell())


def odd_ends(questions: list[Question]) -> Iterator[Finding]:
    """With no numbers to show where a list starts and ends, a greeting may pass for a question."""
    inner = questions[1:-1]
    if len(inner) < _FEWEST_BETWEEN_ENDS or not all(may_ask(question.text) for question in inner):
        return
    are_answers_brief = not any(question.answer.endswith((".", "!")) for question in inner)
    for end in (questions[0], questions[-1]):
        is_an_aside = len(end.text.split()) <= _FEW_WORDS or key(end.text).startswith("ready")
        is_to_them = is_an_aside and speaks_to_the_players(end.text)
        is_chatter = is_to_them and re.search(r" .* .*[.!]$| [a-z].*!$", end.answer)
        is_a_sentence = not (may_ask(end.text) or is_name(end.text))
        is_a_note = is_a_sentence and end.text.partition(" ")[0].islower()
        if end.answer and (is_a_note or (is_chatter and are_answers_brief)):
            yield Finding("suspect-cell", _AT_AN_END.format(shortened(end.text)), end.cell())


def one_line_early(questions: list[Question], grid: Grid, section: Section) -> Iterator[Finding]:
    """A sentence like the answers is left over at the top, and the last question has none."""
    if len(questions) <= _FEWEST_BETWEEN_ENDS or questions[-1].answer:
        return
    above = [row for row in grid.rows[:20] if row.number < section.rows[0].number]
    spare, others = "".join(row.text(min(row.cells)) for row in above[-1:]), questions[:-1]
    if all(text.endswith(".") for text in (spare, *(question.answer for question in others))):
        yield Finding("suspect-cell", _EARLY.format(shortened(spare, 40)), questions[0].cell())


def odd_rows(
    grid: Grid, section: Section, rows: list[Row], titles: Container[int]
) -> Iterator[Finding]:
    """Among the `rows` that were read as questions."""
    column, answer = (section.blocks[0].columns[role] for role in ("question", "answer"))
    rows = [row for row in rows if row.text(column) and row.text(answer)]
    could_head = {grid.header_number}
    asking = (may_ask(row.text(column)) for row in rows[1:])
    others_ask = sum(asking) > 0.75 * len(rows[1:])
    if not section.header and (others_ask or _is_odd_on_top(rows, (column, answer))):
        could_head.add(rows[0].number)
    headers = [r for r in rows[:3] if _is_like_a_header(r, column, answer, r.number in could_head)]
    headers += [r for r in rows[:1] if r.number in could_head and _heads_a_blank(r, rows, column)]
    remarks = [row for row in rows if _runs_the_night(row.text(column))]
    remarks += [row for row in rows[-1:] if is_an_offer(f"{row.text(column)} {row.text(answer)}")]
    others = [row.text(column) for row in rows[:100] if row not in remarks[:100]]
    remarks = remarks if is_shared(sum(map(may_ask, others)), len(others)) else []
    odd = {r.number: r for r in (*headers, *remarks, *_out_of_place(grid, section, rows, titles))}
    for row in odd.values():
        message = _HEADER if row is rows[0] and not section.header else _UNLIKE
        text = shortened(row.text(column))
        yield Finding("suspect-cell", message.format(text), grid.place(row, column))


def _is_odd_on_top(rows: list[Row], columns: tuple[int, int]) -> bool:
    """Two names, of which one is over sentences, numbers, pictures, capitals or small letters."""
    below = rows[1:50]
    names = (sum(is_proper_name(row.text(column)) for row in below) for column in columns)
    is_alone = len(below) > _FEWEST_BETWEEN_ENDS and min(names) <= len(below) / 10
    return is_alone and all(is_proper_name(rows[0].text(column)) for column in columns)


def _is_like_a_header(row: Row, question: int, answer: int, is_on_top: bool) -> bool:
    """Or a template's example, such as "Type your question here"."""
    roles = [mentioned_role(row.text(column)) for column in (question, answer)]
    is_terse = all(is_name(cell.text) for cell in row.cells.values())
    is_terse &= len(row.text(question).split()) < 3
    is_like_one = roles == ["question", "answer"] or (is_on_top and is_terse)
    return is_like_one and not may_ask(row.text(question))


def _runs_the_night(text: str) -> bool:
    """Like "Half time", "Picture round" and "Set by"; but not "Set of a tennis match"."""
    if text.endswith(".") or may_ask(text):
        return False
    lead = words(re.split(" [-–—] |: ", text)[0])
    return 0 < len(lead) < 3 and not {"".join(lead), *lead}.isdisjoint(RUNNING_ORDER)


def _heads_a_blank(top: Row, rows: list[Row], question: int) -> bool:
    """Like "Right?", over a column that is left for the players."""
    filled = {column for row in rows[1:] for column in row.cells}
    blank = [column for column in top.cells.keys() - filled if top.text(column)[:1].isupper()]
    are_brief = all(len(cell.text.split()) <= _FEW_WORDS for cell in top.cells.values())
    return bool(blank) and are_brief and not asks(top.text(question))


def _out_of_place(
    grid: Grid, section: Section, rows: list[Row], titles: Container[int]
) -> Iterator[Row]:
    """The first of each run of remarks. "Capital of Peru" may be meant, so its place must tell."""
    column, answer = (section.blocks[0].columns[role] for role in ("question", "answer"))
    asking = [r for r in rows if may_ask(r.text(column)) and not _is_a_remark(r.text(column))]
    if len(asking) <= max(1, len(rows) / 2):
        return
    uses = Counter(c for row in asking for c in row.cells)
    usual = {c for c, count in uses.items() if is_shared(count, len(asking))}
    counting = {c for c in usual if c < column and is_numbering([r.text(c) for r in asking])}
    options = section.blocks[0].options
    numbers = {row.number for row in grid.rows}
    for are_remarks, each in groupby(rows, lambda row: _is_a_remark(row.text(column))):
        top, last = (run := [*each])[0], run[-1]
        is_above = top.number < asking[0].number and last.number + 1 not in numbers
        is_below = top.number > asking[-1].number and top.number - 1 not in numbers
        lacked = usual - top.cells.keys()
        is_bare = len(lacked) > 1 or lacked & counting or _TO_FILL_IN.fullmatch(top.text(answer))
        is_a_round = top.number - 1 in titles and len(run) > 2
        is_meant = is_verdict(top.text(answer)) or top.cells.keys() & {*counting, *options[1:]}
        is_odd = is_above or is_below or is_bare or is_bare_round(top.text(column))
        if are_remarks and is_odd and not (is_a_round or is_meant):
            yield top


def _is_a_remark(text: str) -> bool:
    """Like "Checked by" and "Ready to play?"."""
    if may_ask(text):
        return is_name(text) and speaks_to_the_players(text) and not opens_a_question(text)
    return is_term(text) and not TIE_BREAK.match(text)
