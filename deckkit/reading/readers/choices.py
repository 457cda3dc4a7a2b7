"""Multiple choice: the right answer's text, whether it is given as text, letter or number."""

import re

from deckkit.reading.cells import EMPTY, Cell
from deckkit.reading.grid import Row
from deckkit.reading.readers.layouts import Block
from deckkit.reading.readers.options import (
    LABEL,
    is_labelled,
    marked,
    place_of,
    split_at_labels,
    without_labels,
)
from deckkit.reading.texts import asks
from deckkit.reading.vocabulary import ANSWER, ROLE_WORDS
from deckkit.words import key

POINTER = re.compile(
    rf"(?:(?:{'|'.join((*ROLE_WORDS['option'], *ANSWER, 'opt', 'ans'))})[ _]?)?"
    r"\(?([a-hа-е]|\d)(?:[.)]|\.0+)?",
    re.IGNORECASE,
)


class Choices:
    """ "2" may be an option's text or its place, so the whole column decides which it gives."""

    def __init__(
        self, block: Block, rows: list[Row], may_count_from_zero: bool, answer_header: str
    ) -> None:
        self._answer_column = block.columns["answer"]
        self._is_marked = block.is_marked
        self._options = {row.number: _options_in(row, block.options) for row in rows}
        if not block.is_marked and sum(map(is_labelled, self._options.values())) > 0.8 * len(rows):
            self._options = {
                n: without_labels(o) if is_labelled(o) else o for n, o in self._options.items()
            }
        rows = [row for row in rows if self._options[row.number]]
        given = {self._given(row).text for row in rows}
        last = str(max(map(len, self._options.values()), default=0))
        headed_from_zero = block.extras.get(block.options[0], "").endswith("0") or (
            may_count_from_zero and "index" in answer_header.lower()
        )
        self._first = 0 if ("0" in given or headed_from_zero) and last not in given else 1
        by_place = sum(bool(self._pointed_at(row)) for row in rows)
        by_text = sum(self._names_option(row) for row in rows)
        self._by_place = by_place > max(by_text, len(rows) / 2)
        # A few answers that keep coming back, and are no option's text, are keys of some kind.
        self._are_keys = self._by_place or (
            2 * by_text < len(rows) > len(given) and 1 < len(given) <= int(last)
        )
        self._tied = by_place == by_text
        self._doubt_of_places = ""
        if may_count_from_zero and self._first and not {"0", last} & given:
            self._doubt_of_places = _FROM_ZERO_OR_ONE
        elif not block.extras and len(rows) > 7 and 2 < len(given) <= int(last) / 2:
            self._doubt_of_places = _TOO_MANY_COLUMNS

    def answers(self, row: Row) -> list[Cell]:
        """The right answers of a row: never none, and usually one."""
        if self._is_marked:
            return marked(self._options[row.number])[1] or [EMPTY]
        given, pointed = self._given(row), self._pointed_at(row)
        if not self._options[row.number]:
            is_letter = self._by_place and POINTER.fullmatch(given.text) and given.text.isalpha()
            return [given._replace(doubt=_NO_PLACE) if is_letter else given]
        if self._names_option(row) and not (self._by_place and pointed):
            in_doubt = self._tied and pointed and pointed[0].text != given.text
            return [given._replace(doubt=_TEXT_OR_PLACE) if in_doubt else given]
        if pointed and self._by_place and self._doubt_of_places and given.text.isdigit():
            return [pointed[0]._replace(doubt=self._doubt_of_places)]
        if not pointed and self._by_place and POINTER.fullmatch(given.text):
            return [Cell("", doubt=f"There is no option {given.text}. Name one that is filled in.")]
        if not pointed and self._are_keys and given.text:
            return [given._replace(doubt=_NO_PLACE)]
        # A letter that is no option's text is its place, however the other rows give theirs.
        return pointed if pointed and (self._by_place or given.text[0].isalpha()) else [given]

    def offered(self, row: Row) -> list[str]:
        options = self._options[row.number]
        return [cell.text for cell in (marked(options)[0] if self._is_marked else options)]

    def has_chosen(self, row: Row) -> bool:
        """Whether the answer is one of the options, by its text, its place or its mark."""
        if self._is_marked:
            return bool(self.answers(row)[0].text)
        return bool(self._pointed_at(row)) or self._names_option(row)

    def _given(self, row: Row) -> Cell:
        """Without its letter, where it is both letter and text, as in "D) Canberra"."""
        given, options = row.cells.get(self._answer_column, EMPTY), self._options[row.number]
        if (label := LABEL.match(given.text)) and 0 <= (place := place_of(label[1])) < len(options):
            said, texts = key(given.text[label.end() :]), [key(option.text) for option in options]
            is_another = key(given.text) in texts or (said in texts and said != texts[place])
            return (
                given
                if is_another or not (label[1].isalpha() or said == texts[place])
                else options[place]
            )
        return given

    def _names_option(self, row: Row) -> bool:
        given = self._given(row).text
        return bool(given) and key(given) in (key(o.text) for o in self._options[row.number])

    def _pointed_at(self, row: Row) -> list[Cell]:
        cells, options = [], self._options[row.number]
        for part in re.split(" *[,;] *", self._given(row).text):
            pointer = POINTER.fullmatch(part)
            if not (pointer and 0 <= (place := place_of(pointer[1], self._first)) < len(options)):
                return []
            cells.append(options[place])
        return cells if all(cell.text for cell in cells) else []


def points_at_options(rows: list[Row], answer: int, columns: list[int]) -> bool:
    """Whether nearly every answer is the letter, number or text of one of these columns' cells."""
    hits, given = 0, {row.text(answer) for row in rows}
    for row in rows if columns else ():
        texts, pointer = (
            [o.text for o in _options_in(row, columns)],
            POINTER.fullmatch(row.text(answer)),
        )
        # A column of 1s may be points.
        could_point = pointer and (pointer[1].isalpha() or (len(texts) > 2 and len(given) > 1))
        is_text = len(columns) > 1 and row.text(answer) and row.text(answer) in texts
        hits += sum(map(bool, texts)) > 1 and bool(
            is_text or (pointer and could_point and place_of(pointer[1]) < len(texts))
        )
    are_questions = len(columns) > 1 and all(any(asks(r.text(c)) for c in columns) for r in rows)
    return hits > 0.8 * len(rows) and not are_questions


def _options_in(row: Row, columns: list[int]) -> list[Cell]:
    """Empty, for a row that is not multiple choice. One cell may hold them all."""
    cells = [row.cells.get(column, EMPTY) for column in columns]
    if len(cells) > 1:
        return cells if any(cell.text for cell in cells) else []
    separator = "[;|]" if re.search("[;|?]", cells[0].text) else r"(?<!\d),|,(?!\d{3})"
    parts = [Cell(part.strip(" ,")) for part in re.split(separator, cells[0].text)]
    return split_at_labels(cells[0])[1] or (parts if len(parts) > 1 else [])


_TEXT_OR_PLACE = (
    "This could be the answer itself or the place of the right option, and was read as the answer "
    "itself. If it is a place, give it as a letter."
)
_NO_PLACE = (
    "This names none of the row's options, and would print as it stands. Give the right option's "
    "letter or its text."
)
_TOO_MANY_COLUMNS = (
    "Half of the columns that were taken for options are never the right one, so they may be "
    "something else. Head the options A, B, C and so on."
)
_FROM_ZERO_OR_ONE = (
    "The file does not show whether its options count from 0 or from 1, and 1 was assumed. "
    "Give the right answer as text or as a letter."
)
