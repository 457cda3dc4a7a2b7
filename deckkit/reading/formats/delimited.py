"""CSV, TSV and other delimited text."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from io import StringIO
from itertools import chain, count, islice, pairwise
from pathlib import Path

from deckkit.errors import DeckkitError, file_error
from deckkit.locations import Location
from deckkit.reading.cells import Cell, error_cell, plain_cell
from deckkit.reading.conventions import separators_in
from deckkit.reading.formats.cloze import open_gaps
from deckkit.reading.formats.markup import unwrap
from deckkit.reading.grid import (
    LONGEST_LINE,
    SEPARATORS,
    Grid,
    Row,
    check_cell_count,
    check_column_count,
    check_row_count,
)
from deckkit.reading.readers.headers import is_plain_header, read_header
from deckkit.storage.files import MAX_FILE_BYTES

_AS_TYPED = "\u2060"
"""Put before a quotation mark, this keeps `csv` from dropping it. `tidy` takes it out again."""
_WHOLE_LINES_QUOTED = re.compile(r'(?=.*[,;\t])(?:"(?:[^"]++|"")++"(?:\n+|$))++')
_QUOTED = re.compile(r'^ *"([^"]*)" *$')
_GAP = re.compile(r" {3,}")
_ANKI_LINES = re.compile(r"(?:#(?:separator|html|tags|columns|notetype|deck|guid)[ a-z]*:.*\n)+")
_ANKI_COLUMNS = {
    "guid column": "Guid",
    "notetype column": "Note type",
    "deck column": "Category",
    "tags column": "Tags",
}
_SEP_LINE = re.compile(r'"?sep=([^"\n])"?[,;\t ]*\n', re.IGNORECASE)
_SAVED_ERROR = r"#(?:DIV/0!|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|ERROR!)|Err:5\d\d"
_NOT_AVAILABLE = "#N/A is what a formula shows when it fails. If it is meant, type '#N/A."
FORMULA_LIKE = re.compile(rf"'*(?:[=+\-@]|(?:{_SAVED_ERROR}|#N/A)$)")
"""Text that a spreadsheet would not show as it is, unless an apostrophe goes first."""


def delimited_grids(path: Path, text: str) -> tuple[Iterator[Grid], bool]:
    """A grid for each separator that could be meant, likeliest first; and if it has a header."""
    if stated := _SEP_LINE.match(text):
        # Excel hides this line and counts rows from the next.
        return iter([_grid(path, text[stated.end() :], stated[1])]), True
    if anki := _ANKI_LINES.match(text):
        return iter([_anki_grid(path, text, anki[0])]), True
    if _WHOLE_LINES_QUOTED.fullmatch(text[:50_000].rpartition("\n")[0]):
        # A CSV that was opened as one column, and saved again.
        text = "\n".join("".join(fields) for fields in csv.reader(StringIO(text), delimiter="\0"))
    sample = text[:50_000] + "\n"
    regularity = {s: _regularity(path, sample, s) for s in "\t;|,"}
    best, *others = sorted(regularity, key=regularity.__getitem__, reverse=True)
    has_header, alike = regularity[best]
    rivals = [] if has_header else [s for s in others if regularity[s][1] >= max(1, alike / 2)]
    usual = (_grid(path, text, separator) for separator in (best, *rivals))
    return chain(usual, () if has_header else _grids_by_other_signs(path, text)), has_header


def _grids_by_other_signs(path: Path, text: str) -> Iterator[Grid]:
    """A program with a separator of its own does not escape it, as `csv` would expect."""
    lines = text.split("\n")
    sample = [line[:LONGEST_LINE] for line in lines[:100] if line.strip()]
    if len(edges := _column_edges([line.rstrip() for line in lines if line.strip()])) > 1:
        cut = ([line[a:b] for a, b in pairwise([0, *edges, None])] for line in lines)
        filled = ((n, f) for n, f in enumerate(cut, 1) if not _is_ruled_line(f))
        yield _grid_of(path, filled, SEPARATORS["spaces"])
    elif _have_even_gaps(sample):
        cut = (_GAP.split(line.strip()) for line in lines)
        yield _grid_of(path, ((n, f) for n, f in enumerate(cut, 1) if any(f)), SEPARATORS["spaces"])
    for sign in separators_in(sample):
        # In "Question:Who?" it follows a label.
        firsts = [line.partition(sign)[0] for line in sample if line.count(sign) == 1]
        if sign not in SEPARATORS.values() and 2 * (len(firsts) - len(set(firsts))) < len(sample):
            check_column_count(path, 1 + max(line.count(sign) for line in lines))
            fields = ([_QUOTED.sub(r"\1", field) for field in line.split(sign)] for line in lines)
            yield _grid_of(path, ((n, f) for n, f in enumerate(fields, 1) if any(f)), sign)


def _have_even_gaps(lines: list[str]) -> bool:
    """Whether each has as many wide gaps as its header, as where an editor made spaces of tabs."""
    counts = {len(_GAP.findall(line.strip())) for line in lines}
    if len(lines) < 4 or len(counts) > 1 or min(counts) < 2 or ":" in lines[0]:
        return False
    return is_plain_header(Row(1, dict(enumerate(map(Cell, _GAP.split(lines[0].strip())), 1))))


def _column_edges(lines: list[str]) -> list[int]:
    """Where columns that are lined up with spaces start, past any padding after a number."""
    gaps = (gap for line in lines[:100] for gap in re.finditer(r"  (?=\S)", line[:LONGEST_LINE]))
    starts = Counter(gap.end() for gap in gaps if gap.end() > 6)
    edges = sorted(start for start, uses in starts.items() if uses > max(0.8 * len(lines[:100]), 3))
    cuts_a_word = any(line[edge - 1 : edge].strip() for line in lines for edge in edges)
    is_wrapped = edges and any(len(line) <= edges[0] for line in lines)
    return [] if cuts_a_word or is_wrapped else edges


def _grid(path: Path, text: str, separator: str, is_html: bool = False) -> Grid:
    if separator == "," and text[:50_000].count(";;\n") > text[:50_000].count("\n") / 2:
        # It was saved again by a program that expects semicolons.
        text = "\n".join(line.rstrip(";") for line in text.split("\n"))
    records = _records(path, _without_padding(text, separator), separator)
    return _grid_of(path, records, separator, is_html)


def _grid_of(
    path: Path, found: Iterable[tuple[int, list[str]]], separator: str, is_html: bool = False
) -> Grid:
    records, filled = [], 0
    for number, fields in found:
        records.append((number, fields))
        filled += len(fields) - fields.count("")
        check_row_count(path, len(records))
        check_cell_count(path, filled)
    grid = Grid(path, separator=separator)
    for number, fields in records:
        grid.add(number, enumerate(map(_cell, fields), 1), len(fields))
    grid.remark = "; ".join([*unwrap(grid, is_html), *open_gaps(grid)])
    return grid


def _anki_grid(path: Path, text: str, head: str) -> Grid:
    """Anki's own lines say what the columns are, and so become the header."""
    said = dict(line[1:].split(":", 1) for line in head.splitlines())
    separator = SEPARATORS.get(said.get("separator", "").lower(), "\t")
    body = "\n" * head.count("\n") + text[len(head) :]
    grid = _grid(path, body, separator, said.get("html") == "true")
    names = {
        int(said[key]): name for key, name in _ANKI_COLUMNS.items() if said.get(key, "").isdecimal()
    }
    fields = (column for column in count(1) if column not in names)
    names |= {next(fields): "Front", next(fields): "Back"}
    grid.rows.insert(0, Row(1, {column: Cell(names[column]) for column in sorted(names)}))
    return grid


def _without_padding(text: str, separator: str) -> str:
    end = len(text.rstrip(f'{separator}\n "'))
    # An odd number of quotation marks after the last word means that one closes its cell.
    end = text.find('"', end) if text.count('"', end) % 2 else end
    end_of_last_row = text.find("\n", end)
    return (text if end_of_last_row < 0 else text[:end_of_last_row]) + "\n"


def _records(path: Path, text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The filled rows, numbered as a spreadsheet would number them."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_FILE_BYTES))
    width = 0
    lines = _lines(path, _with_typed_quotes_kept(text, separator), separator)
    for number, fields in enumerate(
        csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    ):
        if len(fields) == 1 < width and separator != "," and separator in fields[0]:
            # Opened as one column and saved again, a line with a comma gets quotation marks.
            fields = fields[0].split(separator)
        if any(fields) and not (separator == "|" and _is_ruled_line(fields)):
            _check_quotes(Location(path, None, number), fields, separator, width)
            width = len(fields)
            yield number, fields


def _lines(path: Path, pieces: Iterable[str], separator: str) -> Iterator[str]:
    """Each is measured before it is split, since millions of cells would not fit in memory."""
    unfinished = ""
    for piece in pieces:
        *lines, unfinished = (unfinished + piece).split("\n")
        check_column_count(path, 1 + max(line.count(separator) for line in (*lines, unfinished)))
        yield from (line + "\n" for line in lines)


def _with_typed_quotes_kept(text: str, separator: str) -> Iterator[str]:
    """In `"Jaws" is by whom?` all marks are text, and in `"Who made "Jaws"?"` the inner ones."""
    sep = re.escape(separator)
    regular = rf'(?: *+"(?:[^"]++|"")*+" *+|(?! *")[^{sep}\n]*+)[{sep}\n]'
    undoubled = rf'"((?:[^"\n]*+(?<=[ ("])"\w[^"\n]*+")+?[^"\n]*+)"([{sep}\n])'
    fields = rf"((?:{regular}){{1,1000}})|{undoubled}|[^{sep}\n]*+[{sep}\n]"
    for found in re.finditer(fields, text):
        if found[2]:
            yield '"' + found[2].replace('"', '""') + '"' + found[3]
        else:
            yield found[1] or _AS_TYPED + found[0]


def _check_quotes(row: Location, fields: list[str], separator: str, width: int) -> None:
    for column, field in enumerate(fields, 1):
        never_closed = field.startswith(f'{_AS_TYPED}"') and field.count('"') == 1
        # Between tabs or bars, in a row of the usual width, it has split nothing and is text.
        if (never_closed and (separator == "," or len(fields) != width)) or (
            "\n" in field and _has_swallowed_a_row(field, separator, width - column)
        ):
            raise file_error(
                row._replace(column=column),
                "damaged",
                'a quotation mark opens this cell and none closes it. Put a " at the end of the '
                'cell, double any " inside it, or remove the first one.',
            )


def _has_swallowed_a_row(field: str, separator: str, cells_after: int) -> bool:
    """A later quotation mark can close a cell by chance, taking in the rows between."""
    ends_its_row = field.partition("\n")[0].count(separator) >= cells_after
    return ends_its_row and bool(re.search(rf"\?{re.escape(separator)}\S", field))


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
    # In a list, one line may have a separator between "Q: …" and "A: …" by chance.
    is_table = 2 * alike > len(rows)
    return any(read_header(row) and (is_table or is_plain_header(row)) for row in rows[:20]), alike


@lru_cache(maxsize=1024)
def _cell(field: str) -> Cell:
    cell = plain_cell(field)
    text = cell.text
    if text[:1] not in "'=#E":
        return cell
    if text.startswith("'") and FORMULA_LIKE.match(text):
        return Cell(text[1:])
    if kept_as_text := re.fullmatch(r'="([^"]*)"', text):
        return Cell(kept_as_text[1])
    if text == "#N/A":
        return Cell(text, doubt=_NOT_AVAILABLE)
    return error_cell(text) if re.fullmatch(_SAVED_ERROR, text) else cell
