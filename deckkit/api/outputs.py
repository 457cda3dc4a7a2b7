"""What the commands that write files share."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from deckkit.deck.models import Deck
from deckkit.deck.pictures import Picture
from deckkit.editing.guard import changing
from deckkit.errors import file_error
from deckkit.printing.record import read_record
from deckkit.storage.files import check_replaceable, real
from deckkit.words import counted, listed
from deckkit.writing.picture_files import picture_files

AnyPath = str | PathLike[str]

_MOST_NAMED = 3


@dataclass(frozen=True)
class Written:
    paths: list[Path]
    backups: Sequence[Path] = ()
    notes: Sequence[str] = ()


def output_folder(deck: Deck) -> Path:
    """Named for the deck, and numbered if another deck of that name was printed there."""
    folder, number = deck.output_folder, 1
    while read_record(folder).is_of_another(deck):
        number += 1
        folder = deck.output_folder.with_name(f"{deck.output_folder.name}-{number}")
    return folder


def write_sheet(
    path: Path,
    data: bytes,
    deck: Deck,
    others: Sequence[Deck] = (),
    pictures: Iterable[Picture | None] = (),
) -> Written:
    """Outside the deck. A sheet that it replaces is kept, as somebody may have typed in it."""
    if {real(path.parent), real(path).parent} & set(map(real, deck.whole_folders)):
        raise file_error(
            path,
            "in-the-way",
            "a sheet in the deck's folder would become part of the deck. "
            "Choose a place outside it.",
        )
    inputs = [source for read in (deck, *others) for source in read.sources]
    check_replaceable(path, inputs)
    with changing(path.parent, watched=lambda _: [path]) as change:
        backups = change.save({path: data, **picture_files(path.parent, pictures)})
    return Written([path], backups, change.notes)


def notes_on_older_files(folder: Path, pattern: str, written: Collection[Path]) -> list[str]:
    """Names those that could be taken for the new ones. They may be wanted, so they stay."""
    alike = set(folder.glob(pattern))
    older = sorted(path.name for path in alike - set(written))
    if not (older and alike & set(written)):
        return []
    many = f"{counted(len(older), 'file')}, from {older[0]} to {older[-1]}"
    names = listed(older) if len(older) <= _MOST_NAMED else many
    return [f"Also in {folder}, from an earlier run, and not brought up to date: {names}."]
