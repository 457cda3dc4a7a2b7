"""Multiple choice: the right answer's text, whether it is given as text, letter or number."""

import re
from difflib import get_close_matches
from functools import cached_property

from deckkit.reading.cells import EMPTY, Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Row
from deckkit.reading.readers.headers import OPTION_LETTERS, option_columns
from deckkit.reading.readers.layouts import Block, Layout, Section
from deckkit.reading.readers.options.frames import AnswerIn, without_frames
from deckkit.reading.readers.options.in_rows import options_by_row, split_oddly
from deckkit.reading.readers.options.keys import (
    ALL_OF,
    AND,
    LETTER_AND_TEXT,
    fills_a_gap,
    key_in,
    keys_in,
    names_of,
    taken_together,
)
from deckkit.reading.readers.options.labels import (
    LABEL,
    is_labelled,
    place_of,
    split_list,
    with_numbers_signed,
    without_labels,
)
from deckkit.reading.readers.options.marks import marked_in_columns, without_usual_sign
from deckkit.reading.readers.options.named_twice import key_to_several, with_its_key
from deckkit.reading.readers.options.strangers import have_a_stranger
from deckkit.reading.texts import asks
from deckkit.reading.vocabulary import FLAGS, WRONG
from deckkit.words import key, words

_NEARLY = 0.9
"""An answer that is so like an option is a slip for it."""
_REMARK = re.compile(r"\w+: |(?:\S+ ){5}")
_LIKE_A_KEY = re.compile(r"\W*(?:\w+\W+)?(?:[a-hа-е]|\d\d?)\W*|(?-i:A?B?C?D?E?)", re.IGNORECASE)


class Choices:
    """ "2" may be an option's text or its place, so the whole column decides which it gives."""

    def __init__(self, block: Block, section: Section, layout: Layout) -> None:
        rows, usual_first = section.rows, _usual_first(layout, section.header, block)
        self._answer_in: AnswerIn = block.answer_in
        self._is_marked = block.is_marked
        self._flags = dict(zip(OPTION_LETTERS[0], block.flags, strict=False))
        headers = (block.extras.get(column, "") for column in block.options)
        named = zip(headers, OPTION_LETTERS[0], strict=False)
        self._letter_of = {
            name: letter for h, letter in named for name in names_of(h) if not key_in(name)
        }
        self._are_unsplit = all(
            row.text(block.options[0]) and key_in(block.answer_in(row).text) for row in rows
        )
        self._options = options_by_row(rows, block.options)
        if 2 * sum(block.answer_in(row).text.isdecimal() for row in rows) > len(rows):
            keyed = (row.number for row in rows if not self._is_answered_as_typed(row))
            self._options |= with_numbers_signed({n: self._options[n] for n in keyed})
        self._split_oddly = split_oddly(rows, block.options, self._options)
        are_numbered = False
        if not block.is_marked:
            self._options = without_usual_sign(self._options)
        if not block.is_marked and 2 * sum(map(is_labelled, self._options.values())) > len(rows):
            are_numbered = any(o[0].text[:1] == "1" for o in self._options.values() if o)
            self._options = {n: without_labels(own) for n, own in self._options.items()}
        if not block.is_marked:
            self._answer_in = without_frames(block.answer_in, rows, self._options)
        each = marked_in_columns([*self._options.values()]) if block.is_marked else ()
        self._marked = dict(zip(self._options, each, strict=False))
        self._has_open_questions = any(
            len(block.answer_in(row).text) > 1 for row in rows if not self._options[row.number]
        )
        rows = [row for row in rows if self._options[row.number]]
        given = {self._given(row).text for row in rows}
        most = max(map(len, self._options.values()), default=0)
        numbered = [row for row in rows if self._numbers_in(row)]
        shown_first = self._first_shown_by(numbered, are_numbered)
        self.first = next(n for n in (shown_first, usual_first, 1) if n is not None)
        by_place = sum(bool(self._pointed_at(row)) for row in rows)
        by_text = sum(self._names_option(row) for row in rows)
        self._by_place = bool(self._flags) or by_place > max(by_text, len(rows) / 2)
        self._by_text = by_text > len(rows) / 2 and not self._by_place
        # A few answers that keep coming back, and are no option's text, are keys of some kind.
        # So are all, where only they made unheaded columns look like options.
        are_few = 1 < len(given) <= most or not block.extras
        self._are_keys = self._by_place or (2 * by_text < len(rows) > len(given) and are_few)
        self._lists_the_answers = is_shared(by_text, len(rows)) or bool(layout.pattern)
        self._look_alike = _look_alike(given) if self._by_place else None
        self._tied = by_place == by_text
        self.is_assumed = bool(numbered) and self._by_place and shown_first is None
        """Whether the keys could as well count from the other number."""
        self._doubt_of_numbers = _ZERO_OR_ONE if self.is_assumed and usual_first is None else ""
        if not block.extras and len(rows) > 7 and 2 < len(given) <= most / 2:
            self._doubt_of_numbers = TOO_MANY_COLUMNS
        self._is_headed = bool(section.header and option_columns(section.header))
        self._rows = rows

    @cached_property
    def may_be_shifted(self) -> bool:
        """Whether the keys count past something that is no option."""
        if self._is_headed or not self._by_place:
            return False
        keyed = [*filter(self._pointed_at, self._rows)]
        offered = [self._options[row.number] for row in keyed]
        return have_a_stranger(offered, [self._given(row).text for row in keyed])

    def _is_answered_as_typed(self, row: Row) -> bool:
        return self._answer_in(row).text in (option.text for option in self._options[row.number])

    @cached_property
    def _has_an_f(self) -> bool:
        return any(_count(own) >= len("ABCDEF") for own in self._options.values())

    def _first_shown_by(self, rows: list[Row], are_numbered: bool) -> int | None:
        """A 0 shows it, and so does the number of a row's options. A rare one may be a slip."""
        zeros = sum(0 in self._numbers_in(row) for row in rows)
        lasts = sum(_count(self._options[row.number]) in self._numbers_in(row) for row in rows)
        return 0 if zeros > 2 * lasts else 1 if lasts > 2 * zeros or are_numbered else None

    def answers(self, row: Row) -> list[Cell]:
        """The right answers of a row: never none, and usually one."""
        if self._is_marked:
            return self._marked[row.number].right or [EMPTY]
        given, pointed = self._given(row), self._pointed_at(row)
        if not self._options[row.number]:
            return [self._without_options(given)]
        if not given.text and _count(self._options[row.number]) == 1 and fills_a_gap(row):
            return self._options[row.number][:1]
        if self._names_option(row) and not (self._by_place and pointed):
            in_doubt = self._tied and pointed and pointed[0].text != given.text
            return [given._replace(doubt=_TEXT_OR_PLACE) if in_doubt else given]
        if pointed and self._takes_them_all(given, row):
            may_be_a_word = self._by_text or (given.text.isalpha() and not self._by_place)
            may_be_a_word &= given.text == self._answer_in(row).text
            return [_doubted(given) if may_be_a_word else taken_together(pointed)]
        # A letter that is no option's text is its place, however the other rows give theirs.
        if pointed and (self._by_place or given.text[0].isalpha()):
            doubt = self._doubt_of_numbers if self._numbers_in(row) else ""
            doubt = _SPLIT_ODDLY if row.number in self._split_oddly else doubt
            return [cell._replace(doubt=doubt or cell.doubt) for cell in pointed]
        if self._are_keys and given.text:
            is_key = _LIKE_A_KEY.fullmatch(given.text) or key_in(given.text)
            return [_refused(given) if is_key else _doubted(given)]
        is_stray_key = self._by_text and key_in(given.text)
        if is_stray_key and key(given.text) not in words(" ".join(self.offered(row))):
            return [_refused(given)]
        return [given]

    def _takes_them_all(self, given: Cell, row: Row) -> bool:
        """Like "BD" and "B & D", or "C, A, B" for an order. After "B, D" either will do."""
        keys = self._keys_in(row)
        is_an_order = len(keys) == _count(self._options[row.number]) > 2 and keys != sorted(keys)
        return is_an_order or bool(ALL_OF.fullmatch(given.text) or re.search(AND, given.text))

    def checked(self, answer: Cell, row: Row) -> Cell:
        """In doubt if it has nothing to do with any option. A list under it may be of sources."""
        if self._given(row).text == self._look_alike:
            return answer._replace(doubt=_LOOK_ALIKE)
        options = [option for option in self._options[row.number] if option.text]
        if not (options and self._lists_the_answers) or answer.doubt or self.has_chosen(row):
            return answer
        said, top = key(answer.text), options[0].place
        is_related = any(said in key(option.text) or key(option.text) in said for option in options)
        is_related |= any({*words(answer.text)} <= {*words(option.text)} for option in options)
        if said and get_close_matches(said, [key(o.text) for o in options], cutoff=_NEARLY):
            is_related = False
        are_below = top and answer.place and top.row > answer.place.row
        # Bold type stands for any mark, and no source has one.
        are_sources = are_below and not any(option.bold for option in options)
        are_others = are_sources or any(key(o.text.partition(":")[0]) in WRONG for o in options)
        return answer if is_related or are_others else answer._replace(doubt=_NO_OPTION)

    def _without_options(self, given: Cell) -> Cell:
        if self._are_unsplit and not self._by_place:
            return Cell("", doubt=_UNSPLIT)
        if not (self._by_place and key_in(given.text) and given.text.isalpha()):
            return given
        if given.text == "F" and not self._has_an_f:
            return given  # A verdict on a statement.
        return _doubted(given) if self._has_open_questions else _refused(given)

    def as_typed(self, row: Row) -> list[Cell]:
        return self._options[row.number]

    def offered(self, row: Row) -> list[str]:
        options = self._marked[row.number].options if self._is_marked else self._options[row.number]
        return [cell.text for cell in options]

    def has_chosen(self, row: Row) -> bool:
        """Whether the answer is one of the options, by its text, its place or its mark."""
        if self._is_marked:
            return bool(self.answers(row)[0].text)
        return bool(self._pointed_at(row)) or self._names_option(row)

    def _given(self, row: Row) -> Cell:
        """Without its letter, where it is both letter and text, as in "D) Canberra"."""
        if self._flags:
            return Cell(",".join(n for n, c in self._flags.items() if FLAGS.get(key(row.text(c)))))
        given, options = self._answer_in(row), self._options[row.number]
        if (own := with_its_key(given, options)) and given.text not in self.offered(row):
            return own
        if letters := key_to_several(given, options):
            return given._replace(text=letters)
        both = LETTER_AND_TEXT.match(given.text)
        if both and (place := place_of(both[1])) < len(options):
            rest = given.text[both.end() :]
            opens_with = [key(rest).startswith(key(option.text) or "?") for option in options]
            is_a_remark = both[0][1] == " " and _REMARK.match(rest) and not any(opens_with)
            is_its_key = opens_with[place] or is_a_remark
            return options[place] if is_its_key and given.text not in self.offered(row) else given
        if (label := LABEL.match(given.text)) and 0 <= (place := place_of(label[1])) < len(options):
            said, texts = key(given.text[label.end() :]), [key(option.text) for option in options]
            is_another = said != texts[place] and (key(given.text) in texts or said in texts)
            # Like the "A. Milne" that is left where "A. " was taken for a label.
            ends_another = len(said) > 3 and any(text.endswith(said) for text in texts)
            is_another |= ends_another and said not in texts[place]
            is_a_first_part = label[0] == "1. " and not is_another and asks(options[-1].text)
            if said != texts[place] and (is_a_first_part or split_list(given)):
                return given._replace(doubt=_IN_PARTS)
            if is_another and label[1].isalpha() and key(given.text) not in texts:
                return given._replace(doubt=_LETTER_OR_TEXT)
            is_its_key = not is_another and (label[1].isalpha() or said == texts[place])
            return options[place] if is_its_key else given
        return given

    def _names_option(self, row: Row) -> bool:
        given = self._given(row).text
        return bool(given) and key(given) in (key(o.text) for o in self._options[row.number])

    def _keys_in(self, row: Row) -> list[str]:
        """The letters or numbers that make up its answer, if it is nothing else."""
        given = self._given(row).text
        if self._letter_of and (letter := self._letter_of.get(key(given))):
            return [letter]
        options = self._options[row.number]
        is_text = re.search(AND, given) and any(given in option.text for option in options)
        return [] if is_text else keys_in(given)

    def _numbers_in(self, row: Row) -> list[int]:
        return [int(name) for name in self._keys_in(row) if name.isdecimal()]

    def _pointed_at(self, row: Row) -> list[Cell]:
        options = dict(enumerate(self._options[row.number]))
        places = (place_of(name, self.first) for name in self._keys_in(row))
        cells = [options.get(place, EMPTY) for place in places]
        return cells if all(cell.text for cell in cells) else []


def _usual_first(layout: Layout, header: Row | None, block: Block) -> int | None:
    """A key counts as its options are numbered, and an index from 0. Others count either way."""
    if "first" in layout.told:
        return int(layout.told["first"])
    if layout.pattern or not header:
        return 1 if layout.pattern else None
    if header.text(block.options[0]).endswith("0"):
        return 0
    if re.search("index|idx", key(header.text(block.columns["answer"]))):
        return 0 if layout.grid.is_records else None
    return 1 if "1" in header.text(block.options[0]) and not layout.grid.is_records else None


def _look_alike(keys: set[str]) -> str | None:
    """The Latin B is the second letter, and the Cyrillic one that looks like it is the third."""
    return "B" if keys & {*"БГД"} else "В" if keys & {*"CD"} else None


def _count(options: list[Cell]) -> int:
    return max((number for number, option in enumerate(options, 1) if option.text), default=0)


def _doubted(given: Cell) -> Cell:
    return given._replace(doubt=_NO_PLACE)


def _refused(given: Cell) -> Cell:
    """An empty answer is an error, so the key cannot reach a card."""
    return Cell("", doubt=f"There is no option {given.text}. Name one that is filled in.")


_SPLIT_ODDLY = (
    "This row has more options than the others, so one may have been cut in two. Put semicolons "
    "between them."
)
_TEXT_OR_PLACE = (
    "This could be the answer itself or the place of the right option, and was read as the answer "
    "itself. If it is a place, give it as a letter."
)
_LOOK_ALIKE = (
    "This letter is from another alphabet than the other keys, and so names another option than it "
    "seems to. Type it again."
)
_NO_OPTION = (
    "This answer is none of its question's options, which are left out. Mend the answer or the "
    "option; or if they are parts of the question, put them on its line, without their letters."
)
_LETTER_OR_TEXT = "This gives one option's letter and another's text. Keep the one that is right."
_ZERO_OR_ONE = (
    "The file does not show whether its options count from 0 or from 1, and 1 was assumed. Say "
    "which with --columns first=0 or first=1, or give the right answer as text or as a letter."
)
_IN_PARTS = (
    "This answer has lettered parts, and those of its question were left out as options. Put them "
    "on the question's line, without their letters."
)
_NO_PLACE = (
    "This names none of the row's options, and would print as it stands. Give the right option's "
    "letter or its text."
)
_UNSPLIT = (
    "This looks like the key to options that cannot be told apart. Put semicolons between them, or "
    "type the answer itself."
)
TOO_MANY_COLUMNS = (
    "Half of the columns that were taken for options are never the right one, so they may be "
    "something else. Head the options A, B, C and so on."
)
