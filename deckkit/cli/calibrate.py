"""`deckkit calibrate`."""

from pathlib import Path

import click

from deckkit.api.calibrating import save_readings, write_test_sheet
from deckkit.cli import options
from deckkit.cli.terminal import say
from deckkit.printing.printers import printer_file


@click.command("calibrate")
@click.option(
    "-o",
    "--output",
    type=options.PATH,
    default="output",
    metavar="FOLDER",
    help="[default: output]",
)
@options.paper
@options.length("--right", "The reading on the --right scale.")
@options.length("--up", "The reading on the --up scale.")
@click.option(
    "--sides",
    type=options.choice(*options.SIDES[:3]),
    help="The frame that holds the dot, or manual.",
)
@options.length("--margin", "What this printer cannot reach.")
@options.printer
def command(
    output: Path,
    paper: str | None,
    right: float | None,
    up: float | None,
    sides: str | None,
    margin: float | None,
    printer: str | None,
) -> None:
    """Make the backs of cards land behind their fronts.

    Run it once for a test sheet, and again with the readings. 'deckkit print' then uses them.

    \b
    deckkit calibrate
    deckkit calibrate --right 1.5 --up -1 --sides long-edge
    """
    if (right, up, sides, margin) == (None,) * 4:
        sheet = write_test_sheet(output, paper)
        say(f"Wrote {sheet}. Print it two-sided on one sheet of thin paper, at 100%.")
        say("Hold it up to a light, and follow the steps on its back.")
        return
    path = printer_file(options.settings_folder(), printer)
    save_readings(path, right, up, {"sides": sides, "paper": paper, "margin": margin})
    when = f" --printer {printer}" if printer else ""
    say(f"Saved in {path}. 'deckkit print{when}' will use it; delete the file to undo that.")
