"""The check that stands before printing or exporting: errors stop it, or mark a draft."""

from collections import defaultdict

from deckkit.checks import printing_findings
from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck
from deckkit.errors import FaultyDeckError
from deckkit.printing.design import Design
from deckkit.printing.job import Faults, Job
from deckkit.printing.renditions import render_all
from deckkit.printing.selection import choose_cards
from deckkit.progress import Progress
from deckkit.words import counted


def prepare(
    deck: Deck, draft: bool, chosen: str = "", progress: Progress | None = None
) -> tuple[Job, list[Finding]]:
    design = Design(deck)
    render_all(design.picture_sizes, progress)
    findings = printing_findings(design)
    errors = [finding for finding in findings if finding.severity == "error"]
    if errors and not draft:
        raise FaultyDeckError(
            f"Nothing was written, as the deck has {counted(len(errors), 'error')}. "
            "Mend the cells above, or add --draft to go on with the faults marked.",
            errors,
        )
    if not deck.cards:
        raise FaultyDeckError(
            f"Nothing was written, as the deck has no cards yet. {_way_to_cards(deck)}", errors
        )
    cards = choose_cards(deck, chosen)
    return Job(design, cards, faults_on_cards(deck, errors), progress), findings


def _way_to_cards(deck: Deck) -> str:
    if deck.questions and not any(question.category for question in deck.questions):
        source = "" if deck.folder else f" {deck.sheets[0]}"
        return (
            "Its questions have no categories. Add a Category column, or share them out "
            f"with: deckkit import{source} --into {deck.folder or 'mydeck'} --spread"
        )
    return "A card needs a question in each category; 'deckkit validate' shows what is lacking."


def faults_on_cards(deck: Deck, errors: list[Finding]) -> Faults:
    cards = {card.number: card for card in deck.cards}
    owners = defaultdict(list)
    for number in cards.keys() & {error.card for error in errors}:
        for question in cards[number].questions:
            for cell in question.cells:
                owners[number, cell].append(question.category)
    faults: dict[tuple[int, str | None], list[str]] = defaultdict(list)
    for error in errors:
        if error.card in cards:
            card = cards[error.card]
            at_fault = owners[card.number, error.location] if error.location else []
            if error.rule == "missing-category":
                at_fault = [code for code in deck.codes if not card.question(code)]
            for code in (None, *at_fault):
                faults[card.number, code].append(error.rule)
    return dict(faults)
