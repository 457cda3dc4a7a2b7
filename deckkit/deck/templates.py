"""Themes, stocks and languages: those that ship with deckkit, and the user's own."""

from pathlib import Path

from deckkit.errors import DeckkitError
from deckkit.storage.files import bundled
from deckkit.words import listed


def find_template(kind: str, name: str, folder: Path) -> Path:
    """A file of the user's, or one in `templates/` by its name."""
    shipped = {path.stem: path for path in sorted(bundled(f"templates/{kind}s").glob("*.toml"))}
    if name.endswith(".toml"):
        return folder / name if (folder / name).exists() else Path(name)
    if not shipped:
        raise DeckkitError(f"deckkit's own {kind}s are missing. Install it again.")
    if path := shipped.get(name.lower().replace("color", "colour")):
        return path
    raise DeckkitError(
        f'There is no {kind} called "{name}". Choose {listed(shipped, "or")}, '
        "or name a .toml file.",
        option=f"--{kind}",
        value=name,
        choices=list(shipped),
    )
