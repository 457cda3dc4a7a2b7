"""Writing where an earlier file may stand, and saying what became of it."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from deckkit.cli.terminal import note
from deckkit.deck.models import Deck
from deckkit.errors import file_error
from deckkit.storage.files import backup_of, write_files
from deckkit.words import counted, listed

_MOST_NAMED = 3


def check_not_in_deck(path: Path, deck_paths: Sequence[Path], loaded: Deck) -> None:
    folders = [folder.resolve() for folder in (*deck_paths, loaded.folder) if folder]
    if path.resolve().parent in folders:
        raise file_error(
            path,
            "in-the-way",
            "a sheet in the deck's folder would become part of the deck. "
            "Choose a place outside it.",
        )


def write_sheet(path: Path, data: bytes, inputs: Iterable[Path]) -> None:
    backups = {name: old for name, old in backup_of(path).items() if old != data}
    write_files({**backups, path: data}, inputs)
    for name in backups:
        note(f"The earlier {path.name} is kept as {name}.")


def note_older_files(folder: Path, pattern: str, written: Collection[Path]) -> None:
    """Names those that could be taken for the new ones. They may be wanted, so they stay."""
    alike = set(folder.glob(pattern))
    if alike & set(written) and (older := sorted(path.name for path in alike - set(written))):
        many = f"{counted(len(older), 'file')}, from {older[0]} to {older[-1]}"
        names = listed(older) if len(older) <= _MOST_NAMED else many
        note(f"Also in {folder}, from an earlier run, and not brought up to date: {names}.")
