"""Findings as text, grouped by rule."""

from collections import defaultdict
from collections.abc import Sequence

from deckkit.cli.terminal import say
from deckkit.deck.findings import Finding

_SHOWN = {"error": 15, "warning": 5}
_COLOURS = {"error": "red", "warning": "yellow"}


def show_findings(findings: Sequence[Finding], everything: bool = False, err: bool = False) -> None:
    """Warnings first, so that errors end up nearest the prompt."""
    by_rule = defaultdict(list)
    for finding in sorted(findings, key=lambda finding: finding.severity == "error"):
        by_rule[finding.rule].append(finding)
    for rule, alike in by_rule.items():
        severity = alike[0].severity
        count = f" ({len(alike):,})" if len(alike) > 1 else ""
        say(f"{severity}: {rule}{count}", err=err, fg=_COLOURS[severity], bold=True)
        limit = _SHOWN[severity]
        shown = alike if everything or len(alike) <= 2 * limit else alike[:limit]
        for finding in shown:
            card = "" if finding.card is None else f" (card {finding.card})"
            say(f"{finding.location or 'The deck'}{card}", 2, err, bold=True)
            say(finding.message, 4, err)
        if more := len(alike) - len(shown):
            say(f"…and {more:,} more: 'deckkit validate --all' lists them.", 2, err)
        say(err=err)
