"""Paths in, a deck out."""

import os
from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from deckkit.deck.models import Card, Deck
from deckkit.deck.phrases import Phrases
from deckkit.deck.settings import SETTINGS_FILE, Settings, SheetSettings, read_settings
from deckkit.errors import DeckkitError, file_error, system_errors_as_refusals
from deckkit.reading.assembling import assemble
from deckkit.reading.categories import Matcher
from deckkit.reading.cells import tidy
from deckkit.reading.dealing import deal
from deckkit.reading.folders import is_leftover, read_settled, sheet_files
from deckkit.reading.formats import DOCUMENT_SUFFIXES
from deckkit.reading.own_categories import custom_edition, own_edition, what_was_found
from deckkit.reading.pictures import add_pictures
from deckkit.reading.readers.doubts.bare_rounds import bare_rounds
from deckkit.reading.readers.doubts.cues import cues
from deckkit.reading.sources import Group, read_tables
from deckkit.reading.tables import Table
from deckkit.storage.files import bundled, check_link, real
from deckkit.storage.journal import is_unsettled
from deckkit.storage.toml import checked
from deckkit.words import counted, listed, shortened


class Source(NamedTuple):
    """Where a deck is, and how to read it."""

    paths: Sequence[Path] = ()
    columns: str | None = None
    encoding: str | None = None
    own_categories: bool = False
    language: str | None = None

    @system_errors_as_refusals()
    def load(self) -> Deck:
        if self.paths:
            return _with_advice(_with_card_count(_deal_the_rest(self.read()), self), self)
        if not (os.path.lexists(SETTINGS_FILE) or is_unsettled(Path())):
            starter = Source([bundled("decks/starter")], language=self.language).load()
            return starter.replace(notes=("Using the starter deck.",))
        deck = self._replace(paths=[Path()]).load()
        return deck.replace(notes=(f'Using "{deck.name}", the deck in this folder.', *deck.notes))

    def load_cards(self) -> Deck:
        """For what needs a card. Loose sheets that make none are taken in their own categories."""
        deck = self.load()
        has_gaps_to_mend = deck.cards and _is_mostly_filed(deck)
        if deck.folder or self.own_categories or deck.complete_cards or has_gaps_to_mend:
            return deck
        own = self._replace(own_categories=True).load()
        said = "These make no card in the six usual categories, so --own-categories is assumed."
        return own.replace(notes=(said, *own.notes)) if own.complete_cards else deck

    def read(self, into: Settings | None = None) -> Deck:
        """The deck as its sheets have it, with nothing dealt.

        For an import, `into` has the categories to match, in place of the deck's own.
        """
        # "*.xlsx" takes in the lock file of a workbook that is open.
        if not (named := [resolve(path) for path in self.paths if not is_leftover(path)]):
            problem = "is a file that a program keeps beside a sheet. Name the sheet itself."
            raise file_error(self.paths[0], "no-questions", problem)
        folders = [path for path in named if path.is_dir()]
        deck, notes = read_settled(folders, lambda: _read(self._replace(paths=named), into))
        notes += [
            f"{p.name}: skipped, as it is not a sheet" for p in filter(is_leftover, self.paths)
        ]
        return deck.replace(notes=(*notes, *deck.notes), whole_folders=tuple(folders))


def load_deck(
    *paths: str | PathLike[str],
    columns: str | None = None,
    encoding: str | None = None,
    own_categories: bool = False,
    language: str | None = None,
) -> Deck:
    """Reads a deck folder, a folder of sheets, or sheets.

    With no path, reads the current folder if it has a `deck.toml`, and else the starter deck.
    Faults in the questions do not stop the reading: `validate` lists them. Raises DeckkitError
    if a file cannot be read. The other arguments are as for the options.
    """
    return Source([*map(Path, paths)], columns, encoding, own_categories, language).load()


def read_deck(
    paths: Sequence[Path],
    columns: str | None = None,
    encoding: str | None = None,
    into: Settings | None = None,
) -> Deck:
    return Source(paths, columns, encoding).read(into)


def _read(source: Source, into: Settings | None) -> Deck:
    paths = source.paths
    folder = _deck_folder(paths)
    settings = _settings(source, folder, into)
    say = Phrases(settings, folder)
    lists_categories = "categories" in settings.model_fields_set
    shown = {say.category(c).name: c.code for c in settings.categories if say.category(c) != c}
    matcher = Matcher(
        settings.categories, shown | (settings.sheets.map if lists_categories else {})
    )
    groups = list(_file_groups(paths))
    tables, notes = read_tables(groups, matcher, settings.sheets, say.locale)
    if not folder and not any(table.entries for table in tables):
        raise file_error(
            paths[0], "no-questions", "has headers but no questions. Add some below them."
        )
    for table in tables:
        add_pictures(table, folder or table.location.path.parent)
        questions = [entry.question for entry in table.entries]
        table.findings.extend([*cues(questions), *bare_rounds(questions, table.passed_over)])
    settings = _completed(settings, tables, folder or paths[0], shown)
    if source.own_categories:
        categories, grouping, said = own_edition(tables, say)
        sheets = settings.sheets.model_copy(update={"map": grouping})
        settings = settings.model_copy(update={"categories": categories, "sheets": sheets})
        notes += said
    read = {table.location.path for table in tables}
    empty = Deck(
        settings=settings,
        cards=(),
        notes=(*(table.note for table in tables), *notes, *_on_language(settings, tables)),
        sheets=tuple(
            path
            for group in groups
            for path in group.paths
            if path in read or path.suffix.lower() not in DOCUMENT_SUFFIXES
        ),
        passed_over=tuple(row for table in tables for row in table.passed_over),
        folder=folder,
    )
    use_common_names = (bool(into) or not lists_categories) and not source.own_categories
    return assemble(
        empty, tables, use_common_names, {} if settings.categories != matcher.categories else shown
    )


def _settings(source: Source, folder: Path | None, into: Settings | None) -> Settings:
    """Those in `deck.toml`, with the options over them."""
    own = read_settings(folder / SETTINGS_FILE) if folder else Settings()
    options = {
        "columns": source.columns or own.sheets.columns,
        "encoding": source.encoding or own.sheets.encoding,
    }
    settings = into or own
    told = checked(SheetSettings, dict(settings.sheets) | options, "In the options")
    language = {"language": source.language} if source.language else {}
    return settings.model_copy(update={"sheets": told, **language})


def _on_language(settings: Settings, tables: list[Table]) -> list[str]:
    found = next((table.language for table in tables if table.language), "")
    if not found or "language" in settings.model_fields_set:
        return []
    return [f"For a kit in the language of these headers, add --language {found}."]


def _is_mostly_filed(deck: Deck) -> bool:
    codes = deck.codes
    return 2 * sum(question.category in codes for question in deck.questions) >= len(deck.questions)


def _with_advice(deck: Deck, source: Source) -> Deck:
    could_do_better = not (_is_mostly_filed(deck) and (deck.folder or deck.cards))
    if source.own_categories or not could_do_better or (deck.folder and deck.complete_cards):
        return deck
    return deck.replace(notes=(*deck.notes, what_was_found(deck.questions)))


def _with_card_count(deck: Deck, source: Source) -> Deck:
    """Loose sheets in their own categories are to have as many cards as they make."""
    if deck.folder or not (source.own_categories and deck.cards):
        return deck
    return deck.replace(settings=deck.settings.model_copy(update={"cards": len(deck.cards)}))


def _deal_the_rest(deck: Deck) -> Deck:
    """Deals questions with no card number into new cards. Spares wait for `import`."""
    hands, left = deal([q for q in deck.unplaced if not deck.is_spare(q.row)], deck.codes)
    if not hands:
        return deck
    first = max((card.number for card in deck.cards), default=0) + 1
    cards = [Card(number=number, questions=hand) for number, hand in enumerate(hands, first)]
    note = (
        f"Questions with no card number were dealt into {counted(len(cards), 'card')}, whose "
        "numbers may shift after an edit. To fix them in place, use 'deckkit import' into a new "
        "folder, or 'deckkit export --to xlsx'."
    )
    unplaced = (*left, *deck.spares)
    return deck.replace(cards=(*deck.cards, *cards), unplaced=unplaced, notes=(*deck.notes, note))


def resolve(path: Path) -> Path:
    """A deck's folder for its `deck.toml`, and a deck that ships with deckkit for its name."""
    if path.name == SETTINGS_FILE and path.is_file():
        return path.parent
    shipped = bundled("decks") / path.name
    is_shipped = path.parent in (Path(), Path("decks")) and shipped.is_dir()
    return shipped if is_shipped and not path.exists() else path


def _deck_folder(paths: Sequence[Path]) -> Path | None:
    for path in paths:
        check_link(path / SETTINGS_FILE)
    folders = [path for path in dict.fromkeys(paths) if (path / SETTINGS_FILE).is_file()]
    if len(folders) > 1:
        raise DeckkitError(
            f"{listed(folders)} are separate decks. Give one at a time; 'deckkit import' joins "
            "them, and 'validate --against' compares them.",
            decks=folders,
        )
    return folders[0] if folders else None


def _file_groups(paths: Iterable[Path]) -> Iterator[Group]:
    seen: set[Path] = set()
    for path in paths:
        files = sheet_files(path, DOCUMENT_SUFFIXES) if path.is_dir() else [path]
        if not files and not (path / SETTINGS_FILE).is_file():
            raise file_error(
                path, "no-questions", "this folder has no sheets. Name a sheet or a deck folder."
            )
        unseen = [file for file in files if real(file) not in seen]
        yield Group(unseen, path.is_dir(), is_deck=(path / SETTINGS_FILE).is_file())
        seen.update(real(file) for file in files)


def _completed(
    settings: Settings, tables: list[Table], path: Path, shown: dict[str, str]
) -> Settings:
    """The name and the categories that the sheets imply, where `deck.toml` gives none."""
    implied: dict[str, object] = {"name": shortened(tidy(real(path).stem), 100) or "Trivia"}
    labels = (entry.question.category for table in tables for entry in table.entries)
    if edition := custom_edition(shown.get(label, label) for label in labels if label):
        implied["categories"] = edition
    for table in tables:
        implied |= table.declared
    chosen = {name: getattr(settings, name) for name in settings.model_fields_set}
    return checked(Settings, implied | chosen, path)
