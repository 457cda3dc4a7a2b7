"""Changes to single questions in; the deck's files as they would be, read back to be sure, out."""

import shutil
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from deckkit.deck.models import SPARES_NAME, Deck, Question
from deckkit.deck.options import options_to_show
from deckkit.deck.pictures import Picture
from deckkit.editing import set_aside
from deckkit.editing.homes import Home
from deckkit.editing.importing.saving import usual_suffix
from deckkit.errors import DeckkitError, file_error
from deckkit.locations import Location
from deckkit.reading.categories import NO_CATEGORY
from deckkit.reading.cells import Cell
from deckkit.reading.loading import read_deck
from deckkit.reading.readers.headers import OWN_HEADER
from deckkit.storage.files import Contents, unused_name
from deckkit.words import listed, shortened
from deckkit.writing.csv_files import csv_of
from deckkit.writing.in_place import OpenFile, not_a_table
from deckkit.writing.in_place.tables import PLACE, Table, tables_in
from deckkit.writing.picture_files import PICTURE_HEADER, picture_files, stored_name
from deckkit.writing.rows import Fields, fields_of, rows_of, text_of
from deckkit.writing.workbooks import new_workbook, saved


class Revision:
    def __init__(self, home: Home, deck: Deck, pictures: Iterable[Picture | None]) -> None:
        """`deck` is as its sheets have it, with nothing dealt. New rows may name `pictures`."""
        self._home, self._deck = home, deck
        known = filter(None, (*pictures, *(question.picture for question in deck.questions)))
        self._pictures = {stored_name(picture): picture for picture in known}
        self._before = {
            q.cell(): fields_of(n, q, deck.categories) for n, q in deck.numbered_questions()
        }
        self._after = dict(self._before)
        self._changed: list[Fields] = []
        self._with_options: list[Question] = []
        self._added: list[Fields] = []
        self._aside: list[Fields] = []
        self._new_files: dict[Path, list[Fields]] = {}
        self._files: dict[Path, tuple[OpenFile, dict[str | None, Table]]] = {}
        self._touched: set[Path] = set()

    def change(self, question: Question, fields: Fields) -> None:
        """Where its sheet cannot say that it has another card or category, it moves."""
        table = self._table_of(question)
        if fields.keys() & set(PLACE) <= table.on_every_row:
            table.change(question, fields)
            self._changed.append(fields)
            self._after[question.cell()] = self._after[question.cell()] | fields
        else:
            self.delete(question)
            self.add(self._before[question.cell()] | fields)

    def swap(self, old: Question, new: Question, reason: str) -> None:
        before = self._before[old.cell()]
        fields = fields_of(None, new, self._deck.categories) | {h: before[h] for h in PLACE}
        self._table_of(old).overwrite(old, fields)
        self._changed.append(fields)
        if options_to_show(new, self._deck.settings.print.options):
            self._with_options.append(new)
        self._after[old.cell()] = fields
        self._aside.append(set_aside.with_reason(before, reason))

    def delete(self, question: Question, reason: str = "") -> None:
        """With a reason, it is set aside. Without, it has gone elsewhere in the deck."""
        self._table_of(question).delete(question)
        del self._after[question.cell()]
        if reason:
            self._aside.append(set_aside.with_reason(self._before[question.cell()], reason))

    def add(self, fields: Fields) -> None:
        """At the end of a sheet that can hold it, its card's if possible, or else in a new file."""
        deck, card = self._deck, text_of(fields, "Card")
        self._added.append(fields)
        is_spare = bool(deck.folder and not card)
        fellows = [cell.path for cell, row in self._before.items() if text_of(row, "Card") == card]
        needed = {header for header in PLACE if text_of(fields, header) not in ("", NO_CATEGORY)}
        for path in dict.fromkeys((*fellows, *reversed(deck.sheets))):
            if deck.is_spare(Location(path)) == is_spare:
                for table in self._tables_if_any(path):
                    if needed <= table.on_every_row:
                        self._touched.add(path)
                        return table.append(fields)
        if self._home.path != self._home.folder:
            raise self._unsafe(self._home.path, "it has no column for a new row's card or category")
        path = unused_name(
            self._home.folder, SPARES_NAME if is_spare else "cards", usual_suffix(deck)
        )
        return self._new_files.setdefault(path, []).append(fields)

    def files(self) -> tuple[dict[Path, Contents], list[str]]:
        """With a note on anything that they do not keep."""
        files = {}
        notes: list[str] = []
        for path in sorted(self._touched):
            file, tables = self._files[path]
            for table in tables.values():
                if PICTURE_HEADER in table.lacks:
                    raise self._unsafe(path, "it has no column for a picture's name")
                table.finish()
                notes += _notes_on(table)
            files[path] = file.data()
        for path, rows in self._new_files.items():
            cells, is_csv = rows_of(rows), path.suffix == ".csv"
            files[path] = (
                csv_of(cells) if is_csv else saved(new_workbook(cells, self._deck.categories))
            )
        if files:
            self._check(files)
        if self._aside:
            files |= set_aside.file_with(self._home.folder, self._aside, self._deck)
        names = (text_of(r, PICTURE_HEADER) for r in (*self._changed, *self._added, *self._aside))
        return {**files, **picture_files(self._home.folder, map(self._pictures.get, names))}, notes

    def _tables(self, path: Path) -> dict[str | None, Table]:
        if path not in self._files:
            self._files[path] = tables_in(path, self._deck)
        return self._files[path][1]

    def _tables_if_any(self, path: Path) -> Iterable[Table]:
        """A new row can do without a file that cannot be saved, unless it belongs there alone."""
        try:
            return self._tables(path).values()
        except DeckkitError:
            if self._deck.is_spare(Location(path)) or path == self._home.path:
                raise
            return ()

    def _table_of(self, question: Question) -> Table:
        if not (table := self._tables(question.row.path).get(question.row.sheet)):
            raise not_a_table(question.row.path)
        self._touched.add(question.row.path)
        return table

    def _check(self, files: dict[Path, bytes]) -> None:
        """A sheet's layout is worked out from its contents, so an edit could change its meaning."""
        first = next(iter(files))
        with TemporaryDirectory() as scratch:
            copy = Path(scratch, "deck")
            copy.mkdir()
            for path in self._deck.sources:
                shutil.copyfile(path, copy / path.name)
            for path, data in files.items():
                (copy / path.name).write_bytes(data)
            try:
                deck = read_deck([copy / self._home.path.relative_to(self._home.folder)])
            except DeckkitError as error:
                raise self._unsafe(first, "it could no longer be read for sure") from error
        read = [fields_of(n, q, deck.categories) for n, q in deck.numbered_questions()]
        meant = [*self._after.values(), *self._added]
        # Reading hides a spare that is on a card too.
        placed = {
            _said(row)[2:] for row in (*self._before.values(), *meant) if text_of(row, "Card")
        }
        one, other = (
            Counter(said for said in map(_said, rows) if said[0] or said[2:] not in placed)
            for rows in (meant, read)
        )
        if misread := (one - other) or (other - one):
            text = shortened(next(iter(misread))[2])
            raise self._unsafe(first, f'"{text}" would not be read as it is meant')
        offered = {(question.text, frozenset(question.options)) for question in deck.questions}
        for new in self._with_options:
            if (new.text, frozenset(new.options)) not in offered:
                raise self._unsafe(first, f'"{shortened(new.text)}" would lose its options')

    def _unsafe(self, path: Path, why: str) -> DeckkitError:
        return file_error(
            path,
            "would-lose",
            f"cannot be changed in place, as {why}, so nothing was changed. Make the changes by "
            "hand, as --dry-run lists them; or 'deckkit import' the deck into a new folder and "
            "work there.",
        )


def _said(fields: Fields) -> tuple[str, ...]:
    return tuple(fields.get(header, Cell("")).text for header in OWN_HEADER)


def _notes_on(table: Table) -> Iterator[str]:
    if table.lacks:
        yield (
            f"{table.location}: has no column for {listed(sorted(table.lacks), 'or')}, and none "
            "can be added, so that was left out."
        )
    if table.lost_comments:
        cells = shortened(listed(table.lost_comments))
        yield f"{table.location}: only its backup keeps the comment on {cells}."
