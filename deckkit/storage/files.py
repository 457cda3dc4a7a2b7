"""Finding the files that ship with deckkit, and writing files all or nothing."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from uuid import uuid4

from deckkit.errors import DeckkitError, file_error, limit_error

MAX_FILE_BYTES = 64 * 2**20

Contents = bytes | Callable[[], bytes]
"""A function stands for what is too large to keep in memory, such as hundreds of photos."""


def bytes_of(contents: Contents) -> bytes:
    return contents() if callable(contents) else contents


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


def real(path: Path) -> Path:
    """Where a path leads. Unlike `Path.resolve`, this survives a link that loops."""
    try:
        return Path(os.path.realpath(path))
    except ValueError:
        raise _impossible_name(path) from None


def _impossible_name(path: Path) -> DeckkitError:
    return file_error(
        path, "missing-file", "has a character that no file's name can have. Retype it."
    )


def check_link(path: Path) -> None:
    if path.is_symlink() and not path.exists():
        target = path.readlink()
        problem = f"is a link to {target}, which leads to no file. Mend the link, or delete it."
        raise file_error(path, "missing-file", problem, target=target)


def read_bytes(path: Path) -> bytes:
    try:
        check_link(path)
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except ValueError:
        raise _impossible_name(path) from None
    except FileNotFoundError:
        raise file_error(path, "missing-file", "there is no such file. Check the name.") from None
    except OSError as error:
        problem = f"cannot be read ({error.strerror}). If another program has it open, close it."
        raise file_error(path, "unreadable", problem, errno=error.errno) from None
    check_file_size(path, len(data))
    return data


def check_file_size(path: Path, size: int) -> None:
    if size > MAX_FILE_BYTES:
        way_out = "Split it, or remove pictures."
        raise limit_error(path, MAX_FILE_BYTES // 2**20, "MB a file", way_out)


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


def write_files(files: Mapping[Path, Contents], inputs: Collection[Path] = ()) -> None:
    """Writes every file in full before the first takes its place, and never over an input."""
    for path in files:
        check_replaceable(path, inputs)
    drafts = {path: hidden_beside(path, f"{uuid4().hex[:8]}.part") for path in files}
    try:
        for path, data in files.items():
            write_draft(drafts[path], data, path)
        for path, draft in drafts.items():
            with writing(path):
                draft.replace(real(path))
    finally:
        remove(drafts.values())


def hidden_beside(path: Path, ending: str) -> Path:
    """A name in the folder where the file really is, so that renaming leaves a link a link."""
    target = real(path)
    return target.parent / f".{target.name}.{ending}"


def write_draft(draft: Path, data: Contents, path: Path) -> None:
    """A file that is safely on disk, with the permissions of the one at `path`."""
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            copy_permissions(path, draft)
            file.write(bytes_of(data))
            file.flush()
            os.fsync(file.fileno())


def copy_permissions(source: Path, copy: Path) -> None:
    """As far as there is a source, and the disk and the user's rights allow."""
    with suppress(OSError):
        shutil.copymode(source, copy)
        if sys.platform != "win32":
            os.chown(copy, source.stat().st_uid if os.geteuid() == 0 else -1, source.stat().st_gid)


def remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()


def check_replaceable(path: Path, inputs: Collection[Path] = ()) -> None:
    with writing(path):
        check_link(path)
        if not real(path).exists():
            return
        if any(source.exists() and path.samefile(source) for source in inputs):
            problem = "this is one of the deck's own files. Choose another name."
            raise file_error(path, "in-the-way", problem)
        if not path.is_file():
            problem = "a folder or a device has this name. Choose another name."
            raise file_error(path, "in-the-way", problem)
        # A file that Windows has locked fails here, before any other file has been replaced.
        path.open("ab").close()
