from pathlib import Path

import openpyxl
import pytest
from helpers import NAMES, read, rows, run, write_deck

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
