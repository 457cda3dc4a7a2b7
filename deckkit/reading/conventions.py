"""A file's own conventions, learned from what nearly all of its lines, cells or options share.

No list of separators or marks is ever complete, since each quiz program makes up its own.
"""

import re
from collections import Counter

_NEARLY_ALL = 0.8
_FEWEST = 3
"""Fewer than this many can share a thing by chance."""
_SIGNS = r"*#@~^`$%&|\\/+=:_<>§¦•·"
_SIGN = re.compile(rf"(?<=[^\s{_SIGNS}]) ?(?!: )([{_SIGNS}]++)(?= ?\S)")
_FIRST_WORD = re.compile(r"[^\W\d]{1,15}(?: ?[:：=] *| )(?=\S)")
_WORD_IN_BRACKETS = r"[(\[{<]\w{1,15}[)\]}>]"
_SYMBOLS = r"""[^\w\s"'“”‘’«»„()\[\]{}.,;:?¿¡…。，；？、（）%°]+"""
_AT_AN_END = [
    re.compile(rf"^(?:{_WORD_IN_BRACKETS}|{_SYMBOLS}|\( ?\W ?\))"),
    re.compile(rf"(?:{_WORD_IN_BRACKETS}|{_SYMBOLS}|\( ?\W ?\))$"),
]


def separators_in(texts: list[str]) -> list[str]:
    """The signs, such as "#" or "__", that stand inside nearly every text; commonest first."""
    found = [_SIGN.findall(text) for text in texts]
    spread = Counter(sign for signs in found for sign in set(signs))
    shared = (s for signs in found for s in signs if spread[s] > _NEARLY_ALL * len(texts))
    return [sign for sign, _ in Counter(shared).most_common(2)] if len(texts) >= _FEWEST else []


def opening_of(texts: list[str]) -> str:
    """The word, with its colon or space, that nearly every text opens with; or nothing."""
    found = (_FIRST_WORD.match(text) for text in texts)
    for opening, count in Counter(word[0] for word in found if word).most_common(1):
        if count >= max(_NEARLY_ALL * len(texts), _FEWEST):
            return opening
    return ""


def marks_among(questions: list[list[str]]) -> list[re.Pattern[str]]:
    """What some options of nearly every question open or end with. The rarest marks the right one.

    Any other marks the wrong ones.
    """
    spread: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for options in questions:
        found = Counter(mark for option in options for mark in _marks_on(option))
        spread.update(mark for mark, count in found.items() if count < len(options))
        total.update(found)
    least = max(_NEARLY_ALL * len(questions), _FEWEST)
    marks = sorted((mark for mark in spread if spread[mark] >= least), key=total.__getitem__)
    is_on_few = marks and 2 * total[marks[0]] < sum(map(len, questions))
    return list(map(re.compile, marks)) if is_on_few else []


def _marks_on(option: str) -> list[str]:
    opening, ending = (pattern.search(option) for pattern in _AT_AN_END)
    return [
        *([f"^{re.escape(opening[0])}(?=.)"] if opening else []),
        *([f"(?<=.){re.escape(ending[0])}$"] if ending else []),
    ]
