"""`--rule`, `--flagged` and `--question`: which questions come off their cards, and why."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from deckkit.checks import validate
from deckkit.deck.findings import ERROR_RULES, WARNING_RULES
from deckkit.deck.models import Deck, Question
from deckkit.errors import DeckkitError
from deckkit.game.evidence import log_files, read_logs
from deckkit.reading.categories import Matcher
from deckkit.words import key, listed

_NO_SWAP_MENDS = {
    "missing-category": "'deckkit import --into DECK' fills the gaps.",
    "repeated-category": "Delete or move one of the two.",
    "unknown-category": "Correct the category in the sheet.",
    "card-count": "'deckkit import' adds cards.",
    "unplaced": "Those questions are on no card.",
}

Reasons = Iterator[tuple[Question, str]]


def chosen(
    deck: Deck, rules: Sequence[str], flagged: bool, places: Sequence[str]
) -> tuple[list[tuple[int, Question, str]], list[str]]:
    """Each with its card and its reasons, in the deck's order; and notes on unreadable logs."""
    if not (rules or flagged or places):
        raise DeckkitError(
            "Say which questions to replace: --rule RULE, --flagged or --question 75:SG.",
            option="--rule",
        )
    wanted = {*map(_rule, rules), *["flagged"] * flagged}
    notes = read_logs(log_files(deck))[1] if "flagged" in wanted else []
    reasons = defaultdict(list)
    for question, reason in (*_at_places(deck, places), *_found_by(deck, wanted)):
        reasons[id(question)].append(reason)
    return [
        (card.number, question, " ".join(dict.fromkeys(reasons[id(question)])))
        for card in deck.cards
        for question in card.questions
        if id(question) in reasons
    ], notes


def _at_places(deck: Deck, places: Sequence[str]) -> Reasons:
    for place in places:
        if not (match := re.fullmatch(r" *(\d{1,9}) *: *(\S.*)", place)):
            example = f"75:{deck.codes[-1]}"
            raise _wrong("--question", place, f"should be a card and a category, as in {example}.")
        card = next((card for card in deck.cards if card.number == int(match[1])), None)
        if not card:
            raise _wrong("--question", place, "names a card that the deck does not have.")
        if not (question := card.question(Matcher(deck.categories).target(match[2]))):
            raise _wrong("--question", place, f"is a gap. {_NO_SWAP_MENDS['missing-category']}")
        yield question, "Chosen by the editor."


def _found_by(deck: Deck, wanted: set[str]) -> Reasons:
    owners = {cell: q for card in deck.cards for q in card.questions for cell in (q.row, *q.cells)}
    for finding in validate(deck) if wanted else ():
        if finding.rule in wanted and (where := finding.location):
            # A shifted row is reported at a cell that is no question's own.
            where = where.whole_row if finding.rule == "extra-cells" else where
            if where in owners:
                yield owners[where], f"{finding.rule}: {finding.message}"


def _rule(typed: str) -> str:
    rules = {key(rule): rule for rule in (*ERROR_RULES, *WARNING_RULES)}
    if not (rule := rules.get(key(typed))):
        usable = [rule for rule in rules.values() if rule not in _NO_SWAP_MENDS]
        raise _wrong("--rule", typed, f"is not a rule. Use {listed(usable, 'or')}.", choices=usable)
    if rule in _NO_SWAP_MENDS:
        raise _wrong("--rule", typed, f"is not mended by another question. {_NO_SWAP_MENDS[rule]}")
    return rule


def _wrong(option: str, value: str, problem: str, **facts: Any) -> DeckkitError:
    return DeckkitError(f'{option}: "{value}" {problem}', option=option, value=value, **facts)
