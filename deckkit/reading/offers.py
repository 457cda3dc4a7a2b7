"""A refusal that offers readings, as people would check them, each with its option."""

import shlex

from deckkit.errors import DeckkitError, Reason, file_error
from deckkit.locations import Location
from deckkit.words import shortened


def choice_between(
    where: Location, reason: Reason, problem: str, readings: list[dict[str, str]]
) -> DeckkitError:
    for number, reading in enumerate(readings, 1):
        problem += (
            f"\n\n  {number}. {shortened(reading['question'], 70)}"
            f"\n     Answer: {shortened(reading['answer'], 62)}"
            f"\n     --columns {shlex.quote(reading['columns'])}"
        )
    columns = readings[0]["columns"] if readings else None
    return file_error(where, reason, problem, columns=columns, readings=readings)
