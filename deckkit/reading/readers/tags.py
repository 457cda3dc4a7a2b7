"""The categories that come round, card after card, in front of typed questions or above them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from deckkit.reading.cells import EMPTY, Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.texts import EMOJI, TRUE_OR_FALSE, asks, is_term, may_ask
from deckkit.reading.vocabulary import ANSWER, QUESTION
from deckkit.words import key

FROM_THE_FRONT = "categories taken from the front of the questions"
_LEAD = re.compile(r"[-*+•] |(?P<number>\d{1,3}[.)]) |")
_COLOURS = {
    "Blue": "🔵🟦💙",
    "Pink": "🩷💗",
    "Yellow": "🟡🟨💛",
    "Brown": "🟤🟫🤎",
    "Green": "🟢🟩💚",
    "Orange": "🟠🟧🧡",
    "Purple": "🟣🟪💜",
    "Red": "🔴🟥❤",
}
_KIND_OF_QUESTION = re.compile(
    rf"(?i){TRUE_OR_FALSE.pattern}|anagram|odd one|riddle|translat|spell|finish|complete|fill in"
)
_COUNTING = ("a b c d e f", "а б в г д е", "i ii iii iv v vi", "one two three four five six")
ON_A_CARD, _SAMPLE_LINES, _MOSTLY = 6, 200, 0.8


class Tag(NamedTuple):
    name: str
    number: str
    """That of its line, as it was typed."""
    rest: Cell
    """Empty if it has the line to itself."""
    line: int
    """The index of its question's line, which is its own or the next."""


Form = Callable[[Cell], tuple[str, int] | None]
"""A tag as it was typed, and where the text after it starts."""


def tags_in(lines: list[Cell]) -> dict[int, Tag]:
    """By index. There are none, unless nearly every question has one and six of them go round."""
    sample = lines[:_SAMPLE_LINES]
    asking = {index for index, line in enumerate(sample) if may_ask(line.text)}
    for form in _FORMS if len(asking) > ON_A_CARD else ():
        tags = _without_answers(dict(_tags(sample, form)), sample)
        names = _the_six(tags, asking)
        tags = {index: tag for index, tag in tags.items() if key(tag.name) in names}
        # A greeting may ask.
        are_usual = is_shared(1 + len(asking & {tag.line for tag in tags.values()}), len(asking))
        if are_usual and _go_round(tags) and _are_whole_without(tags):
            own = ((i, tag, names.get(key(tag.name))) for i, tag in _tags(lines, form))
            tags = {i: tag._replace(name=name) for i, tag, name in own if name}
            return _without_answers(tags, lines)
    return {}


def echoes_among(tags: dict[int, Tag]) -> set[int]:
    """The answers, where nearly all have their question's tag again, straight under it."""
    again = (i for i, tag in tags.items() if i - 1 in tags and tags[i - 1].name == tag.name)
    echoes = {index for index in again if not may_ask(tags[index].rest.text)}
    return echoes if is_shared(2 * len(echoes), len(tags)) else set()


def _without_answers(tags: dict[int, Tag], lines: list[Cell]) -> dict[int, Tag]:
    """Where answers have lines of their own, one may be "Orange" or "Science: chemistry"."""
    inline = [index for index, tag in tags.items() if tag.rest.text]
    if inline and 2 * sum(index + 1 in tags for index in inline) > len(inline):
        return tags
    texts = [*(line.text for line in lines), ""]
    return {
        index: tag
        for index, tag in tags.items()
        if may_ask(own := texts[tag.line])
        or (own.count(" ") > 2 and not (index and asks(texts[index - 1])))
    }


def _the_six(tags: dict[int, Tag], asking: set[int]) -> dict[str, str]:
    """By key, those that questions have; and for a category of statements, any as common."""
    uses = Counter(key(tag.name) for tag in tags.values())
    asked = {key(tag.name) for tag in tags.values() if tag.line in asking}
    usual = {name for name in asked if uses[name] > 1}
    if len(usual) < ON_A_CARD and len(asked) > ON_A_CARD / 2:
        as_common = {uses[name] for name in usual}
        usual |= {name for name, count in uses.items() if count in as_common}
    spelled = {key(tag.name): tag.name for tag in reversed(tags.values()) if key(tag.name) in usual}
    are_six = len(spelled) == ON_A_CARD and usual.isdisjoint((*QUESTION, *ANSWER))
    return spelled if are_six and not counts(spelled.values()) else {}


def _go_round(tags: dict[int, Tag]) -> bool:
    """Each mostly comes after the same other one."""
    names = [key(tags[index].name) for index in sorted(tags.keys() - echoes_among(tags))]
    steps = Counter((a, b) for a, b in pairwise(names) if a != b)
    likeliest = {a: count for (a, _), count in reversed(steps.most_common())}
    return is_shared(sum(likeliest.values()), len(names) - 1)


def _are_whole_without(tags: dict[int, Tag]) -> bool:
    """Unlike "Anagram: …", and "Peru: What is the capital?" beside the same for Spain."""
    asked = [tag.rest.text for tag in tags.values() if may_ask(tag.rest.text)]
    are_kinds = any(_KIND_OF_QUESTION.match(tag.name) for tag in tags.values())
    return not are_kinds and len({*asked}) >= _MOSTLY * len(asked)


def counts(names: Iterable[str]) -> bool:
    """As "a)" to "f)" do, "i" to "vi", and "One" to "Six"."""
    return {*map(key, names)} in [{*words.split()} for words in _COUNTING]


def _tags(lines: list[Cell], form: Form) -> Iterator[tuple[int, Tag]]:
    for index, line in enumerate(lines):
        lead = _LEAD.match(line.text)
        assert lead
        cell = line.part(lead.end()) if lead[0] else line
        if (found := form(cell)) and not any(map(str.isdigit, found[0])):
            rest = cell.part(found[1]) if found[1] < len(cell.text) else EMPTY
            yield index, Tag(_name(found[0]), lead["number"] or "", rest, index + (not rest.text))


def _name(typed: str) -> str:
    """Without an emoji; or if that is all, its colour or its name."""
    colours = (colour for colour, signs in _COLOURS.items() if typed[:1] in signs)
    sign = next(colours, unicodedata.name(typed[0], "").title())
    return re.sub(EMOJI, "", typed).strip(" :") or sign


def _matching(pattern: str, cell: Cell) -> tuple[str, int] | None:
    found = re.match(pattern, cell.text)
    return (found[1], found.end()) if found else None


def _before_a_tab(cell: Cell) -> tuple[str, int] | None:
    return next(((cell.text[:start], start) for start, _ in cell.tabbed), None)


def _alone(cell: Cell) -> tuple[str, int] | None:
    """Not "Category: Music", which needs no help."""
    is_a_tag = cell.text and is_term(cell.text) and ": " not in cell.text
    return (cell.text, len(cell.text)) if is_a_tag else None


_FORMS: list[Form] = [
    partial(_matching, r"([^:?]{1,40}?)(?: ?:| [-–—]) +"),
    partial(_matching, r"[(\[]([^])?]{1,40})[])](?: ?:| [-–—])? +"),
    partial(_matching, rf"({EMOJI}) *(?=.)"),
    _before_a_tab,
    _alone,
]
