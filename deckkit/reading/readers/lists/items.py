"""Cutting typed lines into items: a question, and the lines up to the next."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from deckkit.reading.cells import EMPTY, Cell
from deckkit.reading.grid import Line
from deckkit.reading.readers.headers import parse_heading
from deckkit.reading.texts import asks
from deckkit.reading.vocabulary import NEUTRAL_NAMES
from deckkit.words import key

BULLET = r"(?:[-*+•>] +)"
_CHAT_STAMP = r"(?:\[?\d[\d/.-]+,? \d\d?:\d\d[^]\n-]{0,8}(?:]| -) [^:]{1,30}: )"
_NUMBER = re.compile(r"[(#]?(\d{1,4})(?:[.)]+(?: +|$|(?=[^\W\d]|[(¿]))| ?([:–-]) +|$)")
_OPENINGS = [
    re.compile(
        rf"{BULLET}?(?:\d+[.)] )?[#(\[]?([^\W\d]++(?: [^\W\d]++){{{more}}})(?: ?#?(\d{{1,4}}))?"
        r"( ?[:：.)\]=]+| ?[–—-] |$| ) *"
    )
    for more in range(3)
]
# The initials of Question and of Answer in the nine languages.
_INITIALS = {"question": "QFPDVВ", "answer": "AROО"}


class Label(NamedTuple):
    role: str
    name: str
    number: str
    text: Cell


@lru_cache(maxsize=2**12)
def label_of(cell: Cell) -> Label | None:
    """For "Q3: …", "Answer - …" and "Source: …"; the role is empty where the word is unknown."""
    if cell.text.startswith("^ "):
        return Label("answer", "^", "", cell.part(2))
    for found in _openings(cell.text):
        name, number, sign = found.groups("")
        heading = parse_heading(name)
        role = "question" if name.lower() == "problem" else "" if heading.label else heading.role
        if heading.role == "question" and sign == ":" and key(heading.label) in NEUTRAL_NAMES:
            role = "question"
        if len(name) == 1:
            role = next((r for r, letters in _INITIALS.items() if name.upper() in letters), "")
        is_set_off = sign != " " or number or cell.text.startswith("#")
        if is_set_off and (role or ":" in sign):
            return Label(role, name, number, cell.part(found.end()))
    return None


def _openings(text: str) -> list[re.Match[str]]:
    """The first word, and the first two or three."""
    return [found for pattern in _OPENINGS if (found := pattern.match(text))]


@dataclass
class Item:
    question: Cell
    number: str = ""
    lines: list[Line] = field(default_factory=list)
    """What follows the question."""


Start = Callable[[list[Line]], list[bool]]
"""Says for each line whether it starts an item."""


def _labelled(lines: list[Line]) -> list[bool]:
    labels = [label_of(line.cell) for line in lines]
    names = [label.name.upper() if label and label.role == "question" else "" for label in labels]
    # "D)" is a question only where the first question is labelled so.
    first = next(filter(None, names), "")
    return [(name in ("Q", first) and bool(name)) or len(name) > 1 for name in names]


def _numbered(lines: list[Line]) -> list[bool]:
    """A number with a colon or a dash may be a year, so it must be small enough to count."""
    found = (_NUMBER.match(line.cell.text) for line in lines)
    return [
        bool(n and not n[0].isdecimal() and (not n[2] or int(n[1]) <= i + 1))
        for i, n in enumerate(found)
    ]


def _counted(lines: list[Line]) -> list[bool]:
    """Numbered in the first number's style, since the options may be numbered in another."""
    found = [_NUMBER.match(line.cell.text) for line in lines]
    styles = [re.sub(r"[\d ]", "", number[0]) if number else "" for number in found]
    first = next(filter(None, styles), None)
    return [style == first for style in styles]


def _above_options(lines: list[Line]) -> list[bool]:
    return [bool(re.match(r"\W*[aAаА][.)]", line.cell.text)) for line in lines[1:]] + [False]


STARTS: dict[str, Start] = {
    "labelled": _labelled,
    "numbered": _numbered,
    "counted": _counted,
    "asking": lambda lines: [asks(line.cell.text) or "? " in line.cell.text for line in lines],
    "spaced": lambda lines: [line.follows_gap and not line.is_heading for line in lines],
    "headed": lambda lines: [line.is_heading for line in lines],
    "lettered": _above_options,
    "alternate": lambda lines: [index % 2 == 0 for index in range(len(lines))],
    "each": lambda lines: [not line.is_heading for line in lines],
}


MARKED_STARTS = ("labelled", "numbered", "counted")
"""Whatever starts so is a question, with or without its answer."""


def cut(lines: list[Line], start: str) -> list[Item]:
    """The first item has no question: it is what comes before them all."""
    items = [Item(EMPTY)]
    for line, is_start in zip(lines, STARTS[start](lines), strict=False):
        if is_start:
            items.append(_opened(line.cell, start))
        elif items[-1].question.place and not (items[-1].question.text or _describes(line)):
            items[-1].question = _opened(line.cell, "").question
        else:
            items[-1].lines.append(line)
    return items


def _describes(line: Line) -> bool:
    """Like "Category: Music", which may stand between a question's number and its words."""
    label = label_of(line.cell)
    return bool(label and label.text.text and label.role in ("category", "difficulty"))


def _opened(cell: Cell, start: str) -> Item:
    """Without what a question is numbered, labelled or stamped with."""
    number = ""
    if lead := re.match(f"{_CHAT_STAMP}|{BULLET}", cell.text):
        cell = cell.part(lead.end())
    if (
        (found := _NUMBER.match(cell.text))
        and not found[0].isdecimal()
        and (start in MARKED_STARTS or not found[2])
    ):
        cell, number = cell.part(found.end()), found[1]
    label = label_of(cell)
    if (
        label
        and label.role == "question"
        and (start == "labelled" or label.name not in "FPDVВ" or cell.text[1:].lstrip()[:1] == ":")
    ):
        cell, number = label.text, label.number or number
    return Item(cell, number)
