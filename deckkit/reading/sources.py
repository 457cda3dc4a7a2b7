"""The files that make up a deck in; a table of questions for each source that has any, out."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from deckkit.deck.findings import Finding
from deckkit.deck.settings import SheetSettings
from deckkit.errors import DeckkitError, file_error
from deckkit.locations import Location
from deckkit.reading.answer_tabs import with_answers_beside
from deckkit.reading.categories import Matcher
from deckkit.reading.choosing import Contest
from deckkit.reading.columns_option import parse_told, told_layout
from deckkit.reading.formats import read_sources
from deckkit.reading.grid import Source
from deckkit.reading.inner_tables import (
    tables_inside_questions,
    tables_of_contents,
    with_tables_in_their_text,
)
from deckkit.reading.names import categorise_by_first_column, categorise_by_name, number_by_name
from deckkit.reading.readers.entries import Reading
from deckkit.reading.selecting import (
    blank_copies_among,
    copies_among,
    holding_questions,
    is_document,
    is_named_as_notes,
    tables_that_ask_nothing,
)
from deckkit.reading.skipping import questions_skipped, why_skipped
from deckkit.reading.tables import Table
from deckkit.reading.unsure import unsure, weak_reading

_NO_QUESTIONS = (
    "no questions found. A sheet that is not hidden needs a column headed Question and one "
    "headed Answer."
)
_INSIDE = (
    "This table is part of a question, and cannot be printed with it. If the question needs it, "
    "put it into words."
)
_ASKS_NOTHING = (
    "This table was read as questions, though it asks nothing, unlike the text around it. If it is "
    "a summary or a part of a question, delete it; if it is a round, it can stay."
)


class Group(NamedTuple):
    """One file, or the files of one folder."""

    paths: list[Path]
    is_folder: bool
    is_deck: bool


def read_tables(
    groups: Sequence[Group], matcher: Matcher, told: SheetSettings, locale: str
) -> tuple[list[Table], list[str]]:
    """The tables, and a note for each source that is skipped."""
    said = parse_told(told.columns) if told.columns else {}
    tables: list[Table] = []
    skipped: list[str] = []
    for group in groups:
        contests = _contests_in(group, matcher, told, locale, skipped)
        chosen = holding_questions(contests, group.is_folder) or _likeliest(contests, group)
        others = [contest for contest in contests if contest not in chosen]
        blank = blank_copies_among(chosen)
        chosen = [contest for contest in chosen if contest not in blank]
        found = [_table(contest, said, len(groups) == len(chosen) == 1) for contest in chosen]
        for table in tables_that_ask_nothing(found, chosen):
            table.findings += [
                Finding("suspect-cell", _ASKS_NOTHING, table.entries[0].question.cell())
            ]
        copies = copies_among(found) if group.is_folder else []
        tables += [table for table in found if table not in copies]
        for contest in others if found else ():
            found[0].findings += questions_skipped(contest, chosen)
        skipped += filter(None, (why_skipped(contest, chosen) for contest in others))
        skipped += [f"{c.source.location}: skipped, as a copy without answers" for c in blank]
        skipped += [f"{t.location}: skipped, as the sheets have its questions" for t in copies]
    categorise_by_name(tables, matcher)
    categorise_by_first_column(tables)
    number_by_name(tables)
    return tables, skipped


def _contests_in(
    group: Group, matcher: Matcher, told: SheetSettings, locale: str, skipped: list[str]
) -> list[Contest]:
    """In a folder, a document that cannot be read may be no part of the deck."""
    contests = []
    for path in group.paths:
        try:
            contests += _contests(read_sources(path, told.encoding, locale), matcher, skipped)
        except DeckkitError as error:
            where = Location(path)
            if not (group.is_folder and (is_document(where) or is_named_as_notes(where))):
                raise
            skipped.append(f"Skipped {error}")
    return contests


def _contests(sources: list[Source], matcher: Matcher, skipped: list[str]) -> list[Contest]:
    sources = with_answers_beside(sources)
    skipped += [
        f"{source.location}: skipped, as it is hidden" for source in sources if source.hidden
    ]
    contests = [Contest(source, matcher) for source in sources if not source.hidden]
    contents = tables_of_contents(contests)
    skipped += [f"{table.source.location}: skipped, as a table of contents" for table in contents]
    contests = with_tables_in_their_text([c for c in contests if c not in contents])
    inside = tables_inside_questions(contests, sources[0]) if contests else []
    for table in inside:
        skipped.append(f"{table.source.location}: skipped, as it stands inside a question")
        contests[0].tables_left_out.append(table.source.location)
    return [c for c in contests if (c.grids or c.lines) and c not in inside]


def _likeliest(contests: list[Contest], group: Group) -> list[Contest]:
    """Where nothing looks like questions, the source to ask about. A deck may have none yet."""
    contests = [c for c in contests if not (group.is_deck and c.source.is_prose)]
    if not contests and group.paths and not group.is_deck:
        raise file_error(group.paths[0], "no-questions", _NO_QUESTIONS)
    return sorted(contests, key=lambda contest: -contest.score)[:1]


def _table(contest: Contest, said: dict[str, str], is_alone: bool) -> Table:
    layout = told_layout(contest, said) if said else None
    if not (layout or contest.is_sure):
        raise unsure(contest, is_alone)
    table = Table.of(Reading(layout or contest.winner(), contest.matcher), contest.source)
    table.findings += [] if layout else weak_reading(contest, table, is_alone)
    table.findings += [Finding("suspect-cell", _INSIDE, at) for at in contest.tables_left_out]
    return table
