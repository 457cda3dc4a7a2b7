"""Swapping questions on cards for clean ones. Planning writes nothing."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from deckkit.deck.models import Deck, Question
from deckkit.editing.homes import Home
from deckkit.editing.offers import identity, new_to, ruled_out, with_topics
from deckkit.editing.replacing.choosing import chosen
from deckkit.editing.revising import Revision
from deckkit.editing.screening import Grade, Screen
from deckkit.errors import file_error
from deckkit.reading.loading import read_deck


@dataclass(frozen=True)
class Swap:
    card: int
    old: Question
    new: Question | None
    """None if nothing clean could take its place."""
    reason: str


@dataclass(frozen=True)
class ReplaceResult:
    deck: Deck
    """As it was."""
    replaced: list[Swap]
    not_replaced: list[Swap]
    notes: Sequence[str] = ()
    paths: Sequence[Path] = ()
    backups: Sequence[Path] = ()


@dataclass(frozen=True)
class Plan:
    result: ReplaceResult
    home: Home
    stored: Deck
    is_from_spares: bool
    inputs: Sequence[Path]

    def revision(self) -> Revision:
        pictures = (swap.new.picture for swap in self.result.replaced if swap.new)
        revision = Revision(self.home, self.stored, pictures)
        for swap in self.result.replaced:
            assert swap.new
            revision.swap(swap.old, swap.new, swap.reason)
            if self.is_from_spares:
                revision.delete(swap.new)
        return revision


def plan_replace(
    home: Home, rules: Sequence[str], flagged: bool, places: Sequence[str], source: Path | None
) -> Plan:
    stored, deck = home.read()
    outgoing, notes = chosen(deck, rules, flagged, places)
    numbered = {card.number for card in stored.cards}
    if loose := next((q for card, q, _ in outgoing if card not in numbered), None):
        raise file_error(
            loose.cell(),
            "would-lose",
            "has no card number, so another question here could change every card, and nothing was "
            f"changed. Fix the numbers first: deckkit import {home.path} --into NEW-FOLDER",
        )
    donor = read_deck([source], into=deck.settings) if source else deck.replace(findings=())
    offered = new_to(deck.questions, with_topics(donor.questions, deck)) if source else deck.spares
    # A spare may be an outgoing question over again.
    unwanted = {*ruled_out(deck, home.folder, offered), *(identity(q) for _, q, _ in outgoing)}
    usable = [q for q in offered if q.is_complete and identity(q) not in unwanted]
    usable = [q for q in usable if q.category in {old.category for _, old, _ in outgoing}]
    is_usable = set(map(id, usable))
    others = [spare for spare in deck.spares if id(spare) not in is_usable]
    spares_first = [*others, *usable] if source else [*usable, *others]
    screen = Screen(deck, spares_first if usable else [], (*deck.findings, *donor.findings))
    incoming = _fitting(deck, screen, [question for _, question, _ in outgoing], usable)
    swaps = [Swap(card, old, incoming.get(id(old)), reason) for card, old, reason in outgoing]
    result = ReplaceResult(
        deck=deck,
        replaced=[swap for swap in swaps if swap.new],
        not_replaced=[swap for swap in swaps if not swap.new],
        notes=[*notes, *screen.notes],
    )
    return Plan(result, home, stored, not source, donor.sources if source else ())


def _fitting(
    deck: Deck, screen: Screen, outgoing: list[Question], usable: list[Question]
) -> dict[int, Question]:
    """By the `id` of each outgoing question, one that brings no finding onto its card."""
    leaving = set(map(id, outgoing))
    while True:
        piles = defaultdict(list)
        for question in screen.ranked(usable):
            piles[question.category].append(question)
        incoming, cards = {}, []
        for card in deck.cards:
            hand = list(card.questions)
            for place, old in enumerate(card.questions):
                if id(old) in leaving and old.category in deck.codes:
                    rest = card.replace(questions=(*hand[:place], *hand[place + 1 :]))
                    if (index := screen.pick(rest, piles[old.category], Grade.CLEAN)) is not None:
                        hand[place] = incoming[id(old)] = piles[old.category].pop(index)
            cards.append(card.replace(questions=tuple(hand)))
        taken = set(map(id, incoming.values()))
        if not screen.learn(screen.faults(cards, [q for q in deck.spares if id(q) not in taken])):
            return incoming
