"""Dealing other sheets' questions into a deck folder. Planning writes nothing.

request -> conditions -> filing -> sifting -> placing -> saving
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from deckkit.deck.findings import Finding
from deckkit.deck.models import Card, Deck, Question
from deckkit.deck.settings import SETTINGS_FILE
from deckkit.editing.importing.conditions import passing
from deckkit.editing.importing.filing import Filer
from deckkit.editing.importing.placing import place, whole_cards
from deckkit.editing.importing.request import Decks, Request, read_decks
from deckkit.editing.importing.saving import files_to_write
from deckkit.editing.importing.sifting import borrow, sift
from deckkit.words import listed

__all__ = ["ImportResult", "Plan", "Request", "plan_import"]


@dataclass(frozen=True)
class ImportResult:
    before: Deck
    after: Deck
    notes: list[str]
    findings: list[Finding]
    placed: int
    unplaced: int
    skipped: Counter[str]
    """The rows read are those placed, those unplaced and these, by reason."""
    spares_placed: int
    borrowed: int
    paths: list[Path]
    backups: Sequence[Path] = ()

    @property
    def rows_read(self) -> int:
        return self.placed + self.unplaced + self.skipped.total()

    @property
    def new_cards(self) -> int:
        return len(self.after.cards) - len(self.before.cards)

    @property
    def unmatched(self) -> Counter[str | None]:
        """The questions that lack one of the deck's categories, counted by their own word."""
        codes = self.after.codes
        return Counter(q.category for q in self.after.unplaced if q.category not in codes)


class Plan(NamedTuple):
    result: ImportResult
    files: dict[Path, bytes]
    inputs: list[Path]


def plan_import(request: Request) -> Plan:
    deck, source, donor = decks = read_decks(request)
    filer = Filer(request, deck)
    # With a donor, the conditions choose among its questions, never among the editor's own.
    chosen = passing(source, () if request.fill_from or not request.sheets else request.where)
    filed = filer.filed(question for _, question in chosen)
    sifted = sift(deck, source, zip((number for number, _ in chosen), filed, strict=True))
    spares = (
        list(map(filer.mapped, sifted.spares)) if request.sheets else filer.filed(sifted.spares)
    )
    offered = [
        filer.mapped(q) for _, q in passing(donor, request.where if request.fill_from else ())
    ]
    borrowed = borrow(deck, [*spares, *(question for _, question in sifted.new)], offered)
    whole, loose = whole_cards(sifted.new, deck.codes)
    added, left = place(deck, whole, [*spares, *loose, *borrowed])

    left_from = Counter(question.row.path for question in left)
    unplaced, unborrowed = (sum(left_from[path] for path in d.sheets) for d in (source, donor))
    new_spares = [question for question in left if question.row.path not in donor.sheets]
    files, losses = files_to_write(request.folder, deck, added, new_spares, request.csv)
    result = ImportResult(
        before=deck,
        after=_after(deck, added, new_spares),
        notes=[*source.notes, *_advice(request, decks, filer, offered), *losses],
        findings=[*(f for f in source.findings if f.rule != "unknown-category"), *sifted.findings],
        placed=len(sifted.new) - unplaced,
        unplaced=unplaced,
        skipped=sifted.skipped
        + Counter({"left out by --where": len(source.questions) - len(chosen)}),
        spares_placed=len(spares) - (len(new_spares) - unplaced),
        borrowed=len(borrowed) - unborrowed,
        paths=list(files),
    )
    return Plan(result, files, [*source.sources, *donor.sources])


def _after(deck: Deck, added: list[Card], spares: list[Question]) -> Deck:
    hands = {card.number: card.questions for card in deck.cards}
    for card in added:
        hands[card.number] = (*hands.get(card.number, ()), *card.questions)
    return deck.replace(
        cards=tuple(Card(number=number, questions=hands[number]) for number in sorted(hands)),
        unplaced=(*(q for q in deck.unplaced if not deck.is_spare(q.row)), *spares),
    )


def _advice(request: Request, decks: Decks, filer: Filer, offered: list[Question]) -> list[str]:
    """Why an option had less effect than was hoped."""
    advice = [f'--map: no question has the category "{word}".' for word in filer.unused.values()]
    supplied = {question.category for question in offered}
    lacking = [c for c in decks.target.categories if request.fill_from and c.code not in supplied]
    if lacking:
        advice.append(
            f"{request.fill_from} has nothing for {listed((c.name for c in lacking), 'or')}. "
            f'To use one of its categories, add --map "Wild Card={lacking[0].code}".'
        )
    if request.where and not (request.sheets or request.fill_from):
        advice.append("--where was not used: it chooses rows of a sheet, or of --fill-from.")
    if not (request.folder / SETTINGS_FILE).exists():
        advice.append(f"There was no deck in {request.folder}, so this is a new one.")
    elif request.cards:
        advice.append(
            f"--cards is for this run. To keep it, write cards = {request.cards} in deck.toml."
        )
    return advice
