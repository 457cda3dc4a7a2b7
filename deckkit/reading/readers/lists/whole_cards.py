"""Cards that were typed whole: under a title such as "Card 1", a question for each category."""

from dataclasses import dataclass, field
from itertools import pairwise

from deckkit.reading.cells import EMPTY
from deckkit.reading.grid import Line
from deckkit.reading.readers.grouping import card_named_in
from deckkit.reading.readers.lists.labels import label_of
from deckkit.reading.readers.lists.numbers import NUMBER
from deckkit.reading.readers.tags import Tag, echoes_among, tags_in
from deckkit.reading.texts import asks, may_ask
from deckkit.reading.vocabulary import QUESTION
from deckkit.words import key


@dataclass
class _Side:
    """A card's front, its back, or both."""

    card: str
    lines: dict[str, int] = field(default_factory=dict)
    """The index of each category's line."""


def with_cards_filed(lines: list[Line]) -> list[Line]:
    """Each question knows its card and its category, and has any answer from the back under it."""
    if not (tags := tags_in([line.cell for line in lines])):
        return lines
    echoes = echoes_among(tags)
    sides = _sides(lines, {index: tag for index, tag in tags.items() if index not in echoes})
    answers = {index - 1: index for index in echoes} | _from_the_backs(sides, tags)
    cards = {index: side.card for side in sides for index in side.lines.values()}
    filed = [_untagged(line, below) for line, below in pairwise([*lines, Line(EMPTY)])]
    for index, card in cards.items():
        at = index if tags[index].rest.text else min(index + 1, len(lines) - 1)
        question = _as_a_question(lines[at], tags[index])
        filed[index] = []
        filed[at] = [question._replace(cell=question.cell._replace(filed=(card, tags[index].name)))]
    for asked, given in answers.items():
        filed[asked].append(Line(tags[given].rest.after("Answer:")))
        filed[given] = []
    return [line for own in filed for line in own]


def _sides(lines: list[Line], tags: dict[int, Tag]) -> list[_Side]:
    """One ends at a title, or where a category comes again."""
    sides = [_Side("")]
    for index, line in enumerate(lines):
        if index in tags:
            if tags[index].name in sides[-1].lines:
                sides.append(_Side(""))
            sides[-1].lines[tags[index].name] = index
        elif card := card_named_in(line.cell.text):
            sides.append(_Side(card))
    return [side for side in sides if side.lines]


def _from_the_backs(sides: list[_Side], tags: dict[int, Tag]) -> dict[int, int]:
    """The line of each question's answer, if each front that has none has a back."""

    def texts(side: _Side) -> list[str]:
        return [tags[index].rest.text for index in side.lines.values()]

    fronts = [side for side in sides if 2 * sum(map(asks, texts(side))) > len(side.lines)]
    backs = [side for side in sides if 3 * sum(map(may_ask, texts(side))) <= len(side.lines)]
    if {front.card for front in fronts} == {back.card for back in backs}:
        fronts, backs = (sorted(own, key=lambda side: side.card) for own in (fronts, backs))
    pairs = [*zip(fronts, backs, strict=False)]
    are_apart = any(max(f.lines.values()) - min(f.lines.values()) >= len(f.lines) for f in fronts)
    if len(fronts) != len(backs) or are_apart or any(b.card not in ("", f.card) for f, b in pairs):
        return {}
    return {f.lines[name]: b.lines[name] for f, b in pairs for name in f.lines.keys() & b.lines}


def _untagged(line: Line, below: Line) -> list[Line]:
    """A card's title is a heading, and "Questions" above one is no label."""
    if key(line.cell.text) in QUESTION and card_named_in(below.cell.text):
        return []
    return [line._replace(is_heading=True) if card_named_in(line.cell.text) else line]


def _as_a_question(line: Line, tag: Tag) -> Line:
    """Its tag showed where it starts, and a label takes that over."""
    cell = tag.rest if tag.rest.text else line.cell
    is_numbered = cell is line.cell and NUMBER.match(cell.text)
    is_marked = is_numbered or ((label := label_of(cell)) and label.role == "question")
    cell = cell if is_marked else cell.after(tag.number or "Question:")
    return line._replace(cell=cell, is_heading=False)
