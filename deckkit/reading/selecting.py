"""Which of a file's or a folder's sources hold questions, and which are notes."""

import re
from collections import Counter

from deckkit.locations import Location
from deckkit.reading.choosing import Contest
from deckkit.reading.formats import DOCUMENT_SUFFIXES
from deckkit.reading.names import name_of
from deckkit.reading.readers.entries import Reading
from deckkit.reading.readers.lists.items import DASH, opened
from deckkit.reading.score_scale import LABELLED
from deckkit.reading.tables import Table
from deckkit.reading.texts import is_term, may_ask
from deckkit.reading.vocabulary import INSTRUCTION_SHEETS, QUESTION
from deckkit.words import key, text_key

_LEAST_FOR_A_SHEET, _LEAST_FOR_PROSE = 0.4, 0.9


def is_document(where: Location) -> bool:
    return where.path.suffix.lower() in DOCUMENT_SUFFIXES


def is_named_as_notes(where: Location) -> bool:
    names = [where.sheet or where.path.stem, where.path.stem if is_document(where) else ""]
    return any(key(name) in INSTRUCTION_SHEETS for name in names)


def holding_questions(contests: list[Contest], in_folder: bool) -> list[Contest]:
    """Beside a source that plainly holds questions, any other must look like it does too."""
    named = [contest for contest in contests if not is_named_as_notes(contest.source.location)]
    contests = named or [c for c in contests if not (in_folder and c.source.is_prose)]
    any_is_plain = any(contest.is_plain for contest in contests)

    def holds_questions(contest: Contest) -> bool:
        if in_folder and contest.source.is_prose and not _is_delimited(contest):
            return _reads_like_questions(contest, _LEAST_FOR_PROSE)
        name = name_of(contest.source.location, contest.matcher)
        is_expected = not any_is_plain or contest.matcher.knows(name) or _names_questions(contest)
        return (
            contest.is_plain
            or (is_expected and (contest.is_sure or _is_table(contest) or bool(contest.damage)))
            or _reads_like_questions(contest, _LEAST_FOR_A_SHEET)
        )

    return list(filter(holds_questions, contests))


def copies_among(tables: list[Table]) -> list[Table]:
    """A document may lie beside the sheet that was made from it."""
    documents = [table for table in tables if table.is_list or is_document(table.location)]
    sheets = (table for table in tables if documents and table not in documents)
    known = {text_key(question.text) for table in sheets for question, _ in table.entries}
    return [
        table
        for table in documents
        if 2 * sum(text_key(q.text) in known for q, _ in table.entries) > len(table.entries)
    ]


def tables_that_ask_nothing(tables: list[Table], contests: list[Contest]) -> list[Table]:
    """With no known header, in a document whose text has questions of its own."""
    texts = {t.location.path for t in tables if t.is_list and not t.location.sheet}
    pairs = zip(tables, contests, strict=True)
    inside = (t for t, c in pairs if c.source.in_text and not c.is_headed and t.entries)
    return [
        table
        for table in inside
        if table.location.path in texts
        and not any(may_ask(q.text) or q.text.endswith(".") for q, _ in table.entries)
    ]


def blank_copies_among(contests: list[Contest]) -> list[Contest]:
    """Like the teams' copy of the questions, beside the host's."""
    answered = [c for c in contests if c.is_own or (c.is_sure and c.has_answers)]
    others = [contest for contest in contests if contest not in answered]
    slots = (s for c in answered if others for s in Reading(c.winner(), c.matcher).slots)
    known = {text_key(slot.question.text) for slot in slots if slot.answers[0].text}
    return [contest for contest in others if known and _only_repeats(contest, known)]


def _only_repeats(contest: Contest, known: set[str]) -> bool:
    """Besides a title or a header, which asks nothing."""
    rows = contest.grids[0].rows if contest.grids and not contest.lines else []
    cells = [n.cell for n in contest.lines] or [c for row in rows for c in row.cells.values()]
    texts = [opened(cell, "numbered").question.text for cell in cells]
    worded = [text for text in texts if any(map(str.isalpha, text))]
    new = [text for text in worded if text_key(text) not in known]
    return 2 * len(new) < len(worded) and all(
        is_term(text) and not re.search(DASH, text) for text in new
    )


def _names_questions(contest: Contest) -> bool:
    """Its header names them, though not their answers."""
    if not (contest.best and contest.is_sure):
        return False
    header = contest.best.layout.header_of("question")
    return key(header) in QUESTION and _reads_as_text(contest.best.pairs)


def _reads_as_text(pairs: list[tuple[str, str]]) -> bool:
    """Unlike a score sheet."""
    return 2 * sum(all(any(map(str.isalpha, text)) for text in pair) for pair in pairs) > len(pairs)


def _is_table(contest: Contest) -> bool:
    rows = contest.grids[0].rows if contest.grids else []
    return sum(len(row.cells) > 1 for row in rows) * 2 >= len(rows) > 0


def _is_delimited(contest: Contest) -> bool:
    """Whether a text has the same number of fields on nearly every line."""
    rows = contest.grids[0].rows if contest.grids else []
    widths = Counter(row.fields for row in rows if row.fields > 1)
    is_list = contest.best and contest.best.layout.pattern
    return not is_list and len(rows) > 1 and max(widths.values(), default=0) > 0.8 * len(rows)


def _reads_like_questions(contest: Contest, least_score: float) -> bool:
    """Not like steps, whose wordy column is the last, nor like scores, which are all numbers."""
    if not (contest.is_sure and (best := contest.best)):
        return False
    columns = best.layout.sections[0].blocks[0].columns
    return best.score > LABELLED or (
        best.score >= least_score
        and len(best.pairs) > 2
        and columns["question"] < columns["answer"]
        and sum(len(question.split()) for question, _ in best.pairs) >= 3 * len(best.pairs)
        and not all(answer.isdigit() and "?" not in question for question, answer in best.pairs)
    )
