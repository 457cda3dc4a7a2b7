"""What the commands that change a deck share."""

import shlex
from collections.abc import Sequence
from pathlib import Path

import click

from deckkit.cli import options
from deckkit.cli.terminal import say

LEFT_UNDONE = 1
"""The exit code when some of what was asked for could not be done."""

deck = click.argument("deck", type=options.PATH)
dry_run = click.option("--dry-run", is_flag=True, help="Say what would happen, and write nothing.")


def say_what_was_written(paths: Sequence[Path], deck: Path, is_dry_run: bool) -> None:
    for path in paths:
        say(f"{'Would write' if is_dry_run else 'Wrote'} {path}")
    if not paths:
        say("Nothing was changed.")
    elif not is_dry_run:
        say(f"Check it with: deckkit validate {shlex.quote(str(deck))}")
