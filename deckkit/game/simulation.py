"""Many bot games in; what a designer wants to know, with 95% confidence intervals, out."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from deckkit.deck.settings import LONGEST_TRACK, SHORTEST_TRACK
from deckkit.game.bots import BOTS, Skill, answers_right
from deckkit.game.rules import RED, Move, Totem, draw_totems, new_game, play, roll_dice
from deckkit.progress import Progress

_Z = 1.96
_TRACKS = range(SHORTEST_TRACK, LONGEST_TRACK + 1)
_GAMES_TO_SUGGEST = 400


@dataclass(frozen=True)
class Setup:
    track: int
    jump_ship_faces: int
    bots: Sequence[str]
    """By seat, from the first player on."""
    skill: Skill

    @property
    def categories(self) -> int:
        return len(self.skill[0])


class Game(NamedTuple):
    winner: int
    winner_began_as_leader: bool
    swaps: int
    asked: list[int]
    """How many questions, by category."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def times(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.low * factor, self.high * factor)

    def goes_into(self, total: float) -> "Estimate":
        return Estimate(total / self.value, total / self.high, total / (self.low or self.value))


@dataclass(frozen=True)
class Summary:
    turns: Estimate
    turns_deviation: float
    lengths: Counter[int]
    wins_by_seat: list[Estimate]
    wins_by_rank: dict[str, Estimate]
    swaps: Estimate
    asked: list[Estimate]


def play_game(setup: Setup, chance: Random) -> Game:
    drawn = draw_totems(len(setup.bots), chance)
    first = drawn.index(Totem(RED, True))
    totems = drawn[first:] + drawn[:first]
    categories = setup.categories
    state, swaps, asked = new_game(totems, setup.track, categories), 0, [0] * categories
    while (phase := state.phase) != "over":
        if phase == "roll":
            move = roll_dice(setup.jump_ship_faces, chance, categories)
        elif phase == "answer":
            move = Move(phase, answers_right(state, setup.skill, chance))
            asked[state.category] += 1
        else:
            move = Move(phase, BOTS[setup.bots[state.chooser]](state, setup.skill, chance))
        state, events = play(state, move)
        swaps += bool(events) and events[-1].kind == "swaps"
    return Game(state.seat, totems[state.seat].is_leader, swaps, asked)


def play_games(setup: Setup, games: int, seed: int, progress: Progress | None = None) -> Summary:
    chance, played = Random(seed), []
    for number in range(1, games + 1):
        played.append(play_game(setup, chance))
        if progress and number % 100 == 0:
            progress(number, games)
    turns = [sum(game.asked) for game in played]
    wins = Counter(game.winner for game in played)
    leaders = sum(game.winner_began_as_leader for game in played)
    return Summary(
        turns=_mean(turns),
        turns_deviation=_deviation(turns),
        lengths=Counter(turns),
        wins_by_seat=[share(wins[seat], games) for seat in range(len(setup.bots))],
        wins_by_rank={"leader": share(leaders, games), "follower": share(games - leaders, games)},
        swaps=_mean([game.swaps for game in played]),
        asked=[
            _mean([game.asked[category] for game in played]) for category in range(setup.categories)
        ],
    )


def suggest_track(setup: Setup, questions: float, seed: int) -> tuple[int, float]:
    """The track whose games come nearest to that many questions, and how many they take."""

    def length(track: int) -> float:
        return play_games(replace(setup, track=track), _GAMES_TO_SUGGEST, seed).turns.value

    above = bisect_left(_TRACKS, questions, key=length)
    either_side = {track: length(track) for track in _TRACKS[max(0, above - 1) : above + 1]}
    return min(either_side.items(), key=lambda item: abs(item[1] - questions))


def share(hits: int, tries: int) -> Estimate:
    """Wilson's interval, which stays sensible for shares near 0 and 1."""
    spread = _Z * sqrt(hits * (tries - hits) / tries + _Z**2 / 4)
    low, high = ((hits + _Z**2 / 2 + side * spread) / (tries + _Z**2) for side in (-1, 1))
    return Estimate(hits / tries, max(0, low), min(1, high))


def _deviation(values: Sequence[int]) -> float:
    return stdev(values) if len(values) > 1 else 0


def _mean(values: Sequence[int]) -> Estimate:
    mean, margin = fmean(values), _Z * _deviation(values) / sqrt(len(values))
    return Estimate(mean, max(0, mean - margin), mean + margin)
