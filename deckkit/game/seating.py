"""Who sits at the table."""

from collections.abc import Sequence

from deckkit.errors import DeckkitError
from deckkit.game.log import Player
from deckkit.game.rules import PLAYERS, RULEBOOK_PLAYERS, check_player_count
from deckkit.words import listed, name_key, shortened

_BOT_NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def people_in(text: str) -> list[str]:
    """From names with commas between them."""
    names = [shortened(name.strip(), 20) for name in text.split(",") if name.strip()]
    if len(set(map(name_key, names))) < len(names):
        message = "Two players have the same name. Add an initial to one."
        raise DeckkitError(message, option="--players", value=names)
    return names


def room_for_bots(people: int) -> tuple[int, int, int]:
    """The fewest and the most that make a game, and the fewest that make the rulebook's."""
    fewest, most, usual = (max(0, n - people) for n in (PLAYERS[0], PLAYERS[-1], RULEBOOK_PLAYERS))
    return fewest, most, usual


def seats_of(names: Sequence[str], players: Sequence[Player], option: str) -> list[int]:
    seats = {name_key(player.name): seat for seat, player in enumerate(players)}
    if unknown := next((name for name in names if name_key(name) not in seats), None):
        choices = [player.name for player in players]
        message = f'{option}: "{unknown}" is not playing. Name {listed(choices, "or")}.'
        raise DeckkitError(message, option=option, value=unknown, choices=choices)
    return [seats[name_key(name)] for name in names]


def seat(people: Sequence[str], bots: int, kind: str) -> list[Player]:
    check_player_count(len(people) + bots)
    robots = [{"name": f"{name} (bot)", "bot": kind} for name in _BOT_NAMES[:bots]]
    return [*(Player(name=name) for name in people), *map(Player.model_validate, robots)]
