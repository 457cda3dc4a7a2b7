"""`deckkit validate`."""

import sys
from collections import Counter
from pathlib import Path

import click

from deckkit.checks import validate
from deckkit.cli import options
from deckkit.cli.findings import show_findings
from deckkit.cli.outputs import check_not_in_deck, write_sheet
from deckkit.cli.terminal import note, say, show_table, write
from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck
from deckkit.errors import file_error
from deckkit.reading.loading import load_deck
from deckkit.words import counted
from deckkit.writing.json_files import json_bytes


@click.command("validate")
@options.deck
@click.option("--strict", is_flag=True, help="Let warnings fail the check too.")
@click.option("--all", "everything", is_flag=True, help="List every finding, however many.")
@options.text_or_json
@click.option(
    "--against",
    multiple=True,
    type=options.PATH,
    metavar="DECK",
    help="Report repeats of this deck's questions.",
)
@click.option(
    "--annotate",
    type=options.PATH,
    metavar="COPY.xlsx",
    help="Write a copy with the faulty cells coloured.",
)
@options.card_design
def command(
    paths: tuple[Path, ...],
    columns: str | None,
    strict: bool,
    everything: bool,
    output_format: str,
    against: tuple[Path, ...],
    annotate: Path | None,
    **print_options: object,
) -> None:
    """Find everything to fix, cell by cell.

    \b
    deckkit validate quiz.xlsx
    deckkit validate mydeck --against last-year --annotate marked.xlsx
    """

    deck = options.open_deck(paths, columns, print_options)
    others = [load_deck(path) for path in against]
    findings = validate(deck, others)
    if annotate:
        check_not_in_deck(annotate, paths, deck)
        _annotate(deck, others, findings, annotate)
    errors = sum(finding.severity == "error" for finding in findings)
    if output_format == "json":
        counts = {"cards": len(deck.cards), "questions": len(deck.questions)}
        write(json_bytes(counts | {"findings": [f.as_json() for f in findings]}), newline=False)
    else:
        show_findings(findings, everything)
        verdict = f"{counted(errors, 'error')} and {counted(len(findings) - errors, 'warning')}"
        size = f"{counted(len(deck.cards), 'card')}, {counted(len(deck.questions), 'question')}"
        ready = "Ready to print." if deck.cards and not errors else "Not ready to print."
        say(f"{deck.name}: {size}; {verdict}. {ready}\n", bold=True)
        _show_coverage(deck)
    sys.exit(1 if errors or (strict and findings) else 0)


def _annotate(deck: Deck, others: list[Deck], findings: list[Finding], path: Path) -> None:
    # openpyxl is slow to import, and only this needs it.
    from deckkit.writing.annotated_copy import annotated_copy

    if path.suffix.lower() != ".xlsx":
        raise file_error(
            path,
            "wrong-call",
            "the marked copy is a workbook. End its name with .xlsx.",
            option="--annotate",
        )
    inputs = [source for read in (deck, *others) for source in read.sources]
    write_sheet(path, annotated_copy(deck, findings), inputs)
    note(f"Wrote {path}. Its Findings sheet links to each coloured cell.")


def _show_coverage(deck: Deck) -> None:
    spares = Counter(question.category for question in deck.unplaced)
    rows = []
    for category in deck.categories:
        questions = (card.question(category.code) for card in deck.cards)
        covered = sum(bool(question and question.is_complete) for question in questions)
        figures = (covered, len(deck.cards) - covered, spares.pop(category.code, 0))
        rows.append([f"{category.code:3} {category.name}", *(f"{figure:,}" for figure in figures)])
    if spares:
        rows.append(["    Other or none", "", "", f"{spares.total():,}"])
    show_table(["Category", "On cards", "Gaps", "Unplaced"], rows)
