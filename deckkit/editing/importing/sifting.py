"""Which of the offered questions are new to the deck."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck, Question
from deckkit.words import exact_key, shortened, text_key


@dataclass
class Sifted:
    spares: list[Question]
    """The deck's spares, less those that a new row replaces."""
    new: list[tuple[int | None, Question]] = field(default_factory=list)
    """With their card numbers in the source."""
    skipped: Counter[str] = field(default_factory=Counter)
    findings: list[Finding] = field(default_factory=list)


def sift(deck: Deck, source: Deck, offered: Iterable[tuple[int | None, Question]]) -> Sifted:
    shifted = {
        f.location.whole_row for f in source.findings if f.rule == "extra-cells" and f.location
    }
    known = {_identity(question): question for question in deck.questions}
    result, replaced = Sifted([]), set()
    for number, question in offered:
        earlier = known.get(_identity(question))
        if question.row in shifted:
            result.skipped["shifted by a stray separator"] += 1
        elif not earlier or _mends(question, earlier, deck):
            replaced.add(_identity(question))
            known[_identity(question)] = question
            result.new.append((number, question))
        elif exact_key(question.answer) == exact_key(earlier.answer):
            result.skipped["already in the deck"] += 1
        else:
            result.skipped["known with another answer"] += 1
            result.findings.append(_disagreement(question, earlier))
    result.spares = [spare for spare in deck.spares if _identity(spare) not in replaced]
    return result


def borrow(deck: Deck, new: list[Question], offered: Iterable[Question]) -> list[Question]:
    """Enough to reach the deck's card count, and to put all of its own questions on cards."""
    own = [*(q for q in deck.questions if not deck.is_spare(q.row)), *new]
    have = Counter(question.category for question in own if question.is_complete)
    target = max(deck.settings.cards, len(deck.cards), *(have[code] for code in deck.codes))
    known = set(map(_identity, own))
    borrowed = []
    for question in offered:
        is_needed = question.category in deck.codes and have[question.category] < target
        if is_needed and question.is_complete and _identity(question) not in known:
            known.add(_identity(question))
            have[question.category] += 1
            borrowed.append(question)
    return borrowed


def _identity(question: Question) -> str:
    return text_key(question.text) or f"answer: {question.answer}"


def _mends(question: Question, earlier: Question, deck: Deck) -> bool:
    """Whether a row brings the answer or the category that a spare was waiting for."""
    if not (deck.is_spare(earlier.row) and earlier.row.path in deck.sheets):
        return False
    if not earlier.answer:
        return bool(question.answer)
    gains_category = earlier.category not in deck.codes and question.category in deck.codes
    return gains_category and question.answer == earlier.answer


def _disagreement(question: Question, earlier: Question) -> Finding:
    message = (
        f'The answer here is "{shortened(question.answer)}", but {earlier.cell("answer")} has this '
        f'question with "{shortened(earlier.answer)}". That one was kept: change it if it is wrong.'
    )
    return Finding("duplicate", message, question.cell("answer"))
