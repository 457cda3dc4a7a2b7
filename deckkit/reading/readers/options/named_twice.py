"""Answers that give both an option's letter and its text."""

import re
from itertools import accumulate

from deckkit.reading.cells import Cell
from deckkit.reading.readers.options.keys import key_in
from deckkit.reading.readers.options.labels import place_of
from deckkit.reading.vocabulary import CONJUNCTIONS
from deckkit.words import key, words

_BESIDE_ITS_TEXT = re.compile(r"(.+?)(?:,| [-–—=])? | \((.+)\)")
_TWO_LABELS = re.compile(r"\W?\w ?[^\w\s].*?[\s,;]\W?\w ?[^\w\s]")


def with_its_key(given: Cell, options: list[Cell]) -> Cell | None:
    """The option that is named twice, as in "C Canberra", "Option 3, Canberra", "Canberra (C)"."""
    said = given.text.casefold()
    for place, option in enumerate(options if " " in said else ()):
        own = option.text.casefold()
        for rest in (said.removesuffix(own), said.removeprefix(own)):
            found = _BESIDE_ITS_TEXT.fullmatch(rest) if rest != said else None
            name = found[1] or found[2] if found else ""
            # A bare number may be half of the answer, as in "2, 3" and "1 - p".
            is_a_name = option.text[:2].isalpha() and option.text[0].isupper()
            may_be_half = name.isdecimal() and not (rest == f"{name} - " and is_a_name)
            if (letter := key_in(name)) and place_of(letter) == place and not may_be_half:
                return option
    return None


def key_to_several(given: Cell, options: list[Cell]) -> str:
    """Like "A & C" for "a) Whale and c) Bat", and "C,A" for "C (Bat), A (Whale)"."""
    if not _TWO_LABELS.match(given.text):
        return ""
    said, own = words(given.text), dict(enumerate(key(option.text) for option in options))
    letters: list[str] = []
    between = ""
    while said:
        letter, *said = said
        text = own.get(place_of(letter)) if key_in(letter) == letter else None
        # "U.S.A." has more words than "USA", but the same key.
        openings = [*accumulate(said, initial="")]
        if text in openings:
            letters, said = [*letters, letter.upper()], said[openings.index(text) :]
        elif letter in CONJUNCTIONS and letters:
            between = letter
        else:
            return ""
    if len(letters) < 2:
        return ""
    *first, last = letters
    are_both = CONJUNCTIONS.get(between) and "A" <= last <= "H"
    return f"{','.join(first)} & {last}" if are_both else ",".join(letters)
