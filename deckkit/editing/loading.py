"""Paths in, a deck out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from deckkit.editing.dealing import deal
from deckkit.errors import DeckkitError
from deckkit.files import bundled
from deckkit.findings import Finding
from deckkit.models import Card, Deck, Question
from deckkit.settings import SETTINGS_FILE, Category, Settings, read_settings
from deckkit.sheets.categories import Matcher, custom_edition, is_mostly_known
from deckkit.sheets.grid import tidy
from deckkit.sheets.grouping import card_number
from deckkit.sheets.sources import read_tables, sheet_files
from deckkit.sheets.table import Entry, Table
from deckkit.stored import checked
from deckkit.words import counted, key, listed, shortened


def load_deck(*paths: str | PathLike[str], columns: str | None = None) -> Deck:
    """Reads a deck folder, a folder of sheets, or sheets.

    With no path, reads the current folder if it has a `deck.toml`, and else the starter deck.
    Faults in the questions do not stop the reading: `validate` lists them. Raises DeckkitError
    if a file cannot be read. `columns` is as for the `--columns` option.
    """
    if paths:
        return deal_the_rest(read_deck([Path(path) for path in paths], columns))
    here = Path(SETTINGS_FILE).is_file()
    deck = load_deck(Path() if here else bundled("decks/starter"), columns=columns)
    taken = f'Using "{deck.name}", the deck in this folder.' if here else "Using the starter deck."
    return replace(deck, notes=(taken, *(deck.notes if here else ())))


def read_deck(
    paths: Sequence[Path],
    columns: str | None = None,
    settings: Settings | None = None,
    mapped: Mapping[str, str] = {},
) -> Deck:
    """The deck as its sheets have it, with nothing dealt. `settings` stand in for its own."""
    paths = [_resolve(path) for path in paths]
    folder = next((path for path in paths if (path / SETTINGS_FILE).is_file()), None)
    own = read_settings(folder / SETTINGS_FILE) if folder else Settings()
    groups = list(_file_groups(paths))
    importing, settings = settings is not None, settings or own
    decided = "categories" in settings.model_fields_set
    matcher = Matcher(settings.categories, settings.sheets.map if decided else {})
    tables, skipped = read_tables(groups, matcher, columns or own.sheets.columns)
    if not folder and not any(table.entries for table in tables):
        raise DeckkitError(f"{paths[0]}: has headers but no questions. Add some below them.")
    settings = _completed(settings, tables, folder or paths[0])
    entries = [entry for table in tables for entry in table.entries]
    labelling = _label(entries, settings, mapped, use_common=importing or not decided)
    deck = Deck(
        settings,
        cards=(),
        notes=(*(table.note for table in tables), *skipped, *labelling.notes),
        sources=(*(path for group in groups for path in group), *_settings_files(folder)),
        folder=folder,
    )
    findings = [finding for table in tables for finding in table.findings]
    return _with_cards(deck, labelling, findings)


def deal_the_rest(deck: Deck) -> Deck:
    """Deals questions with no card number into new cards. Spares wait for `import`."""
    loose = [question for question in deck.unplaced if not deck.is_spare(question.row)]
    first = max((card.number for card in deck.cards), default=0) + 1
    hands = deal(loose, [category.code for category in deck.categories])
    if not hands:
        return deck
    dealt = {id(question) for hand in hands for question in hand}
    cards = [Card(number, hand, provisional=True) for number, hand in enumerate(hands, first)]
    note = (
        f"Questions with no card number were dealt into {counted(len(cards), 'card')}, whose "
        "numbers may shift after an edit. To fix them in place, use 'deckkit import' into a new "
        "folder, or 'deckkit export --to xlsx'."
    )
    return replace(
        deck,
        cards=(*deck.cards, *cards),
        unplaced=tuple(question for question in deck.unplaced if id(question) not in dealt),
        notes=(*deck.notes, note),
    )


def _resolve(path: Path) -> Path:
    """A deck's folder for its `deck.toml`, and a deck that ships with deckkit for its name."""
    try:
        if path.name == SETTINGS_FILE and path.is_file():
            return path.parent
        shipped = bundled("decks") / path.name
        is_shipped = path.parent in (Path(), Path("decks")) and shipped.is_dir()
        return shipped if is_shipped and not path.exists() else path
    except OSError as error:
        raise DeckkitError(f"{path}: cannot be read ({error.strerror}).") from None


def _settings_files(folder: Path | None) -> list[Path]:
    return [folder / SETTINGS_FILE] if folder else []


def _file_groups(paths: Iterable[Path]) -> Iterator[list[Path]]:
    seen: set[Path] = set()
    for path in paths:
        files = sheet_files(path) if path.is_dir() else [path]
        if not files and not (path / SETTINGS_FILE).is_file():
            raise DeckkitError(f"{path}: this folder has no sheets. Name a sheet or a deck folder.")
        yield [file for file in files if file.resolve() not in seen]
        seen.update(file.resolve() for file in files)


def _completed(settings: Settings, tables: list[Table], path: Path) -> Settings:
    """The name and the categories that the sheets imply, where `deck.toml` gives none."""
    implied: dict[str, object] = {"name": shortened(tidy(path.resolve().stem), 100) or "Trivia"}
    labels = (e.question.category for table in tables for e in table.entries if e.question.category)
    if edition := custom_edition(labels):
        implied["categories"] = edition
    for table in tables:
        implied |= table.grid.declared
    chosen = {name: getattr(settings, name) for name in settings.model_fields_set}
    return checked(Settings, implied | chosen, path)


@dataclass
class _Labelling:
    entries: list[Entry]
    """With codes for the categories that are known."""
    notes: list[str]
    matcher: Matcher
    is_strict: bool
    """Whether a word that matches no category is a slip, rather than someone else's category."""


def _label(
    entries: list[Entry], settings: Settings, mapped: Mapping[str, str], use_common: bool
) -> _Labelling:
    matcher = Matcher(settings.categories, {**settings.sheets.map, **mapped})
    uses = Counter(entry.question.category for entry in entries if entry.question.category)
    is_strict = not use_common or is_mostly_known(uses, Matcher(settings.categories))
    codes = {label: matcher.code(label) for label in uses}
    notes = []
    if not is_strict:
        common = {label: matcher.common_code(label) for label, code in codes.items() if not code}
        codes |= common
        for category in settings.categories:
            if labels := [label for label, code in common.items() if code == category.code]:
                notes.append(f"Taken as {category.name}: {listed(sorted(labels))}.")
    coded = [
        Entry(replace(question, category=code), card)
        if (code := codes.get(question.category or "")) and code != question.category
        else Entry(question, card)
        for question, card in entries
    ]
    return _Labelling(coded, notes, matcher, is_strict)


def _with_cards(deck: Deck, labelling: _Labelling, findings: list[Finding]) -> Deck:
    numbers = _card_numbers(labelling.entries)
    on_card: dict[int | None, list[Question]] = defaultdict(list)
    order = {category.code: index for index, category in enumerate(deck.categories)}
    for question, label in labelling.entries:
        number = numbers.get(label)
        on_card[number].append(question)
        if label and number is None:
            problem = f'"{shortened(label)}" is not a card number. Type one, or clear the cell.'
            findings.append(Finding("suspect-cell", problem, question.cell("card")))
        is_slip = number is not None or (labelling.is_strict and question.category)
        if question.category not in order and is_slip and not deck.is_spare(question.row):
            findings.append(_unknown_category(question, number, labelling.matcher))
    unplaced = on_card.pop(None, [])
    cards = [
        Card(number, tuple(sorted(questions, key=lambda q: order.get(q.category or "", 6))))
        for number, questions in on_card.items()
        if number is not None
    ]
    return replace(
        deck,
        cards=tuple(sorted(cards, key=lambda card: card.number)),
        unplaced=_without_dealt_spares(deck, unplaced, cards),
        findings=tuple(findings),
    )


def _card_numbers(entries: list[Entry]) -> dict[str, int]:
    """A file that mostly names its cards has them numbered in order, after the numbered ones."""
    labels_in = defaultdict(list)
    for question, label in entries:
        if label:
            labels_in[question.row.path].append(label)
    numbers: dict[str, int] = {}
    names: list[str] = []
    for labels in labels_in.values():
        read = {label: card_number(label) for label in dict.fromkeys(labels)}
        numbers |= {label: number for label, number in read.items() if number is not None}
        if sum(read[label] is None for label in labels) * 2 > len(labels):
            names += [label for label, number in read.items() if number is None]
    first = max(numbers.values(), default=0) + 1
    in_order = {name: number for number, name in enumerate(dict.fromkeys(map(key, names)), first)}
    return numbers | {name: in_order[key(name)] for name in names}


def _unknown_category(question: Question, card: int | None, matcher: Matcher) -> Finding:
    codes = listed((category.code for category in matcher.categories), "or")
    if question.category:
        nearest: Category = matcher.nearest(question.category)
        message = (
            f'"{shortened(question.category)}" is not a category. The nearest is {nearest.name}: '
            f"type that, or one of {codes}."
        )
    else:
        message = f"The question is on a card but has no category. Give it one of {codes}."
    return Finding("unknown-category", message, question.cell("category"), card)


def _without_dealt_spares(
    deck: Deck, unplaced: list[Question], cards: list[Card]
) -> tuple[Question, ...]:
    """An import that is stopped between its two writes leaves dealt questions among the spares."""
    placed = {(q.text, q.answer) for card in cards for q in card.questions} if unplaced else set()
    return tuple(q for q in unplaced if not (deck.is_spare(q.row) and (q.text, q.answer) in placed))
