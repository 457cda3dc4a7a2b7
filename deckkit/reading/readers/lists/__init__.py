"""The layouts that typed lines might have: each way to start a question, with each way to answer.

Each is a grid with a row for each question, so that it is scored and read as a table is.
"""

from collections.abc import Iterator
from functools import cache, partial

from deckkit.locations import Location
from deckkit.reading.grid import Grid, Line
from deckkit.reading.readers.columns import IsCategory
from deckkit.reading.readers.layouts import Layout
from deckkit.reading.readers.lists.answer_keys import with_keys
from deckkit.reading.readers.lists.answers import WAYS
from deckkit.reading.readers.lists.gift import gift_questions
from deckkit.reading.readers.lists.items import MARKED_STARTS, STARTS, cut, share_cut_out
from deckkit.reading.readers.lists.lines import regular
from deckkit.reading.readers.lists.mixed import answered
from deckkit.reading.readers.lists.rows import COLUMNS, Rows, usual_labels
from deckkit.reading.readers.lists.stated import Found

_ONLY_WITH = dict.fromkeys(("alternate", "outer"), "below") | dict.fromkeys(
    ("headed", "lettered", "listed", "keyed"), "stated"
)
_TRUST = {"outer": 1.25, "listed": 0.8}
"""An indent is typed on purpose. The line above a bullet may be only a question's last."""
PATTERNS = {
    "gift": "GIFT",
    **{f"{start}-key": "an answer key" for start in MARKED_STARTS},
    **{
        f"{start}-{name}": way.said
        for name, way in WAYS.items()
        for start in STARTS
        if _ONLY_WITH.get(start, name) == name
    },
}
_SAMPLE_LINES = 300


def list_layouts(where: Location, lines: list[Line], is_category: IsCategory) -> Iterator[Layout]:
    """Of the first lines alone, except where the last line matters."""
    cuts = {False: _Cuts(lines[:_SAMPLE_LINES]), True: _Cuts(lines)}
    for pattern in PATTERNS:
        layout = _layout(where, cuts["key" in pattern], pattern, is_category)
        rows = layout.sections[0].rows
        if layout.evidence and any(COLUMNS["answer"] in row.cells for row in rows):
            yield layout


def list_layout(
    where: Location, lines: list[Line], pattern: str, is_category: IsCategory
) -> Layout:
    return _layout(where, _Cuts(lines), pattern, is_category)


class _Cuts:
    """The lines, and their items for each way to start one, which several patterns share."""

    def __init__(self, lines: list[Line]) -> None:
        self.struck = [n.cell.place for n in lines if n.cell.had_struck_text and n.cell.place]
        self.lines = regular(lines)
        self.items = cache(partial(cut, self.lines))


def _layout(where: Location, cuts: _Cuts, pattern: str, is_category: IsCategory) -> Layout:
    start, _, way = pattern.partition("-")
    if pattern == "gift":
        results = gift_questions(cuts.lines)
        lost = sum("?" in line.cell.text for found in results for line in found.rest)
        share = len(results) / (len(results) + lost)
        # Braces alone may be a formula's, but options in them are GIFT beyond doubt.
        evidence = 5.0 if any(found.options for found in results) else 3 * share**2
    else:
        items = cuts.items(start)
        found, share = with_keys(items) if way == "key" else answered(items[1:], way)
        results = [Found(items[0].question, rest=items[0].lines), *found]
        evidence = share * (2 if way == "key" else WAYS[way].evidence)
        # Labels count for much, but not for so much that questions may be lost.
        evidence *= 1.1 if start in MARKED_STARTS else share_cut_out(items) ** 4
        evidence *= _TRUST.get(start, 1)
    rows = Rows(
        Grid(where.path, where.sheet),
        is_category,
        is_marked=start in (*MARKED_STARTS, "gift"),
        own_labels=usual_labels(results),
    )
    for result in results:
        rows.add(result)
    rows.grid.struck = cuts.struck
    is_loose = way in ("below", "colon", "brackets") and start not in MARKED_STARTS
    return Layout(rows.grid, [rows.section()], pattern, evidence, is_loose)
