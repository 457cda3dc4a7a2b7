from pathlib import Path

import pytest
from helpers import CODES, HEADER, findings, found, read, rows, run, write_csv, write_deck
from pdfs import text_of

from deckkit import load_deck


def labelled(labels, cards=2):
    return [
        [row[0], label, *row[2:]] for row, label in zip(rows(cards), labels * cards, strict=True)
    ]


def test_case_spacing_punctuation_and_colours_do_not_matter():
    labels = [
        "who-or-where",
        " POP  CULTURE ",
        "Yellow",
        "science and technology",
        "sg",
        "Wildcard",
    ]
    assert read(write_csv("q.csv", [HEADER, *labelled(labels)])) == rows()


@pytest.mark.parametrize(
    ("word", "nearest"), [("Sprots", "Sports & Games"), ("History", "Headlines")]
)
def test_an_odd_one_out_is_reported_with_the_nearest_match(word, nearest):
    table = rows()
    table[4][1] = word
    (finding,) = (f for f in findings(write_deck(table)) if f["rule"] == "unknown-category")
    assert finding["cell"] == "B6"
    assert f"nearest is {nearest}" in finding["message"]


def test_six_other_categories_make_a_custom_edition_everywhere():
    labels = ["Maths", "Music", "Magic", "History", "Art & Craft", "PE"]
    deck = load_deck(write_csv("q.csv", [HEADER, *labelled(labels)]))
    assert [c.name for c in deck.categories] == labels
    assert len({c.code for c in deck.categories}) == len({c.colour for c in deck.categories}) == 6
    run("print q.csv -o kit")
    for part in ("labels", "board", "rules"):
        assert all(label in text_of(f"kit/{part}.pdf") for label in labels)
    assert "Magic, card" in run("playtest q.csv --bots 4 --seed 1").stdout


def test_common_names_are_matched_with_a_note():
    labels = [
        "Geography",
        "Entertainment: Film",
        "History",
        "Science",
        "Sport",
        "General Knowledge",
    ]
    write_csv("q.csv", [HEADER, *labelled(labels), ["", "Animals", "What barks?", "Dog"]])
    assert read("q.csv") == [*rows(), [None, "Animals", "What barks?", "Dog"]]
    assert "Taken as Headlines: History." in load_deck("q.csv").notes
    assert found("q.csv") == {("unplaced", "C14")}


def test_the_settings_decide():
    run("new deck --cards 1")
    write_csv("deck/more.csv", [HEADER, *labelled(["A1", "B1", "C1", "D1", "E1", "F1"], 1)])
    assert [category.code for category in load_deck("deck").categories] == CODES
    assert ("unknown-category", "B2") in found("deck")
    mapping = ", ".join(
        f'{letter}1 = "{code}"' for letter, code in zip("ABCDEF", CODES, strict=True)
    )
    Path("deck/deck.toml").write_text(Path("deck/deck.toml").read_text() + f"map = {{ {mapping} }}")
    assert not found("deck")
