"""Questions as the checks are shown them before they are in a deck.

Each has a row of its own in a sheet that does not exist, so that a finding leads back to it.
"""

from pathlib import Path

from deckkit.deck.models import SPARES_NAME, Question
from deckkit.locations import Location
from deckkit.reading.readers.headers import ROLES

DEALT, WAITING = Path("(offered)", "cards"), Path("(offered)", SPARES_NAME)
_COLUMNS = {role: column for column, role in enumerate(ROLES, 1)}


def stand_in(question: Question, sheet: Path, index: int) -> Question:
    return question.replace(row=Location(sheet, None, index + 1), columns=_COLUMNS, places={})


def stands_for(where: Location | None) -> tuple[int, str] | None:
    """The index and the role of a stand-in's cell."""
    is_ours = where and where.path in (DEALT, WAITING)
    return (where.row - 1, ROLES[where.column - 1]) if where and is_ours else None
