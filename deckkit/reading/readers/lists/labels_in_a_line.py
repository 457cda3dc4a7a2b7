"""Where a word for the answer labels it inside a line, and where it is part of the question."""

import re
from collections.abc import Iterator

from deckkit.reading.readers.headings import parse_heading
from deckkit.reading.texts import is_name
from deckkit.reading.vocabulary import ANSWER_WORDS, ARTICLES, CHOOSING, RIGHT
from deckkit.words import LETTER, words

_BEFORE_A_COLON = re.compile(
    rf"(?:(?<=[\s?.。？])|(?<=::))(?=[(\[]?((?:{LETTER}++ )??(?:{LETTER}|\d)++) ?[:：])"
)
"""One word or two."""
_ARTICLES = (*ARTICLES, "your")
_QUALIFIERS = (*_ARTICLES, *RIGHT, "best", "appropriate", "suitable", "short")
_FIRST_OF_A_SENTENCE = re.compile(r"(?<!\b[A-Z][a-z])[?.!] [(\[]?[A-ZА-Я]\w+$")
_REACH = 60


def label_starts(line: str) -> Iterator[int]:
    """Where the likes of "A:", "Answer:" and "Bonne réponse :" may open an answer."""
    for found in _BEFORE_A_COLON.finditer(line):
        name, before = found[1], line[: found.start()].rstrip()
        is_a_letter = len(name) == 1 and _is_a_label(found, before)
        if is_a_letter or _names_the_answer(name, before):
            yield found.start()


def _is_a_label(letter: re.Match[str], before: str) -> bool:
    """Unlike the first of some options, the A of "Vitamin A: which…?", and the a of "a:b"."""
    line, after = letter.string, letter.string[letter.end(1) + 1 :]
    has_options = re.search(r" B ?[:.)]| [a-z]:$", line)
    goes_on = before[-1:].isalpha() and (is_name(before) or after.lstrip()[:1].islower())
    is_in_a_question = goes_on and "?" in after and "?" not in before
    is_a_ratio = letter[1].islower() and after[:1].isalnum() and not before.endswith(("?", "."))
    return not (has_options or is_in_a_question or is_a_ratio)


def _names_the_answer(name: str, before: str) -> bool:
    if {*words(name)}.isdisjoint(ANSWER_WORDS):
        return False
    if not before[-1:].isalnum():
        return True
    # Of "The Price is Right Answer:", only the last word is the label.
    opens_with_a_capital = name[0].isupper() and name.split()[-1].islower()
    may_open_here = " " not in name or (opens_with_a_capital and parse_heading(name).says_right)
    return may_open_here and not _ends_a_phrase(name, before[-_REACH:])


def _ends_a_phrase(name: str, before: str) -> bool:
    """As in "Choose the best answer:" and "…? Wrong answer:"."""
    *earlier, last = words(before) or [""]
    instructs = not earlier or any(word.startswith(CHOOSING) for word in earlier[-3:])
    is_a_second_word = _FIRST_OF_A_SENTENCE.search(before) and (name.islower() or last in _ARTICLES)
    is_qualified = last in _QUALIFIERS or (last == "one" and name.islower())
    return bool(is_a_second_word) or (instructs and is_qualified)
