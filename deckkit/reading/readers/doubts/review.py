"""The doubts that take all of a source's questions to see. A new one gets a line here."""

from collections.abc import Iterator

from deckkit.deck.findings import Finding
from deckkit.deck.models import Question
from deckkit.reading.readers.doubts import misfits, odd_ones, strays, suspects
from deckkit.reading.readers.doubts.habits import habits
from deckkit.reading.readers.doubts.leftovers import leftovers, stand_ins
from deckkit.reading.readers.doubts.objections import objections
from deckkit.reading.readers.doubts.unlike_answers import unlike_answers
from deckkit.reading.readers.layouts import Layout
from deckkit.reading.readers.titles import Title


def review(
    questions: list[Question], layout: Layout, titles: dict[int, Title]
) -> Iterator[Finding]:
    yield from suspects.mistyped_difficulties(questions)
    if not layout.pattern:
        yield from suspects.doubtful_rows(layout, titles)
        yield from strays.answers_from_other_columns(questions)
    if layout.is_an_unlabelled_list:
        yield from odd_ones.odd_ones_in_a_list(questions)
        yield from () if layout.has_marked_starts else odd_ones.odd_ends(questions)
    yield from suspects.questions_as_answers(questions)
    yield from suspects.answers_like_their_questions(questions)
    if layout.pattern:
        yield from suspects.run_together(questions)
        yield from odd_ones.one_line_early(questions, layout.grid, layout.sections[0])
    yield from unlike_answers(questions, layout)
    yield from objections(questions, layout.grid)
    for doubts in (stand_ins, leftovers, habits, misfits.out_of_step):
        yield from doubts(questions)
