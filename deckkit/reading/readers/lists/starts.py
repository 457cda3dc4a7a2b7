"""The ways in which people start a question: a function for each, and a row in STARTS."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise
from operator import gt, or_
from statistics import mode

from deckkit.reading.cells import Cell
from deckkit.reading.conventions import opening_of
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import DASH, LETTERED, holds_question
from deckkit.reading.readers.lists.labels import (
    is_key_title,
    is_label,
    label_of,
    says_answer,
    split_at_answer,
)
from deckkit.reading.readers.lists.numbers import NUMBER, style_of
from deckkit.reading.readers.lists.option_lines import FIRST_LETTER
from deckkit.reading.readers.lists.verses import verse_starts
from deckkit.reading.texts import VERDICT, asks, is_key, is_task, may_ask, prompts

_FEWEST_LISTS = 2
_COUNTED_BEFORE = {"D": "C", "F": "E", "V": "IV", "В": "Б"}
"""For the initials of words for "question" that also count options."""

Start = Callable[[list[Line]], list[bool]]
"""Says for each line whether it starts an item."""


def _labelled(lines: list[Line]) -> list[bool]:
    labels = [label_of(line.cell) for line in lines]
    names = [label.name.upper() if label and label.role == "question" else "" for label in labels]
    for index, (above, line) in enumerate(pairwise(lines), 1):
        if _counts_on(above.cell.text, line.cell.text):
            names[index] = ""
    # "D)" is a question only where the first question is labelled so.
    first = next(filter(None, names), "")
    starts = [(name in ("Q", first) and bool(name)) or len(name) > 1 for name in names]
    own = opening_of([line.cell.text for line in lines if asks(line.cell.text)])
    if not first and is_label(own, "question"):
        return [line.cell.text.startswith(own) for line in lines]
    # The key below them may have bare numbers, or "A1".
    last = max((index for index, is_start in enumerate(starts) if is_start), default=len(lines))
    # A label that most of the questions have is no title.
    uses, count = Counter(line.cell.text for line in lines[:last]), sum(starts)
    below = (i for i in range(last, len(lines)) if 2 * uses[lines[i].cell.text] <= count)
    key_at = next((i for i in below if is_key_title(lines[i].cell.text)), None)
    if key_at is None:
        return starts
    answers = (bool(label and label.role == "answer" and label.number) for label in labels)
    return starts[: key_at + 1] + list(map(or_, _numbered(lines), answers))[key_at + 1 :]


def _counts_on(above: str, text: str) -> bool:
    """As "D)" does under "C)", and "V." under "IV."."""
    before = _COUNTED_BEFORE.get(text[0].upper())
    return bool(before) and above.lstrip("*+= ").upper().startswith(f"{before}{text[1:3].upper()}")


def _numbered(lines: list[Line]) -> list[bool]:
    """A number with a colon or a dash may be a year, so it must be small enough to count."""
    found = (NUMBER.match(line.cell.text) for line in lines)
    return [
        bool(n and not n[0].isdecimal() and (not n[2] or int(n[1]) <= i + 1))
        for i, n in enumerate(found)
    ]


def _counted(lines: list[Line]) -> list[bool]:
    """Numbered as the first is, and no part of a list inside a question, such as its options."""
    found = [NUMBER.match(line.cell.text) for line in lines]
    styles = [style_of(number) if number else "" for number in found]
    first = next(filter(None, styles), None)
    starts = [style == first for style in styles]
    numbers = [int(number[1]) if number else 0 for number in found] + [0]
    for index in _inner_lists(lines, numbers, starts):
        starts[index] = False
    return starts


def _inner_lists(lines: list[Line], numbers: list[int], starts: list[bool]) -> Iterator[int]:
    """The numbered lines that count from 1 again, with another indent than their question's.

    They need none where several such lists stand straight under their questions.
    """
    tops = range(1, len(lines) - 1)
    flush = {i for i in tops if numbers[i : i + 2] == [1, 2] and all(starts[i - 1 : i + 2])}
    asking = sum(may_ask(NUMBER.sub("", lines[i - 1].cell.text, 1)) for i in flush)
    flush = flush if asking >= _FEWEST_LISTS else set()
    question: Line | None = None
    count = 0
    for index, line in enumerate(lines):
        if not starts[index]:
            is_new_section = question and line.is_heading and line.depth <= question.depth
            question = None if is_new_section else question
            continue
        opens_a_list = numbers[index + 1] == 2 and not asks(line.cell.text)
        goes_on = numbers[index] == count + 1 and (count or opens_a_list)
        # After option 4, a 5 may be the next question, with its own options under it.
        is_an_option = (
            index - count in flush and index + 1 not in flush and not asks(line.cell.text)
        )
        if question and goes_on and (is_an_option or _indent(line) != _indent(question)):
            count += 1
            yield index
        else:
            question, count = line, 0


def _indent(line: Line) -> tuple[int, bool]:
    return line.depth, line.is_heading


def _either(lines: list[Line]) -> list[bool]:
    """Labelled in some rounds, and numbered in others."""
    labelled = _labelled(lines)
    numbered = [*map(gt, _numbered(lines), (line.is_heading for line in lines))]
    is_mixed = any(labelled) and sum(map(gt, numbered, labelled)) > 1
    return list(map(or_, labelled, numbered)) if is_mixed else [False] * len(lines)


def _above_options(lines: list[Line]) -> list[bool]:
    """Past any answer that stands between the two."""
    starts = [False] * len(lines)
    for above, line in enumerate(lines[1:]):
        if FIRST_LETTER.match(line.cell.text):
            is_an_answer = above > 0 and says_answer(lines[above].cell)
            starts[above - 1 if is_an_answer else above] = True
    return starts


def _above_bullets(lines: list[Line]) -> list[bool]:
    listed = [bool(re.match(r"[-+*•] ?\S|[01] ", line.cell.text)) for line in lines]
    above = [listed[index : index + 3] == [False, True, True] for index in range(len(lines))]
    # Some of its questions may have letters instead.
    return list(map(or_, above, _above_options(lines))) if any(above) else above


def _after_keys(lines: list[Line]) -> list[bool]:
    """Under each key; unless a line follows the last key too, since such lines then explain."""
    texts = [line.cell.text for line in lines]
    last = "".join(texts[-1:])
    keys = [is_key(last) and is_key(text) and text.isdigit() == last.isdigit() for text in texts]
    return [
        is_after and (asks(text) or len(text.split()) > 1 + last.isdigit())
        for is_after, text in zip([is_key(last), *keys], texts, strict=False)
    ]


def _outer(lines: list[Line]) -> list[bool]:
    """Above a line that is indented further, at the depth where that happens most."""
    depths = [a.depth if a.depth < b.depth else None for a, b in pairwise([*lines, *lines[-1:]])]
    usual = mode([depth for depth in depths if depth is not None] or [0])
    starts = [depth == usual for depth in depths]
    # An indent is easily missed, so a few lines that ask need only one of the two.
    slips = [
        (line.depth == usual) != (depth is not None) and prompts(line.cell.text)
        for depth, line in zip(depths, lines, strict=True)
    ]
    return list(map(or_, starts, slips)) if 4 * sum(slips) <= sum(starts) else starts


def _each(lines: list[Line]) -> list[bool]:
    """All but options, and plain lines straight under a question that waits for its answer."""
    texts = ["", *(line.cell.text for line in lines), ""]
    starts, is_waiting = [], False
    for line, above, text, below in zip(lines, texts, texts[1:], texts[2:], strict=False):
        is_option = LETTERED.match(text) and (LETTERED.match(above) or LETTERED.match(below))
        is_waiting &= not (line.follows_gap or prompts(text) or _is_split(line.cell))
        is_its_verdict = above.endswith(".") and re.fullmatch(VERDICT, text)
        starts.append(not (line.is_heading or is_option or is_waiting or is_its_verdict))
        ends_in_choices = text.rpartition("? ")[2].count(",") > 1
        is_waiting |= (asks(text) and ("? " not in text or ends_in_choices)) or (
            is_task(text) and ": " not in text + below and not _is_split(line.cell)
        )
    return starts


def _is_split(cell: Cell) -> bool:
    return bool(re.search(rf"\?|\S(?:{DASH})", cell.text)) or len(split_at_answer(cell)) > 1


STARTS: dict[str, Start] = {
    "labelled": _labelled,
    "numbered": _numbered,
    "counted": _counted,
    "either": _either,
    "asking": lambda lines: [holds_question(line.cell) for line in lines],
    "spaced": lambda lines: [line.follows_gap and not line.is_heading for line in lines],
    "headed": lambda lines: [line.is_heading for line in lines],
    "lettered": _above_options,
    "listed": _above_bullets,
    "keyed": _after_keys,
    "outer": _outer,
    "alternate": lambda lines: [index % 2 == 0 for index in range(len(lines))],
    "each": _each,
    "verse": verse_starts,
}
