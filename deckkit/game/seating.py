"""Who sits at the table."""

from collections.abc import Sequence

from deckkit.errors import DeckkitError
from deckkit.game.log import Player
from deckkit.game.rules import PLAYERS, check_player_count
from deckkit.words import name_key, shortened

_BOT_NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def people_in(text: str) -> list[str]:
    """From names with commas between them."""
    names = [shortened(name.strip(), 20) for name in text.split(",") if name.strip()]
    if len(set(map(name_key, names))) < len(names):
        message = "Two players have the same name. Add an initial to one."
        raise DeckkitError(message, option="--players", value=names)
    return names


def room_for_bots(people: int) -> tuple[int, int]:
    """The fewest and the most that make a game."""
    return max(0, PLAYERS[0] - people), max(0, PLAYERS[-1] - people)


def seat(people: Sequence[str], bots: int, kind: str) -> list[Player]:
    check_player_count(len(people) + bots)
    robots = [{"name": f"{name} (bot)", "bot": kind} for name in _BOT_NAMES[:bots]]
    return [*(Player(name=name) for name in people), *map(Player.model_validate, robots)]
