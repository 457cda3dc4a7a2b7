"""`playtest`: starting a game, and carrying on with one."""

import os
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from deckkit.deck.models import Deck
from deckkit.errors import FaultyDeckError
from deckkit.game.bots import parse_skill
from deckkit.game.evidence import gather, log_files, log_folder, read_logs
from deckkit.game.log import Log, Player, Start
from deckkit.game.playtest import Playtest, playable_cards
from deckkit.game.rules import draw_totems, new_seed
from deckkit.game.seating import seats_of
from deckkit.printing.selection import choose_cards
from deckkit.reading.loading import Source
from deckkit.storage.files import bundled, real
from deckkit.words import counted, listed, shortened


class Started(NamedTuple):
    game: Playtest
    notes: list[str]


def in_play(deck: Deck, cards: str) -> Deck:
    """The deck with just the cards that a text such as "1-12" names."""
    if not playable_cards(deck):
        raise FaultyDeckError("The deck has no complete card to play. See 'deckkit validate'.")
    if not playable_cards(chosen := deck.replace(cards=tuple(choose_cards(deck, cards)))):
        raise FaultyDeckError("--cards: none of these is complete. See 'deckkit validate'.")
    return chosen


def start_playtest(
    deck: Deck,
    source: Source,
    players: Sequence[Player],
    *,
    cards: str = "",
    easy_for: Sequence[str] = (),
    skills: Sequence[str] = (),
    track: int | None = None,
    seed: int | None = None,
    log: Path | None = None,
) -> Started:
    """The log remembers `source`, which is where the deck was loaded from."""
    deck = in_play(deck, cards)
    seed = new_seed() if seed is None else seed
    fields = {
        "deck": _remembered(deck, source.paths, real(log.parent if log else log_folder(deck))),
        "columns": source.columns,
        "encoding": source.encoding,
        "own_categories": source.own_categories,
        "language": source.language,
        "options": deck.settings.print.options
        if "options" in deck.settings.print.model_fields_set
        else None,
        "cards": cards,
        "easy_for": seats_of(easy_for, players, "--easy-for"),
        "seed": seed,
        "players": players,
        "totems": draw_totems(len(players), Random(f"{seed} totems")),
        "track": track or deck.settings.game.track,
        "jump_ship_faces": deck.settings.game.jump_ship_faces,
        "skill": parse_skill(skills, len(players), deck.categories),
    }
    start = Start.model_validate(fields)
    return _started(deck, Log.create(log, start) if log else Log.create_in(log_folder(deck), start))


def resume_playtest(path: Path, source: Source) -> Started:
    """What `source` does not give is taken from the log."""
    log = Log.read(path)
    remembered = [path.parent / place for place in log.start.deck] or [bundled("decks/starter")]
    deck = Source(
        source.paths or remembered,
        source.columns or log.start.columns,
        source.encoding or log.start.encoding,
        source.own_categories or log.start.own_categories,
        source.language or log.start.language,
    ).load_cards()
    deck = in_play(deck.with_print_options({"options": log.start.options}), log.start.cards)
    game, notes = _started(deck, log)
    return Started(game, [*deck.notes, *notes])


def _remembered(deck: Deck, paths: Sequence[Path], home: Path) -> list[str]:
    """Relative paths still work after the deck's folder has been moved."""
    if deck.is_bundled and not paths:
        return []
    places = map(real, [deck.folder] if deck.folder and len(paths) < 2 else paths)
    return [
        Path(os.path.relpath(p, home) if p.drive == home.drive else p).as_posix() for p in places
    ]


def _started(deck: Deck, log: Log) -> Started:
    earlier, notes = read_logs(path for path in log_files(deck) if real(path) != real(log.path))
    playable = {card.number for card in playable_cards(deck)}
    if faulty := [card.number for card in deck.cards if card.number not in playable]:
        cards, left_out = counted(len(playable), "complete card"), shortened(listed(faulty), 60)
        notes.insert(0, f"Playing with {cards}. Left out: card {left_out}.")
    if log.start.easy_for and not any(q.level == 1 for c in deck.cards for q in c.questions):
        notes.append("--easy-for: no question is easy. Mark some so, in a Difficulty column.")
    return Started(Playtest(deck, log, gather(earlier)), notes)
