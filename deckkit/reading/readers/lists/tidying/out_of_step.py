"""Lines that break a quiz's count: a tie-breaker, a round's title, a number with no dot."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from deckkit.reading.cells import Cell
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.numbers import NUMBER, numbered
from deckkit.reading.texts import TIE_BREAK, is_name, may_ask, opens_a_question, prompts
from deckkit.reading.vocabulary import ROUND

_FEWEST_ASKING = 3
_NUMBERED_ROUND = re.compile(
    rf"(\d\d?)(?:(?:st|nd|rd|th|e|re|[ªº])? (?:{'|'.join(ROUND)})"
    r"|\. (?:runde|runda|ronde)) ?[:–—-] ",
    re.IGNORECASE,
)


def with_tie_breaks_numbered(lines: list[Line]) -> Iterator[Line]:
    """As one more of the numbered lines above it, among the questions and in their key."""
    numbers = [int(n[1]) if (n := NUMBER.match(line.cell.text)) else 0 for line in lines]
    last, asked = 0, set()
    for index, line in enumerate(lines):
        label = TIE_BREAK.match(line.cell.text)
        if last and label and (own := line.cell.part(label.end())).text:
            # One that asks nothing, and answers none that did, is a rule of the game.
            is_one = may_ask(own.text) or last in asked
            if is_one and next(filter(None, islice(numbers, index, None)), 0) != last + 1:
                line = line._replace(cell=numbered(last + 1, own))
                asked.add(last)
                numbers[index] = last + 1
        last = numbers[index] or last
        yield line


def with_round_numbers_last(lines: list[Line]) -> Iterator[Line]:
    """For "2. Runde: Musik" and "2nd round - Music"."""
    for line in lines:
        found = _NUMBERED_ROUND.match(line.cell.text)
        if found and not opens_a_question(line.cell.text[found.end() :]):
            title = _round_title(found[1], line.cell.part(found.end()))
            line = line._replace(cell=title, is_heading=True)
        yield line


def with_round_titles_named(lines: list[Line]) -> list[Line]:
    """For "2. Music" over questions that have numbers of their own."""
    found = {index: n for index, line in enumerate(lines) if (n := NUMBER.match(line.cell.text))}
    titles: dict[int, Cell] = {}
    last = 0
    for (index, own), (_, following) in pairwise(found.items()):
        line, number = lines[index], int(own[1])
        name = line.cell.part(own.end())
        is_out_of_step = number in (1, last + 1) and int(following[1]) != number + 1
        is_set_off = line.follows_gap or line.is_heading or line.cell.bold
        if is_out_of_step and is_set_off and name.text and is_name(name.text):
            titles[index], last = name, number
    asking = sum(prompts(n.string[n.end() :]) for i, n in found.items() if i not in titles)
    if last < 2 or asking < max(len(found) / 8, _FEWEST_ASKING):
        return lines
    return [
        line._replace(cell=_round_title(found[i][1], titles[i]), is_heading=True)
        if i in titles
        else line
        for i, line in enumerate(lines)
    ]


def _round_title(number: str, name: Cell) -> Cell:
    return Cell(f"Round {number}:", place=name.place).followed_by(name)


def with_lost_dots(lines: list[Line]) -> list[Line]:
    """For "8 Who…?" between "7." and "9."."""
    lines = lines.copy()
    found = (NUMBER.match(line.cell.text) for line in lines)
    numbers = [(index, int(number[1])) for index, number in enumerate(found) if number]
    for (above, before), (below, after) in pairwise(numbers):
        lead = f"{before + 1} "
        between = range(above + 1, below) if after == before + 2 else ()
        for index in [i for i in between if lines[i].cell.text.startswith(lead)][-1:]:
            own = lines[index].cell.part(len(lead))
            if own.text[0].isupper():
                lines[index] = lines[index]._replace(cell=numbered(before + 1, own))
    return lines
