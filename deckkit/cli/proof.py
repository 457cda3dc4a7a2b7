"""`deckkit proof`."""

from contextlib import suppress
from pathlib import Path

import click

from deckkit.api.proofing import write_proof
from deckkit.cli import options
from deckkit.cli.terminal import note, say
from deckkit.proof.server import LivePage
from deckkit.reading.loading import Source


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
    source: Source,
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
    deck = options.open_deck(source, print_options)
    path = write_proof(deck, output, logs=logs)
    say(f"Wrote {path}. It works offline, and can be mailed.")
    if not watch:
        if launch:
            click.launch(str(path))
        return

    def rebuild() -> bytes:
        fresh = source.load().with_print_options(print_options)
        return write_proof(fresh, path, logs=logs).read_bytes()

    with LivePage(path.read_bytes(), port) as live, suppress(KeyboardInterrupt):
        say(f"Open {live.url} and save your sheet to see it change. Ctrl-C stops.")
        if launch:
            click.launch(live.url)
        live.follow(deck, source.paths, logs, rebuild, note)
