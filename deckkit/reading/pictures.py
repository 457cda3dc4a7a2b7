"""Giving each question the picture that its row names, or that was placed in or over its row."""

from functools import lru_cache
from pathlib import Path

from deckkit.deck.findings import Finding
from deckkit.deck.models import Question
from deckkit.deck.pictures import Picture, PictureError
from deckkit.reading.grid import Shown
from deckkit.reading.readers.entries import Entry
from deckkit.reading.readers.headings import is_picture_header
from deckkit.reading.tables import Table
from deckkit.words import shortened

_SECOND = "There is another picture here, and a question takes one. Delete one of them."


def add_pictures(table: Table, within: Path) -> None:
    """A named picture must be in the folder `within`."""
    named = lru_cache(lambda name: Picture.named(name, table.location.path.parent, within))
    for index, (question, card) in enumerate(table.entries):
        content: bytes | str = picture_name(question)
        others: list[Shown] = []
        if index in table.pictures:
            (content, place), *others = table.pictures[index]
            question = question.replace(
                columns={**question.columns, "picture": place.column},
                places={**question.places, "picture": place} if question.places else {},
            )
        elif not content:
            continue
        where = question.cell("picture")
        try:
            if isinstance(content, str):
                question = question.replace(picture=named(content))
            else:
                question = question.replace(picture=Picture.of(content, where.path, is_placed=True))
        except PictureError as problem:
            what = f'"{shortened(content)}"' if isinstance(content, str) else "The picture"
            table.findings.append(Finding("bad-picture", f"{what} {problem}", where))
        if others:
            table.findings.append(Finding("bad-picture", _SECOND, where))
        table.entries[index] = Entry(question, card)


def picture_name(question: Question) -> str:
    """A word such as "none" or "N/A" names no file."""
    if "picture" not in question.columns:
        return ""
    names = (text for header, text in question.extras.items() if is_picture_header(header))
    return next((name for name in names if "." in name or ":" in name), "")
