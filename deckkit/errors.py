"""The exceptions that deckkit raises on purpose."""

from collections.abc import Sequence

from deckkit.deck.findings import Finding


class DeckkitError(Exception):
    """A wrong call, or a file that cannot be read or written. The message says the way out."""


class FaultyDeckError(DeckkitError):
    """The deck has errors, which are in `findings`, or has no cards."""

    def __init__(self, message: str, findings: Sequence[Finding] = ()) -> None:
        super().__init__(message)
        self.findings = list(findings)
