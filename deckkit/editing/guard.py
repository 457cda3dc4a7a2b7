"""The one way to change a deck: locked, unchanged since it was read, backed up, and all at once."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from deckkit.reading.folders import deck_files, is_open_elsewhere
from deckkit.storage import journal
from deckkit.storage.files import (
    check_replaceable,
    copy_permissions,
    read_bytes,
    unused_name,
    write_files,
)
from deckkit.storage.locks import locked

BACKUPS_FOLDER = "backups"

Watched = Callable[[Path], list[Path]]
"""Lists the files of a folder that a change rests on."""


class Change:
    def __init__(self, folder: Path, watched: Watched) -> None:
        self._folder, self._watched = folder, watched
        self.notes = journal.settle(folder)
        self._as_read = self._digests()

    def save(self, files: Mapping[Path, bytes], inputs: Collection[Path] = ()) -> list[Path]:
        """Writes files of the folder, but never over `inputs`. Returns the backups made."""
        for path in files:
            check_replaceable(path, inputs)
        # A spreadsheet program takes no lock of ours.
        if changed := self._digests().items() ^ self._as_read.items():
            raise journal.changed_error(min(path for path, _ in changed))
        replaced = [p for p in files if p.exists() and read_bytes(p) not in (b"", files[p])]
        backups = [self._back_up(path) for path in replaced]
        journal.commit(self._folder, files, self._as_read)
        for path, backup in zip(replaced, backups, strict=True):
            self.notes.append(f"The earlier {path.name} is kept as {backup}.")
            if is_open_elsewhere(path):
                self.notes.append(
                    f"{path.name} seems to be open in a spreadsheet program. Close it there "
                    "without saving, or the earlier one will come back."
                )
        return backups

    def _digests(self) -> dict[Path, str | None]:
        return {path: journal.digest(path) for path in self._watched(self._folder)}

    def _back_up(self, path: Path) -> Path:
        backup = unused_name(self._folder / BACKUPS_FOLDER, path.stem, path.suffix)
        write_files({backup: read_bytes(path)})
        copy_permissions(path, backup)
        return backup


@contextmanager
def changing(folder: Path, watched: Watched = deck_files) -> Iterator[Change]:
    """Read the deck inside this, work out its new files, and give them to `save`."""
    with locked(folder):
        yield Change(folder, watched)
