"""Known misspellings of English words. An unknown word is no fault: trivia is full of them."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from deckkit.checks.language import english_only, reads_as_english
from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck, Spans
from deckkit.words import listed, without_quotations

# Whole words only: not the end of "left-hander" or "22nd", nor part of an address.
_WORD = re.compile(r"(?<![\w'’./@#\\-])[A-Za-z][a-z]{2,}(?![\w'’/@-]|\.\w)")
_ASKS_ABOUT_SPELLING = re.compile(
    r"\b(?:mis-?)?spel[lt]|\b(?:typo|anagram|unscramble|translat|abbreviat)"
    r"|\b(?:word|term) for\b|\b(?:mean|say)\b.* in [A-Z]|\bin \w+, (?:what|how)\b.*\b(?:mean|say)\b"
)
_QUESTION_WORDS = frozenset(["which", "what", "who", "whose", "where", "when", "how"])
_LONGER_THAN_MOST_NAMES = 9


@english_only
def misspelling(deck: Deck) -> Iterator[Finding]:
    """A known misspelling, such as "occured", outside names, quotations and italics."""
    for card, question in deck.numbered_questions():
        # Another language's words are often on the list, as "als" and "adresse" are.
        opening = _corrections().get(question.text.partition(" ")[0].lower())
        if not (reads_as_english(question.text) or opening in _QUESTION_WORDS):
            continue
        for role, text, italics in (
            ("question", question.text, question.text_italics),
            ("answer", question.answer, question.answer_italics),
        ):
            slips = dict(_slips(without_quotations(_upright(text, italics))))
            if slips and not _ASKS_ABOUT_SPELLING.search(question.text):
                mends = (f'"{slip}" should be {right}' for slip, right in slips.items())
                message = f"{listed(mends)}. Correct the spelling."
                yield Finding("misspelling", message, question.cell(role), card)


def _slips(text: str) -> Iterator[tuple[str, str]]:
    known = _corrections()
    for match in _WORD.finditer(text):
        if not (listing := known.get(match[0].lower())):
            continue
        right = [word.strip() for word in listing.split(",") if word.strip()][:3]
        if not match[0].islower():
            if _may_be_a_name(match, right[0]):
                continue
            right = [word[0].upper() + word[1:] for word in right]
        yield match[0], listed((f'"{word}"' for word in right), "or")


def _may_be_a_name(word: re.Match[str], correction: str) -> bool:
    """A capital at the start of a cell says little, so there the word itself must."""
    if word.start() or re.match(r" [A-Z]", word.string[word.end() :]):
        return True
    return correction not in _QUESTION_WORDS and len(word[0]) < _LONGER_THAN_MOST_NAMES


def _upright(text: str, italics: Spans) -> str:
    for start, stop in italics:
        text = text[:start] + "…" * (stop - start) + text[stop:]
    return text


@cache
def _corrections() -> dict[str, str]:
    """codespell's list of clear cases, which has both British and American forms as right."""
    path = distribution("codespell").locate_file("codespell_lib/data/dictionary.txt")
    lines = Path(str(path)).read_text("utf-8").splitlines()
    return {slip: right for slip, _, right in (line.partition("->") for line in lines)}
