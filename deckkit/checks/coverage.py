"""Does every card have a question and an answer in every category?"""

from collections import Counter
from collections.abc import Iterator

from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck, Question
from deckkit.words import counted, listed, shortened


def missing_category(deck: Deck) -> Iterator[Finding]:
    """A card has no question in one of the deck's categories."""
    for card in deck.cards:
        for category in deck.categories:
            if not card.question(category.code):
                message = (
                    f"Card {card.number} has no {category.name} question. Add one with this card's "
                    "number, or let 'deckkit import' fill the gap."
                )
                yield Finding(
                    "missing-category", message, card.questions[0].cell("card"), card.number
                )


def repeated_category(deck: Deck) -> Iterator[Finding]:
    """A card has two questions in one category."""
    for card in deck.cards:
        for category in deck.categories:
            questions = [q for q in card.questions if q.category == category.code]
            for question in questions[1:]:
                where = question.cell("category")
                message = (
                    f"Card {card.number} has two {category.name} questions: this one, "
                    f'"{shortened(question.text, 40)}", and "{shortened(questions[0].text, 40)}" '
                    f"at {questions[0].cell().seen_from(where)}. Delete either, or move it."
                )
                yield Finding("repeated-category", message, where, card.number)


def missing_question(deck: Deck) -> Iterator[Finding]:
    """A row has an answer but no question."""
    for card, question in _in_play(deck):
        if not question.text:
            message = "The question is empty. Type it, or delete the row."
            yield Finding("missing-question", message, question.cell(), card)


def missing_answer(deck: Deck) -> Iterator[Finding]:
    """A row has a question but no answer."""
    for card, question in _in_play(deck):
        if not question.answer:
            about = f' to "{shortened(question.text)}"' if question.text else ""
            message = f"The answer{about} is empty. Type it, or delete the row."
            yield Finding("missing-answer", message, question.cell("answer"), card)


def card_count(deck: Deck) -> Iterator[Finding]:
    """The deck has more or fewer cards than its settings ask for."""
    have, want = len(deck.cards), deck.settings.cards
    if have != want:
        need = f" It needs {needs}." if (needs := still_needed(deck)) else ""
        if_meant = f"write cards = {have} in deck.toml" if deck.folder else "there is nothing to do"
        way_out = f" If {have:,} is right, {if_meant}." if have else ""
        message = f"The deck has {counted(have, 'card')}, not {want:,}.{need}{way_out}"
        yield Finding("card-count", message, deck.location)


def unplaced(deck: Deck) -> Iterator[Finding]:
    """A question is on no card, and so will not print."""
    waiting = {question.category for question in deck.unplaced if question.is_complete}
    lacking = listed(category.name for category in deck.categories if category.code not in waiting)
    for question in deck.unplaced:
        if not question.is_complete:
            reason = "it lacks its question or its answer. Fill that in"
        elif not question.category:
            reason = "it has no category. Give it one, or import with --category or --spread"
        elif question.category not in deck.codes:
            word = shortened(question.category)
            reason = f'"{word}" is not a category. Change it, or import with --map'
        elif lacking:
            reason = f"a card needs one from every category. Add more in {lacking}"
        else:
            reason = (
                f"it waits to be dealt. Run deckkit import --into {deck.folder}, which makes a "
                "card of each full set that has no error"
            )
        yield Finding("unplaced", f"Not on a card: {reason}.", question.cell())


def still_needed(deck: Deck) -> str:
    """As in "37 more Headlines for 400 cards"; empty when there are enough of everything."""
    have = Counter(q.category for q in deck.questions if q.is_complete)
    short = {c.name: deck.settings.cards - have[c.code] for c in deck.categories}
    if max(short.values()) <= 0:
        return ""
    needs = listed(f"{more:,} more {name}" for name, more in short.items() if more > 0)
    if len(set(short.values())) == 1:
        needs = f"{max(short.values()):,} more in each category"
    elif deck.has_numbered_rows and all(c.name.endswith(c.code) for c in deck.categories):
        needs = counted(sum(more for more in short.values() if more > 0), "more question")
    return f"{needs} for {counted(deck.settings.cards, 'card')}"


def _in_play(deck: Deck) -> Iterator[tuple[int | None, Question]]:
    """An unfinished spare must not stop the deck from printing."""
    return (
        (n, q) for n, q in deck.numbered_questions() if n is not None or not deck.is_spare(q.row)
    )


RULES = (
    missing_category,
    repeated_category,
    missing_question,
    missing_answer,
    card_count,
    unplaced,
)
