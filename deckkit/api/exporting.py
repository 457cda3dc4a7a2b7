"""`export`."""

from dataclasses import replace
from pathlib import Path

from deckkit.api.outputs import AnyPath, Written, notes_on_older_files, output_folder, write_sheet
from deckkit.deck.models import Deck
from deckkit.errors import DeckkitError, file_error, system_errors_as_refusals
from deckkit.progress import Progress
from deckkit.reading.formats import SUFFIXES
from deckkit.storage.files import real, write_files
from deckkit.words import listed
from deckkit.writing.csv_files import as_csv
from deckkit.writing.json_files import as_json
from deckkit.writing.picture_files import PICTURES_FOLDER

SHEETS = ("json", "csv", "xlsx")
PICTURES = ("png", "shop-pdf", "game-crafter", "make-playing-cards", "tabletop")
LEAST_DPI, MOST_DPI = 30, 1200


@system_errors_as_refusals()
def export_deck(
    deck: Deck,
    to: str,
    output: AnyPath | None = None,
    *,
    cards: str = "",
    draft: bool = False,
    dpi: int = 300,
    image_url: str | None = None,
    progress: Progress | None = None,
) -> Written:
    """Writes a sheet, or a folder of pictures. Pictures need a deck with no errors, or `draft`."""
    if to in SHEETS:
        return _write_with_pictures(
            sheet_bytes(deck, to, cards), _sheet_path(deck, to, output), deck
        )
    if to not in PICTURES:
        kinds = (*SHEETS, *PICTURES)
        message = f'--to: "{to}" is not one of {listed(kinds, "or")}.'
        raise DeckkitError(message, option="--to", value=to, choices=kinds)
    if not LEAST_DPI <= dpi <= MOST_DPI:
        message = f"--dpi: give a number from {LEAST_DPI} to {MOST_DPI}."
        raise DeckkitError(message, option="--dpi", value=dpi)
    # Exporting a sheet does not wait for the printing libraries.
    from deckkit.checks.preflight import prepare
    from deckkit.printing.exports.targets import picture_files

    folder = Path(output or output_folder(deck) / to)
    # Shops and tables have cards with two sides, however the deck prints at home.
    job, _ = prepare(deck.with_print_options({"sides": "long-edge"}), draft, cards, progress)
    pictures = picture_files(job, to, dpi, image_url or real(folder).as_uri())
    files = {folder / name: data for name, data in pictures.items()}
    if credit := deck.settings.credit:
        files[folder / "credit.txt"] = f"{credit}\n".encode()
    write_files(files, deck.sources)
    return Written(list(files), notes=notes_on_older_files(folder, "*.png", files))


def sheet_bytes(deck: Deck, to: str, cards: str = "") -> bytes:
    if cards:
        message = f"--to {to} always holds the whole deck. Leave out --cards."
        raise DeckkitError(message, option="--cards")
    if to == "xlsx":
        from deckkit.writing.export_copies import export_copy

        return export_copy(deck)
    if to == "csv":
        return as_csv(deck.numbered_questions(), deck.categories, deck.settings.credit)
    return as_json(deck)


def _write_with_pictures(data: bytes, path: Path, deck: Deck) -> Written:
    pictures = [question.picture for question in deck.questions if question.picture]
    written = write_sheet(path, data, deck, pictures=pictures)
    beside = f"Its pictures are in {path.parent / PICTURES_FOLDER}. Keep the two together."
    return replace(written, notes=[*written.notes, beside]) if pictures else written


def _sheet_path(deck: Deck, to: str, output: AnyPath | None) -> Path:
    path = Path(output or output_folder(deck))
    if not output or path.is_dir():
        path /= f"{deck.output_folder.name}.{to}"
    if path.suffix.lower() in set(SUFFIXES) - {f".{to}", ".txt"}:
        problem = f"--to {to} writes a .{to} file. End its name with that."
        raise file_error(path, "wrong-call", problem, option="--output")
    return path
