"""Spreadsheets of trivia questions in; a checked, printable, playable game out."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deckkit.api.exporting import export_deck
    from deckkit.api.importing import import_sheets
    from deckkit.api.outputs import Written
    from deckkit.api.printing import print_kit
    from deckkit.api.proofing import write_proof
    from deckkit.api.revising import merge_copy, replace_questions, undo_change
    from deckkit.api.simulating import simulate
    from deckkit.checks import validate
    from deckkit.deck.findings import Finding
    from deckkit.deck.models import Card, Deck, Question
    from deckkit.deck.settings import Category
    from deckkit.editing.importing import ImportResult
    from deckkit.editing.merging import MergeResult
    from deckkit.editing.replacing import ReplaceResult
    from deckkit.editing.undoing import UndoResult
    from deckkit.errors import DeckkitError, FaultyDeckError
    from deckkit.game.report import Simulation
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
    "ImportResult",
    "MergeResult",
    "Question",
    "ReplaceResult",
    "Simulation",
    "UndoResult",
    "Written",
    "export_deck",
    "import_sheets",
    "load_deck",
    "merge_copy",
    "print_kit",
    "replace_questions",
    "simulate",
    "undo_change",
    "validate",
    "write_proof",
]

# Quickest to import first.
_HOMES = (
    *("errors", "deck.models", "reading.loading", "writing.json_files", "api.simulating"),
    *("api.exporting", "checks", "api.printing", "api.importing", "api.proofing", "api.revising"),
)


def __getattr__(name: str) -> object:
    """Imports on first use, so that `deckkit --help` does not wait for the libraries."""
    if name in __all__:
        for home in _HOMES:
            if hasattr(module := import_module(f"deckkit.{home}"), name):
                return getattr(module, name)
    raise AttributeError(f"module 'deckkit' has no attribute {name!r}")
