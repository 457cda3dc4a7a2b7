"""`deckkit playtest`."""

import shlex
import sys
from pathlib import Path

import click

from deckkit.api.playtesting import in_play, resume_playtest, start_playtest
from deckkit.cli import options
from deckkit.cli.console import Console
from deckkit.cli.prompts import QuitError, read_line
from deckkit.cli.terminal import INTERRUPTED, note, plain, say, write
from deckkit.deck.phrases import Phrases
from deckkit.errors import DeckkitError
from deckkit.game.log import Player
from deckkit.game.playtest import Playtest
from deckkit.game.seating import people_in, room_for_bots, seat
from deckkit.reading.loading import Source, resolve


@click.command("playtest")
@options.deck
@click.option("--players", metavar="NAMES", help="The people, in seat order, as in Ann,Bob.")
@click.option(
    "--bots", type=click.IntRange(0), help="How many bots join them, to make 2 to 8 in all."
)
@click.option(
    "--bot", type=options.choice("smart", "random"), default="smart", help="[default: smart]"
)
@click.option(
    "--easy-for", multiple=True, metavar="NAME", help="Easy questions when they answer alone."
)
@options.cards
@options.shown_options("shown")
@options.skill
@options.track
@options.seed
@click.option("--log", "log_path", type=options.PATH, metavar="FILE", help="Where to keep the log.")
@click.option("--resume", type=options.PATH, metavar="LOG", help="Carry on with a game.")
def command(
    source: Source,
    players: str | None,
    bots: int | None,
    bot: str,
    easy_for: tuple[str, ...],
    chosen: str,
    shown: str | None,
    skills: tuple[str, ...],
    track: int | None,
    seed: int | None,
    log_path: Path | None,
    resume: Path | None,
) -> None:
    """Play the deck at the console, with people, bots or both.

    \b
    deckkit playtest
    deckkit playtest mydeck --players Ann,Bob --bots 2
    deckkit playtest mydeck --players Mum,Dad,Kim --easy-for Kim --cards 1-12
    """
    if resume:
        settings = (players, bots, track, seed, log_path, shown)
        if skills or easy_for or chosen or any(given is not None for given in settings):
            message = "--resume takes the players and the settings from the log. Give it alone."
            raise DeckkitError(message, option="--resume")
        _play(*resume_playtest(resume, source))
        return
    if players:
        _check_no_player_is_taken_for_a_deck(players, source)
    deck = in_play(options.open_deck(source, {"options": shown}, needs_cards=True), chosen)
    if players is None and bots is None:
        table = _ask_who_plays(bot, Phrases(deck.settings, deck.folder))
    else:
        table = seat(people_in(plain(players or "")), bots or 0, bot)
    easy = people_in(plain(",".join(easy_for)))
    _play(
        *start_playtest(
            deck,
            source,
            table,
            cards=chosen,
            easy_for=easy,
            skills=skills,
            track=track,
            seed=seed,
            log=log_path,
        )
    )


def _check_no_player_is_taken_for_a_deck(players: str, source: Source) -> None:
    if strays := [str(p) for p in source.paths if not (p.suffix or resolve(p).exists())]:
        names = shlex.quote(",".join([players.rstrip(","), *(s.strip(",") for s in strays)]))
        raise DeckkitError(
            f"{strays[0]}: there is no such deck. If it is a player, write --players {names}",
            option="--players",
        )


def _ask_who_plays(bot: str, phrases: Phrases) -> list[Player]:
    while True:
        try:
            people = people_in(read_line(phrases("game.who_plays")))
            (fewest, most, usual), reply = room_for_bots(len(people)), ""
            if people and most:
                reply = read_line(
                    phrases("game.how_many_bots", fewest=fewest, most=most, usual=usual)
                )
            return seat(people, int(reply) if reply.isdecimal() and len(reply) < 5 else usual, bot)
        except QuitError:
            message = "Nobody is playing. Use --players Ann,Bob or --bots 4."
            raise DeckkitError(message, option="--players") from None
        except DeckkitError as error:
            say(str(error))


def _play(game: Playtest, notes: list[str]) -> None:
    log, console = game.log, Console(game)
    note(*notes, f"Seed {log.start.seed}. The log is {log.path}")
    try:
        console.play()
    except (QuitError, KeyboardInterrupt) as stop:
        console.report()
        say("\n" + game.say("game.saved"))
        write(plain(f"  deckkit playtest --resume {shlex.quote(str(log.path))}"))
        sys.exit(INTERRUPTED if isinstance(stop, KeyboardInterrupt) else 0)
    if console.has_people:
        console.report()
