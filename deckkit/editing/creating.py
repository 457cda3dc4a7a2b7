"""A new deck folder."""

from collections.abc import Sequence
from pathlib import Path
from string import Template

from deckkit.deck.settings import SETTINGS_FILE, Category, Settings
from deckkit.editing.guard import changing
from deckkit.errors import file_error
from deckkit.reading.cells import tidy
from deckkit.storage.files import bundled, real
from deckkit.storage.toml import checked, toml_string
from deckkit.writing.workbooks import blank_workbook

WORKBOOK_FILE = "questions.xlsx"


def new_settings(folder: Path, name: str | None, cards: int | None) -> Settings:
    given = {"name": name or tidy(real(folder).name)[:100] or None, "cards": cards}
    return checked(Settings, {k: v for k, v in given.items() if v is not None}, "In the options")


def settings_file(settings: Settings) -> bytes:
    """A `deck.toml` with a note beside everything that can be changed."""
    template = Template(bundled("templates/deck.toml").read_text("utf-8"))
    name = toml_string(settings.name)
    return template.substitute(
        name=name, cards=settings.cards, categories=category_lines(settings.categories)
    ).encode()


def category_lines(categories: Sequence[Category]) -> str:
    return "\n".join(
        "  { " + ", ".join(f"{field} = {toml_string(value)}" for field, value in category) + " },"
        for category in categories
    )


def create_deck(folder: Path, name: str | None = None, cards: int | None = None) -> list[Path]:
    paths = [folder / SETTINGS_FILE, folder / WORKBOOK_FILE]
    settings = new_settings(folder, name, cards)
    contents = (settings_file(settings), blank_workbook(settings.cards, settings.categories))
    with changing(folder) as change:
        if taken := next((path for path in paths if path.exists()), None):
            problem = "is there already, and was left alone. Choose another folder."
            raise file_error(taken, "in-the-way", problem)
        change.save(dict(zip(paths, contents, strict=True)))
    return paths
