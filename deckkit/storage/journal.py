"""Replacing or removing several files of a folder as one step.

The new contents, and the old, are first written under hidden names. Then a journal lists them, the
new ones take their places, and the journal is removed. Whoever finds a journal, and can get the
folder's lock, knows that its writer was killed, and finishes the change or takes it back.
"""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, ValidationError

from deckkit.errors import DeckkitError, file_error
from deckkit.storage import files
from deckkit.storage.toml import Strict
from deckkit.words import listed

JOURNAL_FILE = ".deckkit-change.json"

Name = Annotated[str, Field(pattern=r"^([a-z-]+/)?[^/\x00]+$")]
"""Of a file in the folder or just below. Decks get shared, so it may not lead elsewhere."""


class _Entry(Strict):
    name: Name
    before: str | None
    after: str | None


class _Journal(Strict):
    format: Literal[1, 2]
    files: list[_Entry]


class _Step(NamedTuple):
    path: Path
    before: str | None
    """The digest of the file that is replaced, if there is one."""
    after: str | None
    """None for a file that is removed."""

    @property
    def new(self) -> Path:
        return files.hidden_beside(self.path, "new")

    @property
    def old(self) -> Path:
        return files.hidden_beside(self.path, "old")


def digest(path: Path) -> str | None:
    return digest_of(files.read_bytes(path) if path.exists() else None)


def digest_of(data: files.Contents | None) -> str | None:
    return None if data is None else sha256(files.bytes_of(data)).hexdigest()


def name_in(folder: Path, path: Path) -> str:
    return path.relative_to(folder).as_posix()


def path_in(folder: Path, name: str) -> Path:
    return folder.joinpath(*(Path(part).name for part in name.split("/")))


def changed_error(path: Path) -> DeckkitError:
    problem = "was changed by another program just now, so nothing was written. Run this again."
    return file_error(path, "changed", problem)


def commit(
    folder: Path, contents: Mapping[Path, files.Contents | None], as_read: Mapping[Path, str | None]
) -> None:
    """Needs the folder's lock. `as_read` has the digests of the files that may be replaced."""
    steps = [_Step(path, as_read.get(path), digest_of(data)) for path, data in contents.items()]
    steps = [step for step in steps if step.before != step.after]
    entries = [_Entry(name=name_in(folder, s.path), before=s.before, after=s.after) for s in steps]
    journal = _Journal(format=2, files=entries).model_dump_json().encode()
    try:
        for step in steps:
            if (data := contents[step.path]) is not None:
                files.write_draft(step.new, data, step.path)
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
    names = listed(step.path.name for step in steps if step.path.parent == folder)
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
    return [_Step(path_in(path.parent, e.name), e.before, e.after) for e in entries]


def _in_the_way(steps: list[_Step]) -> list[Path]:
    return [step.path for step in steps if not _is_as_expected(step)]


def _is_as_expected(step: _Step) -> bool:
    """A file must be as it was for as long as its new contents wait, and no longer."""
    if step.after is None:
        return digest(step.path) in (step.before, None)
    return step.new.exists() == (digest(step.path) == step.before)


def _finish(steps: list[_Step]) -> None:
    for step in steps:
        with files.writing(step.path):
            if step.after is None:
                step.path.unlink(missing_ok=True)
            elif step.new.exists():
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
