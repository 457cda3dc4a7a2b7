"""Numbered answers that come after their questions, in one key or in one for each round."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, takewhile
from statistics import fmean

from deckkit.reading.cells import Cell
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.answers import WAYS
from deckkit.reading.readers.lists.items import Item
from deckkit.reading.readers.lists.labels import is_key_title, label_of, says_answer
from deckkit.reading.readers.lists.stated import Found
from deckkit.reading.readers.titles import round_in
from deckkit.reading.texts import asks
from deckkit.reading.vocabulary import ANSWER
from deckkit.words import words

_NUMBERED_LETTER = re.compile(r"\b(\d{1,4})\W{0,3}([A-Ha-h])\b")
_WHICH_ROUND = (
    "There are more rounds than keys, so this key may be for another round. Put the same title, "
    'such as "Round 2", above each round and its key.'
)


@dataclass(eq=False)
class _Run:
    """Items whose numbers rise: a round's questions, or its answers."""

    items: list[Item]
    above: list[Line]

    @cached_property
    def found(self) -> dict[str, Found]:
        return {item.number: _stated(item) for item in self.items}

    @property
    def has_key_title(self) -> bool:
        return any(is_key_title(line.cell.text) for line in self.above)

    @cached_property
    def name(self) -> str:
        """Of the titles above it, the nearest that has a round's number; or else the nearest."""
        titles = [line.cell.text for line in reversed(self.above[-3:])]
        numbered = next(filter(None, map(round_in, titles)), "")
        return numbered or " ".join(w for w in words("".join(titles[:1])) if w not in ANSWER)

    def is_key_to(self, other: "_Run") -> bool:
        """It has the same title, or it gives the same questions again."""
        first, others_first = (run.items[0].question.text for run in (self, other))
        return self.name == other.name != "" or first == others_first

    @cached_property
    def share_asking(self) -> float:
        return fmean(
            asks(f.question.text) or (bool(f.options) and " " in f.question.text)
            for f in self.found.values()
        )


def with_keys(items: list[Item]) -> list[Found]:
    """Each run of numbers is questions, or the key to an earlier run that still lacks one."""
    runs = _runs(items)
    has_titles = any(run.has_key_title for run in runs[1:])
    results: list[Found] = []
    waiting: list[_Run] = []
    guessed: list[_Run] = []
    is_under_title = False
    for run in runs:
        is_under_title = bool(waiting) and (is_under_title or run.has_key_title)
        named = next((other for other in waiting if run.is_key_to(other)), None)
        is_key = (
            is_under_title and (named or run.share_asking <= (0.9 if run.has_key_title else 0.5))
            if has_titles
            else waiting and waiting[0].share_asking > 0.5 and not run.share_asking
        )
        if not is_key:
            waiting.append(run)
            results += run.found.values()
            is_under_title = False
        elif asked := named or _next_in_order(waiting, run):
            guessed += [asked] * (not named and len(waiting) > 1)
            waiting.remove(asked)
            for item in run.items:
                results[-1].rest += _answer(asked.found, item)
        else:
            results[-1].rest += [line for item in run.items for line in _as_typed(item)]
    if waiting and not any(found.answers for found in results[:-1]):
        _give_letters(waiting[0].found, items[-1], results[-1])
    if any(run.share_asking for run in waiting):
        _doubt(guessed)
    return results


def _stated(item: Item) -> Found:
    """The title of a key is not the label of the last question's answer."""
    own = [*takewhile(lambda line: not is_key_title(line.cell.text), item.lines)]
    has_round_below = any(round_in(line.cell.text) for line in item.lines[len(own) :])
    own = own if has_round_below else item.lines
    found = WAYS["stated"].find(replace(item, lines=own))
    found.rest += item.lines[len(own) :]
    return found


def _next_in_order(waiting: list[_Run], key: _Run) -> _Run | None:
    """None for the key to a round on a handout. A list of house rules has no key."""
    if round_in(key.name) and all(round_in(run.name) for run in waiting):
        return None
    fitting = (run for run in waiting if run.share_asking or run.found.keys() == key.found.keys())
    return next(fitting, waiting[0])


def _doubt(rounds: list[_Run]) -> None:
    for found in (next(iter(run.found.values())) for run in rounds):
        found.answers = [answer._replace(doubt=_WHICH_ROUND) for answer in found.answers]


def _as_typed(item: Item) -> list[Line]:
    number = Cell(f"{item.number}.", place=item.question.place)
    return [Line(number.followed_by(item.question), True), *item.lines]


def _give_letters(questions: dict[str, Found], last: Item, found: Found) -> None:
    """From a key such as "Answers: 1-B, 2-A" or "1B 2A", under the last question."""
    keyed = [line for line in last.lines if len(_NUMBERED_LETTER.findall(line.cell.text)) > 2]
    others = WAYS["stated"].find(replace(last, lines=[n for n in last.lines if n not in keyed]))
    found.question, found.options, found.rest = others.question, others.options, others.rest
    for line in keyed:
        for pair in _NUMBERED_LETTER.finditer(line.cell.text):
            if pair[1] in questions:
                questions[pair[1]].answers = [line.cell.part(*pair.span(2))]


def _runs(items: list[Item]) -> list[_Run]:
    runs: list[_Run] = []
    for before, item in pairwise(items):
        if not runs or int(item.number or 0) <= int(before.number or 0):
            runs.append(_Run([], before.lines))
        runs[-1].items.append(item)
    return runs


def _answer(questions: dict[str, Found], item: Item) -> list[Line]:
    """Gives out the answers on a line, as in "1. B 2. C". Returns the lines that are left."""
    number, cell = int(item.number or 0), item.question
    if (found := questions.get(item.number)) and cell.text == found.question.text:
        again = WAYS["stated"].find(item)
        again = again if again.answers or again.options else WAYS["below"].find(item)
        found.answers = again.answers
        return again.rest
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
