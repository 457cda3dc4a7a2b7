"""`--where`: conditions such as "difficulty=easy,medium" and "type!=boolean"."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from deckkit.deck.models import LEVEL_NAMES, Deck, Question
from deckkit.errors import DeckkitError
from deckkit.locations import Location
from deckkit.reading.readers.headings import parse_heading
from deckkit.words import counted, key, listed, shortened


def passing(deck: Deck, conditions: Sequence[str]) -> list[tuple[int | None, Question]]:
    """The deck's questions that meet every condition, with their cards' numbers."""
    kept = deck.numbered_questions()
    for condition in conditions:
        match = _parsed(condition)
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


def applies_to(deck: Deck, condition: str) -> bool:
    """Whether any of the deck's sheets has the column that the condition is about."""
    return _find_column(_parsed(condition)[1], deck) is not None


def notes_on_sheets_without(deck: Deck, conditions: Sequence[str]) -> Iterator[str]:
    """One for each sheet that a condition passes or fails as a whole, for want of its column."""
    sheets = defaultdict(list)
    for question in deck.questions:
        sheets[Location(question.row.path, question.row.sheet)].append(question)
    for condition in conditions:
        name, column = _parsed(condition)[1], _column(_parsed(condition)[1], deck)
        kept = {id(question) for _, question in passing(deck, [condition])}
        for sheet, questions in sheets.items():
            if not any(_forms(question, column, deck)[0] for question in questions):
                count = counted(len(questions), "question")
                effect = (
                    f"leaves out none of its {count}."
                    if id(questions[0]) in kept
                    else f"leaves out the whole sheet ({count}). To use it, import it by itself."
                )
                yield f'{sheet}: has no column "{name}", so --where {condition} {effect}'


def _parsed(condition: str) -> re.Match[str]:
    if match := re.fullmatch(r"(.+?)(!?=)(.*)", condition):
        return match
    message = f'--where: "{condition}" should look like difficulty=easy.'
    raise DeckkitError(message, option="--where", value=condition)


def _columns(deck: Deck) -> list[str]:
    """The roles that the deck fills, and the headers of its other columns."""
    roles = ("category", "difficulty", "answer")
    return [
        *(role for role in roles if any(_forms(q, role, deck)[0] for q in deck.questions)),
        *dict.fromkeys(header for question in deck.questions for header in question.extras),
    ]


def _find_column(name: str, deck: Deck) -> str | None:
    by_key = {key(column): column for column in _columns(deck)}
    return by_key.get(key(name)) or by_key.get(parse_heading(name).role or key(name))


def _column(name: str, deck: Deck) -> str:
    if (column := _find_column(name, deck)) is not None:
        return column
    raise DeckkitError(
        f'--where: no sheet has a column "{name}". Try {listed(_columns(deck), "or")}.',
        option="--where",
        value=name,
        choices=_columns(deck),
    )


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
