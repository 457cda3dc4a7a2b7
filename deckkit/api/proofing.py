"""`proof`."""

from collections.abc import Iterable
from pathlib import Path

from deckkit.api.outputs import AnyPath, output_folder
from deckkit.deck.models import Deck
from deckkit.errors import system_errors_as_refusals
from deckkit.proof.page import ProofPage
from deckkit.storage.files import write_files


@system_errors_as_refusals()
def write_proof(deck: Deck, output: AnyPath | None = None, *, logs: Iterable[AnyPath] = ()) -> Path:
    """Writes the proof page, and returns its path. `logs` are playtest logs kept elsewhere."""
    path, page = proof_path(deck, output), ProofPage([Path(log) for log in logs])
    write_files({path: page.render(deck)}, [*deck.sources, *page.other_logs])
    return path


def proof_path(deck: Deck, output: AnyPath | None) -> Path:
    path = Path(output or output_folder(deck))
    return path if path.suffix.lower() in (".html", ".htm") else path / "proof.html"
