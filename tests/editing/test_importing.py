import os
import re
import shutil
import subprocess
import zipfile
from collections import Counter
from pathlib import Path

import openpyxl
import pytest
from helpers import (
    CODES,
    DECKKIT,
    HEADER,
    NAMES,
    found,
    read,
    rows,
    run,
    snapshot,
    unnumbered,
    write_csv,
    write_deck,
    write_xlsx,
)
from hypothesis import given
from hypothesis import strategies as st

from deckkit import load_deck


def loose(table, name="loose.csv", extra=()):
    return write_csv(name, [[*HEADER[1:], *extra], *(row[1:] for row in table)])


def totals(result):
    line = re.search(
        r"(\d+) rows? read = (\d+) placed \+ (\d+) unplaced \+ (\d+) skipped", result.stdout
    )
    return tuple(map(int, line.groups()))


def test_import_makes_a_deck_and_says_what_it_still_needs():
    before = loose([[*row, "Atlas"] for row in rows(3)[:-1]], extra=["Source"]).read_bytes()
    result = run("import loose.csv --into deck --cards 3")
    assert totals(result) == (17, 12, 5, 0)
    assert "1 more Wild Card for 3 cards" in result.stdout
    assert sorted(path.name for path in Path("deck").iterdir()) == [
        "backups",
        "cards.xlsx",
        "deck.toml",
        "spares.xlsx",
    ]
    assert all(question.extras == {"Source": "Atlas"} for question in load_deck("deck").questions)
    assert Path("loose.csv").read_bytes() == before
    run("print deck --only cards")


def test_importing_again_changes_nothing_and_a_new_answer_is_reported():
    table = rows(3)[:-1]
    run(f"import {loose(table)} --into deck")
    before = snapshot("deck")
    table[0][3] = "Changed"
    result = run(f"import {loose(table)} --into deck")
    assert totals(result) == (17, 0, 0, 17)
    assert '"Changed"' in result.stdout
    assert snapshot("deck") == before


def test_later_imports_fill_gaps_then_make_cards_and_rewrite_only_the_spares():
    kept = rows(2)[1:]
    write_deck(kept)
    cards = Path("deck/cards.csv").read_bytes()
    run(f"import {loose(rows(1, first=7)[:3])} --into deck")
    spares = Path("deck/spares.csv").read_bytes()
    run(f"import {loose(rows(1, first=8))} --into deck")
    assert all(row in read("deck") for row in kept)
    assert [len(card.questions) for card in load_deck("deck").cards] == [6, 6, 6]
    assert Path("deck/cards.csv").read_bytes() == cards
    assert Path("deck/backups/spares.csv").read_bytes() == spares


def test_deleting_a_question_and_importing_replaces_it_with_a_spare():
    run(f"import {loose(rows(2)[:7])} --into deck --csv")
    lines = Path("deck/cards.csv").read_text("utf-8-sig").splitlines()
    Path("deck/cards.csv").write_text("\n".join([lines[0], *lines[2:]]))
    assert ("missing-category", "A2") in found("deck")
    run("import --into deck")
    assert not found("deck")
    assert load_deck("deck").cards[0].questions[0].answer == "Thing2ww"


def test_whole_cards_stay_together():
    write_deck(rows(1))
    write_csv("more.csv", [HEADER, *([1, *row[1:]] for row in rows(1, first=9)), *rows(1, first=5)])
    run("import more.csv --into deck")
    assert read("deck") == [
        *rows(1),
        *([2, *row[1:]] for row in rows(1, first=9)),
        *rows(1, first=5),
    ]


def test_other_categories_are_listed_and_can_be_mapped_then_or_later():
    table = rows(2)
    table[5][1], table[11][1] = "Myths, old", "Animals"
    result = run(f"import {loose(table)} --into deck --map 'Myths, old=wild card'")
    assert re.search(r"Animals +1", result.stdout)
    assert totals(result) == (12, 6, 6, 0)
    run("import --into deck --map Animals=WC")
    assert unnumbered(read("deck")) == unnumbered(rows(2))


def test_questions_without_categories_take_one_for_a_file_or_are_spread():
    for name, first in (("a", 1), ("b", 2), ("c", 3)):
        write_csv(f"{name}.csv", [row[2:] for row in rows(1, first)])
    run("import a.csv --into one --category hl")
    assert {row[1] for row in read("one")} == {"HL"}
    run("import b.csv c.csv --into two --map b.csv=ST,c=SG")
    assert Counter(row[1] for row in read("two")) == {"ST": 6, "SG": 6}
    assert totals(run("import a.csv b.csv --into three --spread")) == (12, 12, 0, 0)


def test_a_family_deck_is_completed_with_easy_starter_questions():
    own = rows(3)[:14]
    options = "--cards 10 --fill-from starter --where difficulty=easy"
    run(f"import {loose(own)} --into family {options}")
    deck = load_deck("family")
    assert (len(deck.cards), deck.unplaced) == (10, ())
    assert Counter(question.difficulty for question in deck.questions) == {"": 14, "easy": 46}


def test_where_leaves_rows_out_and_counts_them():
    table = [[*row, "boolean" if row[0] == 2 else "open"] for row in rows(2)]
    assert totals(
        run(f"import {loose(table, extra=['Type'])} --into deck --where type!=boolean")
    ) == (12, 6, 0, 6)
    assert (
        "no sheet has a column" in run("import loose.csv --into deck --where size=3", code=2).stderr
    )
    assert "--where was not used" in run("import --into deck --where type=open").stderr


def test_at_a_terminal_it_asks_where_the_other_categories_go():
    pty = pytest.importorskip("pty")
    table = rows(1)
    table[0][1], table[3][1], table[5][1] = "Atlas", "Gadgets", "(none)"
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"no\nmaps\nwho or where\nscience\nwc\n")
    command = [*DECKKIT, "import", loose(table), "--into", "deck"]
    subprocess.run(command, stdin=terminal, stdout=terminal, check=True, timeout=60)
    assert b"Type one of WW, PC" in os.read(keyboard, 10_000)
    assert read("deck") == rows(1)


def test_a_dry_run_writes_nothing():
    assert "Would write" in run(f"import {loose(rows())} --into deck --dry-run").stdout
    assert not Path("deck").exists()


def test_a_custom_edition_keeps_its_categories():
    names = ['A "b"', "C, d", "Eé", "F\\g", "Hh", "Ii"]
    loose([[row[0], name, *row[2:]] for row, name in zip(rows(1), names, strict=True)])
    run("import loose.csv --into deck")
    assert [category.name for category in load_deck("deck").categories] == names
    assert not found("deck")


def test_a_sheet_inside_the_deck_is_not_imported_into_it():
    assert "already part" in run(f"import {write_deck()}/cards.csv --into deck", code=2).stderr


row = st.tuples(
    st.sampled_from([*CODES, *CODES, "", "Odd"]),
    st.integers(0, 150),
    st.sampled_from(["Yes", "Yes", "No", ""]),
)


@pytest.mark.slow
@given(st.lists(st.lists(row, min_size=12, max_size=30), min_size=1, max_size=3))
def test_importing_loses_and_invents_nothing(batches):
    shutil.rmtree("deck", ignore_errors=True)
    write_deck(rows(1))
    offered, dealt = {(row[2], row[3]) for row in rows(1)}, []
    for batch in batches:
        table = [[0, category, f"Question {number}?", answer] for category, number, answer in batch]
        total, *parts = totals(run(f"import {loose(table)} --into deck"))
        assert total == sum(parts) == len(batch)
        offered |= {(row[2], row[3]) for row in table}
        now = read("deck")
        assert sorted(row[2] for row in now) == sorted({question for question, _ in offered})
        assert {(row[2], row[3]) for row in now} <= offered
        assert all(row in now for row in dealt)
        dealt = [row for row in now if row[0]]


@pytest.mark.parametrize("command", ["new deck --cards 2", "import loose.csv --into deck"])
def test_workbooks_are_pleasant_to_fill_in(command):
    loose(rows())
    run(command)
    sheet = openpyxl.load_workbook(next(Path("deck").glob("*.xlsx")))["Questions"]
    assert sheet.freeze_panes == "A2"
    assert sheet["D2"].number_format == "@"
    assert ",".join(NAMES) in sheet.data_validations.dataValidation[0].formula1
    assert sum(len(area.rules) for area in sheet.conditional_formatting) == 7


def test_a_new_deck_can_be_filled_in_and_printed_and_is_never_overwritten():
    run("new deck --cards 2 --name 'Ann’s \"quiz\"'")
    run("validate deck")
    assert "no cards yet" in run("print deck", code=1).stderr
    workbook = openpyxl.load_workbook("deck/questions.xlsx")
    for number, row in enumerate(rows(), 2):
        workbook["Questions"][f"C{number}"], workbook["Questions"][f"D{number}"] = row[2:]
    workbook.save("deck/questions.xlsx")
    run("new deck", code=2)
    assert read("deck") == rows()
    assert load_deck("deck").name == 'Ann’s "quiz"'
    run("validate deck --strict")


def test_every_commented_setting_in_a_new_deck_is_valid():
    run("new deck --cards 1")
    settings = Path("deck/deck.toml")
    settings.write_text(re.sub(r"^# (\w+ = )", r"\1", settings.read_text(), flags=re.MULTILINE))
    assert load_deck("deck").settings.sheets.map == {"Animals": "WC"}


def test_nothing_written_can_be_taken_for_a_formula():
    table = rows(1)
    for row, answer in zip(table, ["=1+1", "+1", "-1+1", "@SUM(A1)", "#N/A"], strict=False):
        row[3] = answer
    write_deck(table)
    run("export deck --to xlsx -o all.xlsx")
    run("export deck --to csv -o all.csv")
    assert {cell.data_type for cell in openpyxl.load_workbook("all.xlsx").active["D"]} == {"s"}
    assert not re.search(",[=+@-]", Path("all.csv").read_text())
    assert read("all.xlsx") == read("all.csv") == table


def test_spares_without_a_category_stay_without_one():
    run(f"import {loose(rows(1)[:1])} --into deck --csv")
    run(f"import {loose([[0, '', *row[2:]] for row in rows(1)[1:3]])} --into deck")
    assert [row[1] for row in read("deck")] == ["WW", None, None]


def test_each_mapping_applies_once_and_where_takes_the_sheets_own_words():
    table = rows(1)
    table[2][1], table[4][1] = "History", "Sport"
    options = "--map History=WC --map WC=HL --map Animls=PC --where category!=Sport"
    result = run(f"import {loose(table)} --into deck {options}")
    assert {row[3]: row[1] for row in read("deck")}.items() >= {
        ("Thing1hl", "WC"),
        ("Thing1wc", "HL"),
    }
    assert totals(result) == (6, 0, 5, 1)
    assert "Animls" in result.stderr


def test_questions_that_differ_only_in_an_accent_or_a_picture_are_both_kept():
    texts = ["Translate: papa", "Translate: papá", "Name the film: 🦁", "Name the film: 🦈"]
    run(f"import {loose([[0, 'WC', text, str(n)] for n, text in enumerate(texts)])} --into deck")
    assert [row[2] for row in read("deck")] == texts


def test_a_card_with_a_mistyped_category_is_left_for_its_editor():
    table = rows(1)
    table[3][1] = "Sceince"
    run(f"import --into {write_deck(table)} --fill-from starter")
    assert read("deck") == [*table[:3], *table[4:], table[3]]


@pytest.mark.slow
def test_filling_says_which_categories_the_other_deck_lacks():
    run("import nature-trail --into deck")
    assert "nothing for Mammals" in run("import --into deck --fill-from starter").stderr


def test_categories_that_are_symbols_are_mapped_apart():
    table = [[0, "♠", "What is one?", "This"], [0, "♥", "What is two?", "That"]]
    run(f"import {loose(table)} --into deck --map ♠=WC")
    assert [row[1] for row in read("deck")] == ["WC", "♥"]


def test_tabs_that_each_add_a_header_do_not_multiply_the_cells_written():
    tabs = {
        f"Tab {n}": [[*HEADER[1:], f"Extra {n}"], *([*row[1:], "x"] for row in rows(1, n))]
        for n in range(1, 31)
    }
    run(f"import {write_xlsx('tabs.xlsx', tabs)} --into deck")
    assert all(len(question.extras) == 1 for question in load_deck("deck").questions)
    sheet = zipfile.ZipFile("deck/cards.xlsx").read("xl/worksheets/sheet1.xml")
    assert sheet.count(b"<c ") == 34 + 180 * 5
