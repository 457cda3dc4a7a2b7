"""`print`: drawing the kit's parts, and writing them all or not at all."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from deckkit.api.outputs import AnyPath, notes_on_older_files
from deckkit.checks.preflight import prepare
from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck
from deckkit.errors import DeckkitError, file_error, system_errors_as_refusals
from deckkit.printing.cards.sheets import cards_pdfs
from deckkit.printing.design import Design
from deckkit.printing.job import Job, Part
from deckkit.printing.parts.board import board_pdf
from deckkit.printing.parts.box import box_pdf
from deckkit.printing.parts.die_labels import labels_pdf
from deckkit.printing.parts.pieces import pieces_pdf
from deckkit.printing.parts.rules_sheet import rules_pdf
from deckkit.printing.selection import RECORD_FILE, read_record, record_file, record_of
from deckkit.progress import Progress
from deckkit.storage.files import write_files
from deckkit.words import listed

_OTHER_PARTS = {
    "labels": labels_pdf,
    "board": board_pdf,
    "pieces": pieces_pdf,
    "box": box_pdf,
    "rules": rules_pdf,
}
PARTS = ("cards", *_OTHER_PARTS)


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
    folder = folder or deck.output_folder
    job, findings = prepare(deck, draft, cards, progress)
    files = write_changed_cards(job, folder) if changed else write_kit(job, folder, only)
    notes = [] if changed else notes_on_older_files(folder, "cards*.pdf", files)
    return Printed(job, folder, files, findings, notes)


def write_kit(job: Job, folder: Path, only: Collection[str] = ()) -> dict[Path, Part]:
    if unknown := set(only) - set(PARTS):
        raise DeckkitError(
            f"--only {listed(sorted(unknown))}: the parts are {listed(PARTS)}.",
            option="--only",
            choices=PARTS,
        )
    wanted = only or PARTS
    parts = cards_pdfs(job) if "cards" in wanted else []
    # The box and the list of contents are for the cards that are printed.
    design = Design(job.design.deck.replace(cards=tuple(job.cards)))
    parts += [draw(design) for name, draw in _OTHER_PARTS.items() if name in wanted]
    return _write(job, folder, parts, with_record="cards" in wanted)


def write_changed_cards(job: Job, folder: Path) -> dict[Path, Part]:
    """Just the cards that differ from those last printed into `folder`, beside that kit."""
    if not (before := read_record(folder)):
        raise file_error(
            folder,
            "missing-file",
            "has no record of an earlier print to compare with. "
            "Print once without --changed, or name the earlier kit's folder with -o.",
        )
    changed = {int(number) for number, _ in record_of(job).items() - before.items()}
    if not changed:
        return {}
    parts = cards_pdfs(job._replace(cards=[card for card in job.cards if card.number in changed]))
    return _write(
        job,
        folder,
        [part._replace(name=f"{part.name}-changed") for part in parts],
        with_record=True,
    )


def _write(job: Job, folder: Path, parts: list[Part], with_record: bool) -> dict[Path, Part]:
    files = {folder / f"{part.name}.pdf": part for part in parts}
    contents = {path: part.pdf for path, part in files.items()}
    if with_record:
        contents[folder / RECORD_FILE] = record_file(read_record(folder) | record_of(job))
    write_files(contents, job.design.deck.sources)
    return files
