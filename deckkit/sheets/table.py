"""A grid in; its questions out, each with the card and the category that the sheet gives it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from deckkit.findings import Finding, Location, column_letters
from deckkit.models import Question
from deckkit.sheets import grouping
from deckkit.sheets.categories import Matcher
from deckkit.sheets.choices import Choices
from deckkit.sheets.grid import EMPTY, Cell, Grid, Row
from deckkit.sheets.headers import Block
from deckkit.sheets.headless import asks
from deckkit.sheets.sections import Section, find_sections
from deckkit.words import counted, key, shortened

_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_FRACTION_AS_DATE = re.compile(rf"\d\d?-{_MONTH}|{_MONTH}-\d\d")


class Entry(NamedTuple):
    question: Question
    card: str
    """The card's number or name as written; empty if the question is not yet dealt."""


@dataclass
class Table:
    grid: Grid
    entries: list[Entry] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    @property
    def note(self) -> str:
        parts = [counted(len(self.entries), "question"), *self.remarks, self.grid.remark]
        return f"{self.grid.location}: {'; '.join(filter(None, parts))}"


class _Slot(NamedTuple):
    """One question's place in the grid."""

    row: Row
    block: Block
    section: Section

    def text(self, role: str) -> str:
        column = self.block.columns.get(role, 0)
        return (self.row.cells.get(column) or self.row.merged.get(column, EMPTY)).text

    @property
    def is_filled(self) -> bool:
        cells, columns = self.row.cells, self.block.columns
        return columns["question"] in cells or columns["answer"] in cells


def read_table(grid: Grid, matcher: Matcher, columns: str | None = None) -> Table:
    sections = find_sections(grid, columns, matcher.knows)
    table = Table(grid, remarks=[_describe(sections[0])])
    slots = [_Slot(row, block, s) for s in sections for row in s.rows for block in s.blocks]
    single = [(slot.row, slot.block) for slot in slots if len(slot.section.blocks) == 1]
    headings = grouping.heading_rows(single, matcher.knows)
    if headings:
        table.remarks.append(counted(len(headings), "heading row"))
    slots, above = _under_headings(slots, headings)
    categories = _categories(slots, above, matcher)
    cards = _cards(slots, above, categories, table)
    choices = {
        id(block): Choices(block, section.rows, grid.path.suffix.lower() == ".json")
        for section in sections
        for block in section.blocks
        if block.options
    }
    claimed = {id(section): _claimed_columns(section) for section in sections}
    for slot, category, card in zip(slots, categories, cards, strict=True):
        cells = slot.row.cells
        asked = cells.get(slot.block.columns["question"], EMPTY)
        choice = choices.get(id(slot.block))
        given = cells.get(slot.block.columns["answer"], EMPTY)
        answers = choice.answers(slot.row) if choice else [given]
        question = _question(grid, slot, asked, answers, category, claimed[id(slot.section)])
        table.entries.append(Entry(question, card))
        table.findings += _doubts(question, slot, answers[0], grouping.card_number(card))
    for section in sections:
        table.findings += _shifted_rows(grid, section)
    _remark_on_rows_left_out(table, sections, {slot.row.number for slot in slots} | set(headings))
    return table


def _describe(section: Section) -> str:
    first = section.blocks[0]
    if len(section.blocks) > 1:
        return f"{len(section.blocks)} to a row"
    roles = sorted(first.columns.items(), key=lambda item: item[1])
    described = ", ".join(f"{role} in {column_letters(column)}" for role, column in roles)
    choice = "; multiple choice" if first.options else ""
    return ("" if section.header else "no header; ") + described + choice


def _under_headings(
    slots: list[_Slot], headings: dict[int, tuple[str, str]]
) -> tuple[list[_Slot], list[dict[str, str]]]:
    """The slots that hold a question, and for each the headings that it stands under."""
    filled, above = [], []
    current: dict[str, str] = {}
    for index, slot in enumerate(slots):
        if slot.row.number in headings:
            current = current | dict([headings[slot.row.number]])
        elif slot.is_filled and not _is_title(slot, index) and not _is_total(slot):
            filled.append(slot)
            above.append(current)
    return filled, above


def _is_title(slot: _Slot, index: int) -> bool:
    header = slot.section.header
    on_top = slot.row.number < header.number if header else index == 0
    return on_top and len(slot.row.cells) == 1 and (bool(header) or not asks(slot.text("question")))


def _is_total(slot: _Slot) -> bool:
    if slot.row is not slot.section.rows[-1]:
        return False
    first, *rest = (cell.text for cell in slot.row.cells.values())
    return key(first) in ("total", "totals", "sum") and not any(
        re.search(r"[^\W\d]", t) for t in rest
    )


def _categories(slots: list[_Slot], above: list[dict[str, str]], matcher: Matcher) -> list[str]:
    labels = [slot.text("category") for slot in slots]
    if grouping.typed_once(labels):
        labels = grouping.filled_down(labels)
    return [
        label or headings.get("category") or _block_category(slot, matcher)
        for label, slot, headings in zip(labels, slots, above, strict=True)
    ]


def _block_category(slot: _Slot, matcher: Matcher) -> str:
    label, blocks = slot.block.label, slot.section.blocks
    if len(blocks) == 1:
        return label if matcher.knows(label) else ""
    if label and not label.isdigit():
        return label
    if len(blocks) != len(matcher.categories):
        return ""
    in_order = sorted(blocks, key=lambda block: int(block.label) if block.label.isdigit() else 0)
    return matcher.categories[in_order.index(slot.block)].name


def _cards(
    slots: list[_Slot], above: list[dict[str, str]], categories: list[str], table: Table
) -> list[str]:
    labels = [slot.text("card") for slot in slots]
    if grouping.each_written_once(labels):
        labels = grouping.filled_down(labels)
    labels = [label or heads.get("card", "") for label, heads in zip(labels, above, strict=True)]
    if not slots or any(labels) or "card" in slots[0].block.columns:
        return labels
    block = slots[0].block
    if len(slots[0].section.blocks) == 6:
        ragged = set(Counter(slot.row.number for slot in slots).values()) != {6}
        if block.titled_above and ragged:
            return labels
        table.remarks.append("a card to a row, numbered in order")
        return [f"{table.grid.path} {table.grid.sheet} row {slot.row.number}" for slot in slots]
    for column in sorted({*block.extras, block.columns.get("difficulty", 0)}):
        names = [slot.row.text(column) for slot in slots]
        if grouping.names_cards(names, categories):
            table.remarks[0] = table.remarks[0].replace(
                f"difficulty in {column_letters(column)}, ", ""
            )
            table.remarks.append(f"cards named in {column_letters(column)}")
            _make_card_column(slots[0].section, column)
            return names
    return labels


def _make_card_column(section: Section, column: int) -> None:
    block = section.blocks[0]
    block.columns = {role: c for role, c in block.columns.items() if c != column} | {"card": column}
    block.extras.setdefault(column, "Card name")


def _claimed_columns(section: Section) -> set[int]:
    return {c for block in section.blocks for c in (*block.columns.values(), *block.extras)}


def _question(
    grid: Grid, slot: _Slot, asked: Cell, answers: list[Cell], category: str, claimed: set[int]
) -> Question:
    row, block = slot.row, slot.block
    unheaded = {column: f"Column {column_letters(column)}" for column in row.cells.keys() - claimed}
    extras = sorted((block.extras | unheaded).items())
    accept = [cell.text for cell in answers[1:]] + _parts(slot.text("accept"), ";")
    return Question(
        text=asked.text,
        answer=answers[0].text,
        category=category or None,
        accept=tuple(accept),
        difficulty=slot.text("difficulty"),
        waive=tuple(_parts(slot.text("waive").lower(), "[;,]")),
        extras={header: row.text(column) for column, header in extras if row.text(column)},
        text_italics=asked.italics,
        answer_italics=answers[0].italics,
        row=Location(grid.path, grid.sheet, row.number),
        columns=block.columns,
    )


def _parts(text: str, separator: str) -> list[str]:
    return [part.strip() for part in re.split(separator, text) if part.strip()] if text else []


def _doubts(question: Question, slot: _Slot, answer: Cell, card: int | None) -> Iterator[Finding]:
    if _FRACTION_AS_DATE.fullmatch(answer.text):
        doubt = (
            f'"{answer.text}" looks like a fraction or a score that the spreadsheet turned into a '
            "date. Type it again with an apostrophe (') first, or write the month in full."
        )
        answer = answer._replace(doubt=doubt)
    for role, column in slot.block.columns.items():
        cell = answer if role == "answer" else slot.row.cells.get(column, EMPTY)
        if cell.doubt:
            yield Finding("suspect-cell", cell.doubt, question.cell(role), card)


def _shifted_rows(grid: Grid, section: Section) -> Iterator[Finding]:
    """Rows in which a stray separator has pushed the later cells to the right."""
    rows = [row for row in section.rows if len(row.cells) > 1]
    usual = Counter(row.fields or max(row.cells) for row in rows).most_common(1)
    if not usual:
        return
    header = section.header
    width = (header.fields or max(header.cells)) if header else usual[0][0]
    last_headed = max(header.cells) if header else width
    for row in rows:
        spills = max(row.cells) > width and row.fields > 0
        is_odd = row.fields != usual[0][0] or usual[0][1] == 1
        is_wide = row.fields > width or max(row.cells) > last_headed
        if (spills and is_odd) or (is_wide and any(_is_split(row, b) for b in section.blocks)):
            column = max(row.cells)
            yield Finding(
                "extra-cells",
                f'The row runs on into "{shortened(row.text(column), 30)}": a separator inside a '
                "text has probably split it in two. Put that text in double quotes, or mend the "
                "row in a spreadsheet program. If the cell is meant, give its column a header.",
                Location(grid.path, grid.sheet, row.number, column),
                grouping.card_number(row.text(section.blocks[0].columns.get("card"))),
            )


def _is_split(row: Row, block: Block) -> bool:
    """Whether the question's end has landed in a later cell."""
    question = block.columns["question"]
    later = range(question + 1, max(block.columns["answer"], max(row.cells) - 1) + 1)
    return not asks(row.text(question)) and any(asks(row.text(column)) for column in later)


def _remark_on_rows_left_out(table: Table, sections: list[Section], used: set[int]) -> None:
    used |= {section.header.number for section in sections if section.header}
    worded = (r for r in table.grid.rows if any(len(c.text) > 20 for c in r.cells.values()))
    if left_out := [row.number for row in worded if row.number not in used]:
        rows = shortened(", ".join(map(str, left_out[:20])), 30)
        table.remarks.append(f"no question in row{'s' * (len(left_out) > 1)} {rows}")
