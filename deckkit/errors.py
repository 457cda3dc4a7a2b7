"""The exceptions that deckkit raises on purpose: a refusal in words, and its facts as data."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from deckkit.locations import Location

if TYPE_CHECKING:
    from deckkit.deck.findings import Finding

Reason = Literal[
    "wrong-call",
    "bad-setting",
    "missing-file",
    "unreadable",
    "damaged",
    "wrong-encoding",
    "newer-format",
    "over-limit",
    "no-questions",
    "unclear-columns",
    "does-not-fit",
    "unwritable",
    "in-the-way",
    "would-lose",
    "busy",
    "changed",
    "faulty-deck",
]


class DeckkitError(Exception):
    """A wrong call, or a file that cannot be read or written. The message says the way out."""

    def __init__(
        self,
        *message: object,
        reason: Reason = "wrong-call",
        location: Location | None = None,
        **facts: Any,
    ) -> None:
        super().__init__(*message)
        self.reason, self.location, self.facts = reason, location, facts


class FaultyDeckError(DeckkitError):
    """The deck has errors, which are in `findings`, or has no cards."""

    def __init__(self, message: str, findings: Sequence["Finding"] = ()) -> None:
        super().__init__(message, reason="faulty-deck")
        self.findings = list(findings)


def file_error(where: Path | Location, reason: Reason, problem: str, **facts: Any) -> DeckkitError:
    """A refusal whose message opens with the file, sheet or cell that it is about."""
    location = Location(where) if isinstance(where, Path) else where
    return DeckkitError(f"{where}: {problem}", reason=reason, location=location, **facts)


def limit_error(where: Path | Location, limit: int, unit: str, way_out: str) -> DeckkitError:
    problem = f"over the limit of {limit:,} {unit}. {way_out}"
    return file_error(where, "over-limit", problem, limit=limit, unit=unit)


@contextmanager
def system_errors_as_refusals() -> Iterator[None]:
    """For what the system may refuse at any step, such as a name that is too long."""
    try:
        yield
    except OSError as error:
        problem = f"{error.strerror or error}."
        if error.filename:
            raise file_error(
                Path(error.filename), "unreadable", problem, errno=error.errno
            ) from error
        raise DeckkitError(
            f"The output: {problem}", reason="unwritable", errno=error.errno
        ) from error
