"""Comparing and counting words the way people do."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

_WORD = re.compile(r"[^\W_]+")
IDEOGRAPHS = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
THAI = "\u0e00-\u0e7f"
_MARKS = "".join(c for c in map(chr, range(0x300, 0x2000)) if unicodedata.category(c)[0] == "M")
LETTER = rf"(?:[^\W\d]|[{_MARKS}])"
"""A pattern for a letter, an underscore, or a vowel sign such as Thai and Devanagari have."""
ARTICLES = ("the", "a", "an")
_PLURAL = re.compile(r"(?<=..)ies?$|(?:(?<=[sxzo])|(?<=[cs]h))es?$|(?<=..[^su])s$")
_SIGN = re.compile(
    r"([+×÷=<>^√♭♯²³%$£€¥]|(?<=\w)#|(?<=\d)[.,: ](?=\d)|(?<=\d) ?[-*/] ?(?=\d)|(?<!\w)[-.](?=\d))"
)
_OPERAND = r"[(\[|]{0,4}-?(?:\d++(?:[.,]\d++)*+[a-z]?|[a-z])(?![a-z])[)\]|!²³]{0,4}"
_OPERATOR = r" ?(?:[-+×÷*/^=·⋅∙]|:(?= ?[\d(])) ?|(?=\()| (?=\(\w+(?: ?[+×÷^]| -))"
_SUM = re.compile(rf"(?<![\w'’]){_OPERAND}(?:(?:{_OPERATOR}){_OPERAND})+|(?<![\w.,])\d\d?!")
_SIGN_ON_A_LETTER = re.compile(r"(?<=\b[A-Za-z])[+#♯♭]++(?![^\W\d])")
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”|‘.{0,300}?’(?!\w)|(?<!\w)\'.{0,300}?\'(?!\w)')
_ACCENTS = re.compile("[\u0300-\u036f]")
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def words(text: str) -> list[str]:
    """The words of a text, without case, accents or punctuation, and with "and" for "&"."""
    text = text.casefold().replace("&", " and ")
    if text.isascii():
        return _WORD.findall(text)
    text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).translate(_PLAIN_LETTERS)
    return "".join(map(_letter_or_gap, text)).split()


@cache
def _letter_or_gap(character: str) -> str:
    """Vowel signs in Thai and Devanagari are marks, which a pattern would take for gaps."""
    return character if unicodedata.category(character)[0] in "LMN" else " "


@lru_cache(maxsize=2**12)
def key(text: str) -> str:
    """Equal for texts that differ only in case, accents, spacing and punctuation."""
    return "".join(words(text))


def name_key(name: str) -> str:
    """Like `key`, but C, C++ and C# are three names, and a symbol alone is a name too."""
    return key(name) + "".join(_SIGN_ON_A_LETTER.findall(name)) or name


@lru_cache(maxsize=2**14)
def exact_key(text: str) -> str:
    """Like `key`, but keeps the signs that carry meaning: 2.5 is not 25, nor C++ C.

    Playtest logs know a question by this key, so it must never change.
    """
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text.replace("−", "-"))
    parts = _SIGN.split(text)
    meant = "".join(
        (part.strip() or part) if index % 2 else key(part) for index, part in enumerate(parts)
    )
    return meant or text.strip()


def sums(text: str) -> list[str]:
    """The arithmetic in a text, without its spaces: "2×(3+4)" and "5!"."""
    found = (re.sub("[ .,]", "", each) for each in _SUM.findall(text.casefold().replace("−", "-")))
    bare = (re.sub(r"^\(([^()]*)\)$", r"\1", each) for each in found)
    # A hyphen alone makes no sum of "B-52" or "1939-45".
    return [each for each in bare if not each.replace("-", "").isalnum()]


@lru_cache(maxsize=2**15)
def text_key(text: str) -> str:
    """Like `exact_key`, but accents, symbols and all of a sum count too: "papá" is not "papa"."""
    marked = (
        c
        for c in ("" if text.isascii() else text.casefold().replace("−", "-"))
        if c > "\x7f" and (c.isalpha() or unicodedata.category(c) in ("So", "Sm", "No"))
    )
    return "".join([exact_key(text), *marked, *sums(text)])


@lru_cache(maxsize=2**16)
def stem(word: str) -> str:
    """Equal for a word and its regular English plural."""
    if len(word) < 3 or word.isdigit():
        return word
    return _PLURAL.sub(lambda ending: "y" if ending[0] in ("ies", "ie") else "", word)


@lru_cache(maxsize=2**14)
def stems(text: str) -> str:
    """The words of a text without a leading article, in a form for `contains_words`."""
    found = words(text)
    return " ".join(map(stem, found[len(found) > 1 and found[0] in ARTICLES :]))


def contains_words(text_stems: str, phrase_stems: str) -> bool:
    return bool(phrase_stems) and f" {phrase_stems} " in f" {text_stems} "


def without_quotations(text: str) -> str:
    """What a title or a saying has in it is not the writer's own wording."""
    return _QUOTED.sub("…", text)


def is_unspaced(text: str) -> bool:
    """Whether any of a text is in a script that has no spaces between words."""
    return not text.isascii() and bool(re.search(f"[{THAI}{IDEOGRAPHS}]", text))


def counted(number: int, noun: str) -> str:
    """As in "1 card" and "2,400 questions"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """As in "a, b and c"."""
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def shortened(text: str, length: int = 50) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"
