"""A deck in, its findings out. A rule is one function: its name and docstring describe it."""

from collections.abc import Sequence

from deckkit.checks import coverage, fit, giveaways, repeats, wording
from deckkit.checks.waivers import apply_waivers
from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck
from deckkit.errors import system_errors_as_refusals
from deckkit.printing.design import Design


@system_errors_as_refusals()
def validate(deck: Deck, against: Sequence[Deck] = ()) -> list[Finding]:
    """Every finding, errors first and then in sheet order.

    Questions that repeat those of the decks in `against` are reported too.
    """
    return all_findings(Design(deck), against)


def all_findings(design: Design, against: Sequence[Deck] = ()) -> list[Finding]:
    deck = design.deck
    earlier = [question for other in against for question in other.questions]
    findings = [
        *_structural(design),
        *(finding for rule in repeats.RULES for finding in rule(deck, earlier)),
        *(finding for rule in (*giveaways.RULES, *wording.RULES) for finding in rule(deck)),
    ]
    return _in_order(apply_waivers(deck, findings))


def printing_findings(design: Design) -> list[Finding]:
    """What matters on paper. The editorial rules are left to `validate`."""
    findings = apply_waivers(design.deck, _structural(design))
    return _in_order([finding for finding in findings if finding.rule != "unused-waiver"])


def _structural(design: Design) -> list[Finding]:
    return [
        *design.deck.findings,
        *(finding for rule in coverage.RULES for finding in rule(design.deck)),
        *(finding for rule in fit.RULES for finding in rule(design)),
    ]


def _in_order(findings: list[Finding]) -> list[Finding]:
    def order(finding: Finding) -> tuple[object, ...]:
        where = finding.location
        place = (where.path.name, where.sheet or "", where.row, where.column) if where else ()
        return finding.severity, place

    return sorted(findings, key=order)
