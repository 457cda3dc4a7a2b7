"""What an import is asked to do, and whether it can be."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from deckkit.deck.settings import SETTINGS_FILE
from deckkit.errors import DeckkitError, file_error
from deckkit.reading.folders import sheet_files
from deckkit.storage.files import check_link, real


@dataclass(frozen=True)
class Request:
    folder: Path
    sheets: Sequence[Path] = ()
    columns: str | None = None
    encoding: str | None = None
    mapped: Mapping[str, str] = field(default_factory=dict)
    category: str | None = None
    spread: bool = False
    where: Sequence[str] = ()
    fill_from: Path | None = None
    cards: int | None = None
    csv: bool = False
    max_cards: int | None = None
    against: Sequence[Path] = ()
    own_categories: bool = False
    language: str | None = None


def check(request: Request) -> None:
    if request.max_cards is not None and request.max_cards < 1:
        message = "--max-cards: give a number of 1 or more."
        raise DeckkitError(message, option="--max-cards", value=request.max_cards)
    _check_folder(request)


def _check_folder(request: Request) -> None:
    folder = request.folder
    for sheet in request.sheets:
        if real(folder) in (real(sheet), real(sheet).parent) and sheet.exists():
            raise file_error(
                sheet,
                "in-the-way",
                "every sheet in a deck's folder is already part of that deck. "
                "Import it into another folder.",
            )
    if any(
        real(other) in (real(folder), real(folder / SETTINGS_FILE)) for other in request.against
    ):
        problem = "is the deck that is imported into. Give --against an earlier volume."
        raise file_error(folder, "wrong-call", problem, option="--against")
    check_link(folder / SETTINGS_FILE)
    if (folder / SETTINGS_FILE).is_file():
        return
    if not (request.sheets or request.fill_from):
        raise file_error(
            folder, "missing-file", "is not a deck folder yet. Name a sheet to import into it."
        )
    if folder.is_dir() and (sheets := sheet_files(folder)):
        raise file_error(
            folder,
            "in-the-way",
            f"has no deck.toml, but has sheets such as {sheets[0].name}, which would "
            "become part of the deck. Choose a new folder.",
            sheets=sheets,
        )
