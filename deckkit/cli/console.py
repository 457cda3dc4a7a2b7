"""A playtest at the terminal: showing each turn, and asking the people at the table."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from deckkit.cli.prompts import WIDTH, Prompts, QuitError, RewindError, tell
from deckkit.cli.terminal import say, show_table
from deckkit.game import narration
from deckkit.game.answers import judge
from deckkit.game.evidence import flags_with_cells, gather, totals_by_category
from deckkit.game.log import Draw
from deckkit.game.playtest import Choice, Playtest, Verdict
from deckkit.game.rules import TEAM_NAMES
from deckkit.words import counted, listed, shortened

_TEAM_COLOURS = ("bright_red", "bright_blue")
_INTRODUCTION = (
    "Two teams race to Finish. The first leader to answer correctly while their team is on Finish "
    "wins alone, so it pays to change sides or topple your leader."
)


class Console:
    def __init__(self, game: Playtest) -> None:
        self.game, self.prompts = game, Prompts(game, self._overrule)
        self.names = [player.name for player in game.players]
        self.has_people = any(not player.bot for player in game.players)

    def play(self) -> None:
        """Returns when the game is won. Raises QuitError if the players stop first."""
        tell(_INTRODUCTION)
        if self.has_people:
            tell("At any prompt: /help /undo /flag /card /overrule /quit")
        while True:
            with suppress(RewindError):
                while self.game.state.winner is None:
                    self._take_turn()
                self._announce_winner()
                return

    def _take_turn(self) -> None:
        game = self.game
        self._show_table()
        while isinstance(draw := game.advance(), Choice):
            self._make_choice(draw)
        category = game.deck.categories[game.state.category]
        tell(f"{game.state.action}: {narration.who_answers(game.state, self.names)}.")
        if game.waits_for_person:
            tell(" ".join(narration.stakes(game.state, self.names)))
        tell(f"\n{category.name}, card {draw.card}", dim=True)
        tell(f"{draw.question}\n", 2, bold=True)
        if game.waits_for_person:
            self._show_result(self._ask_person(draw))
            return
        self._reveal(draw)
        self._show_result(game.answer_as_bot())
        if self.has_people and game.state.winner is None:
            self.prompts.ask("Press Enter for the next turn.")

    def _show_table(self) -> None:
        state = self.game.state
        title = (
            f"Turn {self.game.turn}: {self.names[state.seat]}, {narration.rank(state, state.seat)}"
        )
        tell(f"\n== {title} ".ljust(WIDTH - 1, "="), bold=True)
        for team, colour in enumerate(_TEAM_COLOURS):
            say(narration.track_line(state, team), fg=colour)
            tell(narration.team_line(state, team, self.names), 5)
        tell()

    def _make_choice(self, choice: Choice) -> None:
        game, state = self.game, self.game.state
        chooser, categories = self.names[state.chooser], game.deck.categories
        values, after = list(choice.outcomes), list(choice.outcomes.values())
        details: list[Sequence[str]] = [narration.stakes(one, self.names) for one in after]
        if state.phase == "action":
            tell(f"The dice show {categories[state.category].name} and {state.action}.")
            labels = [f"{one.action}: {narration.who_answers(one, self.names)}." for one in after]
            if len(values) == 1:
                tell("A leader has nobody to overthrow, so it must be a Team Challenge.")
        elif state.phase == "name":
            tell(f"Jump Ship! {chooser} picks who answers for {TEAM_NAMES[1 - state.team]}.")
            labels = [self.names[seat] for seat in values]
        else:
            tell(f"{TEAM_NAMES[state.team]} is on Finish: no dice. {chooser} picks the category.")
            tell(f"{narration.who_answers(after[0], self.names)}. {' '.join(details[0])}")
            labels, details = [category.name for category in categories], [()] * len(values)
        value: Any
        if game.waits_for_person:
            value = values[self.prompts.choose(f"{chooser}, choose", labels, details)]
            game.play(value, by_person=True)
        else:
            value = game.automatic_value()
            if len(values) > 1:
                tell(f"{chooser} chooses {labels[values.index(value)].partition(':')[0]}.")
            game.play(value)

    def _ask_person(self, draw: Draw) -> Verdict:
        accepted = (draw.answer, *draw.accept)
        people = listed(self.names[seat] for seat in self.game.people_asked)
        typed = self.prompts.ask(f"{people}: type the answer, or say it and press Enter.", accepted)
        self._reveal(draw)
        verdict = judge(typed, accepted) if typed else "aloud"
        right = verdict == "equal" or self.prompts.confirm(
            {
                "aloud": "Was that right?",
                "close": f'"{shortened(typed, 30)}" is close. Does the table accept it?',
                "different": f'"{shortened(typed, 30)}" does not match. Accept it anyway?',
            }[verdict],
            default=False if verdict == "different" else None,
        )
        return self.game.answer(right, typed)

    def _reveal(self, draw: Draw) -> None:
        also = f" (also accept: {'; '.join(draw.accept)})" if draw.accept else ""
        tell(f"The answer is: {draw.answer}{also}")

    def _show_result(self, verdict: Verdict) -> None:
        right, events = verdict
        happened = narration.what_happened(events, self.game.state, self.names)
        said = "Answered right!" if right else "Answered wrong."
        tell(" ".join([said, *happened]), fg="green" if right else "yellow")

    def _overrule(self) -> bool:
        if overruled := self.game.overrule():
            draw, verdict = overruled
            tell(f"The table overrules the verdict on: {draw.question}")
            self._show_result(verdict)
        return bool(overruled)

    def _announce_winner(self) -> None:
        state = self.game.state
        questions = counted(self.game.turn - 1, "question")
        rank = narration.rank(state, state.seat)
        tell(f"\n{self.names[state.seat]} wins, as {rank}, after {questions}!", bold=True)
        if self.has_people:
            with suppress(QuitError):
                self.prompts.ask("Press Enter for the report.")

    def report(self) -> None:
        """What the editor came for."""
        deck, evidence = self.game.deck, gather([self.game.log])
        rows = [
            (category.name, r.asked, r.right, f"{r.right / r.asked:.0%}" if r.asked else "-")
            for category, r in totals_by_category(deck, evidence).items()
        ]
        if any(record.asked for record in evidence.values()):
            tell("\nHow people did (bots are not counted)", bold=True)
            show_table(["Category", "Asked", "Right", "Share"], rows)
        flags = flags_with_cells(deck, evidence)
        tell("\nFlagged questions" if flags else "\nNo question was flagged.", bold=bool(flags))
        for flag, cell in flags:
            tell(f"{cell or 'No longer in the deck'}: {flag.question}", 2)
            tell(flag.flag + (f": {flag.note}" if flag.note else ""), 6)
