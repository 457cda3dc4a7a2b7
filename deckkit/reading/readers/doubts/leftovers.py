"""What editors type for themselves while they work, and would not want on a card."""

import re
from collections.abc import Iterator

from deckkit.deck.findings import Finding
from deckkit.deck.models import Question
from deckkit.reading.texts import is_open_question
from deckkit.reading.vocabulary import ANSWER, NOTES, QUESTION, REMINDERS
from deckkit.words import key, shortened

_LEFTOVER = re.compile(
    rf"(?i:[(\[](?:{REMINDERS})(?: this| it)?[?!]*[)\]])|[-–—] (?=[A-Z ]+$)(?i:{REMINDERS})$"
    r"|\(\?+\)|^e\.g\.(?= .*\?$)"
)
_LABEL = re.compile(r"^(\w+) ?: (?=\S)|(?<= )[(\[](\w+) ?: [^()]+[)\]]$")
_ABOUT_A_SIGN = re.compile(r"(?i)symbol|sign|mark|character|punctuat|operator|code|key|charge")
_MOST_REPORTED = 3
_MESSAGE = '"{}" would print, and looks like a note to the editor. If it is one, delete it.'


def leftovers(questions: list[Question]) -> Iterator[Finding]:
    """Of many, the first is enough."""
    found = [
        Finding("suspect-cell", _MESSAGE.format(shortened(text, 40)), question.cell(role))
        for question in questions
        for role, text in (("question", _in_text(question.text)), ("answer", _in_answer(question)))
        if text
    ]
    are_few = len(found) <= max(_MOST_REPORTED, len(questions) / 5)
    yield from found if are_few else found[:1]


def _in_text(text: str) -> str:
    label = _LABEL.match(text) if ":" in text else None
    if label and key(label[1] or "") in (*QUESTION, "q"):
        return label[0].strip()
    return found[0] if (found := _LEFTOVER.search(text)) else ""


def _in_answer(question: Question) -> str:
    answer = question.answer
    is_a_stand_in = answer in ("-", "–", "?", "xxx") and is_open_question(question.text)
    is_unsure = answer.endswith("??") and answer[0].isalnum()
    if is_unsure or (is_a_stand_in and not _ABOUT_A_SIGN.search(question.text)):
        return answer
    label = _LABEL.search(answer) if ":" in answer else None
    if label and key(label[1] or label[2]) in (ANSWER if label[1] else NOTES):
        return label[0].strip()
    return found[0] if (found := _LEFTOVER.search(answer)) else ""
