"""What was last printed into a folder, so that `--changed` can tell what differs."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from deckkit.deck.models import Deck
from deckkit.errors import DeckkitError
from deckkit.storage.files import read_bytes, real
from deckkit.storage.toml import FORMAT

RECORD_FILE = ".printed.json"


class Record(NamedTuple):
    cards: dict[str, str]
    """A digest of each card as it was printed, by its number."""
    deck: Path | None = None

    def is_of_another(self, deck: Deck) -> bool:
        """A deck that is no longer where it was may be this one, moved."""
        return bool(self.deck and os.access(self.deck, os.F_OK) and self.deck != _home(deck))


def read_record(folder: Path) -> Record:
    """Empty, if there is none that can be read."""
    try:
        stored = json.loads(read_bytes(folder / RECORD_FILE))
        deck = real(real(folder) / stored["deck"]) if stored.get("deck") else None
        return Record(dict(stored["cards"]), deck) if stored["format"] == FORMAT else Record({})
    except (DeckkitError, ValueError, LookupError, TypeError, AttributeError):
        return Record({})


def record_file(deck: Deck, digests: dict[str, str], folder: Path) -> bytes:
    """The folder's record, with those cards added."""
    before, folder = read_record(folder), real(folder)
    cards = ({} if before.is_of_another(deck) else before.cards) | digests
    home = _home(deck)
    # Relative, so that a deck and its kit can be moved or copied together.
    place = os.path.relpath(home, folder) if home and home.anchor == folder.anchor else home
    return json.dumps({"format": FORMAT, "cards": cards, "deck": str(place or "")}).encode()


def _home(deck: Deck) -> Path | None:
    return real(deck.folder or deck.sheets[0]) if deck.sources else None
