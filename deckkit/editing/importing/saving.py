"""The sheets and the pictures that an import writes."""

from pathlib import Path

from deckkit.deck.models import SPARES_NAME, Card, Deck, Question
from deckkit.errors import file_error
from deckkit.storage.files import Contents, unused_name
from deckkit.writing.csv_files import csv_of
from deckkit.writing.picture_files import picture_files
from deckkit.writing.rewriting import Rewrite
from deckkit.writing.rows import Numbered, sheet_rows
from deckkit.writing.workbooks import as_workbook, open_to_change


def files_to_write(
    folder: Path, deck: Deck, added: list[Card], spares: list[Question], csv: bool
) -> tuple[dict[Path, Contents], list[str]]:
    """The files, and a note on anything in the spares that they do not keep."""
    suffix = ".csv" if csv else usual_suffix(deck)
    rewrites_spares = spares != deck.spares
    old_spares = _spares_file(deck) if rewrites_spares else None
    workbook = old_spares if old_spares and old_spares.suffix == ".xlsx" else None
    rewrite = _rewrite(workbook, deck) if workbook else None

    files: dict[Path, Contents] = {}

    def write(path: Path, questions: Numbered) -> None:
        files[path] = contents(path, questions)
        files.update(picture_files(folder, (question.picture for _, question in questions)))

    def contents(path: Path, questions: Numbered) -> bytes:
        if path.suffix == ".csv":
            return csv_of(sheet_rows(questions, deck.categories))
        if not rewrite:
            return as_workbook(questions, deck.categories)
        return rewrite.same_file(questions) if path == workbook else rewrite.new_file(questions)

    if added:
        path = unused_name(folder, "cards", suffix)
        write(path, [(card.number, q) for card in added for q in card.questions])
    if rewrites_spares:
        path = old_spares or folder / f"{SPARES_NAME}{suffix}"
        # An editor may have given a spare its card by hand.
        dealt = [
            (card.number, q) for card in deck.cards for q in card.questions if q.row.path == path
        ]
        write(path, [*dealt, *((None, question) for question in spares)])
    left = rewrite.left_behind() if rewrite else "any other tabs, comments and colours"
    return files, [f"{workbook.name}: only its backup keeps {left}."] if workbook and left else []


def usual_suffix(deck: Deck) -> str:
    return ".csv" if {path.suffix.lower() for path in deck.sheets} == {".csv"} else ".xlsx"


def _rewrite(path: Path, deck: Deck) -> Rewrite | None:
    workbook = open_to_change(path, keep_formulas=True)
    return Rewrite(path, workbook, deck.questions, deck.categories) if workbook else None


def _spares_file(deck: Deck) -> Path | None:
    found = [path for path in deck.sheets if path.stem == SPARES_NAME]
    if len(found) > 1 or any(path.suffix not in (".csv", ".xlsx") for path in found):
        raise file_error(
            found[-1],
            "in-the-way",
            "keep the spares in one file, spares.xlsx or spares.csv.",
            sheets=found,
        )
    return found[0] if found else None
