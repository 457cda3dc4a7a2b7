"""A picture that goes on a card or the box. It is known by its contents, wherever it is kept."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from deckkit.errors import DeckkitError
from deckkit.storage.files import read_bytes, real
from deckkit.words import shortened

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 50_000_000
"""As it is decoded, which for a JPEG can be at a fraction of its size."""
_SUFFIXES = {"PNG": ".png", "JPEG": ".jpg", "MPO": ".jpg", "GIF": ".gif", "WEBP": ".webp"}
_ENDINGS = (b"IEND\xaeB`\x82", b"\xff\xd9")
"""Of a whole PNG and a whole JPEG."""
_ORIENTATION, _ON_ITS_SIDE = 0x0112, (5, 6, 7, 8)
_TOO_LARGE = "is far too large. Save a copy that is at most 5,000 pixels across."


class PictureError(Exception):
    """What is wrong with a picture and the way out, in words that follow its name."""


@dataclass(frozen=True)
class Picture:
    digest: str
    suffix: str = field(compare=False)
    width: int = field(compare=False)
    height: int = field(compare=False)
    """In pixels, when it is upright."""
    path: Path = field(compare=False)
    """Its own file, or the workbook that it was placed in."""
    placed: bytes | None = field(default=None, compare=False, repr=False)
    """Its contents, if it has no file of its own."""

    @classmethod
    def of(cls, data: bytes, path: Path, is_placed: bool = False) -> "Picture":
        with opened(data) as image:
            width, height = image.size
            # Asking a PNG for its EXIF would decode all of it.
            if "exif" in image.info and image.getexif().get(_ORIENTATION) in _ON_ITS_SIDE:
                width, height = height, width
            image.draft(None, (1000, 1000))
            if image.width * image.height > MOST_PIXELS:
                raise PictureError(_TOO_LARGE)
            if not data.endswith(_ENDINGS):
                image.load()  # It may have been cut short, which only decoding it shows.
            suffix = _SUFFIXES[image.format or ""]
        return cls(
            sha256(data).hexdigest(), suffix, width, height, path, data if is_placed else None
        )

    @classmethod
    def named(cls, name: str, folder: Path, within: Path) -> "Picture":
        """Decks get shared, so a name may lead neither to the web nor out of `within`."""
        if re.match(r"\w\w+://|www\.|//", name):
            raise PictureError(
                "is a web address, which is never fetched. Save the picture beside the sheet, and "
                "give its file's name."
            )
        path = folder / name.replace("\\", "/")
        try:
            if real(within) not in real(path).parents or re.match("[A-Za-z]:", name):
                raise PictureError("is outside the deck's folder. Copy it in, and name the copy.")
            if not path.is_file():
                raise PictureError(f"is not in {shortened(real(folder).name)}. Check the name.")
            return cls.of(read_bytes(path), path)
        except (DeckkitError, OSError) as error:
            is_large = isinstance(error, DeckkitError) and error.reason == "over-limit"
            raise PictureError(
                _TOO_LARGE if is_large else "cannot be read. Check the name."
            ) from None

    def read(self) -> bytes:
        return read_bytes(self.path) if self.placed is None else self.placed

    @property
    def file_name(self) -> str:
        """The name of a copy. Equal pictures share it, and so are stored once."""
        return f"{self.digest[:16]}{self.suffix}"


@contextmanager
def opened(data: bytes) -> Iterator["Image"]:
    from PIL import Image

    warnings.filterwarnings("ignore", module="PIL")
    try:
        with Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP")) as image:
            yield image
    except Image.DecompressionBombError:
        raise PictureError(_TOO_LARGE) from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise PictureError(
            "is damaged, or is not a PNG, JPEG, GIF or WebP. Save it again as one of those."
        ) from None
