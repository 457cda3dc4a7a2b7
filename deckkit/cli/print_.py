"""`deckkit print`."""

from pathlib import Path

import click

from deckkit.api.printing import print_deck
from deckkit.cli import options
from deckkit.cli.findings import show_findings
from deckkit.cli.terminal import note, progress_bar, say
from deckkit.errors import DeckkitError
from deckkit.printing.job import Job, Part
from deckkit.printing.page.stock import paper_name
from deckkit.printing.printers import read_printer, saved_printer
from deckkit.reading.loading import Source
from deckkit.words import counted

_CARDS_FOR_AN_EVENING = 80


@click.command("print")
@options.deck
@click.option(
    "-o", "--output", type=options.PATH, metavar="FOLDER", help="[default: output/<deck>]"
)
@click.option(
    "--only",
    multiple=True,
    metavar="PART",
    help="cards, labels, board, pieces, box, rules, or sample: one sheet of cards to try.",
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
@options.length("--margin", "What the printer cannot reach.  [default: 6.35]")
@options.length("--bleed", "Colour beyond the cut.  [default: 2]")
@options.length("--gap", "Space between cards.  [default: 0]")
@options.length("--die-size", "[default: 16]")
@click.option("--label-stock", metavar="NAME", help="Ready-cut die labels, such as ol2050.")
@options.length("--paper-thickness", "For the box.  [default: 0.25]")
@click.option("--board", type=options.choice("tiles", "one-page"), help="[default: tiles]")
def command(
    source: Source,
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
    if output and output.suffix.lower() == ".pdf" and not output.is_dir():
        raise DeckkitError(
            f"-o names the folder for the PDFs. Write -o {output.with_suffix('')}",
            option="--output",
        )
    saved = saved_printer(options.settings_folder(), printer)
    if saved:
        note(f"Using the printer settings in {saved}.")
    deck = options.open_deck(
        source, print_options, read_printer(saved) if saved else {}, needs_cards=True
    )
    parts = [part.strip().lower().removesuffix(".pdf") for text in only for part in text.split(",")]
    with progress_bar("Printing") as progress:
        printed = print_deck(
            deck, output, parts, cards=chosen, changed=changed, draft=draft, progress=progress
        )
    show_findings([finding for finding in printed.findings if finding.rule != "unplaced"], err=True)
    if deck.unplaced:
        note(f"Left out, as they are on no card: {counted(len(deck.unplaced), 'question')}.")
    if not printed.files:
        say("No card has changed since the last print.")
        note(*printed.notes)
        return
    _list_files(printed.files, printed.folder)
    note(*printed.notes)
    _advise(printed.job, list(printed.files.values()))
    if (
        not (chosen or changed)
        and "cards" in (parts or ["cards"])
        and len(printed.job.cards) > 2 * _CARDS_FOR_AN_EVENING
    ):
        say("A game uses about 40 cards, so 80 make an evening: --cards 1-80 prints just those.")


def _list_files(files: dict[Path, Part], folder: Path) -> None:
    sheets = counted(sum(part.sheets for part in files.values()), "sheet")
    say(f"Wrote {counted(len(files), 'file')} to {folder}, {sheets} in all:", bold=True)
    width = max(len(path.name) for path in files) + 1
    for path, part in files.items():
        on = (
            f"{counted(part.sheets, 'sheet')} of {part.paper}" if part.sheets else "the same sheets"
        )
        say(f"{path.name:{width}} {part.holds}, on {on}", 2)


def _advise(job: Job, parts: list[Part]) -> None:
    design = job.design
    cards = [part for part in parts if part.name.startswith(("cards", "sample"))]
    say(f"\nPrint on {paper_name(design.options.paper)} at 100% (actual size, not fit to page).")
    if any(part.paper == "card" for part in parts):
        say("Where it says card, 200 to 250 gsm is best.")
    if not cards:
        return
    if design.stock.paper != design.options.paper:
        say(f"The cards are on {paper_name(design.stock.paper)}, as their sheets are that size.")
    rest = " The rest is one-sided." if len(cards) < len(parts) else ""
    say(f"For the cards choose {design.way.setting}.{rest}")
    drifts = design.way.backs in ("next page", "second run")
    say(
        "Try one sheet first, with --only sample."
        + (" If backs miss fronts, run 'deckkit calibrate'." if drifts else "")
    )
