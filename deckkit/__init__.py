"""Spreadsheets of trivia questions in; a checked, printable, playable game out."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deckkit.api.printing import print_kit
    from deckkit.checks import validate
    from deckkit.deck.findings import Finding
    from deckkit.deck.models import Card, Deck, Question
    from deckkit.deck.settings import Category
    from deckkit.errors import DeckkitError, FaultyDeckError
    from deckkit.reading.loading import load_deck
    from deckkit.writing.json_files import ExportedDeck

__all__ = [
    "Card",
    "Category",
    "Deck",
    "DeckkitError",
    "ExportedDeck",
    "FaultyDeckError",
    "Finding",
    "Question",
    "load_deck",
    "print_kit",
    "validate",
]

_HOMES = (
    "errors",
    "deck.findings",
    "deck.models",
    "reading.loading",
    "checks",
    "api.printing",
    "writing.json_files",
)


def __getattr__(name: str) -> object:
    """Imports on first use, so that `deckkit --help` does not wait for the libraries."""
    if name in __all__:
        for home in _HOMES:
            if hasattr(module := import_module(f"deckkit.{home}"), name):
                return getattr(module, name)
    raise AttributeError(f"module 'deckkit' has no attribute {name!r}")
