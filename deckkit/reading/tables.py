"""A chosen reading's questions, and the note that says how they were understood."""

import re
from dataclasses import dataclass
from typing import Self

from deckkit.deck.findings import Finding
from deckkit.locations import Location, column_letters
from deckkit.reading.grid import Placed, Row, Source
from deckkit.reading.readers.entries import Entry, Reading
from deckkit.reading.readers.headers import is_own_header, parse_heading, read_header
from deckkit.reading.readers.layouts import Layout, Section
from deckkit.reading.readers.lists import PATTERNS
from deckkit.reading.readers.titles import is_lone_statement
from deckkit.reading.texts import asks
from deckkit.reading.vocabulary import LANGUAGE_OF
from deckkit.words import counted, listed, shortened, words

_OF_A_QUESTION = re.compile(r"^(?!.*https?:).*[?？؟]|^\W{0,3}[bBбБ][.)]")
"""A question mark, or the label of a second option."""
_UNREAD = (
    "This looks like part of a question, but was not read as one. If it is, type that question as "
    "the others are typed."
)


@dataclass(eq=False)
class Table:
    location: Location
    entries: list[Entry]
    findings: list[Finding]
    remarks: list[str]
    passed_over: list[tuple[Location, str]]
    title: str
    declared: dict[str, object]
    is_list: bool
    pictures: list[Placed]
    language: str
    """That of its header, if it has one."""

    @classmethod
    def of(cls, reading: Reading, source: Source) -> Self:
        layout, grid = reading.layout, reading.layout.grid
        entries, findings, remark_on_cards = reading.entries()
        passed = [
            (grid.place(row, min(row.cells)), " | ".join(cell.text for cell in row.cells.values()))
            for row in reading.passed_over
        ]
        if layout.pattern:
            findings += [
                Finding("suspect-cell", _UNREAD, at)
                for at, text in passed
                if _OF_A_QUESTION.search(text)
            ]
        unit = passed[0][0].unit or "row" if passed else ""
        struck = shortened(listed(place.cell for place in grid.struck[:20]), 40)
        remarks = [
            _on_columns(layout),
            counted(len(reading.titles), "heading row") if reading.titles else "",
            remark_on_cards,
            f"{counted(len(passed), unit)} passed over (see 'validate --all')" if passed else "",
            f"struck-out text left out in {struck}" if struck else "",
            _columns_left_out(layout.sections[0]),
            grid.remark,
            source.remark,
        ]
        above = [
            row
            for row in layout.sections[0].rows[:1]
            if is_lone_statement(row) and not layout.pattern
        ]
        title = source.title or "".join(row.text(min(row.cells)) for row in above)
        return cls(
            source.location,
            entries,
            findings,
            remarks,
            passed,
            title,
            grid.declared,
            bool(layout.pattern),
            [picture for each in source.grids() for picture in each.pictures] if grid.sheet else [],
            _language_of(layout.sections[0].header),
        )

    @property
    def note(self) -> str:
        parts = [counted(len(self.entries), "question"), *self.remarks]
        return f"{self.location}: {'; '.join(filter(None, parts))}"


def _language_of(header: Row | None) -> str:
    said = (word for cell in header.cells.values() for word in words(cell.text)) if header else ()
    return min({LANGUAGE_OF[word] for word in said if word in LANGUAGE_OF} - {"en"}, default="")


def _on_columns(layout: Layout) -> str:
    """Nothing, for the columns that deckkit itself writes."""
    (block, *others), header = layout.sections[0].blocks, layout.sections[0].header
    if layout.pattern:
        return f"a typed list, with {PATTERNS[layout.pattern]}"
    if others:
        return f"{1 + len(others)} to a row"
    if header and is_own_header(header):
        return ""
    roles = [
        r
        for r in sorted(block.columns, key=block.columns.__getitem__)
        if not (r == "answer" and block.is_marked)
    ]
    parts = [", ".join(f"{role} in {column_letters(block.columns[role])}" for role in roles)]
    if not header:
        parts.insert(0, "no header")
    elif not read_header(header):
        parts.insert(0, f"row {header.number} taken for a header")
    if block.options:
        parts.append("multiple choice" + ", with the right option marked" * block.is_marked)
    return "; ".join(parts)


def _columns_left_out(section: Section) -> str:
    """Such as "Bonus question" or a translation, which an editor may expect on a card."""
    unread = [
        f"{column_letters(column)} ({shortened(header, 30)})"
        for column, header in section.blocks[0].extras.items()
        if parse_heading(header).role == "question"
        and any(asks(row.text(column)) for row in section.rows)
    ]
    return f"questions in {listed(unread)} left out, unless --columns names them" if unread else ""
