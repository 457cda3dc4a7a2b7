"""Cutting typed lines into items, and counting the questions that a cut misses."""

import re
from functools import lru_cache
from itertools import takewhile

from deckkit.deck.options import MOST_OPTIONS
from deckkit.reading.cells import EMPTY, Cell
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import (
    LETTERED,
    MARKED_STARTS,
    Item,
    holds_question,
    opened,
)
from deckkit.reading.readers.lists.labels import (
    label_of,
    names_several_answers,
    says_answer,
    split_at_answer,
    without_bullet,
)
from deckkit.reading.readers.lists.numbers import NUMBER
from deckkit.reading.readers.lists.regularity import with_like_starts
from deckkit.reading.readers.lists.starts import STARTS
from deckkit.reading.readers.options.labels import LABEL, count_up, is_labelled, place_of
from deckkit.reading.readers.options.marks import marked
from deckkit.reading.texts import asks, asks_early, holds_answer, is_name, is_term, prompts

_ENDS_IN_A_KEY = re.compile(r"(?:^| )[(\[*]{0,2}[a-hа-е]$", re.IGNORECASE)
_MOST_TITLES = 2


def cut(lines: list[Line], start: str) -> list[Item]:
    """The first item has no question: it is what comes before them all."""
    items, is_answered, has_bare_number = [Item(EMPTY)], False, False
    starts = STARTS[start](lines)
    starts = with_like_starts(lines, starts) if start == "asking" else starts
    lone_number = _only_numbered(lines)
    for index, line in enumerate(lines):
        item, is_part = items[-1], says_answer(line.cell) or _is_an_option_of(items[-1], line)
        if has_bare_number and _is_its_label(item, line):
            items[-2].lines += [Line(item.question, True), *item.lines]
            question = opened(line.cell, start).question
            items[-1] = Item(question, item.number, pictures=item.pictures + line.pictures)
        elif (starts[index] and not is_part) or (is_answered and _has_answer(lines, index)):
            items.append(opened(line.cell, start))
            if index == lone_number and _is_out_of_place(items[-1], len(items) - 1):
                items[-1] = Item(without_bullet(line.cell))
            items[-1].pictures, items[-1].is_heading = line.pictures, line.is_heading
            has_bare_number = bool(items[-1].number) and not items[-1].question.text
            is_answered = start not in MARKED_STARTS and holds_answer(line.cell.text)
            is_answered |= len(split_at_answer(line.cell)) > 1
        elif item.question.place and not (item.question.text or _cannot_ask(line)):
            item.question, item.lines_above = opened(line.cell, "").question, len(item.lines)
            item.pictures, item.is_heading = item.pictures + line.pictures, line.is_heading
        else:
            item.lines.append(line)
            # Under an answer with no label, further lines may be options.
            is_answered = len(items) > 1 and any(map(settles, item.lines[-MOST_OPTIONS:]))
    return items


def _only_numbered(lines: list[Line]) -> int | None:
    """The index of the one line that opens with a number, if there is just one."""
    found = (NUMBER.match(without_bullet(line.cell).text) for line in lines)
    numbered = [index for index, own in enumerate(found) if own and not own[0].isdecimal()]
    return numbered[0] if len(numbered) == 1 else None


def _is_out_of_place(item: Item, place: int) -> bool:
    """Then its number is text, as in "(500) Days of Summer stars whom?" and "1. FC Köln…"."""
    number = int(item.number or place)
    is_too_low = number < place - _MOST_TITLES and not asks_early(item.question.text)
    return number > place + 1 or is_too_low


def _is_its_label(item: Item, line: Line) -> bool:
    """Like "Question text", where only notes such as "1 point" stand above it, under the number."""
    label = label_of(line.cell) if item.question.text and not line.is_heading else None
    if not (label and label.role == "question" and len(label.name) > 1) or label.number:
        return False
    above = [Line(item.question), *item.lines[:MOST_OPTIONS]]
    are_notes = all(is_term(n.cell.text) and not LETTERED.match(n.cell.text) for n in above)
    return are_notes and len(item.lines) < MOST_OPTIONS and not any(map(settles, above))


def _is_an_option_of(item: Item, line: Line) -> bool:
    """Like "C: Who knows?" under "B:", or "Option: Who knows?" straight under its question."""
    if item.question.text and _is_the_next_letter(item.lines, line):
        return True
    label = label_of(line.cell) if asks(line.cell.text) and not line.follows_gap else None
    is_option = label and label.role == "option" and line.cell.text.startswith(f"{label.name}:")
    return bool(is_option) and prompts(item.question.text)


def _is_the_next_letter(above: list[Line], line: Line) -> bool:
    """With the same sign as those above it, which count up from A."""
    label = LABEL.match(line.cell.text)
    if not (label and label[1].isalpha() and 0 < (place := place_of(label[1])) <= len(above)):
        return False
    labels = (LABEL.match(each.cell.text) for each in above[-place:])
    return count_up([own[1] if own and _sign(own) == _sign(label) else "" for own in labels])


def _sign(label: re.Match[str]) -> str:
    return label[0].partition(label[1])[2].strip()


@lru_cache(maxsize=2**12)
def settles(line: Line) -> bool:
    """Whether it is a labelled answer, or an option with the mark of the right one."""
    is_option = LETTERED.match(line.cell.text)
    return says_answer(line.cell) or bool(is_option and marked([line.cell, Cell("z")]).right)


def _has_answer(lines: list[Line], index: int) -> bool:
    """Whether its own "Answer:" or marked option makes it a question, whatever it looks like."""
    cell, label = lines[index].cell, label_of(lines[index].cell)
    if (
        says_answer(cell)
        or LETTERED.match(cell.text)
        or (label and label.is_known and " " not in label.name)
    ):
        return False
    if is_labelled([line.cell for line in lines[index + 1 : index + 4]] or [cell]):
        return any(map(settles, lines[index + 1 : index + MOST_OPTIONS]))
    question, *answer = split_at_answer(cell)
    if answer:
        return prompts(question.text) or answer[0].text[1] != ":"
    below = lines[index + 1].cell if index + 1 < len(lines) else EMPTY
    given = label_of(below) if says_answer(below) else None
    above = lines[max(0, index - MOST_OPTIONS) : index]
    return bool(given and not _is_a_key_to(above, given.text.text, is_under_a_label=bool(label)))


def _is_a_key_to(above: list[Line], answer: str, is_under_a_label: bool) -> bool:
    """A letter, or one of these options over again."""
    labels = {label[1] for line in above if (label := LABEL.match(line.cell.text))}
    is_among_options = LABEL.match(answer) or (is_under_a_label and len(labels) > 2)
    is_repeated = is_among_options and any(line.cell.text.endswith(answer) for line in above)
    return bool(is_repeated or _ENDS_IN_A_KEY.search(answer))


def share_cut_out(items: list[Item]) -> float:
    """Of the lines that hold a question, the share that are not lost under another."""
    lost = sum(map(_count_questions_under, items)) + sum(map(_count_runs_on, items))
    return 1 - lost / (lost + len(items))


def _count_questions_under(item: Item) -> int:
    """Under a line that asks nothing, one may be its own question."""
    count = sum(
        holds_question(line.cell)
        for line in item.lines
        if not (line.is_heading or LETTERED.match(line.cell.text) or label_of(line.cell))
    )
    has_its_own = not item.question.text or holds_question(item.question)
    return count if has_its_own else max(0, count - 1)


def _count_runs_on(item: Item) -> int:
    """How many lines under question 4 are numbered 5, 6 and so on, as no list of its own is."""
    own = [opened(line.cell, "numbered") for line in item.lines]
    first = int(item.number or opened(item.question, "numbered").number or 0) + 1
    numbered = [each for each in own if each.number and first > 1]
    steps = [*takewhile(lambda step: str(step[0]) == step[1].number, enumerate(numbered, first))]
    is_an_answer = len(steps) < 3 and all(is_name(each.question.text) for _, each in steps)
    return 0 if is_an_answer else len(steps)  # As "5. Mai" may be.


def _cannot_ask(line: Line) -> bool:
    """Like "Category: Music" under a question's number, or "Answers" under one left blank."""
    label = label_of(line.cell)
    describes = label and label.text.text and label.role in ("category", "difficulty")
    return bool(describes) or (line.follows_gap and names_several_answers(line.cell.text))
