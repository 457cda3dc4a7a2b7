"""What a question is worth on a test paper, as in "[2 marks]". It means nothing on a card."""

import re

from deckkit.reading.cells import Cell
from deckkit.reading.texts import MARK_UNIT

_POINTS = r"\d\d?(?:[.,][05])?"
_UNIT = rf"(?i:{MARK_UNIT}|б|(?-i:BE))\.?"
_OUT_OF = r"[_.…]* ?/ ?"
_NAMED = (
    rf"[(\[（](?:(?:0[-–]|{_OUT_OF})?{_POINTS} ?{_UNIT}|0[-–]\d"
    rf"|(?i:(?!p |mark )(?:{MARK_UNIT}|valor)):? {_POINTS})[)\]）]"
)
_IN_FRONT = rf"(?:^|(?<=\d[.):] ))(?:{_NAMED}|\(\d,[05]\)) ?(?=¿|[^\W\da-z])"
POINTS = re.compile(rf" ?{_NAMED}$|(?<=\?) {_OUT_OF}{_POINTS}(?: [Pp]\.)?$|{_IN_FRONT}")
LOOSE_POINTS = re.compile(
    rf" [(\[]\d(?:[.,][05])?[)\]]$"
    rf"|(?<=\?) (?:(?:[-–] )?{_POINTS} ?{_UNIT}|{_UNIT} {_OUT_OF}{_POINTS})$"
)
"""After a question these could be its answer, unless the answers stand elsewhere."""
BEFORE_AN_ANSWER = rf"[(\[]\d+ ?(?!p\b){_UNIT}[)\]] *(?:[-–—] +)?"
"""But "(2p)" may be pence."""
_FEW = rf"\d(?:[.,]\d)?(?: ?{_UNIT})?"
BESIDE_AN_ANSWER = re.compile(
    rf"^[(\[]{_FEW}[)\]] | [(\[]{_FEW}[)\]]$| [-–] \d {_UNIT}$|(?<=\D) /\d$"
)
"""These could as well be part of it."""
POINTS_LEFT_OUT = "marks after the questions left out"


def without_points(found: re.Match[str] | None, cell: Cell) -> Cell:
    return cell.part(0, found.start()).followed_by(cell.part(found.end())) if found else cell


def stand_apart(question: str) -> bool:
    """Whether it has marks, and is whole without them; unlike "Black ball (7 points)"."""
    found = POINTS.search(question)
    return bool(found and question[: found.start()].rstrip()[-1:] in "?.")
