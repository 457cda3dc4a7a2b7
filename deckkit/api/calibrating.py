"""`calibrate`."""

from collections.abc import Mapping
from pathlib import Path

from deckkit.deck.models import Deck
from deckkit.deck.settings import PrintSettings, Settings
from deckkit.errors import DeckkitError
from deckkit.printing.design import Design
from deckkit.printing.parts.calibration import MOST_DRIFT, calibration_pdf
from deckkit.printing.printers import read_printer, save_printer
from deckkit.storage.files import write_files
from deckkit.storage.locks import locked


def write_test_sheet(folder: Path, paper: str | None = None) -> Path:
    deck = Deck(settings=Settings(name="deckkit"), cards=()).with_print_options({"paper": paper})
    path = folder / "calibration.pdf"
    write_files({path: calibration_pdf(Design(deck))})
    return path


def save_readings(
    path: Path, right: float | None, up: float | None, options: Mapping[str, object]
) -> PrintSettings:
    """Adds to what is saved for a printer. A reading or an option that is None stays as it was."""
    with locked(path.parent):
        saved = read_printer(path) if path.exists() else {}
        old = PrintSettings.model_validate(saved).back_offset
        offset = (old[0] if right is None else right, old[1] if up is None else up)
        if max(map(abs, offset)) > MOST_DRIFT:
            message = f"The scales run from -{MOST_DRIFT} to {MOST_DRIFT}. Read them again."
            raise DeckkitError(message, value=offset, limit=MOST_DRIFT)
        given = {name: value for name, value in options.items() if value is not None}
        return save_printer(path, {**saved, "back_offset": offset, **given})
