"""Cells and rows that were read, but may not hold what their writer meant."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice

from deckkit.deck.findings import Finding
from deckkit.deck.models import LEVEL_OF_WORD, Question
from deckkit.reading.cells import Cell
from deckkit.reading.grid import Row
from deckkit.reading.readers.doubts import first_of_many
from deckkit.reading.readers.doubts.misfits import with_format_doubted
from deckkit.reading.readers.doubts.other_columns import (
    first_sentences,
    other_answers,
    unread_parts,
)
from deckkit.reading.readers.doubts.split_rows import shifted_rows, short_rows
from deckkit.reading.readers.layouts import Layout
from deckkit.reading.readers.titles import Title
from deckkit.reading.texts import (
    asks,
    holds_answer,
    is_name,
    is_open_question,
    reads_as_a_question,
    up_to_its_question_mark,
)
from deckkit.words import key, shortened

_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_FRACTION_AS_DATE = re.compile(rf"\d\d?-{_MONTH}|{_MONTH}-\d\d")
_ANOTHER_QUESTION = re.compile(r"(?: \d+[.)]|\w:) \w[^?:]{9,150}(?:\? \w|[.?] Answer:)")
_RUN_TOGETHER = "This answer seems to run on into another question. Give that a line of its own."
_PART_IN_BOLD = (
    'Only "{}" stands out, but all of this answer would print. If that is the answer, move it to '
    'the end, and put "Answer:" before it.'
)


def doubtful_cells(question: Question, row: Row, answer: Cell) -> Iterator[Finding]:
    if _FRACTION_AS_DATE.fullmatch(answer.text):
        doubt = (
            f'"{answer.text}" looks like a fraction or a score that the spreadsheet turned into a '
            "date. Type it again with an apostrophe (') first, or write the month in full."
        )
        answer = answer._replace(doubt=doubt)
    answer = with_format_doubted(question.text, answer)
    said = set()
    for role, column in question.columns.items():
        # An answer may be an option, and the doubt be about the key that names it.
        cell = answer if role == "answer" and answer.doubt else row.cells.get(column)
        # A question and its answer may be cut from one line, and share its doubt.
        if cell and cell.doubt and (doubted := (cell.doubt, cell.place or column)) not in said:
            said.add(doubted)
            yield Finding("suspect-cell", cell.doubt, question.cell(role))


def partly_bold(questions: list[Question], answers: list[Cell]) -> list[Finding]:
    found = [
        Finding("suspect-cell", _PART_IN_BOLD.format(shortened(part, 30)), question.cell("answer"))
        for question, answer in zip(questions, answers, strict=True)
        if (part := _bold_part(answer))
    ]
    return first_of_many(found, len(questions))


def _bold_part(answer: Cell) -> str:
    """In a typed line, one of several things; or what a whole sentence comes before or after."""
    if len(answer.stressed) != 1:
        return ""
    text, ((start, stop),) = answer.text, answer.stressed
    parts = re.split(", | / ", text)
    is_in_a_list = len(parts) > 2 and all(map(is_name, parts)) and "(" not in text
    follows_a_sentence = re.search(r" .*\. $", text[:start])
    leads_a_sentence = re.match(r"\w [A-Z].* .*[.!]$", text[stop - 1 :])
    is_one_of_several = is_in_a_list or follows_a_sentence or leads_a_sentence
    return text[start:stop].rstrip(",") if is_one_of_several else ""


def questions_as_answers(questions: list[Question]) -> Iterator[Finding]:
    """Among real questions, since a flashcard may well translate "How are you?"."""
    swapped = [q for q in questions if reads_as_a_question(q.answer) or _is_swapped(q)]
    if swapped and _mostly_ask(questions):
        message = "This answer reads as a question. If it is one, put it among the questions."
        yield from (Finding("suspect-cell", message, q.cell("answer")) for q in swapped)


def answers_like_their_questions(questions: list[Question]) -> list[Finding]:
    """As where fronts and backs share a row of colours. On a flashcard, a word may not change."""
    same = [q for q in questions if q.text and q.text == q.answer]
    message = "This is the same as its question. Type the answer, or delete both."
    found = [Finding("suspect-cell", message, question.cell("answer")) for question in same]
    return first_of_many(found, len(questions)) if found and _mostly_ask(questions) else []


def _mostly_ask(questions: list[Question]) -> bool:
    return 2 * sum(asks(question.text) for question in questions) > len(questions)


def _is_swapped(question: Question) -> bool:
    """A short one, such as "Who wrote Emma?", could be a title if it had a real question."""
    return is_open_question(question.answer) and is_name(question.text) and not asks(question.text)


def run_together(questions: list[Question]) -> Iterator[Finding]:
    """As in text from a PDF, where the next question follows on an answer's line."""
    joined = [q for q in questions if _ANOTHER_QUESTION.search(q.answer) or _asks_too(q.answer)]
    for question in joined if 4 * len(joined) <= len(questions) else ():
        yield Finding("suspect-cell", _RUN_TOGETHER, question.cell("answer"))
    # Where a sign parts the answers, whole questions may have been taken for further ones.
    for question in (q for q in questions if not asks(q.answer) and sum(map(asks, q.accept)) > 1):
        yield Finding("suspect-cell", _RUN_TOGETHER, question.cell("answer"))


def _asks_too(answer: str) -> bool:
    """As a key does that repeats its questions, where one of them has since been replaced."""
    return holds_answer(answer) and reads_as_a_question(up_to_its_question_mark(answer))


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
        yield from shifted_rows(grid, section)
        yield from short_rows(grid, section)
        yield from () if "answer" in layout.told else unread_parts(grid, section)
    if "answer" not in layout.told:
        yield from islice(other_answers(grid, first), 1)
        yield from first_sentences(grid, first)
    column = first.blocks[0].columns["question"]
    unsure = [number for number, title in titles.items() if not title.is_certain]
    for row in grid.rows if len(unsure) * 2 < len(titles) else ():
        if row.number in unsure and " " in (text := row.text(column)) and not text.istitle():
            message = (
                f'"{shortened(text)}" was taken for a heading. If it is a question, give it its '
                'answer; if not, write "Category:" before it.'
            )
            yield Finding("suspect-cell", message, grid.place(row, column))
