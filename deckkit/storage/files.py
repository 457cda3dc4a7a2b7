"""Finding the files that ship with deckkit, and writing files all or nothing."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from deckkit.errors import file_error, limit_error

MAX_FILE_BYTES = 64 * 2**20


def bundled(name: str) -> Path:
    """A path under `decks/` or `templates/`, whether deckkit is installed or in a checkout."""
    package = Path(__file__).parents[1]
    installed = package / "bundled"
    return (installed if installed.is_dir() else package.parent) / name


def safe_name(name: str) -> str:
    """A file name made from users' text, which cannot point into another folder."""
    slug = re.sub(r"[\W_]+", "-", name.lower())[:60].strip("-") or "deck"
    reserved_on_windows = re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", slug)
    return f"{slug}-deck" if reserved_on_windows else slug


def unused_name(folder: Path, stem: str, suffix: str) -> Path:
    """The first of "cards", "cards-2" and so on that no file in the folder has."""
    taken = {path.stem.casefold() for path in folder.glob("*")}
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(folder / f"{name}{suffix}" for name in stems if name.casefold() not in taken)


def backup_of(path: Path) -> dict[Path, bytes]:
    """The copy to write before a sheet is replaced, since somebody may have typed in it."""
    old = read_bytes(path) if path.is_file() else b""
    return {unused_name(path.parent / "backups", path.stem, path.suffix): old} if old else {}


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise file_error(path, "missing-file", "there is no such file. Check the name.") from None
    except OSError as error:
        raise file_error(
            path,
            "unreadable",
            f"cannot be read ({error.strerror}). If another program has it open, close it.",
            errno=error.errno,
        ) from None
    if len(data) > MAX_FILE_BYTES:
        raise limit_error(
            path, MAX_FILE_BYTES // 2**20, "MB a file", "Split it, or remove pictures."
        )
    return data


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a failure to write `path` into a message."""
    try:
        yield
    except (FileExistsError, NotADirectoryError):
        blocking = next((folder for folder in path.parents if folder.is_file()), path.parent)
        raise file_error(
            path,
            "unwritable",
            f"cannot be written, as {blocking} is a file, not a folder. Use another name.",
            blocking=blocking,
        ) from None
    except OSError as error:
        raise file_error(
            path,
            "unwritable",
            f"cannot be written ({error.strerror}). Close it if another program has it "
            "open, check that the disk has room, or choose another place.",
            errno=error.errno,
        ) from None


def write_files(files: Mapping[Path, bytes], inputs: Iterable[Path] = ()) -> None:
    """Writes every file in full before the first takes its place, and never over an input.

    The files take their places in the order given.
    """
    existing_inputs = [source for source in inputs if source.exists()]
    for path in files:
        with writing(path):
            _check_replaceable(path, existing_inputs)
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            with writing(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                drafts[path] = path.with_name(f".{path.name}.{os.getpid()}.part")
                with drafts[path].open("wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
        for path, draft in drafts.items():
            with writing(path):
                draft.replace(path)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _check_replaceable(path: Path, inputs: list[Path]) -> None:
    if not path.exists():
        return
    if any(path.samefile(source) for source in inputs):
        raise file_error(
            path, "in-the-way", "this is one of the deck's own files. Choose another name."
        )
    if not path.is_file():
        raise file_error(
            path, "in-the-way", "a folder or a device has this name. Choose another name."
        )
    # A file that Windows has locked fails here, before any other file has been replaced.
    path.open("ab").close()
