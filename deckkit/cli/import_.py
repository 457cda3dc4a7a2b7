"""`deckkit import`."""

import shlex
import sys
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import click

from deckkit.api.importing import import_sheets
from deckkit.checks.coverage import still_needed
from deckkit.cli import changes, options
from deckkit.cli.findings import show_findings
from deckkit.cli.terminal import note, plain, say, show_table
from deckkit.editing.importing import ImportResult
from deckkit.errors import DeckkitError
from deckkit.reading.categories import Matcher
from deckkit.words import counted, listed

_MOST_LISTED = 30


@click.command("import")
@click.argument("sheets", metavar="[SHEET]...", nargs=-1, type=options.PATH)
@click.option("--into", required=True, type=options.PATH, help="The deck folder, new or old.")
@options.how_to_read
@options.own_terms
@click.option(
    "--map", "maps", multiple=True, metavar="THEIRS=OURS", help="As in Animals=WC or art.csv=PC."
)
@click.option("--category", metavar="CODE", help="The category for questions that have none.")
@click.option("--spread", is_flag=True, help="Share questions that have no category evenly.")
@click.option(
    "--where", multiple=True, metavar="TEST", help="As in difficulty=easy or type!=boolean."
)
@click.option(
    "--fill-from",
    type=options.PATH,
    metavar="DECK",
    help="Complete the deck from this one, or from starter.",
)
@click.option(
    "--cards", type=click.IntRange(1, 10_000), help="How many cards to aim for.  [default: 400]"
)
@click.option(
    "--max-cards",
    type=click.IntRange(1, 10_000),
    help="Stop at this many, and keep the rest as spares.",
)
@click.option(
    "--against",
    multiple=True,
    type=options.PATH,
    metavar="DECK",
    help="Leave out what this earlier volume asked.",
)
@click.option("--csv", is_flag=True, help="Write CSV files, not workbooks.")
@changes.dry_run
def command(sheets: tuple[Path, ...], maps: tuple[str, ...], dry_run: bool, **asked: Any) -> None:
    """Deal other sheets' questions into a deck.

    Questions with no finding are dealt first, and none with an error. Cards already dealt stay
    as they are. With no sheet, deals the deck's spares.

    \b
    deckkit import pub-quiz.xlsx --into mydeck
    deckkit import ours.csv --into family --spread --fill-from starter --cards 80
    deckkit import fragen.xlsx --into schule --own-categories --language de
    deckkit import bank.json --into volume-2 --against volume-1 --max-cards 400
    """
    asked["map"] = _parse_maps(maps)
    if sys.stdin.isatty() and sys.stdout.isatty():
        # The deck is not locked while somebody thinks.
        try:
            trial = import_sheets(*sheets, **asked, dry_run=True)
        except DeckkitError as refusal:
            asked["columns"] = _ask_which_reading(refusal)
            trial = import_sheets(*sheets, **asked, dry_run=True)
        if trial.own_categories_found and _ask_for_own_categories(trial):
            asked["own_categories"] = True
        elif trial.unplaced and trial.unmatched:
            asked |= _ask_for_categories(trial, asked["map"])
            trial = import_sheets(*sheets, **asked, dry_run=True) if asked["fill_from"] else trial
        if trial.passes_count and not dry_run:
            asked["max_cards"] = _ask_where_to_stop(trial)
    result = import_sheets(*sheets, **asked, dry_run=dry_run)
    note(*result.notes)
    _summarise(result, asked["into"], dry_run)


def _parse_maps(maps: tuple[str, ...]) -> dict[str, str]:
    mapped = {}
    for text in maps:
        # A name may have a comma in it, so a comma separates only when every part has its "=".
        parts = text.split(",") if all("=" in part for part in text.split(",")) else [text]
        for theirs, equals, ours in (part.rpartition("=") for part in parts):
            if not (equals and theirs.strip()):
                raise DeckkitError(
                    f'--map: "{text}" should look like Animals=WC.', option="--map", value=text
                )
            mapped[theirs.strip()] = ours.strip()
    return mapped


def _ask_which_reading(refusal: DeckkitError) -> str:
    """The `--columns` for the reading that is chosen. Any other refusal stands."""
    if not (readings := refusal.facts.get("readings")):
        raise refusal
    say(f"{refusal.location}: which of these is a question with its right answer?")
    for number, reading in enumerate(readings, 1):
        say(f"{number}. {reading['question']}", 2)
        say(f"Answer: {reading['answer']}", 5)
    numbers = [str(number) for number in range(1, len(readings) + 1)]
    choice = click.prompt("Type its number", type=options.choice(*numbers, "neither"))
    if choice not in numbers:
        raise refusal
    columns: str = readings[numbers.index(choice)]["columns"]
    note(f"Reading it with --columns {shlex.quote(columns)}")
    return columns


def _ask_for_own_categories(result: ImportResult) -> bool:
    say(result.own_categories_found)
    return click.confirm("Do that?", default=True)


def _ask_for_categories(result: ImportResult, mapped: dict[str, str]) -> dict[str, Any]:
    """The options that the answers amount to."""
    chosen: dict[str, Any] = {"map": dict(mapped)}
    say("Some questions are not in one of the deck's categories:")
    for category in result.after.categories:
        say(f"{category.code:3} {category.name}", 2)
    say("Type a code or a name for each, or press Enter to keep those questions as spares.")
    matcher = Matcher(result.after.categories)
    for label, count in result.unmatched.most_common(_MOST_LISTED):
        questions = counted(count, "question")
        if label:
            answer = _ask(f"{plain(label)} ({questions})", matcher, ["spare"])
            if answer != "spare":
                chosen["map"][label] = answer
        else:
            prompt = f"No category ({questions}; 'spread' shares them evenly)"
            answer = _ask(prompt, matcher, ["spare", "spread"])
            code = answer if answer in result.after.codes else None
            chosen |= {"category": code, "spread": answer == "spread"}
    return chosen


def _ask_where_to_stop(result: ImportResult) -> int | None:
    wanted = result.after.settings.cards
    say(f"With all its own questions on cards, the deck would have {len(result.after.cards):,}.")
    prompt = f"Stop at {counted(wanted, 'card')}, as --max-cards {wanted} does?"
    return wanted if click.confirm(prompt, default=True) else None


def _ask(prompt: str, matcher: Matcher, words: list[str]) -> str:
    """One of `words`, or a category's code."""
    while True:
        typed: str = click.prompt(prompt, default="spare").strip().lower()
        if answer := typed if typed in words else matcher.any_code(typed):
            return answer
        say(f"Type one of {listed((c.code for c in matcher.categories), 'or')}, or press Enter.")


def _summarise(result: ImportResult, folder: Path, dry_run: bool) -> None:
    show_findings(result.findings)
    if unmatched := result.unmatched:
        rows = unmatched.most_common(_MOST_LISTED)
        show_table(["Not in a category", "Questions"], [(k or "(none)", f"{n:,}") for k, n in rows])
        label, code = rows[0][0], result.after.categories[-1].code
        way = (
            f"--map {shlex.quote(f'{label}={code}')}"
            if label
            else f"--category {code} (or --spread)"
        )
        deck = shlex.quote(str(folder))
        say(f"To place them: deckkit import --into {deck} {way}")
        if result.borrowed:
            first = "" if dry_run else f"run deckkit undo {deck}, and "
            say(f"That adds cards. To have them on these, {first}import again with {way}.")
        say("")
    if result.own_categories_found:
        say(f"{result.own_categories_found}\n")
    if read := result.rows_read:
        reasons = _tally(result.skipped.items())
        say(
            f"{counted(read, 'row')} read = {result.placed:,} placed + "
            f"{result.unplaced:,} unplaced + {result.skipped.total():,} skipped"
            + (f" ({reasons})." if reasons else "."),
            bold=True,
        )
    if result.spares_placed:
        say(f"{counted(result.spares_placed, 'earlier spare')} went onto cards.")
    if result.borrowed:
        say(f"{counted(result.borrowed, 'question')} came from the other deck.")
    cards, new = len(result.after.cards), result.new_cards
    say(f"The deck has {counted(cards, 'numbered card')}, {new:,} of them new.")
    _say_how_clean(result)
    changes.say_what_was_written(result.paths, folder, dry_run)


def _say_how_clean(result: ImportResult) -> None:
    if numbers := result.own_cards:
        say(f"Its own questions are on {'cards' if numbers[1:] else 'card'} {_ranges(numbers)}.")
    if warned := result.dealt_with_warnings:
        say(
            f"Dealt with a warning, for want of better: {counted(warned.total(), 'question')} "
            f"({_tally(warned.most_common())})."
        )
    elif result.placed or result.spares_placed or result.borrowed:
        say("No question that was dealt has a finding.")
    if held := result.held_back:
        count = counted(held.total(), "question")
        say(f"Held back in the spares: {count} ({_tally(held.most_common())}).")
    barred = set(map(id, result.barred))
    usable = tuple(question for question in result.after.unplaced if id(question) not in barred)
    if needs := still_needed(result.after.replace(unplaced=usable)):
        say(f"It needs {needs}.")


def _tally(counts: Iterable[tuple[str, int]]) -> str:
    return listed(f"{count:,} {reason}" for reason, count in counts)


def _ranges(numbers: Sequence[int]) -> str:
    """As `--cards` takes them: 1-3,7."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0]))
    return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
