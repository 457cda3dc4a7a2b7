"""CSV, TSV and other delimited text."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from urllib.parse import unquote

from deckkit.errors import DeckkitError, file_error
from deckkit.locations import Location
from deckkit.reading.grid import (
    Cell,
    Grid,
    Row,
    check_cell_count,
    check_column_count,
    check_row_count,
    error_cell,
    tidy,
)
from deckkit.reading.readers.headers import read_header
from deckkit.storage.files import MAX_FILE_BYTES

_AS_TYPED = "\u2060"
"""Put before a quotation mark, this keeps `csv` from dropping it. `tidy` takes it out again."""
_SEPARATORS = "\t;|,"
_SEP_LINE = re.compile(r'"?sep=([^"\n])"?[,;\t ]*\n', re.IGNORECASE)
_SAVED_ERROR = r"#(?:DIV/0!|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!)"
FORMULA_LIKE = re.compile(rf"'*(?:[=+\-@]|{_SAVED_ERROR}$)")
"""Text that a spreadsheet would not show as it is, unless an apostrophe goes first."""


def read_delimited(path: Path, text: str) -> Grid:
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if stated := _SEP_LINE.match(text):
        # Excel hides this line and counts rows from the next.
        separator, text = stated[1], text[stated.end() :]
    else:
        sample = text[:50_000] + "\n"
        separator = max(_SEPARATORS, key=lambda guess: _regularity(path, sample, guess))
    records, filled = [], 0
    for number, fields in _records(path, _without_padding(text, separator), separator):
        records.append((number, fields))
        filled += len(fields) - fields.count("")
        check_row_count(path, len(records))
        check_cell_count(path, filled)
    grid = Grid(path)
    encoded = _is_percent_encoded([fields for _, fields in records])
    if encoded:
        grid.remark = "percent-encoded"
    for number, fields in records:
        cells = map(_cell, map(unquote, fields) if encoded else fields)
        grid.add(number, enumerate(cells, 1), len(fields))
    return grid


def _without_padding(text: str, separator: str) -> str:
    end_of_last_row = text.find("\n", len(text.rstrip(f'{separator}\n "')))
    return (text if end_of_last_row < 0 else text[:end_of_last_row]) + "\n"


def _records(path: Path, text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The filled rows, numbered as a spreadsheet would number them."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_FILE_BYTES))
    lines = _lines(path, _with_typed_quotes_kept(text, separator), separator)
    for number, fields in enumerate(
        csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    ):
        if any(fields) and not (separator == "|" and _is_ruled_line(fields)):
            _check_quotes(Location(path, None, number), fields, separator)
            yield number, fields


def _lines(path: Path, pieces: Iterable[str], separator: str) -> Iterator[str]:
    """Each is measured before it is split, since millions of cells would not fit in memory."""
    unfinished = ""
    for piece in pieces:
        *lines, unfinished = (unfinished + piece).split("\n")
        check_column_count(path, 1 + max(line.count(separator) for line in (*lines, unfinished)))
        yield from (line + "\n" for line in lines)


def _with_typed_quotes_kept(text: str, separator: str) -> Iterator[str]:
    """A cell such as `"Jaws" is by whom?` opens with a quotation mark that is part of its text."""
    sep = re.escape(separator)
    regular = rf'(?: *+"(?:[^"]++|"")*+" *+|(?! *")[^{sep}\n]*+)[{sep}\n]'
    for found in re.finditer(rf"((?:{regular}){{1,1000}})|[^{sep}\n]*+[{sep}\n]", text):
        yield found[1] or _AS_TYPED + found[0]


def _check_quotes(row: Location, fields: list[str], separator: str) -> None:
    for column, field in enumerate(fields, 1):
        never_closed = field.startswith(f'{_AS_TYPED}"') and field.count('"') == 1
        if never_closed or ("\n" in field and _has_swallowed_a_row(field, separator)):
            raise file_error(
                row._replace(column=column),
                "damaged",
                'a quotation mark opens this cell and none closes it. Put a " at the end of the '
                'cell, double any " inside it, or remove the first one.',
            )


def _has_swallowed_a_row(field: str, separator: str) -> bool:
    """A later quotation mark can close a cell by chance, taking in the rows between."""
    return bool(re.search(rf"\?{re.escape(separator)}\S", field))


def _is_ruled_line(fields: list[str]) -> bool:
    """As under the header of a Markdown table."""
    return not "".join(fields).strip("-: ")


def _regularity(path: Path, sample: str, separator: str) -> tuple[bool, float]:
    """Whether a separator reveals a header, and how many rows it splits alike; else, a comma."""
    rows = []
    with suppress(DeckkitError):
        for number, fields in islice(_records(path, sample, separator), 100):
            cells = {column: Cell(text) for column, text in enumerate(fields, 1) if text.strip()}
            rows.append(Row(number, cells, len(fields)))
    widths = Counter(row.fields for row in rows if row.fields > 1)
    alike = max(widths.values(), default=0.5 * (separator == ","))
    return any(read_header(row) for row in rows[:20]), alike


def _is_percent_encoded(records: list[list[str]]) -> bool:
    """Only when no cell could be ordinary text, so that "100%20" alone is left as it is."""
    return any("%20" in "".join(record) for record in records) and not any(
        re.search(r"\S \S|%(?![0-9A-Fa-f]{2})", field)
        for record in records[1:] or records
        for field in record
    )


@lru_cache(maxsize=1024)
def _cell(field: str) -> Cell:
    text = tidy(field)
    if text[:1] not in "'=#":
        return Cell(text)
    if text.startswith("'") and FORMULA_LIKE.match(text):
        return Cell(text[1:])
    if kept_as_text := re.fullmatch(r'="([^"]*)"', text):
        return Cell(kept_as_text[1])
    return error_cell(text) if re.fullmatch(_SAVED_ERROR, text) else Cell(text)
