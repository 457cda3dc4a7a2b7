"""A game show's questions, each under or after what it is worth: "History for $100"."""

import re
from itertools import pairwise

from deckkit.deck.models import LEVEL_OF_WORD
from deckkit.reading.cells import Cell, Filing
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.labels import BULLET, as_a_question, label_of, says_answer
from deckkit.reading.readers.options.labels import without
from deckkit.reading.texts import may_ask, prompts
from deckkit.reading.vocabulary import ANSWER
from deckkit.words import key

_STAKE = re.compile(
    rf"(?:{BULLET}|(?P<number>\d\d?[.)]) )?"
    r"(?:(?P<category>[A-Z][^\d?:$]{2,30}?)(?: for| [-–—])? )?"
    r"\(?(?P<sum>(?P<money>\$)\d[\d,]*00|[1-9]00|1,?000)(?i: pts| points)?\)?"
    r"(?i:(?: [-–—])? (?P<side>question|answer)(?: from (?P<source>[^?:]+))?)?"
    # Only a sum of money needs no sign between it and its question.
    r"(?::?$|(?::| [-–—]) (?=\S+ \S|(?<=Answer: ))|(?(money) (?=[A-Z]\S* \S+ \S)|(?!)))"
)
_CLUE = re.compile(r"(?i)(?:answer|clue|a): ")
_RESPONSE = re.compile(
    r"(?:^(?:(?i:question|response|answer|q|a): )?|(?<=[.!\"”]) (?:[-–—] )?)"
    r"\(?(?:Who|What|Where) (?:is|are|was|were) (?!(?:s?he|its?|they|his|her|their|this|that)\b)"
    r"([^?]+)\?\)?$"
)
_FEWEST = 4

Stakes = dict[int, re.Match[str]]
"""By the index of the line."""


def with_stakes_apart(lines: list[Line]) -> list[Line]:
    """With labels in their place. In Jeopardy, the clue is the question."""
    stakes = {i: found for i, line in enumerate(lines) if (found := _stake_in(line.cell.text))}
    backs = {b for a, b in pairwise(stakes) if _is_the_back_of(stakes[a], stakes[b])}
    backs = backs if 3 * len(backs) > len(stakes) else set()  # A few are slips.
    fronts = {index: stake for index, stake in stakes.items() if index not in backs}
    places = {index: index + (stake.end() == len(stake.string)) for index, stake in stakes.items()}
    if len(lines) in places.values() or not (_rise(fronts) and _open_the_questions(fronts, lines)):
        return lines
    texts = {i: lines[at].cell.part(stakes[i].end() * (at == i)) for i, at in places.items()}
    are_clues = _are_clues({places[index]: texts[index] for index in fronts}, stakes)
    filings = _filings(fronts)
    own = [_with_response_apart(line) if are_clues else [line] for line in lines]
    for index, at in places.items():
        text = without(_CLUE.match(texts[index].text), texts[index]) if are_clues else texts[index]
        line = lines[at]._replace(cell=text)
        has_a_response = are_clues and (index in backs or not _RESPONSE.match(text.text))
        first, *rest = _with_response_apart(line) if has_a_response else [line]
        if index in fronts:
            first = as_a_question(first, stakes[index]["number"], filings.get(index))
        elif not says_answer(first.cell):
            first = first._replace(cell=first.cell.after("Answer:"))
        own[index] = []
        own[at] = [first, *rest]
    return [line for each in own for line in each]


def _stake_in(text: str) -> re.Match[str] | None:
    found = _STAKE.match(text) if "00" in text else None
    return found if found and key(found["category"] or "") not in ANSWER else None


def _category(stake: re.Match[str]) -> str:
    return stake["category"] or stake["source"] or ""


def _is_the_back_of(front: re.Match[str], back: re.Match[str]) -> bool:
    """A slide for the answer has its question's title again, or says what it is."""
    is_again = back.string == front.string and bool(back["category"])
    return is_again or key(back["side"] or "") == "answer"


def _rise(stakes: Stakes) -> bool:
    """Down each category, or row by row across them."""
    sums = [int(re.sub(r"\D", "", stake["sum"])[:15]) for stake in stakes.values()]
    lowest = min(sums, default=0)
    steps = zip(pairwise(sums), pairwise(map(_category, stakes.values())), strict=True)
    in_step = sum(a < b or b == lowest < a or (a == b and c != d) for (a, b), (c, d) in steps)
    return len(sums) >= _FEWEST and is_shared(in_step, len(sums) - 1)


def _open_the_questions(stakes: Stakes, lines: list[Line]) -> bool:
    """Unlike "Daytona 500" and "(200 points)", which stand under theirs."""
    first, *others = (bool(index) and prompts(lines[index - 1].cell.text) for index in stakes)
    are_under_them = first and 2 * sum(others) > len(others)
    below = (index + 1 for index, stake in stakes.items() if stake.end() == len(stake.string))
    have_texts = all(i not in stakes and _may_open(lines[i].cell) for i in below)
    asking = sum(may_ask(line.cell.text) for line in lines)
    return have_texts and not are_under_them and 2 * len(stakes) > asking


def _may_open(cell: Cell) -> bool:
    label = label_of(cell)
    is_a_field = label and label.is_known and label.role != "question"
    return " " in cell.text and (not is_a_field or bool(_CLUE.match(cell.text)))


def _are_clues(texts: dict[int, Cell], stakes: Stakes) -> bool:
    """They ask nothing; or end in a response, if the next stake follows and so no answer does."""
    clues = sum(
        "?" not in cell.text or (at + 1 in stakes and bool(_RESPONSE.search(cell.text, 1)))
        for at, cell in texts.items()
    )
    return 2 * clues > len(texts)


def _filings(stakes: Stakes) -> dict[int, Filing]:
    """None for the likes of "Worth", "Easy" and a rare "Daily Double"."""
    named = {index: name for index, stake in stakes.items() if (name := _category(stake))}
    names = {*map(key, named.values())}
    are_categories = is_shared(len(named), len(stakes)) and len(names - LEVEL_OF_WORD.keys()) > 1
    return {index: Filing("", name) for index, name in named.items() if are_categories}


def _with_response_apart(line: Line) -> list[Line]:
    """The response "Who is Austen?" is the answer Austen."""
    if not (found := _RESPONSE.search(line.cell.text)):
        return [line]
    answer = Line(line.cell.part(*found.span(1)).after("Answer:"))
    clue = line._replace(cell=line.cell.part(0, found.start()))
    return [clue, answer] if found.start() else [answer]
