"""What an import writes in `deck.toml`: a new deck's settings, or an old one's new ones."""

import os
import tomllib
from pathlib import Path

from deckkit.deck.settings import SETTINGS_FILE, Settings
from deckkit.editing.creating import category_lines, settings_file
from deckkit.errors import file_error
from deckkit.storage.files import read_bytes, real
from deckkit.storage.toml import toml_string, toml_text
from deckkit.storage.toml_editing import with_setting, with_table


def settings_to_write(folder: Path, stored: Settings, settings: Settings) -> dict[Path, bytes]:
    """`stored` is what the folder had or, for a new deck, the defaults."""
    path = folder / SETTINGS_FILE
    is_new = not path.exists()
    before = text = toml_text(settings_file(settings) if is_new else read_bytes(path))
    if settings.language != stored.language:
        text = with_setting(text, "language", toml_string(_seen_from(folder, settings.language)))
    if settings.credit != stored.credit:
        text = with_setting(text, "credit", toml_string(settings.credit))
    if settings.categories != stored.categories and not is_new:
        text = with_setting(text, "categories", f"[\n{category_lines(settings.categories)}\n]")
    if settings.sheets.map != stored.sheets.map:
        text = with_table(text, ("sheets", "map"), settings.sheets.map)
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        problem = "has its sheets settings in braces. Put them under [sheets], and run this again."
        raise file_error(path, "would-lose", problem) from None
    return {path: text.encode()} if is_new or text != before else {}


def _seen_from(folder: Path, language: str) -> str:
    is_file = language.endswith(".toml")
    return (
        Path(os.path.relpath(real(Path(language)), real(folder))).as_posix()
        if is_file
        else language
    )
