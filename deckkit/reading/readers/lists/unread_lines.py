"""Which of the lines that no question has taken are reported. A title or a remark is not."""

import re
from bisect import bisect
from collections.abc import Mapping

from deckkit.locations import Location
from deckkit.reading.cells import EMPTY, Cell
from deckkit.reading.readers.lists.items import DASH
from deckkit.reading.readers.lists.labels import is_key_title, label_of, says_answer
from deckkit.reading.readers.lists.numbers import FIRST_NUMBER, NUMBER
from deckkit.reading.readers.lists.row_kinds import OF_A_QUESTION, Asked, Unread
from deckkit.reading.readers.repeated_doubts import likewise
from deckkit.reading.readers.tables.columns import IsCategory
from deckkit.reading.texts import (
    asks,
    is_a_correction,
    is_name,
    is_task,
    is_term,
    prompts,
    refers_back,
)

CORRECTION = "This line was not read. If it corrects an answer, change that answer and delete this."
UNREAD = (
    'This line was not read. If it is a question, put "Answer:" before its answer; if it is part '
    "of one, type that question as the others are typed; if it is a note, it can stay."
)
_MOST_TITLES, _REACH = 5, 12


class UnreadLines:
    def __init__(
        self,
        rows: list[Asked | Unread],
        typed: Mapping[Location | None, str],
        is_category: IsCategory,
        is_marked: bool,
    ) -> None:
        self._rows, self._is_category, self._starts_are_marked = rows, is_category, is_marked
        self._typed = typed
        """Each line with any number that it had, by its place."""
        self._asked = {index: row for index, row in enumerate(rows) if isinstance(row, Asked)}
        self._unread = {index: row for index, row in enumerate(rows) if isinstance(row, Unread)}
        plain = {index: row for index, row in self._unread.items() if _is_plain(row)}
        self._titles = {index for index, row in plain.items() if _is_like_a_title(row)}
        self._strays = {index: row for index, row in plain.items() if index not in self._titles}
        self._first, self._last = min(self._asked, default=0), max(self._asked, default=0)

    def doubt(self) -> None:
        for row in self._unread.values():
            row.doubt = row.doubt if row.is_settled else self._own_doubt(row)
        among = [index for index in self._strays if self._first < index < self._last]
        are_few = len(among) <= max(2, len(self._asked) / 4)
        for index, stray in self._strays.items():
            is_a_last_round = index > self._last and re.search(DASH, stray.cell.text)
            is_odd = are_few and (is_a_last_round or self._first < index < self._last)
            if is_odd or self._is_lost(index, stray.cell):
                _doubt(stray)
        if not are_few:
            self._doubt_one_of_many(among)
        if not self._starts_are_marked:
            self._doubt_a_run_of_titles()

    def _own_doubt(self, row: Unread) -> str:
        """Whatever stands around it."""
        cell, label = row.cell, label_of(row.cell)
        if is_a_correction(cell.text):
            return CORRECTION
        asked = label.text.text if label and label.role == "question" else ""
        is_labelled = label and asked and (label.number or prompts(asked))
        is_lost = is_labelled and not (row.line.is_heading or self._starts_are_marked)
        is_an_answer = is_name(row.name) and says_answer(cell)
        is_a_question = is_lost or OF_A_QUESTION.search(cell.text) or is_task(row.name)
        return UNREAD if is_a_question or is_an_answer else ""

    def _doubt_one_of_many(self, among: list[int]) -> None:
        """Under most of the answers, they only explain, if those are whole."""
        asked = [*self._asked]
        over = {asked[bisect(asked, index) - 1] for index in among}
        if 2 * sum(self._asked[index].has_a_whole_answer for index in over) < len(asked):
            first, *others = map(self._strays.__getitem__, among)
            _doubt(first, likewise(stray.cell.place for stray in others if not stray.doubt))
        # With no number to show where the first question starts, each may as well open the next.
        lead = None if self._starts_are_marked else self._strays.get(self._first - 1)
        if lead and 2 * len(over) >= len(asked) and max(self._strays) < self._last:
            _doubt(lead)

    def _doubt_a_run_of_titles(self) -> None:
        """So many in a row are a round that asks nothing, as with quotations or emoji."""
        titles = self._titles
        tops = (top for top in sorted(titles) if titles >= {*range(top, top + _MOST_TITLES + 1)})
        if (top := next(tops, None)) is not None:
            _doubt(self._unread[top])

    def _is_lost(self, index: int, cell: Cell) -> bool:
        """Whether it is likely a question, or part of one."""
        if prompts(cell.text) or (index > self._first and FIRST_NUMBER.match(cell.text)):
            return True
        checks = (self._is_cut_off, self._opens_the_first, self._breaks_off_above)
        may_be_cut = self._asked and not self._starts_are_marked
        return bool(may_be_cut) and any(check(index, cell) for check in checks)

    def _is_cut_off(self, index: int, cell: Cell) -> bool:
        """A sentence near the questions that is numbered, or may have its answer under it."""
        if not self._first - 2 <= index <= self._last + 1:
            return False
        text, typed = cell.text, self._typed.get(cell.place) or cell.text
        first, below = self._asked[self._first], self._unread.get(index + 1)
        are_below = first.answer.place != first.cell.place
        is_answered = are_below and text[-1] in '.…"”' and below and self._is_a_name_below(below)
        # A higher number above the questions is that of the last house rule.
        is_numbered = (NUMBER if index > self._first else FIRST_NUMBER).match(typed)
        is_next = index != self._first - 2 and not is_term(text)
        is_counted = is_numbered and (is_next or self._has_the_next_number(index))
        return bool((is_answered and index < self._last) or is_counted)

    def _is_a_name_below(self, row: Unread) -> bool:
        """A few words, straight under the line above."""
        leads_on = row.line.follows_gap or row.is_marked or self._is_category(row.name)
        is_a_name = is_name(row.cell.text) and row.cell.text[-1:].isalnum()
        return is_a_name and not (leads_on or row.is_settled)

    def _has_the_next_number(self, index: int) -> bool:
        """After that of a question, or of a lost line, not far above."""
        earlier = map(self._number_of, range(max(self._first, index - _REACH), index))
        return self._number_of(index) - 1 in filter(None, earlier)

    def _number_of(self, index: int) -> int:
        found = NUMBER.match(self._typed.get(self._rows[index].cell.place, ""))
        return int(found[1]) if found else 0

    def _opens_the_first(self, index: int, cell: Cell) -> bool:
        """Unlike a house rule, it is what "this" or "him" means in the question under it."""
        below = self._asked[self._first].cell
        is_close = cell.place and below.place and cell.place.row + 1 == below.place.row
        is_a_lead = index + 1 == self._first and cell.text.endswith(tuple('.…"”'))
        return bool(is_close) and is_a_lead and refers_back(below.text)

    def _breaks_off_above(self, index: int, cell: Cell) -> bool:
        """It has no stop, and the next question opens with a small letter, unlike the first."""
        text, below = cell.text, self._asked.get(index + 1)
        question = (below.cell if below and index > self._first else EMPTY).text
        is_unfinished = text[:1].isupper() and text[-1].isalnum() and not is_name(text)
        goes_on = asks(question) and question[0].islower()
        return is_unfinished and goes_on and self._asked[self._first].cell.text[:1].isupper()


def _is_plain(row: Unread) -> bool:
    return not (row.is_settled or row.is_marked or is_key_title(row.name))


def _is_like_a_title(row: Unread) -> bool:
    """Also one that names no category, as "Round 2" does."""
    text, follows_gap = row.cell.text, row.line.follows_gap
    is_short = row.is_short and not (row.is_stray or FIRST_NUMBER.match(text))
    stands_out = row.cell.bold and row.is_over_a_question and follows_gap and not prompts(text)
    is_a_long_heading = row.is_heading and not row.is_short
    return (is_short and (row.is_over_a_question or follows_gap)) or stands_out or is_a_long_heading


def _doubt(row: Unread, more: str = "") -> None:
    """An earlier doubt stays."""
    row.doubt = (row.doubt or UNREAD) + more
