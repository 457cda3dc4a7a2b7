"""`deckkit print`."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckkit.cli import options
from deckkit.cli.findings import show_findings
from deckkit.cli.terminal import note, progress_bar, say
from deckkit.errors import DeckkitError
from deckkit.words import counted

if TYPE_CHECKING:
    from deckkit.editing.kit import Kit
    from deckkit.printing.design import Design

_CARDS_FOR_AN_EVENING = 80


@click.command("print")
@options.deck
@click.option(
    "-o", "--output", type=options.PATH, metavar="FOLDER", help="[default: output/<deck>]"
)
@click.option(
    "--only", multiple=True, metavar="PART", help="cards, labels, board, pieces, box or rules."
)
@options.cards
@click.option("--changed", is_flag=True, help="Only the cards that differ from the last print.")
@options.draft
@options.paper
@options.card_design
@click.option(
    "--reverse-backs", is_flag=True, default=None, help="With --sides manual: last sheet first."
)
@options.printer
@click.option(
    "--margin", type=float, metavar="MM", help="What the printer cannot reach.  [default: 6.35]"
)
@click.option("--bleed", type=float, metavar="MM", help="Colour beyond the cut.  [default: 2]")
@click.option("--gap", type=float, metavar="MM", help="Space between cards.  [default: 0]")
@click.option("--die-size", type=float, metavar="MM", help="[default: 16]")
@click.option("--label-stock", metavar="NAME", help="Ready-cut die labels, such as ol2050.")
@click.option("--paper-thickness", type=float, metavar="MM", help="For the box.  [default: 0.25]")
@click.option("--board", type=options.choice("tiles", "one-page"), help="[default: tiles]")
def command(
    paths: tuple[Path, ...],
    columns: str | None,
    output: Path | None,
    only: tuple[str, ...],
    chosen: str,
    changed: bool,
    draft: bool,
    printer: str | None,
    **print_options: object,
) -> None:
    """Write the kit as PDFs: cards, board, pieces and the rest.

    \b
    deckkit print quiz.xlsx --paper letter
    deckkit print mydeck --only cards --cards 1-80 --sides manual
    """
    from deckkit.editing.kit import write_kit
    from deckkit.printing.design import Design

    deck = options.open_deck(paths, columns, print_options, _saved_settings(printer))
    design = Design(deck)
    parts = [part.strip().lower().removesuffix(".pdf") for text in only for part in text.split(",")]
    with progress_bar("Drawing the cards") as progress:
        kit = write_kit(
            design, output or deck.output_folder, parts, draft, chosen, changed, progress
        )
    show_findings([finding for finding in kit.findings if finding.rule != "unplaced"], err=True)
    if deck.unplaced:
        note(f"Left out, as they are on no card: {counted(len(deck.unplaced), 'question')}.")
    if kit.files:
        _summarise(kit, design)
    else:
        say("No card has changed since the last print.")


def _saved_settings(printer: str | None) -> Mapping[str, object]:
    from deckkit.printing.calibration import printer_file, read_printer

    path = printer_file(options.settings_folder(), printer or "default")
    if path.exists():
        note(f"Using the printer settings in {path}.")
        return read_printer(path)
    if printer:
        raise DeckkitError(
            f'No settings are saved for a printer "{printer}". See deckkit calibrate --help.'
        )
    return {}


def _summarise(kit: "Kit", design: "Design") -> None:
    from deckkit.printing.stock import PAPER_NAMES

    sheets = sum(part.sheets for part in kit.files.values())
    files, folder = counted(len(kit.files), "file"), next(iter(kit.files)).parent
    say(f"Wrote {files} to {folder}, {counted(sheets, 'sheet')} in all:", bold=True)
    for path, part in kit.files.items():
        on = (
            f"{counted(part.sheets, 'sheet')} of {part.paper}" if part.sheets else "the same sheets"
        )
        say(f"{path.name:12} {part.holds}, on {on}", 2)
    paper = PAPER_NAMES[design.stock.paper if kit.cards else design.options.paper]
    say(f"\nPrint on {paper} at 100% (actual size, not fit to page). Card of 200-250 gsm is best.")
    if kit.cards:
        others = " The rest is one-sided." if any("cards" not in p.name for p in kit.files) else ""
        say(f"For the cards choose {design.way.setting}.{others}")
        say("Try one sheet first. If the backs miss their fronts, run 'deckkit calibrate'.")
    if len(kit.cards) > 2 * _CARDS_FOR_AN_EVENING:
        say("A game uses about 40 cards, so 80 make an evening: add --cards 1-80 for just those.")
