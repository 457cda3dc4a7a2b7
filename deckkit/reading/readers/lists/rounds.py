"""Runs of numbered items in; which are rounds of questions, and which is each one's key, out."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise, takewhile
from statistics import fmean

from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import Item
from deckkit.reading.readers.lists.labels import is_key_title
from deckkit.reading.readers.lists.stated import Found, stated
from deckkit.reading.readers.titles import round_number
from deckkit.reading.texts import asks


@dataclass(eq=False)
class Run:
    """Items whose numbers rise: a round's questions, or its answers."""

    items: list[Item]
    above: list[Line]
    is_last: bool = False

    @cached_property
    def found(self) -> dict[str, Found]:
        """The title of a key is not the label of the last question's answer."""
        *others, last = self.items
        own = [*takewhile(lambda n: self.is_last or not is_key_title(n.cell.text), last.lines)]
        found = {item.number: stated(item) for item in (*others, replace(last, lines=own))}
        found[last.number].rest += last.lines[len(own) :]
        return found

    @cached_property
    def has_key_title(self) -> bool:
        return any(is_key_title(line.cell.text) for line in self.above)

    @cached_property
    def number(self) -> int:
        """That of its round, if a title gives it."""
        return next(filter(None, (round_number(n.cell.text) for n in reversed(self.above))), 0)

    @cached_property
    def share_asking(self) -> float:
        return fmean(map(_is_asked, self.found.values()))

    @cached_property
    def is_answered(self) -> bool:
        return 2 * sum(bool(found.answers) for found in self.found.values()) > len(self.found)

    @property
    def awaits_a_key(self) -> bool:
        return self.share_asking > 0.5 and not self.is_answered

    @property
    def may_be_a_key(self) -> bool:
        """Under its last item may stand a farewell, or a question that lost its number."""
        *others, _ = self.found.values()
        has_questions = any(map(_is_asked, others)) or asks(self.items[-1].question.text)
        return not (has_questions or self.is_answered)

    def answers_again(self, other: "Run") -> bool:
        """As the host's copy does, under the one for the teams."""
        asked, again = ([item.question.text for item in run.items] for run in (other, self))
        return len(asked) > 1 and asked == again and self.is_answered and not other.is_answered

    def repeats(self, other: "Run") -> bool:
        return self.items[0].question.text == other.items[0].question.text


def _is_asked(found: Found) -> bool:
    return asks(found.question.text) or bool(found.options and " " in found.question.text)


@dataclass
class Pairing:
    rounds: dict[Run, Run | None] = field(default_factory=dict)
    """Each with its key."""
    spare_keys: list[Run] = field(default_factory=list)

    @property
    def waiting(self) -> list[Run]:
        return [run for run, key in self.rounds.items() if not key]

    @property
    def is_even(self) -> bool:
        return not (self.waiting or self.spare_keys)


def runs_of(items: list[Item]) -> list[Run]:
    runs: list[Run] = []
    for before, item in pairwise(items):
        if not runs or int(item.number or 0) <= int(before.number or 0):
            runs.append(Run([], before.lines))
        runs[-1].items.append(item)
    for run in runs[-1:]:
        run.is_last = True
    return runs


def paired(runs: list[Run]) -> Pairing:
    """By the rounds' numbers; unless those leave some over and the order does not."""
    in_order = _paired(runs, by_number=False)
    if not all(run.number for run in runs):
        return in_order
    by_number = _paired(runs, by_number=True)
    return in_order if in_order.is_even and not by_number.is_even else by_number


def _paired(runs: list[Run], by_number: bool) -> Pairing:
    pairing, is_under_title = Pairing(), False
    has_titles = any(run.has_key_title for run in runs[1:])
    for run in runs:
        waiting = pairing.waiting
        is_under_title = bool(waiting) and (is_under_title or run.has_key_title)
        own = [r for r in waiting if run.repeats(r) or (by_number and r.number == run.number)]
        if has_titles:
            # Answers may be titles such as "Life on Mars?".
            most = 0.9 if run.has_key_title else 0.5
            is_key = is_under_title and (bool(own) or run.share_asking <= most)
        else:
            is_key = bool(waiting) and waiting[0].awaits_a_key and run.may_be_a_key
        is_key = is_key or any(map(run.answers_again, waiting))
        if not is_key:
            pairing.rounds[run], is_under_title = None, False
        elif by_number and not own:
            pairing.spare_keys.append(run)
        else:
            # A list of house rules, or of the rounds, has no key.
            fitting = [
                r for r in waiting if r.share_asking > 0.3 or r.found.keys() == run.found.keys()
            ]
            pairing.rounds[(own or fitting or waiting)[0]] = run
    return pairing
