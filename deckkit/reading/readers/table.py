"""A grid in; its questions out, each with the card and the category that the sheet gives it."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from deckkit.deck.findings import Finding
from deckkit.deck.models import SPARES_NAME, Question
from deckkit.locations import Location, column_letters
from deckkit.reading.categories import NO_CATEGORY, Matcher
from deckkit.reading.grid import EMPTY, Cell, Grid, Row
from deckkit.reading.readers import grouping, remarks, suspects
from deckkit.reading.readers.blocks import Block, Section
from deckkit.reading.readers.choices import Choices
from deckkit.reading.readers.headless import holds_question
from deckkit.reading.readers.sections import find_sections, is_lone_statement
from deckkit.reading.readers.titles import Title, bare_name, is_total, round_named_in, title_rows
from deckkit.words import counted


class Entry(NamedTuple):
    question: Question
    card: str
    """The card's number or name as written; empty if the question is not yet dealt."""


@dataclass
class Table:
    grid: Grid
    entries: list[Entry]
    findings: list[Finding]
    remarks: list[str]
    title: str

    @property
    def note(self) -> str:
        parts = [counted(len(self.entries), "question"), *self.remarks, self.grid.remark]
        return f"{self.grid.location}: {'; '.join(filter(None, parts))}"


@dataclass(slots=True)
class _Slot:
    """One question's place in the grid, and what the rows around it say about it."""

    row: Row
    block: Block
    section: Section
    choices: Choices | None
    card: str = ""
    category: str = ""

    def cell(self, role: str) -> Cell:
        return self.row.cells.get(self.block.columns[role], EMPTY)

    def text(self, role: str) -> str:
        column = self.block.columns.get(role, 0)
        return (self.row.cells.get(column) or self.row.merged.get(column, EMPTY)).text


def read_table(grid: Grid, matcher: Matcher, columns: str | None = None) -> Table:
    sections = find_sections(grid, columns, matcher.knows)
    single = [(row, s.blocks[0]) for s in sections if len(s.blocks) == 1 for row in s.rows]
    titles = title_rows(single, matcher.knows)
    slots = _question_slots(grid, sections, titles)
    # In the spares, which deckkit writes, a blank cell never means "as above".
    may_fill_down = grid.path.stem != SPARES_NAME
    _give_categories(slots, matcher, may_fill_down)
    remark_on_cards = _give_cards(slots, grid, may_fill_down)
    entries: list[Entry] = []
    findings: list[Finding] = []
    for slot in slots:
        answers = slot.choices.answers(slot.row) if slot.choices else [slot.cell("answer")]
        question = _question(grid, slot, answers)
        entries.append(Entry(question, slot.card))
        findings += suspects.doubtful_cells(question, slot.row, answers[0])
    questions = [entry.question for entry in entries]
    findings += suspects.unresolved_pointers(questions)
    findings += suspects.mistyped_difficulties(questions)
    findings += [finding for s in sections for finding in suspects.shifted_rows(grid, s)]
    used = {*titles, *(slot.row.number for slot in slots)}
    used |= {section.header.number for section in sections if section.header}
    said = [
        remarks.on_columns(sections[0]),
        counted(len(titles), "heading row") if titles else "",
        remark_on_cards,
        remarks.rows_left_out(grid, used),
        remarks.columns_left_out(sections[0]),
    ]
    return Table(grid, entries, findings, said, _own_title(sections[0]))


def _own_title(section: Section) -> str:
    above = [row for row in section.rows[:5] if _is_title(row, section) and len(row.cells) == 1]
    return above[0].text(min(above[0].cells)) if above else ""


def _question_slots(grid: Grid, sections: list[Section], titles: dict[int, Title]) -> list[_Slot]:
    """The places that hold a question, each with the titles that it stands under."""
    slots, under = [], {"card": "", "category": ""}
    is_json = grid.path.suffix.lower() == ".json"
    for section in sections:
        choices = [Choices(b, section.rows, is_json) if b.options else None for b in section.blocks]
        if section.header and (name := round_named_in(section.header)):
            under["category"] = name
        for row in section.rows:
            if title := titles.get(row.number):
                under[title.role] = title.text
            elif not (_is_title(row, section) or is_total(row)):
                slots += [
                    _Slot(row, block, section, choice, **under)
                    for block, choice in zip(section.blocks, choices, strict=True)
                    if block.columns["question"] in row.cells
                    or block.columns["answer"] in row.cells
                ]
    return slots


def _is_title(row: Row, section: Section) -> bool:
    if section.header:
        return row.number < section.header.number and not holds_question(row)
    return row is section.rows[0] and is_lone_statement(row)


def _give_categories(slots: list[_Slot], matcher: Matcher, may_fill_down: bool) -> None:
    labels = grouping.without_dittos([slot.text("category") for slot in slots])
    if may_fill_down and grouping.typed_once(labels):
        labels = grouping.filled_down(labels)
    for slot, label in zip(slots, labels, strict=True):
        category = label or slot.category or _block_category(slot, matcher)
        slot.category = "" if category == NO_CATEGORY else category


def _block_category(slot: _Slot, matcher: Matcher) -> str:
    label, blocks = slot.block.label, slot.section.blocks
    if len(blocks) == 1 and not slot.block.titled_above:
        return label if matcher.knows(label) else ""
    if label and not label.isdecimal():
        return bare_name(label)
    if len(blocks) != len(matcher.categories):
        return ""
    in_order = sorted(blocks, key=lambda block: int(block.label) if block.label.isdecimal() else 0)
    return matcher.categories[in_order.index(slot.block)].name


def _give_cards(slots: list[_Slot], grid: Grid, may_fill_down: bool) -> str:
    """Returns a remark, if the cards had to be worked out."""
    labels, remark = [slot.text("card") for slot in slots], ""
    if may_fill_down and grouping.each_written_once(labels):
        labels = grouping.filled_down(labels)
    if slots and "card" not in slots[0].block.columns and not any(slot.card for slot in slots):
        if _has_a_card_to_a_row(slots):
            labels = [f"{grid.path} {grid.sheet} row {slot.row.number}" for slot in slots]
            remark = "a card to a row, numbered in order"
        elif column := _column_that_names_cards(slots):
            slots[0].block.take_as_card(column)
            labels = [slot.row.text(column) for slot in slots]
    for slot, label in zip(slots, labels, strict=True):
        slot.card = label or slot.card
    return remark


def _has_a_card_to_a_row(slots: list[_Slot]) -> bool:
    """Six lists of unequal length, side by side under titles, are not rows of cards."""
    is_ragged = set(Counter(slot.row.number for slot in slots).values()) != {6}
    return len(slots[0].section.blocks) == 6 and not (slots[0].block.titled_above and is_ragged)


def _column_that_names_cards(slots: list[_Slot]) -> int | None:
    block, categories = slots[0].block, [slot.category for slot in slots]
    for column in sorted({*block.extras, block.columns.get("difficulty", 0)}):
        if grouping.names_cards([slot.row.text(column) for slot in slots], categories):
            return column
    return None


def _question(grid: Grid, slot: _Slot, answers: list[Cell]) -> Question:
    row, asked = slot.row, slot.cell("question")
    extras = {
        slot.block.extras.get(column) or f"Column {column_letters(column)}": cell.text
        for column, cell in row.cells.items()
        if cell.text and (column in slot.block.extras or column not in slot.section.claimed_columns)
    }
    return Question(
        text=asked.text,
        answer=answers[0].text,
        category=slot.category or None,
        accept=(*(cell.text for cell in answers[1:]), *_parts(slot.text("accept"), ";")),
        difficulty=slot.text("difficulty"),
        waive=_parts(slot.text("waive").lower(), "[;,]"),
        extras=extras,
        text_italics=asked.italics,
        answer_italics=answers[0].italics,
        label=slot.category,
        row=Location(grid.path, grid.sheet, row.number),
        columns=slot.block.columns,
    )


def _parts(text: str, separator: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split(separator, text)))) if text else ()
