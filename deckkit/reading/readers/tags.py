"""The categories that come round, card after card, in front of typed questions or above them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from deckkit.reading.cells import EMPTY, Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.readers.options.labels import count_up
from deckkit.reading.texts import EMOJI, is_term, may_ask

_LEAD = re.compile(r"[-*+•] |(?P<number>\d{1,3}[.)]) |")
_COLOURS = {
    "Blue": "🔵🟦💙",
    "Pink": "🩷💗",
    "Yellow": "🟡🟨💛",
    "Brown": "🟤🟫🤎",
    "Green": "🟢🟩💚",
    "Orange": "🟠🟧🧡",
    "Purple": "🟣🟪💜",
    "Red": "🔴🟥❤",
}
_FEWEST, _ON_A_CARD, _MOST = 4, 6, 8
_SAMPLE_LINES = 200


class Tag(NamedTuple):
    name: str
    number: str
    """That of its line, as it was typed."""
    rest: Cell
    """Empty if it has the line to itself."""


Form = Callable[[Cell], tuple[str, int] | None]
"""A tag as it was typed, and where the text after it starts."""


def tags_in(lines: list[Cell]) -> dict[int, Tag]:
    """By index. There are none, unless nearly every question has one and they go round."""
    sample = lines[:_SAMPLE_LINES]
    asking = [index for index, line in enumerate(sample) if may_ask(line.text)]
    for form in _FORMS if len(asking) > _FEWEST else ():
        tags = dict(_tags(sample, form))
        names = {index: tags[index].name for index in sorted(tags.keys() - echoes_among(tags))}
        asked = [names.get(index - (form is _alone), "") for index in asking]
        usual = _usual([*names.values()], {*asked})
        # A greeting may ask.
        are_tagged = is_shared(1 + sum(name in usual for name in asked), len(asked))
        if are_tagged and _go_round([name for name in names.values() if name in usual]):
            return {index: tag for index, tag in _tags(lines, form) if tag.name in usual}
    return {}


def echoes_among(tags: dict[int, Tag]) -> set[int]:
    """The answers that have their question's tag again, straight under it."""
    again = (i for i, tag in tags.items() if i - 1 in tags and tags[i - 1].name == tag.name)
    return {index for index in again if not may_ask(tags[index].rest.text)}


def _usual(names: list[str], asked: set[str]) -> set[str]:
    """Those of questions, that come back; and if that makes six, any that come as often."""
    uses = Counter(names)
    usual = {name for name in asked if uses[name] > 1}
    counts = {uses[name] for name in usual}
    with_statements = usual | {name for name, count in uses.items() if count in counts}
    return with_statements if len(with_statements) == _ON_A_CARD else usual


def _go_round(names: list[str]) -> bool:
    """Each mostly comes after the same other one. So do letters that only count."""
    steps = Counter((a, b) for a, b in pairwise(names) if a != b)
    in_turn = sum(
        max((n for (a, _), n in steps.items() if a == own), default=0) for own in {*names}
    )
    are_letters = all(len(name) == 1 for name in names) and count_up(sorted({*names}))
    are_enough = _FEWEST <= len({*names}) <= _MOST
    return are_enough and not are_letters and is_shared(in_turn, len(names) - 1)


def _tags(lines: list[Cell], form: Form) -> Iterator[tuple[int, Tag]]:
    for index, line in enumerate(lines):
        lead = _LEAD.match(line.text)
        assert lead
        cell = line.part(lead.end()) if lead[0] else line
        if (found := form(cell)) and not any(map(str.isdigit, found[0])):
            rest = cell.part(found[1]) if found[1] < len(cell.text) else EMPTY
            yield index, Tag(_name(found[0]), lead["number"] or "", rest)


def _name(typed: str) -> str:
    """Without an emoji; or if that is all, its colour."""
    colours = (colour for colour, signs in _COLOURS.items() if typed[:1] in signs)
    return re.sub(EMOJI, "", typed).strip(" :") or next(colours, typed)


def _matching(pattern: str, cell: Cell) -> tuple[str, int] | None:
    found = re.match(pattern, cell.text)
    return (found[1], found.end()) if found else None


def _before_a_tab(cell: Cell) -> tuple[str, int] | None:
    return next(((cell.text[:start], start) for start, _ in cell.tabbed), None)


def _alone(cell: Cell) -> tuple[str, int] | None:
    return (cell.text, len(cell.text)) if cell.text and is_term(cell.text) else None


_FORMS: list[Form] = [
    partial(_matching, r"([^:?]{1,40}?)(?: ?:| [-–—]) +"),
    partial(_matching, r"[(\[]([^])?]{1,40})[])](?: ?:| [-–—])? +"),
    partial(_matching, rf"({EMOJI}) *(?=.)"),
    _before_a_tab,
    _alone,
]
