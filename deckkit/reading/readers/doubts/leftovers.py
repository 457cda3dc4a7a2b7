"""What editors type for themselves while they work, and would not want on a card."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from deckkit.deck.findings import Finding
from deckkit.deck.models import Question
from deckkit.reading.readers.doubts import first_of_many
from deckkit.reading.readers.numbering import is_for_answer
from deckkit.reading.texts import (
    ADVERT_OR_CREDIT,
    TRUE_OR_FALSE,
    VERDICT,
    may_ask,
    opens_a_question,
)
from deckkit.reading.vocabulary import (
    ANSWER,
    CATEGORY,
    NOTES,
    OF_OTHER_LANGUAGES,
    PICTURE,
    QUESTION,
    REMINDERS,
    SINGULAR_ANSWER,
    STAND_INS,
)
from deckkit.words import key, shortened, words

_REMINDER = re.compile(
    rf"(?i:[(\[](?:{REMINDERS})(?: this| it)?[?!]*[)\]])|[-–—] (?=[A-Z ]+$)(?i:{REMINDERS})$"
    r"|\(\?+\)|^e\.g\.(?= .*\?$)|\[sound:[^]]{1,99}]|(?<= )(?:Expl\w+[oó]n|Erklärung) ?:"
    r"|(?<=\w\? )[1-9]0{1,3}$|(?<=\w )(?i:\*correct\*|\(correct\)|\[correct])$"
)
_OF_A_PROGRAM = re.compile(
    r"{{c\d+::|\[\[[A-Z][^][]{1,80}]]|(?<=\w)(?:@@@|//)(?=[^\W\d]{3})|(?<= )PTS: \d"
    r"|\[cite(?:_start|: \d+)]|(?:\\_){3}|^\*\*(?=[A-Z\d]\S* )|(?<=\w[?.])\*\*$"
    rf"|(?<=\w )\(https?://[^()\s]+\)$|(?<=\? )(?i:{ADVERT_OR_CREDIT.pattern})$"
    r"|(?<=[a-z])(?:RELATED|Related): |^`(?=\w[^`]*`$)|(?<=\w)\|{3,}(?=\w)"
)
_LOOSE_END = re.compile(r"^[^:]*\w\w(:)$|\w\w[.)\"”]?(?: ?(,)| ([-–/|_]))$|^([`|])(?=\w\w[^`|]*$)")
"""As in "These two:", "Austen,", "Austen /" and "|Austen"; but not "A-" or "|x + y|"."""
_CITATION = re.compile(r"(?:\b[A-Z]\w+|\b\d+|\w[.?])((?:\[\^?[1-9]\d?])+)\.?$")
_LABEL = re.compile(r"^(\w+) ?: (?=\S)|(?<!\S)[(\[](\w+) ?: [^()]+[)\]]")
_QUALIFIED_LABEL = re.compile(r"(?:^[^\W\d]+|[^\w\s]) (\w+) ?:(?= \S)")
_FOR_ONE_ANSWER = {*ANSWER} & {*SINGULAR_ANSWER, *OF_OTHER_LANGUAGES}
"""A list may well follow "Possible answers:"."""
_TAG = re.compile(
    r"(?:\\?\[(?![\d, ]+])[^][]{1,40}](?: [-–—]|:)?|Q\d{1,4}[.):]?|\d{1,3}(?:[a-h]?[.)])?) (?=¿?\w)"
)
_MAY_BE_TEXT = re.compile(r"\d+ |\d+\. (?:[^\W\d]{4}|Mai\b|FC\b)")
_STAND_IN = re.compile(
    r'(?i:tb[adc]|to do|(?:see|same as|as) above)|TODO|\?{2,}|_{3,}|[.…]{6,}|["〃]|[A-Ha-h]\)'
    rf"|(?i:yes ?/ ?no)|{VERDICT} ?/ ?{VERDICT}"
)
_STAND_IN_OR_ANSWER = re.compile(
    rf"[-–?]|xxx|ask \w+|ditto|(?!check$)(?:need to )?(?:{REMINDERS})"
    rf"|(?i:{STAND_INS}|same as Q?\d+)"
)
_ABOUT_WORDING = re.compile(
    r"(?i)symbol|sign|mark|character|punctuat|operator|code|key|charge|chess|mean|word|stand|say"
    r"|transl|abbrev|[\"“«„]"
)
_FORMATTING = re.compile(
    r"(?i)\b(?:the (?:underlined|highlighted|bolded|(?:words?|phrase|digit) in bold)"
    r"|unterstrichene\w?|(?:mots?|verbes?) soulignés?|\w+ (?:subrayad|sublinhad)[ao]s?"
    r"|\w+ sottolineat[aeio]|onderstreepte|podkreślon\w+|подч[её]ркнут\w+)\b"
)
_NOT_SHOWN = (
    'This says "{}", but a card does not show that. Use quotation marks or italics, and say so.'
)
_NOTE = '"{}" would print, and looks like a note to the editor. If it is one, delete it.'
_COPIED = '"{}" would print, and may have come from a web page or a program. If so, delete it.'
_CUT = (
    '"{}" would print at an end of this answer, which may have been cut in the wrong place. Type '
    "the whole answer on one line, without that sign."
)
IN_FRONT = '"{}" would print in front of this question. If it is not to be read out, delete it.'


class Leftover(NamedTuple):
    role: str
    find: Callable[[str], str]
    message: str

    def among(self, questions: list[Question]) -> list[tuple[str, Finding]]:
        texts = ((q, self.find(q.answer if self.role == "answer" else q.text)) for q in questions)
        return [(text, self._finding(text, question)) for question, text in texts if text]

    def _finding(self, text: str, question: Question) -> Finding:
        message = self.message.format(shortened(text, 40))
        return Finding("suspect-cell", message, question.cell(self.role))


def stand_ins(questions: list[Question]) -> Iterator[Finding]:
    for question in filter(_has_a_stand_in, questions):
        message = f'"{question.answer}" would print as it stands. Type the answer.'
        yield Finding("suspect-cell", message, question.cell("answer"))


def _has_a_stand_in(question: Question) -> bool:
    """Some, such as "-", may answer a question about a sign. "Todo" is a Spanish word."""
    text, answer = question.text, question.answer
    if _STAND_IN.fullmatch(answer):
        return True
    if question.options or not _STAND_IN_OR_ANSWER.fullmatch(answer):
        return False
    may_be_meant = _ABOUT_WORDING.search(text) or (key(answer) == "todo" and not text.isascii())
    return not may_be_meant and (may_ask(text) or text.endswith("."))


def leftovers(questions: list[Question]) -> Iterator[Finding]:
    for kind in _KINDS:
        yield from first_of_many([finding for _, finding in kind.among(questions)], len(questions))


def in_front(text: str) -> str:
    """A label, a number, or a tag such as "[PLAY CLIP]"."""
    label = _LABEL.match(text) if ":" in text else None
    if label and key(label[1] or "") in (*QUESTION, *CATEGORY, "q"):
        return label[0].strip()
    if not (lead := _TAG.match(text)):
        return ""
    rest = text[lead.end() :].lstrip("¿")
    # "12 Angry Men" is a title, and "3. Oktober" a date.
    is_whole = opens_a_question(rest) if _MAY_BE_TEXT.match(text) else may_ask(rest)
    is_meant = TRUE_OR_FALSE.match(lead[0][1:]) or not {*words(lead[0])}.isdisjoint(PICTURE)
    opens_a_sentence = rest[0].isupper() and not rest[1:2].isupper()
    return lead[0].strip() if is_whole and opens_a_sentence and not is_meant else ""


def _unread_label(text: str) -> str:
    """Like "Wrong answer:" at its start, or "← Answer:" further on."""
    found = _QUALIFIED_LABEL.search(text) if ":" in text else None
    return found[0] if found and key(found[1]) in _FOR_ONE_ANSWER else ""


def _in_question(text: str) -> str:
    return _unread_label(text.partition("? ")[2]) or _reminder(text)


def _reminder(text: str) -> str:
    return found[0] if (found := _REMINDER.search(text)) else ""


def _copied(text: str) -> str:
    if cited := _CITATION.search(text[-60:]) if "[" in text else None:
        return cited[1]
    return found[0].strip() if (found := _OF_A_PROGRAM.search(text)) else ""


def _copied_as_answer(answer: str) -> str:
    return answer if ADVERT_OR_CREDIT.fullmatch(answer) else _copied(answer)


def _in_answer(answer: str) -> str:
    if answer.endswith("??") and answer[0].isalnum():
        return answer
    label = _LABEL.search(answer) if ":" in answer else None
    if label and (_is_a_role(label[1]) if label[1] else key(label[2]) in NOTES):
        return label[0].strip()
    return _unread_label(answer) or _reminder(answer)


def _loose_end(answer: str) -> str:
    found = _LOOSE_END.search(answer)
    return found[found.lastindex or 0] if found else ""


def _is_a_role(label: str) -> bool:
    return is_for_answer(label) or key(label) in QUESTION


def _formatting(text: str) -> str:
    found = _FORMATTING.search(text)
    return found[0] if found and not re.search('["“„«]', text) else ""


_KINDS = (
    Leftover("question", _formatting, _NOT_SHOWN),
    Leftover("question", in_front, IN_FRONT),
    Leftover("question", _in_question, _NOTE),
    Leftover("answer", _in_answer, _NOTE),
    Leftover("question", _copied, _COPIED),
    Leftover("answer", _copied_as_answer, _COPIED),
    Leftover("answer", _loose_end, _CUT),
)
