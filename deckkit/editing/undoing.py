"""Working out what takes back the last change. Planning writes nothing."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from deckkit.editing import history
from deckkit.editing.history import BACKUPS_FOLDER, ChangedFile
from deckkit.editing.homes import Home
from deckkit.errors import DeckkitError, file_error
from deckkit.reading.folders import deck_files, sheet_files
from deckkit.reading.formats import read_sources
from deckkit.storage.files import read_bytes
from deckkit.storage.journal import digest, digest_of, path_in
from deckkit.writing.picture_files import is_stored_picture


@dataclass(frozen=True)
class UndoResult:
    command: str
    restored: list[Path]
    removed: list[Path]
    next_command: str | None
    """The one that another `undo` would take back."""
    notes: Sequence[str] = ()


class Plan(NamedTuple):
    result: UndoResult
    files: dict[Path, bytes | None]
    own: dict[Path, bytes | None]
    """The record, and the backups that the change made and that are then copies of the deck."""


def plan_undo(home: Home) -> Plan:
    folder = home.folder
    entries = history.read(folder)
    # Loose sheets in one folder share a record.
    mine = [
        e for e in entries if home.path == folder or home.path.name in (f.name for f in e.files)
    ]
    if not mine:
        problem = "has no import, replace or merge to undo."
        if (folder / BACKUPS_FOLDER).is_dir():
            problem += f" Earlier sheets may be in {folder / BACKUPS_FOLDER}."
        raise file_error(home.path, "wrong-call", problem)
    last = mine[-1]
    files = {path_in(folder, f.name): _as_it_was(folder, f, last.command) for f in last.files}
    for picture in _named_elsewhere(folder, files):
        del files[picture]
    own = history.as_file(folder, [entry for entry in entries if entry is not last])
    own |= {path_in(folder, file.backup): None for file in last.files if file.backup}
    result = UndoResult(
        command=last.command,
        restored=[path for path, data in files.items() if data is not None],
        removed=[path for path, data in files.items() if data is None],
        next_command=mine[-2].command if len(mine) > 1 else None,
    )
    return Plan(result, files, own)


def _named_elsewhere(folder: Path, files: Collection[Path]) -> list[Path]:
    """The pictures among `files` that some other sheet has come to use."""
    if not (pictures := list(filter(is_stored_picture, files))):
        return []
    texts: list[str] = []
    for sheet in {*sheet_files(folder)} - {*files}:
        with suppress(DeckkitError):
            grids = (grid for source in read_sources(sheet) for grid in source.grids())
            texts += (c.text for grid in grids for row in grid.rows for c in row.cells.values())
    said = "\n".join(texts)
    return [picture for picture in pictures if picture.name in said]


def _as_it_was(folder: Path, file: ChangedFile, command: str) -> bytes | None:
    path = path_in(folder, file.name)
    backup = path_in(folder, file.backup) if file.backup else None
    if not (path.exists() and (is_stored_picture(path) or path in deck_files(folder))):
        problem = f"has been renamed or deleted since the {command}, so nothing was undone."
        raise file_error(path, "changed", f"{problem} Put it back, and run this again.")
    if digest(path) != file.after:
        way_out = (
            f"The sheet as it was before is {backup}." if backup else f"The {command} made it."
        )
        raise file_error(
            path,
            "changed",
            f"has been edited since the {command}, and undoing would lose that edit, so nothing "
            f"was undone. {way_out} Take what you want back by hand.",
        )
    if file.before is None:
        return None
    is_there = backup and backup.parent == folder / BACKUPS_FOLDER and backup.is_file()
    data = read_bytes(backup) if backup and is_there else b""
    if digest_of(data) != file.before:
        problem = f"held {path.name} as it was before the {command}, but has been edited or deleted"
        raise file_error(backup or path, "changed", f"{problem}, so nothing was undone.")
    return data
