"""A chosen reading's questions, and the note that says how they were understood."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Self

from deckkit.deck.findings import Finding
from deckkit.locations import Location, column_letters
from deckkit.reading.grid import Grid, Row, Shown, Source
from deckkit.reading.readers.entries import Entry, Reading, Slot
from deckkit.reading.readers.headers import is_own_header, read_header
from deckkit.reading.readers.headings import parse_heading
from deckkit.reading.readers.layouts import Layout, Section
from deckkit.reading.readers.lists import PATTERNS
from deckkit.reading.readers.titles import is_lone_statement
from deckkit.reading.texts import asks
from deckkit.reading.vocabulary import LANGUAGE_OF
from deckkit.words import counted, listed, shortened, words

_ASTRAY = (
    "This picture is left out, as it is not clear which question it is for. Put it straight under "
    "its question, above the answer."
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
    pictures: dict[int, list[Shown]]
    """Those in or over each entry's row, by its index."""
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
                Finding("suspect-cell", cell.doubt, grid.place(row, column))
                for row in reading.passed_over
                for column, cell in row.cells.items()
                if cell.doubt
            ]
        in_rows = _pictures_in_rows(grid, source)
        pictures = _by_entry(in_rows, reading.slots)
        astray = _pictures_astray(grid, source)
        # One above all the questions is a logo, unless others may stand above theirs too.
        first = entries[0].question.cell().row if entries and not pictures else 0
        findings += [Finding("bad-picture", _ASTRAY, at) for at in astray if at.row >= first]
        unused = len(in_rows) - sum(map(len, pictures.values())) + len(astray)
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
            f"{counted(unused, 'picture')} beside no question left out" if unused else "",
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
            pictures,
            _language_of(layout.sections[0].header),
        )

    @property
    def note(self) -> str:
        parts = [counted(len(self.entries), "question"), *self.remarks]
        return f"{self.location}: {'; '.join(filter(None, parts))}"


def _pictures_in_rows(grid: Grid, source: Source) -> list[tuple[int, Shown]]:
    placed = [picture for each in source.grids() for picture in each.pictures] if grid.sheet else []
    return grid.shown + [
        (row, Shown(data, Location(grid.path, grid.sheet, row, column)))
        for row, column, data in placed
    ]


def _by_entry(pictures: list[tuple[int, Shown]], slots: list[Slot]) -> dict[int, list[Shown]]:
    """In a row of several questions, a picture goes to the last that starts before it."""
    in_row = defaultdict(list)
    for index, slot in enumerate(slots if pictures else ()):
        in_row[slot.row.number].append((slot.block.columns["question"], index))
    placed = defaultdict(list)
    for row, picture in pictures:
        if in_row[row]:
            before = [pair for pair in in_row[row] if pair[0] <= picture.place.column]
            placed[(max(before) if before else min(in_row[row]))[1]].append(picture)
    return placed


def _pictures_astray(grid: Grid, source: Source) -> list[Location]:
    """Those in a document's text that no question has taken."""
    taken = {picture for _, picture in grid.shown}
    lines = source.lines() if grid.shown or grid.separator in ("", "\n") else []
    return [picture.place for line in lines for picture in line.pictures if picture not in taken]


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
    block, rows = section.blocks[0], section.rows
    unread = [
        f"{column_letters(column)} ({shortened(header, 30)})"
        for column, header in block.extras.items()
        if parse_heading(header).role == "question" and any(asks(r.text(column)) for r in rows)
    ]
    asking = Counter(c for row in rows[:200] for c, cell in row.cells.items() if asks(cell.text))
    unheaded = asking.keys() - section.claimed_columns - {*block.options}
    unread += [column_letters(column) for column in sorted(unheaded) if asking[column] > 2]
    return f"questions in {listed(unread)} left out, unless --columns names them" if unread else ""
