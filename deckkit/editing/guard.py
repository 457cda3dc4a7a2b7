"""The one way to change a deck: locked, unchanged since it was read, backed up, and all at once."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from deckkit.editing import history
from deckkit.editing.history import BACKUPS_FOLDER
from deckkit.reading.folders import deck_files, is_open_elsewhere
from deckkit.storage import journal
from deckkit.storage.files import (
    Contents,
    check_replaceable,
    copy_permissions,
    read_bytes,
    unused_name,
    write_files,
)
from deckkit.storage.locks import locked

Watched = Callable[[Path], list[Path]]
"""Lists the files of a folder that a change rests on."""


class Change:
    def __init__(self, folder: Path, watched: Watched) -> None:
        self._folder, self._watched = folder, watched
        self.notes = journal.settle(folder)
        self._as_read = self._digests()

    def save(
        self, files: Mapping[Path, Contents], inputs: Collection[Path] = (), command: str = ""
    ) -> list[Path]:
        """Writes files of the folder, but never over `inputs`. Returns the backups made.

        A change that names its `command` can be undone.
        """
        self._check(files, inputs)
        earlier = history.read(self._folder) if command else []
        files = {
            p: data for p, data in files.items() if journal.digest(p) != journal.digest_of(data)
        }
        backups = {p: self._back_up(p) for p in files if p.exists() and read_bytes(p)}
        own: dict[Path, bytes | None] = {}
        if command and files:
            entry = history.entry(self._folder, command, files, backups)
            own = history.as_file(self._folder, [*earlier, entry])
        self._commit(files, own)
        self.notes += [f"The earlier {p.name} is kept as {kept}." for p, kept in backups.items()]
        return list(backups.values())

    def take_back(
        self, files: Mapping[Path, bytes | None], own: Mapping[Path, bytes | None]
    ) -> None:
        """Restores `files`, and brings deckkit's `own` in line. None removes a file."""
        self._check(files)
        self._commit(files, own)
        for subfolder in {path.parent for path in (*files, *own)} - {self._folder}:
            with suppress(OSError):
                subfolder.rmdir()

    def _check(self, paths: Collection[Path], inputs: Collection[Path] = ()) -> None:
        for path in paths:
            check_replaceable(path, inputs)
        # A spreadsheet program takes no lock of ours.
        if changed := self._digests().items() ^ self._as_read.items():
            raise journal.changed_error(min(path for path, _ in changed))

    def _commit(
        self, files: Mapping[Path, Contents | None], own: Mapping[Path, bytes | None]
    ) -> None:
        unwatched = (*own, *(path for path, data in files.items() if data is None))
        as_read = {path: journal.digest(path) for path in unwatched} | self._as_read
        journal.commit(self._folder, {**files, **own}, as_read)
        self.notes += [
            f"{path.name} seems to be open in a spreadsheet program. Close it there "
            "without saving, or the earlier one will come back."
            for path in files
            if is_open_elsewhere(path)
        ]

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
