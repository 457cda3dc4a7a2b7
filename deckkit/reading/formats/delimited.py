"""CSV, TSV and other delimited text.

The `csv` module is not used for reading because it drops the quotes from a typed line such as
`"Jaws" is by whom?,Spielberg`, or in strict mode gives up on the file.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from urllib.parse import unquote

from deckkit.errors import DeckkitError, file_error
from deckkit.locations import Location
from deckkit.reading.grid import MAX_COLUMNS, Cell, Grid, Row, check_row_count, error_cell, tidy
from deckkit.reading.readers.headers import read_header

_SEPARATORS = "\t;|,"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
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
    records = []
    for record in _records(path, _without_padding(text, separator), separator):
        records.append(record)
        check_row_count(path, len(records))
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
    sep = re.escape(separator)
    pattern = re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *+|([^{sep}\n]*+))([{sep}\n])')
    # A later " can close a cell by chance, taking in the rows between.
    swallowed_row = re.compile(rf"\?{sep}\S[^\n]*\n|\n[^\n]*\?{sep}\S")
    number = 1
    fields: list[str] = []
    for match in pattern.finditer(text):
        quoted, bare, end = match.groups()
        fields.append(bare if quoted is None else quoted.replace('""', '"'))
        never_closed = bare and bare[0] == '"' and bare.count('"') == 1
        if never_closed or (quoted and "\n" in quoted and swallowed_row.search(quoted)):
            raise file_error(
                Location(path, None, number, len(fields)),
                "damaged",
                "a quotation mark opens this cell "
                'and none closes it. Put a " at the end of the cell, double any " inside it, '
                "or remove the first one.",
            )
        if len(fields) > MAX_COLUMNS:
            raise DeckkitError(
                f"{path}: row {number} is over the limit of {MAX_COLUMNS:,} columns. "
                "Put each question on a line of its own."
            )
        if end == "\n":
            if any(fields) and not (separator == "|" and _is_ruled_line(fields)):
                yield number, fields
            number, fields = number + 1, []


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
