"""A sentence that sets the scene, on a line above the one that asks; out, both on one line."""

import re

from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import count_asking, opened
from deckkit.reading.readers.lists.tidying.wrapping import (
    is_marked,
    is_set_off,
    joined_at,
    leaves_an_answer,
)
from deckkit.reading.texts import may_ask

_LONGEST_RESPONSE_WORDS = 5


def with_lead_ins_joined(lines: list[Line]) -> list[Line]:
    threes = zip(lines, lines[1:], [*lines[2:], None], strict=False)
    rests = [index for index, three in enumerate(threes, 1) if _leads_into(*three)]
    marked = {index for index in rests if is_marked(lines[index - 1])}
    spaced = {index for index in rests if index == 1 or lines[index - 1].follows_gap} - marked
    numbered, gaps = sum(map(is_marked, lines)), 1 + sum(line.follows_gap for line in lines[1:])
    are_rare = 3 * len(marked) <= numbered
    joined = marked if are_rare or _are_a_habit(marked, numbered, lines) else set()
    return joined_at(joined | spaced if _are_a_habit(spaced, gaps, lines) else joined, lines)


def _are_a_habit(rests: set[int], starts: int, lines: list[Line]) -> bool:
    """Not where one of the `starts` has several questions, as a round's title does."""
    asking = count_asking(lines)
    leads = {lines[index - 1].cell.text for index in rests}
    # Where many are as short as "Who is Jane Austen?", it is Jeopardy.
    short = sum(len(_asked(lines[index])) <= _LONGEST_RESPONSE_WORDS for index in rests)
    are_many = is_shared(len(leads), len(rests)) and 3 * len(rests) > asking >= 3 * short
    return are_many and is_shared(starts, asking)


def _leads_into(above: Line, line: Line, below: Line | None) -> bool:
    """Unless it has an answer already, or the line that asks is its only one."""
    if not (above.cell.text.endswith(".") and "?" in line.cell.text) or is_set_off(line):
        return False
    lead, asked = opened(above.cell, "either").question.text, _asked(line)
    is_a_statement = " " in lead and not (may_ask(lead) or re.search(r"[.:–—=(-] ?\w", lead))
    is_a_question = len(asked) > 2 and asked[1].islower()
    return is_a_statement and is_a_question and leaves_an_answer(line, below)


def _asked(line: Line) -> list[str]:
    return line.cell.text.partition("?")[0].split()
