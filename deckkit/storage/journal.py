"""Replacing several files of a folder as one step.

The new contents, and the old, are first written under hidden names. Then a journal lists them, the
new ones take their places, and the journal is removed. Whoever finds a journal, and can get the
folder's lock, knows that its writer was killed, and finishes the change or takes it back.
"""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import Field, ValidationError

from deckkit.errors import DeckkitError, file_error
from deckkit.storage import files
from deckkit.storage.toml import Strict
from deckkit.words import listed

JOURNAL_FILE = ".deckkit-change.json"


class _Entry(Strict):
    name: str = Field(pattern=r"^[^/\x00]+$")
    before: str | None
    after: str


class _Journal(Strict):
    format: Literal[1]
    files: list[_Entry]


class _Step(NamedTuple):
    path: Path
    before: str | None
    """The digest of the file that is replaced, if there is one."""
    after: str

    @property
    def new(self) -> Path:
        return files.hidden_beside(self.path, "new")

    @property
    def old(self) -> Path:
        return files.hidden_beside(self.path, "old")


def digest(path: Path) -> str | None:
    return sha256(files.read_bytes(path)).hexdigest() if path.exists() else None


def changed_error(path: Path) -> DeckkitError:
    problem = "was changed by another program just now, so nothing was written. Run this again."
    return file_error(path, "changed", problem)


def commit(
    folder: Path, contents: Mapping[Path, bytes], as_read: Mapping[Path, str | None]
) -> None:
    """Needs the folder's lock. `as_read` has the digests of the files that may be replaced."""
    steps = [
        _Step(path, as_read.get(path), sha256(data).hexdigest()) for path, data in contents.items()
    ]
    steps = [step for step in steps if step.before != step.after]
    entries = [_Entry(name=path.name, before=before, after=after) for path, before, after in steps]
    journal = _Journal(format=1, files=entries).model_dump_json().encode()
    try:
        for step in steps:
            files.write_draft(step.new, contents[step.path], step.path)
            if step.before:
                files.write_draft(step.old, files.read_bytes(step.path), step.path)
        files.write_files({folder / JOURNAL_FILE: journal})
        if changed := _in_the_way(steps):
            raise changed_error(changed[0])
        _finish(steps)
    except BaseException:
        _take_back(steps)
        _clear_up(folder, steps)
        raise
    _clear_up(folder, steps)


def is_unsettled(folder: Path) -> bool:
    return (folder / JOURNAL_FILE).exists()


def settle(folder: Path) -> list[str]:
    """Needs the folder's lock. Returns a note, if there was a change to finish or take back."""
    if not is_unsettled(folder):
        return []
    steps = _read_steps(folder / JOURNAL_FILE)
    if not _in_the_way(steps):
        _finish(steps)
        outcome = "It has now been finished."
    elif _take_back(steps):
        outcome = "It can no longer be finished, and has been taken back: run it again."
    else:
        outcome = "They have been edited since, and were left as they are: run it again."
    _clear_up(folder, steps)
    names = listed(step.path.name for step in steps)
    return [f"{folder}: a command was stopped while it changed {names}. {outcome}"]


def _read_steps(path: Path) -> list[_Step]:
    try:
        entries = _Journal.model_validate_json(files.read_bytes(path)).files
    except ValidationError:
        raise file_error(
            path,
            "damaged",
            "records an unfinished change that this deckkit cannot read. Upgrade deckkit; or "
            "delete this file, and compare the sheets with those in backups.",
        ) from None
    # Decks get shared, so a journal may name nothing outside its own folder.
    return [_Step(path.parent / Path(e.name).name, e.before, e.after) for e in entries]


def _in_the_way(steps: list[_Step]) -> list[Path]:
    """A file must be as it was for as long as its new contents wait, and no longer."""
    return [step.path for step in steps if step.new.exists() != (digest(step.path) == step.before)]


def _finish(steps: list[_Step]) -> None:
    for step in steps:
        if step.new.exists():
            with files.writing(step.path):
                step.new.replace(files.real(step.path))


def _take_back(steps: list[_Step]) -> bool:
    """Does nothing, and says so, if that would lose an edit to a file that is in its place."""
    placed = [step for step in steps if not step.new.exists() and digest(step.path) != step.before]
    if any(digest(s.path) != s.after or (s.before and not s.old.exists()) for s in placed):
        return False
    for step in reversed(placed):
        with files.writing(step.path):
            if step.before:
                step.old.replace(files.real(step.path))
            else:
                step.path.unlink()
    return True


def _clear_up(folder: Path, steps: list[_Step]) -> None:
    files.remove([folder / JOURNAL_FILE, *(p for step in steps for p in (step.new, step.old))])
