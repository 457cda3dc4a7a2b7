"""What playtests say about questions. Only people's answers count."""

import os
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from deckkit.deck.models import Deck
from deckkit.deck.settings import Category
from deckkit.errors import DeckkitError
from deckkit.game.log import Draw, Flag, Log, question_id, standing
from deckkit.locations import Location
from deckkit.storage.files import real

FEWEST_ANSWERS_TO_JUDGE = 3


@dataclass
class Record:
    category: str = ""
    asked: int = 0
    right: int = 0
    flags: list[Flag] = field(default_factory=list)

    def contradicts(self, level: int | None) -> bool:
        """Easy but missed two times in three, hard but got as often, or medium and all one way."""
        if self.asked < FEWEST_ANSWERS_TO_JUDGE:
            return False
        rate = self.right / self.asked
        all_one_way = self.asked >= 2 * FEWEST_ANSWERS_TO_JUDGE and rate in (0, 1)
        return {1: rate <= 1 / 3, 2: all_one_way, 3: rate >= 2 / 3}.get(level or 0, False)


Evidence = dict[str, Record]
"""By question id."""


def log_folder(deck: Deck) -> Path:
    """Where new logs go: with the deck, so that they are found from any folder."""
    if deck.folder and not deck.is_bundled:
        return deck.folder / "playtests"
    beside = _beside_its_sheet(deck)
    return (beside if os.access(beside, os.W_OK) else Path()) / deck.output_folder / "playtests"


def log_files(deck: Deck) -> list[Path]:
    folders = [log_folder(deck)]
    if not deck.folder:
        # A loose sheet's logs may also be under the folder that the game was played from.
        homes = (_beside_its_sheet(deck), Path())
        folders += [home / deck.output_folder / "playtests" for home in homes]
    return sorted({real(log): log for each in folders for log in each.glob("*.jsonl")}.values())


def _beside_its_sheet(deck: Deck) -> Path:
    if deck.folder or not deck.sheets:
        return Path()
    home = real(deck.whole_folders[0] if deck.whole_folders else deck.sheets[0]).parent
    return Path() if home == real(Path()) else home


def read_logs(paths: Iterable[Path]) -> tuple[list[Log], list[str]]:
    """The logs that can be read, and a note for each that cannot."""
    logs, notes = [], []
    for path in paths:
        try:
            logs.append(Log.read(path))
        except DeckkitError as error:
            notes.append(f"A log was left out. {error}")
    return logs, notes


def gather(logs: Iterable[Log]) -> Evidence:
    evidence: Evidence = defaultdict(Record)
    for log in logs:
        drawn = None
        for step in standing(log.steps):
            if isinstance(step, Draw):
                drawn = step
            elif step.phase == "answer" and step.by_person and drawn:
                record = evidence[drawn.id]
                record.category = drawn.category
                record.asked += 1
                record.right += step.value is True
        for flag in (step for step in log.steps if isinstance(step, Flag)):
            evidence[flag.id].flags.append(flag)
    return dict(evidence)


def totals_by_category(deck: Deck, evidence: Evidence) -> dict[Category, Record]:
    totals = {}
    for category in deck.categories:
        records = [record for record in evidence.values() if record.category == category.code]
        asked, right = sum(r.asked for r in records), sum(r.right for r in records)
        totals[category] = Record(category.code, asked, right)
    return totals


def flags_with_cells(deck: Deck, evidence: Evidence) -> list[tuple[Flag, Location | None]]:
    """A question that is no longer in the deck has no cell."""
    flags = [flag for record in evidence.values() for flag in record.flags]
    cells = {question_id(question): question.cell() for question in deck.questions} if flags else {}
    return [(flag, cells.get(flag.id)) for flag in flags]
