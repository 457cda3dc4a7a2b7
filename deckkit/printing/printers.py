"""The print settings that are saved for each printer."""

import json
from collections.abc import Mapping
from pathlib import Path

from deckkit.deck.settings import PrintSettings
from deckkit.errors import DeckkitError
from deckkit.storage.files import safe_name, write_files
from deckkit.storage.toml import FORMAT, checked, read_toml


def printer_file(folder: Path, name: str | None) -> Path:
    return folder / "printers" / f"{safe_name(name or 'default')}.toml"


def saved_printer(folder: Path, name: str | None) -> Path | None:
    """A printer that is asked for by name must have been calibrated."""
    if (path := printer_file(folder, name)).exists():
        return path
    if name:
        message = f'No settings are saved for a printer "{name}". See deckkit calibrate --help.'
        raise DeckkitError(message, option="--printer", value=name)
    return None


def read_printer(path: Path) -> Mapping[str, object]:
    """The print settings that were saved for a printer."""
    return checked(PrintSettings, read_toml(path), path).model_dump(exclude_unset=True)


def save_printer(path: Path, settings: Mapping[str, object]) -> PrintSettings:
    saved = checked(PrintSettings, settings, "In the options")
    lines = [f"format = {FORMAT}"]
    for name, value in saved.model_dump(mode="json", exclude_unset=True).items():
        lines.append(f"{name} = {json.dumps(value)}")
    write_files({path: "\n".join([*lines, ""]).encode()})
    return saved
