"""The proof page: every card as it will print, with its findings and what playtests said."""

from base64 import b64encode
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import jinja2

from deckkit.checks import all_findings
from deckkit.checks.preflight import faults_on_cards
from deckkit.deck.colours import is_light
from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck, Question
from deckkit.game.evidence import Record, gather, log_files, read_logs
from deckkit.game.log import Log, question_id
from deckkit.printing.cards.layout import pieces
from deckkit.printing.design import Design
from deckkit.printing.page.geometry import POINT
from deckkit.printing.text.fonts import BOLD, REGULAR, Style
from deckkit.printing.text.scripts import subset_font
from deckkit.proof.charts import charts
from deckkit.storage.files import bundled, real
from deckkit.words import counted


@dataclass
class Item:
    """One question, with all that the page says about it."""

    card: int | None
    question: Question
    findings: list[Finding]
    record: Record

    @property
    def contradicted(self) -> bool:
        return self.record.contradicts(self.question.level)


def proof_page(deck: Deck, other_logs: Sequence[Path] = ()) -> bytes:
    design = Design(deck)
    findings = all_findings(design)
    named = {real(path): Log.read(path) for path in other_logs}
    logs, log_notes = read_logs(path for path in log_files(deck) if real(path) not in named)
    logs += named.values()
    evidence = gather(logs)
    items = [
        Item(card, q, [], (evidence and evidence.get(question_id(q))) or Record())
        for card, q in deck.numbered_questions()
    ]
    owners = {cell: item for item in items for cell in item.question.cells}
    others: dict[int | None, list[Finding]] = defaultdict(list)
    for finding in findings:
        item = owners.get(finding.location) if finding.location else None
        if item and finding.rule != "missing-category":
            item.findings.append(finding)
        else:
            others[finding.card].append(finding)
    on_card: dict[int | None, list[Item]] = defaultdict(list)
    for item in items:
        on_card[item.card].append(item)
    page = _template().render(
        deck=deck,
        design=design,
        items=items,
        on_card=on_card,
        other_findings=others,
        faults=faults_on_cards(deck, [f for f in findings if f.severity == "error"]),
        severities=Counter(finding.severity for finding in findings),
        rules=Counter(finding.rule for finding in findings),
        flags=Counter(flag.flag for item in items for flag in item.record.flags),
        charts=charts(deck),
        logs=logs,
        log_notes=log_notes,
        fonts=_fonts(design),
    )
    return page.encode("utf-8", "replace")


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(bundled("templates/proof")),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.globals |= {"POINT": POINT, "counted": counted, "is_light": is_light}
    return environment.get_template("page.html")


def _fonts(design: Design) -> Iterator[tuple[Style, str]]:
    """Each style in use, cut down to the deck's characters, as base64."""
    deck = design.deck
    used: dict[Style, set[str]] = defaultdict(set)
    names = [deck.name, "ANSWERS 0123456789", *(category.code for category in deck.categories)]
    used[REGULAR], used[BOLD] = set("".join(names)), set("".join(names))
    for question in deck.questions:
        for text, style in pieces(question, "both"):
            used[Style(style.bold, style.italic)].update(text)
    for style, characters in used.items():
        yield style, b64encode(subset_font(design.setter.fonts.main(style), characters)).decode()
