"""Cards' numbers, from whatever the sheets call them."""

from collections import defaultdict
from collections.abc import Iterable

from deckkit.reading.readers.entries import Entry
from deckkit.reading.readers.grouping import card_number
from deckkit.words import key


def card_numbers(entries: Iterable[Entry]) -> dict[str, int]:
    """By label. A file that mostly names its cards has them numbered in order, after the rest."""
    labels_in = defaultdict(list)
    for question, label in entries:
        if label:
            labels_in[question.row.path].append(label)
    numbers: dict[str, int] = {}
    names: list[str] = []
    for labels in labels_in.values():
        read = {label: card_number(label) for label in dict.fromkeys(labels)}
        numbers |= {label: number for label, number in read.items() if number is not None}
        if sum(read[label] is None for label in labels) * 2 > len(labels):
            names += [label for label, number in read.items() if number is None]
    first = max(numbers.values(), default=0) + 1
    in_order = {name: number for number, name in enumerate(dict.fromkeys(map(key, names)), first)}
    return numbers | {name: in_order[key(name)] for name in names}
