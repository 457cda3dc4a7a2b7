"""Answers that, seen together, look like something else. Each gives one finding for the sheet."""

import re
from collections.abc import Iterator
from statistics import mode
from string import ascii_lowercase

from deckkit.deck.findings import Finding
from deckkit.deck.models import Question
from deckkit.reading.cells import Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.readers.headers import mentioned_role, parse_heading
from deckkit.reading.readers.layouts import Layout
from deckkit.reading.readers.options import split_at_labels
from deckkit.reading.texts import asks, is_name, is_open_question
from deckkit.reading.vocabulary import SINGULAR_ANSWER
from deckkit.words import key, shortened

_BETWEEN_THINGS = re.compile(r", |[;|]+| / |(?<=[^\W\d])-(?=[^\W\d])")
_LETTER = re.compile(r"\(?([a-z])(?:[.)] |[.)]?$)", re.IGNORECASE)
_FEWEST_TO_MATCH = 5


def unlike_answers(questions: list[Question], layout: Layout) -> Iterator[Finding]:
    plain = [question for question in questions if question.answer and not question.options]
    doubts = (
        (_are_options(plain, layout), _OPTIONS),
        (_are_to_be_matched(plain), _TO_BE_MATCHED),
        (2 * sum(map(is_the_wrong_way_round, plain)) > len(plain), _WRONG_WAY_ROUND),
        (len(plain) > 5 and {question.answer for question in plain} == {"0", "1"}, _FLAGS),
        (_have_another_header(layout), _OTHER_HEADER),
    )
    message = next((message for applies, message in doubts if applies), "")
    if message and 2 * len(plain) > len(questions):
        header = shortened(_header(layout, "answer"), 30)
        yield Finding("suspect-cell", message.format(header), plain[0].cell("answer"))


def is_the_wrong_way_round(question: Question) -> bool:
    return is_open_question(question.answer) and is_name(question.text) and not asks(question.text)


def _header(layout: Layout, role: str) -> str:
    section = layout.sections[0]
    return section.header.text(section.blocks[0].columns[role]) if section.header else ""


def _are_options(questions: list[Question], layout: Layout) -> bool:
    """Nearly all are lettered lists; or, unless they are called the answer, lists of one length."""
    lettered = sum(len(split_at_labels(Cell(q.answer))[1]) > 2 for q in questions[:100])
    if is_shared(lettered, len(questions[:100])):
        return True
    if layout.evidence >= 2 or key(_header(layout, "answer")) in SINGULAR_ANSWER:
        return False
    asked = [q for q in questions if asks(q.text) or not is_name(q.text)]
    sizes = [len(_BETWEEN_THINGS.split(question.answer)) for question in asked]
    size = mode(sizes or [0])
    return size > 2 and sizes.count(size) > max(2, 0.7 * len(questions))


def _are_to_be_matched(questions: list[Question]) -> bool:
    """They are lettered down the page, in their own cells or in the column before."""
    first = questions[:_FEWEST_TO_MATCH]
    columns = zip(*((q.answer, *q.extras.values()) for q in first), strict=False)
    letters = ([m[1].lower() for m in map(_LETTER.match, texts) if m] for texts in columns)
    is_numbered = any(text in ("1", "1.") for q in first[:1] for text in q.extras.values())
    own, *others = [each == [*ascii_lowercase[:_FEWEST_TO_MATCH]] for each in letters] or [False]
    return (own and len(first[0].answer) > 2) or (is_numbered and any(others))


def _have_another_header(layout: Layout) -> bool:
    """Where the questions are headed as such, and the answers as "Hint", say."""
    header = _header(layout, "answer")
    is_named = "answer" in (parse_heading(header).role, mentioned_role(header))
    has_question = parse_heading(_header(layout, "question"))[:2] == ("question", "")
    return bool(header) and has_question and not (is_named or "answer" in layout.told)


_OPTIONS = (
    "Like most of the answers, this lists several things. If they are options, give each a line or "
    'a column of its own, with a star after the right one; if not, put "Answer" before or above '
    "the answers."
)
_TO_BE_MATCHED = (
    "The answers are lettered down the page, as in a matching exercise, where they are out of "
    "order. Put each beside its own question, without its letter."
)
_WRONG_WAY_ROUND = (
    "Like most of the answers, this reads as a question. If the two columns are the wrong way "
    "round, swap their headers."
)
_FLAGS = (
    "Every answer is 0 or 1, and would print so. If they mean false and true, type those words."
)
_OTHER_HEADER = (
    'The answers were taken from the column headed "{}". If they are the answers, head it Answer; '
    "if not, add that column."
)
