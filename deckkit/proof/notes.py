"""A finding as the page shows it: quotations set apart, and other cells as links."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck, Question
from deckkit.locations import Location

# A quotation may hold another, or a mark inside a word, as Hebrew abbreviations do.
_QUOTATION = re.compile(r'(?<![^\s(])"((?:[^"]|(?<=\w)"(?=\w)|(?<=[ "])"[^"]*")*)"(?!\w)')
_CELL = re.compile(r"\b(?:[A-Z]{1,3}|line |paragraph )(\d+)\b")
_AFTER_A_FILE_NAME = re.compile(r"\.\w+, (?:[^,.]+, )?$")


class Phrase(NamedTuple):
    text: str
    is_quoted: bool = False
    cell: str = ""
    """In full, if the phrase names a question's cell."""
    card: int | None = None


class Note(NamedTuple):
    rule: str
    severity: str
    where: str
    message: tuple[Phrase, ...]


class Cells:
    """Which question stands where."""

    def __init__(self, deck: Deck) -> None:
        self._in_row: dict[int, list[tuple[int | None, Question]]] = defaultdict(list)
        for card, question in deck.numbered_questions():
            for row in {place.row for place in (question.row, *question.places.values())}:
                self._in_row[row].append((card, question))

    def owner(self, cell: Location) -> Question | None:
        """The question that has this cell, or else the only one in its row."""
        near = [question for _, question in self._in_row[cell.row]]
        beside = [question for question in near if question.row.whole_row == cell.whole_row]
        alone = beside[0] if len(beside) == 1 else None
        return next((question for question in near if cell in question.cells), alone)

    def in_row(self, row: int) -> Iterator[tuple[Location, int | None]]:
        """The questions' cells in that row of any sheet, each with its card."""
        return ((cell, card) for card, question in self._in_row[row] for cell in question.cells)


def note_of(finding: Finding, cells: Cells) -> Note:
    """Works from the message's words, so that it serves any rule."""
    message: list[Phrase] = []
    for index, text in enumerate(_QUOTATION.split(finding.message)):
        if index % 2:
            message += (Phrase('"'), Phrase(text, is_quoted=True), Phrase('"'))
        else:
            message += (
                _linked(text, finding.location, cells) if finding.location else [Phrase(text)]
            )
    return Note(finding.rule, finding.severity, str(finding.location or ""), tuple(message))


def _linked(text: str, here: Location, cells: Cells) -> Iterator[Phrase]:
    start = 0
    for match in _CELL.finditer(text):
        said = text[start : match.end()]
        links = [
            Phrase(name, cell=str(cell), card=card)
            for cell, card in cells.in_row(int(match[1]))
            if cell.cell == match[0] and said.endswith(name := cell.seen_from(here))
        ]
        link = max(links, key=lambda phrase: len(phrase.text), default=None)
        if link and not _AFTER_A_FILE_NAME.search(before := said.removesuffix(link.text)):
            yield from (Phrase(before), link)
            start = match.end()
    yield Phrase(text[start:])
