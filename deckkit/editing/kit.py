"""Printing the kit: check the deck, draw the parts, and write them all or not at all."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from deckkit.checks import printing_findings
from deckkit.errors import DeckkitError, UnprintableDeckError
from deckkit.files import read_bytes, write_files
from deckkit.findings import Finding
from deckkit.models import Card, Deck
from deckkit.printing.box import box_pdf
from deckkit.printing.cards import Progress, cards_pdfs
from deckkit.printing.design import Design
from deckkit.printing.faces import Faults
from deckkit.printing.labels import labels_pdf
from deckkit.printing.layout import pieces
from deckkit.printing.part import Part
from deckkit.printing.pieces import pieces_pdf
from deckkit.printing.rules import rules_pdf
from deckkit.printing.tiling import board_pdf
from deckkit.stored import FORMAT
from deckkit.words import counted, listed, shortened

_OTHER_PARTS = {
    "labels": labels_pdf,
    "board": board_pdf,
    "pieces": pieces_pdf,
    "box": box_pdf,
    "rules": rules_pdf,
}
PARTS = ("cards", *_OTHER_PARTS)
RECORD_FILE = ".printed.json"


@dataclass(frozen=True)
class Kit:
    files: dict[Path, Part]
    findings: list[Finding]
    cards: list[Card]


def print_kit(
    deck: Deck,
    folder: str | PathLike[str] | None = None,
    *,
    only: Collection[str] = (),
    draft: bool = False,
) -> list[Path]:
    """Writes the kit's PDFs with the deck's print settings, and returns their paths.

    `only` names parts, such as "cards". A deck with errors raises UnprintableDeckError, unless
    `draft` is set.
    """
    return list(write_kit(Design(deck), Path(folder or deck.output_folder), only, draft).files)


def write_kit(
    design: Design,
    folder: Path,
    only: Collection[str] = (),
    draft: bool = False,
    chosen: str = "",
    changed: bool = False,
    progress: Progress | None = None,
) -> Kit:
    """With `changed`, writes just the cards that differ from those last printed into `folder`."""
    if unknown := set(only) - set(PARTS):
        raise DeckkitError(f"{listed(sorted(unknown))}: the parts are {listed(PARTS)}.")
    findings, faults = checked_for_printing(design, draft)
    cards = choose_cards(design.deck, chosen)
    record = _read_record(folder / RECORD_FILE, required=changed)
    digests = {str(card.number): _digest(design, card, faults) for card in cards}
    wanted = ["cards"] if changed else [part for part in PARTS if part in only or not only]
    if changed:
        cards = [
            card for card in cards if record.get(str(card.number)) != digests[str(card.number)]
        ]
    parts = cards_pdfs(design, cards, faults, progress) if cards and "cards" in wanted else []
    parts += [draw(design) for name, draw in _OTHER_PARTS.items() if name in wanted]
    files = {folder / f"{part.name}{'-changed' * changed}.pdf": part for part in parts}
    contents = {path: part.pdf for path, part in files.items()}
    if "cards" in wanted:
        contents[folder / RECORD_FILE] = json.dumps(
            {"format": FORMAT, "cards": record | digests}
        ).encode()
    write_files(contents, design.deck.sources)
    return Kit(files, findings, cards if "cards" in wanted else [])


def checked_for_printing(design: Design, draft: bool) -> tuple[list[Finding], Faults]:
    """The findings, and where a draft must mark its errors."""
    deck = design.deck
    findings = printing_findings(design)
    errors = [finding for finding in findings if finding.severity == "error"]
    if errors and not draft:
        raise UnprintableDeckError(
            f"Nothing was written, as the deck has {counted(len(errors), 'error')}. "
            "Mend the cells above, or add --draft to go on with the faults marked.",
            errors,
        )
    if not deck.cards:
        raise UnprintableDeckError(
            "Nothing was written, as the deck has no cards yet. A card needs a question in each of "
            "the six categories; 'deckkit validate' shows what is lacking.",
            errors,
        )
    return findings, _faults(deck, errors)


def _faults(deck: Deck, errors: Iterable[Finding]) -> Faults:
    cards = {card.number: card for card in deck.cards}
    faults: dict[tuple[int, str | None], list[str]] = defaultdict(list)
    for error in errors:
        if error.card in cards:
            card = cards[error.card]
            at_fault = [q.category for q in card.questions if error.location in q.cells]
            if error.rule == "missing-category":
                at_fault = [c.code for c in deck.categories if not card.question(c.code)]
            for code in (None, *at_fault):
                faults[card.number, code].append(error.rule)
    return dict(faults)


def choose_cards(deck: Deck, chosen: str) -> list[Card]:
    """The cards that a text such as "1-40,97" names; with no text, all of them."""
    cards: dict[int, Card] = {}
    for part in chosen.split(",") if chosen else ():
        if not (span := re.fullmatch(r" *(\d{1,9}) *(?:[-–] *(\d{1,9}) *)?", part)):
            raise DeckkitError(
                f'--cards: "{shortened(part)}" is not a number or a range. Write 1-40,97.'
            )
        first, last = int(span[1]), int(span[2] or span[1])
        if not (
            found := {card.number: card for card in deck.cards if first <= card.number <= last}
        ):
            raise DeckkitError(
                f"--cards: there is no card {part.strip()}. The deck's cards run from "
                f"{deck.cards[0].number} to {deck.cards[-1].number}."
            )
        cards |= found
    return [card for card in deck.cards if card.number in cards or not chosen]


def _digest(design: Design, card: Card, faults: Faults) -> str:
    """Changes when the card's text does, or its size, or its being a draft."""
    texts = [
        (category.code, category.colour, pieces(card.question(category.code), "both"))
        for category in design.deck.categories
    ]
    printed = [texts, design.card, design.sides, faults.get((card.number, None))]
    return hashlib.sha256(json.dumps(printed).encode()).hexdigest()[:16]


def _read_record(path: Path, required: bool) -> dict[str, str]:
    """What each card said when it was last printed."""
    try:
        record = json.loads(read_bytes(path))
        if record["format"] == FORMAT:
            return dict(record["cards"])
    except (DeckkitError, ValueError, LookupError, TypeError):
        pass
    if required:
        raise DeckkitError(
            f"{path.parent}: has no record of an earlier print to compare with. "
            "Print once without --changed, or name the earlier kit's folder with -o."
        )
    return {}
