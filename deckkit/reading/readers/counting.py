"""Whether keys count their options from 0 or from 1, where the keys themselves do not show it."""

from deckkit.errors import DeckkitError
from deckkit.reading.grid import Row
from deckkit.reading.offers import choice_between
from deckkit.reading.readers.choices import Choices
from deckkit.reading.readers.layouts import Block, Layout
from deckkit.words import key

_PROBLEM = (
    "the keys do not show whether the options count from 0 or from 1. Give the right answers as "
    "letters or as text. Or add the option of the reading that is right:"
)


def usual_first(layout: Layout, header: Row | None, block: Block) -> int | None:
    """People count the headed columns of a sheet from 1. A program may count either way."""
    if "first" in layout.told:
        return int(layout.told["first"])
    if layout.pattern:
        return 1
    if not header:
        return None
    if header.text(block.options[0]).endswith("0"):
        return 0
    is_index = any(word in key(header.text(block.columns["answer"])) for word in ("index", "idx"))
    return None if is_index or layout.grid.is_records else 1


def which_count(layout: Layout, question: str, choices: Choices, row: Row) -> DeckkitError:
    readings = [
        {
            "question": question,
            "answer": choices.counted_from(first, row) or "(none)",
            "columns": ",".join(f"{k}={v}" for k, v in {**layout.told, "first": first}.items()),
        }
        for first in (0, 1)
    ]
    return choice_between(layout.grid.location, "unclear-columns", _PROBLEM, readings)
