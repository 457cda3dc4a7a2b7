"""Importing in the sheets' own categories and language."""

import os
import subprocess
import tomllib
from pathlib import Path

import pytest
from helpers import DECKKIT, HEADER, findings, read, rows, run, snapshot, write_csv, write_deck
from hypothesis import given
from hypothesis import strategies as st

import deckkit
from deckkit import load_deck
from deckkit.storage.toml_editing import with_setting, with_table

FOUR = ["Biologie", "Geography", "Физика", "Kunst"]
EIGHT = [*FOUR, "Chemie", "Musik", "Latein", "Sport"]


def sheet(subjects=FOUR, each=2, name="q.csv", first=0):
    table = [
        [subject, f"Was ist Ding {n}-{place}?", f"Sache{n}x{place}"]
        for n in range(first, first + each)
        for place, subject in enumerate(subjects)
    ]
    return write_csv(name, [["Fach", "Frage", "Antwort"], *table])


def stored():
    return tomllib.loads(Path("deck/deck.toml").read_text("utf-8"))


def names():
    return [category.name for category in load_deck("deck").categories]


def test_a_new_deck_keeps_the_categories_and_the_language():
    result = deckkit.import_sheets(
        sheet(), into="deck", own_categories=True, language="de", cards=2
    )
    assert (result.placed, names(), stored()["language"]) == (8, FOUR, "de")
    assert Path("deck/deck.toml").read_text("utf-8").count("language =") == 1
    assert not findings("deck")
    run(f"import {sheet(name='more.csv', first=5)} --into deck --own-categories")
    assert len(load_deck("deck").complete_cards) == 4


def test_coverage_goes_by_the_decks_own_categories():
    run(f"import {sheet()} --into deck --own-categories --cards 3")
    write_csv("deck/more.csv", [HEADER, *([3, s, f"Wer kennt {s}?", s[::-1]] for s in FOUR[1:])])
    (finding,) = findings("deck")
    assert finding["message"].startswith("Card 3 has no Biologie question.")


def test_more_than_six_are_grouped_in_a_map_that_later_imports_follow():
    assert "grouped into six" in run(f"import {sheet(EIGHT)} --into deck --own-categories").stderr
    groups = stored()["sheets"]["map"]
    assert (set(groups), len(set(groups.values()))) == (set(EIGHT), 6)
    path, code = Path("deck/deck.toml"), groups["Kunst"]
    path.write_text(path.read_text("utf-8") + f'Tanz = "{code}"\n', "utf-8")
    run(f"import {sheet(['Tanz'], 1, 'more.csv', 9)} --into deck")
    assert [row[1] for row in read("deck") if row[3] == "Sache9x0"] == [code]


def test_where_and_map_choose_before_the_categories_are_taken():
    run(f"import {sheet(EIGHT)} --into deck --own-categories --where Fach!=Sport --map Musik=Kunst")
    assert names() == [*FOUR, "Chemie", "Latein"]
    assert stored()["sheets"]["map"] == {"Musik": "KU"}


@pytest.mark.parametrize("subject", ["Biologie", ""])
def test_with_one_category_or_none_the_rows_are_numbered_in_later_imports_too(subject):
    result = run(f"import {sheet([subject], 13)} --into deck --own-categories --language de")
    assert "It needs 2,387 more questions" in result.stdout
    assert names() == [f"Frage {number}" for number in range(1, 7)]
    run(f"import {sheet([subject], 5, 'more.csv', 20)} --into deck")
    deck = load_deck("deck")
    assert (len(deck.complete_cards), deck.unplaced) == (3, ())


@pytest.mark.parametrize("again", ["", "q.csv"])
def test_it_is_named_when_it_would_help_and_a_deck_with_no_cards_still_takes_it(again):
    said = "Found four categories: Biologie, Geography, Физика and Kunst. --own-categories"
    assert said in run(f"import {sheet()} --into deck").stdout
    path = Path("deck/deck.toml")
    path.write_text(path.read_text("utf-8").replace("# track = 20", "track = 9"), "utf-8")
    before = snapshot("deck")
    assert "Found" not in run(f"import {again} --into deck --own-categories --language de").stdout
    deck = load_deck("deck")
    assert (sorted(names()), len(deck.complete_cards), deck.unplaced) == (sorted(FOUR), 2, ())
    assert (deck.settings.game.track, deck.settings.language) == (9, "de")
    run("undo deck")
    assert snapshot("deck") == before


def test_it_is_not_named_for_a_sheet_that_makes_cards():
    sheet = write_csv("q.csv", [HEADER, *rows()])
    assert "--own-categories" not in run(f"import {sheet} --into deck").output


def test_a_deck_from_new_takes_it():
    run("new deck --cards 2")
    output = run(f"import {sheet()} --into deck --own-categories").stderr
    assert "questions.xlsx still offers the earlier categories" in output
    assert not findings("deck")


def test_a_deck_with_cards_keeps_its_categories_and_its_language():
    before = snapshot(write_deck())
    assert "has cards" in run(f"import {sheet()} --into deck --own-categories", code=2).stderr
    assert 'language = "de"' in run("import --into deck --language de").stderr
    assert snapshot("deck") == before


def test_an_unknown_language_makes_no_deck():
    assert "de" in run(f"import {sheet()} --into deck --language klingon", code=2).stderr
    assert not snapshot("deck")


def test_a_new_deck_has_the_language_and_the_credit_of_the_deck_that_it_came_from():
    write_deck(settings='language = "fr"\ncredit = "By \\"Sam\\", CC BY-SA 4.0"', folder="old")
    run("import old --into deck")
    assert (stored()["language"], stored()["credit"]) == ("fr", 'By "Sam", CC BY-SA 4.0')


@pytest.mark.parametrize(("typed", "cards"), [("\n", 2), ("n\n\n\n\n", 0)])
def test_at_a_terminal_it_is_offered(typed, cards):
    keyboard, terminal = pytest.importorskip("pty").openpty()
    os.write(keyboard, typed.encode())
    command = [*DECKKIT, "import", sheet(), "--into", "deck"]
    subprocess.run(
        command, stdin=terminal, stdout=terminal, stderr=terminal, check=True, timeout=60
    )
    assert b"Found four categories" in os.read(keyboard, 10_000)
    assert len(load_deck("deck").cards) == cards


STATEMENTS = [
    ["# categories = [", 'name = """A\n[game]\ncategories = 1"""', "cards = 3 # few"],
    ["", 'categories = [\n  # ]\n  { code = "]" },\n]', '"categories" = []'],
    ["", "[game]\ntrack = 9", "[game]\ncategories = 2"],
    [
        "",
        '[sheets]\nencoding = "x"\nmap = { a = "b" }',
        '[sheets.map]\na = "b"',
        "[sheets]\nmap.a = 1",
    ],
]


@given(st.tuples(*map(st.sampled_from, STATEMENTS)), st.sampled_from(["\n", "\r\n"]), st.text())
def test_changing_a_setting_changes_no_other(statements, line_end, word):
    text = "\n".join(statements).replace("\n", line_end)
    expected = tomllib.loads(text) | {"categories": [7]}
    expected["sheets"] = expected.get("sheets", {}) | {"map": {word: "XY"}}
    changed = with_table(with_setting(text, "categories", "[7]"), ("sheets", "map"), {word: "XY"})
    assert tomllib.loads(changed) == expected
    assert statements[0].replace("\n", line_end) in changed


def test_categories_that_are_written_as_tables_are_replaced_too():
    text = 'name = "A"\n[[categories]]\ncode = "A"\n[[categories]]\ncode = "B"\n[game]\ntrack = 9'
    expected = {"name": "A", "categories": [7], "game": {"track": 9}}
    assert tomllib.loads(with_setting(text, "categories", "[7]")) == expected
