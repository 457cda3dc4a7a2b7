"""The cards that an option such as `--cards 1-40,97` asks for."""

import re

from deckkit.deck.models import Card, Deck
from deckkit.errors import DeckkitError
from deckkit.words import shortened


def choose_cards(deck: Deck, chosen: str) -> list[Card]:
    """The cards that a text such as "1-40,97" names; with no text, all of them."""
    if not chosen:
        return list(deck.cards)
    numbers: set[int] = set()
    for part in chosen.split(","):
        if not (span := re.fullmatch(r" *(\d{1,9}) *(?:[-–] *(\d{1,9}) *)?", part)):
            raise DeckkitError(
                f'--cards: "{shortened(part)}" is not a number or a range. Write 1-40,97.',
                option="--cards",
                value=part,
            )
        first, last = int(span[1]), int(span[2] or span[1])
        if not (found := {card.number for card in deck.cards if first <= card.number <= last}):
            raise DeckkitError(
                f"--cards: there is no card {part.strip()}. The deck's cards run from "
                f"{deck.cards[0].number} to {deck.cards[-1].number}.",
                option="--cards",
                value=part,
            )
        numbers |= found
    return [card for card in deck.cards if card.number in numbers]
