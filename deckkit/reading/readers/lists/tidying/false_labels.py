"""Lines that only look labelled. A real label comes back with many of the questions."""

import re
from collections import Counter
from itertools import chain

from deckkit.reading.cells import Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import count_asking, opened
from deckkit.reading.readers.lists.labels import is_key_title, label_of, says_answer
from deckkit.reading.readers.lists.numbers import NUMBER
from deckkit.reading.texts import may_ask, opens_a_question
from deckkit.reading.vocabulary import ANSWER, QUESTION
from deckkit.words import key, words

_ASSIGNED = re.compile(r"(\w) ?=")
_SELDOM, _FEWEST_OPTIONS = 0.25, 3


def with_formulas_known(lines: list[Line]) -> list[Line]:
    """Beside a key or "Answer:", the A of "A = πr²" is no label, unless most questions have it."""
    labels = (label_of(line.cell) for line in lines if says_answer(line.cell))
    worded = sum(bool(label and len(label.name) > 1) for label in labels)
    if not (worded or any(is_key_title(line.cell.text) for line in lines[1:])):
        return lines
    letters = [found[1] if (found := _ASSIGNED.match(line.cell.text)) else "" for line in lines]
    questions = max(worded, count_asking(lines))
    rare = {
        letter for letter, n in Counter(letters).items() if letter and not is_shared(n, questions)
    }
    return [
        _unlabelled(line) if letter in rare else line
        for line, letter in zip(lines, letters, strict=True)
    ]


def with_lone_words_known(lines: list[Line]) -> list[Line]:
    """With no sign after it, "Solution", "Back" or "Right" may as well be an option."""
    if not (lone := {line for line in lines if _is_a_lone_word(line.cell)}):
        return lines
    uses = Counter(key(label.name) for line in lines if (label := label_of(line.cell)))
    fewest = _SELDOM * count_asking(lines)
    rare = {line for line in lone if uses[key(line.cell.text)] < fewest}
    runs = (run for run in _runs_under_questions(lines) if len(run) >= _FEWEST_OPTIONS)
    options = rare.intersection(chain.from_iterable(runs))
    return [_unlabelled(line) if line in options else line for line in lines]


def with_subjects_known(lines: list[Line]) -> list[Line]:
    """The "Q4" of "Q4 of the year starts when?" is text, unless there is a question 3 or 5."""
    if not (subjects := {line: number for line in lines if (number := _subject_in(line.cell))}):
        return lines
    labels = (label_of(line.cell) for line in lines)
    if sum(label.role == "question" for label in labels if label) > _SELDOM * count_asking(lines):
        return lines
    numbers = {int(opened(line.cell, "either").number or -1) for line in lines}
    texts = {
        line
        for line, number in subjects.items()
        if NUMBER.match(line.cell.text) or numbers.isdisjoint((number - 1, number + 1))
    }
    return [_unlabelled(line) if line in texts else line for line in lines]


def _subject_in(cell: Cell) -> int:
    """The number in a question's label, if no sign follows it but a small letter does."""
    label = label_of(cell)
    if not (label and label.role == "question" and label.number):
        return 0
    rest = label.text.text
    goes_on = cell.text.endswith(f"{label.number} {rest}") and rest[:1].islower()
    return int(label.number) if goes_on and not opens_a_question(rest) else 0


def _runs_under_questions(lines: list[Line]) -> list[list[Line]]:
    """Without such lines as "Source: …"."""
    runs: list[list[Line]] = [[]]
    for line in lines:
        text, label = line.cell.text, label_of(line.cell)
        if line.follows_gap or line.is_heading or may_ask(text) or NUMBER.match(text):
            runs.append([])
        elif not (label and label.text.text):
            runs[-1].append(line)
    return runs


def _is_a_lone_word(cell: Cell) -> bool:
    label, word = label_of(cell), cell.text.removesuffix(".")
    if not (label and label.role in ("question", "answer") and label.name == word):
        return False
    return len(word) > 1 and {*words(word)}.isdisjoint(QUESTION + ANSWER)


def _unlabelled(line: Line) -> Line:
    return line._replace(cell=line.cell._replace(is_unlabelled=True))
