import re
from pathlib import Path

import openpyxl
import pytest
from co_editing import SET_ASIDE, deck_with_spares, edit_copy, export, new_row, table_of
from helpers import (
    HEADER,
    needs_libreoffice,
    read,
    resave,
    rows,
    run,
    snapshot,
    unnumbered,
    write_csv,
    write_deck,
    write_xlsx,
)
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

import deckkit


def corrections(table):
    table["Thing1ww"]["Question"] = "What is item 1ww really called?"
    table["Thing1pc"]["Answer"] = "007"
    table["Thing1hl"] |= {"Question": "Who rewrote this altogether?", "Answer": "Sam"}
    table["Thing1st"] |= {"Accept": "a;b", "Checked by": "Sam"}
    table["Thing50sg"] |= {"Question": "What is item 50sg now called?", "Category": "wc"}
    del table["Thing2sg"], table["Thing50pc"]
    table |= {"New": new_row(None, "Headlines", "New"), "Three": new_row(3, "PC", "Three")}


@pytest.mark.slow
@pytest.mark.parametrize("is_resaved", [False, pytest.param(True, marks=needs_libreoffice)])
def test_changes_deletions_and_new_rows_come_back_from_a_sorted_copy(is_resaved):
    deck_with_spares()
    export(corrections)
    copy = resave("copy.xlsx", "xlsx") if is_resaved else "copy.xlsx"
    before = snapshot("deck")
    assert "Would write" in run(f"merge deck {copy} --dry-run").stdout
    assert snapshot("deck") == before
    said = run(f"merge deck {copy}").stdout
    assert "5 questions changed, 2 added and 2 deleted; 0 not taken." in said
    assert "Before: Answer: Thing1pc\n  After:  Answer: 007" in said
    assert "import --into deck --max-cards 2" in said
    ours, theirs = (deckkit.load_deck(path).numbered_questions() for path in ("deck", copy))
    assert sorted(ours, key=lambda pair: pair[1].text) == sorted(theirs, key=lambda p: p[1].text)
    assert [row["Answer"] for row in table_of(SET_ASIDE)] == ["Thing2sg", "Thing50pc"]
    assert sorted(path.name for path in Path("deck").glob("*.csv")) == ["cards.csv", "spares.csv"]
    assert "no change that the deck lacks" in run(f"merge deck {copy}").stdout


def test_the_export_reads_back_equal_with_no_column_added():
    deck_with_spares()
    export()
    assert deckkit.load_deck("copy.xlsx").questions == deckkit.load_deck("deck").questions
    assert list(table_of("copy.xlsx")[0]) == HEADER


def test_where_both_sides_changed_a_question_both_are_shown_and_it_stays():
    table = rows(2)
    deck_with_spares(table)

    def theirs(copy):
        for answer in ("Thing1ww", "Thing1pc", "Thing1hl", "Thing1wc", "Thing2ww"):
            copy[answer]["Answer"] = f"Their{answer}"
        del copy["Thing1st"], copy["Thing2sg"]

    export(theirs)
    table[0][3], table[1][2], table[3][3], table[4][3] = "Ours", "Reworded?", "Kept", "Only ours"
    table[5][3] = "TheirThing1wc"
    del table[10], table[2]
    write_deck(table)
    result = run("merge deck copy.xlsx", code=1).stdout
    table[5][3] = "TheirThing2ww"
    assert read("deck")[:10] == table
    assert "1 question changed, 0 added and 0 deleted; 4 not taken." in result
    assert re.search(
        "Exported: Answer: Thing1ww\n +Deck: +Answer: Ours\n +Copy: +Answer: The", result
    )


def test_a_spare_that_was_dealt_meanwhile_takes_its_correction_and_a_replaced_one_does_not():
    deck_with_spares()

    def theirs(copy):
        copy["Thing50sg"]["Answer"], copy["Thing1sg"]["Answer"] = "Mended", "Too late"

    export(theirs)
    run("replace deck --question 1:SG")
    result = deckkit.merge_copy("deck", "copy.xlsx")
    assert read("deck")[4] == [1, "SG", "What is item 50sg called?", "Mended"]
    assert [(c.exported["Answer"], c.after["Answer"]) for c in result.conflicts] == [
        ("Thing1sg", "Too late")
    ]


def test_a_gap_that_both_sides_filled_keeps_the_decks_question():
    deck_with_spares(rows(1)[1:])
    export(lambda copy: copy.update(new=new_row(1, "WW", "Sam")))
    run("import --into deck")
    assert "Both sides filled this place" in run("merge deck copy.xlsx", code=1).stdout
    assert "Sam" not in str(read("deck"))


def test_questions_change_cards():
    def swap(copy):
        copy["Thing1pc"]["Card"], copy["Thing2pc"]["Card"] = 2, "01"

    write_deck()
    export(swap)
    run("merge deck copy.xlsx")
    assert [row[3] for row in read("deck") if row[1] == "PC"] == ["Thing2pc", "Thing1pc"]


def test_an_unnumbered_sheet_takes_corrections_though_its_cards_have_shifted():
    table = rows(3)
    write_csv("quiz.csv", [HEADER[1:], *(row[1:] for row in table)])

    def theirs(copy):
        copy["Thing3sg"]["Answer"] = "Mended"
        del copy["Thing2hl"]
        copy["new"] = new_row(4, "HL", "Sam")

    export(theirs, "quiz.csv")
    write_csv("quiz.csv", [HEADER[1:], *(row[1:] for row in reversed(table))])
    run("merge quiz.csv copy.xlsx")
    table[16][3], table[8][2:] = "Mended", ["Who is maS?", "Sam"]
    assert unnumbered(read("quiz.csv")) == unnumbered(table)
    assert Path("quiz.csv").read_text().startswith("Category,Question,Answer\n")


def test_a_cell_in_doubt_is_not_taken_and_a_deleted_column_is_no_change():
    write_deck([[*row, "Atlas"] for row in rows(1)], header=[*HEADER, "Source"])

    def theirs(copy):
        copy["Thing1ww"]["Answer"], copy["Thing1pc"]["Card"] = "=1+1", "seven"
        for row in copy.values():
            del row["Source"]

    export(theirs)
    before, result = snapshot("deck"), run("merge deck copy.xlsx", code=1)
    assert "has no saved value" in result.stdout
    assert '"seven" is not a card number' in result.stdout
    assert "no Source column" in result.stderr
    assert snapshot("deck") == before


def test_italics_come_back_and_a_renamed_category_is_no_change():
    run(f"import {write_csv('cards.csv', [HEADER, *rows(1)])} --into deck")
    export()
    settings = Path("deck/deck.toml")
    settings.write_text(settings.read_text().replace("Headlines", "Old News"))
    for path, cell, value in (
        ("deck/cards.xlsx", "B4", "HL"),
        ("copy.xlsx", "D2", CellRichText("Thing", TextBlock(InlineFont(i=True), "1ww"))),
    ):
        workbook = openpyxl.load_workbook(path)
        workbook.active[cell] = value
        workbook.save(path)
    assert "1 question changed" in run("merge deck copy.xlsx").stdout
    assert deckkit.load_deck("deck").questions[0].answer_italics == ((5, 8),)


def spoil_record(text, cell):
    workbook = openpyxl.load_workbook("copy.xlsx")
    workbook["As exported"][cell] = text
    workbook.save("copy.xlsx")


def drop_headers(copy):
    for row in copy.values():
        row["Text"] = row.pop("Answer")


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda: write_xlsx("copy.xlsx", [HEADER, *rows()]), "from an earlier deckkit"),
        (lambda: write_csv("copy.xlsx", [HEADER, *rows()]), "Export the deck again"),
        (lambda: Path("copy.xlsx").write_bytes(b"PK\3\4 cut"), "damaged"),
        (lambda: Path("copy.xlsx").unlink(), "no such file"),
        (lambda: spoil_record("AAAA", "A2"), "has been changed"),
        (lambda: spoil_record("deckkit export, format 2", "A1"), "newer deckkit"),
        (lambda: edit_copy(drop_headers), "no sheet with Question and Answer"),
        (
            lambda: export(deck=write_deck([[1, *r[1:]] for r in rows(1, 8)], folder="b")),
            'from "b"',
        ),
    ],
)
def test_a_copy_that_cannot_be_merged_gets_a_clear_answer(spoil, complaint):
    write_deck()
    export()
    spoil()
    before = snapshot("deck")
    assert complaint in run("merge deck copy.xlsx", code=2).stderr
    assert snapshot("deck") == before
