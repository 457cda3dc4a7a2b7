"""The two kinds of row that a list becomes: a question, and a line that no question has taken."""

import re
from dataclasses import dataclass
from functools import cached_property

from deckkit.reading.cells import Cell
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.labels import label_of
from deckkit.reading.readers.titles import bare_name, is_labelled_title
from deckkit.reading.texts import is_name, is_term, is_verdict

OF_A_QUESTION = re.compile(r"^(?!.*https?:)\?*+.*[?？؟]|^\W{0,3}[bBбБ][.)]|^::")
"""A question mark, the label of a second option, or the name of a question in GIFT."""
_IN_NO_NAME = re.compile(r"\w(?:;\w| = |://)|^[a-z]+[A-Z_]\w*: |[;{}]$")
"""The signs of a list, a formula, an address or a program."""


@dataclass
class Asked:
    cell: Cell
    answer: Cell
    has_options: bool
    others: dict[int, Cell]
    """Its options, its explanation and so on, by column."""
    heading: Cell | None = None

    @property
    def has_a_whole_answer(self) -> bool:
        """An option, a verdict or a few words. A sentence may be the first of several."""
        return (
            self.has_options
            or is_verdict(self.answer.text)
            or is_term(self.answer.text.rstrip("."))
        )


@dataclass(eq=False)
class Unread:
    line: Line
    is_over_a_question: bool = False
    """Or the very last."""
    is_settled: bool = False
    """Whether it is known what it is, and so is no heading and needs no further doubt."""
    is_heading: bool = False
    is_stray: bool = False
    """Whether it only looks like a heading, and is unlike the file's own."""
    doubt: str = ""

    @property
    def cell(self) -> Cell:
        return self.line.cell

    @cached_property
    def is_titled(self) -> bool:
        """Like "Round 2: Music" and "Topic: Music"."""
        label = label_of(self.cell)
        return is_labelled_title(self.cell.text) or bool(label and label.role == "category")

    @property
    def is_marked(self) -> bool:
        """As a heading, by its style or its label."""
        return self.line.is_heading or self.is_titled

    @cached_property
    def name(self) -> str:
        label = label_of(self.cell)
        if label and label.role == "category" and not is_labelled_title(self.cell.text):
            return label.text.text
        return bare_name(self.cell.text)

    @property
    def is_short(self) -> bool:
        return is_name(self.name) and not _IN_NO_NAME.search(self.name)

    @property
    def as_heading(self) -> Cell:
        return self.cell._replace(text=self.name, bold=self.is_titled, doubt="")
