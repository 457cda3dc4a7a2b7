"""Lines that are struck out from end to end, and the keys that may still count them."""

import re

from deckkit.reading.cells import Cell
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import Found
from deckkit.reading.readers.lists.option_lines import are_in_order
from deckkit.reading.readers.options.keys import keys_in

_MAY_COUNT_IT = (
    "One of this question's options is struck out, and the key may or may not count it. Delete "
    "that option and check the key, or type the answer itself."
)


def is_struck_out(line: Line) -> bool:
    """A list's bullet is outside the text, and so is never struck with it."""
    return line.cell.had_struck_text and bool(re.fullmatch("[-*+•]?", line.cell.text))


def doubt_keys_past(struck: list[Line], results: list[Found]) -> None:
    """Options that have no labels can only be counted."""
    for found in results if struck else ():
        is_keyed = found.options and found.answers and keys_in(found.answers[0].text)
        if not is_keyed or are_in_order([*map(Line, found.typed)]):
            continue
        rows = range(_row(found.question), _row(found.options[-1]))
        if any(_row(line.cell) in rows for line in struck):
            found.question = found.question._replace(doubt=_MAY_COUNT_IT)


def _row(cell: Cell) -> int:
    return cell.place.row if cell.place else 0
