"""`deckkit proof`."""

import time
from contextlib import suppress
from pathlib import Path

import click

from deckkit.api.proofing import proof_path
from deckkit.cli import options
from deckkit.cli.terminal import note, say
from deckkit.errors import DeckkitError
from deckkit.proof.page import ProofPage
from deckkit.proof.server import LivePage
from deckkit.proof.watching import Watcher
from deckkit.reading.loading import Source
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
    deck = options.open_deck(source, print_options, needs_cards=True)
    path, page = proof_path(deck, output), ProofPage(logs)

    written = page.render(deck)
    write_files({path: written}, [*deck.sources, *logs])
    say(f"Wrote {path}. It works offline, and can be mailed.")
    if not watch:
        if launch:
            click.launch(str(path))
        return
    watcher = Watcher(
        deck, source.paths, lambda: source.load_cards().with_print_options(print_options), page
    )
    with LivePage(written, port) as live, suppress(KeyboardInterrupt):
        say(f"Open {live.url} and save your sheet to see it change. Ctrl-C stops.")
        if launch:
            click.launch(live.url)
        for save in watcher.saves():
            if isinstance(save, str):
                live.warn(f"This is the last good version. {save}")
                note(f"Waiting for the next save. {save}")
                continue
            live.show(save.page)
            if not save.is_checked:
                # Checking would compete with the browser for the processor.
                live.wait_until_shown()
            elif save.page != written:
                try:
                    write_files({path: save.page}, [*save.deck.sources, *logs])
                    written = save.page
                    note(f"Updated at {time.strftime('%H:%M:%S')}.")
                except DeckkitError as error:
                    live.warn(f"This page is up to date, but its file is not. {error}")
                    note(str(error))
