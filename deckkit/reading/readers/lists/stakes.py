"""A game show's questions, each under or after what it is worth: "History for $100"."""

import re
from itertools import pairwise

from deckkit.reading.cells import Cell, Filing
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.labels import BULLET, as_a_question, says_answer
from deckkit.reading.readers.options.labels import without
from deckkit.reading.texts import may_ask
from deckkit.reading.vocabulary import ANSWER, NEUTRAL_NAMES
from deckkit.words import key

_STAKE = re.compile(
    rf"(?:{BULLET}|(?P<number>\d\d?[.)]) )?"
    r"(?:(?P<category>[A-Z][^\d?:$]{2,30}?)(?: for| [-–—])? )?"
    r"\(?(?P<sum>(?P<money>\$)\d[\d,]*00|[1-9]00|1,?000)(?i: pts| points)?\)?"
    r"(?i:(?: [-–—])? (?P<side>question|answer)(?: from (?P<source>[^?:]+))?)?"
    r"(?::?$|(?::| [-–—]) (?=\S+ \S+ \S)|(?(money) (?=[A-Z]\S* \S+ \S)|(?!)))"
)
_CLUE = re.compile(r"(?i)(?:answer|clue|a): ")
_RESPONSE = re.compile(
    r"(?:^(?:(?i:question|response|answer|q|a): )?|(?<=[.!\"”]) (?:[-–—] )?)"
    r"\(?(?:Who|What|Where) (?:is|are|was|were) ([^?]+)\?\)?$"
)
_FEWEST = 4


def with_stakes_apart(lines: list[Line]) -> list[Line]:
    """With labels in their place. In Jeopardy, the clue is the question."""
    stakes = {i: found for i, line in enumerate(lines) if (found := _stake_in(line.cell.text))}
    backs = {b for a, b in pairwise(stakes) if _is_the_back_of(stakes[a], stakes[b])}
    fronts = {index: stake for index, stake in stakes.items() if index not in backs}
    if not _price_the_questions(fronts, lines) or len(lines) - 1 in backs:
        return lines
    texts = {i: _text_after(stake, i, lines) for i, stake in stakes.items()}
    are_clues = 2 * sum(_is_a_clue(texts[index].text) for index in fronts) > len(fronts)
    own = [_with_response_apart(line) if are_clues else [line] for line in lines]
    for index, stake in stakes.items():
        at, text = index + (stake.end() == len(stake.string)), texts[index]
        own[index] = []
        line = lines[at]._replace(cell=without(_CLUE.match(text.text), text) if are_clues else text)
        first, *rest = _with_response_apart(line) if are_clues else [line]
        if index not in backs:
            first = as_a_question(first, stake["number"], _filing(stake))
        elif not says_answer(first.cell):
            first = first._replace(cell=first.cell.after("Answer:"))
        own[at] = [first, *rest]
    return [line for each in own for line in each]


def _stake_in(text: str) -> re.Match[str] | None:
    found = _STAKE.match(text) if "00" in text else None
    return found if found and key(found["category"] or "") not in ANSWER else None


def _is_the_back_of(front: re.Match[str], back: re.Match[str]) -> bool:
    """A slide for the answer has its question's title again, or says what it is."""
    is_again = back.string == front.string and bool(back["category"])
    return is_again or key(back["side"] or "") == "answer"


def _price_the_questions(stakes: dict[int, re.Match[str]], lines: list[Line]) -> bool:
    """They rise, and come before nearly every question; unlike answers that are sums of money."""
    if len(stakes) < _FEWEST:
        return False
    sums = [int(re.sub(r"\D", "", stake["sum"])[:15]) for stake in stakes.values()]
    categories = [stake["category"] or stake["source"] for stake in stakes.values()]
    steps = zip(pairwise(sums), pairwise(categories), strict=True)
    in_step = sum(a < b or b == min(sums) < a or (a == b and c != d) for (a, b), (c, d) in steps)
    asking = sum(may_ask(line.cell.text) for line in lines)
    have_texts = all(
        stake.end() < len(stake.string) or (index + 1 not in stakes and _is_long(lines, index + 1))
        for index, stake in stakes.items()
    )
    return is_shared(in_step, len(sums) - 1) and 2 * len(sums) > asking and have_texts


def _is_long(lines: list[Line], index: int) -> bool:
    return any(" " in line.cell.text for line in lines[index : index + 1])


def _text_after(stake: re.Match[str], index: int, lines: list[Line]) -> Cell:
    own = lines[index].cell.part(stake.end())
    return own if own.text else lines[index + 1].cell


def _is_a_clue(text: str) -> bool:
    """It asks nothing, though its response may follow it."""
    return not _RESPONSE.match(text) and "?" not in _RESPONSE.sub("", text)


def _filing(stake: re.Match[str]) -> Filing | None:
    category = stake["category"] or stake["source"] or ""
    is_named = key(category) not in ("", "for", *NEUTRAL_NAMES)
    return Filing("", category) if is_named else None


def _with_response_apart(line: Line) -> list[Line]:
    """ "Who is Austen?" is the answer Austen."""
    found = _RESPONSE.search(line.cell.text)
    if not found:
        return [line]
    answer = Line(line.cell.part(*found.span(1)).after("Answer:"))
    clue = line._replace(cell=line.cell.part(0, found.start()))
    return [clue, answer] if found.start() else [answer]
