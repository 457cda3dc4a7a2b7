"""`deckkit simulate`."""

import random
from collections import Counter
from pathlib import Path
from typing import Any

import click

from deckkit.cli import options
from deckkit.cli.terminal import progress_bar, say, show_table, write
from deckkit.errors import DeckkitError
from deckkit.game.bots import BOTS, parse_skill
from deckkit.game.playtest import playable_cards
from deckkit.game.rules import check_player_count
from deckkit.game.simulation import Estimate, Setup, simulate, suggest_track
from deckkit.sheets.writing import json_bytes
from deckkit.words import counted

_BARS, _LONGEST_BAR = 12, 50


@click.command("simulate")
@options.deck
@click.option("--players", type=int, default=4, help="4 to 8.  [default: 4]")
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
def command(
    paths: tuple[Path, ...],
    columns: str | None,
    players: int,
    games: int,
    track: int | None,
    skills: tuple[str, ...],
    bot: str,
    minutes: float | None,
    pace: float,
    seed: int | None,
    output_format: str,
) -> None:
    """Let bots play many games, to see how long and how fair the game is.

    \b
    deckkit simulate --players 6 --games 10000
    deckkit simulate mydeck --minutes 30 --skill 0.5 --skill HL=0.3
    """

    check_player_count(players)
    bots = [name.strip().lower() for name in bot.split(",")]
    if len(bots) not in (1, players) or not set(bots) <= BOTS.keys():
        raise DeckkitError(f"--bot: give random or smart, or one for each of the {players} seats.")
    deck = options.open_deck(paths, columns)
    rules, skill = deck.settings.game, parse_skill(skills, players, deck.categories)
    setup = Setup(track or rules.track, rules.jump_ship_faces, bots * (players // len(bots)), skill)
    seed = random.randrange(1_000_000) if seed is None else seed
    with progress_bar("Playing") as progress:
        summary = simulate(setup, games, seed, progress)
    cards = len(playable_cards(deck))
    figures: dict[str, Any] = {
        "mean_turns": summary.turns,
        "mean_minutes": summary.turns.times(pace / 60),
        "mean_swaps": summary.swaps,
        "games_before_a_card_repeats": summary.turns.goes_into(cards),
        "games_before_a_question_repeats": max(summary.asked).goes_into(cards),
        "wins_by_seat": summary.wins_by_seat,
        "wins_by_starting_rank": summary.wins_by_rank,
        "asked_by_category": {
            c.code: n for c, n in zip(deck.categories, summary.asked, strict=True)
        },
    }
    report: dict[str, Any] = {
        "games": games,
        "players": players,
        "track": setup.track,
        "seed": seed,
    }
    report |= {"cards": cards, "turns_deviation": summary.turns_deviation}
    if minutes:
        best, turns = suggest_track(setup, minutes * 60 / pace, seed)
        report["suggestion"] = {"track": best, "minutes": turns * pace / 60}
    if output_format == "json":
        report |= _each(figures, 0) | {"intervals": _each(figures, slice(1, 3))}
        write(
            json_bytes(report | {"histogram": dict(sorted(summary.lengths.items()))}), newline=False
        )
    else:
        _show(report, figures, summary.lengths, pace)


def _each(figures: Any, part: int | slice) -> Any:
    """The same shape, with a part of every estimate in its place."""
    if isinstance(figures, dict):
        return {name: _each(figure, part) for name, figure in figures.items()}
    return [_each(f, part) for f in figures] if isinstance(figures, list) else figures[part]


def _show(
    report: dict[str, Any], figures: dict[str, Any], lengths: Counter[int], pace: float
) -> None:
    def row(label: str, estimate: Estimate, form: str = ".1f") -> tuple[str, str, str]:
        return label, f"{estimate.value:{form}}", f"{estimate.low:{form}} to {estimate.high:{form}}"

    def table(title: str, rows: list[tuple[str, str, str]]) -> None:
        say()
        show_table([title.ljust(42), "  Mean", "    95% interval"], rows)

    players = report["players"]
    games = counted(report["games"], "game")
    say(
        f"{games} of {players} bots on a track of {report['track']} (seed {report['seed']})",
        bold=True,
    )
    table(
        "A game",
        [
            row("Questions", figures["mean_turns"]),
            row(f"Minutes, at {pace:g} seconds a turn", figures["mean_minutes"]),
            row("Totem swaps", figures["mean_swaps"]),
            *(row(f"Questions in {code}", n) for code, n in figures["asked_by_category"].items()),
        ],
    )
    ranks = figures["wins_by_starting_rank"]
    seats = enumerate(figures["wins_by_seat"], 1)
    table(
        "Wins",
        [
            *(
                row(f"Seat {seat}{' (goes first)' * (seat == 1)}", wins, ".1%")
                for seat, wins in seats
            ),
            row("The 2 who start as leaders", ranks["leader"], ".1%"),
            row(f"The {players - 2} who start as followers", ranks["follower"], ".1%"),
        ],
    )
    table(
        f"Games from {counted(report['cards'], 'card')}",
        [
            row("Before a card comes again", figures["games_before_a_card_repeats"]),
            row("Before a question must come again", figures["games_before_a_question_repeats"]),
        ],
    )
    _show_histogram(lengths)
    if best := report.get("suggestion"):
        say(
            f"\nA track of {best['track']} gives games of about {best['minutes']:.0f} minutes. "
            f"Write track = {best['track']} under [game] in deck.toml.",
            bold=True,
        )


def _show_histogram(lengths: Counter[int]) -> None:
    step = (max(lengths) - min(lengths)) // _BARS + 1
    starts = range(min(lengths), max(lengths) + 1, step)
    bars = {start: sum(lengths[start + n] for n in range(step)) for start in starts}
    say("\nGames, by number of questions", bold=True)
    for start, games in bars.items():
        label = f"{start}-{start + step - 1}" if step > 1 else str(start)
        say(f"{label:>7} {'█' * round(_LONGEST_BAR * games / max(bars.values()))} {games:,}")
