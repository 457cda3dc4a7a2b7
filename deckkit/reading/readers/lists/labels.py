"""The labels that typed lines open with, such as "Q3:" and "Answer -"."""

import re
from functools import lru_cache
from typing import NamedTuple

from deckkit.reading.cells import Cell, Filing
from deckkit.reading.grid import Line
from deckkit.reading.readers.headings import mentioned_role, parse_heading
from deckkit.reading.readers.lists.labels_in_a_line import label_starts
from deckkit.reading.readers.options.labels import split_at_labels, without
from deckkit.reading.texts import EMOJI, TRUE_OR_FALSE
from deckkit.reading.vocabulary import (
    ABOUT,
    ANSWER_WORDS,
    CORRECTIONS,
    CUT_SHORT,
    INITIALS,
    KEY_TITLES,
    NEUTRAL_NAMES,
    NOTES,
    NUMBERED_TASKS,
    SINGULAR_ANSWER,
    TASKS,
)
from deckkit.words import LETTER, key, words

BULLET = r"(?:[-*+•>] +)"
LAST_BRACKET = rf"[)\]](?:\.| {EMOJI})?$"
"""A closing bracket at the end of a line, but for a full stop or an emoji."""
_WORD = rf"{LETTER}++(?:['‘’]{LETTER}++)*+"
_KINDS = {
    "question": (*NEUTRAL_NAMES, "bonus", "extra", "final", "last", "next", "long"),
    "answer": (
        *("model", "suggested", "sample", "official", "final", "best", "key"),
        *("juist", "goed", "dobra"),
    ),
}
"""As in "Bonus question:" and "Model answer:"."""
_KIND_OF_ROUND = re.compile(
    rf"{TRUE_OR_FALSE.pattern}|(?:short|long|one.word) answers?\b|answer (?:the|all|each)\w*",
    re.IGNORECASE,
)
_NOTE_IN_A_LINE = re.compile(r"(?: ([(\[])| [-–—|]{1,2} |(?<=\.) )(?=(?:\w+|(?i:fun fact)) ?: )")
_WHOLE_SENTENCE = r"(?!.*[Aa]ccept)([A-Z]\S*(?=.* [a-z]{2,} [a-z]|.* [a-z]{4})(?: \S+){2,}[.!])"
"""Unlike the rest of a title, it has words in small letters."""
_REMARK = re.compile(rf"(?: [-–—] |—){_WHOLE_SENTENCE}| \({_WHOLE_SENTENCE}\)")
_SENTENCE = re.compile(r"((?:\w+,? ){1,5}?)(?:is|are|ist|lautet|es|est|è|é)(?: ?: *| )")
_OF_KEYS = {*KEY_TITLES} - {*CORRECTIONS, "memorandum", "ключи"}
_DECIMAL = re.compile(r" \d+[.,]\d+(?![\d:.]|\).)")
_RANGE = re.compile(r"(?:Q\d+ ?(?:[-–—]|to) ?Q|[^\W\d]+[ns] \d+(?:[-–—]| to ))\d+:?")
"""A title such as "Q1-Q10" or "Questions 1 to 10"."""
_OPENINGS = [
    re.compile(
        rf"{BULLET}?(?:\d+[.)] |[^\w\s]{{1,2}} |[←-➿]|-(?=[A-Z]\w+:))?[#(\[【]?"
        rf"({_WORD}(?: {_WORD}){{{more}}})(?:\(s\))?"
        r"(?: ?(?:#|(?:№|[nN][°º]) ?|(?<=\bQ)\.(?=\d\d?[ .):]\D))?"
        r"(?:\d\d?\.(?=\d\d?(?:$|[:.)]? [A-Z])))?(\d{1,4})"
        r"(?: (?:of|von|sur|de|di|van|z|из) \d{1,4}(?=$|[:.)]))?)?"
        r"(\. :| ?[:：.)\]】=]+(?:[-–](?= ))?| ?[–—-] |$| ) *"
    )
    for more in range(3)
]


class Label(NamedTuple):
    role: str
    name: str
    number: str
    text: Cell

    @property
    def is_known(self) -> bool:
        """Like "Source:" and "Hint:". One such as "Anagram:" may open a question."""
        return bool(self.role or {*words(self.name), key(self.name)} & {*ABOUT, *NOTES})


@lru_cache(maxsize=2**16)
def label_of(cell: Cell) -> Label | None:
    """For "Q3: …", "Answer - …" and "Source: …"; the role is empty where the word is unknown."""
    if cell.text.startswith("^ "):
        return Label("answer", "^", "", cell.part(2))
    is_text = cell.is_unlabelled or TRUE_OR_FALSE.match(cell.text) or _RANGE.fullmatch(cell.text)
    for found in () if is_text else _openings(cell.text):
        name, number, sign = found.groups("")
        heading = parse_heading(name)
        role = "question" if _is_a_task(name, number) else "" if heading.label else heading.role
        if sign == ":" and key(heading.label) in _KINDS.get(heading.role, ()):
            role = heading.role
        if key(name) in CUT_SHORT and ":" in sign:
            role = "answer"
        if len(name) == 1 and name.lower() != name.upper():  # In Chinese, it is a whole word.
            role = next((r for r, letters in INITIALS.items() if name.upper() in letters), "")
        if role == "answer" and len(name) > 1 and _DECIMAL.match(cell.text, found.end(1)):
            return Label(role, name, "", cell.part(found.end(1)))
        is_set_off = sign != " " or number or cell.text.startswith("#")
        if is_set_off and (role or ":" in sign):
            return Label(role, name, number, cell.part(found.end()))
    return None


def without_bullet(cell: Cell) -> Cell:
    return without(re.match(BULLET, cell.text), cell)


def as_a_question(line: Line, number: str | None, filed: Filing | None) -> Line:
    """What was taken off its front showed where it starts, so a label takes that over."""
    cell, label = line.cell, label_of(line.cell)
    is_marked = re.match(r"\d{1,3}[.)] ", cell.text) or (label and label.role == "question")
    cell = cell if is_marked else cell.after(number or "Question:")
    return line._replace(cell=cell._replace(filed=filed), is_heading=False)


def is_a_note(cell: Cell, names: tuple[str, ...] = NOTES) -> bool:
    """Like "Hint: …" and "Source: …"."""
    label = label_of(cell)
    return bool(label and label.text.text and key(label.name) in names)


def split_at_note(answer: Cell) -> tuple[Cell, ...]:
    """For the likes of "Austen (Source: a book)" and "B | Explanation: …"."""
    for found in _NOTE_IN_A_LINE.finditer(answer.text) if ":" in answer.text else ():
        note = answer.part(found.end(), -1 if found[1] and answer.text[-1] in ")]" else None)
        is_closed = answer.text[-1] in ")]" and not re.search(r"[)\]]", note.text)
        is_the_rest = is_closed if found[1] else note.text.count(": ") < 2
        if found.start() and is_the_rest and is_a_note(note):
            return answer.part(0, found.start()), note
    return _split_after_stress(answer)


def _split_after_stress(answer: Cell) -> tuple[Cell, ...]:
    """Bold type shows where it ends, if a whole sentence is set off after it."""
    if len(answer.stressed) != 1:
        return (answer,)
    ((start, stop),) = answer.stressed
    if start or not (remark := _REMARK.fullmatch(answer.text, stop)):
        return (answer,)
    sentence = answer.part(*remark.span(remark.lastindex or 0))
    return answer.part(0, stop), sentence.after("Explanation:")


def _is_a_task(name: str, number: str) -> bool:
    return key(name) in TASKS or (bool(number) and key(name) in NUMBERED_TASKS)


def _openings(text: str) -> list[re.Match[str]]:
    """The first word, and the first two or three."""
    return [found for pattern in _OPENINGS if (found := pattern.match(text))]


def is_label(opening: str, role: str) -> bool:
    """For what opens nearly all questions or answers: the role's own word, or any with a colon."""
    word = opening.strip()
    return len(word) > 1 and (word.endswith((":", "：")) or parse_heading(word).role == role)


@lru_cache(maxsize=2**14)
def is_key_title(text: str) -> bool:
    """Like "Answers", "Answer key:" and "Round 1 answers"; but not "True or false"."""
    text = re.sub(r"(?i)^spoilers?: | (?:to|for) rounds? \d.{0,12}$| \([^()\d]*\)$", "", text)
    text = re.sub(r"^(\w+(?: \w+)?) [-–—] [^?]*!$", r"\1", text)
    if key(text) in KEY_TITLES:
        return True
    is_a_title = len(text.split()) <= 4 and not re.search(r"[:：] *\S|[?？]", text)
    if is_a_title and not _OF_KEYS.isdisjoint(words(text)):
        return True
    text = _KIND_OF_ROUND.sub("", text)
    text = re.sub(r"(?i)\b[aàá]\b", "", text)  # As in "Part A", "a) Rome" and "à Paris".
    return is_a_title and "answer" in (parse_heading(text).role, mentioned_role(text))


def names_several_answers(title: str) -> bool:
    return is_key_title(title) and key(title) not in SINGULAR_ANSWER


def is_answer_label(cell: Cell) -> bool:
    is_a_letter = re.fullmatch(r"[^\w^]*\w", cell.text)
    if is_a_letter or not ((label := label_of(cell)) and label.role == "answer"):
        return False
    before, options = split_at_labels(cell)
    return bool(before.text) or not options


def says_answer(cell: Cell) -> bool:
    """Beyond doubt, wherever it stands: "Answer:" and "A:", but not "A. Lincoln" or "R2-D2"."""
    label = label_of(cell)
    if not (label and is_answer_label(cell)):
        return False
    lead = cell.text.removesuffix(label.text.text)
    is_word = any(key(word) in ANSWER_WORDS for word in label.name.split())
    return bool(label.text.text) and (is_word or (len(label.name) == 1 and ":" in lead))


def is_plainly_the_answer(cell: Cell) -> bool:
    """Unlike the options "A", "Solution" and "A. A. Milne"."""
    return says_answer(cell) or (is_answer_label(cell) and ":" in cell.text[:20])


@lru_cache(maxsize=2**12)
def split_at_answer(cell: Cell) -> tuple[Cell, ...]:
    """For a line such as "Who wrote Emma? Answer: Austen"."""
    for start in () if says_answer(cell) else label_starts(cell.text):
        if is_answer_label(answer := cell.part(start)):
            bracketed = re.fullmatch(rf"[(\[](.*){LAST_BRACKET}", answer.text)
            return (
                cell.part(0, len(cell.text[:start].removesuffix("::").rstrip(" -–—|,"))),
                answer.part(*bracketed.span(1)) if bracketed else answer,
            )
    return (cell,)


def answer_in_a_sentence(cell: Cell) -> Cell | None:
    """What follows the likes of "So the correct answer is" and "Die Antwort ist"."""
    said = _SENTENCE.match(cell.text)
    lead = said[1].split() if said else []
    # Other words may come first, as "So" does, where it says that it is the right one.
    names = (parse_heading(" ".join(lead[start:])) for start in range(len(lead)))
    is_named = any(name.is_just("answer") and (name.says_right or len(lead) < 3) for name in names)
    return cell.part(said.end()) if said and is_named and len(lead[-1]) > 1 else None
