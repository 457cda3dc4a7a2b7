"""What stands beside options that have no headers, and is none of them: a topic, points, a hint.

In front of them, it would shift every key by one.
"""

from collections.abc import Iterable, Sequence
from statistics import fmean, median, mode

from deckkit.reading.cells import Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.readers.options.keys import keys_in
from deckkit.reading.readers.options.labels import LABEL, is_labelled, place_of

_FEWEST_QUESTIONS, _FEWEST_OPTIONS = 5, 3
_ENOUGH_TO_NAME_ALL = 8
"""So many keys name the last of four options nine times in ten."""
_ENOUGH_KEYS = 14
"""Fewer miss one of five options by chance more than once in twenty times."""
_REPETITIVE, _VARIED = 1 / 2, 2 / 3
_OPENING = 8
"""In characters. Hints may all open with "Think of"."""

_Texts = Sequence[str]


def lettered_places(rows: list[list[Cell]], keys: _Texts) -> range:
    """From the first with a letter in nearly every row, to the last with a letter or a key."""
    columns = zip(*rows, strict=True)
    counts = [sum(bool(LABEL.match(cell.text)) for cell in column) for column in columns]
    usual = [place for place, count in enumerate(counts) if is_shared(count, len(rows))]
    if len(usual) < 2 or not is_labelled([rows[0][place] for place in usual]):
        return range(0)
    last = max(place for place, count in enumerate(counts) if count)
    return range(usual[0], min(max(last + 1, usual[0] + _count_shown_by(keys)), len(counts)))


def count_strangers_in_front(rows: list[list[Cell]], keys: _Texts) -> int:
    """As many as the keys can spare. One that never varies may be an option, as "No change" is."""
    columns = [*zip(*([cell.text for cell in row] for row in rows), strict=True)]
    spare = len(columns) - (needed := _count_shown_by(keys))
    if spare <= 0 or needed < _FEWEST_OPTIONS or len(keys) < _ENOUGH_KEYS:
        return 0
    front, options = columns[:spare], columns[spare:]
    return spare if all(len({*own}) > 1 and _is_a_stranger(own, options) for own in front) else 0


def have_a_stranger(rows: list[list[Cell]], keys: _Texts) -> bool:
    """In front, where no key names the last option; or behind, where it may be the real answer."""
    bare = [[o.text for o in row if o.text] for row in rows if not any(o.had_label for o in row)]
    width = max(map(len, bare), default=0)
    full = [texts for texts in bare if len(texts) == width]
    if width <= _FEWEST_OPTIONS or not is_shared(len(full), len(rows)):
        return False
    first, *others = zip(*full, strict=True)
    is_repeated = is_shared(sum(texts[-1] in texts[:-1] for texts in full), len(full))
    may_shift = _FEWEST_OPTIONS <= _count_shown_by(keys) < width
    return is_repeated or (may_shift and _is_a_stranger(first, others))


def may_be_levels(keys: _Texts, option_counts: Iterable[int]) -> bool:
    """Many bare numbers that never vary, or never name the last option."""
    if len(keys) < _ENOUGH_TO_NAME_ALL or not all(map(str.isdecimal, keys)):
        return False
    return len({*keys}) == 1 or _count_shown_by(keys) < mode(option_counts)


def _count_shown_by(keys: _Texts) -> int:
    """How many options they need; or 0, if the answers are mostly given as text."""
    named = [*filter(None, map(keys_in, keys))]
    names = {name for own in named for name in own}
    places = (place_of(name, first=0 if "0" in names else 1) for name in names)
    return 1 + max(places) if is_shared(len(named), len(keys)) else 0


def _is_a_stranger(column: _Texts, options: Sequence[_Texts]) -> bool:
    """By coming back where they vary, or by being unlike them in nearly every question."""
    if len(column) < _FEWEST_QUESTIONS or not all(column):
        return False
    if _variety(column) <= _REPETITIVE and median(map(_variety, options)) > _VARIED:
        return True
    return is_shared(sum(map(_is_unlike, column, zip(*options, strict=True))), len(column))


def _is_unlike(text: str, options: _Texts) -> bool:
    """The only number, far longer than they are, or one of them over again."""
    is_the_only_number = text.isdecimal() and not any(map(str.isdecimal, options))
    return is_the_only_number or len(text) > 3 * fmean(map(len, options)) or text in options


def _variety(texts: _Texts) -> float:
    return len({text[:_OPENING] for text in texts}) / len(texts)
