"""The label that a file gives nearly all its answers, as in "Ans)" and "(The answer is: …)"."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from deckkit.reading.conventions import is_shared
from deckkit.reading.readers.headings import parse_heading
from deckkit.reading.texts import EMOJI, is_key, is_term
from deckkit.reading.vocabulary import ARTICLES, CHOOSING, CUT_SHORT, RIGHT, SINGULAR_ANSWER
from deckkit.words import key, words

FOR_THE_ANSWER = (*SINGULAR_ANSWER, *CUT_SHORT, "ans")
_DRESSING = rf"(?:[^\w\s(\[?]{{1,40}} ){{0,2}}(?P<bracket>[(\[])?(?:{EMOJI} ?)?"
_NUMBER = r"(?:\(s\))?(?: ?\d{1,3}(?=:)|\d{1,3}(?=\. ))?"
_SIGN = r"(?:\.? ?:| ?(?:[-=]+>|[;=→])|\.(?= )|\)| ?[-–—](?= |[^\W\d]))(?: ?[-–](?= ))?"
_VERB = " (?:is|ist|lautet|es|est|è|é)"
_FORMS = [
    # A lookahead, since "Right Answer:" and its "Answer:" overlap.
    re.compile(
        rf"(?<![^\s?])(?=(?P<label>{_DRESSING}(?P<name>{name}){_NUMBER}"
        rf"(?:(?:{_VERB})?(?P<sign>{_SIGN})|{_VERB} ) *)\S)"
    )
    for name in (" ".join([r"[^\W\d]{1,14}"] * count) for count in (1, 2, 3))
]
_END_OF_A_SENTENCE = re.compile(r"(?:\?|\w{3}\.) ?$")
_REACH = 60


class AnswerLabel(NamedTuple):
    start: int
    stop: int
    shape: str
    """As it was typed, without its number."""
    is_bracketed: bool
    is_set_off: bool
    """Whether it has a sign, and opens a line or a sentence."""


def usual_answer_labels(texts: Mapping[int, str], among: int) -> dict[int, AnswerLabel]:
    """Those of the shape that nearly all have; failing that, of any that is plainly set off.

    So the "Right" of "Rome Right Answer: d" is the label's only if it comes back.
    """
    found = {index: own for index, text in texts.items() if (own := [*answer_labels_in(text)])}
    uses = Counter(shape for own in found.values() for shape in {label.shape for label in own})
    usual = {shape for shape, count in uses.items() if is_shared(count, among)}
    labels = {}
    for index, own in found.items():
        if fitting := [n for n in own if (n.shape in usual if usual else n.is_set_off)]:
            labels[index] = min(fitting, key=lambda label: (label.start, -label.stop))
    return labels if is_shared(len(labels), among) else {}


def answer_labels_in(text: str) -> Iterator[AnswerLabel]:
    for found in (found for form in _FORMS for found in form.finditer(text)):
        name, (start, stop) = found["name"], found.span("label")
        if _names_the_answer(name, ":" in found["label"]) or _is_its_initial(found):
            before, rest = text[:start][-_REACH:], text[stop:]
            opens = not before or bool(_END_OF_A_SENTENCE.search(before))
            if (opens or name[0].isupper()) and not _is_part_of_a_text(found, before, rest):
                shape = re.sub(r"[\d ]", "", found["label"])
                is_set_off = opens and bool(found["sign"])
                yield AnswerLabel(start, stop, shape, bool(found["bracket"]), is_set_off)


def _is_part_of_a_text(found: re.Match[str], before: str, rest: str) -> bool:
    """Of a question, an instruction, a mark such as "(Right answer)", or a hint."""
    if not found["sign"]:
        is_alone = not before or before.rstrip().endswith("?")
        is_brief = is_term(rest.rstrip(".)]")) and not rest[0].islower()
        if not ((is_alone and is_brief) or (is_key(rest) and rest.isalpha())):
            return True
    instructs = any(word.startswith(CHOOSING) for word in words(before.rpartition("?")[2])[-3:])
    is_in_a_question = before and "?" in rest and "?" not in found.string[: found.start()]
    closes_a_bracket = found["sign"] == ")" and (found["bracket"] or re.search(r"\([^)]*$", before))
    return bool(instructs or is_in_a_question or closes_a_bracket)


@lru_cache(maxsize=2**12)
def _names_the_answer(name: str, has_a_colon: bool) -> bool:
    """Like "Ans", "The answer" and "Correct option"; but not "Your answer" or "Solution"."""
    first, *others = said = words(name) or [""]
    if len(core := others if first in ARTICLES else said) == 1 and core[0] in FOR_THE_ANSWER:
        return True
    heading = parse_heading(name)
    is_whole = has_a_colon or key(name) not in RIGHT
    return heading.is_just("answer") and heading.says_right and is_whole


def _is_its_initial(found: re.Match[str]) -> bool:
    """An "A" that opens a line, or has a full stop, is likelier an option's or a name's."""
    if found["name"] != "A" or found["sign"] in (None, ".", ")"):
        return False
    start, stop = found.span("label")
    is_after_a_question = found.string[:start].rstrip().endswith("?")
    return is_after_a_question and not re.search(r" B\b", found.string[stop:])
