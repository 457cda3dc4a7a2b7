"""The decks of an import in; the questions that it may deal, and why it leaves out the rest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck, Question
from deckkit.editing.importing.conditions import applies_to, notes_on_sheets_without, passing
from deckkit.editing.importing.decks import Decks
from deckkit.editing.importing.filing import Filer
from deckkit.editing.importing.request import Request
from deckkit.editing.importing.sifting import sift
from deckkit.editing.offers import identity, new_to, ruled_out, with_topics
from deckkit.words import listed


class Offer(NamedTuple):
    spares: list[Question]
    new: list[tuple[int | None, Question]]
    """With their card numbers in the source."""
    borrowed: list[Question]
    """All that the donor could add."""
    held: dict[int, str]
    """By `id`, the spares that are ruled out, and why."""
    skipped: Counter[str]
    findings: list[Finding]
    notes: list[str]


def gather(request: Request, decks: Decks, against: Sequence[Deck]) -> Offer:
    deck, source, donor = decks[:3]
    filer = Filer(request, deck)
    for_source, for_donor = _share_conditions(request, decks)
    chosen = passing(source, for_source)
    filed = with_topics(filer.filed(question for _, question in chosen), deck)
    lent = with_topics((filer.mapped(q) for _, q in passing(donor, for_donor)), deck)
    reasons = ruled_out(deck, request.folder, [*deck.spares, *filed, *lent], against)
    rows = [(n, q) for (n, _), q in zip(chosen, filed, strict=True) if identity(q) not in reasons]
    sifted = sift(deck, source, rows)
    is_about_spares = request.own_categories or not request.sheets
    spares = with_topics(
        filer.filed(sifted.spares) if is_about_spares else map(filer.mapped, sifted.spares), deck
    )
    usable = (q for q in lent if q.category in deck.codes and identity(q) not in reasons)
    return Offer(
        spares=spares,
        new=sifted.new,
        borrowed=new_to([*deck.questions, *(question for _, question in sifted.new)], usable),
        held={id(q): reasons[identity(q)] for q in spares if identity(q) in reasons},
        skipped=sifted.skipped
        + Counter(reasons[identity(q)] for q in filed if identity(q) in reasons)
        + Counter({"left out by --where": len(source.questions) - len(chosen)}),
        findings=[*(f for f in source.findings if f.rule != "unknown-category"), *sifted.findings],
        notes=[
            *source.notes,
            *decks.notes,
            *notes_on_sheets_without(source, for_source),
            *notes_on_sheets_without(donor, for_donor),
            *_where_not_used(request, decks, for_donor),
            *(f'--map: no question has the category "{word}".' for word in filer.unused.values()),
            *_not_supplied(request, deck, lent),
        ],
    )


def _share_conditions(request: Request, decks: Decks) -> tuple[list[str], list[str]]:
    """With a donor, a condition chooses among its questions, unless only the sheets can meet it."""
    if not request.fill_from:
        return list(request.where if request.sheets else ()), []
    for_source = [
        condition
        for condition in request.where
        if applies_to(decks.source, condition) and not applies_to(decks.donor, condition)
    ]
    return for_source, [condition for condition in request.where if condition not in for_source]


def _where_not_used(request: Request, decks: Decks, for_donor: list[str]) -> Iterator[str]:
    if request.where and not (request.sheets or request.fill_from):
        files = listed(dict.fromkeys(question.row.path.name for question in decks.target.spares))
        yield (
            f"--where was not used{f' on {files}' if files else ''}: it chooses rows of a sheet "
            "that you name, or of --fill-from."
        )
    if for_donor and request.sheets:
        files = listed(path.name for path in decks.source.sheets)
        yield f"--where {listed(for_donor)} chose among {request.fill_from} alone, not in {files}."


def _not_supplied(request: Request, deck: Deck, lent: list[Question]) -> Iterator[str]:
    supplied = {question.category for question in lent}
    lacking = [c for c in deck.categories if request.fill_from and c.code not in supplied]
    if lacking:
        yield (
            f"{request.fill_from} has nothing for {listed((c.name for c in lacking), 'or')}. "
            f'To use one of its categories, add --map "Wild Card={lacking[0].code}".'
        )
