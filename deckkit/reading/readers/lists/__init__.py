"""The layouts that typed lines might have: each way to start a question, with each way to answer.

Each is a grid with a row for each question, so that it is scored and read as a table is.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from deckkit.locations import Location
from deckkit.reading.grid import Grid, Line
from deckkit.reading.readers.layouts import Layout
from deckkit.reading.readers.lists.answers import BY_STRESS, WAYS
from deckkit.reading.readers.lists.cutting import cut, share_cut_out
from deckkit.reading.readers.lists.explanations import set_explanations_aside
from deckkit.reading.readers.lists.furniture import furniture_apart
from deckkit.reading.readers.lists.gift import gift_questions
from deckkit.reading.readers.lists.items import MARKED_STARTS, Found, Item, count_asking
from deckkit.reading.readers.lists.leads import (
    with_leads_apart,
    with_unnumbered_doubted,
    without_banter,
)
from deckkit.reading.readers.lists.misplaced_answers import doubt_misplaced_answers
from deckkit.reading.readers.lists.mixed import answered
from deckkit.reading.readers.lists.page_lines import set_chatter_aside
from deckkit.reading.readers.lists.rounds.answer_keys import with_keys
from deckkit.reading.readers.lists.rounds.by_round import ByRound
from deckkit.reading.readers.lists.rows import COLUMNS, Rows, usual_labels
from deckkit.reading.readers.lists.run_ons import run_ons
from deckkit.reading.readers.lists.stakes import with_stakes_apart
from deckkit.reading.readers.lists.starts import STARTS
from deckkit.reading.readers.lists.tidying import regular
from deckkit.reading.readers.lists.tidying.papers import without_marks
from deckkit.reading.readers.lists.topics import with_topics_filed
from deckkit.reading.readers.lists.whole_cards import with_cards_filed
from deckkit.reading.readers.points import POINTS_LEFT_OUT
from deckkit.reading.readers.tables.columns import IsCategory
from deckkit.reading.readers.tags import FROM_THE_FRONT

_WAYS_OF_START = {
    **dict.fromkeys(("alternate", "outer"), ("below", "above")),
    **dict.fromkeys(("headed", "lettered", "listed", "keyed"), ("stated",)),
    "verse": ("ending", "under"),
}
_STARTS_OF_WAY = {
    "verdict": ("each",),
    "stop": ("numbered", "each"),
    "above": ("alternate", "outer", "spaced"),
    "ending": ("verse",),
    "under": ("verse",),
}
"""Any other start goes with any other way."""
_TRUST = {"outer": 1.25, "listed": 0.8, "either": 0.95}
"""An indent is typed on purpose. The line above a bullet may be only a question's last."""
PATTERNS = {
    "gift": "GIFT",
    **{f"{start}-key": "an answer key" for start in MARKED_STARTS},
    **{
        f"{start}-{name}": way.said
        for name, way in WAYS.items()
        for start in STARTS
        if name in _WAYS_OF_START.get(start, WAYS) and start in _STARTS_OF_WAY.get(name, STARTS)
    },
    **{f"{start}-rounds": "each round in its own way" for start in (*MARKED_STARTS, "each")},
}
_SAMPLE_LINES = 300
_CLEARLY = 0.05


class TypedList:
    def __init__(
        self,
        where: Location,
        lines: list[Line],
        is_category: IsCategory,
        score: Callable[[Layout], float],
    ) -> None:
        lines, self._furniture = furniture_apart(lines)
        unpriced = with_stakes_apart(lines)
        on_cards = with_cards_filed(unpriced, is_category)
        filed = with_topics_filed(on_cards, is_category)
        self._lines = without_marks(filed)
        remarks = (
            "" if unpriced is lines else "what each question is worth left out",
            "" if on_cards is unpriced else FROM_THE_FRONT,
            "" if self._lines is filed else POINTS_LEFT_OUT,
        )
        self._remark = "; ".join(filter(None, remarks))
        self._where, self._is_category = where, is_category
        self._score = score
        self._after_gaps = {line.cell.place for line in filed if line.follows_gap}
        self._typed = {line.cell.place: line.cell.text for line in self._lines}
        self._regular = cache(lambda count: regular(self._lines[:count]))
        self._items = cache(self._cut)

    def _cut(self, count: int, start: str) -> list[Item]:
        items = cut(lines := self._regular(count), start)
        if start in MARKED_STARTS:
            return items
        return with_unnumbered_doubted(with_leads_apart(without_banter(items)), lines)

    def samples(self) -> Iterator[Layout]:
        """Of the first lines alone, except where the last line matters."""
        has_stress = any(n.cell.stressed or "[" in n.cell.text for n in self._lines[:_SAMPLE_LINES])
        has_tabs = any(line.cell.tabbed for line in self._lines[:_SAMPLE_LINES])
        for pattern in PATTERNS:
            start, _, way = pattern.partition("-")
            needs_the_end = start == "keyed" or way == "key"
            count = len(self._lines) if needs_the_end else min(len(self._lines), _SAMPLE_LINES)
            if (way in BY_STRESS and not has_stress) or (way == "tab" and not has_tabs):
                continue
            results, evidence = self._found(pattern, count)
            if evidence and any(cell.text or cell.doubt for f in results for cell in f.answers):
                yield self._layout(pattern, results, evidence)

    def whole(self, pattern: str) -> Layout:
        return self._layout(pattern, *self._found(pattern, len(self._lines)))

    def fullest(self, pattern: str, rivals: Iterable[str]) -> Layout:
        """By this pattern, unless another finds the same stated answers and clearly more."""
        own = self._found(pattern, len(self._lines))
        pairs = _sure_pairs(own[0])
        lost = sum(count_asking(found.rest) for found in own[0])
        doubted = sum(bool(answer.doubt) for found in own[0] for answer in found.answers)
        many = _CLEARLY * len(pairs)
        may_miss_some = len(self._lines) > _SAMPLE_LINES and lost + doubted > many
        for rival in (name for name in rivals if may_miss_some and name.endswith("-stated")):
            other = self._found(rival, len(self._lines))
            others = _sure_pairs(other[0])
            if len(others - pairs) > max(many, 3 * len(pairs - others)):
                return self._layout(rival, *other)
        return self._layout(pattern, *own)

    def _found(self, pattern: str, count: int) -> tuple[list[Found], float]:
        """With the evidence for the pattern."""
        start, _, way = pattern.partition("-")
        if pattern == "gift":
            results = gift_questions(self._regular(count))
            lost = sum(count_asking(found.rest) for found in results)
            share = len(results) / (len(results) + lost)
            # Braces alone may be a formula's, but options in them are GIFT beyond doubt.
            return results, 5.0 if any(found.options for found in results) else 3 * share**2
        items = self._items(count, start)
        if way == "rounds":
            found, evidence = self._by_round(items, start)
        else:
            found, share = with_keys(items) if way == "key" else answered(items[1:], way)
            evidence = share * _evidence_of(way) * _TRUST.get(start, 1)
        # Labels count for much, but not for so much that questions may be lost.
        evidence *= 1.1 if start in MARKED_STARTS else share_cut_out(items) ** 4
        if start == "either":  # A numbered line with no answer may as well list a source.
            evidence *= sum(bool(each.answers) for each in found) / max(len(found), 1)
        if start == "headed" and 2 * sum(item.is_heading for item in items) < len(items):
            evidence *= 0.9  # They head rounds, then.
        results = [Found(items[0].question, rest=items[0].lines), *found]
        if start in MARKED_STARTS and found and items[1].number == "1":
            set_chatter_aside(results)
        set_explanations_aside(results)
        if way in ("below", "stated") and count == len(self._lines):
            doubt_misplaced_answers(results, way, self._after_gaps)
        return results, evidence

    def _by_round(self, items: list[Item], start: str) -> tuple[list[Found], float]:
        """With no evidence, unless it has several rounds."""

        def judge(results: list[Found], way: str) -> float:
            # Among other rounds, a way needs less to speak for it than it does alone.
            layout = self._layout(f"{start}-{way}", results, max(_evidence_of(way), 0.8))
            return self._score(layout) if layout.grid.rows else 0

        rounds = ByRound(items, judge)
        if start in MARKED_STARTS:
            found, has_key = with_keys(items, rounds.read)
        else:
            found, has_key = rounds.read(items[1:], items[0].lines), False
        rounds.doubt_guesses(has_key)
        ways = [way for way, _ in rounds.rounds] + ["key"] * has_key
        return found, max(map(_evidence_of, ways)) if len(ways) > 1 else 0

    def _layout(self, pattern: str, results: list[Found], evidence: float) -> Layout:
        start, _, way = pattern.partition("-")
        struck = [n.cell.place for n in self._lines if n.cell.had_struck_text and n.cell.place]
        grid = Grid(self._where.path, self._where.sheet, struck=struck, remark=self._remark)
        grid.first_own_column = COLUMNS["question"]
        rows = Rows(
            grid,
            self._is_category,
            is_marked=start in (*MARKED_STARTS, "gift"),
            own_labels=usual_labels(results),
            run_ons=run_ons(results, self._after_gaps),
            typed=self._typed,
        )
        for result in results:
            rows.add(result)
        rows.pass_over(self._furniture)
        is_marked = start in MARKED_STARTS
        is_loose = way in ("below", "colon", "brackets") and not is_marked
        return Layout(rows.grid, [rows.section()], pattern, evidence, is_loose, is_marked)


def _evidence_of(way: str) -> float:
    return 2 if way == "key" else WAYS[way].evidence


def _sure_pairs(results: list[Found]) -> set[tuple[str, str]]:
    """By the question's end, since its start may be on a line above."""
    firsts = ((found.question, answer) for found in results for answer in found.answers[:1])
    return {(q.text[-20:], a.text) for q, a in firsts if not (q.doubt or a.doubt)}
