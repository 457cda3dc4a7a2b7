"""A question's picture. It is known by its contents, wherever it is kept."""

from dataclasses import dataclass, field
from pathlib import Path

from deckkit.storage.files import read_bytes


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

    def read(self) -> bytes:
        return read_bytes(self.path) if self.placed is None else self.placed

    @property
    def file_name(self) -> str:
        """The name of a copy. Equal pictures share it, and so are stored once."""
        return f"{self.digest[:16]}{self.suffix}"
