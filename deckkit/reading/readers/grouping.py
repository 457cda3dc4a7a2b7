"""Cards and categories that a sheet gives once for a group of rows, not on every row."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import pairwise

from deckkit.reading.readers.headings import parse_heading
from deckkit.reading.texts import is_stakes
from deckkit.words import key

_AT_AN_END = (
    re.compile(r"^[(\[]([^])]{2,30})[])] |^([\w &'-]{2,30}?)(?::| [-–—|]) "),
    re.compile(r" [(\[]([^])]{2,30})[])]$"),
)
_SIDES = "front|back|questions|answers|recto|verso|vorderseite|rückseite|voorkant|achterkant"
_CARD_TITLE = re.compile(
    rf"(?i)\W*([^\W\d]+) ?(?:#|n[°ºor]\.? ?)?(\d{{1,4}})(?:\W+(?:{_SIDES}|of \d+)| \(.*)?\W*"
)
_DITTO = ('"', "”", "''", "〃", "ditto", "Ditto")


def card_number(label: str) -> int | None:
    """12 for "12", "012", "12.0", "#12" and "Card 12"."""
    if label.isdecimal() and len(label) < 10:
        return int(label)
    match = re.fullmatch(r"([^\W\d]*)[ .#:°-]*(\d{1,3}(?:[, ]\d{3})|\d{1,9})(?:[.,]0*)?", label)
    if match and (len(match[1]) < 4 or parse_heading(match[1]).role == "card"):
        return int(re.sub("[, ]", "", match[2]))
    return None


def card_named_in(title: str) -> str:
    """ "12" for "Card 12", "Carte n°12" and "Card 12 - front"; or nothing."""
    found = _CARD_TITLE.fullmatch(title)
    return str(int(found[2])) if found and parse_heading(found[1]).role == "card" else ""


def each_written_once(labels: list[str]) -> bool:
    """Whether a card's number stands only on its first row."""
    return max(Counter(filter(None, labels)).values(), default=0) == 1 and _mostly_alone(labels)


def _mostly_alone(labels: list[str]) -> bool:
    followed_by_blank = sum(bool(label) and not after for label, after in pairwise([*labels, ""]))
    return followed_by_blank * 2 > sum(map(bool, labels))


def typed_once(labels: list[str]) -> bool:
    """Whether a category stands only on the first row of each run."""
    return not any(a and a == b for a, b in pairwise(labels)) and _mostly_alone(labels)


def filled_down(labels: list[str]) -> list[str]:
    last = ""
    return [last := label or last for label in labels]


def without_dittos(labels: list[str]) -> list[str]:
    above = ""
    return [above := above if label in _DITTO else label for label in labels]


def names_cards(labels: list[str], categories: list[str]) -> bool:
    """Whether a column with some other header sorts the rows into cards, six categories each."""
    groups = defaultdict(list)
    for label, category in zip(labels, categories, strict=True):
        groups[label].append(key(category))
    complete = sum(len(group) == len(set(group)) == 6 for group in groups.values())
    numbered = all(re.search(r"\d", label) for label in groups) and not is_stakes(labels)
    return numbered and complete >= max(2, 0.8 * len(groups))


def categories_within(questions: list[str], is_category: Callable[[str], bool]) -> list[str]:
    """For "Music: What is a bar?" and "What is a bar? (Music)". It stays, for it may be needed."""
    for end in _AT_AN_END:
        names = [tag[tag.lastindex or 0] if tag else "" for tag in map(end.search, questions)]
        if are_categories(names, is_category):
            return names
    return []


def are_categories(names: list[str], is_category: Callable[[str], bool]) -> bool:
    """Whether most are known, and they are not all the same."""
    known = set(filter(is_category, set(names)))
    return len(known) > 1 and 2 * sum(name in known for name in names) > len(names)
