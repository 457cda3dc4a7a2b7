"""A playtest's log: JSON Lines, one step to a line, only ever added to."""

import hashlib
import json
import os
import shlex
from collections.abc import Iterable
from datetime import date
from itertools import count
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from deckkit.deck.models import Question
from deckkit.deck.settings import ShownOptions
from deckkit.errors import file_error
from deckkit.game.bots import LEAST_SKILL
from deckkit.storage.files import read_bytes, real, write_files, writing
from deckkit.storage.locks import locked
from deckkit.storage.toml import FORMAT
from deckkit.words import exact_key

FLAGS = ("wrong", "unclear", "too easy", "too hard")

_Chance = Annotated[float, Field(ge=LEAST_SKILL, le=1, allow_inf_nan=False)]


class Player(BaseModel):
    name: str
    bot: Literal["random", "smart"] | None = None


class Start(BaseModel):
    format: int = FORMAT
    step: Literal["start"] = "start"
    deck: list[str]
    """The deck's paths, relative to the log."""
    columns: str | None = None
    encoding: str | None = None
    own_categories: bool = False
    language: str | None = None
    options: ShownOptions | None = None
    cards: str = ""
    """Those that are played, as in "1-12"; empty for all."""
    easy_for: list[int] = []
    """The seats that get easy questions when they answer alone."""
    seed: int
    players: list[Player] = Field(min_length=2, max_length=8)
    totems: list[tuple[Literal[0, 1], bool]]
    track: int = Field(ge=2, le=60)
    jump_ship_faces: int = Field(ge=0, le=6)
    skill: list[Annotated[list[_Chance], Field(min_length=2, max_length=6)]]


class Play(BaseModel):
    """A move of the game."""

    step: Literal["move"] = "move"
    phase: Literal["roll", "action", "category", "name", "answer"]
    value: bool | int | str | tuple[int, str]
    by_person: bool = False
    typed: str = ""


class Draw(BaseModel):
    """The question in full, so that a game can carry on after the deck has been edited."""

    step: Literal["draw"] = "draw"
    id: str
    card: int
    category: str
    question: str
    answer: str
    accept: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    """In the order of their letters."""
    is_statement: bool = False
    picture: str = ""
    """A copy of it, relative to the log."""
    by_person: bool = False
    """Whether somebody asked for another card."""


class Undo(BaseModel):
    step: Literal["undo"] = "undo"
    keep: int = Field(ge=0)
    """How many of the moves and draws so far still stand."""


class Flag(BaseModel):
    step: Literal["flag"] = "flag"
    id: str
    question: str
    flag: str
    note: str = ""


Step = Play | Draw | Undo | Flag
_STEP: TypeAdapter[Step] = TypeAdapter(Annotated[Step, Field(discriminator="step")])


def question_id(question: Question) -> str:
    """Made from the words and the picture alone, so that it survives sorting and dealing."""
    words = f"{exact_key(question.text)}\n{exact_key(question.answer)}"
    words += question.picture.digest if question.picture else ""
    return hashlib.sha256(words.encode()).hexdigest()[:12]


def standing(steps: Iterable[Step]) -> list[Play | Draw]:
    """The moves and draws that have not been undone."""
    kept: list[Play | Draw] = []
    for step in steps:
        if isinstance(step, Undo):
            del kept[step.keep :]
        elif not isinstance(step, Flag):
            kept.append(step)
    return kept


class Log:
    def __init__(self, path: Path, start: Start, steps: list[Step], data: bytes, end: int) -> None:
        self.path, self.start, self.steps = path, start, steps
        self._data, self._end = data, end
        """The file as this game last saw it, and where its last whole step ends."""

    @classmethod
    def create(cls, path: Path, start: Start) -> "Log":
        with locked(path.parent):
            if path.exists() and path.stat().st_size:
                problem = "is there already. Choose another name, or use --resume."
                raise file_error(path, "in-the-way", problem)
            return cls._begin(path, start)

    @classmethod
    def create_in(cls, folder: Path, start: Start) -> "Log":
        """Under the first of today's names that is free."""
        with locked(folder):
            paths = (folder / f"{date.today()}-{number}.jsonl" for number in count(1))
            return cls._begin(next(path for path in paths if not os.path.lexists(path)), start)

    @classmethod
    def _begin(cls, path: Path, start: Start) -> "Log":
        line = _line(start)
        write_files({path: line + b"\n"})
        return cls(path, start, [], line + b"\n", len(line))

    @classmethod
    def read(cls, path: Path) -> "Log":
        """A last line that was torn off in the writing is passed over."""
        data = read_bytes(path)
        first, *lines = data.split(b"\n")
        start, steps, length, position = _read_start(path, first), [], len(first), len(first)
        for number, line in enumerate(lines, 2):
            position += 1 + len(line)
            try:
                steps.append(_STEP.validate_json(line))
                length = position
            except ValidationError:
                if line.strip() and data[position:].strip():
                    raise file_error(
                        path,
                        "damaged",
                        f"line {number} is damaged. To carry on from before it, delete "
                        "that line and all after it.",
                        line=number,
                    ) from None
        return cls(path, start, steps, data, length)

    def add(self, step: Step) -> None:
        line = b"\n" + _line(step) + b"\n"
        with locked(real(self.path).parent):
            if read_bytes(self.path) != self._data:
                raise file_error(
                    self.path,
                    "changed",
                    "this game has been carried on elsewhere, so that move was not recorded. To "
                    f"catch up: deckkit playtest --resume {shlex.quote(str(self.path))}",
                )
            with writing(self.path), self.path.open("r+b") as file:
                file.truncate(self._end)
                file.seek(self._end)
                file.write(line)
                file.flush()
                if not isinstance(step, Play | Draw) or step.by_person:
                    os.fsync(file.fileno())
        self._data = self._data[: self._end] + line
        self._end = len(self._data) - 1
        self.steps.append(step)


def _line(record: BaseModel) -> bytes:
    return json.dumps(record.model_dump(mode="json"), ensure_ascii=False).encode("utf-8", "replace")


def _read_start(path: Path, line: bytes) -> Start:
    try:
        record = json.loads(line.decode("utf-8-sig"))
        if (version := record["format"]) != FORMAT:
            raise file_error(
                path,
                "newer-format",
                f"is a log of format {version}. Upgrade deckkit to read it.",
                format=version,
            )
        start = Start.model_validate(record)
        leaders = sorted(team for team, is_leader in start.totems if is_leader)
        if (
            leaders != [0, 1]
            or not len(start.totems) == len(start.skill) == len(start.players)
            or len(set(map(len, start.skill))) > 1
        ):
            raise ValueError("not a table that could be dealt")
    except (ValueError, LookupError, TypeError, RecursionError):
        raise file_error(
            path,
            "damaged",
            "is not a playtest log, or its first line is damaged. Start a new game.",
            line=1,
        ) from None
    return start
