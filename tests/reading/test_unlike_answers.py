"""Tables whose answers are something else, or are somewhere else than beside their questions."""

import openpyxl
import pytest
from quizzes import CLAIMS, QUIZ, RIGHT, pairs

from deckkit import load_deck

HEADER = ("Question", "Answer")
NUMBERED = [(n, question, answer) for n, (question, answer) in enumerate(RIGHT, 1)]


def sheet(*rows):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    workbook.save("q.xlsx")
    return "q.xlsx"


def doubts(*rows, **told):
    return {f.location.cell: f.message for f in load_deck(sheet(*rows), **told).findings}


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ([("Question", "Hint"), *RIGHT], 'headed "Hint"'),
        ([("Question", "Written by"), *RIGHT], 'headed "Written by"'),
        ([HEADER, *((a, q) for q, a in RIGHT)], "wrong way round"),
        ([HEADER, *((q, int(a == "True")) for q, a in CLAIMS)], "0 or 1"),
        ([HEADER, *((q, "a) {} b) {} c) {}".format(*o)) for q, o, _ in QUIZ)], "options"),
        ([("Question", "Answers"), *((q, "; ".join(o)) for q, o, _ in QUIZ)], "options"),
        ([HEADER, *((q, f"{chr(64 + n)}. {a}") for n, q, a in NUMBERED)], "matching"),
    ],
)
def test_a_column_that_is_unlike_answers_gets_one_finding(rows, said):
    ((cell, message),) = doubts(*rows).items()
    assert cell == "B2"
    assert said in message


def test_naming_the_column_settles_it():
    assert not doubts(("Question", "Capital"), *RIGHT, columns="question=A,answer=B")


@pytest.mark.parametrize(
    "row", [("Which metal is Hg?", "TBD"), ("Which metal is Hg?", '"'), ("Tin", "What is Sn?")]
)
def test_one_row_that_would_make_a_false_card(row):
    assert list(doubts(HEADER, *RIGHT, row)) == ["B11"]


def test_flashcards_may_translate_a_question():
    words = [("Hund", "dog"), ("Katze", "cat"), ("Wie gehts", "How are you?")]
    assert not doubts(("Front", "Back"), *words)


def test_a_players_answers_beside_the_right_ones():
    rows = [(question, options[0], options[key]) for question, options, key in QUIZ]
    assert "Actual answer" in doubts(("Question", "Your answer", "Actual answer"), *rows)["B1"]


@pytest.mark.parametrize("form", [("Q: {q}", "Answer: {a}"), ("{n}. {q}", "{n}. {a}")])
def test_an_answers_own_label_or_number_is_left_out(form):
    rows = [[cell.format(n=n, q=q, a=a) for cell in form] for n, q, a in NUMBERED]
    assert pairs(sheet(*rows)) == RIGHT


@pytest.mark.parametrize("tick", ["x", "✓"])
def test_ticks_under_true_and_false(tick):
    rows = [(q, tick, None) if a == "True" else (q, None, tick) for q, a in CLAIMS]
    both = ("Pluto is a planet.", tick, tick)
    assert pairs(sheet(("Statement", "True", "False"), *rows, both)) == [*CLAIMS, (both[0], "")]


def test_a_row_of_questions_over_a_row_of_answers():
    assert pairs(sheet(*zip(HEADER, *RIGHT, strict=True))) == RIGHT


def test_a_board_with_a_column_for_each_category():
    rows = [(None, "Geography", "History", "Science")]
    for level in range(3):
        questions, answers = zip(*RIGHT[level::3], strict=True)
        rows += [(100 * (level + 1), *questions), (None, *answers)]
    questions = load_deck(sheet(*rows)).questions
    assert sorted((q.text, q.answer) for q in questions) == sorted(RIGHT)
    assert {(q.label, q.cell("answer").cell) for q in questions if q.answer == "8"} == {
        ("History", "C3")
    }
