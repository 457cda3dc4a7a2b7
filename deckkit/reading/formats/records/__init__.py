"""Nested lists and maps, as a grid with a column for each key and a row for each question."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Any

from deckkit.errors import DeckkitError, limit_error
from deckkit.locations import Location
from deckkit.reading.cells import Cell, tidy
from deckkit.reading.formats.markup import unwrap
from deckkit.reading.formats.records.fields import Record, flattened, lacks_an_answer_in_words
from deckkit.reading.formats.records.finding import records_in
from deckkit.reading.formats.records.keys import with_plain_keys
from deckkit.reading.grid import MAX_COLUMNS, MAX_ROWS, Grid, check_column_count, check_row_count
from deckkit.reading.readers.headings import parse_heading
from deckkit.reading.texts import asks

MAX_DEPTH = 32
_PLAIN_LIST = "Give a plain list of questions."


class Placed(str):
    """A value that knows its line."""

    place: Location


def record_of(path: Path, fields: list[tuple[str, Any]]) -> Record:
    """A key that is typed twice loses nothing: its lists are joined, and its texts both kept."""
    if len(record := dict(fields)) == len(fields):
        return record
    is_one_slip = len(fields) == len(record) + 1
    record, uses = {}, Counter[str]()
    for key, value in fields:
        if key not in record:
            record[key] = value
        elif isinstance(value, list) and isinstance(record[key], list):
            record[key] += value
        else:
            if is_one_slip and parse_heading(key).role in ("question", "answer") and not asks(key):
                record[key], value = value, record[key]  # Programs take the later one.
            uses[key] += 1
            check_column_count(path, uses[key])
            record[key + " " * uses[key]] = value  # `tidy` takes the spaces off again.
    return record


def too_deep(path: Path) -> DeckkitError:
    return limit_error(path, MAX_DEPTH, "levels of nesting", _PLAIN_LIST)


def records_grid(path: Path, data: Any, remark: str) -> Grid:
    grid = grid_of(path, records_in(data, {}))
    grid.remark = "; ".join([remark, *unwrap(grid)])
    return grid


def grid_of(path: Path, found: Iterable[Record], entities: bool = True) -> Grid:
    found = list(islice(found, MAX_ROWS + 1))
    check_row_count(path, len(found))
    need_options = all(map(lacks_an_answer_in_words, found))
    records = [flattened(record, need_options) for record in with_plain_keys(found)]
    keys = dict.fromkeys(key for record in records for key in record)
    if len(keys) > MAX_COLUMNS:
        raise limit_error(path, MAX_COLUMNS, "columns, one for each key", _PLAIN_LIST)
    columns = {key: column for column, key in enumerate(keys, 1)}
    grid = Grid(path, is_records=True)
    grid.add(1, ((column, Cell(tidy(key))) for key, column in columns.items()))
    for number, record in enumerate(records, 2):
        last = next((v.place for v in reversed(record.values()) if isinstance(v, Placed)), None)
        cells = {
            columns[key]: Cell(tidy(value, entities), place=getattr(value, "place", last))
            for key, value in record.items()
        }
        grid.add(number, sorted(cells.items()))
    return grid
