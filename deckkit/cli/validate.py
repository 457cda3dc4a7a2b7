"""`deckkit validate`."""

import sys
from pathlib import Path

import click

from deckkit.api.validating import Validation, check_deck
from deckkit.cli import options
from deckkit.cli.findings import show_findings
from deckkit.cli.terminal import note, say, show_table, write
from deckkit.deck.models import Deck
from deckkit.reading.loading import Source, load_deck
from deckkit.words import counted, shortened
from deckkit.writing.json_files import json_bytes


@click.command("validate")
@options.deck
@click.option("--strict", is_flag=True, help="Let warnings fail the check too.")
@click.option(
    "--all", "everything", is_flag=True, help="List every finding, and each row passed over."
)
@options.text_or_json
@click.option(
    "--against",
    multiple=True,
    type=options.PATH,
    metavar="DECK",
    help="Report repeats of this deck's questions.",
)
@click.option(
    "--by-meaning",
    is_flag=True,
    help="Find more reworded repeats, with a small model that is fetched once.",
)
@click.option(
    "--model", type=options.PATH, metavar="FOLDER", help="The same, with the model in this folder."
)
@click.option(
    "--annotate",
    type=options.PATH,
    metavar="COPY.xlsx",
    help="Write a copy with the faulty cells coloured.",
)
@options.card_design
def command(
    source: Source,
    strict: bool,
    everything: bool,
    output_format: str,
    against: tuple[Path, ...],
    by_meaning: bool,
    model: Path | None,
    annotate: Path | None,
    **print_options: object,
) -> None:
    """Find everything to fix, cell by cell.

    \b
    deckkit validate quiz.xlsx
    deckkit validate mydeck --against last-year --annotate marked.xlsx
    """
    deck = options.open_deck(source, print_options)
    earlier = [load_deck(path) for path in against]
    result = check_deck(deck, earlier, annotate, by_meaning=by_meaning, model=model)
    note(*result.notes)
    if copy := result.marked_copy:
        note(*copy.notes, f"Wrote {annotate}. Its Findings sheet links to each coloured cell.")
    if output_format == "json":
        write(json_bytes(result.as_json()), newline=False)
    else:
        if everything:
            _show_passed_over(deck)
        show_findings(result.findings, everything)
        _summarise(result)
    sys.exit(1 if result.errors or (strict and result.findings) else 0)


def _show_passed_over(deck: Deck) -> None:
    if deck.passed_over:
        say(f"passed over ({len(deck.passed_over):,})", bold=True)
        for where, text in deck.passed_over:
            say(f"{where}: {shortened(text, 70)}", 2)
        say()


def _readiness(result: Validation) -> str:
    """A cell that may have been misread is only a warning, but it could make a false card."""
    if not result.is_ready:
        return "Not ready to print."
    doubts = sum(finding.rule in ("suspect-cell", "extra-cells") for finding in result.findings)
    return (
        f"Check {counted(doubts, 'doubtful cell')} before you print."
        if doubts
        else "Ready to print."
    )


def _summarise(result: Validation) -> None:
    deck = result.deck
    size = f"{counted(len(deck.cards), 'card')}, {counted(len(deck.questions), 'question')}"
    verdict = f"{counted(result.errors, 'error')} and {counted(result.warnings, 'warning')}"
    say(f"{deck.name}: {size}; {verdict}. {_readiness(result)}\n", bold=True)
    rows = [
        [f"{category.code:3} {category.name}", *(f"{figure:,}" for figure in figures)]
        for category, *figures in result.coverage
    ]
    if result.in_no_category:
        rows.append(["    Other or none", "", "", f"{result.in_no_category:,}"])
    show_table(["Category", "On cards", "Gaps", "Unplaced"], rows)
