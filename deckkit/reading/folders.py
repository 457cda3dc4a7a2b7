"""Which files of a folder are sheets, and reading them while no change is half made."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from deckkit.deck.settings import SETTINGS_FILE
from deckkit.errors import DeckkitError, file_error
from deckkit.reading.formats import DOCUMENT_SUFFIXES, SUFFIXES
from deckkit.storage.files import check_link
from deckkit.storage.journal import is_unsettled, settle
from deckkit.storage.locks import locked

Result = TypeVar("Result")
_READINGS_TRIED = 5
SET_ASIDE_FOLDER = "set-aside"


def sheet_files(folder: Path, more_suffixes: tuple[str, ...] = ()) -> list[Path]:
    """The sheets in a folder, without the lock files and drafts that programs leave there."""
    try:
        files = [
            path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES + more_suffixes
        ]
    except OSError as error:
        raise file_error(
            folder, "unreadable", f"cannot be read ({error.strerror}).", errno=error.errno
        ) from None
    return sorted(filter(_could_be_sheet, files), key=_natural_order)


def _could_be_sheet(path: Path) -> bool:
    if is_leftover(path) or path.name.startswith("."):
        return False
    if path.suffix.lower() in SUFFIXES:
        check_link(path)
    # "deckkit validate > report.txt" makes an empty file before the folder is read.
    return path.is_file() and (path.suffix.lower() != ".txt" or path.stat().st_size > 0)


def _natural_order(path: Path) -> tuple[str, str]:
    return re.sub(r"\d+", lambda number: number[0].zfill(9), path.stem.lower()), path.name


def is_leftover(path: Path) -> bool:
    """What Excel and LibreOffice keep beside an open file, and macOS beside a copied one."""
    return path.name.startswith(("~$", ".~lock.", "._"))


def is_open_elsewhere(path: Path) -> bool:
    return any(path.with_name(name).exists() for name in (f"~${path.name}", f".~lock.{path.name}#"))


def deck_files(folder: Path) -> list[Path]:
    sheets = sheet_files(folder, DOCUMENT_SUFFIXES)
    return [folder / SETTINGS_FILE, *sheets, *set_aside_files(folder)]


def set_aside_files(folder: Path) -> list[Path]:
    """The sheets of what was taken out. In a folder of their own, they are no part of the deck."""
    return sheet_files(folder / SET_ASIDE_FOLDER) if (folder / SET_ASIDE_FOLDER).is_dir() else []


def stamps(paths: Iterable[Path]) -> list[tuple[Path, int, int]]:
    """Changes when one of these files is saved, or a sheet or a TOML file in these folders."""
    found = []
    for path in paths:
        with suppress(OSError, DeckkitError):
            files = (
                [*sheet_files(path, DOCUMENT_SUFFIXES), *path.glob("*.toml")]
                if path.is_dir()
                else [path]
            )
            found += [(file, file.stat().st_mtime_ns, file.stat().st_size) for file in files]
    return found


def read_settled(folders: list[Path], read: Callable[[], Result]) -> tuple[Result, list[str]]:
    """What `read` gives between changes, with a note on any change that had been cut short.

    Readers take no lock, so that a deck can be read where nothing can be written.
    """
    notes = []
    for _ in range(_READINGS_TRIED):
        for folder in filter(is_unsettled, folders):
            with locked(folder):
                notes += settle(folder)
        before = stamps(folders)
        result = read()
        if not any(map(is_unsettled, folders)) and stamps(folders) == before:
            return result, notes
    raise file_error(folders[0], "busy", "keeps changing while it is read. Try again shortly.")
