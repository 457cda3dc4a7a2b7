"""The tables in the files that make up a deck."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from deckkit.deck.settings import SheetSettings
from deckkit.errors import DeckkitError, file_error
from deckkit.reading.categories import Matcher
from deckkit.reading.formats import read_grids
from deckkit.reading.grid import Grid, tidy
from deckkit.reading.readers.grouping import card_number
from deckkit.reading.readers.headers import parse_heading
from deckkit.reading.readers.headless import row_asks
from deckkit.reading.readers.named_columns import preview
from deckkit.reading.readers.sections import header_index
from deckkit.reading.readers.table import Entry, Table, read_table
from deckkit.reading.vocabulary import INSTRUCTION_SHEETS, NEUTRAL_NAMES
from deckkit.words import key


def read_tables(
    groups: Iterable[Sequence[Path]], matcher: Matcher, told: SheetSettings
) -> tuple[list[Table], list[str]]:
    """The tables, and a note for each sheet skipped.

    A group is one file, or the files of one folder: any of its sheets may be instructions,
    but not all of them.
    """
    tables, skipped = [], []
    for group in groups:
        grids = [grid for path in group for grid in read_grids(path, told.encoding)]
        skipped += [f"{grid.location}: skipped, as it is hidden" for grid in grids if grid.hidden]
        grids = [grid for grid in grids if grid.rows and not grid.hidden]
        found = _tables_in(grids, matcher, told.columns)
        if group and not found:
            shown = f" It starts:\n\n{preview(grids[0].rows)}" if grids else ""
            raise file_error(
                group[0],
                "no-questions",
                f"no questions found. A sheet that is not hidden needs a column "
                f"headed Question and one headed Answer.{shown}",
            )
        tables += found
        read = {table.grid.location for table in found}
        for grid in grids:
            if grid.location not in read:
                why = (
                    "as notes" if _is_instructions(grid) else "with no Question and Answer headers"
                )
                skipped.append(f"{grid.location}: skipped, {why}")
    _categorise_by_name(tables, matcher)
    _number_by_name(tables)
    return tables, skipped


def _tables_in(grids: list[Grid], matcher: Matcher, columns: str | None) -> list[Table]:
    """Beside a sheet that plainly holds questions, any other must look like it does too."""
    grids = [grid for grid in grids if not _is_instructions(grid)] or grids
    plain = [header_index(grid) is not None or _mostly_asks(grid) for grid in grids]
    tables = []
    for grid, is_plain in zip(grids, plain, strict=True):
        is_expected = not any(plain) or matcher.knows(_name(grid, matcher))
        if is_plain or (is_expected and _is_table(grid)):
            tables.append(read_table(grid, matcher, columns))
        elif _is_table(grid):
            with suppress(DeckkitError):
                if _reads_like_questions(table := read_table(grid, matcher, columns)):
                    tables.append(table)
    return tables


def _reads_like_questions(table: Table) -> bool:
    """Not like steps, whose wordy column is the last, nor like scores, which are all numbers."""
    questions = [entry.question for entry in table.entries]
    return (
        len(questions) > 2
        and questions[0].columns["question"] < questions[0].columns["answer"]
        and sum(len(question.text.split()) for question in questions) >= 3 * len(questions)
        and not all(question.answer.isdigit() for question in questions)
    )


def _is_instructions(grid: Grid) -> bool:
    return key(grid.sheet or grid.path.stem) in INSTRUCTION_SHEETS


def _is_table(grid: Grid) -> bool:
    return sum(len(row.cells) > 1 for row in grid.rows) * 2 >= len(grid.rows)


def _mostly_asks(grid: Grid) -> bool:
    return sum(map(row_asks, grid.rows)) * 3 > len(grid.rows)


def _name(grid: Grid, matcher: Matcher, title: str = "", shared_start: str = "") -> str:
    """The sheet's name, its title or the file's, without numbering or words like "questions"."""
    names = []
    for name in (grid.sheet or "", title, tidy(grid.path.stem.removeprefix(shared_start))):
        pieces = re.split(r"[\s_.()-]+", name)
        telling = [
            index
            for index, piece in enumerate(pieces)
            if key(piece).strip("0123456789") not in ("", *NEUTRAL_NAMES)
        ]
        if telling:
            # "Wild Card questions" must keep its "Card".
            names += [" ".join(pieces[telling[0] : telling[-1] + spare]) for spare in (1, 2)]
    return next((name for name in names if matcher.knows(name)), names[0] if names else "")


def _categorise_by_name(tables: list[Table], matcher: Matcher) -> None:
    """A sheet or a file for each category. A lone name counts only if it is a category's."""
    tabs = Counter(table.grid.path for table in tables)
    # Google Sheets saves the tabs of "Pub quiz" as "Pub quiz - Music.csv" and so on.
    starts = {path.stem.rpartition(" - ")[0] + " - " for path in tabs}
    start = starts.pop() if len(tabs) > len(starts) == 1 else ""
    names = [
        _name(table.grid, matcher, table.title if tabs[table.grid.path] > 1 else "", start)
        for table in tables
    ]
    without_column = {
        name
        for table, name in zip(tables, names, strict=True)
        if name and not any(q.category and "category" in q.columns for q, _ in table.entries)
    }
    several = len(without_column) > 1
    for table, name in zip(tables, names, strict=True):
        labels = {entry.question.category for entry in table.entries if entry.question.category}
        if matcher.code(name):
            # On a sheet named for a category, a Topic column only subdivides it.
            takes_name = not any(map(matcher.code, labels))
        else:
            takes_name = several and bool(name) and not labels
        if takes_name and table.entries:
            table.entries = [
                Entry(q.filed_under(name).replace(label=name), card) for q, card in table.entries
            ]
            table.remarks.append(f'category "{name}" from its name')


def _number_by_name(tables: list[Table]) -> None:
    """A sheet for each card."""
    for table in tables:
        name = table.grid.sheet or ""
        is_one_card = len(table.entries) <= 6 and not any(card for _, card in table.entries)
        if is_one_card and parse_heading(name).role == "card" and card_number(name):
            table.entries = [Entry(question, name) for question, _ in table.entries]
