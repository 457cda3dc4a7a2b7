"""How a table is laid out: sections of rows, each row with a block of columns for a question."""

from dataclasses import dataclass, field
from functools import cached_property

from deckkit.reading.grid import Row


@dataclass
class Block:
    """The columns that make up one question of a row."""

    columns: dict[str, int]
    """By role: question, answer, card, category, accept, difficulty, waive."""
    label: str = ""
    """What the header calls this block: a category, or a number as in Q1."""
    titled_above: bool = False
    options: list[int] = field(default_factory=list)
    extras: dict[int, str] = field(default_factory=dict)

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
