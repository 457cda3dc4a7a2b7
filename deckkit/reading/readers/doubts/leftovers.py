"""What editors type for themselves while they work, and would not want on a card."""

import re
from collections import Counter
from collections.abc import Iterator

from deckkit.deck.findings import Finding
from deckkit.deck.models import Question
from deckkit.reading.conventions import is_shared
from deckkit.reading.readers.doubts import first_of_many
from deckkit.reading.readers.numbering import is_for_answer
from deckkit.reading.readers.points import BESIDE_AN_ANSWER
from deckkit.reading.texts import (
    ADVERT_OR_CREDIT,
    TRUE_OR_FALSE,
    VERDICT,
    may_ask,
    opens_a_question,
)
from deckkit.reading.vocabulary import CATEGORY, NOTES, PICTURE, QUESTION, REMINDERS, STAND_INS
from deckkit.words import key, shortened, words

_REMINDER = re.compile(
    rf"(?i:[(\[](?:{REMINDERS})(?: this| it)?[?!]*[)\]])|[-–—] (?=[A-Z ]+$)(?i:{REMINDERS})$"
    r"|\(\?+\)|^e\.g\.(?= .*\?$)|\[sound:[^]]{1,99}]|(?<= )(?:Expl\w+[oó]n|Erklärung) ?:"
    r"|(?<=\w\? )[1-9]0{1,3}$|(?<=\w )(?i:\*correct\*|\(correct\)|\[correct])$"
)
_OF_A_PROGRAM = re.compile(
    r"{{c\d+::|\[\[[A-Z][^][]{1,80}]]|(?<=\w)(?:@@@|//)(?=[^\W\d]{3})|(?<= )PTS: \d"
    r"|\[cite(?:_start|: \d+)]|(?:\\_){3}"
    rf"|(?<=\w )\(https?://[^()\s]+\)$|(?<=\? )(?i:{ADVERT_OR_CREDIT.pattern})$"
    r"|(?<=[a-z])(?:RELATED|Related): "
)
_CITATION = re.compile(r"(?:\b[A-Z]\w+|\b\d+|\w[.?])((?:\[\^?[1-9]\d?])+)\.?$")
_LABEL = re.compile(r"^(\w+) ?: (?=\S)|(?<!\S)[(\[](\w+) ?: [^()]+[)\]]")
_TAG = re.compile(
    r"(?:\\?\[(?![\d, ]+])[^][]{1,40}](?: [-–—]|:)?|Q\d{1,4}[.):]?|\d{1,3}(?:[a-h]?[.)])?) (?=¿?\w)"
)
_MAY_BE_TEXT = re.compile(r"\d+ |\d+\. (?:[^\W\d]{4}|Mai\b|FC\b)")
_OWN_NUMBER = re.compile(
    r"(?:(?!\d{4})\S{0,4}[\d①-⑳]\S{0,4}|[A-Z][.)]?"
    r"|(?:Question|Nr|No|Toss-?up|Bonus)\.?(?: \S{1,9}){1,2}) (?=[A-Z])"
)
_STAND_IN = re.compile(
    r'(?i:tb[adc]|to do|(?:see|same as|as) above)|TODO|\?{2,}|_{3,}|[.…]{6,}|["〃]|[a-h]\)'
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
_AFTER_THE_QUESTION = re.compile(r"(?<=[?？.] )(?:\(\S+|[^\W\d]+(?: [^\W\d]+)?)(?<!\))$")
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
_HALF_A_LABEL = (
    '"{}" would print after nearly every question. If it labels the answers, type "Answer:" in its '
    "place."
)
_MARKS = (
    '"{}" would print with this answer, and the like with most. If they are marks, delete them.'
)
_LEAD = '"{}" would print in front of this question. If it is not to be read out, delete it.'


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
    for role, find, message in _KINDS:
        texts = ((q, find(q.answer if role == "answer" else q.text)) for q in questions)
        found = [
            Finding("suspect-cell", message.format(shortened(text, 40)), question.cell(role))
            for question, text in texts
            if text
        ]
        yield from first_of_many(found, len(questions))


def habits(questions: list[Question]) -> Iterator[Finding]:
    """What one card may well have, but not nearly all."""
    for role, pattern, message in _HABITS:
        texts = [
            (q, text) for q in questions[:100] if (text := q.answer if role == "answer" else q.text)
        ]
        found = [(question, own[0]) for question, text in texts if (own := pattern.search(text))]
        kinds = Counter(re.sub(r"\d", "", own) for _, own in found)
        if is_shared(max(kinds.values(), default=0), len(texts)):
            question, first = found[0]
            yield Finding("suspect-cell", message.format(first.strip()), question.cell(role))


def own_numbering(questions: list[Question]) -> Iterator[Finding]:
    """Like "Q-1" and "Question One:", before most of the questions that open as questions do."""
    leads = [(q, lead) for q in questions[:100] if (lead := _OWN_NUMBER.match(q.text))]
    leads = [(q, lead) for q, lead in leads if _is_before_a_question(lead)]
    is_known = any(_in_front(question.text) for question, _ in leads)
    if 2 * len(leads) > len(questions[:100]) > 2 and not is_known:
        question, lead = leads[0]
        yield Finding("suspect-cell", _LEAD.format(lead[0].strip()), question.cell())


def _is_before_a_question(lead: re.Match[str]) -> bool:
    """In any language, if the number has two parts, as "2.1" does."""
    return opens_a_question(lead.string[lead.end() :]) or bool(re.match(r"\d+\.\d", lead[0]))


def _in_front(text: str) -> str:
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
    return _reminder(answer)


def _is_a_role(label: str) -> bool:
    return is_for_answer(label) or key(label) in QUESTION


def _formatting(text: str) -> str:
    found = _FORMATTING.search(text)
    return found[0] if found and not re.search('["“„«]', text) else ""


_KINDS = (
    ("question", _formatting, _NOT_SHOWN),
    ("question", _in_front, _LEAD),
    ("question", _reminder, _NOTE),
    ("answer", _in_answer, _NOTE),
    ("question", _copied, _COPIED),
    ("answer", _copied_as_answer, _COPIED),
)
_HABITS = (("question", _AFTER_THE_QUESTION, _HALF_A_LABEL), ("answer", BESIDE_AN_ANSWER, _MARKS))
