"""What an import is asked to do, and reading the decks that it involves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from deckkit.deck.models import Deck
from deckkit.deck.settings import SETTINGS_FILE, Category
from deckkit.editing.creating import new_settings
from deckkit.errors import DeckkitError, file_error
from deckkit.reading.folders import sheet_files
from deckkit.reading.loading import read_deck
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


class Decks(NamedTuple):
    """All three have the target's categories. The source and the donor may be empty."""

    target: Deck
    source: Deck
    donor: Deck


def read_decks(request: Request) -> Decks:
    _check_folder(request)
    if request.max_cards is not None and request.max_cards < 1:
        message = "--max-cards: give a number of 1 or more."
        raise DeckkitError(message, option="--max-cards", value=request.max_cards)
    if (request.folder / SETTINGS_FILE).is_file():
        target = read_deck([request.folder])
        categories = target.categories
    else:
        target = Deck(
            settings=new_settings(request.folder, None, request.cards or request.max_cards),
            cards=(),
            folder=request.folder,
        )
        categories = _categories_for_a_new_deck(request) or target.categories
    cards = (
        new_settings(request.folder, None, request.cards).cards
        if request.cards
        else target.settings.cards
    )
    settings = target.settings.model_copy(update={"categories": categories, "cards": cards})
    nothing = Deck(settings=settings, cards=())
    return Decks(
        target.replace(settings=settings),
        read_deck(request.sheets, request.columns, request.encoding, settings)
        if request.sheets
        else nothing,
        read_deck([request.fill_from], into=settings) if request.fill_from else nothing,
    )


def _categories_for_a_new_deck(request: Request) -> tuple[Category, ...] | None:
    """The donor's or the sheets' own, unless the request puts questions into ours."""
    if request.fill_from:
        return read_deck([request.fill_from]).categories
    if request.mapped or request.category:
        return None
    return read_deck(request.sheets, request.columns, request.encoding).categories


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
