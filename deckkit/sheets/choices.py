"""Multiple choice: the right answer's text, whether it is given as text, letter or number."""

import re

from deckkit.sheets.grid import EMPTY, Cell, Row
from deckkit.sheets.headers import OPTION_SERIES, Block
from deckkit.words import key

_POINTER = re.compile(r"(?:(?:option|answer|choice) ?)?\(?([a-hа-е]|\d)[.)]?", re.IGNORECASE)


class Choices:
    """ "2" may be an option's text or its place, so the whole column decides which it gives."""

    def __init__(self, block: Block, rows: list[Row], may_count_from_zero: bool) -> None:
        self._block = block
        given = [(row, self._given(row).text) for row in rows if self._has_options(row)]
        numbers = {text for _, text in given}
        self._first = 0 if "0" in numbers and str(len(block.options)) not in numbers else 1
        by_place = sum(bool(self._pointed_at(row)) for row, _ in given)
        by_text = sum(self._names_option(row) for row, _ in given)
        self._by_place = by_place > max(by_text, len(given) / 2)
        self._tied = by_place == by_text
        self._unsure_of_first = may_count_from_zero and not {"0", str(len(block.options))} & numbers

    def answers(self, row: Row) -> list[Cell]:
        """The right answers of a row: never none, and usually one."""
        given, pointed = self._given(row), self._pointed_at(row)
        if not self._has_options(row):
            return [given]
        if self._names_option(row) and not (self._by_place and pointed):
            in_doubt = self._tied and pointed and pointed[0].text != given.text
            return [given._replace(doubt=_TEXT_OR_PLACE) if in_doubt else given]
        if pointed and self._by_place and self._unsure_of_first and given.text.isdigit():
            return [pointed[0]._replace(doubt=_FROM_ZERO_OR_ONE)]
        if not pointed and self._by_place and _POINTER.fullmatch(given.text):
            return [Cell("", doubt=f"There is no option {given.text}. Name one that is filled in.")]
        return pointed if pointed and self._by_place else [given]

    def _given(self, row: Row) -> Cell:
        return row.cells.get(self._block.columns["answer"], EMPTY)

    def _has_options(self, row: Row) -> bool:
        return any(column in row.cells for column in self._block.options)

    def _names_option(self, row: Row) -> bool:
        given = self._given(row).text
        return bool(given) and key(given) in (key(row.text(c)) for c in self._block.options)

    def _pointed_at(self, row: Row) -> list[Cell]:
        cells = []
        for part in re.split(" *[,;] *", self._given(row).text):
            if not (pointer := _POINTER.fullmatch(part)):
                return []
            name = pointer[1].lower()
            index = (
                int(name) - self._first
                if name.isdigit()
                else max(s.find(name) for s in OPTION_SERIES)
            )
            if not 0 <= index < len(self._block.options):
                return []
            cells.append(row.cells.get(self._block.options[index], EMPTY))
        return cells if all(cell.text for cell in cells) else []


_TEXT_OR_PLACE = (
    "This could be the answer itself or the place of the right option, and was read as the answer "
    "itself. If it is a place, give it as a letter."
)
_FROM_ZERO_OR_ONE = (
    "The file does not show whether its options count from 0 or from 1, and 1 was assumed. "
    "Give the right answer as text or as a letter."
)
