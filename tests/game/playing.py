"""What a playtest's log holds."""

from pathlib import Path

from deckkit.game.log import Draw, Log, standing


def steps(log="game.jsonl"):
    return standing(Log.read(Path(log)).steps)


def draws(log="game.jsonl"):
    return [step for step in steps(log) if isinstance(step, Draw)]


def moves(phase, log="game.jsonl"):
    return [step.value for step in steps(log) if getattr(step, "phase", "") == phase]


def verdicts(log="game.jsonl"):
    return moves("answer", log)
