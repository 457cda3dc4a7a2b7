"""What one card may well have at an end of its question or its answer, but not most of them."""

import re
from collections import Counter
from collections.abc import Iterator

from deckkit.deck.findings import Finding
from deckkit.deck.models import Question
from deckkit.reading.conventions import is_shared
from deckkit.reading.readers.answer_labels import answer_labels_in
from deckkit.reading.readers.doubts.leftovers import IN_FRONT, Leftover, in_front
from deckkit.reading.readers.options.labels import LABEL
from deckkit.reading.readers.points import BESIDE_AN_ANSWER
from deckkit.reading.texts import opens_a_question

_LEAD = re.compile(
    r"(?:(?!\d{4})\S{0,4}[\d①-⑳]\S{0,4}|[A-Z][.)]?|[a-z][.)]"
    r"|(?:Question|Nr|No|Toss-?up|Bonus)\.?(?: \S{1,9}){1,2}"
    r"|[^\W\d]+ \d{1,3}) (?=[A-Z])"
)
"""A number or a letter in any form, or a word with a number."""
_AFTER_THE_QUESTION = re.compile(r"(?<=[?？.] )(?:\(\S+|[^\W\d]+(?: [^\W\d]+)?)(?<!\))$")
_OPTIONS_LETTER = re.compile(r"[A-E](?:\.|: ?| ?[-–] ?)(?=[A-Z][a-z]|\d)")
_COUNTER = re.compile(r"[\d①-⑳][^\W\d]{0,2}|\b\w\b")
_HALF_A_LABEL = (
    '"{}" would print after nearly every question. If it labels the answers, type "Answer:" in its '
    "place."
)
_MARKS = (
    '"{}" would print with this answer, and the like with most. If they are marks, delete them.'
)
_LETTERS = (
    '"{}" would print with this answer, and the like with most. If they are the letters of '
    "options, delete them."
)
_LABELS = (
    '"{}" would print with this answer, and the like with most. Keep only the answer itself, in a '
    'cell of its own or on a line after "Answer:".'
)
_SAMPLE = 100


def habits(questions: list[Question]) -> Iterator[Finding]:
    """One finding for each."""
    sample = questions[:_SAMPLE]
    answered = sum(bool(question.answer) for question in sample)
    # Not every question opens with a question word, so fewer leads are enough.
    for habit, among in (
        (Leftover("question", _lead, IN_FRONT), len(sample) * 2 // 3),
        (Leftover("question", _after_the_question, _HALF_A_LABEL), len(sample)),
        (Leftover("answer", _marks, _MARKS), answered),
        (Leftover("answer", _label, _LABELS), answered),
        (Leftover("answer", _letter, _LETTERS), answered),
    ):
        found = habit.among(sample)
        kinds = Counter(_COUNTER.sub("", text.split()[0]) for text, _ in found)
        if is_shared(max(kinds.values(), default=0), among):
            yield found[0][1]


def _lead(text: str) -> str:
    """Like "Q-1", "Question One:" and "Topic 4"."""
    if not (lead := _LEAD.match(text)) or opens_a_question(text) or in_front(text):
        return ""
    # In any language, if the number has two parts, as "2.1" does.
    is_before_a_question = opens_a_question(text[lead.end() :]) or re.match(r"\d+\.\d", text)
    return lead[0].strip() if is_before_a_question else ""


def _after_the_question(text: str) -> str:
    return found[0] if (found := _AFTER_THE_QUESTION.search(text)) else ""


def _letter(answer: str) -> str:
    """Not the first of a list."""
    found = _OPTIONS_LETTER.match(answer)
    return found[0].strip() if found and not LABEL.search(answer, found.end()) else ""


def _label(answer: str) -> str:
    return next((answer[n.start : n.stop].strip() for n in answer_labels_in(answer)), "")


def _marks(answer: str) -> str:
    return found[0].strip() if (found := BESIDE_AN_ANSWER.search(answer)) else ""
