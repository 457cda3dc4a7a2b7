"""How a table is laid out: sections of rows, each row with a block of columns for a question."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field, replace
from functools import cached_property

from deckkit.reading.cells import EMPTY, Cell
from deckkit.reading.grid import SEPARATORS, Grid, Row


@dataclass
class Block:
    """The columns that make up one question of a row."""

    columns: dict[str, int]
    """By role: question, answer, card, category, accept, difficulty, waive."""
    label: str = ""
    """What the header calls this block: a category, or a number as in Q1."""
    titled_above: bool = False
    options: list[int] = field(default_factory=list)
    """The question's own column, if they follow it in its cell."""
    is_marked: bool = False
    """Whether a mark on the right option stands in for a column of answers."""
    flags: list[int] = field(default_factory=list)
    """A column for each option that says whether it is right, in place of one key."""
    spare_answer: int = 0
    """Where the rows with no answer have theirs, as open questions among multiple choice may."""
    extras: dict[int, str] = field(default_factory=dict)

    def answer_in(self, row: Row) -> Cell:
        return row.cells.get(self.columns["answer"]) or row.cells.get(self.spare_answer, EMPTY)

    def take_as_card(self, column: int) -> None:
        """The column turns out to name the cards. Its names are kept, beside their numbers."""
        self.columns = {role: c for role, c in self.columns.items() if c != column} | {
            "card": column
        }
        self.extras.setdefault(column, "Card name")


@dataclass
class Section:
    blocks: list[Block]
    header: Row | None
    rows: list[Row] = field(default_factory=list)

    @cached_property
    def claimed_columns(self) -> set[int]:
        return {c for block in self.blocks for c in (*block.columns.values(), *block.extras)}


@dataclass
class Layout:
    grid: Grid
    sections: list[Section]
    pattern: str = ""
    """For a typed list, its name for `--columns list=`. Its grid has a row for each question."""
    evidence: float = 1
    """How much likelier its labels or marks make it than its texts alone would."""
    is_loose: bool = False
    """Whether almost any prose could be cut up this way, so that only real questions show it."""
    has_marked_starts: bool = False
    """Whether numbers or labels show where a list's questions start."""
    told: dict[str, str] = field(default_factory=dict)
    """What `--columns` said."""

    @property
    def is_cut_by_guess(self) -> bool:
        """Whether its texts could be pieces of lines that are meant to be cut somewhere else."""
        return bool(self.pattern) or self.grid.has_own_separator

    @property
    def is_an_unlabelled_list(self) -> bool:
        """Typed lines, in which only their places say which are the answers."""
        is_stacked = (
            self.grid.separator == SEPARATORS["line"] and not self.sections[0].blocks[0].options
        )
        return is_stacked or (bool(self.pattern) and self.evidence < 2)

    def header_of(self, role: str) -> str:
        section = self.sections[0]
        return section.header.text(section.blocks[0].columns[role]) if section.header else ""

    def sample(self, size: int) -> "Layout":
        """The first rows, which are enough to judge it by."""
        start = self.sections[0].header or self.grid.rows[0]
        rows = self.grid.rows[: size + bisect_left(self.grid.rows, start.number, key=_number)]
        sections = [
            Section(
                s.blocks, s.header, s.rows[: bisect_right(s.rows, rows[-1].number, key=_number)]
            )
            for s in self.sections[:size]
        ]
        return replace(self, grid=replace(self.grid, rows=rows), sections=sections)


def _number(row: Row) -> int:
    return row.number
