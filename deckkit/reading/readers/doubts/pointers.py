"""Answers such as "B" or "2", which point at options that were not found, or at the wrong ones."""

import re
from collections.abc import Iterator
from itertools import groupby

from deckkit.deck.findings import Finding
from deckkit.deck.models import Question
from deckkit.reading.cells import Cell
from deckkit.reading.readers.doubts import first_of_many
from deckkit.reading.readers.options.choices import Choices
from deckkit.reading.texts import is_open_question
from deckkit.reading.vocabulary import FLAGS
from deckkit.words import key

_OPTION_LETTER = re.compile(r"\(?[a-eа-д][.)]?", re.IGNORECASE)
_ONLY_LETTER = re.compile(r"[A-Ha-h] ?\) (?=\w)(?!.*\b\w ?\))")
_TWO_LABELS = re.compile(r"\b[1aA]\) .{1,300}?\b[2bB]\) ")
_SECOND_LABEL = re.compile(r"2\)|\b1([-.:]).{1,300}\b2\1")
_FEWEST_IN_A_ROUND = 4
_OPTION_NUMBERS = ("0", "1", "2", "3", "4", "5")
_STRAY = '"{}" would print in front of this answer. If it is the letter of an option, delete it.'
_STRANGER = (
    "The first or the last of each question's options is unlike the others, so every key may name "
    "the wrong one. Put A), B), C) and so on before the real options."
)


def shifted_keys(questions: list[Question], choices: list[Choices | None]) -> Iterator[Finding]:
    """One finding, at the first answer that may be the wrong option."""
    for question, own in zip(questions, choices, strict=True):
        if question.answer and own and own.may_be_shifted:
            yield Finding("suspect-cell", _STRANGER, question.cell("answer"))
            return


def stray_letters(questions: list[Question], options: list[list[Cell]]) -> list[Finding]:
    """As in "c) Kipling", where the question has no options, in its text or beside it."""
    plain = (q for q, own in zip(questions, options, strict=True) if not any(o.text for o in own))
    found = [
        Finding("suspect-cell", _STRAY.format(letter[0].strip()), question.cell("answer"))
        for question in plain
        if (letter := _ONLY_LETTER.match(question.answer)) and not _TWO_LABELS.search(question.text)
    ]
    return first_of_many(found, len(questions))


def unresolved_pointers(questions: list[Question]) -> Iterator[tuple[int, Finding, bool]]:
    """Answers that are mostly a letter, or nearly all small numbers, point at unfound options.

    Each with its index, and whether its row plainly has options, so that it must not print.
    """
    indexed = list(enumerate(questions))
    lettered = [(n, q) for n, q in indexed if _OPTION_LETTER.fullmatch(q.answer)]
    numbered = [
        (n, q)
        for n, q in indexed
        if q.answer in _OPTION_NUMBERS and (q.extras or _SECOND_LABEL.search(q.text))
    ]
    flagged = [(n, q) for n, q in indexed if _is_a_flag(q.answer) and is_open_question(q.text)]
    if len(lettered) > max(1, len(questions) / 2):
        pointing, kind = lettered, "letter of"
    elif run := _in_a_run([(n, q) for n, q in lettered if q.answer.islower() and not q.options]):
        pointing, kind = run, "letter of"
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


def _in_a_run(indexed: list[tuple[int, Question]]) -> list[tuple[int, Question]]:
    """The first round's worth that follow each other."""
    runs = groupby(enumerate(indexed), lambda pair: pair[1][0] - pair[0])
    each = ([pair for _, pair in run] for _, run in runs)
    return next((run for run in each if len(run) >= _FEWEST_IN_A_ROUND), [])


def _is_a_flag(answer: str) -> bool:
    return key(answer) in FLAGS and not answer.isdecimal()
