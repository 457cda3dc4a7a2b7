"""What the commands that change a deck share."""

import shlex
from collections.abc import Sequence
from itertools import filterfalse
from pathlib import Path

import click

from deckkit.cli import options
from deckkit.cli.terminal import say
from deckkit.words import counted
from deckkit.writing.picture_files import is_stored_picture

LEFT_UNDONE = 1
"""The exit code when some of what was asked for could not be done."""

deck = click.argument("deck", type=options.PATH)
dry_run = click.option("--dry-run", is_flag=True, help="Say what would happen, and write nothing.")


def list_files(verb: str, paths: Sequence[Path]) -> None:
    """A line for each sheet, and one for all the pictures."""
    for path in filterfalse(is_stored_picture, paths):
        say(f"{verb} {path}")
    if pictures := list(filter(is_stored_picture, paths)):
        say(f"{verb} {counted(len(pictures), 'picture')} in {pictures[0].parent}")


def say_what_was_written(paths: Sequence[Path], deck: Path, is_dry_run: bool) -> None:
    list_files("Would write" if is_dry_run else "Wrote", paths)
    if not paths:
        say("Nothing was changed.")
    elif not is_dry_run:
        say(f"Check it with: deckkit validate {shlex.quote(str(deck))}")
