"""A round such as "France", "Chile", "Kenya" asks nothing, and its task would be on no card."""

import re
from bisect import bisect, bisect_left
from collections.abc import Iterator
from itertools import groupby

from deckkit.deck.findings import Finding
from deckkit.deck.models import Question
from deckkit.locations import Location
from deckkit.reading.texts import is_name, is_verdict, may_ask, opens_a_question
from deckkit.reading.vocabulary import ORDERS
from deckkit.words import is_unspaced, shortened, words

_POINTS_AT_THEM = re.compile(r"\b(?:these|the following|you (?:name|tell|give))\b|:$")
_SUM = re.compile(r"\d ?[-+−×x*÷/=] ?\d")
_FEWEST = 3
_WITHOUT_ITS_TASK = (
    'This and the {} after it would print without "{}". If the players need that, type it into '
    "each of them."
)
_ASK_NOTHING = (
    '"{}" and the {} after it ask nothing, unlike most questions here. If their round has a task, '
    "type it into each of them."
)


def bare_rounds(
    questions: list[Question], passed_over: list[tuple[Location, str]]
) -> Iterator[Finding]:
    """One finding for each."""
    groups = groupby(questions, lambda question: (_is_bare(question), question.label))
    runs = [[*run] for (is_bare, _), run in groups if is_bare]
    rounds = [run for run in runs if len(run) >= _FEWEST]
    if not rounds:
        return
    rows = sorted(question.cell().row or 0 for question in questions)
    tasks = {bisect(rows, where.row or 0): text for where, text in passed_over if _is_a_task(text)}
    most_ask = 2 * sum(map(len, runs)) < len(questions)
    # A category that they have to themselves, such as "Anagrams", says what to do.
    shared = {"", *(question.label for question in questions if not _is_bare(question))}
    for first, *others in rounds:
        if task := tasks.get(bisect_left(rows, first.cell().row or 0)):
            message = _WITHOUT_ITS_TASK.format(len(others), shortened(task, 50))
            yield Finding("suspect-cell", message, first.cell())
        elif most_ask and first.label in shared and all(map(_is_brief, (first, *others))):
            message = _ASK_NOTHING.format(first.text, len(others))
            yield Finding("suspect-cell", message, first.cell())


def _is_bare(question: Question) -> bool:
    text = question.text
    is_whole = question.picture or question.options or is_verdict(question.answer)
    return bool(text and question.answer) and not (is_whole or may_ask(text) or _SUM.search(text))


def _is_brief(question: Question) -> bool:
    """Like "Peru" and "SIRAP"; but "Largest ocean" asks, in its way."""
    has_small_words = any(word.islower() for word in question.text.split())
    return is_name(question.text) and not (has_small_words or is_unspaced(question.text))


def _is_a_task(text: str) -> bool:
    said = words(text)
    is_an_order = opens_a_question(text) or not {*said[:1]}.isdisjoint(ORDERS)
    return len(said) > 2 and bool(is_an_order or _POINTS_AT_THEM.search(text))
