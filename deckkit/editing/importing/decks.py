"""A request in; the decks that it involves, read in the target's categories, out."""

from typing import NamedTuple

from deckkit.deck.models import Deck
from deckkit.deck.settings import SETTINGS_FILE, Settings
from deckkit.editing.creating import WORKBOOK_FILE, new_settings
from deckkit.editing.importing.adopting import adopted, has_only_numbers
from deckkit.editing.importing.conditions import applies_to, passing
from deckkit.editing.importing.placing import cards_as_read
from deckkit.editing.importing.request import Request
from deckkit.editing.offers import identity
from deckkit.errors import file_error
from deckkit.reading.loading import Source, read_deck
from deckkit.words import listed, shortened


class Decks(NamedTuple):
    """The source and the donor may be empty."""

    target: Deck
    source: Deck
    donor: Deck
    stored: Settings
    """What the target's `deck.toml` says, or would say with no options."""
    notes: list[str]


def read_decks(request: Request) -> Decks:
    is_new = not (request.folder / SETTINGS_FILE).is_file()
    if is_new:
        settings = new_settings(request.folder, None, request.cards or request.max_cards)
        target = Deck(settings=settings, cards=(), folder=request.folder)
    else:
        target = read_deck([request.folder])
    stored = target.settings
    notes: list[str] = []
    if is_new:
        target = _like_its_origins(request, target)
    if request.language and is_open(target):
        target = _with(target, language=request.language)
    if request.own_categories and is_open(target):
        target, notes = _in_own_categories(request, target)
    if request.cards:
        target = _with(target, cards=new_settings(request.folder, None, request.cards).cards)

    # Categories that are set outright leave the sheets no room to imply others.
    into = _with(target, categories=target.categories).settings
    source = donor = Deck(settings=into, cards=())
    if request.sheets:
        source = _sheets(request).read(into)
    if request.fill_from:
        donor = read_deck([request.fill_from], into=into)
    if request.own_categories and not is_open(target):
        _check_none_is_left_over(request, target, source)
    return Decks(target, source, donor, stored, notes)


def is_open(deck: Deck) -> bool:
    """Until it has a card, a deck can take other categories and another language."""
    return not deck.complete_cards and cards_as_read(deck) == len(deck.cards)


def _with(deck: Deck, **settings: object) -> Deck:
    return deck.replace(settings=deck.settings.model_copy(update=settings))


def _sheets(request: Request) -> Source:
    return Source(request.sheets, request.columns, request.encoding, language=request.language)


def _like_its_origins(request: Request, deck: Deck) -> Deck:
    """With the donor's categories or the sheets', unless the request puts questions into ours."""
    sheets = [_sheets(request).read().settings] if request.sheets else []
    donors = [read_deck([request.fill_from]).settings] if request.fill_from else []
    if donors or not (request.mapped or request.category):
        deck = _with(deck, categories=[*donors, *sheets][0].categories)
    origins = [*sheets, *donors]
    if "language" in origins[0].model_fields_set:
        deck = _with(deck, language=origins[0].language)
    return _with(deck, credit=" ".join(dict.fromkeys(o.credit for o in origins if o.credit)))


def _in_own_categories(request: Request, deck: Deck) -> tuple[Deck, list[str]]:
    origin, offered = deck, []
    if request.sheets:
        origin = _sheets(request).read()
        offered = passing(origin, [test for test in request.where if applies_to(origin, test)])
    elif request.fill_from and not deck.questions:
        origin = read_deck([request.fill_from])
        offered = origin.numbered_questions()
    questions = {identity(q): (card, q) for card, q in (*deck.numbered_questions(), *offered)}
    if not questions:
        problem = "has no questions to take categories from. Name a sheet to import."
        raise file_error(request.folder, "no-questions", problem, option="--own-categories")
    categories, groups, notes = adopted(deck, origin, [*questions.values()], request.mapped)
    if categories != deck.categories and request.folder / WORKBOOK_FILE in deck.sheets:
        notes.append(f"{WORKBOOK_FILE} still offers the earlier categories. Type the new ones.")
    sheets = deck.settings.sheets.model_copy(update={"map": groups})
    deck = _with(deck, categories=categories, sheets=sheets)
    return read_deck([request.folder], into=deck.settings) if deck.sheets else deck, notes


def _check_none_is_left_over(request: Request, deck: Deck, source: Deck) -> None:
    others = {q.label: None for q in source.questions if q.category not in (None, *deck.codes)}
    if others and not (request.mapped or has_only_numbers(deck)):
        raise file_error(
            request.folder,
            "wrong-call",
            f"has cards, so its categories stay, and {shortened(listed(others), 80)} cannot be "
            "added. Import into a new folder; or leave out --own-categories, and use --map.",
            option="--own-categories",
        )
