"""A CSV file in which every field that is not changed keeps its bytes."""

import re
from contextlib import suppress
from pathlib import Path

from deckkit.errors import file_error
from deckkit.locations import Location
from deckkit.reading.cells import Cell
from deckkit.reading.formats.encoding import decode
from deckkit.storage.files import read_bytes
from deckkit.writing.csv_files import csv_field

_UNICODE = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_SEP_LINE = re.compile(r'"?sep=[^"\r\n]"?[,;\t ]*(?:\r\n|\r|\n)', re.IGNORECASE)
_WAY_OUT = 'so nothing was changed. Save the file as "CSV UTF-8", and run this again.'


class DelimitedFile:
    def __init__(self, path: Path, separator: str, encoding: str | None) -> None:
        self._path, self._separator = path, separator
        text, self._encoding, mark = _decoded(path, encoding)
        start = stated.end() if (stated := _SEP_LINE.match(text)) else 0
        self._head = mark + text[:start]
        self._rows: dict[int, list[str]] = {}
        self._ends: dict[int, str] = {}
        sep, number = re.escape(separator), 1
        field = re.compile(rf'( *+"(?:[^"]++|"")*+" *+|[^{sep}\r\n]*+)({sep}|\r\n|\r|\n|\Z)')
        while start < len(text) or number in self._rows:
            # A field that only opens with a quotation mark is plain text.
            found = field.match(text, start)
            assert found
            self._rows.setdefault(number, []).append(found[1])
            start = found.end()
            if found[2] != separator:
                self._ends[number] = found[2]
                number += 1
        self._line_end = self._ends.get(1) or "\n"

    def put(self, where: Location, cell: Cell, like: Location | None = None) -> None:
        """A new row is as wide as the row that it is `like`."""
        fields = self._rows.setdefault(where.row, [])
        width = max(where.column, len(self._rows[like.row]) if like and not any(fields) else 0)
        fields += [""] * (width - len(fields))
        text = csv_field(cell.text)
        try:
            text.encode(self._encoding)
        except UnicodeEncodeError as error:
            problem = f'"{text[error.start]}" cannot be written in its encoding, {self._encoding},'
            raise file_error(where, "would-lose", f"{problem} {_WAY_OUT}") from None
        was_quoted = fields[where.column - 1].startswith('"')
        if was_quoted or '"' in text or self._separator in text:
            text = '"' + text.replace('"', '""') + '"'
        fields[where.column - 1] = text

    def unlink(self, where: Location) -> None:
        """A CSV file has no links."""

    def delete_row(self, where: Location) -> list[str]:
        del self._rows[where.row]
        return []

    def data(self) -> bytes:
        last = max(self._rows, default=0)
        lines = (
            self._separator.join(self._rows[number])
            + (self._ends.get(number, self._line_end) or self._line_end * (number < last))
            for number in sorted(self._rows)
        )
        return (self._head + "".join(lines)).encode(self._encoding)


def _decoded(path: Path, named: str | None) -> tuple[str, str, str]:
    """The text, with the encoding and the byte-order mark that give the same bytes again."""
    data = read_bytes(path)
    text, guessed = decode(path, data, named)
    text = text.removeprefix("\ufeff")
    for encoding in (guessed, named or "", *_UNICODE):
        for mark in ("", "\ufeff"):
            with suppress(UnicodeError, LookupError):
                if (mark + text).encode(encoding) == data:
                    return text, encoding, mark
    raise file_error(path, "would-lose", f"has bytes that are not text in its encoding, {_WAY_OUT}")
