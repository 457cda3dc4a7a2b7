"""A sentence that sets the scene, on a line above the one that asks; out, both on one line."""

import re

from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import count_asking, opened
from deckkit.reading.readers.lists.labels import label_of
from deckkit.reading.readers.lists.numbers import NUMBER
from deckkit.reading.readers.lists.tidying.wrapping import is_set_off, joined_at
from deckkit.reading.texts import asks, may_ask

_FEWEST, _LONGEST_RESPONSE_WORDS = 3, 5


def with_lead_ins_joined(lines: list[Line]) -> list[Line]:
    threes = zip(lines, lines[1:], [*lines[2:], None], strict=False)
    rests = [index for index, three in enumerate(threes, 1) if _leads_into(*three)]
    marked = {index for index in rests if _is_marked(lines[index - 1])}
    # Where many are as short as "Who is Jane Austen?", it is Jeopardy.
    short = sum(len(_asked(lines[index])) <= _LONGEST_RESPONSE_WORDS for index in rests)
    if 3 * short > max(sum(map(_is_marked, lines)), count_asking(lines)):
        return lines
    # With only a gap above it, a rare one may as well open a round.
    spaced = {index for index in rests if index == 1 or lines[index - 1].follows_gap} - marked
    are_usual = len(spaced) >= _FEWEST and 3 * len(spaced) > count_asking(lines)
    are_usual &= is_shared(len({lines[index - 1].cell.text for index in spaced}), len(spaced))
    return joined_at(marked | spaced if are_usual else marked, lines)


def _leads_into(above: Line, line: Line, below: Line | None) -> bool:
    """Unless it has an answer already, or the line that asks is its only one."""
    if not (above.cell.text.endswith(".") and "?" in line.cell.text) or is_set_off(line):
        return False
    lead, asked = opened(above.cell, "either").question.text, _asked(line)
    is_a_statement = " " in lead and not (may_ask(lead) or re.search(r"[.:–—=(-] ?\w", lead))
    is_the_next = below and (below.follows_gap or (" " in below.cell.text and _is_marked(below)))
    is_answered = (below and not is_the_next) or not asks(line.cell.text)
    return bool(is_a_statement and is_answered) and len(asked) > 2 and asked[1].islower()


def _asked(line: Line) -> list[str]:
    return line.cell.text.partition("?")[0].split()


def _is_marked(line: Line) -> bool:
    """As a question, by a number or a label."""
    label = label_of(line.cell)
    return bool(NUMBER.match(line.cell.text) or (label and label.role == "question"))
