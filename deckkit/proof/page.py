"""The proof page: every card as it will print, with its findings and what playtests said."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from hashlib import blake2s
from pathlib import Path
from typing import Any, NamedTuple

import jinja2

from deckkit.deck.colours import is_light
from deckkit.deck.models import LEVEL_NAMES, Deck
from deckkit.game.evidence import gather, log_files, read_logs
from deckkit.game.log import Log
from deckkit.printing.cards.layout import Face
from deckkit.printing.job import Faults
from deckkit.printing.page.geometry import POINT
from deckkit.printing.text.fonts import BOLD, REGULAR, Style
from deckkit.printing.text.scripts import directions
from deckkit.proof.charts import charts
from deckkit.proof.checked import Checked
from deckkit.proof.fonts import embedded
from deckkit.proof.reuse import Memo, ReusingDesign
from deckkit.proof.rows import Played, Row, rows_of
from deckkit.storage.files import bundled, real
from deckkit.words import counted, key

_ROWS_IN_A_GROUP = 50


class Part(NamedTuple):
    """A card, or a group of rows. An open page keeps the parts whose digest it has."""

    html: str
    digest: str
    characters: frozenset[str] = frozenset()
    styles: frozenset[Style] = frozenset()
    faces: tuple[Face, ...] = ()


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
        parts = _Parts(design, checked.faults, Memo(self._parts if design.is_as_before else None))
        cards = [parts.card(card.number, on_card[card.number]) for card in deck.cards]
        played = _copies_played(rows)
        page = _templates().get_template("page.html")
        html = page.render(
            parts.context,
            cards=cards,
            groups=[part for card in deck.cards for part in parts.groups(on_card[card.number])],
            unplaced=list(parts.groups(on_card[None])),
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
            fonts=_fonts(design, cards),
        )
        self._design, self._checked, self._parts = design, checked, parts.memo
        return html.encode("utf-8", "replace")

    def _logs(self, deck: Deck) -> tuple[list[Log], list[str]]:
        named = {real(path): Log.read(path) for path in self.other_logs}
        logs, notes = read_logs(path for path in log_files(deck) if real(path) not in named)
        return [*logs, *named.values()], notes


class _Parts:
    def __init__(self, design: ReusingDesign, faults: Faults, memo: Memo[Part]) -> None:
        self.memo, self._design, self._faults = memo, design, faults
        self._codes = (None, *design.deck.codes)
        self.context = {"deck": design.deck, "design": design, "faults": faults}
        self._macros: Any = _templates().get_template("parts.html").make_module(self.context)

    def card(self, number: int, rows: list[Row]) -> Part:
        faces = self._design.laid_out[number]
        noted = tuple(row for row in rows if row.notes or row.played)
        at_fault = tuple(tuple(self._faults.get((number, code), ())) for code in self._codes)
        # A part holds its faces, so no others can come to have their id.
        contents = (id(faces), noted, at_fault)
        return self._part(contents, lambda: self._macros.card(number, faces, noted), faces)

    def groups(self, rows: list[Row]) -> Iterator[Part]:
        for start in range(0, len(rows), _ROWS_IN_A_GROUP):
            yield self._group(tuple(rows[start : start + _ROWS_IN_A_GROUP]), start)

    def _group(self, rows: tuple[Row, ...], start: int) -> Part:
        return self._part((rows, start), lambda: self._macros.group(rows, start))

    def _part(
        self, contents: Hashable, draw: Callable[[], str], faces: tuple[Face, ...] = ()
    ) -> Part:
        def make() -> Part:
            html = str(draw())
            digest = blake2s(html.encode("utf-8", "replace"), digest_size=8).hexdigest()
            lines = (line for face in faces for row in face.rows for line in row.lines)
            looks = {look for line in lines for _, look in line.paragraph.pieces}
            styles = frozenset(Style(look.bold, look.italic) for look in looks)
            return Part(html, digest, frozenset(html if faces else ""), styles, faces)

        return self.memo.get(contents, make)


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


def _fonts(design: ReusingDesign, cards: list[Part]) -> dict[Style, str]:
    characters = frozenset("".join(design.deck.codes)).union(*(card.characters for card in cards))
    styles = {REGULAR, BOLD}.union(*(card.styles for card in cards))
    return {
        style: embedded(design.setter.fonts.main(style), characters) for style in sorted(styles)
    }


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
    environment.globals |= {"POINT": POINT, "counted": counted, "is_light": is_light}
    environment.filters["direction"] = lambda text: "rtl" if directions(text)[0] else "ltr"
    return environment
