"""Which of the lines that no question has taken are headings. Those of one file look alike."""

import re
from collections.abc import Container, Mapping

from deckkit.locations import Location
from deckkit.reading.cells import Cell
from deckkit.reading.readers.lists.labels import is_key_title, label_of, says_answer
from deckkit.reading.readers.lists.numbers import FIRST_NUMBER, NUMBER
from deckkit.reading.readers.lists.row_kinds import OF_A_QUESTION, Asked, Unread
from deckkit.reading.readers.tables.columns import IsCategory
from deckkit.reading.readers.titles import round_number
from deckkit.reading.texts import MARK_UNIT, prompts, speaks_to_the_players
from deckkit.reading.vocabulary import EXPLANATIONS, NEUTRAL_NAMES, QUESTION
from deckkit.words import key, words

_CAPITALISED = r"[A-ZÀ-ÞА-Я][a-zß-ÿа-я'’-]+"
_TITLE_CASE = re.compile(rf"{_CAPITALISED}(?:(?: (?:[a-z]{{1,3}}|&))* {_CAPITALISED})*")
_LONG_TITLE = re.compile(rf"(?!.*\b(?:{MARK_UNIT})\b)(?:\S+ ){{0,9}}\S*[\w)]:?", re.IGNORECASE)


class HeadingLines:
    def __init__(
        self,
        rows: list[Asked | Unread],
        typed: Mapping[Location | None, str],
        is_category: IsCategory,
        labels: Container[str],
    ) -> None:
        self._rows, self._is_category, self._labels = rows, is_category, labels
        self._groups: list[list[Unread]] = [[]]
        """The lines that could name something, above each question and under the last."""
        self._over_a_one: set[Unread] = set()
        """Those under which the numbers start again."""
        for row in rows:
            if isinstance(row, Asked):
                if FIRST_NUMBER.match(typed.get(row.cell.place, "")):
                    self._over_a_one.update(self._groups[-1])
                self._groups.append([])
            elif self._could_name(row):
                self._groups[-1].append(row)

    def mark(self) -> None:
        """Each heading, and each question with the heading above it."""
        for group in self._groups:
            for row in group:
                row.is_heading = self._is_sure(row) or _looks_like_one(row)
        self._drop_the_unlike()
        self._add_the_like()
        heading = None
        for each in self._rows:
            if isinstance(each, Asked):
                each.heading = heading
            elif each.is_heading:
                heading = each.as_heading

    def _could_name(self, row: Unread) -> bool:
        is_neutral = key(row.name).strip("0123456789") in ("", *NEUTRAL_NAMES, *EXPLANATIONS)
        is_of_answers = says_answer(row.cell) or is_key_title(row.name)
        return not (row.is_settled or is_neutral or is_of_answers or row.name in self._labels)

    def _is_sure(self, row: Unread) -> bool:
        return row.is_marked or self._is_category(row.name)

    def _is_close(self, row: Unread) -> bool:
        """Straight under the line above, with nothing to set it off."""
        stands_out = row.line.follows_gap or row.cell.bold or row.is_marked
        return not (stands_out or row in self._over_a_one)

    def _drop_the_unlike(self) -> None:
        """A few words close under an answer are its rest, unless the file's headings are so."""
        between = [group for group in self._groups[1:-1] if _headings_in(group)]
        close = [group for group in between if all(map(self._is_close, _headings_in(group)))]
        is_first_plain = any(not row.is_marked for row in _headings_in(self._groups[0])[-1:])
        if is_first_plain and 2 * len(close) > len(between):
            return
        for group in close:
            for row in _headings_in(group):
                is_a_title = len(group) == 1 and _TITLE_CASE.fullmatch(row.name)
                if not (is_a_title or self._is_sure(row) or row.cell.text.endswith(":")):
                    row.is_heading, row.is_stray = False, True

    def _add_the_like(self) -> None:
        """A longer one, where the heading above would stay in force."""
        above = None
        for group in self._groups[:-1]:
            if above and all(row.name == above.name for row in _headings_in(group)):
                like = [row for row in group if self._is_like(row, above)]
                for row in like[-1:]:
                    row.is_heading = True
            above = next(reversed(_headings_in(group)), above)

    def _is_like(self, row: Unread, heading: Unread) -> bool:
        """It stands out, and starts the count anew or opens with the same word for a round."""
        text = row.cell.text
        has_capitals = text.isupper() or _TITLE_CASE.fullmatch(text)
        stands_out = row.cell.bold or (has_capitals and row.line.follows_gap)
        opening = words(text)[:1]
        names_a_round = round_number(text) or not {*opening}.isdisjoint(QUESTION)
        opens_alike = names_a_round and opening == words(heading.cell.text)[:1]
        is_alike = opens_alike or row in self._over_a_one
        return bool(stands_out and is_alike) and _may_be_a_long_one(row.cell)


def _headings_in(group: list[Unread]) -> list[Unread]:
    return [row for row in group if row.is_heading]


def _looks_like_one(row: Unread) -> bool:
    return row.is_short and row.is_over_a_question and not OF_A_QUESTION.search(row.cell.text)


def _may_be_a_long_one(cell: Cell) -> bool:
    """Unlike a sentence, an instruction or a line of a key."""
    text, label = cell.text, label_of(cell)
    asks = prompts(text) or speaks_to_the_players(text) or OF_A_QUESTION.search(text)
    is_a_part = text[0].islower() or (label and label.is_known) or NUMBER.match(text)
    return bool(_LONG_TITLE.fullmatch(text)) and not (asks or is_a_part)
