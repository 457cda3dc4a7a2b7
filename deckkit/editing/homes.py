"""Where a deck that is to be changed in place lives."""

from pathlib import Path
from typing import NamedTuple

from deckkit.deck.models import Deck
from deckkit.deck.settings import SETTINGS_FILE
from deckkit.errors import file_error
from deckkit.reading.loading import load_deck, read_deck, resolve
from deckkit.storage.files import bundled, real


class Home(NamedTuple):
    path: Path
    """A folder, or a loose sheet."""
    folder: Path
    """Where its lock, its backups and what is set aside go."""

    def read(self) -> tuple[Deck, Deck]:
        """The deck as its sheets have it, and as it prints: with any unnumbered rows dealt."""
        stored = read_deck([self.path])
        is_all_numbered = all(stored.is_spare(question.row) for question in stored.unplaced)
        return stored, stored if is_all_numbered else load_deck(self.path)


def home_of(named: Path) -> Home:
    path = resolve(named)
    if not path.exists():
        raise file_error(path, "missing-file", "there is no such deck. Check the name.")
    if real(bundled("decks")) in real(path).parents:
        problem = (
            "comes with deckkit, and stays as it is. Make a copy of your own with: "
            f"deckkit import {named} --into mydeck"
        )
        raise file_error(named, "wrong-call", problem)
    if path.is_dir():
        return Home(path, path)
    if (path.parent / SETTINGS_FILE).is_file():
        problem = f"is one sheet of a deck. Name the deck's folder, {path.parent}, instead."
        raise file_error(path, "wrong-call", problem)
    return Home(path, path.parent)
