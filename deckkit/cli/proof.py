"""`deckkit proof`."""

from contextlib import suppress
from pathlib import Path

import click

from deckkit.cli import options
from deckkit.cli.terminal import note, say
from deckkit.proof.page import proof_page
from deckkit.proof.server import LivePage
from deckkit.reading.loading import load_deck
from deckkit.storage.files import write_files


@click.command("proof")
@options.deck
@click.option(
    "-o", "--output", type=options.PATH, metavar="FILE", help="[default: output/<deck>/proof.html]"
)
@click.option("--watch", is_flag=True, help="Keep an open page up to date as you save the sheets.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, help="For --watch.  [default: any free one]"
)
@click.option("--open", "launch", is_flag=True, help="Open the page in your browser.")
@click.option(
    "--log",
    "logs",
    multiple=True,
    type=options.PATH,
    metavar="FILE",
    help="A playtest log kept elsewhere.",
)
@options.card_design
def command(
    paths: tuple[Path, ...],
    columns: str | None,
    output: Path | None,
    watch: bool,
    port: int,
    launch: bool,
    logs: tuple[Path, ...],
    **print_options: object,
) -> None:
    """Write the deck as one web page, for proofreading.

    \b
    deckkit proof mydeck --open
    deckkit proof mydeck --watch --open
    """

    deck = options.open_deck(paths, columns, print_options)
    path = output or deck.output_folder
    if path.suffix.lower() not in (".html", ".htm"):
        path /= "proof.html"
    page = proof_page(deck, logs)
    write_files({path: page}, [*deck.sources, *logs])
    say(f"Wrote {path}. It works offline, and can be mailed.")
    if not watch:
        if launch:
            click.launch(str(path))
        return

    def rebuild() -> bytes:
        fresh = load_deck(*paths, columns=columns).with_print_options(print_options)
        page = proof_page(fresh, logs)
        write_files({path: page}, [*fresh.sources, *logs])
        return page

    with LivePage(page, port) as live, suppress(KeyboardInterrupt):
        say(f"Open {live.url} and save your sheet to see it change. Ctrl-C stops.")
        if launch:
            click.launch(live.url)
        live.follow(deck, paths, logs, rebuild, note)
