"""Which of the offered questions are new to the deck."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck, Question
from deckkit.editing.offers import identity
from deckkit.words import exact_key, shortened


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
    known = {identity(question): question for question in deck.questions}
    result, replaced = Sifted([]), set()
    for number, question in offered:
        earlier = known.get(identity(question))
        if question.row in shifted:
            result.skipped["shifted by a stray separator"] += 1
        elif not earlier or _mends(question, earlier, deck):
            replaced.add(identity(question))
            known[identity(question)] = question
            result.new.append((number, question))
        elif exact_key(question.answer) == exact_key(earlier.answer):
            result.skipped["already in the deck"] += 1
        else:
            result.skipped["known with another answer"] += 1
            result.findings.append(_disagreement(question, earlier))
    result.spares = [spare for spare in deck.spares if identity(spare) not in replaced]
    return result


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
