"""One game in progress. Its log is its only memory, so carrying on later is just replaying."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from deckkit.deck.models import Card, Deck
from deckkit.deck.options import is_bare_statement, options_to_show
from deckkit.deck.phrases import Phrases
from deckkit.deck.pictures import Picture
from deckkit.deck.settings import TEAM_CHALLENGE
from deckkit.errors import file_error
from deckkit.game.bots import BOTS, answers_right
from deckkit.game.evidence import Record
from deckkit.game.log import Draw, Flag, Log, Play, Undo, question_id, standing
from deckkit.game.rules import (
    Event,
    IllegalMoveError,
    Move,
    State,
    Totem,
    legal_values,
    new_game,
    play,
    roll_dice,
)
from deckkit.storage.files import write_files

_UNPLAYABLE = ("extra-cells", "unknown-category")
_UNASKED = Record()


def playable_cards(deck: Deck) -> list[Card]:
    """Those that are complete, and were read without doubt about their rows."""
    faulty = {finding.card for finding in deck.findings if finding.rule in _UNPLAYABLE}
    return [card for card in deck.complete_cards if card.number not in faulty]


class Choice(NamedTuple):
    """What the game is waiting for somebody to choose."""

    outcomes: dict[Any, State]
    """Where each value would leave the game."""


class Verdict(NamedTuple):
    right: bool
    events: list[Event]


class Playtest:
    def __init__(self, deck: Deck, log: Log, earlier: Mapping[str, Record]) -> None:
        self.deck, self.log, self.players = deck, log, log.start.players
        self._cards, self._earlier = playable_cards(deck), earlier
        self._ids = {card.number: list(map(question_id, card.questions)) for card in self._cards}
        self.say = Phrases(deck.settings, deck.folder)
        if len(log.start.skill[0]) != len(deck.categories):
            problem = (
                f"this game began with {len(log.start.skill[0])} categories, and the deck now has "
                f"{len(deck.categories)}. Start a new game."
            )
            raise file_error(log.path, "changed", problem)
        self._replay()

    def _replay(self) -> None:
        start = self.log.start
        self.steps = standing(self.log.steps)
        totems = [Totem(*totem) for totem in start.totems]
        self.state: State = new_game(totems, start.track, len(self.deck.categories))
        try:
            for step in self.steps:
                if isinstance(step, Play):
                    self.state = play(self.state, Move(step.phase, step.value))[0]
        except IllegalMoveError:
            raise file_error(
                self.log.path,
                "damaged",
                "holds a move that the rules do not allow, so it has been "
                "changed or damaged. Start a new game.",
            ) from None

    @property
    def turn(self) -> int:
        return 1 + sum(isinstance(step, Play) and step.phase == "answer" for step in self.steps)

    @property
    def question(self) -> Draw | None:
        """The one that is waiting for an answer."""
        return self.steps[-1] if self.steps and isinstance(self.steps[-1], Draw) else None

    @property
    def has_picked_category(self) -> bool:
        return bool(self.steps) and getattr(self.steps[-1], "phase", "") == "category"

    @property
    def latest_question(self) -> Draw | None:
        return next((step for step in reversed(self.steps) if isinstance(step, Draw)), None)

    @property
    def people_asked(self) -> list[int]:
        """A team that has a person in it answers a Team Challenge as people."""
        return [seat for seat in self._seats_asked if not self.players[seat].bot]

    @property
    def _seats_asked(self) -> list[int]:
        state = self.state
        return state.members(1 - state.team) if state.action == TEAM_CHALLENGE else [state.answerer]

    @property
    def waits_for_person(self) -> bool:
        state = self.state
        if state.phase == "answer":
            return bool(self.people_asked)
        has_choice = state.phase != "roll" and len(legal_values(state)) > 1
        return has_choice and not self.players[state.chooser].bot

    def roll(self) -> None:
        """If that comes next."""
        if self.state.phase == "roll":
            self.play(self.automatic_value())

    def advance(self) -> Choice | Draw:
        """After the roll: the choice to be made, or the question, which is drawn if need be."""
        state = self.state
        if state.phase == "answer":
            return self.question or self.draw()
        return Choice({v: play(state, Move(state.phase, v))[0] for v in legal_values(state)})

    def answer_as_bot(self) -> Verdict:
        right = self.automatic_value()
        return Verdict(right, self.play(right))

    def answer(self, right: bool, typed: str = "") -> Verdict:
        return Verdict(right, self.play(right, by_person=True, typed=typed))

    def overrule(self) -> tuple[Draw, Verdict] | None:
        """Reverses the last verdict on a person's answer, if there has been one."""
        step = self.undo("answer")
        if isinstance(step, Play) and (draw := self.question):
            return draw, self.answer(not step.value, step.typed)
        return None

    def automatic_value(self) -> Any:
        """The dice, a bot's choice or answer, or a choice of one."""
        state, start = self.state, self.log.start
        # Chance depends on the turn alone, so that an undo cannot roll the dice again.
        chance = Random(f"{start.seed} {self.turn} {state.phase}")
        if state.phase == "roll":
            return roll_dice(start.jump_ship_faces, chance, state.categories).value
        if state.phase == "answer":
            return answers_right(state, start.skill, chance)
        return BOTS[self.players[state.chooser].bot or "random"](state, start.skill, chance)

    def play(self, value: Any, by_person: bool = False, typed: str = "") -> list[Event]:
        phase = self.state.phase
        state, events = play(self.state, Move(phase, value))
        self._add(
            Play.model_validate(
                {"phase": phase, "value": value, "by_person": by_person, "typed": typed}
            )
        )
        self.state = state
        return events

    def draw(self, by_person: bool = False) -> Draw:
        """A question not yet asked, from a card not yet used, that people have met least."""
        drawn = [step for step in self.steps if isinstance(step, Draw)]
        asked, used = Counter(draw.id for draw in drawn), Counter(draw.card for draw in drawn)
        category, seats = self.state.category, self._seats_asked
        wants_easy = len(seats) == 1 and seats[0] in self.log.start.easy_for

        def staleness(card: Card) -> tuple[int, ...]:
            name = self._ids[card.number][category]
            hardness = (card.questions[category].level or 2) if wants_easy else 0
            return asked[name], hardness, used[card.number], self._earlier.get(name, _UNASKED).asked

        box = self._cards.copy()
        Random(f"{self.log.start.seed} shuffle {len(drawn) // len(box)}").shuffle(box)
        card = min(box, key=staleness)
        question = card.questions[category]
        draw = Draw(
            id=self._ids[card.number][category],
            card=card.number,
            category=question.category or "",
            question=question.text,
            answer=question.answer,
            accept=question.accept,
            options=tuple(options_to_show(question, self.deck.settings.print.options)),
            is_statement=is_bare_statement(question),
            picture=self._copy(question.picture) if question.picture else "",
            by_person=by_person,
        )
        self._add(draw)
        return draw

    def _copy(self, picture: Picture) -> str:
        """The picture's own name, or its row in a workbook, would give the answer away."""
        name = f"playtest-pictures/{picture.file_name}"
        write_files({self.log.path.parent / name: picture.read()})
        return name

    def undo(self, phase: str | None = None) -> Play | Draw | None:
        """Takes back the last thing that a person did, or their last move in `phase`."""
        for index, step in reversed(list(enumerate(self.steps))):
            if step.by_person and (
                phase is None or (isinstance(step, Play) and step.phase == phase)
            ):
                self.log.add(Undo(keep=index))
                self._replay()
                return step
        return None

    def flag(self, draw: Draw, flag: str, note: str) -> None:
        self.log.add(Flag(id=draw.id, question=draw.question, flag=flag, note=note))

    def _add(self, step: Play | Draw) -> None:
        self.log.add(step)
        self.steps.append(step)
