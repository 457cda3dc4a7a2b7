"""What was found in a list, as a grid with a row for each question."""

from collections import Counter
from collections.abc import Mapping

from deckkit.deck.options import MOST_OPTIONS
from deckkit.locations import Location
from deckkit.reading.cells import EMPTY, Cell, joined
from deckkit.reading.grid import Grid, Line
from deckkit.reading.readers.grouping import card_named_in
from deckkit.reading.readers.layouts import Block, Section
from deckkit.reading.readers.lists.heading_lines import HeadingLines
from deckkit.reading.readers.lists.items import Found
from deckkit.reading.readers.lists.labels import Label, label_of, split_at_note
from deckkit.reading.readers.lists.row_kinds import Asked, Unread
from deckkit.reading.readers.lists.subheadings import Headed, under_headings
from deckkit.reading.readers.lists.unread_lines import UnreadLines
from deckkit.reading.readers.options.keys import as_asked
from deckkit.reading.readers.tables.columns import IsCategory
from deckkit.reading.texts import asks

COLUMNS = {"category": 1, "question": 2, "answer": 3, "accept": 4, "difficulty": 5}
_OPTIONS = list(range(6, 6 + MOST_OPTIONS))
_CARD = _OPTIONS[-1] + 1
_RUNS_ON = "This line was left out. If it is part of the answer above, put it on that line."


def usual_labels(results: list[Found]) -> set[str]:
    """Those that stand under many of the questions, and so say something about each."""
    labels = (label_of(line.cell) for found in results[1:] for line in found.rest)
    counts = Counter(label.name for label in labels if label)
    return {name for name, count in counts.items() if 3 * count >= len(results) > 3}


class Rows:
    """Makes each question a row. Of the other lines, some head a category and some describe it."""

    def __init__(
        self,
        grid: Grid,
        is_category: IsCategory,
        is_marked: bool,
        own_labels: set[str],
        run_ons: set[Line],
        typed: Mapping[Location | None, str],
    ) -> None:
        self._own_labels, self._run_ons = own_labels, run_ons
        self._typed = typed
        """Each line with any number that it had, by its place."""
        self.grid, self._is_category, self._starts_are_marked = grid, is_category, is_marked
        self._block = Block(dict(COLUMNS), options=_OPTIONS)
        self._block.extras = {
            column: f"Option {letter}" for column, letter in zip(_OPTIONS, "ABCDEFGH", strict=True)
        }
        self._rows: list[Asked | Unread] = []
        self._labels_lead = self._has_questions = False

    def add(self, found: Found) -> None:
        rest, question = found.rest, found.question
        is_question = found.answers or found.options or asks(question.text)
        asked = None
        if is_question or (self._starts_are_marked and question.text):
            beside = (line.cell for line in rest)
            answers = found.answers
            answers = as_asked(question.text, answers, beside) if found.options else answers
            answer, *others = answers or [Cell("")]
            answer, *note = [answer] if answer in found.options else split_at_note(answer)
            rest = [*map(Line, note), *rest]
            options = dict(zip(_OPTIONS, found.options, strict=False))
            cells = {COLUMNS["accept"]: joined(others, "; "), **options}
            self._rows.append(asked := Asked(question, answer, bool(options), cells))
            self._has_questions = True
            self.grid.shown += [(len(self._rows), picture) for picture in found.pictures]
        elif question.text:
            rest = [Line(question, True), *rest]
        for line in rest:
            if line in self._run_ons:
                self._rows.append(Unread(line, is_settled=True, doubt=_RUNS_ON))
            elif line in found.chatter:
                self.pass_over([line])
            else:
                self._add_other(line, asked, line is rest[-1])

    def pass_over(self, lines: list[Line]) -> None:
        """With no doubt."""
        self._rows += [Unread(line, is_settled=True, doubt=line.cell.doubt) for line in lines]

    def _add_other(self, line: Line, asked: Asked | None, is_last: bool) -> None:
        row, label = Unread(line, is_over_a_question=is_last), label_of(line.cell)
        self._labels_lead |= row.is_titled and not self._has_questions
        leads_on = line.is_heading or (row.is_titled and (self._labels_lead or line.follows_gap))
        if leads_on or not (asked and label and self._describe(asked, label)):
            self._rows.append(row)

    def _describe(self, asked: Asked, label: Label) -> bool:
        """Gives the likes of "Source: …" a column, if the question has that one free."""
        is_about_it = label.is_known or label.name in self._own_labels
        if not (label.text.text and is_about_it) or label.role in ("question", "answer"):
            return False
        names = {name: column for column, name in self._block.extras.items()}
        column = COLUMNS.get(label.role) or names.get(label.name, max(_CARD, *names.values()) + 1)
        if asked.others.get(column, EMPTY).text:
            return False
        self._block.extras |= {} if label.role in COLUMNS else {column: label.name}
        asked.others[column] = label.text
        return True

    def section(self) -> Section:
        labels = {*self._block.extras.values()}
        HeadingLines(self._rows, self._typed, self._is_category, labels).mark()
        headed = self._headed()
        used = {cell.place for own in headed.values() for cell in own if cell}
        UnreadLines(self._rows, self._typed, self._is_category, self._starts_are_marked).doubt()
        filings = (cell.filed for row in self._rows for cell in _cells(row).values() if cell.filed)
        if has_cards := any(filing.card for filing in filings):
            self._block.columns["card"] = _CARD
        section = Section([self._block], None)
        for number, row in enumerate(self._rows, 1):
            if isinstance(row, Asked):
                given = _filed(row.cell, headed[row.heading] if row.heading else Headed())
                self.grid.add(number, sorted((given | _cells(row)).items()))
                section.rows += (
                    self.grid.rows[-1:]
                    if self.grid.rows and self.grid.rows[-1].number == number
                    else []
                )
            elif not (row.cell.place in used or (has_cards and card_named_in(row.cell.text))):
                self.grid.add(number, _cells(row).items())
        return section

    def _headed(self) -> dict[Cell, Headed]:
        """One heading over all the questions is a title, and one over each is no category."""
        under = [row.heading for row in self._rows if isinstance(row, Asked) and row.heading]
        lines = (row for row in self._rows if isinstance(row, Unread) and row.is_heading)
        headings = [*dict.fromkeys(row.as_heading for row in lines)]
        headed = under_headings(headings, {*under}, self._is_category)
        named = [name for heading in under if (name := headed[heading].category)]
        are_groups = 1 < len(set(named)) <= len(named) / 1.5
        names = {name for name in named if are_groups or name.bold or self._is_category(name.text)}
        return {
            heading: own if own.category in names else own._replace(category=None)
            for heading, own in headed.items()
        }


def _cells(row: Asked | Unread) -> dict[int, Cell]:
    if isinstance(row, Unread):
        return {COLUMNS["question"]: row.cell._replace(doubt=row.doubt)}
    return {COLUMNS["question"]: row.cell, COLUMNS["answer"]: row.answer, **row.others}


def _filed(question: Cell, headed: Headed) -> dict[int, Cell]:
    """By column. Its own tag counts for more than a heading."""
    cells = {COLUMNS["category"]: headed.category, COLUMNS["difficulty"]: headed.level}
    if question.filed:
        card, tag = (Cell(text, place=question.place) for text in question.filed)
        cells |= {COLUMNS["category"]: tag, _CARD: card}
    return {column: cell for column, cell in cells.items() if cell}
