"""A deck changes under a lock, from the files as they were read, and wholly or not at all."""

import errno
import json
import shutil
import stat
from pathlib import Path

import openpyxl
import pytest
from helpers import (
    HEADER,
    as_strict,
    edit_parts,
    posix_only,
    read,
    rows,
    run,
    snapshot,
    unnumbered,
    write_csv,
)
from openpyxl.comments import Comment
from openpyxl.styles import PatternFill

import deckkit
from deckkit.api import importing
from deckkit.storage import journal, locks

FIRST, SECOND = rows(3)[:9], rows(3)[9:14]
SPARES = Path("deck/spares.xlsx")


@pytest.fixture(autouse=True)
def _deck_with_spares():
    for name, table in (("first.csv", FIRST), ("second.csv", SECOND)):
        write_csv(name, [[*HEADER[1:], "Source"], *([*row[1:], "Atlas"] for row in table)])
    run("import first.csv --into deck")


def edit_spares(change):
    workbook = openpyxl.load_workbook(SPARES)
    change(workbook)
    workbook.save(SPARES)


def add_a_spare():
    edit_spares(lambda book: book.active.append([None, "WC", "What was typed meanwhile?", "This"]))


def sheets():
    return {path: data for path, data in snapshot("deck").items() if "backups" not in path.parts}


def test_the_second_comer_is_told_why_it_cannot_go_on(monkeypatch):
    monkeypatch.setattr(locks, "WAIT_SECONDS", 0.05)
    before = snapshot("deck")
    with locks.locked(Path("deck")):
        assert "another deckkit command" in run("import second.csv --into deck", code=2).stderr
        run("validate deck")
    assert snapshot("deck") == before


@pytest.mark.parametrize(
    ("meanwhile", "name"),
    [
        (add_a_spare, "spares.xlsx"),
        (lambda: Path("deck/cards.xlsx").unlink(), "cards.xlsx"),
        (lambda: write_csv("deck/mine.csv", [HEADER, *rows(1, first=2)]), "mine.csv"),
        (lambda: Path("deck/deck.toml").write_text("cards = 3"), "deck.toml"),
    ],
)
def test_a_save_by_another_program_stops_the_import(meanwhile, name, monkeypatch):
    plan, saved = importing.plan_import, {}

    def plan_slowly(request):
        planned = plan(request)
        meanwhile()
        saved.update(snapshot("deck"))
        del saved[Path("deck", locks.LOCK_FILE)]
        return planned

    monkeypatch.setattr(importing, "plan_import", plan_slowly)
    with pytest.raises(deckkit.DeckkitError) as refusal:
        deckkit.import_sheets("second.csv", into="deck")
    assert (refusal.value.reason, refusal.value.location.path.name) == ("changed", name)
    assert snapshot("deck") == saved


def fail_at_the_spares(patch, error):
    replace = Path.replace

    def failing(draft, target):
        if Path(target).parts[-2:] == SPARES.parts:
            raise error
        return replace(draft, target)

    patch.setattr(Path, "replace", failing)


@pytest.mark.parametrize(
    ("error", "code"), [(PermissionError(errno.EACCES, "in use"), 2), (KeyboardInterrupt, 130)]
)
def test_a_failure_between_two_files_takes_back_the_first(error, code, monkeypatch):
    before = sheets()
    fail_at_the_spares(monkeypatch, error)
    run("import second.csv --into deck", code=code)
    assert sheets() == before


@pytest.fixture
def half_imported():
    """As a process leaves the deck that is killed between its two files."""
    with pytest.MonkeyPatch.context() as patch:
        fail_at_the_spares(patch, KeyboardInterrupt)
        patch.setattr(journal, "_take_back", lambda _: None)
        patch.setattr(journal, "_clear_up", lambda *_: None)
        run("import second.csv --into deck", code=130)
    assert Path("deck/cards-2.xlsx").exists()


@pytest.mark.parametrize("command", ["validate moved", "import --into moved"])
def test_the_next_command_finishes_a_change_even_in_a_moved_deck(command, half_imported):
    shutil.move("deck", "moved")
    assert "has now been finished" in run(command).stderr
    assert unnumbered(read("moved")) == unnumbered(FIRST + SECOND)
    assert not list(Path("moved").glob(".*"))


def test_it_is_taken_back_if_finishing_would_lose_an_edit(half_imported):
    add_a_spare()
    assert "taken back" in run("validate deck").stderr
    assert unnumbered(read("deck")) == unnumbered(
        [*FIRST, [None, "WC", "What was typed meanwhile?", "This"]]
    )


def test_a_journal_cannot_reach_outside_its_folder():
    entry = {"name": "../first.csv", "before": None, "after": journal.digest(Path("first.csv"))}
    Path("deck", journal.JOURNAL_FILE).write_text(json.dumps({"format": 1, "files": [entry]}))
    assert "unfinished change" in run("validate deck", code=2).stderr
    assert Path("first.csv").exists()


def test_a_reader_that_is_overtaken_by_a_change_reads_again(monkeypatch):
    from deckkit.reading import sources

    read_sources, overtaken = sources.read_sources, []

    def read_slowly(path, *how):
        if not overtaken:
            overtaken.append(path)
            deckkit.import_sheets("second.csv", into="deck")
        return read_sources(path, *how)

    monkeypatch.setattr(sources, "read_sources", read_slowly)
    assert unnumbered(read("deck")) == unnumbered(FIRST + SECOND)


def marks(path):
    sheet = openpyxl.load_workbook(path)["Questions"]
    return {
        (row[3].value, sheet.cell(1, cell.column).value, cell.comment.text, cell.fill.fgColor.rgb)
        for row in sheet.iter_rows(min_row=2)
        for cell in row
        if cell.comment
    }


def test_other_tabs_stay_and_comments_follow_their_questions():
    def add_to(workbook):
        sheet = workbook["Questions"]
        sheet.append([None, "Odd", "What stays a spare?", "This", "Atlas"])
        for place, text in (("D2", "Check"), ("E5", "Page 7")):
            sheet[place].comment = Comment(text, "Editor")
            sheet[place].fill = PatternFill("solid", fgColor="FFFFFF00")
        sheet["C1"].comment = Comment("Keep them short", "Editor")
        workbook.create_sheet("Notes").append(["To do", "=COUNTA(Questions!C:C)"])
        workbook.create_sheet("Old").append(["Secret"])
        workbook["Old"].sheet_state = "hidden"

    edit_spares(add_to)
    before = SPARES.read_bytes()
    assert "only its backup" not in run("import second.csv --into deck").stderr
    workbook = openpyxl.load_workbook(SPARES)
    assert workbook.sheetnames == ["Questions", "Notes", "Old"]
    assert list(workbook["Notes"].values) == [("To do", "=COUNTA(Questions!C:C)")]
    assert (workbook["Old"]["A1"].value, workbook["Old"].sheet_state) == ("Secret", "hidden")
    assert workbook["Questions"]["C1"].comment.text == "Keep them short"
    assert marks(SPARES) == {("This", "Source", "Page 7", "FFFFFF00")}
    assert marks("deck/cards-2.xlsx") == {("Thing2ww", "Answer", "Check", "FFFFFF00")}
    assert Path("deck/backups/spares.xlsx").read_bytes() == before


def test_what_cannot_be_kept_is_named():
    def add_to(workbook):
        workbook.active["H9"].comment = Comment("On no question", "Editor")
        workbook.active["G12"] = "Ask the club"

    edit_spares(add_to)
    said = run("import second.csv --into deck").stderr
    assert "only its backup keeps the comment on H9 and row 12 of Questions" in said
    assert str(Path("deck/backups/spares.xlsx")) in said


def test_spares_that_openpyxl_cannot_hold_are_written_afresh_with_a_word():
    edit_parts(SPARES, as_strict)
    assert "only its backup keeps any other tabs" in run("import second.csv --into deck").stderr
    assert unnumbered(read("deck")) == unnumbered(FIRST + SECOND)


def test_spares_that_are_open_in_a_spreadsheet_program_get_a_warning():
    Path("deck/~$spares.xlsx").write_bytes(b"\x06Editor")
    assert "without saving" in run("import second.csv --into deck").stderr


@posix_only
def test_a_link_stays_a_link_and_permissions_stay():
    target = SPARES.rename("shared-spares.xlsx").resolve()
    SPARES.symlink_to(target)
    target.chmod(0o640)
    run("import second.csv --into deck")
    assert SPARES.readlink() == target
    assert [row[3] for row in read(target)] == ["Thing3ww", "Thing3pc"]
    for path in (target, Path("deck/backups/spares.xlsx")):
        assert stat.S_IMODE(path.stat().st_mode) == 0o640


def test_a_refused_import_leaves_no_folder_behind():
    run("import missing.csv --into new/deck", code=2)
    assert not Path("new").exists()
