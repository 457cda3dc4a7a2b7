"""`--where`: conditions such as "difficulty=easy,medium" and "type!=boolean"."""

import re
from collections.abc import Sequence

from deckkit.deck.models import LEVEL_NAMES, Deck, Question
from deckkit.errors import DeckkitError
from deckkit.reading.readers.headers import parse_heading
from deckkit.words import key, listed, shortened


def passing(deck: Deck, conditions: Sequence[str]) -> list[tuple[int | None, Question]]:
    """The deck's questions that meet every condition, with their cards' numbers."""
    kept = deck.numbered_questions()
    for condition in conditions:
        if not (match := re.fullmatch(r"(.+?)(!?=)(.*)", condition)):
            raise DeckkitError(
                f'--where: "{condition}" should look like difficulty=easy.',
                option="--where",
                value=condition,
            )
        column = _column(match[1], deck)
        values = {key(value) for value in (match[3], *match[3].split(","))}
        present = {form for question in deck.questions for form in _forms(question, column, deck)}
        if not values & set(map(key, present)) and match[2] == "=":
            some = shortened(listed(sorted(filter(None, present)), "or"), 200)
            raise DeckkitError(
                f'--where: no row has "{match[3]}" as its {match[1]}. Try {some}.',
                option="--where",
                value=condition,
                choices=sorted(filter(None, present)),
            )
        kept = [
            (number, question)
            for number, question in kept
            if bool(values & set(map(key, _forms(question, column, deck)))) == (match[2] == "=")
        ]
    return kept


def _column(name: str, deck: Deck) -> str:
    """The header of one of the other columns, or a role."""
    headers = {key(header): header for question in deck.questions for header in question.extras}
    roles = [
        r
        for r in ("category", "difficulty", "answer")
        if any(_forms(q, r, deck)[0] for q in deck.questions)
    ]
    column = headers.get(key(name)) or parse_heading(name).role
    if column not in (*roles, *headers.values()):
        known = listed((*roles, *headers.values()), "or")
        raise DeckkitError(
            f'--where: no sheet has a column "{name}". Try {known}.',
            option="--where",
            value=name,
            choices=[*roles, *headers.values()],
        )
    return column


def _forms(question: Question, column: str, deck: Deck) -> list[str]:
    """A cell's value, in every form that a condition may give it."""
    if column == "category" and question.category:
        names = [
            category.name for category in deck.categories if category.code == question.category
        ]
        return [question.label, question.category, *names]
    if column == "difficulty" and question.difficulty:
        return [question.difficulty, LEVEL_NAMES.get(question.level or 0, question.difficulty)]
    return [question.answer if column == "answer" else question.extras.get(column, "")]
