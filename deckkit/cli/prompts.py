"""Asking the table, and the commands that work at every prompt."""

import sys
from collections.abc import Callable, Sequence
from typing import Any

from deckkit.cli.terminal import plain, say, write
from deckkit.game.answers import judge
from deckkit.game.log import FLAGS
from deckkit.game.playtest import Playtest
from deckkit.words import key, words

WIDTH = 80
_COMMANDS = ("help", "undo", "overrule", "flag", "card", "quit")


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
        self._game, self._say, self._overrule = game, game.say, overrule
        self.flags = {flag: game.say.named("flag", flag) for flag in FLAGS}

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
            phrase = "game.one_of_two" if len(labels) == 2 else "game.one_of_many"
            text = key(self.ask(self._say(phrase, prompt=prompt, last=len(labels))))
            named = [
                index for index, label in enumerate(labels) if text and key(label).startswith(text)
            ]
            if text in numbers or len(named) == 1:
                return numbers.index(text) if text in numbers else named[0]
            tell(self._say("game.type_a_number"))

    def confirm(self, prompt: str, default: bool | None) -> bool:
        hint = self._say("game.yes_or_no" if default is None else "game.yes_or_enter")
        yes, no = [*words(self._say("game.yes")), "1"], [*words(self._say("game.no")), "2"]
        while True:
            text = key(self.ask(f"{prompt} {hint}"))
            if text in yes or text in no:
                return text in yes
            if not text and default is not None:
                return default

    def _obey(self, command: str, rest: str) -> None:
        match command:
            case "quit":
                raise QuitError
            case "help":
                tell(self._say("help.rules") + "\n")
                for name in _COMMANDS[1:]:
                    tell(f"/{name:10}{self._say(f'help.{name}')}", 2)
            case "flag":
                self._flag(rest)
            case "card":
                if self._game.question:
                    self._game.draw(by_person=True)
                    raise RewindError
                tell(self._say("help.no_card_yet"))
            case "undo" | "overrule":
                take_back = self._game.undo if command == "undo" else self._overrule
                if take_back():
                    raise RewindError
                tell(self._say(f"help.nothing_to_{command}"))
            case _:
                tell(self._say("help.no_such_command", commands=f"/{' /'.join(_COMMANDS)}"))

    def _flag(self, rest: str) -> None:
        """As in "/flag too easy everyone knows it"; whatever is not given is asked for."""
        if not (draw := self._game.latest_question):
            tell(self._say("flag.none_yet"))
            return
        meant = {word.lower(): flag for flag, label in self.flags.items() for word in (label, flag)}
        if word := next((word for word in meant if rest.lower().startswith(word)), None):
            flag, note = meant[word], rest[len(word) :].lstrip(" :,-")
        else:
            tell(self._say("flag.flagging", question=draw.question))
            flag = FLAGS[self.choose(self._say("flag.why"), [*self.flags.values()])]
            try:
                note = rest or read_line(self._say("flag.note"))
            except (QuitError, KeyboardInterrupt):
                self._game.flag(draw, flag, "")
                raise
        self._game.flag(draw, flag, note)
        tell(self._say("flag.done", flag=self.flags[flag]))
