"""A file's own conventions, learned from what nearly all of its lines, cells or options share.

No list of separators or marks is ever complete, since each quiz program makes up its own.
"""

import re
from collections import Counter
from itertools import chain
from typing import NamedTuple

from deckkit.words import LETTER

_NEARLY_ALL = 0.8
_FEWEST = 3
"""Fewer than this many can share a thing by chance."""

_SIGNS = r"*#@~^`$%&|\\/+=:_<>§¦•·"
# Beside a digit, a sign is part of a sum, a fraction or a time.
_SEPARATOR = re.compile(
    rf"(?<=[^\s\d{_SIGNS}]) ?(?!: )([{_SIGNS}]++)(?= ?[^\s\d])|(?<=\?) ?([{_SIGNS}]++)(?= ?\d)"
)
_ADDRESS_OR_MARKUP = re.compile(
    r"://\S+|@[\w-]+\.\w+|</?\w[^<>]{0,200}>|>!|!<|(?<!_)_{3,}+(?=.*[.?/|])"
)
_FIRST_WORD = re.compile(rf"(?:(?:{LETTER}{{1,15}}:?|[1aA][.)]) |{LETTER}{{1,15}}： ?)(?=\S)")
_LABEL = re.compile(r"[^\W\d][^\d:?]{0,30}: (?=\S)")
# Arrows, shapes, dingbats and emoji; and Word's own bullets, once they are pasted as text.
_PICTOGRAPH = re.compile(
    r"(?:>>+|[-=]+>|--|\.\.\.|//|[…·]|[~§Ø](?! \d)|o(?! [a-z])"
    r"|[‣←-⇿■-➿⬀-⯿\uf000-\uf0ff🄰-🫿]\ufe0f?) (?=.*\w)"
)
_TAG = r"[(\[{<]\w{1,15}[)\]}>]|\( ?\W ?\)"
_SYMBOLS = r"""[^\w\s"'“”‘’«»„()\[\]{}.,;:?¿¡…。，；？、（）%°]{1,4}"""
# Set off by a dash or a comma, or with a capital; but not as in "Vitamin C" or "Henry IV".
_REMARK = (
    r" (?:--|[-–—←=]|<-+)(?: [^\W\d]+){1,3}!?| (?://|#) ?[^\W\d]+|, [a-z]{4,}"
    r"|(?<=[a-z])(?: [A-Z]+){2}| (?![A-IV]+$)[A-Z]\w*| x{1,3}"
)
# Close to a number or after a word, a symbol is text: -5, $5, C++ and F#.
_OPENING_MARK = re.compile(rf"^(?:{_TAG}|{_SYMBOLS}(?= |[^\W\d])|\.(?=\w[.)]))")
_CLOSING_MARK = re.compile(rf"(?:{_TAG}|(?<=\D ){_SYMBOLS}|[-=#@~^]{{2}}|{_REMARK})$")


class Mark(NamedTuple):
    text: str
    is_opening: bool

    def find(self, option: str) -> re.Match[str] | None:
        sign = re.escape(self.text)
        return re.search(f"^{sign}(?=.)" if self.is_opening else f"(?<=.){sign}$", option)


def separators_in(texts: list[str]) -> list[str]:
    """The signs, such as "#" or "__", that stand inside nearly every text; commonest first."""
    plain = (_ADDRESS_OR_MARKUP.sub("", text) for text in texts)
    found = [[a or b for a, b in _SEPARATOR.findall(text)] for text in plain]
    spread = Counter(sign for signs in found for sign in set(signs))
    worded = sum(any(map(str.isalpha, text)) for text in texts)
    shared = (sign for signs in found for sign in signs if is_shared(spread[sign], worded))
    commonest = (sign for sign, _ in Counter(shared).most_common(2))
    # A separator with the right option's mark beside it is no second separator.
    usual = [{*sign} for sign, count in spread.items() if 2 * count > worded]
    return [sign for sign in commonest if not any({*sign} > other for other in usual)]


def opening_of(texts: list[str]) -> str:
    """The word, with any colon, that nearly every text opens with; or nothing."""
    return shared_opening(_FIRST_WORD, texts)


def label_shared_by(texts: list[str]) -> str:
    """The few words and the colon that nearly every text opens with; or nothing."""
    return shared_opening(_LABEL, texts)


def bullet_of(texts: list[str]) -> str:
    """The picture or arrow that nearly every text opens with; or nothing."""
    return shared_opening(_PICTOGRAPH, texts)


def shared_opening(opening: re.Pattern[str], texts: list[str]) -> str:
    counts = Counter(word[0] for word in map(opening.match, texts) if word)
    return next((word for word, count in counts.items() if is_shared(count, len(texts))), "")


def marks_among(questions: list[list[str]]) -> list[Mark]:
    """What some options of nearly every question bear. The rarest comes first, and means right."""
    spread: Counter[Mark] = Counter()
    total: Counter[Mark] = Counter()
    stock = _stock_endings(questions)
    for options in questions:
        found = Counter(m for option in options for m in _marks_on(option) if m.text not in stock)
        spread.update(mark for mark, count in found.items() if count < len(options))
        total.update(found)
    # A question whose options are numbers does not show its mark.
    worded = sum(not all(re.search(r"\d", text) for text in options) for options in questions)
    marks = sorted((m for m in spread if is_shared(spread[m], worded)), key=total.__getitem__)
    bearing = sum(bool(marks and marks[0].find(option)) for option in chain(*questions))
    return marks if 2 * bearing < sum(map(len, questions)) else []


def _stock_endings(questions: list[list[str]]) -> set[str]:
    """Like that of "None Of These", which is never an option without its last word."""
    uses = Counter(chain(*questions))
    stock = (text.rpartition(" ") for text, n in uses.items() if n > max(1, len(questions) / 5))
    return {f" {last}" for rest, _, last in stock if last.istitle() and rest not in uses}


def marking_tint(questions: list[list[str]]) -> str | None:
    """Of the options' colours and underlines, the one that sets some apart most often."""
    options = [tint.split() for tint in chain(*questions)]
    total = Counter(chain(*options))
    counts = ((Counter(" ".join(tints).split()), len(tints)) for tints in questions)
    spread = Counter(tint for own, size in counts for tint in own if own[tint] < size)
    # On half of the options, it must be the only tint: of two, either might mean right.
    most = (len(options) - all(options)) / 2
    usual = (t for t in spread if spread[t] >= _FEWEST and 2 * spread[t] > len(questions))
    return min(
        (t for t in usual if total[t] <= most), key=lambda t: (-spread[t], total[t]), default=None
    )


def _marks_on(option: str) -> list[Mark]:
    ends = {True: _OPENING_MARK.search(option), False: _CLOSING_MARK.search(option)}
    return [Mark(found[0], is_opening) for is_opening, found in ends.items() if found]


def is_shared(count: int, among: int) -> bool:
    return count >= max(_NEARLY_ALL * among, _FEWEST)
