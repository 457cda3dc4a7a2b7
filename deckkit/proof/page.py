"""The proof page: every card as it will print, with its findings and what playtests said."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import jinja2

from deckkit.deck.colours import is_light
from deckkit.deck.models import LEVEL_NAMES, Deck
from deckkit.game.evidence import gather, log_files, read_logs
from deckkit.game.log import Log
from deckkit.proof.charts import charts
from deckkit.proof.checked import Checked
from deckkit.proof.fonts import Written, font_faces
from deckkit.proof.parts import Part, Parts
from deckkit.proof.reuse import Memo, ReusingDesign
from deckkit.proof.rows import Played, Row, rows_of
from deckkit.proof.svg_pen import Need, Stamp
from deckkit.storage.files import bundled, real
from deckkit.words import counted, key


class ProofPage:
    """Each edition is drawn with whatever the last one had that is still true."""

    def __init__(self, other_logs: Sequence[Path] = ()) -> None:
        self.other_logs = other_logs
        self._design: ReusingDesign | None = None
        self._checked: Checked | None = None
        self._parts: Memo[Part] = Memo()

    def render(self, deck: Deck) -> bytes:
        return self._render(deck, None)

    def preview(self, deck: Deck) -> bytes:
        """With the last edition's findings, as checking takes longer than all the rest."""
        return self._render(deck, self._checked)

    def _render(self, deck: Deck, earlier: Checked | None) -> bytes:
        design = ReusingDesign(deck, self._design)
        checked = earlier or Checked(design)
        logs, log_notes = self._logs(deck)
        on_card = rows_of(deck, checked, gather(logs))
        rows = [row for rows in on_card.values() for row in rows]
        memo = Memo(self._parts if design.is_as_before else None)
        parts = Parts(_templates().get_template("parts.html"), design, checked.faults, memo)
        cards = [parts.card(card.number, on_card[card.number]) for card in deck.cards]
        groups = [part for card in deck.cards for part in parts.groups(on_card[card.number])]
        unplaced = list(parts.groups(on_card[None]))
        needs = set[Need]().union(*(part.needs for part in (*cards, *groups, *unplaced)))
        played = _copies_played(rows)
        page = _templates().get_template("page.html")
        html = page.render(
            deck=deck,
            design=design,
            categories=parts.categories,
            parts=parts.macros,
            cards=cards,
            groups=groups,
            unplaced=unplaced,
            stamps=sorted(need for need in needs if isinstance(need, Stamp)),
            fonts=font_faces((n for n in needs if isinstance(n, Written)), design.setter.fonts),
            deck_notes=checked.on_card[None],
            is_preview=bool(earlier),
            severities=Counter(finding.severity for finding in checked.findings),
            rules=Counter(finding.rule for finding in checked.findings),
            topics=_tally(row.topic for row in rows),
            difficulties=_tally((row.difficulty for row in rows), first=[*LEVEL_NAMES.values()]),
            flags=_tally(flag for results in played for flag, _ in results.flags),
            played=played,
            flagged=[copies for results, copies in played.items() if results.flags],
            contradicted=[c for c in played.values() if any(row.is_contradicted for row in c)],
            charts=charts(deck),
            logs=logs,
            log_notes=log_notes,
        )
        self._design, self._checked, self._parts = design, checked, parts.memo
        return html.encode("utf-8", "replace")

    def _logs(self, deck: Deck) -> tuple[list[Log], list[str]]:
        named = {real(path): Log.read(path) for path in self.other_logs}
        logs, notes = read_logs(path for path in log_files(deck) if real(path) not in named)
        return [*logs, *named.values()], notes


def _copies_played(rows: list[Row]) -> dict[Played, list[Row]]:
    """A question that is in the deck twice was still played once."""
    copies = defaultdict(list)
    for row in rows:
        if row.played:
            copies[row.played].append(row)
    return copies


def _tally(values: Iterable[str], first: Sequence[str] = ()) -> dict[str, int]:
    counts = Counter(filter(None, values))
    return {value: counts[value] for value in (*first, *sorted(counts, key=key)) if value in counts}


@cache
def _templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(bundled("templates/proof")),
        autoescape=True,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.globals |= {"counted": counted, "is_light": is_light}
    return environment
