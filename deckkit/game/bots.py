"""Players that are not people: how well they answer, and how they choose."""

import re
from collections.abc import Callable, Sequence
from math import exp, sqrt
from random import Random
from statistics import fmean
from typing import Any

from deckkit.deck.settings import Category
from deckkit.errors import DeckkitError
from deckkit.game.rules import Move, State, legal_values, play
from deckkit.words import key

DEFAULT_SKILL = 0.6
LEAST_SKILL = 0.01
"""Only a right answer ends a game, and bots will steer towards a chance of none."""

Skill = Sequence[Sequence[float]]
"""The chance of a right answer, by seat and then by category."""
Bot = Callable[[State, Skill, Random], Any]
"""Gives the value of the next move."""


def parse_skill(texts: Sequence[str], players: int, categories: Sequence[Category]) -> Skill:
    """From "0.6" for all, "2=0.8" for a seat and "HL=0.4" for a category.

    Where a seat's figure and a category's both apply, the chance is their mean.
    """
    base = DEFAULT_SKILL
    seats: dict[int, float] = {}
    subjects: dict[int, float] = {}
    names = {key(name): i for i, c in enumerate(categories) for name in (c.code, c.name)}
    for text in filter(None, ",".join(texts).split(",")):
        who, _, figure = text.rpartition("=")
        if not re.fullmatch(r"0?\.\d+|[01](\.0*)?", figure.strip()) or float(figure) < LEAST_SKILL:
            raise DeckkitError(
                f'--skill: "{text}" needs a chance from 0.01 to 1, such as 0.6.',
                option="--skill",
                value=text,
            )
        if not who:
            base = float(figure)
        elif key(who) in map(str, range(1, players + 1)):
            seats[int(key(who)) - 1] = float(figure)
        elif key(who) in names:
            subjects[names[key(who)]] = float(figure)
        else:
            raise DeckkitError(
                f'--skill: "{who}" is neither a seat from 1 to {players} nor a category.',
                option="--skill",
                value=text,
            )

    def chance(seat: int, category: int) -> float:
        given = [p for p in (seats.get(seat), subjects.get(category)) if p is not None]
        return fmean(given) if given else base

    return [
        [chance(seat, category) for category in range(len(categories))] for seat in range(players)
    ]


def answers_right(state: State, skill: Skill, chance: Random) -> bool:
    return chance.random() < skill[state.answerer][state.category]


def random_bot(state: State, skill: Skill, chance: Random) -> Any:
    return chance.choice(legal_values(state))


def smart_bot(state: State, skill: Skill, chance: Random) -> Any:
    """Looks to the end of the turn, and takes the choice that leaves it best placed."""
    values = list(legal_values(state))
    chance.shuffle(values)
    after = {value: play(state, Move(state.phase, value))[0] for value in values}
    return max(values, key=lambda value: _outlook(after[value], state.chooser, skill))


def _outlook(state: State, me: int, skill: Skill) -> float:
    if state.phase == "name":
        named = (play(state, Move("name", seat))[0] for seat in legal_values(state))
        return fmean(_outlook(one, me, skill) for one in named)
    if state.phase == "action":
        chosen = (play(state, Move("action", action))[0] for action in legal_values(state))
        return max(_outlook(one, me, skill) for one in chosen)
    chance = skill[state.answerer][state.category]
    right, wrong = (_standing(play(state, Move("answer", r))[0], me) for r in (True, False))
    return chance * right + (1 - chance) * wrong


def _standing(state: State, me: int) -> float:
    """A rough chance of winning: that my team gets there first, and that I lead it by then."""
    if state.winner is not None:
        return state.winner == me
    team, is_leader = state.totems[me]
    mine, theirs = (state.track + 1 - state.movers[t] for t in (team, 1 - team))
    team_wins = 1 / (1 + exp(1.7 * (mine - theirs) / sqrt(mine + theirs)))
    size = len(state.members(team))
    # The further off the end is, the less today's rank says about who will lead then.
    rank_lasts = exp(-mine / 12)
    return team_wins * (rank_lasts * is_leader + (1 - rank_lasts) / size)


BOTS: dict[str, Bot] = {"random": random_bot, "smart": smart_bot}
