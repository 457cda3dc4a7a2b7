"""One finished PDF of the kit."""

from typing import NamedTuple


class Part(NamedTuple):
    name: str
    """The file's name, without ".pdf"."""
    pdf: bytes
    sheets: int
    holds: str
    paper: str
    """What to print it on."""
