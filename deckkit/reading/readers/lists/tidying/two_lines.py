"""A question on two lines, broken in mid-sentence or after a first sentence; out, on one."""

import re
from collections.abc import Iterator
from itertools import pairwise

from deckkit.reading.conventions import is_shared, shared_opening
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import count_asking, is_marked, opened
from deckkit.reading.readers.lists.tidying.wrapping import is_set_off, joined_at
from deckkit.reading.texts import asks, asks_early, dangles, is_name, may_ask, opens_a_question

_WORDS_ALONE = re.compile(r"(?:[\w ,'‘’\"“”]|\b-\b)+")
_CREDIT = re.compile(r"\w+(?: in)? (?:by|from) ")
_RESPONSE = re.compile(r"(?:\S+ ){0,4}\S+\?|Wh\w+ (?:is|are|was|were) (?:the |an? )?[A-Z]")
"""Short, or like "What is the Great Wall of China?"."""


def with_broken_questions_joined(lines: list[Line]) -> list[Line]:
    """Not straight under a question, where "What dreams are made of" is an answer."""
    texts = [line.cell.text for line in lines]
    answers = {index for index, text in enumerate(texts, 1) if _awaits_its_answer(text)}
    seconds = (index for index in _second_lines(lines) if index - 1 not in answers)
    rests = {index for index in seconds if _goes_on(lines[index - 1], texts[index])}
    asking = [index for index, text in enumerate(texts) if "?" in text]
    # Where whole questions open in small letters, a first line with a capital is the title.
    others = [texts[index] for index in asking if index not in rests]
    if is_shared(sum(text[0].islower() for text in others), len(others)):
        rests -= {1} if texts[0][0].isupper() else set()
    # "What is the capital of" may stand over "France?" and then "Spain?".
    whole = rests | {i for i in asking if asks_early(texts[i]) and not texts[i][0].islower()}
    stems = {index for index, following in pairwise(asking) if following not in whole}
    return joined_at(rests - stems, lines)


def with_lead_ins_joined(lines: list[Line]) -> list[Line]:
    """A sentence with a number or a label may lead into a question under it."""
    rests = {index for index in _second_lines(lines) if _leads_into(lines[index - 1], lines[index])}
    marked = sum(is_marked(line.cell) for line in lines)
    are_rare = 3 * len(rests) <= marked
    return joined_at(rests, lines) if are_rare or _set_scenes(rests, marked, lines) else lines


def _set_scenes(rests: set[int], marked: int, lines: list[Line]) -> bool:
    """Unlike titles, which are short or have several questions; credits; and Jeopardy's clues."""
    leads = [opened(lines[index - 1].cell, "either").question.text for index in rests]
    if shared_opening(_CREDIT, leads):
        return False
    titles = sum(is_name(lead.removesuffix(".")) for lead in leads)
    responses = sum(bool(_RESPONSE.match(lines[index].cell.text)) for index in rests)
    return 2 * max(titles, responses) < len(rests) and is_shared(marked, count_asking(lines))


def _second_lines(lines: list[Line]) -> Iterator[int]:
    """Each asks, and has an answer after it or close under it. Else it might be the answer."""
    # Where answers have lines of their own, a bracket after a question mark is a remark.
    are_below = is_shared(sum(asks(line.cell.text) for line in lines), count_asking(lines))
    for index, (line, below) in enumerate(zip(lines[1:], [*lines[2:], None], strict=False), 1):
        if "?" not in line.cell.text or is_set_off(line):
            continue
        is_remarked_on = are_below and line.cell.text.endswith(")")
        if not (is_remarked_on or asks(line.cell.text)) or (below and not _starts_anew(below)):
            yield index


def _awaits_its_answer(text: str) -> bool:
    return asks(text) if "?" in text else asks_early(text)


def _starts_anew(line: Line) -> bool:
    text = line.cell.text
    return line.follows_gap or opens_a_question(text) or (" " in text and is_marked(line.cell))


def _goes_on(above: Line, rest: str) -> bool:
    """From what opens as a question does, and has no sign to end it or to set an answer off."""
    half = opened(above.cell, "either").question.text
    is_plain = _WORDS_ALONE.fullmatch(half) and not (above.cell.tabbed or above.cell.stressed)
    if not (is_plain and asks_early(half)) or is_name(half) or above.is_heading or above.pictures:
        return False
    is_mid_sentence = rest.split()[0].islower() and not half.islower()
    return (is_mid_sentence or dangles(half)) and not asks_early(rest)


def _leads_into(above: Line, line: Line) -> bool:
    """Unless it has an answer already."""
    if not is_marked(above.cell):
        return False
    lead = opened(above.cell, "either").question.text
    asked = line.cell.text.partition("?")[0].split()
    is_a_statement = lead.endswith(".") and " " in lead and not may_ask(lead)
    is_a_question = len(asked) > 2 and asked[1].islower()
    return is_a_statement and is_a_question and not re.search(r"[.:–—=(-] ?\w", lead)
