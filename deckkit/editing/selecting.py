"""Which of a source's rows an import takes, and under which category."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from deckkit.errors import DeckkitError
from deckkit.models import LEVEL_NAMES, Deck, Question
from deckkit.sheets.categories import Matcher
from deckkit.words import key, listed


def row_filter(conditions: Sequence[str], decks: Sequence[Deck]) -> Callable[[Question], bool]:
    """From conditions like "difficulty=easy,medium" and "type!=boolean".

    A condition passes over a file that has no such column, so that it can pick the easy
    questions of a donor deck without dropping a family's own.
    """
    fields = {id(q): _fields(q, deck) for deck in decks for q in deck.questions if conditions}
    columns = {
        (q.row.path, name)
        for deck in decks
        for q in deck.questions
        for name in fields.get(id(q), ())
    }
    tests = []
    for condition in conditions:
        if not (match := re.fullmatch(r"(.+?)(!?=)(.*)", condition)):
            raise DeckkitError(f'--where: "{condition}" should look like difficulty=easy.')
        known = sorted({name for _, name in columns})
        if key(match[1]) not in known:
            raise DeckkitError(
                f'--where: no sheet has a column "{match[1]}". Try {listed(known, "or")}.'
            )
        tests.append(
            (key(match[1]), match[2] == "=", {key(v) for v in (match[3], *match[3].split(","))})
        )

    def passes(question: Question) -> bool:
        return all(
            bool(fields[id(question)].get(name, {""}) & values) == wanted
            for name, wanted, values in tests
            if (question.row.path, name) in columns
        )

    return passes


def _fields(question: Question, deck: Deck) -> dict[str, set[str]]:
    """Each column's value, in every form that a condition may give it."""
    names = [c.name for c in deck.categories if c.code == question.category]
    forms = {
        **{header: [text] for header, text in question.extras.items()},
        "category": [question.category or "", *names],
        "difficulty": [question.difficulty, LEVEL_NAMES.get(question.level or 0, "")],
        "answer": [question.answer],
    }
    return {key(name): {key(t) for t in texts if t} for name, texts in forms.items() if texts[0]}


def categorised(
    question: Question, matcher: Matcher, default: str | None, spreading: bool
) -> Question:
    """A question with no category goes by its file's or sheet's name, if mapped, or `default`."""
    own, row = question.category, question.row
    if own and (code := matcher.code(own)):
        return replace(question, category=code)
    if own and "category" in question.columns:
        return question
    names = (row.sheet, row.path.name, row.path.stem, default)
    code = next(filter(None, (matcher.code(name) for name in names if name)), None)
    if not (code or spreading):
        return question
    # What the sheet's name or a heading said is kept.
    return replace(
        question, category=code, extras={**({"Topic": own} if own else {}), **question.extras}
    )


def spread(
    questions: Iterable[Question], have: Counter[str | None], codes: Sequence[str]
) -> list[Question]:
    """Gives each question that has no category to the one with the fewest."""
    have, result = have.copy(), []
    for question in questions:
        if not question.category:
            question = replace(question, category=min(codes, key=have.__getitem__))
            have[question.category] += 1
        result.append(question)
    return result
