"""`print`: drawing the kit's parts, and writing them all or not at all."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

from deckkit.api.outputs import AnyPath, notes_on_older_files, output_folder
from deckkit.checks.preflight import prepare
from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck
from deckkit.deck.options import options_to_show
from deckkit.errors import DeckkitError, file_error, system_errors_as_refusals
from deckkit.printing.cards.sheets import cards_pdfs
from deckkit.printing.design import Design
from deckkit.printing.digests import digests
from deckkit.printing.job import Job, Part
from deckkit.printing.parts.board import board_pdf
from deckkit.printing.parts.box import box_pdf
from deckkit.printing.parts.die_labels import labels_pdf
from deckkit.printing.parts.pieces import pieces_pdf
from deckkit.printing.parts.rules_sheet import rules_pdf
from deckkit.printing.record import RECORD_FILE, read_record, record_file
from deckkit.progress import Progress
from deckkit.storage.files import remove, write_files
from deckkit.words import counted, listed

_OTHER_PARTS = {
    "labels": labels_pdf,
    "board": board_pdf,
    "pieces": pieces_pdf,
    "box": box_pdf,
    "rules": rules_pdf,
}
KIT = ("cards", *_OTHER_PARTS)
PARTS = (*KIT, "sample")
_CARD_FILES = ("cards.pdf", "cards-fronts.pdf", "cards-backs.pdf")


@dataclass(frozen=True)
class Printed:
    job: Job
    folder: Path
    files: dict[Path, Part]
    """Empty, if only changed cards were wanted and there are none."""
    findings: list[Finding]
    notes: list[str]


@system_errors_as_refusals()
def print_kit(
    deck: Deck,
    folder: AnyPath | None = None,
    *,
    only: Collection[str] = (),
    draft: bool = False,
) -> list[Path]:
    """Writes the kit's PDFs with the deck's print settings, and returns their paths.

    `only` names parts, such as "cards". A deck with errors raises FaultyDeckError, unless
    `draft` is set.
    """
    return list(print_deck(deck, Path(folder) if folder else None, only, draft=draft).files)


def print_deck(
    deck: Deck,
    folder: Path | None = None,
    only: Collection[str] = (),
    *,
    cards: str = "",
    changed: bool = False,
    draft: bool = False,
    progress: Progress | None = None,
) -> Printed:
    if changed and set(only) - {"cards"}:
        raise DeckkitError("--changed prints cards alone. Leave out --only.", option="--only")
    folder = folder or output_folder(deck)
    job, findings = prepare(deck, draft, cards, progress)
    before = set(folder.glob("cards*.pdf"))
    files = write_changed_cards(job, folder) if changed else write_kit(job, folder, only)
    if changed:
        earlier = sorted(path.name for path in before if "-changed" in path.name)
        notes = (
            [f"Earlier changes, in case they are not on paper yet: {listed(earlier)}."]
            if earlier
            else []
        )
    else:
        notes = notes_on_older_files(folder, "cards*.pdf", files)
    if gone := sorted(path.name for path in before if not path.exists()):
        notes.append(f"Removed, as printed with another --sides: {listed(gone)}.")
    return Printed(job, folder, files, findings, notes + _notes_on_options(job))


def _notes_on_options(job: Job) -> list[str]:
    """No rule can tell every question that needs its options."""
    design = job.design
    bare = sum(
        bool(options_to_show(question, "all")) and not design.printed_options(card, question)
        for card in job.cards
        for question in card.questions
        if question.options
    )
    if not bare or design.options.options != "needed":
        return []
    return [f"Without their options: {counted(bare, 'question')}. --options all prints them."]


def write_kit(job: Job, folder: Path, only: Collection[str] = ()) -> dict[Path, Part]:
    if unknown := set(only) - set(PARTS):
        raise DeckkitError(
            f"--only {listed(sorted(unknown))}: the parts are {listed(PARTS)}.",
            option="--only",
            choices=PARTS,
        )
    wanted = only or KIT
    parts = cards_pdfs(job) if "cards" in wanted else []
    if "sample" in wanted:
        parts += cards_pdfs(job._replace(cards=job.cards[: len(job.design.stock.slots)]), "sample")
    # The box and the list of contents are for the cards that are printed.
    design = Design(job.design.deck.replace(cards=tuple(job.cards)))
    parts += [draw(design) for name, draw in _OTHER_PARTS.items() if name in wanted]
    was_a_kit = bool(read_record(folder).cards)
    files = _write(job, folder, parts, with_record="cards" in wanted)
    if was_a_kit and "cards" in wanted:
        # With the same --sides as before, they would have been written over.
        remove({folder / name for name in _CARD_FILES} - files.keys())
    return files


def write_changed_cards(job: Job, folder: Path) -> dict[Path, Part]:
    """Just the cards that differ from those last printed into `folder`, beside that kit."""
    before = read_record(folder)
    if not before.cards or before.is_of_another(job.design.deck):
        raise file_error(
            folder,
            "missing-file",
            "has no record of an earlier print of this deck to compare with. "
            "Print once without --changed, or name the earlier kit's folder with -o.",
        )
    changed = {int(number) for number, _ in digests(job).items() - before.cards.items()}
    if not changed:
        return {}
    parts = cards_pdfs(job._replace(cards=[card for card in job.cards if card.number in changed]))
    # An earlier file may not be on paper yet, though its cards are recorded.
    endings = chain(["-changed"], (f"-changed-{number}" for number in count(2)))
    ending = next(each for each in endings if not any(folder.glob(f"cards*{each}.pdf")))
    parts = [part._replace(name=part.name + ending) for part in parts]
    return _write(job, folder, parts, with_record=True)


def _write(job: Job, folder: Path, parts: list[Part], with_record: bool) -> dict[Path, Part]:
    files = {folder / f"{part.name}.pdf": part for part in parts}
    contents = {path: part.pdf for path, part in files.items()}
    if with_record:
        contents[folder / RECORD_FILE] = record_file(job.design.deck, digests(job), folder)
    write_files(contents, job.design.deck.sources)
    return files
