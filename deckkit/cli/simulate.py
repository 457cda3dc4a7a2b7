"""`deckkit simulate`."""

from collections import Counter
from typing import Any

import click

from deckkit.api.simulating import simulate
from deckkit.cli import options
from deckkit.cli.terminal import note, progress_bar, say, show_table, write
from deckkit.game.report import Simulation
from deckkit.game.rules import RULEBOOK_PLAYERS
from deckkit.game.simulation import Estimate
from deckkit.reading.loading import Source
from deckkit.words import counted
from deckkit.writing.json_files import json_bytes

_BARS, _LONGEST_BAR = 12, 50


@click.command("simulate")
@options.deck
@click.option("--players", type=int, default=4, help="2 to 8.  [default: 4]")
@click.option("--games", type=click.IntRange(1, 10_000_000), default=2000, help="[default: 2000]")
@options.track
@options.skill
@click.option(
    "--bot",
    default="random",
    metavar="KIND",
    help="random or smart; or one for each seat, with commas.",
)
@click.option(
    "--minutes", type=click.FloatRange(1, 1000), help="Suggest a track for a game this long."
)
@click.option(
    "--pace",
    type=click.FloatRange(1, 1000),
    default=95,
    metavar="SECONDS",
    help="Time for a turn.  [default: 95]",
)
@options.seed
@options.text_or_json
def command(source: Source, skills: tuple[str, ...], output_format: str, **asked: Any) -> None:
    """Let bots play many games, to see how long and how fair the game is.

    \b
    deckkit simulate --players 6 --games 10000
    deckkit simulate mydeck --minutes 30 --skill 0.5 --skill HL=0.3
    """
    deck = options.open_deck(source, needs_cards=True)
    with progress_bar("Playing") as progress:
        report = simulate(deck, skill=skills, progress=progress, **asked)
    if report.players < RULEBOOK_PLAYERS:
        note("The rulebook needs four players, so this is by a house rule of deckkit's own.")
    if output_format == "json":
        write(json_bytes(report.as_json()), newline=False)
    else:
        _show(report)


def _show(report: Simulation) -> None:
    summary, players = report.summary, report.players
    games, track = counted(report.games, "game"), report.setup.track
    say(f"{games} of {players} bots on a track of {track} (seed {report.seed})", bold=True)
    a_game = {
        "Questions": summary.turns,
        f"Minutes, at {report.pace:g} seconds a turn": report.minutes,
        "Totem swaps": summary.swaps,
        **{
            f"Questions in {'row ' * code.isdecimal()}{code}": asked
            for code, asked in report.asked.items()
        },
    }
    wins = {
        "Seat 1 (goes first)": summary.wins_by_seat[0],
        **{f"Seat {seat}": share for seat, share in enumerate(summary.wins_by_seat[1:], 2)},
    }
    if players > 2:
        followers = f"{players - 2} who start as followers" if players > 3 else "follower"
        wins["The 2 who start as leaders"] = summary.wins_by_rank["leader"]
        wins[f"The {followers}"] = summary.wins_by_rank["follower"]
    repeats = {
        "Before a card comes again": report.games_before_a_card_repeats,
        "Before a question must come again": report.games_before_a_question_repeats,
    }
    _show_estimates("A game", a_game)
    _show_estimates("Wins", wins, ".1%")
    _show_estimates(f"Games from {counted(report.cards, 'card')}", repeats)
    _show_histogram(summary.lengths)
    if report.suggested:
        track, turns = report.suggested
        say(
            f"\nA track of {track} gives games of about {turns * report.pace / 60:.0f} minutes. "
            f"Write track = {track} under [game] in deck.toml.",
            bold=True,
        )


def _show_estimates(title: str, estimates: dict[str, Estimate], form: str = ".1f") -> None:
    rows = [
        (label, f"{value:{form}}", f"{low:{form}} to {high:{form}}")
        for label, (value, low, high) in estimates.items()
    ]
    say()
    show_table([title.ljust(42), "  Mean", "    95% interval"], rows)


def _show_histogram(lengths: Counter[int]) -> None:
    step = (max(lengths) - min(lengths)) // _BARS + 1
    starts = range(min(lengths), max(lengths) + 1, step)
    bars = {start: sum(lengths[start + n] for n in range(step)) for start in starts}
    say("\nGames, by number of questions", bold=True)
    for start, games in bars.items():
        label = f"{start}-{start + step - 1}" if step > 1 else str(start)
        say(f"{label:>7} {'█' * round(_LONGEST_BAR * games / max(bars.values()))} {games:,}")
