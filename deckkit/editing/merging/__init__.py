"""Taking back what a co-editor did to an exported copy. Planning writes nothing.

copies -> pairing -> comparing
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from deckkit.deck.models import Deck
from deckkit.editing import set_aside
from deckkit.editing.homes import Home
from deckkit.editing.merging.comparing import Comparison, Difference
from deckkit.editing.merging.copies import read_copy
from deckkit.editing.revising import Revision
from deckkit.errors import file_error
from deckkit.locations import Location
from deckkit.storage.files import real
from deckkit.words import listed
from deckkit.writing.rows import Fields

Row = dict[str, str]
"""A question's filled cells, by header."""


@dataclass(frozen=True)
class RowChange:
    before: Row | None
    """As the deck has it. None for a row that it lacks."""
    after: Row | None
    """As the copy would have it. None for a row that was deleted there."""
    exported: Row | None
    in_deck: Location | None
    in_copy: Location | None
    obstacle: str
    """Why it was not taken, for a conflict."""


@dataclass(frozen=True)
class MergeResult:
    deck: Deck
    """As it was."""
    changes: list[RowChange]
    conflicts: list[RowChange]
    notes: Sequence[str] = ()
    paths: Sequence[Path] = ()
    backups: Sequence[Path] = ()


@dataclass(frozen=True)
class Plan:
    result: MergeResult
    home: Home
    stored: Deck
    taken: list[Difference]
    inputs: Sequence[Path]

    def revision(self) -> Revision:
        pictures = (difference.row.picture for difference in self.taken if difference.row)
        revision = Revision(self.home, self.stored, pictures)
        for difference in self.taken:
            question, theirs = difference.question, difference.theirs
            if question and theirs:
                revision.change(question, difference.edits)
            elif question:
                revision.delete(question, f"Deleted in {self.inputs[0].name}.")
            elif theirs:
                revision.add(theirs)
        return revision


def plan_merge(home: Home, path: Path) -> Plan:
    if real(home.path) in (real(path), real(path).parent):
        problem = "is being read as part of the deck. Move it elsewhere, and merge it from there."
        raise file_error(path, "in-the-way", problem)
    stored, deck = home.read()
    copy = read_copy(path, deck)
    comparison = Comparison(copy, stored, deck, set_aside.wordings(home.folder))
    if not comparison.is_of_this_deck():
        problem = (
            f'was exported from "{copy.name}", and most of its questions are not in {home.path}. '
            "Merge it into the deck that it came from, or use 'deckkit import' to add them."
        )
        raise file_error(path, "wrong-call", problem)
    differences = list(comparison.differences())
    taken = [difference for difference in differences if not difference.obstacle]
    missing = listed(copy.missing_columns, "or")
    result = MergeResult(
        deck=deck,
        changes=list(map(_shown, taken)),
        conflicts=[_shown(difference) for difference in differences if difference.obstacle],
        notes=[f"{path.name} has no {missing} column any more. The deck keeps its own."]
        * bool(missing),
    )
    return Plan(result, home, stored, taken, [path])


def _shown(difference: Difference) -> RowChange:
    exported, question, ours, row, theirs, edits, obstacle = difference
    return RowChange(
        before=_texts(ours),
        after=_texts(ours | edits if ours and edits and not obstacle else theirs),
        exported=_texts(exported),
        in_deck=question.cell() if question else None,
        in_copy=row.location if row else None,
        obstacle=obstacle,
    )


def _texts(fields: Fields | None) -> Row | None:
    return {header: cell.text for header, cell in fields.items() if cell.text} if fields else None
