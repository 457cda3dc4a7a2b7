"""Lines that came with each question from a web page, such as "Advertisement" or "1 point"."""

import re
from collections import Counter
from dataclasses import replace

from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import Item
from deckkit.reading.readers.lists.stated import Found
from deckkit.reading.texts import POINTS, prompts
from deckkit.reading.vocabulary import FLAGS
from deckkit.words import key

_SCORE = re.compile(rf"\(?(?:\d+/)?{POINTS}\)?", re.IGNORECASE)


def page_lines(items: list[Item], results: list[Found]) -> set[str]:
    """Those that would print on nearly every card, under a question that is whole without them."""
    printed = Counter(
        _gist(line)
        for item, found in zip(items, results, strict=True)
        for line in item.lines[:1]
        if item.lines[1:]
        and prompts(item.question.text)
        and _would_print(line.cell.text, item, found)
    )
    whole = sum(prompts(item.question.text) for item in items)
    shared = {text for text, count in printed.items() if is_shared(count, whole)}
    return shared if 2 * whole > len(items) else set()


def _would_print(text: str, item: Item, found: Found) -> bool:
    is_answer = bool(found.answers) and found.answers[0].text == text and not found.options
    is_in_question = found.question.text == f"{item.question.text} {text}"
    return (is_answer or is_in_question) and not (prompts(text) or key(text) in FLAGS)


def _gist(line: Line) -> str:
    return "points" if _SCORE.fullmatch(line.cell.text) else line.cell.text


def without_page_line(item: Item, usual: set[str]) -> tuple[Item, list[Line]]:
    """With the line, if it had one."""
    count = sum(_gist(line) in usual for line in item.lines[:1])
    return replace(item, lines=item.lines[count:]), item.lines[:count]
