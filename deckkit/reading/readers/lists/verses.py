"""Riddles and rhymes, which take several lines, with the answer at the end."""

import re
from itertools import takewhile

from deckkit.reading.cells import Cell, joined
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.answer_lines import BRACKETED, bare
from deckkit.reading.readers.lists.items import LETTERED, Found, Item, opened
from deckkit.reading.readers.lists.labels import label_of
from deckkit.reading.texts import is_name, is_term, may_ask

_IN_BRACKETS = re.compile(rf"(?:^|(?<=[.!?…])) ?(?!.\d)({BRACKETED})\.?$")
"""Not a number, which is likelier a count of letters or of marks."""
_MOST_LINES = 12


def verse_starts(lines: list[Line]) -> list[bool]:
    """After a gap, a heading or an answer; or at a number. An answer may have a gap above it."""
    ends = [True, *(line.is_heading or bool(_IN_BRACKETS.search(line.cell.text)) for line in lines)]
    starts = [
        (is_after_an_end or line.follows_gap or bool(opened(line.cell, "numbered").number))
        and not (line.is_heading or _IN_BRACKETS.match(line.cell.text))
        for line, is_after_an_end in zip(lines, ends, strict=False)
    ]
    further = (line for line, is_start in zip(lines, starts, strict=True) if not is_start)
    going_on = sum(not (line.is_heading or is_name(line.cell.text)) for line in further)
    return starts if 2 * going_on > sum(starts) else [False] * len(lines)


def set_off_under_a_verse(item: Item) -> Found:
    """In brackets, under its last line or after it; or under it in bold type."""
    *verse, last = _cells(item)
    if found := _IN_BRACKETS.search(last.text):
        end = last.part(0, found.start())
        return _found(item, [*verse, end] if end.text else verse, last.part(*found.span(1)))
    is_set_off = last.bold and not (last.text[:1].isdigit() or any(cell.bold for cell in verse))
    return _found(item, verse, last) if is_set_off else item.unanswered()


def under_a_verse(item: Item) -> Found:
    """A few words on its last line."""
    *verse, last = _cells(item)
    return _found(item, verse, last) if is_term(last.text) else item.unanswered()


def _cells(item: Item) -> list[Cell]:
    own = takewhile(lambda line: not line.is_heading, item.lines)
    return [item.question, *(line.cell for line in own)]


def _found(item: Item, verse: list[Cell], answer: Cell) -> Found:
    """A line with a label or a letter, or of one word, is no part of a verse."""
    has_other_lines = any(label_of(c) or LETTERED.match(c.text) or " " not in c.text for c in verse)
    if has_other_lines or not 0 < len(verse) <= _MOST_LINES or _ends_in_its_answer(verse):
        return item.unanswered()
    return Found(joined(verse), [bare(answer)], rest=item.lines[len(_cells(item)) - 1 :])


def _ends_in_its_answer(verse: list[Cell]) -> bool:
    """Then what is set off after it is only a remark, such as a source."""
    *above, last = (cell.text for cell in verse)
    if not above or may_ask(last):
        return False
    is_whole = above[-1][-1] not in ",;–—-" and (len(above) == 1 or is_name(last.rstrip(".")))
    return is_whole or any(map(may_ask, above))
