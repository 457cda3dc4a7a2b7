"""The label that a file gives nearly all its answers, as in "Ans)" and "(The answer is …)"."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from deckkit.reading.conventions import is_shared
from deckkit.reading.readers.headings import parse_heading
from deckkit.reading.texts import EMOJI, is_term
from deckkit.reading.vocabulary import ARTICLES, CHOOSING, CUT_SHORT, RIGHT, SINGULAR_ANSWER
from deckkit.words import key, words

FOR_THE_ANSWER = (*SINGULAR_ANSWER, *CUT_SHORT, "ans")
_SIGN = r"(?:\.? ?:| ?(?:[-=]+>|[;=→])|\.(?= )|(?(bracket)(?!)|\))| ?[-–—](?= |[^\W\d]))"
_VERB = " (?:is|ist|lautet|es|est|è|é)"
_FORMS = [
    re.compile(
        rf"(?<![^\s?])(?=(?P<label>(?:[^\w\s(\[?]{{1,40}} )*(?P<bracket>[(\[])?(?:{EMOJI} ?)?"
        rf"(?P<name>[^\W\d]{{1,14}}(?: [^\W\d]{{2,12}}){{{more}}})(?:\(s\))?"
        rf"(?: ?\d{{1,3}}(?=:)|\d{{1,3}}(?=\. ))?"
        rf"(?:(?:{_VERB})?{_SIGN}(?: ?[-–](?= ))?|(?P<verb>{_VERB}) ) *)\S)"
    )
    for more in range(3)
]
"""With one word, two and three."""
_AFTER_A_SENTENCE = re.compile(r"(?:\?|\w{3}\.) ?$")


class AnswerLabel(NamedTuple):
    start: int
    stop: int
    name: str
    is_bracketed: bool
    is_doubtful: bool
    """Whether it could as well be part of a sentence."""


def usual_answer_labels(texts: Mapping[int, str], among: int) -> dict[int, AnswerLabel]:
    """The "Right" of "Rome Right Answer: d" is part of the label only if nearly all have it."""
    found = {index: own for index, text in texts.items() if (own := [*answer_labels_in(text)])}
    uses = Counter(name for own in found.values() for name in {label.name for label in own})
    usual = {name for name, count in uses.items() if is_shared(count, among)}
    labels = {}
    for index, own in found.items():
        if sure := [label for label in own if label.name in usual or not label.is_doubtful]:
            labels[index] = min(sure, key=lambda label: (label.start, -label.stop))
    return labels if is_shared(len(labels), among) else {}


def answer_labels_in(text: str) -> Iterator[AnswerLabel]:
    for found in (found for form in _FORMS for found in form.finditer(text)):
        name, (start, stop) = found["name"], found.span("label")
        if _names_the_answer(name, ":" in found["label"]) or _is_its_initial(found):
            is_set_off = not start or _AFTER_A_SENTENCE.search(text[:start])
            if (is_set_off or name[0].isupper()) and not _is_in_a_sentence(found):
                is_doubtful = bool(found["verb"]) or not is_set_off
                yield AnswerLabel(start, stop, key(name), bool(found["bracket"]), is_doubtful)


def _is_in_a_sentence(found: re.Match[str]) -> bool:
    """In a question, an instruction such as "CHOOSE THE ANSWER:", or an explanation."""
    before, rest = found.string[: found.start("label")], found.string[found.end("label") :]
    instructs = any(word.startswith(CHOOSING) for word in words(before.rpartition("?")[2])[-3:])
    is_in_a_question = before and "?" in rest and "?" not in before
    explains = found["verb"] and not is_term(rest.rstrip(".)]"))
    return bool(instructs or is_in_a_question or explains)


@lru_cache(maxsize=2**12)
def _names_the_answer(name: str, has_a_colon: bool) -> bool:
    """Like "Ans", "The answer" and "Correct option"; but not "Your answer" or "Solution"."""
    first, *others = said = words(name) or [""]
    if len(core := others if first in ARTICLES else said) == 1 and core[0] in FOR_THE_ANSWER:
        return True
    heading = parse_heading(name)
    return (
        heading.is_just("answer") and heading.says_right and (has_a_colon or key(name) not in RIGHT)
    )


def _is_its_initial(found: re.Match[str]) -> bool:
    """An "A" that opens a line, or has a full stop, is likelier an option's or a name's."""
    start, stop = found.span("label")
    is_after_a_question = found.string[:start].rstrip().endswith("?")
    is_a_letter = found["name"] == "A" and not re.search(r"A[.)]|A \w", found["label"])
    return is_a_letter and is_after_a_question and not re.search(r" B\b", found.string[stop:])
