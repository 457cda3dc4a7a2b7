"""An item of a typed list, which is a question and the lines up to the next; and what it holds."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from deckkit.reading.cells import EMPTY, Cell
from deckkit.reading.grid import Line, Shown
from deckkit.reading.readers.lists.labels import (
    label_of,
    split_at_answer,
    without_bullet,
)
from deckkit.reading.readers.lists.numbers import NUMBER
from deckkit.reading.texts import TIE_BREAK, VERDICT, asks, is_task

DASH = r" +(?:[-–—=→]|-+>|=>) +| *(?:--+|—|::) *|(?<=[?.])→|(?<=\?) ?(?:[-–] *(?=\D)|= +)"
LETTERED = re.compile(r"\W{0,3}[a-hа-е][.)]", re.IGNORECASE)
_AFTER_A_QUESTION = re.compile(rf"\?[ #@~^$%&=§*+|;]|[.!] [-–(\[ ]*{VERDICT}[])]?$")
MARKED_STARTS = ("labelled", "numbered", "counted", "either")
"""Whatever starts so is a question, with or without its answer."""


@dataclass
class Found:
    question: Cell
    answers: list[Cell] = field(default_factory=list)
    options: list[Cell] = field(default_factory=list)
    rest: list[Line] = field(default_factory=list)
    """The item's other lines."""
    pictures: tuple[Shown, ...] = ()
    typed: list[Cell] = field(default_factory=list)
    """The options with their marks, which only the whole list can tell from their text."""
    is_keyed: bool = False
    """Whether the answer is named, and so needs no mark."""
    below: Cell = EMPTY
    """The line straight under the options."""
    chatter: list[Line] = field(default_factory=list)
    """Those of the other lines that are passed over with no doubt."""
    length: int = 1
    """How many lines its question takes."""
    whole: Cell = EMPTY
    """Its line, if options were cut out before its question mark. A key may show they are none."""

    def doubt_question(self, doubt: str) -> None:
        """An earlier doubt stays."""
        self.question = self.question._replace(doubt=self.question.doubt or doubt)


@dataclass
class Item:
    question: Cell
    number: str = ""
    lines: list[Line] = field(default_factory=list)
    """What follows the question."""
    pictures: tuple[Shown, ...] = ()
    is_heading: bool = False
    lines_above: int = 0
    """How many of its lines, such as "Category: Music", stand between its number and its words."""

    def unanswered(self) -> Found:
        return Found(self.question, rest=self.lines)


def is_marked(cell: Cell) -> bool:
    """As a question, by a number or a label."""
    label = label_of(cell)
    return bool(NUMBER.match(cell.text) or (label and label.role == "question"))


def opened(cell: Cell, start: str) -> Item:
    """Without what a question is numbered or labelled with."""
    cell, number = without_bullet(cell), ""
    if (
        (found := NUMBER.match(cell.text))
        and not found[0].isdecimal()
        and (start in MARKED_STARTS or not found[2])
    ):
        cell, number = cell.part(found.end()), found[1]
    if (lead := TIE_BREAK.match(cell.text)) and ":" in lead[0] and "?" in cell.text:
        cell = cell if cell.text[lead.end() :][:1].islower() else cell.part(lead.end())
    label = label_of(cell)
    if (
        label
        and (
            label.role == "question"
            or (label.role == "answer" and label.number and start == "labelled")
        )
        and len(cell.text) > 1
        and (
            start in ("labelled", "either")
            or label.name not in "FPDVВ"
            or cell.text[1:].lstrip()[:1] == ":"
        )
    ):
        cell, number = label.text, label.number or number
    return Item(cell, number and str(int(number)))


@lru_cache(maxsize=2**12)
def holds_question(cell: Cell) -> bool:
    sets_task = is_task(opened(cell, "").question.text)
    goes_on = bool(_AFTER_A_QUESTION.search(cell.text))
    return asks(cell.text) or goes_on or sets_task or len(split_at_answer(cell)) > 1


def count_asking(lines: Iterable[Line]) -> int:
    return sum("?" in line.cell.text for line in lines)
