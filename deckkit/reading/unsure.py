"""Doubt as a question to the editor: the best two readings, each with its option."""

import shlex

from deckkit.deck.findings import Finding
from deckkit.errors import DeckkitError, file_error
from deckkit.reading.choosing import Contest
from deckkit.reading.columns_option import option_for, preview
from deckkit.reading.ranking import Candidate
from deckkit.reading.readers.headers import option_columns
from deckkit.reading.tables import Table
from deckkit.reading.texts import is_term
from deckkit.words import shortened

_WORTH_SHOWING = 0.05
_WEAK = 0.6
_FEWEST_UNREAD, _LONGEST_INTRODUCTION = 3, 15
_NOTHING = (
    "no questions with answers were found.",
    "Put each answer beside its question, under the headers Question and Answer; or below it, "
    'after "Answer:". Or name the columns, as in --columns question=A,answer=B',
)
_NO_KEY = (
    "has options, but no column says which is right.",
    "Add one headed Correct, with the right option's letter. Or, if one of these holds "
    "throughout, add its option:",
)
_NO_MARK = (
    "seems to have options, but no mark that deckkit knows says which is right.",
    'Put a star after each right option, or "Answer: B" under the options. Or, if one of these '
    "holds throughout, add its option:",
)
_IN_DOUBT = (
    "cannot tell for sure which are the questions and the answers.",
    "Label them Question and Answer. Or, if one of these is right, add its option:",
)


def unsure(contest: Contest, is_alone: bool) -> DeckkitError:
    """Unless it `is_alone`, the options leave the sources that are clear as they are."""
    if contest.damage:
        return contest.damage
    best = contest.best
    two = [c for c in (best, best and contest.rival) if c and c.pairs and c.score > _WORTH_SHOWING]
    offered = [(c, shown) for c in two if (shown := _shown(contest, c, is_alone))]
    readings = [shown for _, shown in offered]
    problem, way_out = _trouble_with(best) if best and readings else _NOTHING
    grids = contest.grids if not best else [] if best.layout.pattern else [best.layout.grid]
    start = f"It starts:\n\n{preview(grids[0].rows)}\n\n" if grids else ""
    for number, (candidate, reading) in enumerate(offered, 1):
        way_out += (
            f"\n\n  {number}. {shortened(reading['question'], 70)}"
            f"\n     Answer: {shortened(reading['answer'], 62)}{_unanswered(candidate)}"
            f"\n     --columns {shlex.quote(reading['columns'])}"
        )
    return file_error(
        contest.source.location,
        "unclear-columns" if best else "no-questions",
        f"{problem} {start}{way_out}",
        columns=readings[0]["columns"] if readings else None,
        readings=readings,
    )


def _trouble_with(best: Candidate) -> tuple[str, str]:
    if (header := best.layout.sections[0].header) and option_columns(header):
        return _NO_KEY
    return _NO_MARK if best.layout.pattern.endswith("-first") else _IN_DOUBT


def _unanswered(candidate: Candidate) -> str:
    """One good question does not show that the others fail."""
    count, total = sum(not answer for _, answer in candidate.pairs), len(candidate.pairs)
    return f"\n     But no answer to {count} of the first {total} questions." if count else ""


def weak_reading(contest: Contest, table: Table, is_alone: bool) -> list[Finding]:
    """One that is good enough to use, but leaves much unread, and has no other doubt to show."""
    if table.findings or not (table.entries and contest.best):
        return []
    first, count = table.entries[0].question.cell().row, len(table.entries)
    above = sum(where.row < first for where, _ in table.passed_over)
    is_weak = contest.score < _WEAK and len(table.passed_over) >= max(_FEWEST_UNREAD, count)
    # Under a table, they may be the end of a second one that stands beside it.
    below = (text for where, text in table.passed_over if where.row > first)
    full = sum(" | " in text and not all(map(is_term, text.split(" | "))) for text in below)
    is_weak |= not table.is_list and full >= max(_FEWEST_UNREAD, count / 4)
    is_weak |= table.is_list and above >= max(_LONGEST_INTRODUCTION, 2 * count)
    if not (is_weak and (shown := _shown(contest, contest.best, is_alone))):
        return []
    message = (
        "Much of this file was passed over, so it may have been misread. Check its questions. If "
        f"they are right, add --columns {shlex.quote(shown['columns'])}; if not, label them "
        "Question and Answer."
    )
    return [Finding("suspect-cell", message, table.entries[0].question.cell())]


def _shown(contest: Contest, candidate: Candidate, is_alone: bool) -> dict[str, str]:
    if not (option := option_for(contest, candidate.layout)):
        return {}
    # The second reading shows where it parts from the first.
    shared = set() if candidate is contest.best else set(contest.ranked[0].pairs)
    question, answer = min(candidate.pairs, key=lambda pair: (not all(pair), pair in shared))
    return {
        "question": question,
        "answer": answer,
        "columns": option + ",only=unsure" * (not is_alone),
    }
