"""A list's own way to number its lines, learned from what counts up, and written as "1."."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, dropwhile, groupby, pairwise

from deckkit.reading.cells import Cell
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.labels import BULLET, is_key_title, label_of, says_answer
from deckkit.reading.readers.options import without
from deckkit.reading.texts import is_key, prompts
from deckkit.reading.vocabulary import NUMBERING

NUMBER = re.compile(
    r"[(#]?(\d{1,4})(?:[.)]+(?:-? +|$|(?=[^\W\d]|[(¿]))|[．、] *| ?([:–—→=-]|[-=]>) +|$)"
)
_WORDS = "|".join((*NUMBERING, "qn", "qu", "que", "ques", "quest"))
_OWN_NUMBER = re.compile(
    # A test has a blank before each number, and the teacher's copy has the key in it.
    r"(?P<blank>(?:[_(]* ?(?P<key>[A-HT]|True|False) ?[_)]*|_+|\( *\)) (?=\d+[.)] )|_+)?"
    rf"(?P<lead>(?i:{_WORDS})\.? ?|[\[№]|\d\d?\.)?(?P<number>\d{{1,4}})(?!\d)"
    r"(?P<sign>[]/°º.):\ufe0f\u20e3-]{0,2}) ?(?=\S)"
)
_FEWEST = 3
_MOST_NUMBERED_OPTIONS = 5


def with_usual_numbers(lines: list[Line]) -> list[Line]:
    """For the likes of "[1]", "No. 1", "2.1", "1B" and "___ 1."."""
    styles: dict[tuple[object, ...], dict[int, re.Match[str]]] = defaultdict(dict)
    for index, line in enumerate(lines):
        found = _OWN_NUMBER.match(line.cell.text)
        is_usual = (usual := NUMBER.match(line.cell.text)) and not usual[0].isdecimal()
        if found and not is_usual:
            lead = re.sub(r"\d", "", found["lead"] or "")
            styles[bool(found["blank"]), lead, found["sign"]][index] = found
    lines = lines.copy()
    # A few answers may count up by chance: "1 Samuel", "2 Kings", "3 John".
    asked = sum(prompts(line.cell.text) for line in lines)
    for style in (style for style in styles.values() if 2 * len(style) > asked):
        for index, found in _counting(style).items():
            cell = _numbered(int(found["number"]), lines[index].cell.part(found.end()))
            key = Cell(f"({found['key']})" if found["key"] else "")
            lines[index] = lines[index]._replace(cell=cell.followed_by(key))
    return lines


def _counting(style: dict[int, re.Match[str]]) -> dict[int, re.Match[str]]:
    """Those in step, unless they number options or are the words' own, as in "2 x 7"."""
    numbers = {index: int(found["number"]) for index, found in style.items()}
    steps = [pair for pair in pairwise(numbers) if numbers[pair[1]] == numbers[pair[0]] + 1]
    in_step = {index: style[index] for pair in steps for index in pair}
    runs = len(in_step) - len(steps)
    openings = [found.string[found.end() :].lstrip("\"“«¿'") for found in in_step.values()]
    worded = [text for text in openings if text[:1].isalpha() and not text[0].islower()]
    is_numbering = (
        len(in_step) >= max(_FEWEST, 0.8 * len(style))
        and min(numbers.values()) == 1
        and (runs <= 2 or len(in_step) > _MOST_NUMBERED_OPTIONS * runs)
        and 2 * len(worded) > len(in_step)
        and len({text.split()[0] for text in worded}) > 1
    )
    return in_step if is_numbering else {}


def _numbered(number: int, cell: Cell) -> Cell:
    return Cell(f"{number}.", bold=cell.bold, place=cell.place).followed_by(cell)


def with_key_numbered(lines: list[Line]) -> list[Line]:
    """A key with no numbers goes in order, if it has as many answers as there are questions."""
    titles = [index for index, line in enumerate(lines) if _opens_a_key(line.cell)]
    if len(titles) != 1:
        return lines
    above, title, key = lines[: titles[0]], lines[titles[0]], lines[titles[0] + 1 :]
    if not key and (label := label_of(title.cell)):
        key = [Line(label.text.part(*f.span())) for f in re.finditer(r"\w+", label.text.text)]
        title = title._replace(cell=Cell(label.name, place=title.cell.place))
    numbers = [int(found[1]) for line in above if (found := NUMBER.match(line.cell.text))]
    asked = [*dropwhile(lambda line: not prompts(line.cell.text), above)]
    own_numbers = sum(bool(_OWN_NUMBER.match(line.cell.text)) for line in key)
    if len(key) < _FEWEST or 2 * own_numbers > len(key):
        return lines
    if not numbers and len(asked) == len(key):
        above = above[: -len(asked)] + _in_order(asked)
    elif numbers != [*range(1, len(key) + 1)]:
        return lines
    return [*above, title, *_in_order(key)]


def _opens_a_key(cell: Cell) -> bool:
    """Like "Answers", or "Answers: B, A, D"."""
    label = label_of(cell)
    keys = re.split("[,; ]+", label.text.text) if label and label.role == "answer" else []
    return is_key_title(cell.text) or (len(keys) >= _FEWEST and all(map(is_key, keys)))


def _in_order(lines: list[Line]) -> list[Line]:
    cells = (without(re.match(BULLET, line.cell.text), line.cell) for line in lines)
    numbered = map(_numbered, count(1), cells)
    return [line._replace(cell=cell) for line, cell in zip(lines, numbered, strict=True)]


def without_labels_in_keys(lines: list[Line]) -> Iterator[Line]:
    """Several lines in a row such as "1. Answer: B" and "Answer 2: C" can only be a key."""
    for are_answers, group in groupby(lines, lambda line: says_answer(line.cell)):
        run = list(group)
        given = [_numbered_answer(line.cell) for line in run if are_answers]
        if len(given) >= _FEWEST and [number for number, _ in given[:2]] == [1, 2]:
            run = [n._replace(cell=_numbered(*own)) for n, own in zip(run, given, strict=True)]
        yield from run


def _numbered_answer(cell: Cell) -> tuple[int, Cell]:
    label, usual = label_of(cell), NUMBER.match(cell.text)
    assert label
    return int(usual[1] if usual else label.number or 0), label.text
