"""A category that each question has to itself: in its title, or on a line under its answer."""

import re
from collections import Counter

from deckkit.reading.cells import Filing
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Line
from deckkit.reading.readers.grouping import are_categories
from deckkit.reading.readers.lists.labels import as_a_question, label_of, says_answer
from deckkit.reading.readers.tables.columns import IsCategory
from deckkit.reading.readers.titles import round_number
from deckkit.reading.texts import is_term, may_ask

_TITLE = re.compile(
    r"(?:[^\W\d][\w-]* #?)?\d{1,3}(?:[.):] | [-–—|] | (?=[(\[]))[(\[]?([^()\[\]]+)[)\]]?"
)


def with_topics_filed(lines: list[Line], is_category: IsCategory) -> list[Line]:
    """Unlike a round's heading, they come with nearly every question."""
    asking = sum(may_ask(line.cell.text) for line in lines)

    def are_usual(topics: dict[int, str]) -> bool:
        return is_shared(len(topics), asking) and are_categories([*topics.values()], is_category)

    if are_usual(titles := _titles(lines)):
        return _filed_by_titles(lines, titles, is_category)
    if not are_usual(footers := _footers(lines)):
        return lines
    return [
        line._replace(cell=line.cell.after("Category:")) if index in footers else line
        for index, line in enumerate(lines)
    ]


def _titles(lines: list[Line]) -> dict[int, str]:
    """Like "Question 3: History" and "3. History", over a line that asks."""
    found = {i: _TITLE.fullmatch(line.cell.text) for i, line in enumerate(lines[:-1])}
    titles = {
        index: title[1]
        for index, title in found.items()
        if title and is_term(title[1]) and not round_number(title.string)
    }
    asking = sum(may_ask(lines[index + 1].cell.text) for index in titles)
    return titles if 2 * asking > len(titles) else {}


def _filed_by_titles(
    lines: list[Line], titles: dict[int, str], is_category: IsCategory
) -> list[Line]:
    """An unknown one that comes once stays: it may be needed, as in "Jaws: Who directed it?"."""
    filed, uses = lines.copy(), Counter(titles.values())
    for index, name in titles.items():
        line = lines[index + 1]._replace(follows_gap=True)
        if uses[name] == 1 and not is_category(name):
            line = line._replace(cell=line.cell.after(f"{name}:"))
        filed[index + 1] = as_a_question(line, None, Filing("", name))
    return [line for index, line in enumerate(filed) if index not in titles]


def _footers(lines: list[Line]) -> dict[int, str]:
    """Each stands straight under a labelled answer, and is the last line before a gap."""
    ends = [*(index - 1 for index, line in enumerate(lines) if line.follows_gap), len(lines) - 1]
    return {
        index: lines[index].cell.text
        for index in ends
        if index > 0 and says_answer(lines[index - 1].cell) and _may_be_a_footer(lines[index])
    }


def _may_be_a_footer(line: Line) -> bool:
    is_plain = not (line.follows_gap or line.is_heading or label_of(line.cell))
    return is_plain and is_term(line.cell.text)
