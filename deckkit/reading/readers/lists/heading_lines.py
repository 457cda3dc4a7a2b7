"""Which of the lines that no question has taken are headings. Those of one file look alike."""

import re
from collections.abc import Container, Mapping
from itertools import chain

from deckkit.locations import Location
from deckkit.reading.cells import Cell
from deckkit.reading.readers.lists.labels import is_key_title, label_of, says_answer
from deckkit.reading.readers.lists.numbers import FIRST_NUMBER, NUMBER
from deckkit.reading.readers.lists.row_kinds import OF_A_QUESTION, Asked, Unread
from deckkit.reading.readers.tables.columns import IsCategory
from deckkit.reading.texts import MARK_UNIT, prompts, speaks_to_the_players
from deckkit.reading.vocabulary import EXPLANATIONS, NEUTRAL_NAMES
from deckkit.words import key, words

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
        first, *later = ([row for row in group if row.is_heading] for group in self._groups)
        later = [*filter(None, later[:-1])]
        close = [group for group in later if all(map(self._is_close, group))]
        if first and not first[-1].is_marked and 2 * len(close) > len(later):
            return
        for row in chain(*close):
            if not (self._is_sure(row) or row.cell.text.endswith(":")):
                row.is_heading, row.is_no_title = False, True

    def _add_the_like(self) -> None:
        """A longer one opens with another's first word, or starts the count anew as that does."""
        above = None
        for group in self._groups[:-1]:
            if above and all(row.name == above.name for row in group if row.is_heading):
                like = [row for row in group if self._is_like(row, above)]
                for row in like[-1:]:
                    row.is_heading = True
            above = next((row for row in reversed(group) if row.is_heading), above)

    def _is_like(self, row: Unread, heading: Unread) -> bool:
        is_bold = row.cell.bold
        is_set_alike = is_bold == heading.cell.bold and (is_bold or row.line.follows_gap)
        opens_alike = words(row.cell.text)[:1] == words(heading.cell.text)[:1]
        count_alike = {row, heading} <= self._over_a_one and not heading.line.is_heading
        return is_set_alike and (opens_alike or count_alike) and _may_be_a_long_one(row.cell)


def _looks_like_one(row: Unread) -> bool:
    return row.is_short and row.is_over_a_question and not OF_A_QUESTION.search(row.cell.text)


def _may_be_a_long_one(cell: Cell) -> bool:
    """Unlike a sentence, an instruction or a line of a key."""
    text = cell.text
    asks = prompts(text) or speaks_to_the_players(text) or OF_A_QUESTION.search(text)
    label = label_of(cell)
    is_a_part = text[0].islower() or (label and label.is_known) or NUMBER.match(text)
    return bool(_LONG_TITLE.fullmatch(text)) and not (asks or is_a_part)
