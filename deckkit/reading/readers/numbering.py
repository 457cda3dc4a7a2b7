"""Numbers that were typed in front of the questions, and would mean nothing on a card."""

import re
from itertools import pairwise

from deckkit.reading.conventions import is_shared, shared_opening
from deckkit.reading.readers.answer_labels import usual_answer_labels
from deckkit.reading.readers.headings import parse_heading
from deckkit.reading.texts import asks, is_stakes
from deckkit.reading.vocabulary import INITIALS, OPENINGS, TASKS
from deckkit.words import LETTER, key

_NUMBERED = re.compile(
    rf"[(\[#№]?(?P<label>{LETTER}{{1,12}}(?: {LETTER}{{1,4}})?)?[.:]? ?#?"
    r"(?:\d{1,3}[.-](?=\d))?(?P<number>\d{1,4})(?:(?P<sign>[：、．.)\]]+ *| ?[:/|°º–—-] |-)| )"
    r"(?=(?P<word>[¿\"“«]?[^\W\d]\w*|(?<=[.)\]] )\S+))"
)
_SIGNED_WORD = re.compile(rf"{LETTER}{{1,15}}(?:[:)]|(?<=\w\w)\.| ?[-–]) (?=\S)")
_BULLET = re.compile(r"[-*•] (?!\d|.*[=+×÷])")
_LABEL = re.compile(
    rf"({LETTER}{{1,12}}(?: {LETTER}{{3,12}})?)(?: ?\d{{1,4}}[:.)]|:|(?<=\w\w)(?:\.| :)) "
)
_LETTERS = [
    re.compile(rf"{letter}(?=.)(?!.*\b[A-Ea-e](?:[.):] |[、．]))")
    for letter in (
        r"\(?[A-Ea-e]\) ?",
        r"[a-e]\. (?!\d{3})",
        r"[A-E](?:[.:] (?![a-z]|[A-Z]\.)|[、．] ?)",
    )
]
"""Not the first of several options; nor that of "c. 1500", "E. coli" or "C. S. Lewis"."""
_FEWEST_WITH_A_LABEL, _FEWEST_SENTENCES, _FEWEST = 3, 4, 8
_SAMPLE = 20


def numbering_of(questions: list[str]) -> list[int]:
    """How many characters of each are "Question: ", or a number such as "Q3. " that counts up."""
    label = shared_opening(_SIGNED_WORD, questions[:100])
    if label and _is_for_question(label):
        return [len(label) * text.startswith(label) for text in questions]
    sentences = [text if _is_whole(text[2:]) else "" for text in questions[:100]]
    if bullet := shared_opening(_BULLET, sentences):
        return [len(bullet) * text.startswith(bullet) for text in questions]
    none = [0] * len(questions)
    if not any(map(_number, questions[:_FEWEST_WITH_A_LABEL])):
        return none
    found = list(map(_number, questions))
    numbered = [match for match in found if match]
    numbers = [int(match["number"]) for match in numbered]
    if (lowest := min(numbers)) and is_stakes([match["number"] for match in numbered]):
        numbers = [number // lowest for number in numbers]
    in_step = sum(b - a in (1, 2) or b == 1 < a for a, b in pairwise(numbers))
    if min(numbers) > 1 or in_step < max(0.7 * len(found), _FEWEST_WITH_A_LABEL) - 1:
        return none
    # They may count things, as in "12 Angry Men"; or be ordinals, as in "3. März".
    following = [match["word"].lower() for match in numbered]
    open_questions = 2 * sum(key(word) in OPENINGS for word in following) > len(following)
    are_set_off = numbered[0]["sign"] and len(set(following)) > 1
    whole = sum(_is_whole(match.string[match.end() :]) for match in numbered)
    are_sentences = are_set_off and (open_questions or is_shared(whole, len(numbered)))
    # As in "2-Butanol", "1º Presidente" and "1. binomische Formel".
    may_be_text = numbered[0]["sign"] in ("-", "° ", "º ") or numbered[0]["word"].islower()
    are_many = len(numbered) >= _FEWEST and (open_questions or (are_set_off and not may_be_text))
    is_plain = (
        numbered[0]["label"] or are_many or (are_sentences and len(numbered) >= _FEWEST_SENTENCES)
    )
    return [match.end() if match else 0 for match in found] if is_plain else none


def _is_whole(text: str) -> bool:
    """A question, a sentence or a clue in emoji, which needs nothing in front of it."""
    is_a_sentence = text.count(" ") > 1 and text.endswith(tuple('.…!"”'))
    return is_a_sentence or asks(text) or not any(map(str.isalnum, text))


def numbering_of_answers(answers: list[str], numbers: list[str]) -> list[int]:
    """How many characters of each are "Answer: ", "B) ", or its question's number over again."""
    labels = map(_LABEL.match, answers)
    own = [label[0] if label and is_for_answer(label[1]) else "" for label in labels]
    if usual_answer_labels(dict(enumerate(answers[:_SAMPLE])), len(answers[:_SAMPLE])):
        for index, label in usual_answer_labels(dict(enumerate(answers)), len(answers)).items():
            if not (label.start or label.is_bracketed):
                own[index] = answers[index][: label.stop]
    leads = [label or number for label, number in zip(own, numbers, strict=True)]
    lengths = [len(lead) * text.startswith(lead) for text, lead in zip(answers, leads, strict=True)]
    return lengths if is_shared(sum(map(bool, lengths)), len(answers)) else _letters_of(answers)


def _letters_of(answers: list[str]) -> list[int]:
    """Those of options that are gone. They jump about, unlike an "a)" before a first part."""
    has_initials = any(re.match(r"[F-Z][.:] ", text) for text in answers)
    half = max(_FEWEST_WITH_A_LABEL, sum(map(bool, answers)) / 2)
    for form in _LETTERS[: -1 if has_initials else None]:
        letters = [found[0] if (found := form.match(text)) else "" for text in answers]
        if len({*letters} - {""}) > 1 and sum(map(bool, letters)) > half:
            return [*map(len, letters)]
    return [0] * len(answers)


def is_for_answer(word: str) -> bool:
    heading = parse_heading(word)
    return word in {*INITIALS["answer"]} or (heading.is_just("answer") and not heading.is_lesser)


def _number(text: str) -> re.Match[str] | None:
    """Before a capital, or set off. After a word such as "Psalm", it is part of the text."""
    match = _NUMBERED.match(text)
    if not match or (match["word"][0].islower() and match["sign"] not in (". ", ") ")):
        return None
    return match if not match["label"] or _is_for_question(match["label"]) else None


def _is_for_question(word: str) -> bool:
    return key(word) in (*TASKS, "que") or parse_heading(word).is_just("question")
