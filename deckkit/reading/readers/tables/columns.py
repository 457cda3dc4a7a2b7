"""What the columns beside a question and its answer are, going by what they hold."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import count, groupby, takewhile
from math import ceil

from deckkit.deck.models import LEVEL_OF_WORD
from deckkit.deck.options import MOST_OPTIONS
from deckkit.reading.cells import EMPTY
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Row
from deckkit.reading.readers.headers import ROLES, option_columns
from deckkit.reading.readers.headings import mentioned_role, parse_heading
from deckkit.reading.readers.layouts import Block
from deckkit.reading.readers.options.in_rows import points_at_options
from deckkit.reading.readers.options.keys import key_in, keys_in, names_of
from deckkit.reading.readers.options.strangers import count_strangers_in_front, lettered_places
from deckkit.reading.texts import are_key_letters, is_numbering, is_stakes
from deckkit.reading.vocabulary import ANSWER, CATEGORY, FLAGS, WRONG
from deckkit.words import key, words

SAMPLE_ROWS = 200
_PICTURE_FILE = re.compile(r".+\.(?:png|jpe?g|gif|webp)", re.IGNORECASE)

IsCategory = Callable[[str], bool]


class Columns:
    """The filled cells of each column, in the first rows of a table."""

    def __init__(self, rows: list[Row], header: Row | None, is_category: IsCategory) -> None:
        self.header, self._is_category = header, is_category
        self.rows = [row for row in rows[:SAMPLE_ROWS] if len(row.cells) > 1]
        self.texts: dict[int, list[str]] = {}
        for row in self.rows:
            for column, cell in row.cells.items():
                self.texts.setdefault(column, []).append(cell.text)
        self.texts = dict(sorted(self.texts.items()))
        self._has_titles = any(len(row.cells) == 1 for row in rows[1:SAMPLE_ROWS])
        self.headed_options = option_columns(header) if header else []

    def block(self, given: dict[str, int]) -> Block:
        """With `given` roles, and for the other columns those that their headers or cells show."""
        columns, others = dict(given), [c for c in self.texts if c not in given.values()]
        shown = {
            c: self._role(c, given["question"]) for c in others if c not in self.headed_options
        }
        for column, role in shown.items():
            is_group = role == "group" and "category" not in shown.values()
            if (role := "category" if is_group else role) in ROLES:
                columns.setdefault(role, column)
        for column in (c for c, role in shown.items() if role == "numbers"):
            if self._holds_cards(column, columns):
                columns.setdefault("card", column)
        block = Block(columns)
        if self.header:
            block.extras = {
                c: h.text for c, h in self.header.cells.items() if c not in columns.values()
            }
        else:
            block.extras = {
                c: "Picture" for c in others if all(map(_PICTURE_FILE.fullmatch, self.texts[c]))
            }
        return self.with_options(block)

    def _holds_cards(self, column: int, columns: dict[str, int]) -> bool:
        """A card has a few rows. Unlike a level's, they stand together or differ in category."""
        texts, questions = self.texts[column], len(self.texts.get(columns["question"], ()))
        runs = Counter(texts).values()
        on_each_row = max(runs) <= 7 and len(texts) > 3 * len(runs)
        once_in_six = len(texts) == ceil(questions / 6) < questions
        if is_stakes(texts) or not (on_each_row or once_in_six):
            return False
        if len([*groupby(texts)]) == len(runs):
            return True
        if not (category := columns.get("category")):
            return self._has_titles
        both = [(row.text(column), row.text(category)) for row in self.rows if row.text(category)]
        return is_shared(len({*both}), len(both))

    def marked_block(self, given: dict[str, int]) -> Block | None:
        """With no column of answers: one of the options would have to bear a mark."""
        if not (options := self.headed_options or self.free_columns(given)):
            return None
        block = self.block(given | {"answer": options[0]})
        block.options, block.is_marked = options, True
        return block

    def with_options(self, block: Block) -> Block:
        """Those that are headed as such, or that the answers point at."""
        question, answer = block.columns["question"], block.columns["answer"]
        free = self.free_columns(block.columns)
        headed = [] if answer in self.headed_options else self.headed_options
        # Options stand side by side, so a column that has another role ends them.
        runs = [list(run) for is_free, run in groupby(self.texts, free.__contains__) if is_free]
        runs = [run for run in runs if not (self._alternate_with_flags(run) or self._is_wrong(run))]
        runs = runs if headed else [self._without_strangers(run, answer) for run in runs]
        places = (*sorted(runs, key=len, reverse=True), [question])
        pointed_at = (
            columns for columns in places if points_at_options(self.rows, answer, columns)
        )
        block.options = block.options or headed or next(pointed_at, []) or self._named_by(answer)
        if len(block.options) > 1 and self._is_named_by_keys(block, block.options[-1] + 1):
            block.options = [*block.options, block.options[-1] + 1]
        flags = [c for c in self.texts if c > question and c not in headed and self._holds_flags(c)]
        side = 1 if question + 1 in flags else -1
        options = headed or [column + side for column in flags if column + side not in flags]
        if not headed and len(options) < len(flags):
            options = [column for column in free if column not in flags]
        if answer in flags and len(flags) == len(options) > 1:
            block.options, block.flags = options, flags
        return block

    def _without_strangers(self, run: list[int], answer: int) -> list[int]:
        rows = [[row.cells.get(column, EMPTY) for column in run] for row in self.rows]
        keys = self.texts.get(answer, ())
        lettered = [run[place] for place in lettered_places(rows, keys)]
        return lettered or run[count_strangers_in_front(rows, keys) :]

    def _is_named_by_keys(self, block: Block, column: int) -> bool:
        """Whether it is one more option, under a header that was typed unlike theirs."""
        letter, answer = chr(ord("A") + len(block.options)), block.columns["answer"]
        naming = sum(letter in keys_in(r.text(answer).upper()) for r in self.rows if r.text(column))
        return column in self.free_columns(block.columns) and naming > max(2, len(self.rows) / 10)

    def _is_wrong(self, run: list[int]) -> bool:
        """Whether it is headed as the wrong answers, among which no key can point."""
        return bool(self.header and set(words(self.header.text(run[0]))) & set(WRONG))

    def _alternate_with_flags(self, run: list[int]) -> bool:
        return len(run) > 3 and any(all(map(self._holds_flags, run[n::2])) for n in (0, 1))

    def _holds_letters(self, column: int) -> bool:
        return are_key_letters(self.texts.get(column, []))

    def _holds_flags(self, column: int) -> bool:
        return column in self.texts and all(key(text) in FLAGS for text in self.texts[column])

    def _named_by(self, answer: int) -> list[int]:
        """The columns from the first to the last whose header is given as an answer."""
        cells = self.header.cells.items() if self.header else ()
        headers = {name: c for c, cell in cells for name in names_of(cell.text)}
        named = [headers.get(key(text), 0) for text in self.texts.get(answer, ())]
        columns = list(range(min(named), max(named) + 1)) if named and all(named) else []
        return columns if len(columns) > 1 and answer not in columns else []

    def settle_key(self, block: Block) -> None:
        """Of the columns headed as the answer, one may hold the options, or tick each row off.

        Text is surer than a place, which may count from 0 or be out of date.
        """
        first = block.columns["answer"]
        options = block.options or self._under_one_header(first)
        is_place = all(map(key_in, self.texts.get(first, ())))
        is_tick = self._holds_flags(first) and not points_at_options(self.rows, first, options)
        for column, header in sorted(block.extras.items()):
            heading = parse_heading(header)
            is_text = not all(map(key_in, self.texts.get(column, ())))
            ends_a_span = column - 1 == options[-1] > first and not block.options
            if (
                (heading.is_just("answer") or (ends_a_span and self._holds_letters(column)))
                and not (heading.is_lesser or column in options)
                and (is_tick or (is_text and is_place) or not block.options)
                and points_at_options(self.rows, column, options)
            ):
                del block.extras[column]
                block.extras[first] = self.header.text(first) if self.header else ""
                block.columns["answer"], block.options = column, options
                return

    def _under_one_header(self, first: int) -> list[int]:
        """ "Answers" may span the options, stand over each, or be followed by "Answer 2"."""
        own = self.header.text(first) if self.header else ""

        def goes_on(column: int) -> bool:
            header = self.header.text(column) if self.header else ""
            is_next = parse_heading(header)[:2] == ("answer", str(column - first + 1))
            return column in self.texts and (is_next or header in ("", own))

        others = [*takewhile(goes_on, count(first + 1))]
        return [first, *others] if 1 < len(others) < MOST_OPTIONS else [first]

    def find_spare_answer(self, block: Block) -> None:
        """A second column headed as the answer, and filled only where the first is not."""
        for column, header in block.extras.items():
            if parse_heading(header).is_just("answer") and column not in block.options:
                both = {column, block.columns["answer"]}
                if not any(both <= row.cells.keys() for row in self.rows):
                    block.spare_answer = column

    def free_columns(self, given: dict[str, int]) -> list[int]:
        """Those after the question that have no role."""
        question = given["question"]
        after = [c for c in self.texts if c > question and c not in given.values()]
        return [c for c in after if self._role(c, question) not in ROLES][:MOST_OPTIONS]

    def _role(self, column: int, question: int) -> str:
        texts, is_before = self.texts[column], column < question
        distinct = set(texts)
        if self.header and (role := mentioned_role(self.header.text(column))) in ROLES:
            return "" if role in ("question", "answer") else role
        if is_before and (is_numbering(texts) or is_stakes(texts)):
            return "numbers"
        if all(key(text) in LEVEL_OF_WORD and not text.isdigit() for text in distinct):
            return "difficulty"
        if sum(map(self._is_category, texts)) > len(texts) / 2:
            return "category"
        is_few = len(distinct) <= len(texts) / 2 and (is_before or len(distinct) == 6)
        return "group" if is_few and not (is_numbering(texts) or are_key_letters(texts)) else ""

    def find_category(self, block: Block) -> None:
        """Where there is no category but a round's number, another column may hold its name."""
        present = block.columns.get("category")
        if self.header and (not present or all(map(str.isdigit, self.texts.get(present, [""])))):
            before = {c for c in self.texts if c < min(block.columns.values())}
            for column in sorted(
                (before | block.extras.keys()) & self.texts.keys() - {*block.options}
            ):
                if self._holds_categories(block.extras.get(column, ""), self.texts[column]):
                    block.columns["category"] = column
                    block.extras.pop(column, None)
                    block.extras |= {present: self.header.text(present)} if present else {}
                    return

    def _holds_categories(self, header: str, texts: list[str]) -> bool:
        heading, said = parse_heading(header), set(words(header))
        if heading.role == "category" and (not heading.label or said & {*CATEGORY, "title"}):
            return not all(map(str.isdigit, texts))
        known = [text for text in texts if self._is_category(text)]
        # Wrong answers may be colours, and every source "TV".
        return len(known) > len(texts) / 2 and len(set(known)) > 2 and not said & set(ANSWER)
