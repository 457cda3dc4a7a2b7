"""The commands: one thin file each, and the only code that talks to the terminal."""

import atexit
import gc
import sys
from importlib import import_module
from typing import Any

import click

from deckkit.cli.findings import show_findings
from deckkit.cli.terminal import INTERRUPTED, complain, prepare_streams
from deckkit.errors import DeckkitError, FaultyDeckError, system_errors_as_refusals

# Each command's module and summary. A module is imported only to run, so `--help` is instant.
COMMANDS = {
    "new": ("new", "Start a deck: a folder with a workbook to fill in."),
    "import": ("import_", "Deal other sheets' questions into a deck."),
    "replace": ("replace", "Swap questions for clean spares, each in the same place."),
    "merge": ("merge", "Take in a co-editor's changes to an exported copy."),
    "undo": ("undo", "Take back the last import, replace or merge."),
    "validate": ("validate", "Find everything to fix, cell by cell."),
    "proof": ("proof", "Write the deck as one web page, for proofreading."),
    "print": ("print_", "Write the kit as PDFs: cards, board, pieces and the rest."),
    "calibrate": ("calibrate", "Make the backs of cards land behind their fronts."),
    "export": ("export", "Write the deck for another program, a shop or a virtual table."),
    "playtest": ("playtest", "Play the deck at the console, with people, bots or both."),
    "simulate": ("simulate", "Let bots play many games, to see how long and fair they are."),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"deckkit.cli.{COMMANDS[cmd_name][0]}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> Any:
        """Every failure ends here, in one message and an exit code."""
        prepare_streams()
        # A deck is very many small objects with few cycles, so looking for them is wasted time.
        gc.set_threshold(1_000_000)
        atexit.register(gc.freeze)
        try:
            with system_errors_as_refusals():
                return super().invoke(ctx)
        except FaultyDeckError as error:
            show_findings(error.findings, err=True)
            complain(str(error))
            sys.exit(1)
        except DeckkitError as error:
            complain(str(error))
            sys.exit(2)
        except (KeyboardInterrupt, click.Abort):
            complain("\nStopped. Any change to a deck was made wholly or not at all.")
            sys.exit(INTERRUPTED)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="deckkit")
def main() -> None:
    """Turn spreadsheets of trivia questions into a game that you can print and play.

    DECK is a deck folder, a folder of sheets, or one or more sheets. Left out, it is the
    current folder if that has a deck.toml, and otherwise the starter deck.

    \b
    deckkit print                  a whole game from the starter deck
    deckkit validate quiz.xlsx     what to fix in your own sheet
    """
