"""People mix ways of answering in one list. A label wins, then the list's way, then another."""

import re
from dataclasses import replace

from deckkit.reading.conventions import is_shared
from deckkit.reading.readers.lists.answer_lines import BRACKETED
from deckkit.reading.readers.lists.answers import WAYS
from deckkit.reading.readers.lists.items import DASH, Found, Item
from deckkit.reading.readers.lists.jumbled_options import doubt_jumbled_options
from deckkit.reading.readers.lists.labels import label_of, says_answer, split_at_answer
from deckkit.reading.readers.lists.odd_options import doubt_odd_options
from deckkit.reading.readers.lists.own_ways import (
    drop_counts_of_options,
    drop_own_bullets,
    drop_own_labels,
    drop_own_numbers,
    drop_own_sentences,
    drop_own_signs,
    drop_own_wrapping,
    give_keys_in_brackets,
    give_levels,
    give_other_answers,
    give_own_marks,
    give_repeated_letters,
    give_repeated_options,
)
from deckkit.reading.readers.lists.page_lines import without_page_lines
from deckkit.reading.readers.lists.stated import RUNS_ON
from deckkit.reading.readers.options.labels import is_labelled
from deckkit.reading.readers.titles import is_labelled_title, round_number
from deckkit.reading.texts import VERDICT, asks, is_name, points_below, prompts

_ROUND_ALONE = re.compile(r"\W*\w+ \w+ ?(?:[-–—:|(.]|$)")
_BETWEEN_PARTS = re.compile(rf'(?:\w{{4}}\.|[?!"”:]) |{DASH}')
_AT_THE_END = ("dash", "brackets", "stressed", "tab")
_UNLABELLED = 'Unlike the others, this has no label. If it is the answer, put "Answer:" before it.'
_MAY_BE_TWO = (
    "The paragraphs below were read as part of this question. If another question starts there, "
    'put "Answer:" before the answer to this one; if not, take out the blank lines between them.'
)
_SECOND_LINE = (
    "The whole of the next line was taken for the answer, but it may start with more of the "
    'question. Put "Answer:" before the answer.'
)


def answered(items: list[Item], way: str) -> tuple[list[Found], float]:
    """With the share of the answers that are typed in that way."""
    results, share = _answered(items, way)
    if apart := without_page_lines(items, results):
        results, share = _answered([item for item, _ in apart], way)
        for found, (_, lost) in zip(results, apart, strict=True):
            found.rest = [*lost, *found.rest]
    return results, share


def _answered(items: list[Item], way: str) -> tuple[list[Found], float]:
    results, borrowed = [], []
    for item in items:
        if way != "stated" and _is_a_round_title(item):
            results.append(item.unanswered())
            continue
        own = WAYS[way].find(item)
        own = own if own.answers else _on_its_second_line(item, way) or own
        other = None if own.answers and way == "stated" else _otherwise(item, own)
        found = other or own
        found.pictures = found.pictures or item.pictures
        results.append(found)
        borrowed += [other] if other else []
    if way == "stated":
        with_options = [found for found in results if found.options]
        drop_counts_of_options(with_options)
        give_keys_in_brackets(with_options)
        give_own_marks(with_options)
        give_repeated_options(with_options)
        give_repeated_letters(with_options)
        _doubt_long_questions(items, results)
    answering = [found for found in results if found.answers]
    if way != "stated":
        drop_own_labels(answering)
        drop_own_numbers(answering)
        give_other_answers(answering)
        drop_own_signs(answering)
    doubt_odd_options(results)
    doubt_jumbled_options(results)
    drop_own_sentences(answering)
    drop_own_bullets(answering)
    drop_own_wrapping(answering)
    give_levels(answering)
    count = len(answering)
    for found in borrowed if 5 * len(borrowed) < count else ():
        if way == "stated":  # Where nearly every answer has a label, what has none may be a hint.
            found.answers = [found.answers[0]._replace(doubt=_UNLABELLED)]
        elif way != "below" and _may_be_a_second_line(found):
            found.doubt_question(_SECOND_LINE)
    return results, 1 - len(borrowed) / max(count, 1)


def _doubt_long_questions(items: list[Item], results: list[Found]) -> None:
    """Where nearly all take one line, one with paragraphs after its question mark may be two."""
    if not is_shared(sum(found.length == 1 for found in results), len(results)):
        return
    for item, found in zip(items, results, strict=True):
        more = item.lines[item.lines_above :][: found.length - 1]
        is_whole = asks(item.question.text) and not points_below(item.question.text)
        if is_whole and any(line.follows_gap for line in more[1:]):
            found.doubt_question(_MAY_BE_TWO)


def _may_be_a_second_line(found: Found) -> bool:
    """Whether its answer is a line of its own, which could be split in two as the others are."""
    answer = found.answers[0]
    is_below = answer.place != found.question.place and not (found.is_keyed or found.options)
    return is_below and bool(_BETWEEN_PARTS.search(answer.text)) and not is_name(answer.text)


def _is_a_round_title(item: Item) -> bool:
    """ "Round 1 - Music" can be cut in two as a question and its answer can."""
    cell = item.question
    is_title = round_number(cell.text) and _ROUND_ALONE.match(cell.text)
    return bool(is_title) and not item.number and (cell.bold or "?" not in cell.text)


def _on_its_second_line(item: Item, way: str) -> Found | None:
    """Where the list sets its answers off at the end of a line, a question may take two."""
    if not (way in _AT_THE_END and _are_close(item, 1) and points_below(item.question.text)):
        return None
    second = WAYS[way].find(Item(item.lines[0].cell, lines=item.lines[1:]))
    is_an_answer = is_name(second.question.text.rstrip('"”’')) or label_of(item.lines[0].cell)
    if is_an_answer or not second.answers:
        return None
    question = item.question.followed_by(second.question)
    return replace(second, question=question._replace(doubt=RUNS_ON))


def _otherwise(item: Item, own: Found) -> Found | None:
    """The item's answer, if it is plainly typed in another way than the list's."""
    cells = [line.cell for line in item.lines]
    has_options = len(cells) > 1 and is_labelled(cells[:2])
    if has_options or len(split_at_answer(item.question)) > 1 or any(map(says_answer, cells[:12])):
        stated = WAYS["stated"].find(item)
        if asks(item.question.text) and len(stated.question.text) > len(item.question.text):
            stated.question = stated.question._replace(doubt=RUNS_ON)
        return stated if stated.answers else None
    return None if own.answers else _plainly_beside(item) or _plainly_below(item)


def _plainly_beside(item: Item) -> Found | None:
    """Not a second sentence or an aside, as in "Who? Name two." and "Who? (2 points)"."""
    if _are_close(item, 1) or not (found := WAYS["after"].find(item)).answers:
        return None
    is_judged = found.question.text.endswith(".") and re.fullmatch(VERDICT, found.answers[0].text)
    answer = item.question.text.removeprefix(found.question.text).strip()
    is_whole = answer.endswith(tuple(".:?")) or re.fullmatch(BRACKETED, answer)
    return found if is_judged or (prompts(found.question.text) and not is_whole) else None


def _plainly_below(item: Item) -> Found | None:
    """One line alone, straight under the question; besides any such as "Source: …"."""
    has_a_sign = any(line.cell.text.startswith(("= ", "→ ")) for line in item.lines[:1])
    is_a_question = prompts(item.question.text) or has_a_sign
    has_more = _are_close(item, 2) and not label_of(item.lines[1].cell)
    if has_more or not (is_a_question and _are_close(item, 1)):
        return None
    cell = item.lines[0].cell
    is_other = prompts(cell.text) or is_labelled_title(cell.text) or label_of(cell)
    return None if is_other else WAYS["below"].find(item)


def _are_close(item: Item, count: int) -> bool:
    """Whether so many lines follow the question with no gap or heading."""
    lines = item.lines[:count]
    return len(lines) == count and not any(line.follows_gap or line.is_heading for line in lines)
