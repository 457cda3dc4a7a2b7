"""Cells and rows that were read, but may not hold what their writer meant."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice

from deckkit.deck.findings import Finding
from deckkit.deck.models import LEVEL_OF_WORD, Question
from deckkit.reading.cells import Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Grid, Row
from deckkit.reading.readers.headers import parse_heading, read_header
from deckkit.reading.readers.layouts import Block, Layout, Section
from deckkit.reading.readers.titles import Title
from deckkit.reading.texts import VERDICT, asks, is_open_question, reads_as_a_question
from deckkit.reading.vocabulary import FLAGS, WRONG
from deckkit.words import key, shortened, words

_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_FRACTION_AS_DATE = re.compile(rf"\d\d?-{_MONTH}|{_MONTH}-\d\d")
_OPTION_LETTER = re.compile(r"\(?[a-eа-д][.)]?", re.IGNORECASE)
_TWO_LABELS = re.compile(r"\b[1aA]\) .{1,300}?\b[2bB]\) ")
_TO_BE_FILLED_IN = re.compile(
    rf'(?i:tb[adc]|to do|yes ?/ ?no|{VERDICT} ?/ ?{VERDICT})|TODO|\?{{2,}}|_{{3,}}|\.{{5,}}|["〃]'
)
_OPTION_NUMBERS = ("0", "1", "2", "3", "4", "5")


def doubtful_cells(question: Question, row: Row, answer: Cell) -> Iterator[Finding]:
    if _FRACTION_AS_DATE.fullmatch(answer.text):
        doubt = (
            f'"{answer.text}" looks like a fraction or a score that the spreadsheet turned into a '
            "date. Type it again with an apostrophe (') first, or write the month in full."
        )
        answer = answer._replace(doubt=doubt)
    # In Spanish, it is a word.
    is_to_do = key(answer.text) == "todo" and is_open_question(question.text)
    if _TO_BE_FILLED_IN.fullmatch(answer.text) or (is_to_do and question.text.isascii()):
        answer = answer._replace(doubt=f"{answer.text} would print as it stands. Type the answer.")
    for role, column in question.columns.items():
        # An answer may be an option, and the doubt be about the key that names it.
        cell = answer if role == "answer" and answer.doubt else row.cells.get(column)
        if cell and cell.doubt:
            yield Finding("suspect-cell", cell.doubt, question.cell(role))


def unresolved_pointers(questions: list[Question]) -> Iterator[tuple[int, Finding, bool]]:
    """Answers that are mostly a letter, or nearly all small numbers, point at unfound options.

    Each with its index, and whether its row plainly has options, so that it must not print.
    """
    indexed = list(enumerate(questions))
    lettered = [(n, q) for n, q in indexed if _OPTION_LETTER.fullmatch(q.answer)]
    numbered = [
        (n, q) for n, q in indexed if q.answer in _OPTION_NUMBERS and (q.extras or "2)" in q.text)
    ]
    flagged = [(n, q) for n, q in indexed if _is_a_flag(q.answer) and is_open_question(q.text)]
    if len(lettered) > max(1, len(questions) / 2):
        pointing, kind = lettered, "letter of"
    elif len(numbered) > max(7, 0.9 * len(questions)):
        pointing, kind = numbered, "number of"
    elif len(flagged) > max(2, len(questions) / 2):
        pointing, kind = flagged, "mark on"
    else:
        return
    for index, question in pointing:
        has_options = len(question.extras) > 2 or _TWO_LABELS.search(question.text)
        message = (
            f'"{question.answer}" looks like the {kind} an option. Give each option a column '
            "of its own, headed A, B, C and so on; or type the answer itself."
        )
        finding = Finding("suspect-cell", message, question.cell("answer"))
        yield index, finding, bool(has_options and not question.options)


def _is_a_flag(answer: str) -> bool:
    return key(answer) in FLAGS and not answer.isdecimal()


def questions_as_answers(questions: list[Question]) -> Iterator[Finding]:
    """Among real questions, since a flashcard may well translate "How are you?"."""
    swapped = [question for question in questions if reads_as_a_question(question.answer)]
    if swapped and 2 * sum(asks(question.text) for question in questions) > len(questions):
        message = "This answer reads as a question. If it is one, put it among the questions."
        yield from (Finding("suspect-cell", message, q.cell("answer")) for q in swapped)


def mistyped_difficulties(questions: list[Question]) -> Iterator[Finding]:
    """Only near misses of the sheet's other words: an editor may have a scale of their own."""
    written = sorted({question.difficulty for question in questions})
    used = {word: LEVEL_OF_WORD.get(key(word)) for word in written}
    known = {key(word): word for word, level in used.items() if level}
    meant = {
        word: known[near[0]]
        for word, level in used.items()
        if not level and word.isalpha() and (near := get_close_matches(key(word), known, 1, 0.75))
    }
    for question in questions:
        if (word := question.difficulty) in meant:
            message = f'"{word}" is not a difficulty, and counts as none. Is it {meant[word]}?'
            yield Finding("suspect-cell", message, question.cell("difficulty"))


def doubtful_rows(layout: Layout, titles: dict[int, Title]) -> Iterator[Finding]:
    """Rows that could as well be something else."""
    grid, first = layout.grid, layout.sections[0]
    for section in layout.sections:
        yield from _shifted_rows(grid, section)
    if "answer" not in layout.told:
        yield from islice(_other_answers(grid, first), 1)
    column = first.blocks[0].columns["question"]
    unsure = [number for number, title in titles.items() if not title.is_certain]
    for row in grid.rows if len(unsure) * 2 < len(titles) else ():
        if row.number in unsure and " " in (text := row.text(column)) and not text.istitle():
            message = (
                f'"{shortened(text)}" was taken for a heading. If it is a question, give it its '
                'answer; if not, write "Category:" before it.'
            )
            yield Finding("suspect-cell", message, grid.place(row, column))


def _other_answers(grid: Grid, section: Section) -> Iterator[Finding]:
    if len(section.blocks) > 1 or section.blocks[0].options:
        return
    if not (section.header and read_header(section.header)):
        yield from _unread_options(grid, section)
        yield from _hints_as_answers(grid, section)
    yield from _rival_answers(grid, section)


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
    if after not in columns.values() and may_be_answers and is_shared(is_terse, len(rows)):
        message = (
            f'"{shortened(rows[0].text(answer), 30)}" was taken for the answer, and not '
            f'"{shortened(texts[0], 30)}" beside it. Head the right column Answer.'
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
            f'"{shortened(rivals[0], 30)}". Head the right column with the word Answer alone.'
        )
        yield Finding("suspect-cell", message, grid.place(header, column))


def _shifted_rows(grid: Grid, section: Section) -> Iterator[Finding]:
    """Rows in which a stray separator has pushed the later cells to the right."""
    rows = [row for row in section.rows if len(row.cells) > 1]
    if not rows:
        return
    ((usual_width, alike),) = Counter(row.fields or max(row.cells) for row in rows).most_common(1)
    header = section.header
    last_headed = max(*header.cells, *section.claimed_columns) if header else usual_width
    width = max(header.fields, last_headed) if header else usual_width
    for row in rows:
        last = max(row.cells)
        spills = row.fields > 0 and last > width and (row.fields != usual_width or alike == 1)
        # A file's own separator is never padding, so one at the end was text, as in "C#".
        spills |= grid.has_own_separator and row.fields > usual_width
        is_wide = row.fields > width or last > last_headed
        if spills or any(_is_split(row, block, is_wide) for block in section.blocks):
            message = (
                f'The row runs on into "{shortened(row.text(last), 30)}": a separator inside a '
                "text has probably split it in two. Put that text in double quotes, or mend the "
                "row in a spreadsheet program. If the cell is meant, give its column a header."
            )
            yield Finding("extra-cells", message, grid.place(row, last))


def _is_split(row: Row, block: Block, is_wide: bool) -> bool:
    """Whether the question's end has landed in a later cell."""
    question = block.columns["question"]
    if asks(row.text(question)):
        return False
    if not is_wide:
        rest = row.text(question + 1)
        return rest[:1].islower() and asks(rest) and question + 2 in row.cells
    later = range(question + 1, max(block.columns["answer"], max(row.cells) - 1) + 1)
    return any(asks(row.text(column)) for column in later)
