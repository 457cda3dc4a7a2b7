"""Readers propose, and one score chooses."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain

from deckkit.errors import DeckkitError
from deckkit.locations import Location
from deckkit.reading.categories import Matcher
from deckkit.reading.grid import Grid, Line, Source
from deckkit.reading.header_evidence import header_evidence
from deckkit.reading.ranking import FAIR, NEARLY, SAMPLE_ROWS, Candidate, ranked
from deckkit.reading.readers.entries import Reading
from deckkit.reading.readers.headers import is_own_header
from deckkit.reading.readers.layouts import Layout
from deckkit.reading.readers.lists import TypedList
from deckkit.reading.readers.lists.fields import grid_of_fields
from deckkit.reading.readers.lists.in_sheets import lines_of
from deckkit.reading.readers.lists.stacked import stacked_grids
from deckkit.reading.readers.tables.option_rows import with_options_folded
from deckkit.reading.readers.tables.proposing import table_layouts
from deckkit.reading.readers.tables.ragged import with_keys_in_line
from deckkit.reading.readers.tables.ticks import with_ticks_named
from deckkit.reading.readers.titles import row_asks
from deckkit.reading.score_scale import CERTAIN, FLOOR, HEADED, LABELLED, MARGIN
from deckkit.reading.scoring import score
from deckkit.reading.texts import is_blank, is_numbering, prompts

_FLOOR_AFTER_DAMAGE, _FLOOR_FOR_PROSE = 0.9, 0.5


class Contest:
    """Every reading of one source, best first."""

    def __init__(self, source: Source, matcher: Matcher) -> None:
        self.source, self.matcher = source, matcher
        self.grids: list[Grid] = []
        self.lines: list[Line] = []
        self.damage: DeckkitError | None = None
        """A stray quotation mark spoils a text as a table, but not as a list."""
        self.is_own = False
        """Whether it has the header that deckkit writes, and so needs no contest."""
        self.tables_left_out: list[Location] = []
        """Those that stand inside its questions."""
        candidates = []
        for layout in self._layouts():
            header = layout.sections[0].header
            self.is_own = bool(header and is_own_header(header))
            reading = Reading(layout.sample(0 if self.is_own else SAMPLE_ROWS), matcher)
            pairs = [(slot.question.text, slot.answers[0].text) for slot in reading.slots]
            points = CERTAIN if self.is_own else score(reading, matcher.knows)
            candidates.append(Candidate(round(points, 6), layout, pairs))
            if points >= CERTAIN and not layout.pattern:
                break
        self.ranked = ranked(candidates) if candidates else []

    def _layouts(self) -> Iterator[Layout]:
        grids: Iterator[Grid] = iter(())
        try:
            yield from self._tables(grids := iter(self.source.grids()))
        except DeckkitError as error:
            if error.reason == "over-limit" or not self.source.lines():
                raise
            texts = [line.cell.text for line in self.source.lines()]
            is_split = 2 * sum(bool(re.search("[,;|]", text)) for text in texts) > len(texts)
            self.damage = error if is_split else None
            # The grids that are left are split at the file's own signs, which take no quoting.
            yield from self._tables(grids)
        _, paragraphs = self.source.in_text or (0, list)
        own = [line for grid in self.grids[:1] for line in lines_of(grid, paragraphs)]
        lines = own or self.source.lines()
        self.lines = [line.clipped() for line in lines]
        yield from self.as_list.samples()
        where = self.source.location
        fields = grid_of_fields(where, self.lines)
        yield from self._tables([fields] if fields else stacked_grids(where, self.lines))

    def _tables(self, grids: Iterable[Grid]) -> Iterator[Layout]:
        for typed in (grid for grid in grids if grid.rows):
            grid = with_keys_in_line(with_options_folded(with_ticks_named(typed)))
            self.grids.append(grid)
            yield from table_layouts(grid, self.matcher.knows)

    @property
    def best(self) -> Candidate | None:
        return self.ranked[0] if self.ranked else None

    @property
    def score(self) -> float:
        return self.best.score if self.best else 0

    @property
    def has_answers(self) -> bool:
        return bool(self.best and not all(is_blank(answer) for _, answer in self.best.pairs))

    @property
    def rival(self) -> Candidate | None:
        """The next best that gives other questions or answers; or what a plain header says.

        Failing a close one, it may also be one that finds the same questions and many more.
        """
        close = [c for c in self._others() if c.score > FAIR * self.score]
        # Beside one column of options, a key to them is a likelier rival than a second column.
        keyed = (c for c in self._others() if close and c.has_key and c.score > self.score / 4)
        best = self.ranked[0].gist
        fuller = (c for c in self.ranked[1:] if len(c.gist - best) > 0.4 * len(c.gist) > 0)
        answered = (c for c in fuller if any(answer for _, answer in c.pairs))
        # One that scores the same and finds more questions is the likeliest to be right.
        tied = (c for c in self.ranked[1:] if c.score > NEARLY * self.score)
        longer = (c for c in tied if MARGIN * len(c.gist) > len(best))
        return self._overruled or next(chain(keyed, longer, close, answered), None)

    @property
    def _overruled(self) -> Candidate | None:
        """Unless the column headed Question only numbers them."""
        if self.is_headed:
            return None
        headed = (other for other in self._others() if header_evidence(other.layout) >= CERTAIN)
        return next((c for c in headed if not is_numbering([q for q, _ in c.pairs])), None)

    def _others(self) -> Iterator[Candidate]:
        best = self.ranked[0].gist
        for other in self.ranked[1:]:
            differs = len(best & other.gist) < 0.6 * min(len(best), len(other.gist))
            has_answers = any(answer for _, answer in other.pairs)
            if differs and has_answers and not other.only_starts_elsewhere(self.ranked[0]):
                yield other

    @property
    def is_headed(self) -> bool:
        return bool(self.best and self.best.score and header_evidence(self.best.layout) >= HEADED)

    @property
    def is_plain(self) -> bool:
        """Whether it plainly holds questions, however they are to be read."""
        rows = self.grids[0].rows if self.grids else []
        asked = sum(prompts(question) for question, _ in self.best.pairs) if self.best else 0
        is_labelled = self.is_headed or self.score > LABELLED
        return is_labelled or asked > 7 or sum(map(row_asks, rows)) * 3 > len(rows)

    @property
    def is_sure(self) -> bool:
        if not (best := self.best) or self._overruled:
            return False
        # Two fair rivals, as in a row of options with no key, are as bad as one close one.
        shares = zip(self._others(), (MARGIN, FAIR), strict=False)
        if any(other.score > share * best.score for other, share in shares):
            return False
        is_mostly_answered = 2 * sum(bool(answer) for _, answer in best.pairs) >= len(best.pairs)
        may_be_prose = best.layout.is_loose or best.layout.pattern == "each-rounds"
        is_damaged = self.damage and not best.layout.grid.has_own_separator
        floor = _FLOOR_AFTER_DAMAGE if is_damaged else _FLOOR_FOR_PROSE if may_be_prose else FLOOR
        return self.is_headed or (best.score >= floor and is_mostly_answered)

    @cached_property
    def as_list(self) -> TypedList:
        return TypedList(self.source.location, self.lines, self.matcher.knows, self._score)

    def _score(self, layout: Layout) -> float:
        return score(Reading(layout.sample(SAMPLE_ROWS), self.matcher), self.matcher.knows)

    def winner(self) -> Layout:
        layout = self.ranked[0].layout
        if not layout.pattern:
            return layout
        # The lines below the sample may be typed in a way that a rival reads, and it does not.
        rivals = (c.layout.pattern for c in self.ranked[1:] if c.score > self.score / 2)
        return self.as_list.fullest(layout.pattern, rivals)
