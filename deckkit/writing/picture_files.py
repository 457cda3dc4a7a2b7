"""Pictures go in a folder beside the sheet that names them, each once, named for its contents."""

import re
from collections.abc import Iterable
from pathlib import Path

from deckkit.deck.pictures import Picture
from deckkit.errors import file_error
from deckkit.storage.files import Contents
from deckkit.storage.journal import digest

PICTURE_HEADER = "Picture"
PICTURES_FOLDER = "pictures"


def stored_name(picture: Picture) -> str:
    return f"{PICTURES_FOLDER}/{picture.file_name}"


def is_stored_picture(path: Path) -> bool:
    return path.parent.name == PICTURES_FOLDER and bool(re.fullmatch("[0-9a-f]{16}", path.stem))


def picture_files(folder: Path, pictures: Iterable[Picture | None]) -> dict[Path, Contents]:
    """Those that a sheet in `folder` would not find yet."""
    files: dict[Path, Contents] = {}
    for picture in dict.fromkeys(filter(None, pictures)):
        path = folder / stored_name(picture)
        if not path.exists():
            files[path] = picture.read
        elif digest(path) != picture.digest:
            problem = (
                "has been edited, and the original is now wanted under this name. Rename the "
                f"edited one, here and in any {PICTURE_HEADER} cell, and run this again."
            )
            raise file_error(path, "in-the-way", problem)
    return files
