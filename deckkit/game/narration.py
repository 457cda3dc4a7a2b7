"""A game in the players' own words."""

from collections.abc import Sequence
from functools import reduce

from deckkit.deck.phrases import Phrases
from deckkit.deck.settings import JUMP_SHIP, TEAM_CHALLENGE
from deckkit.game.rules import FINAL_QUESTION, TEAMS, Event, Move, State, legal_values, play

_TRACK_ENDS_BY = 66


class Narrator:
    def __init__(self, say: Phrases, names: Sequence[str]) -> None:
        self._say, self._names = say, names
        self.teams = [say(f"team.{team}") for team in TEAMS]
        self.indent = 1 + max(map(len, self.teams))

    def track_line(self, state: State, team: int) -> str:
        say, place = self._say, state.movers[team]
        spaces = ["."] * (state.track + 1)
        spaces[place] = self.teams[team][0]
        drawn = (" " if self.indent + 2 * len(spaces) <= _TRACK_ENDS_BY else "").join(spaces)
        ends = {0: say("board.start"), state.track: say("board.finish").upper()}
        where = ends.get(place) or say("game.place", place=place, track=state.track)
        return f"{self.teams[team]:{self.indent}}[{drawn}] {where}"

    def team_line(self, state: State, team: int) -> str:
        leader = state.leader(team)
        followers = self._say.listed(self._names[s] for s in state.members(team) if s != leader)
        key = "game.team" if followers else "game.lone_leader"
        return self._say(key, name=self._names[leader], followers=followers)

    def rank(self, state: State, seat: int) -> str:
        team, is_leader = state.totems[seat]
        return self._say(f"team.{TEAMS[team]}_{'leader' if is_leader else 'follower'}")

    def who_answers(self, state: State) -> str:
        """For a state in which an action has been chosen."""
        say, names, other = self._say, self._names, 1 - state.team
        is_alone = len(state.members(other)) == 1
        if state.phase == "name" and not is_alone:
            return say("game.picks_who_answers", name=names[state.chooser], team=self.teams[other])
        name = names[state.chooser if state.phase == "name" else state.answerer]
        if state.action == TEAM_CHALLENGE and not is_alone:
            return say("game.confers", team=self.teams[other], name=name)
        if state.action == FINAL_QUESTION:
            return say("game.asks", other=names[state.leader(other)], name=name)
        return say("game.answers_alone" if state.action == JUMP_SHIP else "game.answers", name=name)

    def stakes(self, state: State) -> list[str]:
        """What a right and a wrong answer would do. The engine is asked, so this cannot mislead."""
        if state.phase == "name":
            cases = [play(state, Move("name", seat))[0] for seat in legal_values(state)]
        else:
            cases = [state]
        lines, anybody = [], self._say("game.that_player")
        for label, right in (("common.right", True), ("common.wrong", False)):
            shown = [
                anybody if len(cases) > 1 and not right and seat != state.seat else name
                for seat, name in enumerate(self._names)
            ]
            results = (self._in_brief(play(c, Move("answer", right))[1], shown) for c in cases)
            either = self._joined("game.either", [*dict.fromkeys(results)])
            lines.append(self._say("common.labelled", label=self._say(label), text=f"{either}."))
        return lines

    def _in_brief(self, events: Sequence[Event], names: Sequence[str]) -> str:
        parts = []
        for kind, who, other in events:
            if kind == "moves":
                parts.append(self._say("game.would_move", team=self.teams[who]))
            elif kind == "swaps":
                parts.append(self._say("game.would_swap", name=names[who], other=names[other]))
            else:
                parts.append(self._say("game.would_win", name=names[who]))
        return self._joined("game.both", parts or [self._say("game.nobody_would_move")])

    def _joined(self, key: str, parts: list[str]) -> str:
        return reduce(lambda first, second: self._say(key, first=first, second=second), parts)

    def what_happened(self, events: Sequence[Event], after: State) -> list[str]:
        say, names, lines = self._say, self._names, []
        for kind, who, other in events:
            if kind == "moves":
                place = after.movers[who]
                key = "game.reaches_finish" if place == after.track else "game.moves"
                lines.append(say(key, team=self.teams[who], place=place))
            elif kind == "swaps":
                same_team = after.totems[who].team == after.totems[other].team
                key = "game.overthrows" if same_team else "game.jumps"
                lines.append(
                    say(key, name=names[who], other=names[other], rank=self.rank(after, who))
                )
                lines.append(say("game.is_now", name=names[other], rank=self.rank(after, other)))
        return lines if events else [say("game.nobody_moves")]
