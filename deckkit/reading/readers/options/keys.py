"""The keys that name an option, such as "B", "2" and "Option C"."""

import re
from collections.abc import Iterable
from functools import lru_cache

from deckkit.deck.options import ALONG_WITH
from deckkit.reading.cells import Cell, joined
from deckkit.reading.grid import Row
from deckkit.reading.texts import wants_several
from deckkit.reading.vocabulary import ANSWER, FLAGS, ROLE_WORDS
from deckkit.words import key, words

_LETTER = ("letter", "lettre", "letra", "lettera", "buchstabe", "litera", "буква")
_BEFORE_A_KEY = {*ROLE_WORDS["option"], *ANSWER, "opt", "ans", *_LETTER}
_KEY = re.compile(r"(?:([^\W\d_]{1,24})[ _]?)?\(?([a-hа-е]|\d)(?:[.)]|\.0+)?", re.IGNORECASE)
ALL_OF = re.compile("(?=..)(?:A?B?C?D?E?F?G?H?|a?b?c?d?e?f?g?h?)")
"""Exams give "BD" where the answer takes both."""
AND = r"(?<=\b[A-H]),? (?:&|and) (?=[A-H]$)"
LETTER_AND_TEXT = re.compile(r"([A-Ha-h])(?: [-–—=] | \(|[,-] ?|/ )")
_OF_SEVERAL = re.compile(r"checkbox(?:es)?|multi(?:ple)?(?:select|response|answer)s?|mr|msq")
"""What quiz programs call the type of a question that takes several options."""


def taken_together(options: list[Cell]) -> Cell:
    """The one answer that they all make up."""
    return joined(options, ALONG_WITH)


def as_asked(question: str, right: list[Cell], beside: Iterable[Cell] = ()) -> list[Cell]:
    """Any of several right options will do, unless the question or its type wants them all."""
    types = (key(cell.text.removeprefix("Type: ")) for cell in beside)
    wants_all = len(right) > 1 and (
        wants_several(question) or any(map(_OF_SEVERAL.fullmatch, types))
    )
    return [taken_together(right)] if wants_all else right


def fills_a_gap(row: Row) -> bool:
    """A question of this type has no key, and its answer stands where an option would."""
    return any(key(cell.text).startswith("fillintheblank") for cell in row.cells.values())


def names_of(header: str) -> list[str]:
    """What a key may call its column: "Hand up", or just "up". But "True" is an answer."""
    last = (word for word in words(header)[1:][-1:] if word not in FLAGS)
    return [*filter(None, (key(header), *last))]


@lru_cache(maxsize=2**12)
def key_in(text: str) -> str:
    """The letter or digit of "B", "2)" or "Opción B"; or nothing, if it says any more."""
    found = _KEY.fullmatch(text)
    return found[2] if found and (not found[1] or key(found[1]) in _BEFORE_A_KEY) else ""


def keys_in(text: str) -> list[str]:
    if ALL_OF.fullmatch(text):
        return list(text)
    keys = [*map(key_in, re.split(f"{AND}| *[,;|] *", text))]
    return keys if all(keys) else []
