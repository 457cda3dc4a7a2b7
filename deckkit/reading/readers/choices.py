"""Multiple choice: the right answer's text, whether it is given as text, letter or number."""

import re

from deckkit.reading.grid import EMPTY, Cell, Row
from deckkit.reading.readers.blocks import Block
from deckkit.reading.readers.headers import OPTION_LETTERS
from deckkit.words import key

_POINTER = re.compile(r"(?:(?:option|answer|choice)[ _]?)?\(?([a-hа-е]|\d)[.)]?", re.IGNORECASE)
_LABEL = re.compile(r"(?<!\S)\(?([a-hа-е]|\d)[.):] +", re.IGNORECASE)


class Choices:
    """ "2" may be an option's text or its place, so the whole column decides which it gives."""

    def __init__(self, block: Block, rows: list[Row], may_count_from_zero: bool) -> None:
        self._answer_column = block.columns["answer"]
        self._options = {row.number: _options_in(row, block.options) for row in rows}
        if all(map(_is_labelled, self._options.values())):
            self._options = {n: [*map(_without_label, o)] for n, o in self._options.items()}
        rows = [row for row in rows if self._options[row.number]]
        given = {self._given(row).text for row in rows}
        last = str(max(map(len, self._options.values()), default=0))
        headed_from_zero = block.extras.get(block.options[0], "").endswith("0")
        self._first = 0 if ("0" in given or headed_from_zero) and last not in given else 1
        by_place = sum(bool(self._pointed_at(row)) for row in rows)
        by_text = sum(self._names_option(row) for row in rows)
        self._by_place = by_place > max(by_text, len(rows) / 2)
        self._tied = by_place == by_text
        self._unsure_of_first = may_count_from_zero and not {"0", last} & given

    def answers(self, row: Row) -> list[Cell]:
        """The right answers of a row: never none, and usually one."""
        given, pointed = self._given(row), self._pointed_at(row)
        if not self._options[row.number]:
            return [given]
        if self._names_option(row) and not (self._by_place and pointed):
            in_doubt = self._tied and pointed and pointed[0].text != given.text
            return [given._replace(doubt=_TEXT_OR_PLACE) if in_doubt else given]
        if pointed and self._by_place and self._unsure_of_first and given.text.isdigit():
            return [pointed[0]._replace(doubt=_FROM_ZERO_OR_ONE)]
        if not pointed and self._by_place and _POINTER.fullmatch(given.text):
            return [Cell("", doubt=f"There is no option {given.text}. Name one that is filled in.")]
        # A letter that is no option's text is its place, however the other rows give theirs.
        return pointed if pointed and (self._by_place or given.text[0].isalpha()) else [given]

    def _given(self, row: Row) -> Cell:
        """Without its letter, where it is both letter and text, as in "D) Canberra"."""
        given, options = row.cells.get(self._answer_column, EMPTY), self._options[row.number]
        if (label := _LABEL.match(given.text)) and 0 <= (place := _place(label[1])) < len(options):
            is_that_option = key(options[place].text) == key(given.text[label.end() :])
            return options[place] if is_that_option else given
        return given

    def _names_option(self, row: Row) -> bool:
        given = self._given(row).text
        return bool(given) and key(given) in (key(o.text) for o in self._options[row.number])

    def _pointed_at(self, row: Row) -> list[Cell]:
        cells, options = [], self._options[row.number]
        for part in re.split(" *[,;] *", self._given(row).text):
            pointer = _POINTER.fullmatch(part)
            if not (pointer and 0 <= (place := _place(pointer[1], self._first)) < len(options)):
                return []
            cells.append(options[place])
        return cells if all(cell.text for cell in cells) else []


def _place(name: str, first: int = 1) -> int:
    """From 0, for an option's letter or number."""
    if name.isdigit():
        return int(name) - first
    return max(letters.find(name.lower()) for letters in OPTION_LETTERS)


def _options_in(row: Row, columns: list[int]) -> list[Cell]:
    """Empty, for a row that is not multiple choice."""
    cells = [row.cells.get(column, EMPTY) for column in columns]
    if len(cells) == 1:
        return _split(cells[0].text)
    return cells if any(cell.text for cell in cells) else []


def _is_labelled(options: list[Cell]) -> bool:
    labels = [_LABEL.match(option.text) for option in options if option.text]
    return _count_up([label[1] if label else "" for label in labels])


def _split(text: str) -> list[Cell]:
    """Options in one cell, as "A) Sydney B) Perth" or "Sydney; Perth"."""
    start, *parts = _LABEL.split(text)
    texts = parts[1::2] if not start and _count_up(parts[::2]) else re.split("[;|]", text)
    return [Cell(part.strip(" ,;|")) for part in texts] if len(texts) > 1 else []


def _count_up(labels: list[str]) -> bool:
    """Only then are they labels, and not initials as in "A. Lincoln"."""
    return all(label and _place(label) == place for place, label in enumerate(labels))


def _without_label(cell: Cell) -> Cell:
    cut = label.end() if (label := _LABEL.match(cell.text)) else 0
    italics = tuple((max(0, start - cut), stop - cut) for start, stop in cell.italics if stop > cut)
    return Cell(cell.text[cut:], italics, cell.doubt)


_TEXT_OR_PLACE = (
    "This could be the answer itself or the place of the right option, and was read as the answer "
    "itself. If it is a place, give it as a letter."
)
_FROM_ZERO_OR_ONE = (
    "The file does not show whether its options count from 0 or from 1, and 1 was assumed. "
    "Give the right answer as text or as a letter."
)
