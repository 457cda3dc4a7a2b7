"""Readings in order of their scores, except that a close one wins if it loses less of the text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deckkit.reading.cells import EMPTY, Cell
from deckkit.reading.readers.layouts import Layout
from deckkit.reading.readers.lists.items import MARKED_STARTS
from deckkit.reading.readers.lists.labels import is_a_note
from deckkit.reading.score_scale import MARGIN
from deckkit.reading.texts import is_key
from deckkit.words import key

_NUMBER = re.compile(r"^\d+ ?[-–—:] (?=\D.*\?$)")
_MORE_OF_A_QUESTION = re.compile(
    r'[(\["“„«].*[])"”“»]|.*[?"”]|.*___.*|(?:[a-z]|\S+ ).*\.|.*, .*, .*|= .*'
)
"""A remark in brackets, a quotation or its end, a sentence or its end, a list, or the
other side of an equation."""
_SENTENCE = re.compile(r"(?:\S+ ){2}.+[.!][\"”]? ")
_FEWEST_IN_STEP = 3
SAMPLE_ROWS = 80
NEARLY, _CLOSELY = 0.95, 0.9
FAIR = MARGIN**2
"""The share of the best score that makes a reading a fair rival, though not a close one."""


class Candidate(NamedTuple):
    score: float
    layout: Layout
    pairs: list[tuple[str, str]]
    """Its first questions and their answers."""

    @property
    def start(self) -> str:
        return self.layout.pattern.partition("-")[0]

    @property
    def has_key(self) -> bool:
        return not self.layout.pattern and bool(self.layout.sections[0].blocks[0].options)

    @property
    def gist(self) -> set[tuple[str, str]]:
        """Two that differ only in keeping the questions' numbers are no rivals."""
        return {(key(_NUMBER.sub("", question)), answer) for question, answer in self.pairs}

    def only_starts_elsewhere(self, best: "Candidate") -> bool:
        """Whether it only starts a sentence after a question's number, or at the note above it."""
        if best.start not in MARKED_STARTS or len(self.pairs) > len(best.pairs):
            return False
        return all(
            any(answer == own and _starts_elsewhere(text, whole) for whole, own in best.pairs)
            for text, answer in self.pairs
        )


def _starts_elsewhere(text: str, whole: str) -> bool:
    if text.endswith(whole):
        return text == whole or is_a_note(Cell(text))
    return bool(_SENTENCE.fullmatch(whole.removesuffix(text)))


def ranked(candidates: list[Candidate]) -> list[Candidate]:
    """Leaving out a round of plain statements raises a score, but makes no better reading."""
    best, *others = sorted(candidates, key=lambda candidate: -candidate.score)
    for other in others:
        if any(is_fuller(other, best) for is_fuller in _FULLER):
            return [other._replace(score=best.score), best, *(c for c in others if c is not other)]
    return [best, *others]


def _is_close_and_answered(other: Candidate, best: Candidate, share: float) -> bool:
    return other.score > share * best.score and all(map(all, other.pairs))


def _keeps_questions_whole(other: Candidate, best: Candidate) -> bool:
    """A text that ends at its question mark scores best, even if the question goes on."""
    if not (other.start and _is_close_and_answered(other, best, MARGIN)):
        return False
    own, known = {*other.pairs}, {*best.pairs}
    whole, cut = ([question for question, _ in pairs] for pairs in (own - known, known - own))
    extends = (any(_extends(text, part) for text in whole) for part in cut)
    return bool(cut) and len(own & known) > FAIR * len(known) and all(extends)


def _extends(question: str, part: str) -> bool:
    """By lines above it, or by words after it that are unlike an answer."""
    above, found, rest = question.partition(part) if part else ("", "", "")
    return bool(found and (_MORE_OF_A_QUESTION.fullmatch(rest.strip()) if rest else above))


def _finds_more_between(other: Candidate, best: Candidate) -> bool:
    are_ends_alike = other.pairs[:1] + other.pairs[-1:] == best.pairs[:1] + best.pairs[-1:]
    return (
        other.start in (*MARKED_STARTS, "asking")
        and _is_close_and_answered(other, best, _CLOSELY)
        and are_ends_alike
        and {*best.pairs} < {*other.pairs}
    )


def _stays_in_step(other: Candidate, best: Candidate) -> bool:
    """Titles fall into step with alternate lines by chance, but not so many of them."""
    if not (other.start == "alternate" and _is_close_and_answered(other, best, _CLOSELY)):
        return False
    known = {pair for pair in best.pairs if all(pair)}
    places = [place for place, pair in enumerate(other.pairs) if pair in known] or [0]
    between = places[-1] + 1 - places[0] - len(places)
    return known < {*other.pairs} and between >= max(_FEWEST_IN_STEP, len(known) / 4)


def _answers_more(other: Candidate, best: Candidate) -> bool:
    """Round by round, or where a label is missing; but not by making questions of options."""
    way = other.layout.pattern.partition("-")[2]
    if way != "rounds" and not (way == "stated" and other.score > NEARLY * best.score):
        return False
    own, known = ({pair for pair in c.gist if pair[1]} for c in (other, best))
    agrees = len(known & own) > FAIR * len(known) if way == "rounds" else known <= own
    is_sample_whole = way == "rounds" or len(other.pairs) < SAMPLE_ROWS / 2
    has_more = len(own) > max(len(known), MARGIN * len(other.pairs))
    return agrees and is_sample_whole and has_more and not _asks_options(other, best)


def _asks_options(other: Candidate, best: Candidate) -> bool:
    """Whether one of its questions is a line that the best has among options with a right one."""
    asked = {question.place for question, answer, _ in _rows_of(other.layout) if answer}
    return any(
        option.place in asked and option.place != question.place
        for question, answer, options in _rows_of(best.layout)
        if is_key(answer) or answer in (option.text for option in options)
        for option in options
    )


def _rows_of(layout: Layout) -> Iterator[tuple[Cell, str, list[Cell]]]:
    """Each question, answer and its options. A typed list has one section, with one block."""
    section = layout.sections[0]
    block = section.blocks[0]
    for row in section.rows[:SAMPLE_ROWS]:
        options = [row.cells[column] for column in block.options if column in row.cells]
        yield row.cells.get(block.columns["question"], EMPTY), block.answer_in(row).text, options


_FULLER = (_keeps_questions_whole, _finds_more_between, _stays_in_step, _answers_more)
