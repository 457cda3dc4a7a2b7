"""`deckkit new`."""

import shlex
from pathlib import Path

import click

from deckkit.cli import options
from deckkit.cli.terminal import say
from deckkit.editing.creating import create_deck


@click.command("new")
@click.argument("folder", type=options.PATH)
@click.option("--name", help="The name on the cards and the board.  [default: the folder's]")
@click.option("--cards", type=click.IntRange(1, 10_000), help="How many cards.  [default: 400]")
def command(folder: Path, name: str | None, cards: int | None) -> None:
    """Start a deck: a folder with a workbook to fill in.

    \b
    deckkit new family --name "Family Quiz" --cards 80
    """

    settings, workbook = create_deck(folder, name, cards)
    say(f"Write your questions in {workbook}.")
    say(f"The deck's name, categories and settings are in {settings}.")
    say(f"Then check them with: deckkit validate {shlex.quote(str(folder))}")
