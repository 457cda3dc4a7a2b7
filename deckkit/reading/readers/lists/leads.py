"""What stands above a question that has no number, and may be taken for its start."""

from dataclasses import replace

from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import Item, opened
from deckkit.reading.readers.lists.rounds.pairing import is_title
from deckkit.reading.readers.lists.stated import stated
from deckkit.reading.texts import dangles, may_ask

_MOST_IN_DOUBT = 2
_JOINED = (
    "This line was read as the start of the question below. If it is, put both on one line; if "
    "not, delete it."
)


def with_leads_apart(items: list[Item]) -> list[Item]:
    """Where most questions take one line, a longer one may open with a title or an aside."""
    results = [stated(item) for item in items[1:]]
    lengths = [found.length if found.answers or found.options else 0 for found in results]
    longer = sum(length > 1 for length in lengths)
    if not longer or longer > max(1, sum(map(bool, lengths)) / 3):
        return items
    apart = [replace(items[0], lines=[*items[0].lines])]
    first = next(index for index, length in enumerate(lengths) if length)
    for index, (item, length) in enumerate(zip(items[1:], lengths, strict=True)):
        lines = [Line(item.question, True, item.is_heading, item.pictures), *item.lines]
        if length < 2 or item.number or item.question.text.endswith(":"):
            apart.append(replace(item, lines=[*item.lines]))
        elif start := _start_of_question(lines[:length], is_first=index == first):
            apart[-1].lines += lines[:start]
            own = opened(lines[start].cell, "either")
            apart.append(replace(own, lines=lines[start + 1 :], pictures=lines[start].pictures))
        else:
            is_odd = longer <= _MOST_IN_DOUBT and _are_sentences(*lines[length - 2 : length])
            doubt = item.question.doubt or _JOINED * is_odd
            question = item.question._replace(doubt=doubt)
            apart.append(replace(item, question=question, lines=[*item.lines]))
    return apart


def _start_of_question(lines: list[Line], is_first: bool) -> int:
    """At its number or its label; else at its last line, if what is above does not lead into it."""
    if may_ask(lines[0].cell.text) and not is_first:
        return 0
    top, *others = (opened(line.cell, "either") for line in lines)
    marked = [index for index, item in enumerate(others, 1) if item.number]
    if len(marked) == 1:
        return marked[0]
    above, last = lines[-2].cell.text, lines[-1].cell.text
    is_an_aside = top.question.text[0] + top.question.text[-1] in ("()", "[]")
    is_set_off = is_title(lines[0]) or is_an_aside or (is_first and not _is_one_sentence(lines))
    leads_in = last[0].islower() or dangles(above) or "?" in above or not may_ask(last)
    return len(lines) - 1 if is_set_off and not (marked or leads_in) else 0


def _is_one_sentence(lines: list[Line]) -> bool:
    """Whether no more than that stands above the last line."""
    first, *others = (line.cell.text for line in lines[:-1])
    return first[-1] == "." and not others


def _are_sentences(above: Line, line: Line) -> bool:
    return above.cell.text[-1] in ".!" and not may_ask(above.cell.text) and may_ask(line.cell.text)
