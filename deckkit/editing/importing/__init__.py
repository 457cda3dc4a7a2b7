"""Dealing other sheets' questions into a deck folder. Planning writes nothing.

request -> decks (adopting) -> gathering (conditions, filing, sifting) -> placing -> saving
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck, Question
from deckkit.deck.settings import SETTINGS_FILE
from deckkit.editing.importing.adopting import own_word
from deckkit.editing.importing.decks import is_open, read_decks
from deckkit.editing.importing.gathering import gather
from deckkit.editing.importing.picture_room import pictures_in
from deckkit.editing.importing.placing import Dealer, Placed, cards_as_read, whole_cards
from deckkit.editing.importing.request import Request, check
from deckkit.editing.importing.saving import files_to_write
from deckkit.editing.importing.settings_file import settings_to_write
from deckkit.editing.screening import Grade, Screen
from deckkit.reading.loading import load_deck
from deckkit.reading.own_categories import what_was_found
from deckkit.storage.files import Contents
from deckkit.words import counted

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
    dealt_with_warnings: Counter[str] = field(default_factory=Counter)
    """Questions, each by the rule of its first warning."""
    held_back: Counter[str] = field(default_factory=Counter)
    """Spares that were passed over, each by its rule or other reason."""
    own_cards: Sequence[int] = ()
    """With a deck to fill from, the cards that got any of this deck's own questions."""
    barred: Sequence[Question] = ()
    """The spares that cannot be dealt as they are."""
    passes_count: bool = False
    """Whether borrowing takes the deck past its card count, with no limit given."""
    own_categories_found: str = ""
    """What `--own-categories` would take, where that would do better."""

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
    files: dict[Path, Contents]
    inputs: list[Path]


def plan_import(request: Request) -> Plan:
    check(request)
    deck, source, donor, stored, _ = decks = read_decks(request)
    against = [load_deck(path) for path in request.against]
    offer = gather(request, decks, against)
    new = [question for _, question in offer.new]
    own = [question for question in (*offer.spares, *new) if id(question) not in offer.held]
    held = [question for question in offer.spares if id(question) in offer.held]
    doubts = (*deck.findings, *source.findings, *donor.findings)
    screen = Screen(deck, [*own, *offer.borrowed, *held], doubts, against)
    whole = whole_cards(offer.new, deck.codes)
    placed = Dealer(deck, screen, whole, own, offer.borrowed, request.max_cards).place(held)

    card_of = {id(q): card.number for card in placed.added for q in card.questions}
    spares = [question for question in (*offer.spares, *new) if id(question) not in card_of]
    files, losses = files_to_write(request.folder, deck, placed.added, spares, request.csv)
    files = {**settings_to_write(request.folder, stored, deck.settings), **files}
    after = deck.replace(
        cards=tuple(placed.cards),
        unplaced=(*(q for q in deck.unplaced if not deck.is_spare(q.row)), *spares),
    )
    flawed = [question for question in placed.left if screen.grade(question) > Grade.CLEAN]
    barred = [question for question in flawed if screen.grade(question) == Grade.BARRED]
    warned = {id(f.question): f.finding.rule for f in reversed(placed.faults) if f.question}
    placed_new, placed_spares, borrowed = (
        sum(id(question) in card_of for question in group)
        for group in (new, offer.spares, offer.borrowed)
    )
    new_cards = len(after.cards) - len(deck.cards)
    total = cards_as_read(deck) + new_cards
    passes_count = bool(
        borrowed and new_cards and not request.max_cards and total > deck.settings.cards
    )
    result = ImportResult(
        before=deck,
        after=after,
        notes=[
            *offer.notes,
            *_advice(request, deck, total, passes_count),
            *_on_pictures(deck, placed),
            *screen.notes,
            *losses,
        ],
        findings=[*offer.findings, *(replace(screen.finding(q), card=None) for q in barred)],
        placed=placed_new,
        unplaced=len(new) - placed_new,
        skipped=offer.skipped,
        spares_placed=placed_spares,
        borrowed=borrowed,
        paths=list(files),
        dealt_with_warnings=Counter(warned.values()),
        held_back=Counter([*(screen.finding(q).rule for q in flawed), *offer.held.values()]),
        own_cards=sorted({card_of[id(q)] for q in own if borrowed and id(q) in card_of}),
        barred=[*barred, *held],
        passes_count=passes_count,
        own_categories_found=_own_categories_found(request, deck, after),
    )
    return Plan(
        result, files, [path for read in (source, donor, *against) for path in read.sources]
    )


def _own_categories_found(request: Request, before: Deck, after: Deck) -> str:
    """Only where the request says nothing of categories, and the deck's leave most on no card."""
    has_a_way = request.mapped or request.category or request.spread or request.fill_from
    if request.own_categories or has_a_way or not (is_open(before) and after.questions):
        return ""
    filed = sum(question.category in after.codes for question in after.questions)
    if not is_open(after) and 2 * filed >= len(after.questions):
        return ""
    return what_was_found(q.replace(label=own_word(q)) for q in after.questions)


def _on_pictures(deck: Deck, placed: Placed) -> list[str]:
    waiting = pictures_in(placed.left)
    if not waiting or placed.pictures_to_a_card >= len(deck.codes):
        return []
    return [
        f"Some cards have room for only {placed.pictures_to_a_card} pictures, and the spares have "
        f"{counted(waiting, 'question')} with one. To deal more, add questions without, as with "
        f"--fill-from starter; or write a larger card_size in {SETTINGS_FILE}, and import again."
    ]


def _advice(request: Request, deck: Deck, total: int, passes_count: bool) -> list[str]:
    advice, wanted = [], deck.settings.cards
    if not (request.folder / SETTINGS_FILE).exists():
        advice.append(f"There was no deck in {request.folder}, so this is a new one.")
    elif request.cards:
        advice.append(
            f"--cards is for this run. To keep it, write cards = {request.cards} in deck.toml."
        )
    if request.language and request.language != deck.settings.language:
        advice.append(
            "The deck has cards, so --language only says how to read the sheets. For the kit, "
            f'write language = "{request.language}" in deck.toml.'
        )
    if passes_count:
        advice.append(
            f"To put all of the deck's own questions on cards, --fill-from goes past "
            f"{counted(wanted, 'card')}, to {total:,}. To stop at {wanted:,}, "
            f"import with --max-cards {wanted} instead; 'deckkit undo' takes an import back."
        )
    if request.max_cards and total > request.max_cards:
        advice.append("The deck has more cards than --max-cards already, and keeps them.")
    return advice
