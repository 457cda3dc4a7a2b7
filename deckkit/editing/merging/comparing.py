"""The export, the copy and the deck in; what the copy changes, and where it cannot, out."""

from collections.abc import Iterator
from typing import NamedTuple

from deckkit.deck.models import Deck, Question
from deckkit.editing.merging.copies import Copy, CopyRow
from deckkit.editing.merging.pairing import answer, paired, place
from deckkit.reading.cells import EMPTY, Cell
from deckkit.writing.rows import Fields, fields_of, text_of, wording_of

_BOTH_CHANGED = "Both sides changed it since the export."


class Difference(NamedTuple):
    """One question, on each side that has it."""

    exported: Fields | None
    question: Question | None
    ours: Fields | None
    row: CopyRow | None
    theirs: Fields | None
    edits: Fields
    """What the copy changed, if it has the question and had it when it was exported."""
    obstacle: str = ""


class Comparison:
    def __init__(self, copy: Copy, stored: Deck, deck: Deck, set_aside: set[str]) -> None:
        self._copy, self._set_aside = copy, set_aside
        self._questions = deck.questions
        self._ours = [fields_of(n, q, deck.categories) for n, q in deck.numbered_questions()]
        self._in_deck = paired(copy.exported, self._ours)
        self._in_copy = paired(copy.exported, [row.fields for row in copy.rows])
        self._dealt_as_read = {str(card.number) for card in deck.cards[len(stored.cards) :]}
        self._by_wording = {wording_of(row): index for index, row in enumerate(self._ours)}
        as_exported = {self._in_deck.get(i): place(row) for i, row in enumerate(copy.exported)}
        self._filled_since = {
            place(row): index
            for index, row in enumerate(self._ours)
            if place(row) not in (None, as_exported.get(index))
            and text_of(row, "Card") not in self._dealt_as_read
        }

    def is_of_this_deck(self) -> bool:
        """The next volume may have most of this one's spares, so cards count if there are any."""
        exported = dict(enumerate(self._copy.exported))
        exported = {index: row for index, row in exported.items() if place(row)} or exported
        known = sum(
            wording_of(row) in self._set_aside
            or wording_of(row) in self._by_wording
            or (i in self._in_deck and answer(row) == answer(self._ours[self._in_deck[i]]))
            for i, row in exported.items()
        )
        return 2 * known >= len(exported)

    def differences(self) -> Iterator[Difference]:
        for index, exported in enumerate(self._copy.exported):
            row = self._copy.rows[self._in_copy[index]] if index in self._in_copy else None
            if difference := self._of_exported(exported, self._in_deck.get(index), row):
                yield difference
        old = set(self._in_copy.values())
        for index, row in enumerate(self._copy.rows):
            if index not in old and (difference := self._of_new(row)):
                yield difference

    def _of_exported(
        self, was: Fields, index: int | None, row: CopyRow | None
    ) -> Difference | None:
        question, ours = (None, None) if index is None else self._own(index)
        theirs = was | row.fields if row else None
        edits = _changes(was, theirs) if theirs else {}
        found = Difference(was, question, ours, row, theirs, edits)
        if not (row and theirs):
            is_changed = ours and _changes(was, ours).keys() - self._unfixed(ours)
            return found._replace(obstacle=_BOTH_CHANGED if is_changed else "") if ours else None
        if not edits:
            return None
        if not (question and ours):
            return found._replace(obstacle="The deck no longer has it.")
        # A CSV file cannot hold italics.
        if question.row.sheet is None:
            edits = {header: Cell(cell.text) for header, cell in edits.items()}
        if not (edits := _changes(ours, ours | edits)):
            return None
        # Being dealt does not change a question.
        own_changes = _changes(was, ours).keys() - ({"Card"} - edits.keys())
        obstacle = row.doubt or (_BOTH_CHANGED if own_changes else self._in_the_way(ours, edits))
        return found._replace(edits=edits, obstacle=obstacle)

    def _of_new(self, row: CopyRow) -> Difference | None:
        theirs = row.fields
        # Where cards are dealt as they are read, a number means nothing.
        if self._dealt_as_read and text_of(theirs, "Card"):
            numbered = {text_of(ours, "Card") for ours in self._ours} - self._dealt_as_read
            theirs = theirs if text_of(theirs, "Card") in numbered else theirs | {"Card": EMPTY}
        found = Difference(None, None, None, row, theirs, {})
        if (index := self._twin_of(theirs)) is not None:
            question, ours = self._own(index)
            said = {h: c for h, c in theirs.items() if c.text and c.text != text_of(ours, h)}
            obstacle = "The deck has this question already."
            return found._replace(question=question, ours=ours, obstacle=obstacle) if said else None
        if wording_of(theirs) in self._set_aside:
            return found._replace(obstacle="It is on the sheet of what was set aside.")
        if (index := self._filled_since.get(place(theirs))) is not None:
            question, ours = self._own(index)
            return found._replace(
                question=question, ours=ours, obstacle="Both sides filled this place."
            )
        return found._replace(obstacle=row.doubt)

    def _twin_of(self, row: Fields) -> int | None:
        if wording_of(row):
            return self._by_wording.get(wording_of(row))
        alike = (
            i for i, o in enumerate(self._ours) if not wording_of(o) and answer(o) == answer(row)
        )
        return next(alike, None)

    def _in_the_way(self, ours: Fields, edits: Fields) -> str:
        if "Card" in edits and self._dealt_as_read & {text_of(ours, "Card"), edits["Card"].text}:
            return "The deck's sheet has no number for that card. Fix its numbers with 'import'."
        if place(ours | edits) != place(ours) and place(ours | edits) in self._filled_since:
            return "The deck has put another question in that place since the export."
        return ""

    def _unfixed(self, ours: Fields) -> set[str]:
        """A card that is dealt as it is read may shift without anybody changing it."""
        return (
            {"Card"}
            if self._dealt_as_read and text_of(ours, "Card") in (*self._dealt_as_read, "")
            else set()
        )

    def _own(self, index: int) -> tuple[Question, Fields]:
        return self._questions[index], self._ours[index]


def _changes(before: Fields, after: Fields) -> Fields:
    return {
        header: after.get(header, EMPTY)
        for header in before | after
        if before.get(header, EMPTY) != after.get(header, EMPTY)
    }
