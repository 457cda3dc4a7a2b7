"""Asking the table, and the commands that work at every prompt."""

import sys
from collections.abc import Callable, Sequence
from typing import Any

from deckkit.cli.terminal import plain, say, write
from deckkit.game.answers import judge
from deckkit.game.log import FLAGS
from deckkit.game.playtest import Playtest
from deckkit.words import key

WIDTH = 80
_HELP = """\
On your turn, roll and choose an action. It decides who answers the question.
A right answer moves the answerer's team; a wrong one moves the other team.
A wrong answer to Jump Ship or Overthrow also swaps your totem with theirs.
The first leader to answer right while their team is on Finish wins alone.

  /undo      take back the last choice or verdict
  /overrule  reverse the last verdict on a person's answer
  /flag      mark this question as wrong, unclear, too easy or too hard
  /card      take another card
  /quit      stop; the game is saved, and can be resumed"""
_COMMANDS = ("help", "undo", "overrule", "flag", "card", "quit")
_YES, _NO = ("y", "yes", "r", "right", "1"), ("n", "no", "w", "wrong", "2")


class QuitError(Exception):
    """The players have stopped, or input has ended."""


class RewindError(Exception):
    """The game has changed under a prompt, so the turn must be shown again."""


def tell(text: str = "", indent: int = 0, **style: Any) -> None:
    say(text, indent, width=WIDTH, **style)


def read_line(prompt: str) -> str:
    tell(prompt)
    write("> ", newline=False)
    line = sys.stdin.readline() if sys.stdin else ""
    text = plain(line).strip()
    if not (line and sys.stdin.isatty()):
        # Nothing echoes what comes through a pipe.
        write(text[: WIDTH - 3])
    if not line:
        raise QuitError
    return text


class Prompts:
    def __init__(self, game: Playtest, overrule: Callable[[], bool]) -> None:
        self._game, self._overrule = game, overrule

    def ask(self, prompt: str, answers: Sequence[str] = ()) -> str:
        """A command needs no slash, unless it is one of `answers`: a song may be called Help."""
        while True:
            text = read_line(prompt)
            word, _, rest = text.partition(" ")
            name = "help" if text == "?" else word.lower().removeprefix("/")
            is_answer = answers and judge(text, answers) == "equal"
            if word.startswith("/"):
                is_command = name in _COMMANDS or not is_answer
            else:
                is_command = name in _COMMANDS and not (is_answer or (rest and answers))
            if not is_command:
                return text
            self._obey(name, rest)

    def choose(
        self, prompt: str, labels: Sequence[str], details: Sequence[Sequence[str]] = ()
    ) -> int:
        """By number, or by the first letters of a label."""
        for number, label in enumerate(labels, 1):
            tell(f"{number}. {label}", 2)
            for line in details[number - 1] if details else ():
                tell(line, 7, dim=True)
        numbers = [str(number) for number in range(1, len(labels) + 1)]
        while True:
            text = key(
                self.ask(f"{prompt} {'1 or 2' if len(labels) == 2 else f'1 to {len(labels)}'}.")
            )
            named = [
                index for index, label in enumerate(labels) if text and key(label).startswith(text)
            ]
            if text in numbers or len(named) == 1:
                return numbers.index(text) if text in numbers else named[0]
            tell("Type one of the numbers, or /help.")

    def confirm(self, prompt: str, default: bool | None) -> bool:
        while True:
            text = key(self.ask(f"{prompt} ({'y/n' if default is None else 'y, or Enter for no'})"))
            if text in _YES or text in _NO:
                return text in _YES
            if not text and default is not None:
                return default

    def _obey(self, command: str, rest: str) -> None:
        match command:
            case "quit":
                raise QuitError
            case "help":
                tell(_HELP)
            case "flag":
                self._flag(rest)
            case "card":
                if self._game.question:
                    self._game.draw(by_person=True)
                    raise RewindError
                tell("There is no question on the table yet.")
            case "undo" | "overrule":
                take_back = self._game.undo if command == "undo" else self._overrule
                if take_back():
                    raise RewindError
                tell(f"There is nothing to {command}.")
            case _:
                tell(f"There is no such command. Try /{' /'.join(_COMMANDS)}")

    def _flag(self, rest: str) -> None:
        """As in "/flag too easy everyone knows it"; whatever is not given is asked for."""
        if not (draw := self._game.latest_question):
            tell("No question has been asked yet.")
            return
        if flag := next((flag for flag in FLAGS if rest.lower().startswith(flag)), None):
            note = rest[len(flag) :].lstrip(" :,-")
        else:
            tell(f"Flagging: {draw.question}")
            flag = FLAGS[self.choose("What is the matter? Choose", FLAGS)]
            try:
                note = rest or read_line("Add a note, or press Enter.")
            except (QuitError, KeyboardInterrupt):
                self._game.flag(draw, flag, "")
                raise
        self._game.flag(draw, flag, note)
        tell(f"Flagged as {flag}.")
