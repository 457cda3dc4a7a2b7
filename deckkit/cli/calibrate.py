"""`deckkit calibrate`."""

from pathlib import Path

import click

from deckkit.cli import options
from deckkit.cli.terminal import say
from deckkit.deck.models import Deck
from deckkit.deck.settings import PrintSettings, Settings
from deckkit.errors import DeckkitError
from deckkit.printing.design import Design
from deckkit.printing.parts.calibration import MOST_DRIFT, calibration_pdf
from deckkit.printing.printers import printer_file, read_printer, save_printer
from deckkit.storage.files import write_files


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

    path = printer_file(options.settings_folder(), printer or "default")
    if (right, up, sides, margin) == (None,) * 4:
        deck = Deck(settings=Settings(name="deckkit"), cards=()).with_print_options(
            {"paper": paper}
        )
        sheet = output / "calibration.pdf"
        write_files({sheet: calibration_pdf(Design(deck))})
        say(f"Wrote {sheet}. Print it two-sided on one sheet of thin paper, at 100%.")
        say("Hold it up to a light, and follow the steps on its back.")
        return
    saved = read_printer(path) if path.exists() else {}
    old = PrintSettings.model_validate(saved).back_offset
    offset = (old[0] if right is None else right, old[1] if up is None else up)
    if max(map(abs, offset)) > MOST_DRIFT:
        raise DeckkitError(
            f"The scales run from -{MOST_DRIFT} to {MOST_DRIFT}. Read them again.",
            option="--right",
            limit=MOST_DRIFT,
        )
    given = {"back_offset": offset, "sides": sides, "paper": paper, "margin": margin}
    save_printer(path, {**saved, **{k: v for k, v in given.items() if v is not None}})
    when = f" --printer {printer}" if printer else ""
    say(f"Saved in {path}. 'deckkit print{when}' will use it; delete the file to undo that.")
