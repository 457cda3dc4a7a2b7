"""`simulate`."""

from collections.abc import Sequence

from pydantic import Field

from deckkit.deck.models import Deck
from deckkit.deck.settings import LONGEST_TRACK, SHORTEST_TRACK
from deckkit.errors import DeckkitError
from deckkit.game.bots import BOTS, parse_skill
from deckkit.game.playtest import playable_cards
from deckkit.game.report import Simulation
from deckkit.game.rules import check_player_count, new_seed
from deckkit.game.simulation import Setup, play_games, suggest_track
from deckkit.progress import Progress
from deckkit.storage.toml import Strict, checked


class _Figures(Strict):
    games: int = Field(ge=1, le=10_000_000)
    track: int = Field(ge=SHORTEST_TRACK, le=LONGEST_TRACK)
    minutes: float | None = Field(ge=1, le=1000)
    pace: float = Field(ge=1, le=1000)


def simulate(
    deck: Deck,
    *,
    players: int = 4,
    games: int = 2000,
    track: int | None = None,
    skill: float | str | Sequence[str] = (),
    bot: str = "random",
    minutes: float | None = None,
    pace: float = 95,
    seed: int | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Lets bots play the deck's game many times."""
    rules = deck.settings.game
    track = rules.track if track is None else track
    given = {"games": games, "track": track, "minutes": minutes, "pace": pace}
    figures = checked(_Figures, given, "In the options")
    check_player_count(players)
    skills = [str(skill)] if isinstance(skill, str | float | int) else skill
    chances = parse_skill(skills, players, deck.categories)
    setup = Setup(figures.track, rules.jump_ship_faces, _bots_by_seat(bot, players), chances)
    seed = new_seed() if seed is None else seed
    summary = play_games(setup, figures.games, seed, progress)
    turns = figures.minutes * 60 / figures.pace if figures.minutes else None
    suggested = suggest_track(setup, turns, seed) if turns else None
    cards = len(playable_cards(deck))
    return Simulation(setup, summary, deck.codes, cards, seed, figures.pace, suggested)


def _bots_by_seat(kinds: str, players: int) -> list[str]:
    bots = [kind.strip().lower() for kind in kinds.split(",")]
    if len(bots) not in (1, players) or not set(bots) <= BOTS.keys():
        message = f"--bot: give random or smart, or one for each of the {players} seats."
        raise DeckkitError(message, option="--bot", value=kinds, choices=list(BOTS))
    return bots * (players // len(bots))
