"""Following an editor's saves, without taking a half-saved file for the deck."""

import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from deckkit.deck.models import Deck
from deckkit.errors import DeckkitError, system_errors_as_refusals
from deckkit.game.evidence import log_files
from deckkit.proof.page import ProofPage
from deckkit.proof.reuse import design_files
from deckkit.reading.folders import stamps
from deckkit.reading.pictures import picture_name
from deckkit.words import counted

_POLL_SECONDS = 0.03
_SETTLE_SECONDS = 0.1
_SETTLE_SECONDS_IN_DOUBT = 1.0
_MUCH_SHARE, _MUCH_COUNT = 0.25, 30

_Shrunken = tuple[int, object]
"""The size, and the sheets' stamps, of a deck that has lost much."""


class Save(NamedTuple):
    deck: Deck
    page: bytes
    is_checked: bool = True


class Watcher:
    def __init__(
        self, deck: Deck, paths: Sequence[Path], load: Callable[[], Deck], page: ProofPage
    ) -> None:
        """`deck` is what `load` last read from `paths`."""
        self._good, self._load, self._page = deck, load, page
        self._named = [*(paths or [deck.folder or Path()]), *page.other_logs]
        self._files = _files_of(deck)
        self._doubted: _Shrunken | None = None

    def saves(self) -> Iterator[Save | str]:
        """For ever: each save, as a preview and then checked, or what is wrong with it.

        It begins by reading the deck again, as that may have been saved during start-up.
        """
        built = None
        while True:
            if (seen := self._stamps()) == built:
                time.sleep(_POLL_SECONDS)
                continue
            # The preview is made while the files settle, and thrown away if they do not.
            began = time.monotonic()
            outcome, doubted = self._read()
            is_whole = isinstance(outcome, Save) and all(map(Path.exists, self._good.sources))
            wait = _SETTLE_SECONDS if is_whole else _SETTLE_SECONDS_IN_DOUBT
            if self._stays(seen, until=began + wait):
                built, self._doubted = seen, doubted
                yield outcome
                if isinstance(outcome, Save):
                    self._good = outcome.deck
                    yield self._check(outcome.deck)

    def _read(self) -> tuple[Save | str, _Shrunken | None]:
        try:
            with system_errors_as_refusals():
                deck = self._load()
                self._files = _files_of(deck)
                if self._has_lost_much(deck) and not self._was_saved_again(deck):
                    return _loss(self._good, deck), (len(deck.questions), stamps(deck.sheets))
                return Save(deck, self._page.preview(deck), is_checked=False), None
        except DeckkitError as error:
            return str(error), None

    def _check(self, deck: Deck) -> Save | str:
        try:
            with system_errors_as_refusals():
                return Save(deck, self._page.render(deck))
        except DeckkitError as error:
            return str(error)

    def _has_lost_much(self, deck: Deck) -> bool:
        had = len(self._good.questions)
        return had - len(deck.questions) > min(had * _MUCH_SHARE, _MUCH_COUNT)

    def _was_saved_again(self, deck: Deck) -> bool:
        size, sheets = self._doubted or (None, None)
        return size == len(deck.questions) and sheets != stamps(deck.sheets)

    def _stamps(self) -> object:
        return stamps([*self._named, *self._files, *log_files(self._good)])

    def _stays(self, seen: object, until: float) -> bool:
        while (is_same := self._stamps() == seen) and time.monotonic() < until:
            time.sleep(_POLL_SECONDS)
        return is_same


def _files_of(deck: Deck) -> list[Path]:
    """With the pictures that it names, even those that are still to be saved."""
    named = {(q.row.path.parent, name) for q in deck.questions if (name := picture_name(q))}
    named.add((deck.folder or Path(), deck.settings.logo or ""))
    relative = ((folder, Path(name.replace("\\", "/"))) for folder, name in named if name)
    pictures = sorted(folder / name for folder, name in relative if not name.anchor)
    return [*deck.sources, *design_files(deck), *pictures]


def _loss(good: Deck, deck: Deck) -> str:
    gone = [path.name for path in good.sheets if path not in deck.sheets]
    cause = f"{gone[0]} has gone" if gone else "a sheet may be half saved"
    way_on = " If you meant this, save a sheet once more." if deck.sheets else ""
    return (
        f"The deck had {counted(len(good.questions), 'question')} and now has "
        f"{len(deck.questions):,}: {cause}.{way_on}"
    )
