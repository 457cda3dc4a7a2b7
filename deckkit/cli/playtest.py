"""`deckkit playtest`."""

import os
import random
import shlex
import sys
from datetime import datetime
from itertools import count
from pathlib import Path

import click

from deckkit.cli import options
from deckkit.cli.console import Console
from deckkit.cli.prompts import QuitError, read_line
from deckkit.cli.terminal import INTERRUPTED, note, plain, say, write
from deckkit.deck.models import Deck
from deckkit.errors import DeckkitError, FaultyDeckError
from deckkit.game.bots import parse_skill
from deckkit.game.evidence import gather, log_files, log_folder, read_logs
from deckkit.game.log import Log, Start
from deckkit.game.playtest import Playtest, playable_cards
from deckkit.game.rules import check_player_count, draw_totems
from deckkit.reading.loading import resolve
from deckkit.storage.files import bundled
from deckkit.words import counted, listed, name_key, shortened

_BOT_NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


@click.command("playtest")
@options.deck
@click.option("--players", metavar="NAMES", help="The people, in seat order, as in Ann,Bob.")
@click.option(
    "--bots", type=click.IntRange(0), help="How many bots join them, to make 4 to 8 in all."
)
@click.option(
    "--bot", type=options.choice("smart", "random"), default="smart", help="[default: smart]"
)
@options.skill
@options.track
@options.seed
@click.option("--log", "log_path", type=options.PATH, metavar="FILE", help="Where to keep the log.")
@click.option("--resume", type=options.PATH, metavar="LOG", help="Carry on with a game.")
def command(
    paths: tuple[Path, ...],
    columns: str | None,
    players: str | None,
    bots: int | None,
    bot: str,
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
    """

    if resume:
        if skills or any(given is not None for given in (players, bots, track, seed, log_path)):
            raise DeckkitError(
                "--resume takes the players and the settings from the log. Give it alone.",
                option="--resume",
            )
        log = Log.read(resume)
        remembered = [resume.parent / path for path in log.start.deck] or [bundled("decks/starter")]
        _play(_open(paths or tuple(remembered), columns or log.start.columns), log)
        return
    if players and (strays := [str(p) for p in paths if not (p.suffix or resolve(p).exists())]):
        names = shlex.quote(",".join([players.rstrip(","), *(s.strip(",") for s in strays)]))
        raise DeckkitError(
            f"{strays[0]}: there is no such deck. If it is a player, write --players {names}",
            option="--players",
        )
    deck = _open(paths, columns)
    table = _seat(players, bots, bot)
    seed = random.randrange(1_000_000) if seed is None else seed
    log_path = log_path or _new_log_path(deck)
    start = {
        "deck": _remember(deck, paths, log_path),
        "columns": columns,
        "seed": seed,
        "players": table,
        "totems": draw_totems(len(table), random.Random(f"{seed} totems")),
        "track": track or deck.settings.game.track,
        "jump_ship_faces": deck.settings.game.jump_ship_faces,
        "skill": parse_skill(skills, len(table), deck.categories),
    }
    _play(deck, Log.create(log_path, Start.model_validate(start)))


def _open(paths: tuple[Path, ...], columns: str | None) -> Deck:

    deck = options.open_deck(paths, columns)
    playable = {card.number for card in playable_cards(deck)}
    if not playable:
        raise FaultyDeckError("The deck has no complete card to play. See 'deckkit validate'.")
    if faulty := [card.number for card in deck.cards if card.number not in playable]:
        left_out = shortened(listed(faulty), 60)
        note(f"Playing with {counted(len(playable), 'complete card')}. Left out: card {left_out}.")
    return deck


def _ask_who_plays() -> tuple[list[str], int]:

    while True:
        try:
            names = _names(
                read_line("Who is playing? Names with commas between, or Enter to watch bots.")
            )
            fewest, reply = max(0, 4 - len(names)), ""
            if 0 < len(names) < 8:
                reply = read_line(
                    f"How many bots? {fewest} to {8 - len(names)}, or Enter for {fewest}."
                )
            bots = int(reply) if reply.isdecimal() and len(reply) < 5 else fewest
            check_player_count(len(names) + bots)
            return names, bots
        except QuitError:
            raise DeckkitError(
                "Nobody is playing. Use --players Ann,Bob or --bots 4.", option="--players"
            ) from None
        except DeckkitError as error:
            say(str(error))


def _seat(players: str | None, bots: int | None, bot: str) -> list[dict[str, str]]:
    names = _names(players or "")
    if players is None and bots is None:
        names, bots = _ask_who_plays()
    check_player_count(len(names) + (bots or 0))
    robots = [{"name": f"{name} (bot)", "bot": bot} for name in _BOT_NAMES[: bots or 0]]
    return [*({"name": name} for name in names), *robots]


def _names(text: str) -> list[str]:
    names = [shortened(name.strip(), 20) for name in plain(text).split(",") if name.strip()]
    if len(set(map(name_key, names))) < len(names):
        raise DeckkitError(
            "Two players have the same name. Add an initial to one.", option="--players"
        )
    return names


def _new_log_path(deck: Deck) -> Path:

    stamp = f"{datetime.now():%Y-%m-%d}"
    paths = (log_folder(deck) / f"{stamp}-{number}.jsonl" for number in count(1))
    return next(path for path in paths if not path.exists())


def _remember(deck: Deck, paths: tuple[Path, ...], log_path: Path) -> list[str]:
    """Relative paths still work after the deck's folder has been moved."""
    if deck.is_bundled and not paths:
        return []
    places = [deck.folder] if deck.folder and len(paths) < 2 else paths
    home = log_path.resolve().parent
    resolved = [place.resolve() for place in places]
    return [
        Path(os.path.relpath(p, home) if p.drive == home.drive else p).as_posix() for p in resolved
    ]


def _play(deck: Deck, log: Log) -> None:

    earlier, problems = read_logs(path for path in log_files(deck) if not path.samefile(log.path))
    for line in (*problems, f"Seed {log.start.seed}. The log is {log.path}"):
        note(line)
    console = Console(Playtest(deck, log, gather(earlier)))
    try:
        console.play()
    except (QuitError, KeyboardInterrupt) as stop:
        console.report()
        say("\nThe game is saved. To carry on:")
        write(plain(f"  deckkit playtest --resume {shlex.quote(str(log.path))}"))
        sys.exit(INTERRUPTED if isinstance(stop, KeyboardInterrupt) else 0)
    if console.has_people:
        console.report()
