"""Cards and categories that a sheet gives once for a group of rows, not on every row."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import pairwise

from deckkit.sheets.grid import Row
from deckkit.sheets.headers import Block, parse_heading
from deckkit.sheets.headless import asks
from deckkit.words import key

_LONGEST_HEADING_WORDS = 3
_BESIDE_A_HEADING = re.compile(r"answers?|round \d+:?", re.IGNORECASE)


def card_number(label: str) -> int | None:
    """12 for "12", "012", "12.0", "#12" and "Card 12"."""
    if label.isdecimal() and len(label) < 10:
        return int(label)
    match = re.fullmatch(r"([^\W\d]*)[ .#:°-]*(\d{1,3}(?:[, ]\d{3})|\d{1,9})(?:[.,]0*)?", label)
    if match and (len(match[1]) < 4 or parse_heading(match[1]).role == "card"):
        return int(re.sub("[, ]", "", match[2]))
    return None


def heading_rows(
    rows: list[tuple[Row, Block]], is_category: Callable[[str], bool]
) -> dict[int, tuple[str, str]]:
    """The rows that head a group: by row number, "card" or "category" and the text."""
    headings, unfamiliar = {}, {}
    for (row, block), (following, _) in pairwise(rows):
        if len(row.cells) > 2:
            continue
        telling = [
            (c, cell) for c, cell in row.cells.items() if not _BESIDE_A_HEADING.fullmatch(cell.text)
        ]
        column, cell = (telling or list(row.cells.items()))[0]
        text = re.sub(r"^(category|round \d+) ?[:–-] ?|:$", "", cell.text, flags=re.IGNORECASE)
        if len(telling) > 1 or not text or asks(text) or column == block.columns["answer"]:
            continue
        own_card, own_category = (
            following.text(block.columns.get(r)) for r in ("card", "category")
        )
        if card_number(text) is not None:
            is_card = column == block.columns.get("card") or parse_heading(text).role == "card"
            if is_card and not own_card:
                headings[row.number] = ("card", text)
        elif is_category(text) or column == block.columns.get("category"):
            headings[row.number] = ("category", text)
        elif (
            (column < block.columns["question"] or len(text.split()) <= _LONGEST_HEADING_WORDS)
            and not text.endswith(".")
            and len(following.cells) > 1
            and column <= block.columns["question"]
            and not own_category
        ):
            unfamiliar[row.number] = ("category", text)
    # Unless headings run from the very top, a lone short text is a title or lacks its answer.
    all_headings = headings | unfamiliar
    runs_from_top = len(all_headings) > 1 and min(all_headings) <= next(
        (r.number for r, _ in rows if len(r.cells) > 1), 0
    )
    return all_headings if runs_from_top else headings


def each_written_once(labels: list[str]) -> bool:
    """Whether a card's number stands only on its first row."""
    return max(Counter(filter(None, labels)).values(), default=0) == 1 and _mostly_alone(labels)


def _mostly_alone(labels: list[str]) -> bool:
    followed_by_blank = sum(bool(label) and not after for label, after in pairwise(labels))
    return followed_by_blank * 2 >= sum(map(bool, labels))


def typed_once(labels: list[str]) -> bool:
    """Whether a category stands only on the first row of each run."""
    return not any(a and a == b for a, b in pairwise(labels)) and _mostly_alone(labels)


def filled_down(labels: list[str]) -> list[str]:
    last = ""
    return [last := label or last for label in labels]


def names_cards(labels: list[str], categories: list[str]) -> bool:
    """Whether a column with some other header sorts the rows into cards, six categories each."""
    groups = defaultdict(list)
    for label, category in zip(labels, categories, strict=True):
        groups[label].append(key(category))
    complete = sum(len(group) == len(set(group)) == 6 for group in groups.values())
    numbered = all(re.search(r"\d", label) for label in groups)
    return numbered and complete >= max(2, 0.8 * len(groups))
