"""Which cards to print: those that are asked for, and those that have changed."""

import hashlib
import json
import re
from pathlib import Path

from deckkit.deck.models import Card, Deck
from deckkit.errors import DeckkitError
from deckkit.printing.job import Job
from deckkit.storage.files import read_bytes
from deckkit.storage.toml import FORMAT
from deckkit.words import shortened

RECORD_FILE = ".printed.json"

Record = dict[str, str]
"""A digest of each card as it was printed, by its number."""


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


def record_of(job: Job) -> Record:
    """A digest changes with the card's text, its look, or its being a draft."""
    design, deck = job.design, job.design.deck
    chips = [(category.code, category.colour) for category in deck.categories]
    theme = design.theme.model_dump(exclude={"fonts": True, "colours": {"ground"}})
    look = json.dumps([deck.name, chips, design.card, design.sides, theme])
    record = {}
    for card in job.cards:
        texts = [
            (q.text, q.text_italics, q.answer, q.answer_italics, q.accept) for q in card.questions
        ]
        shifts = [spans for q in card.questions for spans in (q.text_shifted, q.answer_shifted)]
        printed = look + json.dumps([texts, job.faults.get((card.number, None))])
        printed += json.dumps(shifts) if any(shifts) else ""
        record[str(card.number)] = hashlib.sha256(printed.encode()).hexdigest()[:16]
    return record


def record_file(record: Record) -> bytes:
    return json.dumps({"format": FORMAT, "cards": record}).encode()


def read_record(folder: Path) -> Record:
    """Empty, if there is none that can be read."""
    try:
        stored = json.loads(read_bytes(folder / RECORD_FILE))
        return dict(stored["cards"]) if stored["format"] == FORMAT else {}
    except (DeckkitError, ValueError, LookupError, TypeError):
        return {}
