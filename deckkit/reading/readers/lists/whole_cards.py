"""Cards that were typed whole: under a title such as "Card 1", a question for each category."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import fmean

from deckkit.reading.cells import Filing
from deckkit.reading.grid import Line
from deckkit.reading.readers.grouping import card_named_in
from deckkit.reading.readers.lists.labels import as_a_question
from deckkit.reading.readers.tables.columns import IsCategory
from deckkit.reading.readers.tags import ON_A_CARD, Tag, echoes_among, tags_in
from deckkit.reading.texts import asks, is_term, may_ask
from deckkit.reading.vocabulary import ANSWER, QUESTION, ROLE_WORDS
from deckkit.words import key

_NAMES_A_SIDE = re.compile(rf"(?i)\b(?:{'|'.join((*ROLE_WORDS['card'], *QUESTION, *ANSWER))})\b")
_MARK = re.compile(r"\b(?:\d+|[A-Z])\b(?!.*\b(?:\d+|[A-Z])\b)")
"""The last number or letter in a title."""


@dataclass
class _Side:
    """A card's front, its back, or both."""

    card: str
    lines: dict[str, int] = field(default_factory=dict)
    """The index of each category's line."""

    @property
    def is_unbroken(self) -> bool:
        return max(self.lines.values()) - min(self.lines.values()) < len(self.lines)


def with_cards_filed(lines: list[Line], is_category: IsCategory) -> list[Line]:
    """Each question knows its card and its category, and has any answer from the back under it."""
    tags = tags_in([line.cell for line in lines])
    if not tags or _are_footers(tags, lines) or _are_outranked(tags, lines, is_category):
        return lines
    echoes, titles = echoes_among(tags), _titles(lines, tags)
    sides = _sides(lines, {i: tag for i, tag in tags.items() if i not in echoes}, titles)
    answers = {index - 1: index for index in echoes} or _from_the_backs(sides, tags, lines)
    if answers is None:
        return lines
    filed = [
        [line._replace(is_heading=True) if i in titles else line] for i, line in enumerate(lines)
    ]
    for index in titles:
        if index and key(lines[index - 1].cell.text) in QUESTION:
            filed[index - 1] = []  # Above a title, "Questions" is no label.
    on_backs = {*answers.values()}
    sides = [side for side in sides if on_backs.isdisjoint(side.lines.values())]
    # Under "Set B", the numbers may start again.
    are_numbered = 2 * len({side.card for side in sides}) > len(sides)
    for side in sides:
        for name, index in side.lines.items():
            tag = tags[index]
            line = lines[index]._replace(cell=tag.rest) if tag.rest.text else lines[tag.line]
            filing = Filing(side.card if are_numbered else "", name)
            filed[index] = []
            filed[tag.line] = [as_a_question(line, tag.number, filing)]
    for asked, given in answers.items():
        filed[asked].append(Line(tags[given].rest.after("Answer:")))
        filed[given] = []
    return [line for own in filed for line in own]


def _are_footers(tags: dict[int, Tag], lines: list[Line]) -> bool:
    """On lines of their own, each may stand under its question, and so above the next."""
    names = {tag.name for tag in tags.values() if not tag.rest.text}
    return any(line.cell.text in names for line in lines[max(tags) + 3 :])


def _are_outranked(tags: dict[int, Tag], lines: list[Line], is_category: IsCategory) -> bool:
    """Under the headings of rounds, words that we do not know are likelier the players' names."""
    above = (lines[i - 1] for i in tags if i and i - 1 not in tags)
    texts = (line.cell.text for line in above if line.follows_gap or line.is_heading)
    headings = {text for text in texts if is_term(text) and not _NAMES_A_SIDE.search(text)}
    are_known = any(is_category(tag.name) for tag in tags.values())
    return 1 < len(headings) <= len(tags) / 4 and not are_known


def _titles(lines: list[Line], tags: dict[int, Tag]) -> dict[int, str]:
    """Each one's card, by its line. Straight under a question, "Card 13" may be the answer."""
    named = {i: card for i, line in enumerate(lines) if (card := card_named_in(line.cell.text))}
    return {
        index: card
        for index, card in named.items()
        if lines[index].follows_gap
        or not asks(lines[index - 1].cell.text)
        or {index - 1, index - 2} <= tags.keys()
    }


def _sides(lines: list[Line], tags: dict[int, Tag], titles: dict[int, str]) -> list[_Side]:
    """One ends at a title, or where a category comes again."""
    sides = [_Side("")]
    for index in sorted({*tags, *titles}):
        if index in titles:
            sides.append(_Side(titles[index]))
            continue
        if tags[index].name in sides[-1].lines:
            is_over = lines[index].follows_gap or len(sides[-1].lines) == ON_A_CARD
            sides.append(_Side("" if is_over else sides[-1].card))
        sides[-1].lines[tags[index].name] = index
    return [side for side in sides if side.lines]


def _from_the_backs(
    sides: list[_Side], tags: dict[int, Tag], lines: list[Line]
) -> dict[int, int] | None:
    """The line of each question's answer. None if there are backs, and any slip among them."""

    def share(test: Callable[[str], bool], side: _Side) -> float:
        return fmean(test(tags[index].rest.text) for index in side.lines.values())

    fronts = [side for side in sides if share(asks, side) >= 1 / 2 and side.is_unbroken]
    backs = [side for side in sides if share(may_ask, side) <= 1 / 3 and len(side.lines) > 2]
    if not (fronts and backs):
        return {}
    if all(side.card for side in sides):
        fronts, backs = (sorted(own, key=lambda side: side.card) for own in (fronts, backs))
    pairs = [*zip(fronts, backs, strict=False)]
    if 2 * len(pairs) != len(sides) or not all(_is_its_back(f, b, lines, tags) for f, b in pairs):
        return None
    return {front.lines[name]: back.lines[name] for front, back in pairs for name in front.lines}


def _is_its_back(front: _Side, back: _Side, lines: list[Line], tags: dict[int, Tag]) -> bool:
    """Below it, whole, with its categories in its order, and under no other card's title."""
    tops = [min(side.lines.values()) for side in (front, back)]
    above = (lines[top - 1].cell.text for top in tops if top and top - 1 not in tags)
    marks = {found[0] for text in above if (found := _MARK.search(text))}
    is_in_place = tops[0] < tops[1] and (len(marks) < 2 or front.card == back.card != "")
    after = max(back.lines.values()) + 1
    close = (n.cell.text for n in lines[after:][:1] if not (n.follows_gap or after in tags))
    goes_on = any(not _NAMES_A_SIDE.search(text) for text in close)
    return [*front.lines] == [*back.lines] and back.is_unbroken and is_in_place and not goes_on
