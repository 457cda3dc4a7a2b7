"""Which accepted forms of an answer a card need not list, as anybody would accept them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from deckkit.words import ARTICLES, exact_key, stem

_ONES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBER_WORDS = {
    **dict(enumerate(_ONES.split())),
    **dict(zip(range(20, 100, 10), _TENS.split(), strict=True)),
    100: "hundred",
    1000: "thousand",
    10**6: "million",
}


def worth_printing(answer: str, forms: Iterable[str]) -> list[str]:
    whole = _words(answer)
    return [form for form in forms if not _goes_without_saying(_words(form), whole)]


def _goes_without_saying(form: list[str], answer: list[str]) -> bool:
    if not (form and answer):
        return False
    is_part = set(form) <= set(answer)
    # "Barings Bank" for "Barings", but not "Rocky 2" for "Rocky".
    only_adds = form[: len(answer)] == answer and all(map(str.isalpha, form))
    return is_part or only_adds or _spelt(form) == _spelt(answer)


def _words(text: str) -> list[str]:
    found = [_word(word) for word in re.split(r" |(?<=[^\W\d])-", text)]
    return found[len(found) > 1 and found[0] in ARTICLES :]


@lru_cache(maxsize=2**13)
def _word(word: str) -> str:
    return stem(word.lower() if word.isascii() and word.isalpha() else exact_key(word))


def _spelt(words: list[str]) -> str:
    """With numbers in words, and no spaces: "Sea horse" is "Seahorse"."""
    return "".join(
        _in_words(int(word)) if word.isdecimal() and len(word) < 10 else word
        for word in words
        if word != "and"
    )


def _in_words(number: int) -> str:
    unit = max(value for value in _NUMBER_WORDS if value <= number)
    times, rest = divmod(number, unit) if unit else (0, 0)
    return (
        (_in_words(times) if unit >= 100 else "")
        + _NUMBER_WORDS[unit]
        + (_in_words(rest) if rest else "")
    )
