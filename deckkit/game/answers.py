"""Judging a typed answer. Only an equal one counts by itself; the table judges the rest."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import Literal

from deckkit.words import ARTICLES, exact_key, sums, words

_ARTICLE = re.compile(rf"\W*(?:{'|'.join(ARTICLES)})\s+(?=\W*\w)", re.IGNORECASE)


def judge(typed: str, accepted: Iterable[str]) -> Literal["equal", "close", "different"]:
    forms = [form for form in accepted if form]
    if any(_spellings(typed) & _spellings(form) for form in forms):
        return "equal"
    return "close" if any(_is_close(typed, form) for form in forms) else "different"


def _spellings(text: str) -> set[str]:
    text = " ".join(text.split())
    article = _ARTICLE.match(text)
    forms = (text, text[article.end() if article else 0 :])
    return {"".join([exact_key(form), *sums(form)]) for form in forms}


def _is_close(typed: str, form: str) -> bool:
    shares_a_word = (set(words(typed)) & set(words(form))) - {*ARTICLES, "of", "and"}
    alike = SequenceMatcher(None, exact_key(typed)[:200], exact_key(form)[:200]).ratio() >= 0.6
    return bool(shares_a_word) or alike
