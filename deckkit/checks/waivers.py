"""An editor's word that a warning is fine, for one question or for the whole deck."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from deckkit.deck.findings import ERROR_RULES, WARNING_RULES, Finding
from deckkit.deck.models import Deck
from deckkit.locations import Location
from deckkit.words import key


def apply_waivers(
    deck: Deck, findings: list[Finding], unjudged: Sequence[tuple[Location, str]] = ()
) -> list[Finding]:
    """The findings that are not waived, and one for each waiver that waives nothing.

    `unjudged` has the question cells, each with a rule, where a fuller check might find something.
    """
    deck_wide = {key(rule) for rule in deck.settings.checks.waive}
    waiving = {cell: q for q in deck.questions if q.waive for cell in q.cells}
    used: set[tuple[Location | None, str]] = {(cell, key(rule)) for cell, rule in unjudged}
    kept = []
    for finding in findings:
        rule = key(finding.rule)
        question = waiving.get(finding.location) if finding.location else None
        if finding.severity == "warning" and question and rule in map(key, question.waive):
            used.add((question.cell(), rule))
        elif finding.severity == "warning" and rule in deck_wide:
            used.add((None, rule))
        else:
            kept.append(finding)
    return [*kept, *_unused(deck, used)]


def _unused(deck: Deck, used: set[tuple[Location | None, str]]) -> Iterator[Finding]:
    for rule in deck.settings.checks.waive:
        if (None, key(rule)) not in used:
            yield Finding("unused-waiver", _why_unused(rule), deck.location)
    for card, question in deck.numbered_questions():
        for rule in question.waive:
            if (question.cell(), key(rule)) not in used:
                yield Finding("unused-waiver", _why_unused(rule), question.cell("waive"), card)


def _why_unused(rule: str) -> str:
    if key(rule) in map(key, ERROR_RULES):
        return f"{rule} is an error, which cannot be waived. Remove the waiver."
    if key(rule) in map(key, WARNING_RULES):
        return f"There is no {rule} warning to waive here. Remove the waiver."
    nearest = get_close_matches(rule[:60], WARNING_RULES, 1, 0)[0]
    return f'"{rule}" is not a rule. The nearest is {nearest}.'
