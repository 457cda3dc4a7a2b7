"""`deckkit replace`."""

import sys
from pathlib import Path
from typing import Any

import click

from deckkit.api.revising import replace_questions
from deckkit.cli import changes, options
from deckkit.cli.terminal import note, say
from deckkit.deck.models import Question
from deckkit.editing.replacing import ReplaceResult, Swap
from deckkit.words import counted, listed


@click.command("replace")
@changes.deck
@click.option("--rule", multiple=True, metavar="RULE", help="Those with this finding of validate.")
@click.option("--flagged", is_flag=True, help="Those that were flagged in a playtest.")
@click.option("--question", multiple=True, metavar="CARD:CODE", help="This one, as in 75:SG.")
@click.option(
    "--from",
    "from_deck",
    type=options.PATH,
    metavar="DECK",
    help="Take the new ones from this deck, or from starter, and not from the spares.",
)
@changes.dry_run
def command(deck: Path, dry_run: bool, **asked: Any) -> None:
    """Swap questions for clean spares, each in the same place.

    What is taken out goes to a sheet in the deck's set-aside folder, and is not dealt again.

    \b
    deckkit replace mydeck --flagged
    deckkit replace mydeck --rule needs-options --rule goes-stale --from starter
    deckkit replace mydeck --question 75:SG
    """
    result = replace_questions(deck, **asked, dry_run=dry_run)
    note(*result.notes)
    for swap in (*result.replaced, *result.not_replaced):
        _show(swap)
    if result.replaced:
        count = counted(len(result.replaced), "question")
        say(f"{'Would replace' if dry_run else 'Replaced'} {count}.", bold=True)
    if result.not_replaced:
        _say_what_stays(result, asked["from_deck"])
    elif not result.replaced:
        say(f"No question on a card {'is flagged' if not asked['rule'] else 'has that finding'}.")
    changes.say_what_was_written(result.paths, deck, dry_run)
    sys.exit(changes.LEFT_UNDONE if result.not_replaced else 0)


def _show(swap: Swap) -> None:
    say(f"{swap.card}:{swap.old.category} ({swap.old.cell()})", bold=True)
    say(swap.reason, 2, dim=True)
    if swap.new:
        say(f"Out: {_said(swap.old)}", 2, fg="red")
        say(f"In:  {_said(swap.new)}", 2, fg="green")
    else:
        say(f"Stays: {_said(swap.old)}", 2, fg="yellow")
    say()


def _said(question: Question) -> str:
    return f"{question.text} ({question.answer or 'no answer'})"


def _say_what_stays(result: ReplaceResult, source: Path | None) -> None:
    codes = {swap.old.category for swap in result.not_replaced}
    names = listed((c.name for c in result.deck.categories if c.code in codes), "or")
    lacking = f"{source} has" if source else "the spares have"
    say(
        f"Could not replace {counted(len(result.not_replaced), 'question')}, as {lacking} nothing "
        f"clean that fits{f' in {names}' if names else ''}. "
        f"Try --from {'another deck' if source else 'starter'}.",
        bold=True,
    )
