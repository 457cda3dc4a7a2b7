"""`deckkit export`."""

from pathlib import Path

import click

from deckkit.api.exporting import LEAST_DPI, MOST_DPI, PICTURES, SHEETS, export_deck, sheet_bytes
from deckkit.cli import options
from deckkit.cli.terminal import note, progress_bar, say, write
from deckkit.reading.loading import Source
from deckkit.words import counted


@click.command("export")
@options.deck
@click.option("--to", "target", required=True, type=options.choice(*SHEETS, *PICTURES))
@click.option(
    "-o", "--output", type=options.PATH, help="A file for json, csv and xlsx; else a folder."
)
@click.option(
    "--dpi", type=click.IntRange(LEAST_DPI, MOST_DPI), default=300, help="For png.  [default: 300]"
)
@click.option("--image-url", metavar="URL", help="For tabletop: where you will host the pictures.")
@options.cards
@options.draft
@options.look
def command(
    source: Source,
    target: str,
    output: Path | None,
    dpi: int,
    image_url: str | None,
    chosen: str,
    draft: bool,
    **print_options: object,
) -> None:
    """Write the deck for another program, a print shop or a virtual table.

    \b
    deckkit export mydeck --to xlsx -o everything.xlsx
    deckkit export mydeck --to game-crafter -o upload
    """
    deck = options.open_deck(source, print_options, needs_cards=target in PICTURES)
    if target in SHEETS and (output == Path("-") or (target == "json" and not output)):
        write(sheet_bytes(deck, target, chosen), newline=False)
        if any(question.picture for question in deck.questions):
            note("To get the pictures that it names, export to a file with -o.")
        return
    with progress_bar("Rendering") as progress:
        written = export_deck(
            deck,
            target,
            output,
            cards=chosen,
            draft=draft,
            dpi=dpi,
            image_url=image_url,
            progress=progress,
        )
    note(*written.notes)
    if target in SHEETS:
        say(f"Wrote {counted(len(deck.questions), 'question')} to {written.paths[0]}.")
    else:
        say(f"Wrote {counted(len(written.paths), 'file')} to {written.paths[0].parent}.")
    if target == "tabletop":
        say("Copy game.json into Tabletop Simulator's Saves/Saved Objects folder.")
        if not image_url:
            say("To play with others, host the pictures and export again with --image-url.")
