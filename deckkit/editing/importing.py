"""Dealing other sheets' questions into a deck folder. Planning writes nothing."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from deckkit.editing import selecting
from deckkit.editing.creating import new_settings, settings_file
from deckkit.editing.dealing import deal, fill_gaps
from deckkit.editing.loading import read_deck
from deckkit.errors import DeckkitError
from deckkit.files import read_bytes, write_files
from deckkit.findings import Finding
from deckkit.models import SPARES_NAME, Card, Deck, Question
from deckkit.settings import SETTINGS_FILE
from deckkit.sheets.categories import Matcher
from deckkit.sheets.sources import sheet_files
from deckkit.sheets.workbook import as_workbook
from deckkit.sheets.writing import Numbered, as_csv
from deckkit.words import exact_key, listed, shortened


@dataclass(frozen=True)
class Request:
    folder: Path
    sheets: Sequence[Path] = ()
    columns: str | None = None
    mapped: Mapping[str, str] = field(default_factory=dict)
    category: str | None = None
    spread: bool = False
    where: Sequence[str] = ()
    fill_from: Path | None = None
    cards: int | None = None
    csv: bool = False


@dataclass
class Plan:
    deck: Deck
    """As it will be afterwards."""
    notes: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    placed: int = 0
    unplaced: int = 0
    spares_placed: int = 0
    new_cards: int = 0
    gaps_filled: int = 0
    files: dict[Path, bytes] = field(default_factory=dict)
    inputs: list[Path] = field(default_factory=list)

    @property
    def read(self) -> int:
        return self.placed + self.unplaced + self.skipped.total()

    @property
    def unmatched(self) -> Counter[str | None]:
        """The spares that lack one of the deck's categories, counted by their own word."""
        codes = {category.code for category in self.deck.categories}
        spares = (q for q in self.deck.unplaced if q.category not in codes)
        return Counter(question.category for question in spares)

    def carry_out(self) -> None:
        write_files(self.files, self.inputs)


def plan_import(request: Request) -> Plan:
    deck, source, donor = _read(request)
    plan = Plan(deck, list(source.notes), inputs=[*source.sources, *donor.sources])
    plan.findings += [f for f in source.findings if f.rule != "unknown-category"]
    wanted = selecting.row_filter(request.where, [source, donor])
    codes = [category.code for category in deck.categories]
    old_spares = [question for question in deck.unplaced if deck.is_spare(question.row)]
    hands, incoming, spares = _sift(request, source, old_spares, wanted, plan)
    pool = [*spares, *incoming]
    borrowed = _borrow(deck, [*pool, *_flat(hands.values())], filter(wanted, donor.questions))
    cards, left = _place(deck, hands, [*pool, *borrowed], codes)

    left_ids = set(map(id, left))
    left = [question for question in pool if id(question) in left_ids]
    plan.unplaced = sum(id(question) in left_ids for question in incoming)
    plan.spares_placed = sum(id(question) not in left_ids for question in spares)
    plan.placed = sum(len(card.questions) for card in cards) - plan.spares_placed
    existing = {card.number: card.questions for card in deck.cards}
    plan.gaps_filled = sum(len(card.questions) for card in cards if card.number in existing)
    plan.new_cards = sum(card.number not in existing for card in cards)
    merged = existing | {c.number: (*existing.get(c.number, ()), *c.questions) for c in cards}
    plan.deck = replace(
        deck,
        cards=tuple(Card(number, merged[number]) for number in sorted(merged)),
        unplaced=(*(q for q in deck.unplaced if not deck.is_spare(q.row)), *left),
    )
    plan.files = _files(request, deck, cards, left if left != old_spares else None)
    return plan


def _read(request: Request) -> tuple[Deck, Deck, Deck]:
    """The deck as it is, the sheets to import, and the deck to fill from."""
    folder = request.folder
    _check_folder(request)
    donor = read_deck([request.fill_from]) if request.fill_from else None
    if (folder / SETTINGS_FILE).is_file():
        deck = read_deck([folder])
        categories = deck.categories
    else:
        deck = Deck(new_settings(folder, None, request.cards), (), folder=folder)
        categories = donor.categories if donor else deck.categories
        if request.sheets and not (donor or request.mapped or request.category):
            # The sheets may be a custom edition.
            source = read_deck(request.sheets, request.columns)
            settings = deck.settings.model_copy(update={"categories": source.categories})
            return replace(deck, settings=settings), source, Deck(settings, ())
    update = {"categories": categories, "cards": request.cards or deck.settings.cards}
    settings = deck.settings.model_copy(update=update)
    source, donor = (
        read_deck(paths, columns, settings, request.mapped) if paths else Deck(settings, ())
        for paths, columns in (
            (request.sheets, request.columns),
            ([request.fill_from] if request.fill_from else [], None),
        )
    )
    return replace(deck, settings=settings), source, donor


def _check_folder(request: Request) -> None:
    folder = request.folder
    for sheet in request.sheets:
        if folder.resolve() in (sheet.resolve(), sheet.resolve().parent) and sheet.exists():
            raise DeckkitError(
                f"{sheet}: every sheet in a deck's folder is already part of that deck. "
                "Import it into another folder."
            )
    if (folder / SETTINGS_FILE).is_file():
        return
    if not (request.sheets or request.fill_from):
        raise DeckkitError(f"{folder}: is not a deck folder yet. Name a sheet to import into it.")
    if folder.is_dir() and (sheets := sheet_files(folder)):
        raise DeckkitError(
            f"{folder}: has no deck.toml, but has sheets such as {sheets[0].name}, which would "
            "become part of the deck. Choose a new folder."
        )


def _identity(question: Question) -> str:
    return exact_key(question.text) or f"answer: {question.answer}"


def _flat(hands: Iterable[Sequence[Question]]) -> list[Question]:
    return [question for hand in hands for question in hand]


def _sift(
    request: Request,
    source: Deck,
    spares: list[Question],
    wanted: Callable[[Question], bool],
    plan: Plan,
) -> tuple[dict[int, list[Question]], list[Question], list[Question]]:
    """The source's whole cards by number, its other new questions, and the spares to keep."""
    deck = plan.deck
    codes = [category.code for category in deck.categories]
    matcher = Matcher(deck.categories, {**deck.settings.sheets.map, **request.mapped})
    if request.category and not matcher.code(request.category):
        raise DeckkitError(f'--category: "{request.category}" is not one of {listed(codes, "or")}.')
    shifted = {f.location[:3] for f in source.findings if f.rule == "extra-cells" and f.location}
    known = {_identity(question): question for question in deck.questions}
    mendable = {id(q) for q in spares if not q.answer or q.category not in codes}
    taken: list[tuple[int | None, Question]] = []
    for number, read in source.numbered_questions():
        question = selecting.categorised(read, matcher, request.category, request.spread)
        earlier = known.get(_identity(question))
        if not wanted(read):
            plan.skipped["left out by --where"] += 1
        elif question.row[:3] in shifted:
            plan.skipped["shifted by a stray separator"] += 1
        elif earlier and not (
            id(earlier) in mendable and _mends(question, earlier, request, codes)
        ):
            _skip_known(question, earlier, plan)
        else:
            spares = [spare for spare in spares if spare is not earlier] if earlier else spares
            known[_identity(question)] = question
            taken.append((number, question))
    default = None if request.sheets else request.category
    spares = [selecting.categorised(spare, matcher, default, False) for spare in spares]
    hands, incoming = _whole_cards(taken, codes)
    if request.spread:
        have = Counter(q.category for q in (*deck.questions, *_flat(hands.values()), *incoming))
        incoming = selecting.spread(incoming, have, codes)
        spares = spares if request.sheets else selecting.spread(spares, have, codes)
    return hands, incoming, spares


def _mends(question: Question, spare: Question, request: Request, codes: list[str]) -> bool:
    """Whether a row brings the answer or the category that a spare was waiting for."""
    if not spare.answer:
        return bool(question.answer)
    placeable = question.category in codes or (request.spread and not question.category)
    return placeable and question.answer == spare.answer


def _skip_known(question: Question, earlier: Question, plan: Plan) -> None:
    if exact_key(question.answer) == exact_key(earlier.answer):
        plan.skipped["already in the deck"] += 1
        return
    plan.skipped["known with another answer"] += 1
    message = (
        f'The answer here is "{shortened(question.answer)}", but {earlier.cell("answer")} has this '
        f'question with "{shortened(earlier.answer)}". That one was kept: change it if it is wrong.'
    )
    plan.findings.append(Finding("duplicate", message, question.cell("answer")))


def _whole_cards(
    taken: list[tuple[int | None, Question]], codes: list[str]
) -> tuple[dict[int, list[Question]], list[Question]]:
    """A complete card stays together. Any other question is dealt afresh."""
    by_card: dict[int, list[Question]] = {}
    for number, question in taken:
        if number is not None:
            by_card.setdefault(number, []).append(question)
    hands = {
        number: hand
        for number, hand in by_card.items()
        if Counter(question.category for question in hand) == Counter(codes)
        and all(question.text and question.answer for question in hand)
    }
    return hands, [question for number, question in taken if number not in hands]


def _borrow(deck: Deck, new: list[Question], donor: Iterable[Question]) -> list[Question]:
    """Enough to reach the deck's card count, and to put all of its own questions on cards."""
    own = [*_flat(card.questions for card in deck.cards), *new]
    have = Counter(question.category for question in own if question.text and question.answer)
    codes = [category.code for category in deck.categories]
    target = max(deck.settings.cards, len(deck.cards), *(have[code] for code in codes))
    known = {_identity(question) for question in (*deck.questions, *new)}
    borrowed = []
    for question in donor:
        usable = question.category in codes and question.text and question.answer
        if usable and have[question.category] < target and _identity(question) not in known:
            known.add(_identity(question))
            have[question.category] += 1
            borrowed.append(question)
    return borrowed


def _place(
    deck: Deck, hands: dict[int, list[Question]], pool: list[Question], codes: list[str]
) -> tuple[list[Card], list[Question]]:
    """What is added to each card, old or new, and the questions left over."""
    additions = fill_gaps([card.questions for card in deck.cards], pool, codes)
    added = {card.number: more for card, more in zip(deck.cards, additions, strict=True) if more}
    used = set(map(id, _flat(additions)))
    dealt = deal((question for question in pool if id(question) not in used), codes)
    used |= set(map(id, _flat(dealt)))
    occupied = {card.number for card in deck.cards}
    added |= {number: hand for number, hand in hands.items() if number not in occupied}
    free = (number for number in count(1) if number not in occupied and number not in hands)
    for hand in (*(hand for number, hand in hands.items() if number in occupied), *dealt):
        added[next(free)] = list(hand)
    cards = [Card(number, tuple(added[number])) for number in sorted(added)]
    return cards, [question for question in pool if id(question) not in used]


def _files(
    request: Request, deck: Deck, cards: list[Card], spares: list[Question] | None
) -> dict[Path, bytes]:
    """In an order that leaves the deck whole if writing stops between two of them."""
    folder = request.folder
    sheets = [path for path in deck.sources if path.name != SETTINGS_FILE]
    is_csv = request.csv or (bool(sheets) and all(p.suffix.lower() == ".csv" for p in sheets))
    suffix = ".csv" if is_csv else ".xlsx"

    def contents(path: Path, questions: Numbered) -> bytes:
        return (as_csv if path.suffix == ".csv" else as_workbook)(questions, deck.categories)

    files = {} if deck.sources else {folder / SETTINGS_FILE: settings_file(deck.settings)}
    if cards:
        path = _unused_name(folder, "cards", suffix)
        files[path] = contents(path, [(card.number, q) for card in cards for q in card.questions])
    if spares is not None:
        old = [path for path in sheets if path.stem == SPARES_NAME]
        path = old[0] if old else folder / f"{SPARES_NAME}{suffix}"
        if len(old) > 1 or path.suffix not in (".csv", ".xlsx"):
            raise DeckkitError(
                f"{old[-1]}: keep the spares in one file, spares.xlsx or spares.csv."
            )
        if old:
            files[_unused_name(folder / "backups", SPARES_NAME, path.suffix)] = read_bytes(path)
        numbered = [
            (n, q) for n, q in deck.numbered_questions() if n is not None and q.row.path == path
        ]
        files[path] = contents(path, [*numbered, *((None, question) for question in spares)])
    return files


def _unused_name(folder: Path, stem: str, suffix: str) -> Path:
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(folder / f"{s}{suffix}" for s in stems if not any(folder.glob(f"{s}.*")))
