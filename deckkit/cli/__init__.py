"""The commands: one thin file each, and the only code that talks to the terminal.

A command imports the library inside its function, so that `--help` is instant.
"""

import atexit
import gc
import sys
from typing import Any

import click

from deckkit.cli import calibrate, export, import_, new, playtest, print_, proof, simulate, validate
from deckkit.cli.findings import show_findings
from deckkit.cli.terminal import INTERRUPTED, complain, prepare_streams
from deckkit.errors import DeckkitError, UnprintableDeckError


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        """Every failure ends here, in one message and an exit code."""
        prepare_streams()
        # A deck is very many small objects with few cycles, so looking for them is wasted time.
        gc.set_threshold(1_000_000)
        atexit.register(gc.freeze)
        try:
            return super().invoke(ctx)
        except UnprintableDeckError as error:
            show_findings(error.findings, err=True)
            complain(str(error))
            sys.exit(1)
        except DeckkitError as error:
            complain(str(error))
            sys.exit(2)
        except OSError as error:
            complain(f"{error.filename or 'The output'}: {error.strerror or error}.")
            sys.exit(2)
        except (KeyboardInterrupt, click.Abort):
            complain("Stopped. No file was left half written.")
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


for _module in (new, import_, validate, proof, print_, calibrate, export, playtest, simulate):
    main.add_command(_module.command)
