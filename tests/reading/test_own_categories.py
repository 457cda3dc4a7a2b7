"""Sheets whose categories are not the usual six."""

from collections import Counter
from pathlib import Path

import pytest
from helpers import CODES, HEADER, read, rows, run, write_csv, write_deck
from hypothesis import given
from hypothesis import strategies as st
from pdfs import text_of

from deckkit import load_deck
from deckkit.reading.loading import Source

SUBJECTS = ["History", "Science", "Geography", "Music", "Sport", "Art", "Food", "Animals"]


def sheet(sizes, header=HEADER[1:]):
    labels = list(Counter(sizes).elements())
    table = [[label, f"What is item {n}x called?", f"Thing{n}y"] for n, label in enumerate(labels)]
    return write_csv("q.csv", [header, *table])


def evenly(names, each=3):
    return sheet(dict.fromkeys(names, each))


def names_in(deck):
    return [category.name for category in deck.categories]


@pytest.mark.parametrize(
    "names",
    [
        SUBJECTS[:2],
        SUBJECTS[:5],
        ["Erdkunde", "Geschichte", "Geologie", "Größen"],
        ["История", "Искусство", "Наука"],
        ["歴史", "地理", "科学"],
        ["इतिहास", "भूगोल"],
        ["Red", "Blue", "Green"],
        ["???", "🎵", "1"],
        ["Sports & Games", "Wild Card"],
    ],
)
def test_two_to_five_are_taken_as_they_are_and_survive_an_export(names):
    deck = load_deck(evenly(names), own_categories=True)
    assert names_in(deck) == names
    assert len(deck.complete_cards) == 3
    for target in ("csv", "xlsx"):
        run(f"export q.csv --own-categories --to {target} -o out.{target}")
        assert load_deck(f"out.{target}", own_categories=True).codes == deck.codes


def test_a_name_too_long_for_a_card_keeps_its_questions():
    deck = load_deck(evenly(["Very " * 15 + "old", "Very " * 15 + "new"]), own_categories=True)
    assert len(deck.complete_cards) == 3


def test_more_than_six_are_grouped_and_the_grouping_is_shown():
    deck = load_deck(
        sheet(dict.fromkeys(SUBJECTS[:4], 4) | dict.fromkeys(SUBJECTS[4:], 2)), own_categories=True
    )
    assert (len(deck.complete_cards), deck.unplaced) == (4, ())
    assert set(deck.settings.sheets.map) == set(SUBJECTS)
    assert "The sheets' 8 categories are grouped into six:" in deck.notes
    assert "  SF, 4 questions: Sport and Food" in deck.notes


def test_a_stray_category_does_not_cut_the_deck_to_one_card():
    deck = load_deck(sheet({"Art": 20, "History": 20, "Histroy": 1}), own_categories=True)
    assert len(deck.complete_cards) == 20
    assert "The sheets' 3 categories are grouped into two:" in deck.notes


@pytest.mark.parametrize("sizes", [{"": 36}, {"Pets": 36}, {"Pets": 35, "Pest": 1}])
def test_with_no_categories_to_speak_of_the_rows_are_numbered(sizes):
    deck = load_deck(sheet(sizes), own_categories=True)
    assert deck.has_numbered_rows
    assert len(deck.complete_cards) == 6


def test_numbered_rows_keep_the_cards_that_the_sheet_gives():
    table = [[card, question, answer] for card, _, question, answer in rows()]
    write_csv("q.csv", [["Card", "Question", "Answer"], *table])
    assert [[card, q, a] for card, _, q, a in read("q.csv", own_categories=True)] == table


@given(
    st.dictionaries(st.sampled_from([*SUBJECTS, *CODES, "", "1"]), st.integers(1, 9), min_size=2)
)
def test_any_categories_make_a_card_and_lose_no_question(sizes):
    deck = load_deck(sheet(sizes), own_categories=True)
    assert deck.complete_cards
    assert len({q.text for q in deck.questions}) == sum(sizes.values())


@pytest.mark.parametrize(
    ("names", "hint"),
    [
        (SUBJECTS[5:], "Found three categories: Art, Food and Animals. --own-categories makes"),
        (SUBJECTS[1:], "--own-categories groups them into six."),
        ([""], "Found no categories. --own-categories numbers each card's rows instead."),
    ],
)
def test_validate_only_names_the_option(names, hint):
    assert load_deck(evenly(names)).codes == CODES
    assert hint in run("validate q.csv", None).stderr


def test_print_takes_them_by_itself_and_says_so():
    evenly(["Erdkunde", "Geschichte", "Biologie", "Mathe"])
    assert "--own-categories is assumed" in run("print q.csv --only cards -o kit").stderr
    assert "Thing0y" in text_of("kit/cards.pdf")


def test_a_deck_or_a_sheet_with_gaps_keeps_the_usual_six():
    write_csv("gaps.csv", [HEADER, *rows(1)[:5]])
    write_deck([["", "Pets", *row[2:]] for row in rows()], "").joinpath("deck.toml").write_text("")
    for path in ("gaps.csv", "deck"):
        assert Source([Path(path)]).load_cards().codes == CODES


def test_the_usual_six_get_no_hint():
    assert not any("--own" in note for note in load_deck(evenly(CODES)).notes)


def test_signs_tell_categories_apart_and_loose_sheets_have_no_count_to_meet():
    names = ["C", "C++", "C#"]
    rows = [[name, f"What is thing {n} in {name}?", f"It {n}"] for name in names for n in (1, 2)]
    write_csv("q.csv", [["Category", "Question", "Answer"], *rows])
    deck = load_deck("q.csv", own_categories=True)
    assert ([category.name for category in deck.categories], len(deck.cards)) == (names, 2)
    assert "card-count" not in run("validate q.csv --own-categories").stdout
