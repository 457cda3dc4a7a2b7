"""`deckkit undo`."""

from pathlib import Path

import click

from deckkit.api.revising import undo_change
from deckkit.cli import changes
from deckkit.cli.terminal import note, say


@click.command("undo")
@changes.deck
@changes.dry_run
def command(deck: Path, dry_run: bool) -> None:
    """Take back the last import, replace or merge.

    Run it again for the one before. It refuses if a later edit would be lost.

    \b
    deckkit undo mydeck
    """
    result = undo_change(deck, dry_run=dry_run)
    note(*result.notes)
    say(f"{'Would take' if dry_run else 'Took'} back the last {result.command}.", bold=True)
    changes.list_files("Would restore" if dry_run else "Restored", result.restored)
    changes.list_files("Would remove" if dry_run else "Removed", result.removed)
    if result.next_command:
        say(f"Another undo would take back the {result.next_command} before it.")
