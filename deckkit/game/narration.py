"""A game in the players' own words."""

from collections.abc import Sequence

from deckkit.deck.settings import JUMP_SHIP, TEAM_CHALLENGE
from deckkit.game.rules import (
    FINAL_QUESTION,
    TEAM_NAMES,
    Event,
    Move,
    State,
    legal_values,
    play,
)
from deckkit.words import listed

_TRACK_WIDTH = 61


def track_line(state: State, team: int) -> str:
    place = state.movers[team]
    spaces = ["."] * (state.track + 1)
    spaces[place] = TEAM_NAMES[team][0]
    drawn = (" " if 2 * len(spaces) <= _TRACK_WIDTH else "").join(spaces)
    where = {0: "Start", state.track: "FINISH"}.get(place, f"{place} of {state.track}")
    return f"{TEAM_NAMES[team]:4} [{drawn}] {where}"


def team_line(state: State, team: int, names: Sequence[str]) -> str:
    leader = state.leader(team)
    followers = listed(names[seat] for seat in state.members(team) if seat != leader)
    return f"Leader: {names[leader]}. Following: {followers}."


def rank(state: State, seat: int) -> str:
    team, is_leader = state.totems[seat]
    return f"{TEAM_NAMES[team]} {'leader' if is_leader else 'follower'}"


def who_answers(state: State, names: Sequence[str]) -> str:
    """For a state in which an action has been chosen."""
    other = 1 - state.team
    if state.phase == "name":
        return f"{names[state.chooser]} picks one of {TEAM_NAMES[other]} to answer alone"
    if state.action == TEAM_CHALLENGE:
        return f"{TEAM_NAMES[other]} confers, led by {names[state.answerer]}"
    if state.action == FINAL_QUESTION:
        return f"{names[state.leader(other)]} asks, and {names[state.answerer]} answers"
    return f"{names[state.answerer]} answers{' alone' * (state.action == JUMP_SHIP)}"


def stakes(state: State, names: Sequence[str]) -> list[str]:
    """What a right and a wrong answer would do. The engine is asked, so this cannot mislead."""
    if state.phase == "name":
        cases = [play(state, Move("name", seat))[0] for seat in legal_values(state)]
    else:
        cases = [state]
    lines = []
    for label, right in (("Right", True), ("Wrong", False)):
        shown = [
            "that player" if len(cases) > 1 and not right and seat != state.seat else name
            for seat, name in enumerate(names)
        ]
        results = (_in_brief(play(case, Move("answer", right))[1], shown) for case in cases)
        lines.append(f"{label}: {'; or '.join(dict.fromkeys(results))}.")
    return lines


def _in_brief(events: Sequence[Event], names: Sequence[str]) -> str:
    parts = []
    for kind, who, other in events:
        if kind == "moves":
            parts.append(f"{TEAM_NAMES[who]} moves 1")
        elif kind == "swaps":
            parts.append(f"{names[who]} swaps totems with {names[other]}")
        else:
            parts.append(f"{names[who]} wins the game")
    return ", and ".join(parts) or "nobody moves"


def what_happened(events: Sequence[Event], after: State, names: Sequence[str]) -> list[str]:
    lines = []
    for kind, who, other in events:
        if kind == "moves":
            place = after.movers[who]
            lines.append(
                f"{TEAM_NAMES[who]} moves to {'Finish!' if place == after.track else f'{place}.'}"
            )
        elif kind == "swaps":
            same_team = after.totems[who].team == after.totems[other].team
            deed = f"overthrows {names[other]}" if same_team else "jumps ship"
            lines.append(
                f"{names[who]} {deed}, and is now {rank(after, who)}. "
                f"{names[other]} is now {rank(after, other)}."
            )
    return lines if events else ["Nobody moves."]
