"""Colours, fonts and sizes: the default theme, then the chosen one, then the deck's own."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import Field

from deckkit.deck.colours import Colour
from deckkit.deck.settings import SETTINGS_FILE
from deckkit.deck.templates import find_template
from deckkit.storage.toml import Strict, checked, read_toml


class Colours(Strict):
    ink: Colour
    muted: Colour
    line: Colour
    accent: Colour
    back: Colour
    ground: Colour
    board: Colour
    red: Colour
    blue: Colour
    fault: Colour


class FontFiles(Strict):
    regular: str
    bold: str
    italic: str
    bold_italic: str


class Sizes(Strict):
    question: float = Field(ge=7, le=40)
    answer: float = Field(ge=7, le=40)
    smallest: float = Field(ge=7, le=40)
    leading: float = Field(ge=1.1, le=2)
    inset: float = Field(ge=3.2, le=15)


class Theme(Strict):
    solid: bool
    colours: Colours
    fonts: FontFiles
    sizes: Sizes


def load_theme(name: str, overrides: Mapping[str, Any], folder: Path) -> Theme:
    path = find_template("theme", name, folder)
    table = _merged(
        read_toml(find_template("theme", "colour", folder)), read_toml(path), path.parent
    )
    checked(Theme, table, path)
    return checked(Theme, _merged(table, overrides, folder), folder / SETTINGS_FILE, "theme")


def _merged(base: dict[str, Any], changes: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    merged = dict(base)
    for name, value in changes.items():
        is_table = isinstance(value, dict) and isinstance(base.get(name), dict)
        if name == "fonts" and is_table:
            value = {style: _font_path(font, folder) for style, font in value.items()}
        if name == "colours" and is_table and "back" in value:
            value = {"ground": value["back"], **value}
        merged[name] = base[name] | value if is_table else value
    return merged


def _font_path(font: object, folder: Path) -> object:
    """A font's path is relative to the file that names it."""
    return str(folder / font) if isinstance(font, str) and "." in font else font
