"""`proof`."""

from collections.abc import Iterable
from pathlib import Path

from deckkit.api.outputs import AnyPath
from deckkit.deck.models import Deck
from deckkit.errors import system_errors_as_refusals
from deckkit.proof.page import proof_page
from deckkit.storage.files import write_files


@system_errors_as_refusals()
def write_proof(deck: Deck, output: AnyPath | None = None, *, logs: Iterable[AnyPath] = ()) -> Path:
    """Writes the proof page, and returns its path. `logs` are playtest logs kept elsewhere."""
    path, other_logs = Path(output or deck.output_folder), [Path(log) for log in logs]
    if path.suffix.lower() not in (".html", ".htm"):
        path /= "proof.html"
    write_files({path: proof_page(deck, other_logs)}, [*deck.sources, *other_logs])
    return path
