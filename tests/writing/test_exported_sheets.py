import json
import shutil
from pathlib import Path

import openpyxl
import pytest
from helpers import HEADER, NAMES, found, read, rows, run, write_csv, write_deck
from pictured import ASKED, flag, flag_rows, flags, flags_in, save_flag

from deckkit import load_deck

CREDIT = "=Questions by Sam & Jo, CC BY-SA 4.0. Why not share them?"


def own_deck(categories, settings=""):
    listed = ", ".join(f'{{code="{c}", name="{n}", colour="red"}}' for c, n in categories.items())
    table = [
        [card, code, f"What is item {card}-{place}?", f"Thing{card}x{place}"]
        for card in (1, 2)
        for place, code in enumerate(categories)
    ]
    return write_deck(table, f"{settings}\ncategories = [{listed}]")


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize(
    "categories",
    [
        {"BIO": "Biologie", "ФИЗ": "Физика", "史": "歴史", "علم": "علوم"},
        {"A": "Birds, bees", "B": "Trees [old]"},
        {"WW": "Who or Where", "PC": "Pop Culture", "HL": "Headlines"},
        dict(zip("ABCDEF", NAMES, strict=True)),
        {"🐱": "Cats", "🐶": "Dogs", "+": "Sums"},
        {str(number): f"Question {number}" for number in range(1, 7)},
    ],
)
def test_own_codes_survive(categories, kind):
    run(f"export {own_deck(categories)} --to {kind} -o copy.{kind}")
    assert {c.code: c.name for c in load_deck(f"copy.{kind}").categories} == categories
    assert read(f"copy.{kind}") == read("deck")
    if kind == "xlsx":
        assert "no change" in run("merge deck copy.xlsx").stdout


def test_a_code_is_written_only_where_it_is_needed():
    run(f"export {write_deck()} --to csv -o copy.csv")
    assert "[" not in Path("copy.csv").read_text("utf-8")


def test_a_workbook_has_the_credit_on_a_tab_that_is_no_question():
    run(f"export {write_deck(settings=f'credit = {CREDIT!r}')} --to xlsx -o copy.xlsx")
    cell = openpyxl.load_workbook("copy.xlsx")["Credits"]["A2"]
    assert (cell.value, cell.data_type) == (CREDIT, "s")
    assert read("copy.xlsx") == rows()
    assert "no change" in run("merge deck copy.xlsx").stdout


def deck_with_everything():
    table = [[*row, ""] for row in flag_rows([1, 2], "own", numbered=True)]
    table[1][-1] = "Thing1PC; Other"
    own = write_deck(table, f"credit = {CREDIT!r}", "own", [*HEADER, "Bild", "Options"])
    run(f"import {own} --into deck --cards 2")
    return own


@pytest.mark.parametrize("kind", ["csv", "xlsx", "json"])
def test_an_export_reads_back_with_its_pictures_and_options(kind):
    own, cards = deck_with_everything(), load_deck("deck").cards
    for deck in (own, "deck"):
        assert "pictures are in" in run(f"export {deck} --to {kind} -o out/copy.{kind}").stderr
        shutil.rmtree(deck)
        assert flags_in(f"out/copy.{kind}") == flags(1, 2)
        assert load_deck(f"out/copy.{kind}").cards == cards
        assert not found(f"out/copy.{kind}")


def test_json_has_options_picture_and_credit():
    run(f"export {deck_with_everything()} --to json -o copy.json")
    exported = json.loads(Path("copy.json").read_text("utf-8"))
    first, second, third = exported["cards"][0]["questions"][:3]
    assert Path(first["picture"]).read_bytes() == flag(1)
    assert second["options"] == ["Thing1PC", "Other"]
    assert set(third) == {"category", "question", "answer"}
    assert exported["credit"] == load_deck("copy.json").settings.credit == CREDIT
    assert "with -o" in run("export deck --to json").stderr


def test_csv_ends_with_the_credit():
    assert CREDIT in run(f"export {deck_with_everything()} --to csv -o -").stdout.splitlines()[-1]


def test_a_spare_that_differs_from_a_card_only_in_its_picture_is_exported():
    write_deck(flag_rows([1], "deck", numbered=True), header=[*HEADER, "Picture"])
    spare = ["", "WW", ASKED, "Land1", save_flag(2, "deck")]
    write_csv("deck/spares.csv", [[*HEADER, "Picture"], spare])
    run("export deck --to csv -o copy.csv")
    assert [question.picture.read() for question in load_deck("copy.csv").unplaced] == [flag(2)]
