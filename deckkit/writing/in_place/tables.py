"""An editor's table, changed a question at a time, in whatever layout it has."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from deckkit.deck.models import Deck, Question
from deckkit.locations import Location, column_letters
from deckkit.reading.categories import Matcher
from deckkit.reading.cells import EMPTY, Cell
from deckkit.reading.choosing import Contest
from deckkit.reading.columns_option import parse_told, told_layout
from deckkit.reading.formats import read_sources
from deckkit.reading.readers.headers import OWN_HEADER, read_header
from deckkit.reading.readers.headings import is_picture_header
from deckkit.reading.readers.layouts import Block, Layout, Section
from deckkit.reading.typed_rows import unused_header
from deckkit.words import key
from deckkit.writing.in_place import OpenFile, not_a_table, open_file
from deckkit.writing.picture_files import PICTURE_HEADER
from deckkit.writing.rows import Fields

PLACE = ("Card", "Category")
"""The headers that say where a question goes. A sheet may give them once for several rows."""


def tables_in(path: Path, deck: Deck) -> tuple[OpenFile, dict[str | None, "Table"]]:
    """The open file, and its tables by sheet."""
    told = deck.settings.sheets
    said, matcher = (
        parse_told(told.columns) if told.columns else {},
        Matcher(deck.categories, told.map),
    )
    wanted = {question.row.sheet for question in deck.questions if question.row.path == path}
    layouts = []
    for source in read_sources(path, told.encoding):
        is_wanted = not source.hidden and (source.location.sheet in wanted or not wanted)
        if is_wanted and (contest := Contest(source, matcher)).best:
            layouts.append((told_layout(contest, said) if said else None) or contest.winner())
    if not (layouts := [layout for layout in layouts if not layout.pattern]):
        raise not_a_table(path)
    file = open_file(layouts[0].grid, told.encoding)
    return file, {layout.grid.sheet: Table(file, layout, deck) for layout in layouts}


class Table:
    def __init__(self, file: OpenFile, layout: Layout, deck: Deck) -> None:
        self._file, self._grid, self._sections = file, layout.grid, layout.sections
        self._rows = {row.number: (s, row) for s in layout.sections for row in s.rows}
        here = [pair for pair in deck.numbered_questions() if pair[1].row[:2] == self.location[:2]]
        self._questions = sorted(here, key=lambda pair: pair[1].row.row)
        self._names = {category.code: category.name for category in deck.categories}
        if any(question.places or question.row.row not in self._rows for _, question in here):
            raise not_a_table(self._grid.path)
        self._last_row = self._grid.rows[-1].number
        self._last_column = max(max(row.cells) for row in self._grid.rows)
        self._deleted: set[int] = set()
        # A column with some other header may have turned out to name the cards.
        card = next((q.columns["card"] for _, q in here if "card" in q.columns), None)
        if card and "card" not in (block := self._sections[0].blocks[0]).columns:
            block.take_as_card(card)
        self.lacks: set[str] = set()
        """The headers that were wanted, and for which no column could be added."""
        self.lost_comments: list[str] = []

    @property
    def location(self) -> Location:
        return self._grid.location

    @cached_property
    def on_every_row(self) -> set[str]:
        """Which of Card and Category each row has a cell of its own for."""
        if any(len(section.blocks) > 1 for section in self._sections):
            return set()
        found = set(PLACE) & self._columns(self._sections[-1], self._sections[-1].blocks[0]).keys()
        for number, question in self._questions:
            row = self._rows[question.row.row][1]
            if number is not None and not row.text(question.columns.get("card")):
                found.discard("Card")
            if row.text(question.columns.get("category")) != (question.label or "(none)"):
                found -= {"Category"} if question.label else set()
        return found

    def change(self, question: Question, fields: Fields) -> None:
        self._write(question.row.row, *self._block_of(question), fields)

    def overwrite(self, question: Question, fields: Fields) -> None:
        """Another question takes its place, and keeps nothing that was said of the earlier one."""
        own = dict(self._own_cells(question))
        for column in own.values():
            self._file.unlink(self._at(question.row.row, column))
        self.change(
            question,
            dict.fromkeys(own, EMPTY) | {h: c for h, c in fields.items() if h not in PLACE},
        )

    def append(self, fields: Fields) -> None:
        section = self._sections[-1]
        like = section.rows[-1].number if section.rows else None
        self._last_row += 1
        for column in self._columns(section, section.blocks[0]).values() if like else ():
            self._file.put(self._at(self._last_row, column), EMPTY, self._at(like or 0, column))
        self._write(self._last_row, section, section.blocks[0], fields)

    def delete(self, question: Question) -> None:
        if len(self._block_of(question)[0].blocks) == 1:
            self._deleted.add(question.row.row)
        else:
            self.overwrite(question, {})

    def finish(self) -> None:
        self._hand_down("card")
        self._hand_down("category")
        for number in sorted(self._deleted):
            self.lost_comments += self._file.delete_row(self._at(number, 0))

    def _hand_down(self, role: str) -> None:
        """A deleted row may be the one that names the card or the category of those below it."""
        named: tuple[object, Cell] | None = None
        for number, question in self._questions if self._deleted else ():
            row, column = self._rows[question.row.row][1], question.columns.get(role, 0)
            value, is_deleted = (
                number if role == "card" else question.category,
                row.number in self._deleted,
            )
            if column in row.cells or column in row.merged:
                named = (value, row.cells[column]) if is_deleted and column in row.cells else None
            elif named and not is_deleted and named[0] == value:
                self._file.put(self._at(row.number, column), named[1])
                named = None

    def _write(self, row: int, section: Section, block: Block, fields: Fields) -> None:
        for header, cell in fields.items():
            columns = {key(h) or h: column for h, column in self._columns(section, block).items()}
            column = columns.get(key(header) or header)
            if header == PICTURE_HEADER and not column:
                column = next((c for c, h in block.extras.items() if is_picture_header(h)), None)
            if header in PLACE:
                cell = Cell(self._labels.get((header, cell.text), cell.text))
            if column:
                self._file.put(self._at(row, column), cell)
            elif cell.text and header not in PLACE:
                if column := self._add_column(section, header):
                    self._file.put(self._at(row, column), cell)
                else:
                    self.lacks.add(header)

    def _add_column(self, section: Section, header: str) -> int | None:
        """Only under a header row that is then read as before, but for the new column."""
        if not section.header or len(section.blocks) > 1:
            return None
        block, column = section.blocks[0], self._last_column + 1
        row = replace(section.header, cells=section.header.cells | {column: Cell(header)})
        before = [self._columns(section, b) | {header: column} for b in read_header(section.header)]
        if not before or before != [self._columns(section, b) for b in read_header(row)]:
            return None
        self._file.put(self._at(row.number, column), Cell(header), self._at(row.number, column - 1))
        section.header, self._last_column, block.extras[column] = row, column, header
        return column

    def _block_of(self, question: Question) -> tuple[Section, Block]:
        section, column = self._rows[question.row.row][0], question.columns["question"]
        return section, next(b for b in section.blocks if b.columns["question"] == column)

    def _own_cells(self, question: Question) -> Iterator[tuple[str, int]]:
        """Those that are filled, and serve no other question of the row."""
        section, block = self._block_of(question)
        others = (b for b in section.blocks if b is not block)
        shared = {column for b in others for column in (*b.columns.values(), *b.extras)}
        for header, column in self._columns(section, block).items():
            is_filled = column in self._rows[question.row.row][1].cells
            is_unheaded = header.startswith("Column ") and len(section.blocks) > 1
            if is_filled and header not in PLACE and column not in shared and not is_unheaded:
                yield header, column

    def _columns(self, section: Section, block: Block) -> dict[str, int]:
        """By the header that `fields_of` gives them."""
        columns = {role.title(): column for role, column in block.columns.items()}
        if self._has_topics_for_categories and "Category" in columns:
            columns["Topic"] = columns.pop("Category")
        for column in self._filled_columns - section.claimed_columns - set(block.extras):
            columns[f"Column {column_letters(column)}"] = column
        extras = ((c, h) for c, h in block.extras.items() if c not in block.columns.values())
        return columns | {unused_header(header, OWN_HEADER): column for column, header in extras}

    @cached_property
    def _labels(self) -> dict[tuple[str, str], str]:
        """How this sheet writes each card and each category, such as "Card 7" and "SG"."""
        labels = {}
        for number, question in self._questions:
            if label := self._rows[question.row.row][1].text(question.columns.get("card")):
                labels["Card", str(number)] = label
            if question.category in self._names:
                labels["Category", self._names[question.category]] = question.label
        return labels

    @cached_property
    def _filled_columns(self) -> set[int]:
        return {column for row in self._grid.rows for column in row.cells}

    @cached_property
    def _has_topics_for_categories(self) -> bool:
        """As on a sheet that is named for its category."""
        return any(
            self._rows[q.row.row][1].text(q.columns.get("category"))
            == q.extras.get("Topic")
            != q.label
            for _, q in self._questions
        )

    def _at(self, row: int, column: int) -> Location:
        return self.location._replace(row=row, column=column)
