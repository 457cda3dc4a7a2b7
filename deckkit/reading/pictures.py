"""Giving each question the picture that its row names, or that was placed in or over its row."""

from collections import defaultdict
from functools import lru_cache
from pathlib import Path

from deckkit.deck.findings import Finding
from deckkit.deck.models import Question
from deckkit.deck.pictures import Picture, PictureError
from deckkit.reading.readers.entries import Entry
from deckkit.reading.readers.headers import is_picture_header
from deckkit.reading.tables import Table
from deckkit.words import counted, shortened

_SECOND = "This row has another picture, and a question takes one. Delete one of them."


def add_pictures(table: Table, within: Path) -> None:
    """A named picture must be in the folder `within`."""
    placed = _placed_by_entry(table)
    named = lru_cache(lambda name: Picture.named(name, table.location.path.parent, within))
    for index, (question, card) in enumerate(table.entries):
        name = picture_name(question)
        if not (name or index in placed):
            continue
        (column, data), *others = placed.get(index) or [(0, b"")]
        if data:
            question = question.replace(columns={**question.columns, "picture": column})
        where = question.cell("picture")
        try:
            picture = Picture.of(data, where.path, is_placed=True) if data else named(name)
            question = question.replace(picture=picture)
        except PictureError as problem:
            what = "The picture" if data else f'"{shortened(name)}"'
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


def _placed_by_entry(table: Table) -> dict[int, list[tuple[int, bytes]]]:
    """In a row of several questions, a picture goes to the last that starts before it."""
    in_row = defaultdict(list)
    for index, (question, _) in enumerate(table.entries if table.pictures else ()):
        in_row[question.cell().row].append((question.cell().column, index))
    placed = defaultdict(list)
    for row, column, data in table.pictures:
        if in_row[row]:
            before = [pair for pair in in_row[row] if pair[0] <= column]
            placed[(max(before) if before else min(in_row[row]))[1]].append((column, data))
    if unused := len(table.pictures) - sum(map(len, placed.values())):
        table.remarks.append(f"{counted(unused, 'picture')} beside no question left out")
    return placed
