"""`deckkit export`."""

from pathlib import Path

import click

from deckkit.api.exporting import export_pictures
from deckkit.checks.preflight import prepare
from deckkit.cli import options
from deckkit.cli.outputs import check_not_in_deck, note_older_files, write_sheet
from deckkit.cli.terminal import progress_bar, say, write
from deckkit.deck.models import Deck
from deckkit.errors import DeckkitError, file_error
from deckkit.reading.formats import SUFFIXES
from deckkit.words import counted
from deckkit.writing.csv_files import as_csv
from deckkit.writing.json_files import as_json

_SHEETS = ("json", "csv", "xlsx")
_PICTURES = ("png", "shop-pdf", "game-crafter", "make-playing-cards", "tabletop")


@click.command("export")
@options.deck
@click.option("--to", "target", required=True, type=options.choice(*_SHEETS, *_PICTURES))
@click.option(
    "-o", "--output", type=options.PATH, help="A file for json, csv and xlsx; else a folder."
)
@click.option("--dpi", type=click.IntRange(30, 1200), default=300, help="For png.  [default: 300]")
@click.option("--image-url", metavar="URL", help="For tabletop: where you will host the pictures.")
@options.cards
@options.draft
@options.look
def command(
    paths: tuple[Path, ...],
    columns: str | None,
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
    deck = options.open_deck(paths, columns, print_options)
    if target in _SHEETS:
        if chosen:
            raise DeckkitError(
                f"--to {target} always holds the whole deck. Leave out --cards.", option="--cards"
            )
        _export_sheet(deck, paths, target, output)
        return
    folder = output or deck.output_folder / target
    with progress_bar("Rendering") as progress:
        # Shops and tables have cards with two sides, however the deck prints at home.
        job, _ = prepare(deck.with_print_options({"sides": "long-edge"}), draft, chosen, progress)
        written = export_pictures(job, target, folder, dpi, image_url)
    say(f"Wrote {counted(len(written), 'file')} to {folder}.")
    note_older_files(folder, "*.png", written)
    if target == "tabletop":
        say("Copy game.json into Tabletop Simulator's Saves/Saved Objects folder.")
        if not image_url:
            say("To play with others, host the pictures and export again with --image-url.")


def _export_sheet(deck: Deck, paths: tuple[Path, ...], target: str, output: Path | None) -> None:

    if target == "xlsx":
        from deckkit.writing.workbooks import as_workbook

        data = as_workbook(deck.numbered_questions(), deck.categories)
    else:
        data = (
            as_json(deck)
            if target == "json"
            else as_csv(deck.numbered_questions(), deck.categories)
        )
    if output == Path("-") or (target == "json" and not output):
        write(data, newline=False)
        return
    path = output or deck.output_folder
    if not output or path.is_dir():
        path /= f"{deck.output_folder.name}.{target}"
    if path.suffix.lower() in set(SUFFIXES) - {f".{target}", ".txt"}:
        raise file_error(
            path,
            "wrong-call",
            f"--to {target} writes a .{target} file. End its name with that.",
            option="--output",
        )
    check_not_in_deck(path, paths, deck)
    write_sheet(path, data, deck.sources)
    say(f"Wrote {counted(len(deck.questions), 'question')} to {path}.")
