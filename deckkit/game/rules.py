"""The rules of In Pursuit: a state and a move in, a new state and what happened out."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from random import Random
from typing import Any, Literal, NamedTuple

from deckkit.deck.settings import JUMP_SHIP, OVERTHROW, TEAM_CHALLENGE
from deckkit.errors import DeckkitError

PLAYERS = range(2, 9)
RULEBOOK_PLAYERS = 4
"""Fewer play by deckkit's house rule: a team may be a leader alone. The engine needs no more."""
RED, BLUE = 0, 1
TEAMS = ("red", "blue")
ASKERS_CHOICE = -1
FINAL_QUESTION = "Final Question"
"""A leader's own turn on Finish, which the rulebook does not name."""

Phase = Literal["roll", "action", "category", "name", "answer", "over"]
"""What the game is waiting for. "name" is the other leader picking who faces a Jump Ship."""


class IllegalMoveError(DeckkitError):
    pass


class Totem(NamedTuple):
    team: int
    is_leader: bool


class State(NamedTuple):
    track: int
    categories: int
    totems: tuple[Totem, ...]
    """By seat."""
    movers: tuple[int, int]
    """By team: 0 is Start and `track` is Finish."""
    seat: int
    """Whose turn it is; once the game is over, who won."""
    phase: Phase
    category: int = ASKERS_CHOICE
    action: str = ""
    """What the option die shows, until an action has been chosen."""
    answerer: int = -1
    """For a Team Challenge, the leader who speaks for the team."""

    def leader(self, team: int) -> int:
        return self.totems.index((team, True))

    def members(self, team: int) -> list[int]:
        return [seat for seat, totem in enumerate(self.totems) if totem.team == team]

    @property
    def team(self) -> int:
        return self.totems[self.seat].team

    @property
    def chooser(self) -> int:
        """Who makes the choice that the game is waiting for."""
        return self.leader(1 - self.team) if self.phase == "name" else self.seat

    @property
    def winner(self) -> int | None:
        return self.seat if self.phase == "over" else None


class Move(NamedTuple):
    phase: Phase
    value: Any
    """A category and an option; an action; a category; a seat; or whether the answer was right."""


class Event(NamedTuple):
    kind: Literal["moves", "swaps", "wins"]
    who: int
    """A team that moves, or a seat."""
    other: int = -1


def check_player_count(players: int) -> None:
    if players not in PLAYERS:
        raise DeckkitError(
            f"The game is for 2 to 8 players, people and bots together, not {players}. "
            + (
                "Play in groups, each holding one totem, and give each group one name."
                if players > PLAYERS[-1]
                else "Give a number in that range, with --players or --bots."
            ),
            option="--players",
            value=players,
            choices=PLAYERS,
        )


def new_seed() -> int:
    return Random().randrange(1_000_000)


def draw_totems(players: int, chance: Random) -> tuple[Totem, ...]:
    check_player_count(players)
    first = chance.randrange(2)
    cup = [Totem((first + index) % 2, is_leader=index < 2) for index in range(players)]
    chance.shuffle(cup)
    return tuple(cup)


def new_game(totems: Sequence[Totem], track: int, categories: int = 6) -> State:
    return State(track, categories, tuple(totems), (0, 0), totems.index(Totem(RED, True)), "roll")


@cache
def die_faces(categories: int) -> tuple[int, ...]:
    """The category on each of the six faces. Those left over from an even share are free."""
    shared = [category for category in range(categories) for _ in range(6 // categories)]
    return (*shared, *[ASKERS_CHOICE] * (6 - len(shared)))


@cache
def _rolls(categories: int) -> tuple[tuple[int, str], ...]:
    return tuple(product(dict.fromkeys(die_faces(categories)), (JUMP_SHIP, OVERTHROW)))


def roll_dice(jump_ship_faces: int, chance: Random, categories: int = 6) -> Move:
    face, option = divmod(int(chance.random() * 36), 6)
    action = JUMP_SHIP if option < jump_ship_faces else OVERTHROW
    return Move("roll", (die_faces(categories)[face], action))


def legal_values(state: State) -> Sequence[Any]:
    """What the next move's value may be."""
    match state.phase:
        case "roll":
            return _rolls(state.categories)
        case "action":
            nobody_to_overthrow = state.action == OVERTHROW and state.totems[state.seat].is_leader
            return (TEAM_CHALLENGE,) if nobody_to_overthrow else (TEAM_CHALLENGE, state.action)
        case "answer":
            return (True, False)
        case "name":
            return state.members(1 - state.team)
        case "category":
            return range(state.categories)
    return ()


def play(state: State, move: Move) -> tuple[State, list[Event]]:
    phase, value = move
    if phase != state.phase or value not in legal_values(state):
        raise IllegalMoveError(f"{phase} {value!r} is not allowed now.")
    if phase == "answer":
        return _resolve(state, value)
    # Building the state afresh is three times as quick as _replace, which simulation needs.
    table, category, action = state[:5], state.category, state.action
    if phase == "roll":
        return State(*table, "category" if value[0] == ASKERS_CHOICE else "action", *value), []
    if phase == "name":
        return State(*table, "answer", category, action, value), []
    if phase == "category" and action:
        return State(*table, "action", value, action), []
    if phase == "category":
        action = FINAL_QUESTION if state.totems[state.seat].is_leader else OVERTHROW
        return State(*table, "answer", value, action, state.leader(state.team)), []
    if value == JUMP_SHIP:
        return State(*table, "name", category, value), []
    asked_team = state.team if value == OVERTHROW else 1 - state.team
    return State(*table, "answer", category, value, state.leader(asked_team)), []


def _resolve(state: State, right: bool) -> tuple[State, list[Event]]:
    """Every action comes to this: right moves the answerer's team, and wrong moves the other."""
    track, categories, totems, movers, seat = state[:5]
    team, is_leader = totems[state.answerer]
    if right and is_leader and movers[team] == track:
        won = State(track, categories, totems, movers, state.answerer, "over")
        return won, [Event("wins", state.answerer)]
    events = []
    moving = team if right else 1 - team
    if movers[moving] < track:
        movers = (movers[RED] + (moving == RED), movers[BLUE] + (moving == BLUE))
        events.append(Event("moves", moving))
    if not right and state.action in (JUMP_SHIP, OVERTHROW):
        swapped = list(totems)
        swapped[seat], swapped[state.answerer] = totems[state.answerer], totems[seat]
        totems = tuple(swapped)
        events.append(Event("swaps", seat, state.answerer))
    seat = (seat + 1) % len(totems)
    phase: Phase = "category" if movers[totems[seat].team] == track else "roll"
    return State(track, categories, totems, movers, seat, phase), events
