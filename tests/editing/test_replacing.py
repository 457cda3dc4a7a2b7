from pathlib import Path

import openpyxl
import pytest
from co_editing import SET_ASIDE, deck_with_spares, spare_rows, table_of
from helpers import HEADER, found, read, rows, run, snapshot, write_csv, write_deck

import deckkit

NEEDS_OPTIONS = "Which of the following is a bird?"


def test_a_question_is_swapped_in_its_place_and_kept_with_the_reason():
    table = rows(2)
    table[4][2], table[7][2] = NEEDS_OPTIONS, "Who is the current champion?"
    deck_with_spares(table)
    said = run(
        "replace deck --rule needs-options --rule goes-stale --question '2:wild card'"
    ).stdout
    spares = spare_rows()
    for index, spare in ((4, 4), (7, 1), (11, 5)):
        table[index][2:] = spares[spare][2:]
    assert read("deck") == [*table, *([None, *spares[index][1:]] for index in (0, 2, 3))]
    assert f"Out: {NEEDS_OPTIONS} (Thing1sg)\n  In:  What is item 50sg called?" in said
    assert [
        (r["Card"], r["Answer"], r["Reason for taking out"][:10]) for r in table_of(SET_ASIDE)
    ] == [
        (1, "Thing1sg", "needs-opti"),
        (2, "Thing2pc", "goes-stale"),
        (2, "Thing2wc", "Chosen by "),
    ]


def test_a_playtests_flag_takes_one_command():
    deck_with_spares()
    run("playtest deck --players A,B,C,D --seed 1", typed="1\n/flag\nwrong\nIt is not\n/quit\n")
    ((rule, cell),) = {finding for finding in found("deck") if finding[0] != "unplaced"}
    result = deckkit.replace_questions("deck", flagged=True)
    assert [(rule, swap.old.cell().cell) for swap in result.replaced] == [("flagged", cell)]
    assert "It is not" in table_of(SET_ASIDE)[0]["Reason for taking out"]
    assert "No question on a card is flagged" in run("replace deck --flagged").stdout


def test_what_was_taken_out_is_not_dealt_again_until_it_is_off_the_sheet():
    deck_with_spares(rows(1), spare_rows()[:1])
    source = write_csv("source.csv", [HEADER, *rows(1)])
    run("replace deck --question 1:WW")
    write_deck(rows(1)[1:])
    assert "1 set aside" in run(f"import {source} --into deck").stdout
    run(f"import --into deck --fill-from {source}")
    run(f"import {source} --into next --against deck")
    write_csv("deck/spares.csv", [HEADER, ["", *rows(1)[0][1:]]])
    assert "(1 set aside)" in run("import --into deck").stdout
    assert (len(deckkit.load_deck("deck").cards[0].questions), read("next")) == (5, [])
    workbook = openpyxl.load_workbook(SET_ASIDE)
    workbook.active.delete_rows(2)
    workbook.save(SET_ASIDE)
    run("import --into deck")
    assert read("deck") == rows(1)


def test_the_editors_notes_on_the_sheet_stay_when_more_is_set_aside():
    deck_with_spares()
    run("replace deck --question 1:WW")
    workbook = openpyxl.load_workbook(SET_ASIDE)
    workbook.active["F1"], workbook.active["F2"] = "Mine", "Ask Sam"
    workbook.save(SET_ASIDE)
    run("replace deck --question 1:PC")
    assert [(row["Answer"], row["Mine"]) for row in table_of(SET_ASIDE)] == [
        ("Thing1ww", "Ask Sam"),
        ("Thing1pc", None),
    ]


def test_no_new_finding_comes_in():
    table = rows(2)
    table[1][2:] = ["Which river flows through the Hungarian capital Budapest?", "Danube"]
    table[7][3] = "Gorse"
    unfit = [
        [NEEDS_OPTIONS, "Rook"],
        ["Why " + "is this so very long and " * 40 + "dull?", "Because"],
        ["Where does gorse grow?", "Heaths"],
        ["Which shrub is also called whin?", "Gorse"],
        ["The Hungarian capital Budapest stands on which river?", "The Danube"],
        ["What does \ue000 stand for?", "Nothing"],
    ]
    deck_with_spares(table, [["", "WW", *pair] for pair in unfit])
    before = snapshot("deck")
    said = run("replace deck --question 2:WW", code=1).stdout
    assert "nothing clean that fits in Who or Where. Try --from starter" in said
    assert snapshot("deck") == before
    donor = write_csv("donor.csv", [HEADER[1:], *(["WW", *p] for p in [*unfit, ["Where?", "Ely"]])])
    run(f"replace deck --question 2:WW --from {donor}")
    assert read("deck")[6] == [2, "WW", "Where?", "Ely"]
    assert Path("deck/spares.csv").read_bytes() == before[Path("deck/spares.csv")]


def test_a_dry_run_lists_the_swap_and_writes_nothing():
    deck_with_spares()
    before = snapshot("deck")
    assert "Would replace 1 question" in run("replace deck --question 1:SG --dry-run").stdout
    assert snapshot("deck") == before


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("deck", "Say which questions"),
        ("deck --rule stale", "goes-stale"),
        ("deck --rule missing-category", "fills the gaps"),
        ("deck --question 75", "as in 75:WC"),
        ("deck --question 75:SG", "does not have"),
        ("deck --question 1:XX", "not one of the deck's categories"),
        ("deck --question 1:SG --from gone", "no such file"),
        ("deck/cards.csv --flagged", "Name the deck's folder"),
        ("starter --flagged", "comes with deckkit"),
        ("gone --flagged", "no such deck"),
        ("loose.csv --question 1:SG --from deck", "has no card number"),
    ],
)
def test_a_wrong_call_says_the_way_out_and_changes_nothing(arguments, complaint):
    deck_with_spares()
    write_csv("loose.csv", [HEADER[1:], *(row[1:] for row in rows(2, 7))])
    before = snapshot(".")
    assert complaint in run(f"replace {arguments}", code=2).stderr
    assert snapshot(".") == before
