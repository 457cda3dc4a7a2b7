"""`deckkit merge`."""

import shlex
import sys
from collections import Counter
from pathlib import Path

import click

from deckkit.api.revising import merge_copy
from deckkit.cli import changes, options
from deckkit.cli.terminal import note, say
from deckkit.editing.merging import Row, RowChange
from deckkit.words import counted


@click.command("merge")
@changes.deck
@click.argument("copy", metavar="COPY.xlsx", type=options.PATH)
@changes.dry_run
def command(deck: Path, copy: Path, dry_run: bool) -> None:
    """Take in a co-editor's changes to a copy made by export --to xlsx.

    The copy may be sorted in any way. A question that both sides changed stays as it is.

    \b
    deckkit export mydeck --to xlsx -o for-sam.xlsx
    deckkit merge mydeck from-sam.xlsx
    """
    result = merge_copy(deck, copy, dry_run=dry_run)
    note(*result.notes)
    for change in result.changes:
        _show(change, _kind(change).title(), {"Before": change.before, "After": change.after})
    for conflict in result.conflicts:
        sides = {"Exported": conflict.exported, "Deck": conflict.before, "Copy": conflict.after}
        _show(conflict, "Not taken", {s: r for s, r in sides.items() if r or s != "Exported"})
    kinds = Counter(map(_kind, result.changes))
    if result.changes or result.conflicts:
        say(
            f"{counted(kinds['changed'], 'question')} changed, {kinds['added']:,} added and "
            f"{kinds['deleted']:,} deleted; {len(result.conflicts):,} not taken.",
            bold=True,
        )
    else:
        say(f"{copy.name} has no change that the deck lacks.")
    if result.conflicts:
        say("Settle what was not taken by hand, in the deck's sheets.")
    emptied = {_place(change.before) for change in result.changes}
    if result.deck.folder and emptied - {
        None,
        *(_place(change.after) for change in result.changes),
    }:
        into = f"--into {shlex.quote(str(deck))} --max-cards {len(result.deck.cards)}"
        say(f"A card has a gap now. To fill it from the spares: deckkit import {into}")
    changes.say_what_was_written(result.paths, deck, dry_run)
    sys.exit(changes.LEFT_UNDONE if result.conflicts else 0)


def _kind(change: RowChange) -> str:
    return "added" if not change.before else "changed" if change.after else "deleted"


def _place(row: Row | None) -> tuple[str, str | None] | None:
    return (row["Card"], row.get("Category")) if row and "Card" in row else None


def _show(change: RowChange, what: str, sides: dict[str, Row | None]) -> None:
    rows = [row for row in sides.values() if row]
    card = f"card {rows[0]['Card']}" if "Card" in rows[0] else "on no card"
    cells = "; ".join(str(where) for where in (change.in_deck, change.in_copy) if where)
    heading = f"{what}: {card}, {rows[0].get('Category', 'no category')} ({cells or 'deleted'})"
    say(heading, bold=True, fg="yellow" if change.obstacle else None)
    if change.obstacle:
        say(change.obstacle, 2)
    shown = _differing(rows)
    if len(rows) < len(sides):
        shown = list(dict.fromkeys(("Question", "Answer", *shown)))
    elif change.obstacle and change.exported and {"Question", "Answer"} <= set(shown):
        # Of another question altogether, every column would differ.
        shown = list(dict.fromkeys(("Question", "Answer", *_differing([rows[0], rows[-1]]))))
    if "Question" not in shown:
        say(rows[0].get("Question", ""), 2, dim=True)
    if not shown:
        say("Only its italics, or its raised or lowered text, differ.", 2)
    for side, row in sides.items() if shown else ():
        said = " | ".join(f"{h}: {row.get(h, '(empty)')}" for h in shown) if row else "(no row)"
        say(f"{side + ':':{max(map(len, sides)) + 1}} {said}", 2)
    say()


def _differing(rows: list[Row]) -> list[str]:
    headers = dict.fromkeys(header for row in rows for header in row)
    return [header for header in headers if len({row.get(header) for row in rows}) > 1]
