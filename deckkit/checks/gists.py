"""What a question asks, boiled down so that two wordings of one fact can be compared."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from deckkit.deck.models import Question
from deckkit.words import is_unspaced, stem, stems, sums, words

_FILLER_WORDS = (
    "a an and are as at be by called did do does following for from had has have he her his how "
    "in is it its known name named of on one s she that the their there these this to was were "
    "what when where which who whom whose with many famous term"
)
_ONE_MEANING = (
    "write wrote written writer author",
    "sing sang sung singer",
    "win won winner",
    "make made",
    "begin began start",
    "film movie",
    "largest biggest",
    "highest tallest",
    "country nation",
    "colour color",
    "first 1st",
    "second 2nd",
    "third 3rd",
)
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_VERDICTS = (
    "true false yes no wahr falsch richtig ja nein vrai faux oui non verdadero falso sí vero "
    "verdadeiro sim não waar onwaar nee prawda fałsz tak nie правда ложь верно неверно да нет"
)
VERDICTS = frozenset(stems(_VERDICTS).split())
_FILLER = frozenset(_FILLER_WORDS.split())
_SYNONYMS = {stem(word): line.split()[0] for line in _ONE_MEANING for word in line.split()}
_DIGITS = {stem(word): str(number) for number, word in enumerate(_NUMBERS.split())}
_ORDINALS = ("first", "second", "third", "last")
_JOINING = "and"
_YEAR = re.compile(r"\b(?:1\d|20)\d\d\b")
_PARTICULAR = re.compile(r"\d\w*|(?<=[^.?!] )\W?[A-ZÀ-ÞА-Я]\w*")
_ORDINAL_ENDING = re.compile(r"(?<=\d)(?:st|nd|rd|th)$")
_VERB_ENDING = re.compile(r"(?<=...)(?:ed|ing|e)$")


class Gist(NamedTuple):
    question: Question
    answer: frozenset[str]
    answer_terms: frozenset[str]
    terms: frozenset[str]
    particulars: frozenset[str]
    """The terms that are names, numbers, or words like "first"."""
    figures: frozenset[str]
    """Years and sums."""

    @property
    def is_true_or_false(self) -> bool:
        return self.answer <= VERDICTS

    def answer_agrees_with(self, other: "Gist") -> bool:
        """As "Da Vinci" does with "Leonardo da Vinci", but not "Mars" with "Mars and Venus"."""
        shorter, longer = sorted((self.answer, other.answer), key=len)
        return shorter <= longer and _JOINING not in longer - shorter

    def is_a_variation_on(self, other: "Gist") -> bool:
        """Whether it asks the like about another picture, year, sum, name or thing."""
        if self.question.picture != other.question.picture:
            return True
        if self.figures - other.figures and other.figures - self.figures:
            return True
        own, theirs = self.terms - other.terms, other.terms - self.terms
        if own and theirs and own <= self.particulars and theirs <= other.particulars:
            return True
        same_length = self.question.text.count(" ") == other.question.text.count(" ")
        return same_length and len(own) == len(theirs) == 1


def gist_of(question: Question) -> Gist:
    return Gist(question, *_of_answer(question.answer), *_of_text(question.text))


@lru_cache(maxsize=2**14)
def _of_answer(text: str) -> tuple[frozenset[str], frozenset[str]]:
    answer = frozenset(_DIGITS.get(word, word) for word in stems(text).split())
    return answer - {"of", "the"}, frozenset(_terms(text))


@lru_cache(maxsize=2**14)
def _of_text(text: str) -> tuple[frozenset[str], frozenset[str], frozenset[str]]:
    arithmetic = sums(text)
    terms = frozenset((*_terms(text), *arithmetic))
    particulars = terms & {*_terms(" ".join(_PARTICULAR.findall(text))), *_ORDINALS, *arithmetic}
    return terms, particulars, frozenset((*_YEAR.findall(text), *arithmetic))


def _terms(text: str) -> Iterator[str]:
    for word in words(text.replace("U.S.", "US").replace("n't", " not").replace("n’t", " not")):
        if is_unspaced(word):
            yield from map("".join, pairwise(word))
        elif word not in _FILLER:
            yield _root(word)


@lru_cache(maxsize=2**16)
def _root(word: str) -> str:
    """The first letters stand for a word's other forms, in any language."""
    word = _SYNONYMS.get(stem(word), stem(word))
    if word[0].isdigit():
        return _ORDINAL_ENDING.sub("", word)
    return _VERB_ENDING.sub("", word)[:6]
