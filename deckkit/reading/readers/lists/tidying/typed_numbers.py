"""A list's own way to number its lines, learned from what counts up, and written as "1."."""

import re
from collections import defaultdict
from itertools import pairwise
from string import ascii_lowercase

from deckkit.reading.cells import Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.labels import is_key_title, label_of, says_answer
from deckkit.reading.readers.lists.numbers import NUMBER, numbered
from deckkit.reading.readers.options.labels import LABEL
from deckkit.reading.texts import VERDICT, asks, is_name, may_ask, opens_a_question
from deckkit.reading.vocabulary import NUMBERING, QUESTION, ROMAN

_WORDS = "|".join((*NUMBERING, "qn", "qu", "que", "ques", "quest", "preg", "pyt", "zad", "zu"))
_OWN_NUMBER = re.compile(
    # A test has a blank before each number, and the teacher's copy has the key in it.
    rf"(?P<blank>(?:[_(]* ?(?P<key>[A-H]|{VERDICT}) ?[_)]*|_+|\( *\)) (?=\d+[.)] )|_+)?"
    rf"(?P<lead>(?i:{_WORDS})\.? ?|[\[№А#*第]|\d\d?\.)?(?P<number>\d{{1,4}})(?!\d)"
    rf"(?P<sign> (?i:{'|'.join(QUESTION)})[.:]|"
    r"[ºª]\.-|,(?! ?\d|.*(?:,\S|\?,))|[]/°ºª問题題*.):：-]{0,2})(?: |(?=\D))(?=\S)"
)
_KEYCAPS = re.compile(r"(?:\d\ufe0f?\u20e3|🔟){1,3}+(?=.)")
_SENTENCE = re.compile(r"[A-Z][a-z]* (?:\S+ ){6}")
_LETTER = re.compile(r"\(?([a-z]|[IVX]{1,7}|[ivx]{2,7})[.)] ")
_SEQUENCES = [
    {label: number for number, label in enumerate(labels, 1)}
    for labels in (ROMAN, map(str.lower, ROMAN), ascii_lowercase)
]
_Style = dict[int, re.Match[str]]
"""The lines that are numbered in one way, by their indexes."""


def with_usual_numbers(lines: list[Line]) -> list[Line]:
    """For the likes of "[1]", "No. 1", "2.1", "1B" and "___ 1."."""
    lines = lines.copy()
    styles: dict[tuple[object, ...], _Style] = defaultdict(dict)
    for index, line in enumerate(lines):
        found = _OWN_NUMBER.match(line.cell.text)
        is_usual = (usual := NUMBER.match(line.cell.text)) and not usual[0].isdecimal()
        if found and not is_usual:
            lead = re.sub(r"\d", "", found["lead"] or "")
            styles[bool(found["blank"]), lead, found["sign"]][index] = found
    first = next((i for i, line in enumerate(lines) if re.match(r"\D{0,12}\d", line.cell.text)), 0)
    titles = (i for i, line in enumerate(lines) if i > first and is_key_title(line.cell.text))
    key_at = next((i for i in titles if not says_answer(lines[i].cell)), len(lines))
    for style in styles.values():
        asked = _in_step({index: found for index, found in style.items() if index < key_at})
        keyed = _in_step({index: found for index, found in style.items() if index > key_at})
        asked = asked if _number_questions(asked, lines) else {}
        is_numbering = asked or _number_questions(keyed, lines)
        keyed = keyed if is_numbering or is_shared(len(keyed), len(lines) - key_at - 1) else {}
        for index, found in (asked | keyed).items():
            cell = numbered(int(found["number"]), lines[index].cell.part(found.end()))
            key = Cell(f"({found['key']})" if found["key"] else "")
            lines[index] = lines[index]._replace(cell=cell.followed_by(key))
    return lines


def without_keycaps(lines: list[Line]) -> list[Line]:
    """A chat numbers its questions with pictures of keys. An emoji round has them as clues."""
    lines = lines.copy()
    found = {i: keys for i, line in enumerate(lines) if (keys := _KEYCAPS.match(line.cell.text))}
    texts = {index: lines[index].cell.part(keys.end()) for index, keys in found.items()}
    if 3 * sum(may_ask(cell.text) for cell in texts.values()) > len(found):
        for index, keys in found.items():
            number = int(re.sub(r"\D", "", keys[0].replace("🔟", "10")))
            lines[index] = lines[index]._replace(cell=numbered(number, texts[index]))
    return lines


def _in_step(style: _Style) -> _Style:
    """Those that count up from 1, if nearly all do. One may be missing here and there."""
    numbers = {index: int(found["number"]) for index, found in style.items()}
    steps = ((a, b) for a, b in pairwise(numbers) if numbers[b] - numbers[a] in (1, 2))
    in_step = {index: style[index] for pair in steps for index in pair}
    may_go_on = any(found["blank"] for found in style.values())  # From a part with no blanks.
    starts_well = may_go_on or 1 in numbers.values()
    return in_step if is_shared(len(in_step), len(style)) and starts_well else {}


def _number_questions(style: _Style, lines: list[Line]) -> bool:
    """Unlike those in "1 March" and "2 Kings", which may count up by chance."""
    if any(found["key"] for found in style.values()):
        # Without options below, A and B may be the teams.
        are_verdicts = all(re.fullmatch(VERDICT, found["key"] or "T") for found in style.values())
        below = min(style) + 1
        has_options = any(LABEL.match(line.cell.text) for line in lines[below:][:3])
        # "A) 1. Liga" over "B) 2. Liga" are options themselves.
        return are_verdicts or (has_options and below not in style)
    texts = {index: found.string[found.end() :] for index, found in style.items()}
    asking = sum(
        bool(found["blank"])
        or ((found["lead"] or "")[:2].isalpha() and _is_a_sentence(texts[index]))
        or (found[0].endswith(" ") and (opens_a_question(texts[index]) or _has_a_gap(texts[index])))
        or (asks(texts[index]) and bool(found["sign"] or _SENTENCE.match(texts[index])))
        for index, found in style.items()
    )
    return 2 * asking > len(style)


def _is_a_sentence(text: str) -> bool:
    return text[0].isupper() and not is_name(text)


def _has_a_gap(text: str) -> bool:
    return "___" in text and text[0].isupper()


def with_letters_as_numbers(lines: list[Line]) -> list[Line]:
    """Where it is the questions that are lettered or have Roman numbers, and not their options."""
    # Under a numbered sentence, they are its options or its parts.
    if any(_is_a_numbered_sentence(line.cell) for line in lines):
        return lines
    labels = [_LETTER.match(line.cell.text) for line in lines]
    asking = [index for index, line in enumerate(lines) if "?" in line.cell.text]
    for places in _SEQUENCES:
        found = {i: own for i, own in enumerate(labels) if own and own[1] in places}
        numbers = [places[own[1]] for own in found.values()]
        in_step = sum(b in (1, a + 1) for a, b in pairwise(numbers))
        count = sum(index in found for index in asking)
        are_questions = is_shared(count, len(asking)) and 3 * count > len(found)
        if are_questions and is_shared(in_step, len(found) - 1) and 3 in numbers:
            return [
                line._replace(cell=numbered(places[own[1]], line.cell.part(own.end())))
                if (own := found.get(index))
                else line
                for index, line in enumerate(lines)
            ]
    return lines


def _is_a_numbered_sentence(cell: Cell) -> bool:
    number, label = NUMBER.match(cell.text), label_of(cell)
    is_a_question = bool(label and label.role == "question" and len(label.name) > 1)
    return is_a_question or bool(number and not is_name(cell.text[number.end() :]))
