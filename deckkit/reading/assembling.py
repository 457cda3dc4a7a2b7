"""The sheets' entries in; cards, with their categories matched, out."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from operator import attrgetter

from deckkit.deck.findings import Finding
from deckkit.deck.models import Card, Deck, Question
from deckkit.reading.card_numbers import card_numbers
from deckkit.reading.categories import Matcher, is_mostly_known
from deckkit.reading.tables import Table
from deckkit.words import listed, shortened


def assemble(
    empty: Deck, tables: list[Table], use_common_names: bool, shown: Mapping[str, str]
) -> Deck:
    """`empty` has the settings and the sources, and `shown` the categories' translated names."""
    entries = [entry for table in tables for entry in table.entries]
    matcher = Matcher(empty.categories, {**shown, **empty.settings.sheets.map})
    uses = Counter(question.category for question, _ in entries if question.category)
    codes = {label: code for label in uses if (code := matcher.code(label))}
    # In sheets that use the deck's categories, any other word is a slip.
    is_strict = not use_common_names or is_mostly_known(uses, Matcher(empty.categories, shown))
    others = [] if is_strict else [label for label in uses if label not in codes]
    common = {label: code for label in others if (code := matcher.common_code(label))}
    codes |= common

    numbers = card_numbers(entries)
    on_card: dict[int | None, list[Question]] = defaultdict(list)
    findings = [finding for table in tables for finding in table.findings]
    for question, label in entries:
        number = numbers.get(label)
        if label and number is None:
            problem = f'"{shortened(label)}" is not a card number. Type one, or clear the cell.'
            findings.append(Finding("suspect-cell", problem, question.cell("card")))
        if question.category in codes:
            question = question.replace(category=codes[question.category])
        elif number is not None or (
            is_strict and question.category and not empty.is_spare(question.row)
        ):
            findings.append(_unknown_category(question, matcher))
        on_card[number].append(question)

    order = {code: index for index, code in enumerate(empty.codes)}
    for questions in (on_card[number] for number in on_card if number is not None):
        questions.sort(key=lambda question: order.get(question.category or "", len(order)))
    cards = [
        Card(number=number, questions=tuple(on_card[number]))
        for number in sorted(number for number in on_card if number is not None)
    ]
    return empty.replace(
        cards=tuple(cards),
        unplaced=_without_dealt_spares(empty, on_card[None], cards),
        findings=_with_card_numbers(findings, cards),
        notes=(*empty.notes, *_notes_on(common, empty)),
    )


def _notes_on(common: dict[str, str], deck: Deck) -> list[str]:
    taken = {
        c.name: sorted(word for word in common if common[word] == c.code) for c in deck.categories
    }
    return [f"Taken as {name}: {listed(words)}." for name, words in taken.items() if words]


def _unknown_category(question: Question, matcher: Matcher) -> Finding:
    codes = listed((category.code for category in matcher.categories), "or")
    if question.category:
        message = (
            f'"{shortened(question.category)}" is not a category. The nearest is '
            f"{matcher.nearest(question.category).name}: type that, or one of {codes}."
        )
    else:
        message = f"The question is on a card but has no category. Give it one of {codes}."
    return Finding("unknown-category", message, question.cell("category"))


def _with_card_numbers(findings: list[Finding], cards: list[Card]) -> tuple[Finding, ...]:
    card_at = {
        place.whole_row: card.number
        for card in cards
        for question in card.questions
        for place in (question.row, *question.places.values())
    }
    return tuple(
        replace(finding, card=card_at.get(finding.location.whole_row))
        if finding.location
        else finding
        for finding in findings
    )


def _without_dealt_spares(
    deck: Deck, unplaced: list[Question], cards: list[Card]
) -> tuple[Question, ...]:
    """A spreadsheet program may save old spares over new ones, with questions since dealt."""
    said = attrgetter("text", "answer", "picture")
    placed = {said(question) for card in cards for question in card.questions}
    return tuple(q for q in unplaced if not (deck.is_spare(q.row) and said(q) in placed))
