"""Which questions may be offered for a deck's cards."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from deckkit.checks import repeats
from deckkit.deck.models import Deck, Question
from deckkit.editing import set_aside
from deckkit.editing.stand_ins import WAITING, stand_in
from deckkit.reading.categories import Matcher
from deckkit.reading.pictures import picture_name

SET_ASIDE, ASKED_BEFORE = "set aside", "asked in an earlier volume"


def identity(question: Question) -> str:
    """A picture that cannot be found still tells one question from another."""
    missing = "" if question.picture else picture_name(question)
    return question.wording + missing or f"answer: {question.answer}"


def new_to(known: Iterable[Question], offered: Iterable[Question]) -> list[Question]:
    """The complete ones that are not known, each once."""
    seen, new = set(map(identity, known)), []
    for question in offered:
        if question.is_complete and identity(question) not in seen:
            seen.add(identity(question))
            new.append(question)
    return new


def with_topics(questions: Iterable[Question], deck: Deck) -> list[Question]:
    """A sheet's own word for a category, such as "Video Games", is kept as the topic."""
    is_ours = cache(Matcher(deck.categories).code)
    return [
        q.replace(extras={"Topic": q.label, **q.extras})
        if q.category in deck.codes and q.label and not is_ours(q.label)
        else q
        for q in questions
    ]


def ruled_out(
    deck: Deck, folder: Path, offered: Sequence[Question], against: Sequence[Deck] = ()
) -> dict[str, str]:
    """By identity, why a question must stay off the deck's cards."""
    folders = (folder, *(volume.folder for volume in against if volume.folder))
    aside = {wording for each in folders for wording in set_aside.wordings(each)}
    reasons = {identity(q): ASKED_BEFORE for q in _repeats_of(against, deck, offered)}
    unwanted = (q for q in offered if aside and set_aside.wording(q) in aside)
    return reasons | {identity(question): SET_ASIDE for question in unwanted}


def _repeats_of(against: Sequence[Deck], deck: Deck, offered: Sequence[Question]) -> list[Question]:
    """Those that the checks report only when they are shown the earlier volumes."""
    if not (earlier := repeats.asked_in(against)):
        return []
    stand_ins = (stand_in(question, WAITING, index) for index, question in enumerate(offered))
    trial = deck.replace(cards=(), unplaced=tuple(stand_ins), sheets=(WAITING,))
    rules = (repeats.duplicate, repeats.near_duplicate)
    found = {f for rule in rules for f in set(rule(trial, earlier)) - set(rule(trial))}
    return [offered[finding.location.row - 1] for finding in found if finding.location]
