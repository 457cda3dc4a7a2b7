"""Numbers and tags that were typed in front of the questions, and would mean nothing on a card."""

import re
from itertools import pairwise
from statistics import mode

from deckkit.reading.readers.headers import parse_heading

_NUMBERED = re.compile(
    r"[(\[#№]?([^\W\d]{1,12}(?: [^\W\d]{1,4})?)?\.? ?#?(\d{1,4})"
    r"(?:(?: ?[:：、．)\]]|\.(?!\d)| ?[–—-](?! ?\d))[.:)-]? *|( ))(?=\D*[^\W\d]|.* )"
)
_TAG = re.compile(r"(?:[?!#@>+~%^]{1,3}|<\w{4,20}>|\w{4,20}=) *(?=[^\W_]|[¿\"])")
"""What a program puts before each of its questions."""
_FEWEST, _FEWEST_BARE = 3, 8


def numbering_of(questions: list[str]) -> list[int]:
    """How many characters to leave out of each; mostly none."""
    tags = [found[0] if (found := _TAG.match(text)) else "" for text in questions[:100]]
    tag = mode(tags) if len(tags) >= _FEWEST else ""
    if not tag or tags.count(tag) < 0.8 * len(tags):
        return _numbers(questions)
    rest = [text.removeprefix(tag) for text in questions]
    return [len(a) - len(b) + n for a, b, n in zip(questions, rest, _numbers(rest), strict=True)]


def _numbers(questions: list[str]) -> list[int]:
    """Like "3. ", "Q3: " or "3 ", if they count up. That of "Psalm 3:" is part of the text."""
    if not any(map(_number, questions[:_FEWEST])):
        return [0] * len(questions)
    found = list(map(_number, questions))
    numbered = [match for match in found if match]
    numbers = [int(match[2]) for match in numbered]
    in_step = sum(b == a + 1 or b == 1 < a for a, b in pairwise(numbers))
    # A number with no sign after it may be a day, as in "3 March".
    bare = [
        match.string[match.end() :].split()[0] for match in numbered if match[3] and not match[1]
    ]
    are_dates = 2 * len(bare) > len(numbered) and (len(bare) < _FEWEST_BARE or len(set(bare)) < 3)
    counts = len(numbers) >= _FEWEST and min(numbers) <= 1 and in_step >= 0.8 * (len(found) - 1)
    return [match.end() if match and counts and not are_dates else 0 for match in found]


def _number(text: str) -> re.Match[str] | None:
    match = _NUMBERED.match(text)
    if not match or (match[1] and parse_heading(match[1])[:2] != ("question", "")):
        return None
    opening = text[match.end()]
    is_sentence = opening in '¿"“«' or (opening.isalpha() and not opening.islower())
    return match if is_sentence or not match[3] else None
