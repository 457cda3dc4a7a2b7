"""What the name of a sheet or a file says about its questions: their category, or their card."""

import re
from collections import Counter

from deckkit.locations import Location
from deckkit.reading.categories import Matcher
from deckkit.reading.cells import tidy
from deckkit.reading.formats import DOCUMENT_SUFFIXES
from deckkit.reading.readers.entries import Entry
from deckkit.reading.readers.grouping import card_named_in, card_number
from deckkit.reading.readers.headings import parse_heading
from deckkit.reading.readers.tags import counts
from deckkit.reading.tables import Table
from deckkit.reading.vocabulary import NEUTRAL_NAMES
from deckkit.words import key

_FIRST_COLUMN = "Column A"


def name_of(where: Location, matcher: Matcher, title: str = "", shared_start: str = "") -> str:
    """The sheet's name, its title or the file's, without numbering or words like "questions"."""
    names = []
    for name in (where.sheet or "", title, tidy(where.path.stem.removeprefix(shared_start))):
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


def categorise_by_name(tables: list[Table], matcher: Matcher) -> None:
    """A sheet or a file for each category. A lone name counts only if it is a category's."""
    tabs = Counter(table.location.path for table in tables)
    # Google Sheets saves the tabs of "Pub quiz" as "Pub quiz - Music.csv" and so on.
    starts = {path.stem.rpartition(" - ")[0] + " - " for path in tabs}
    start = starts.pop() if len(tabs) > len(starts) == 1 else ""
    names = [
        name_of(
            table.location, matcher, table.title if tabs[table.location.path] > 1 else "", start
        )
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
            table.entries = [_filed_under(name, entry) for entry in table.entries]
            table.remarks.append(f'category "{name}" from its name')


def categorise_by_first_column(tables: list[Table]) -> None:
    """A table for each card. Alone, its six words might be anything; but all have the same."""
    cards = [
        t for t in tables if len(t.entries) == 6 and not any(e.question.category for e in t.entries)
    ]
    firsts = {tuple(q.extras.get(_FIRST_COLUMN, "") for q, _ in table.entries) for table in cards}
    are_alike = len(cards) > 1 and len(firsts) == 1
    are_in_documents = all(t.location.path.suffix.lower() in DOCUMENT_SUFFIXES for t in cards)
    names = firsts.pop() if are_alike and are_in_documents else ()
    if len({*names} - {""}) == 6 and not (counts(names) or re.search(r"\d", "".join(names))):
        for table in cards:
            table.entries = [*map(_filed_under, names, table.entries)]
            table.remarks.append("category in A")


def _filed_under(name: str, entry: Entry) -> Entry:
    return entry._replace(question=entry.question.filed_under(name).replace(label=name))


def number_by_name(tables: list[Table]) -> None:
    """A sheet for each card; or a table under its title, where its rows have categories."""
    for table in tables:
        name = table.location.sheet or ""
        card = name if parse_heading(name).role == "card" and card_number(name) else ""
        if all(question.category for question, _ in table.entries):
            card = card or card_named_in(table.title)
        if card and len(table.entries) <= 6 and not any(own for _, own in table.entries):
            table.entries = [Entry(question, card) for question, _ in table.entries]
