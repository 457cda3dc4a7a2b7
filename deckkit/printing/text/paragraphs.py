"""Breaking a text into lines. Widths here are in ems."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import Any

from deckkit.deck.models import Spans
from deckkit.printing.text import scripts
from deckkit.printing.text.typeset import Line, Piece, Text, Typesetter
from deckkit.words import is_unspaced

# Punctuation that French sets off with a space still stays with its word.
_WORD = re.compile(r"(?:« )?[^ ]+(?: [?!:;»%]+(?![^ ]))* *| +")
# A number stays with its unit, a letter with its option, and an opening quotation mark with a word
# of some weight.
_CLINGS_TO_NEXT = re.compile(r"""\S*\d |\w\) |[“‘„‚«"'(¿¡]+\w{0,3} """)
_SHORTEST_LAST_LINE = 4.5
_HYPHEN = 0.45


class Paragraph(Text):
    """A text, measured once so that it can be wrapped to many widths."""

    def __init__(
        self, setter: Typesetter, pieces: Sequence[Piece], narrowest: float, widest: float = 0
    ) -> None:
        """For lines of those widths: a word too long for the narrowest may be hyphenated, and
        what is still too long for the widest may break between any two characters."""
        super().__init__(setter, pieces)
        self._setter = setter
        self.is_tall = not self.is_plain and scripts.is_tall(self.text)
        words = _WORD.findall(self.text)
        if not self.is_plain and is_unspaced(self.text):
            words = [part for word in words for part in scripts.unspaced_words(word)]
        self._measure(words)
        if self.widest_word > narrowest:
            self._split_long_words(narrowest, max(narrowest, widest))

    def _split_long_words(self, narrowest: float, widest: float) -> None:
        locale = self._setter.locale
        self._measure(self._split(narrowest, re.compile(r"(?<=[-/–])(?=\w)").split))
        self._measure(self._split(narrowest, lambda word: _syllables(word, locale)))
        hyphens = {
            start
            for start in self._starts[1:-1]
            if self.text[start - 1 : start + 1].isalpha() and not is_unspaced(self.text[start])
        }
        self._measure(self._split(widest - _HYPHEN * bool(hyphens), scripts.clusters))
        self.hyphens = hyphens

    def _split(self, longest: float, parts_of: Callable[[str], list[str]]) -> list[str]:
        parts = []
        for (start, stop), (left, right) in zip(
            pairwise(self._starts), pairwise(self._edges), strict=True
        ):
            word = self.text[start:stop]
            parts += parts_of(word) if right - left > longest else [word]
        return parts

    def _measure(self, words: list[str]) -> None:
        self._starts = [0, *accumulate(map(len, words))]
        last = self._setter.widths(self.pieces[-1][1])
        if len(self.pieces) == 1:
            widths = [*map(last.__getitem__, words)]
        else:
            widths = [
                sum(self._setter.widths(style)[text] for text, style in self.slice(*span))
                for span in pairwise(self._starts)
            ]
        self._edges, self._space = [0.0, *accumulate(widths)], last[" "]
        self.widest_word = max(widths) if widths else 0

    def wrap(self, width: float, together: Spans | None = None) -> list[int]:
        """Where each line starts, and where the last one stops.

        Lines are filled, unless `together` is given: then each ends where it reads best, and
        those stretches are kept whole where they can be.
        """
        starts, edges = self._starts, self._edges
        breaks, word, words = [0], 0, len(edges) - 1
        width -= _HYPHEN * bool(self.hyphens)
        while edges[-1] > (end := edges[word] + width):
            first, word = word, bisect_right(edges, end, word + 2) - 1
            # A space at the end of a line takes no room, so one more word may fit.
            if word < words and edges[word + 1] - self._space <= end:
                word += self.text[starts[word + 1] - 1] == " "
            if word == words:
                break
            if together is not None and self._harm(word, together):
                word = min(range(word, first, -1), key=lambda each: self._harm(each, together))
            breaks.append(starts[word])
        breaks.append(starts[-1])
        return breaks

    def _harm(self, word: int, together: Spans) -> int:
        """How badly a line that starts at this word would read."""
        start = self._starts[word]
        harm = int(_clings_to_next(self.text[self._starts[word - 1] : start]))
        if together:
            return harm + 2 * sum(first < start < last for first, last in together)
        return harm + 2 * (
            self._edges[-1] - self._edges[word] < _SHORTEST_LAST_LINE <= self._edges[word] / 2
        )

    def neat_wrap(self, width: float) -> list[int]:
        """Neat, as far as that takes no more lines."""
        filled = self.wrap(width)
        if len(filled) == 2:
            return filled
        neat = self.wrap(width, ())
        return neat if len(neat) == len(filled) else filled

    def lines(
        self, breaks: list[int], x: float, y: float, room: float, size: float, step: float
    ) -> list[Line]:
        """A line between each two breaks, the first with its baseline at `y`."""
        found, start = [], breaks[0]
        for stop in breaks[1:]:
            ends_in_space = self.text[stop - 1 : stop] == " "
            found.append(Line(self, start, stop - ends_in_space, x, y, room, size))
            start, y = stop, y - step
        return found


@lru_cache(maxsize=2**13)
def _clings_to_next(word: str) -> bool:
    return bool(_CLINGS_TO_NEXT.fullmatch(word))


def _syllables(word: str, locale: str) -> list[str]:
    cuts = {0, len(word)}
    for letters in re.finditer(r"[^\W\d_]{6,100}", word):
        if dictionary := _dictionary(locale):
            cuts |= {letters.start() + place for place in dictionary.positions(letters[0])}
    return [word[start:stop] for start, stop in pairwise(sorted(cuts))]


@cache
def _dictionary(locale: str) -> Any:
    import pyphen

    language = pyphen.language_fallback(locale)
    return language and pyphen.Pyphen(lang=language, left=3, right=3)
