"""A sheet with deckkit's headers, row by row as it is typed: in any order, with nothing implied."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from deckkit.locations import Location, column_letters
from deckkit.reading.cells import Cell
from deckkit.reading.formats import read_sources
from deckkit.reading.grid import Grid, Row
from deckkit.reading.readers.headers import ROLES, is_plain_header
from deckkit.reading.readers.headings import is_picture_header, parse_heading


class TypedRow(NamedTuple):
    location: Location
    cells: dict[str, Cell]
    """By header."""
    pictures: list[bytes]
    """Those placed in or over it."""


class TypedTable(NamedTuple):
    grid: Grid
    header: Row
    columns: dict[str, int]
    rows: list[TypedRow]
    """Those with a question or an answer."""


def typed_tables(path: Path, known: Collection[str] = ()) -> Iterator[TypedTable]:
    """The sheets that have Question and Answer headers. A `known` header stands for no other."""
    for source in read_sources(path):
        grid = None if source.hidden else next(iter(source.grids()), None)
        if grid and (header := next(filter(is_plain_header, grid.rows), None)):
            names = _names(header, known)
            rows = [
                TypedRow(
                    Location(path, grid.sheet, row.number),
                    {
                        names.get(column) or f"Column {column_letters(column)}": cell
                        for column, cell in (row.merged | row.cells).items()
                    },
                    [data for number, _, data in grid.pictures if number == row.number],
                )
                for row in grid.rows
                if row is not header
            ]
            asking = [row for row in rows if {"Question", "Answer"} & row.cells.keys()]
            yield TypedTable(grid, header, {name: c for c, name in names.items()}, asking)


def _names(header: Row, known: Collection[str]) -> dict[int, str]:
    typed = [cell.text for cell in header.cells.values()]
    names: dict[int, str] = {}
    for column, cell in header.cells.items():
        heading, name = parse_heading(cell.text), cell.text
        own = heading.role.title() if heading.role in ROLES and not heading.label else name
        own = "Picture" if is_picture_header(name) else own
        if name not in known and own not in (*typed, *names.values()):
            name = own
        names[column] = unused_header(name, names.values())
    return names


def unused_header(header: str, taken: Collection[str]) -> str:
    return unused_header(f"{header} 2", taken) if header in taken else header
