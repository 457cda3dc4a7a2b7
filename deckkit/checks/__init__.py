"""A deck in, its findings out. A rule is one function: its name and docstring describe it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from deckkit.checks import coverage, fit
from deckkit.checks.waivers import apply_waivers
from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck
from deckkit.errors import system_errors_as_refusals
from deckkit.printing.design import Design

if TYPE_CHECKING:
    from deckkit.checks.rewordings import Closeness


@system_errors_as_refusals()
def validate(deck: Deck, against: Sequence[Deck] = ()) -> list[Finding]:
    """Every finding, errors first and then in sheet order.

    Questions that repeat those of the decks in `against`, but for their spares, are reported too.
    """
    return all_findings(Design(deck), against)


def all_findings(
    design: Design, against: Sequence[Deck] = (), closeness: "Closeness | None" = None
) -> list[Finding]:
    """With `closeness`, from `meaning.load_model`, repeats are found by their meaning too."""
    # `print` needs none of these.
    from deckkit.checks import choices, flags, giveaways, repeats, spelling, wording

    deck = design.deck
    earlier = repeats.asked_in(against)
    rules = [*giveaways.RULES, *wording.RULES, spelling.misspelling, flags.flagged]
    findings = [
        *_structural(design),
        *choices.needs_options(design),
        *repeats.duplicate(deck, earlier),
        *repeats.near_duplicate(deck, earlier, closeness),
        *(finding for rule in rules for finding in rule(deck)),
    ]
    unjudged = [] if closeness else list(repeats.left_to_the_model(deck, earlier))
    return _in_order(apply_waivers(deck, findings, unjudged))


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
