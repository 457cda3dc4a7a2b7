"""Changing some cells of an editor's own file, and nothing else in it."""

from pathlib import Path

from deckkit.errors import DeckkitError, file_error
from deckkit.reading.grid import Grid
from deckkit.writing.in_place.delimited import DelimitedFile
from deckkit.writing.in_place.workbook import WorkbookFile

OpenFile = DelimitedFile | WorkbookFile


def open_file(grid: Grid, encoding: str | None = None) -> OpenFile:
    """The file that a grid was read from. Rows keep the grid's numbers until it is saved."""
    if grid.separator:
        return DelimitedFile(grid.path, grid.separator, encoding)
    if grid.path.suffix.lower() == ".xlsx":
        return WorkbookFile(grid.path)
    raise not_a_table(grid.path)


def not_a_table(path: Path) -> DeckkitError:
    return file_error(
        path,
        "would-lose",
        "only a table in an xlsx or CSV file, with each answer beside its question, can be changed "
        "in place, so nothing was changed. Use 'deckkit import' to copy the deck into a new "
        "folder, and work there.",
    )
