"""What a simulation means for one deck and one table's pace."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from deckkit.game.simulation import Estimate, Setup, Summary


@dataclass(frozen=True)
class Simulation:
    setup: Setup
    summary: Summary
    codes: Sequence[str]
    cards: int
    seed: int
    pace: float
    """Seconds for a turn."""
    suggested: tuple[int, float] | None
    """A track, and how many turns its games take."""

    @property
    def games(self) -> int:
        return self.summary.lengths.total()

    @property
    def players(self) -> int:
        return len(self.setup.bots)

    @property
    def minutes(self) -> Estimate:
        return self.summary.turns.times(self.pace / 60)

    @property
    def asked(self) -> dict[str, Estimate]:
        return dict(zip(self.codes, self.summary.asked, strict=True))

    @property
    def games_before_a_card_repeats(self) -> Estimate:
        return self.summary.turns.goes_into(self.cards)

    @property
    def games_before_a_question_repeats(self) -> Estimate:
        return max(self.summary.asked).goes_into(self.cards)

    def as_json(self) -> dict[str, object]:
        fields: dict[str, object] = {
            "games": self.games,
            "players": self.players,
            "track": self.setup.track,
            "seed": self.seed,
            "cards": self.cards,
            "turns_deviation": self.summary.turns_deviation,
        }
        if self.suggested:
            track, turns = self.suggested
            fields["suggestion"] = {"track": track, "minutes": turns * self.pace / 60}
        return {
            **fields,
            **self._estimates(lambda estimate: estimate.value),
            "intervals": self._estimates(lambda estimate: [estimate.low, estimate.high]),
            "histogram": dict(sorted(self.summary.lengths.items())),
        }

    def _estimates(self, part: Callable[[Estimate], object]) -> dict[str, object]:
        summary = self.summary
        return {
            "mean_turns": part(summary.turns),
            "mean_minutes": part(self.minutes),
            "mean_swaps": part(summary.swaps),
            "games_before_a_card_repeats": part(self.games_before_a_card_repeats),
            "games_before_a_question_repeats": part(self.games_before_a_question_repeats),
            "wins_by_seat": [part(wins) for wins in summary.wins_by_seat],
            "wins_by_starting_rank": {rank: part(w) for rank, w in summary.wins_by_rank.items()},
            "asked_by_category": {code: part(asked) for code, asked in self.asked.items()},
        }
