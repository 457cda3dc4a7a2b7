"""What the page says about each question. A row is plain values, so equal rows look the same."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from deckkit.deck.models import LEVEL_NAMES, Card, Deck, Question
from deckkit.deck.pictures import Picture
from deckkit.game.evidence import Evidence
from deckkit.game.log import question_id
from deckkit.locations import column_letters
from deckkit.proof.checked import Checked
from deckkit.proof.notes import Note
from deckkit.reading.vocabulary import ROLE_WORDS
from deckkit.words import key

_letters = cache(column_letters)


class Played(NamedTuple):
    """What playtests say. Two copies of a question have the same."""

    id: str
    asked: int
    right: int
    flags: tuple[tuple[str, str], ...]
    """Each with its note."""


class Row(NamedTuple):
    """A question, or with no `where` something that its card lacks."""

    card: int | None
    category: str = ""
    notes: tuple[Note, ...] = ()
    where: str = ""
    cells: str = ""
    """All its cells, for the search, as in "A9|B9"."""
    text: str = ""
    answer: str = ""
    accept: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    picture: Picture | None = None
    difficulty: str = ""
    topic: str = ""
    extras: tuple[tuple[str, str], ...] = ()
    played: Played | None = None
    is_contradicted: bool = False


def rows_of(deck: Deck, checked: Checked, evidence: Evidence) -> dict[int | None, list[Row]]:
    """By card number, and under None those on no card."""
    rows: dict[int | None, list[Row]] = defaultdict(list)
    for number, question in deck.numbered_questions():
        rows[number].append(_row(number, question, checked.on_question(number, question), evidence))
    order = {code: index for index, code in enumerate(deck.codes)}
    for card in deck.cards:
        if notes := checked.on_card.get(card.number):
            rows[card.number] += _gaps(deck, card, notes)
            rows[card.number].sort(key=lambda row: order.get(row.category, len(order)))
    return rows


def _gaps(deck: Deck, card: Card, notes: list[Note]) -> Iterator[Row]:
    lacking = (code for code in deck.codes if not card.question(code))
    for note in notes:
        yield Row(
            card.number, next(lacking, "") if note.rule == "missing-category" else "", (note,)
        )


def _row(card: int | None, question: Question, notes: tuple[Note, ...], evidence: Evidence) -> Row:
    played, is_contradicted = None, False
    if record := evidence and evidence.get(identity := question_id(question)):
        flags = tuple((flag.flag, flag.note) for flag in record.flags)
        played = Played(identity, record.asked, record.right, flags)
        is_contradicted = record.contradicts(question.level)
    topic = next(filter(_is_topic, question.extras), "")
    return Row(
        card,
        question.category or "",
        notes,
        str(question.cell()),
        "|".join(_cell_names(question)),
        question.text,
        question.answer,
        question.accept,
        question.options,
        question.picture,
        _difficulty(question),
        question.extras.get(topic, ""),
        tuple(
            (header, text)
            for header, text in question.extras.items()
            if header != topic and not _repeats_options(text, question.options)
        ),
        played,
        is_contradicted,
    )


def _cell_names(question: Question) -> Iterator[str]:
    """As `Question.cell` would give them, which is too slow for every cell of a deck."""
    row = question.row
    for role, column in question.columns.items():
        if row.unit or role in question.places:
            yield question.cell(role).cell or ""
        else:
            yield f"{_letters(column)}{row.row}"


def _difficulty(question: Question) -> str:
    return LEVEL_NAMES.get(question.level or 0, question.difficulty)


@cache
def _is_topic(header: str) -> bool:
    """A second column that could have been the category divides the deck more finely."""
    return key(header).removeprefix("sub") in ROLE_WORDS["category"]


def _repeats_options(text: str, options: tuple[str, ...]) -> bool:
    """The columns that options came from are among the extras too."""
    return text in options or sum(option in text for option in options) > max(1, len(options) - 2)
