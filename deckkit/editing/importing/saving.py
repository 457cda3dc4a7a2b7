"""The files that an import writes."""

from pathlib import Path

from deckkit.deck.models import SPARES_NAME, Card, Deck, Question
from deckkit.deck.settings import SETTINGS_FILE
from deckkit.editing.creating import settings_file
from deckkit.errors import file_error
from deckkit.storage.files import backup_of, unused_name
from deckkit.writing.csv_files import as_csv
from deckkit.writing.rows import Numbered
from deckkit.writing.workbooks import as_workbook


def files_to_write(
    folder: Path, deck: Deck, added: list[Card], spares: list[Question], csv: bool
) -> dict[Path, bytes]:
    """In an order that leaves the deck whole if writing stops between two of them."""
    is_csv_deck = {path.suffix.lower() for path in deck.sheets} == {".csv"}
    suffix = ".csv" if csv or is_csv_deck else ".xlsx"

    def contents(path: Path, questions: Numbered) -> bytes:
        return (as_csv if path.suffix == ".csv" else as_workbook)(questions, deck.categories)

    files = {}
    if not (folder / SETTINGS_FILE).exists():
        files[folder / SETTINGS_FILE] = settings_file(deck.settings)
    if added:
        path = unused_name(folder, "cards", suffix)
        files[path] = contents(path, [(card.number, q) for card in added for q in card.questions])
    if spares != deck.spares:
        path = _spares_file(deck) or folder / f"{SPARES_NAME}{suffix}"
        files |= backup_of(path)
        # An editor may have given a spare its card by hand.
        dealt = [
            (card.number, q) for card in deck.cards for q in card.questions if q.row.path == path
        ]
        files[path] = contents(path, [*dealt, *((None, question) for question in spares)])
    return files


def _spares_file(deck: Deck) -> Path | None:
    found = [path for path in deck.sheets if path.stem == SPARES_NAME]
    if len(found) > 1 or any(path.suffix not in (".csv", ".xlsx") for path in found):
        raise file_error(
            found[-1],
            "in-the-way",
            "keep the spares in one file, spares.xlsx or spares.csv.",
            sheets=found,
        )
    return found[0] if found else None
