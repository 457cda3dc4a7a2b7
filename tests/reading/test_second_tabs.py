"""Workbooks that keep their questions on one tab and their answers on another."""

import pytest
from helpers import write_xlsx
from quizzes import QUIZ, RIGHT, pairs

from deckkit import DeckkitError, load_deck

NAMES = ["Geography", "History", "Science"]


def tab(side, labels=(1, 2, 3), corner="Card"):
    texts = [pair[side] for pair in RIGHT]
    return [[corner, *NAMES], *([n, *texts[3 * i : 3 * i + 3]] for i, n in enumerate(labels))]


def test_fronts_and_backs_are_paired_cell_by_cell():
    deck = load_deck(write_xlsx("q.xlsx", {"Fronts": tab(0), "Backs": [["Backs"], *tab(1)]}))
    assert sorted((q.text, q.answer) for q in deck.questions) == sorted(RIGHT)
    emma = next(q for q in deck.cards[0].questions if q.answer == "Jane Austen")
    assert emma.category == "HL"
    assert [(c.sheet, c.cell) for c in (emma.cell(), emma.cell("answer"))] == [
        ("Fronts", "C2"),
        ("Backs", "C3"),
    ]


def test_a_board_has_its_answers_on_a_board_of_their_own():
    tabs = {"Board": tab(0, (100, 200, 300), None), "Answers": tab(1, (100, 200, 300), None)}
    assert sorted(pairs(write_xlsx("q.xlsx", tabs))) == sorted(RIGHT)


@pytest.mark.parametrize("second", [tab(1, (2, 1, 3)), tab(1, (1, 2)), tab(0)])
def test_tabs_that_differ_in_their_rows_or_both_ask_are_not_paired(second):
    with pytest.raises(DeckkitError):
        load_deck(write_xlsx("q.xlsx", {"One": tab(0), "Two": second}))


def test_options_and_marks_that_are_numbers_do_not_number_their_rows():
    asked = [(n, q, *options) for n, (q, options, _) in enumerate(QUIZ, 1)]
    keys = [(n, "ABCD"[place], 2) for n, (*_, place) in enumerate(QUIZ, 1)]
    tabs = {
        "Quiz": [("No", "Question", *"ABCD"), *asked],
        "Key": [("Answers",), ("No", "Answer", "Marks"), *keys],
    }
    assert pairs(write_xlsx("q.xlsx", tabs)) == RIGHT


def test_the_teams_copy_may_have_ruled_lines_for_its_answers():
    header = ("Question", "Answer")
    tabs = {"Teams": [header, *((q, "______") for q, _ in RIGHT)], "Host": [header, *RIGHT]}
    assert pairs(write_xlsx("q.xlsx", tabs)) == RIGHT


def test_numbers_pair_the_rows_wherever_they_stand():
    rows = [(n, *pair) for n, pair in enumerate(RIGHT, 1)]
    tabs = {
        "Quiz": [("Question", "ID"), *sorted((q, n) for n, q, _ in rows)],
        "Answers": [("Answer", "ID", "Source"), *((a, n, "A book") for n, _, a in rows)],
    }
    assert sorted(pairs(write_xlsx("q.xlsx", tabs))) == sorted(RIGHT)


@pytest.mark.parametrize("header", ["Points", "Difficulty"])
def test_numbers_at_the_end_of_a_row_do_not_pair_it(header):
    tabs = {
        "Quiz": [("Question", header), *((q, 9 - n) for n, (q, _) in enumerate(RIGHT))],
        "Answers": [("No", "Answer"), *((n, a) for n, (_, a) in enumerate(RIGHT, 1))],
    }
    assert pairs(write_xlsx("q.xlsx", tabs)) == RIGHT


def test_a_key_fills_in_dotted_lines():
    tabs = {
        "Quiz": [("Question", "Answer"), *((q, "……………") for q, _ in RIGHT)],
        "Answers": [[a] for _, a in RIGHT],
    }
    assert pairs(write_xlsx("q.xlsx", tabs)) == RIGHT


def test_a_tab_that_explains_the_columns_holds_no_answers_to_a_full_table():
    guide = [
        ["Columns"],
        ["Teaser", "What is asked"],
        ["Answer", "In capitals"],
        ["Size", "4 to 9"],
    ]
    write_xlsx("q.xlsx", {"Words": [["Teaser", "Answer"], *RIGHT], "Setup": guide})
    assert pairs("q.xlsx") == RIGHT
