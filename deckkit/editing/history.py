"""The record that `undo` works from: which files each change wrote, and where the old ones are."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from deckkit.errors import file_error
from deckkit.storage.files import Contents, read_bytes
from deckkit.storage.journal import Name, digest, digest_of, name_in
from deckkit.storage.toml import Strict

BACKUPS_FOLDER = "backups"
_RECORD = Path(BACKUPS_FOLDER, "undo.json")


class ChangedFile(Strict):
    name: Name
    before: str | None
    """Its digest, or None if the change made the file."""
    after: str | None
    backup: Name | None


class Entry(Strict):
    command: str
    files: list[ChangedFile]


class _Record(Strict):
    format: Literal[1]
    changes: list[Entry]


def read(folder: Path) -> list[Entry]:
    """The changes that have not been undone, oldest first."""
    if not (path := folder / _RECORD).exists():
        return []
    try:
        return _Record.model_validate_json(read_bytes(path)).changes
    except ValidationError as error:
        is_newer = any(fault["type"] == "literal_error" for fault in error.errors())
        problem = (
            "was written by a newer deckkit. Upgrade, or" if is_newer else "is damaged. You can"
        )
        raise file_error(
            path,
            "newer-format" if is_newer else "damaged",
            f"{problem} delete it: the deck stays as it is, but its earlier changes can then no "
            "longer be undone.",
        ) from None


def entry(
    folder: Path, command: str, files: Mapping[Path, Contents], backups: Mapping[Path, Path]
) -> Entry:
    """For `files` that are about to be written."""
    changed = [
        ChangedFile(
            name=name_in(folder, path),
            before=digest(path),
            after=digest_of(data),
            backup=name_in(folder, backups[path]) if path in backups else None,
        )
        for path, data in files.items()
    ]
    return Entry(command=command, files=changed)


def as_file(folder: Path, entries: list[Entry]) -> dict[Path, bytes | None]:
    """With no entries, there is no file."""
    text = json.dumps(_Record(format=1, changes=entries).model_dump(), indent=2)
    return {folder / _RECORD: f"{text}\n".encode() if entries else None}
