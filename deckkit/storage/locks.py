"""One deckkit at a time in a folder. The system lets go of the lock when its holder dies."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from deckkit.errors import file_error
from deckkit.storage.files import real, remove, writing

LOCK_FILE = ".deckkit.lock"
WAIT_SECONDS = 15


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes the folder if need be, and leaves no trace unless something was written in it."""
    # Slow to import, and only a command that changes something needs it.
    import filelock

    lock_file = real(folder) / LOCK_FILE
    lock = filelock.FileLock(lock_file, WAIT_SECONDS)
    with writing(folder):
        made = [parent for parent in lock_file.parents if not parent.exists()]
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except filelock.Timeout:
            problem = "another deckkit command is changing it. Try again when that has finished."
            raise file_error(folder, "busy", problem, waited=WAIT_SECONDS) from None
    try:
        yield
    finally:
        # Whoever is waiting sees that the file has gone, and makes another.
        remove([lock_file])
        lock.release()
        with suppress(OSError):
            for parent in made:
                parent.rmdir()
