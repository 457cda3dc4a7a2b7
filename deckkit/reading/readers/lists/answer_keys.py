"""Numbered answers that come after their questions, in one key or in one for each round."""

import re
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

from deckkit.reading.cells import Cell
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.answers import WAYS
from deckkit.reading.readers.lists.items import Item
from deckkit.reading.readers.lists.labels import is_key_title, label_of, says_answer
from deckkit.reading.readers.lists.stated import Found
from deckkit.reading.texts import asks

_NUMBERED_LETTER = re.compile(r"\b(\d{1,4})\W{0,3}([A-Ha-h])\b")


def with_keys(items: list[Item]) -> list[Found]:
    """Each run of numbers is questions, or the key to an earlier run that still lacks one."""
    results: list[Found] = []
    waiting: list[dict[str, Found]] = []
    under_title = False
    for run, above in _runs(items):
        under_title = bool(waiting) and (
            under_title or any(is_key_title(n.cell.text) for n in above)
        )
        own = {item.number: WAYS["stated"].find(item) for item in run}
        # The earliest with the very same numbers; or else the earliest.
        questions = min(waiting, key=lambda other: other.keys() != own.keys(), default={})
        asking = _share_asking(own)
        if (under_title and asking <= 0.5) or (_share_asking(questions) > 0.5 and not asking):
            waiting.remove(questions)
            for item in run:
                results[-1].rest += _answer(questions, item)
        else:
            waiting.append(own)
            results += own.values()
            under_title = False
    if waiting and not any(found.answers for found in results[:-1]):
        _give_letters(waiting[0], items[-1], results[-1])
    return results


def _share_asking(run: dict[str, Found]) -> float:
    return fmean([asks(f.question.text) or _has_options_below(f) for f in run.values()] or [0])


def _has_options_below(found: Found) -> bool:
    return any(option.place != found.question.place for option in found.options)


def _give_letters(questions: dict[str, Found], last: Item, found: Found) -> None:
    """From a key such as "Answers: 1-B, 2-A" or "1B 2A", under the last question."""
    keyed = [line for line in last.lines if len(_NUMBERED_LETTER.findall(line.cell.text)) > 2]
    others = WAYS["stated"].find(replace(last, lines=[n for n in last.lines if n not in keyed]))
    found.question, found.options, found.rest = others.question, others.options, others.rest
    for line in keyed:
        for pair in _NUMBERED_LETTER.finditer(line.cell.text):
            if pair[1] in questions:
                questions[pair[1]].answers = [line.cell.part(*pair.span(2))]


def _runs(items: list[Item]) -> list[tuple[list[Item], list[Line]]]:
    """Items whose numbers rise, with the lines that stand above the first."""
    runs: list[tuple[list[Item], list[Line]]] = []
    for before, item in pairwise(items):
        if not runs or int(item.number or 0) <= int(before.number or 0):
            runs.append(([], before.lines))
        runs[-1][0].append(item)
    return runs


def _answer(questions: dict[str, Found], item: Item) -> list[Line]:
    """Gives out the answers on a line, as in "1. B 2. C". Returns the lines that are left."""
    number, cell = int(item.number or 0), item.question
    while found := questions.get(str(number)):
        number += 1
        following = (
            re.search(rf"[,;]? +{number}[.)] *", cell.text) if str(number) in questions else None
        )
        found.answers = [
            _without_question(cell.part(0, following.start() if following else None), found)
        ]
        if not following:
            return [Line(line.cell, True) for line in item.lines]
        cell = cell.part(following.end())
    return [Line(cell), *item.lines]


def _without_question(answer: Cell, found: Found) -> Cell:
    repeated = re.match(re.escape(found.question.text) + r"[ :–—-]*", answer.text)
    answer = answer.part(repeated.end()) if repeated else answer
    return label.text if says_answer(answer) and (label := label_of(answer)) else answer
