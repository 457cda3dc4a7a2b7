"""Words and signs that stand around all of a column's keys are no part of the answers."""

import pytest
from helpers import write_csv
from quizzes import QUIZ, RIGHT, messages, pairs, pairs_in, typed

FRAMES = [
    "Opción {K}",
    "Réponse {K}",
    "Option-{K}",
    "Option {K}: {a}",
    "Correct: {K}",
    "'{K}'",
    "['{K}']",
    "{K}*",
    "*{a}",
    "{a} ✓",
    "The correct answer is {a}",
]
HEADER = ["Question", "A", "B", "C", "D", "Correct"]


def rows(frame):
    return [[q, *own, frame.format(K="ABCD"[k], a=own[k])] for q, own, k in QUIZ]


@pytest.mark.parametrize("frame", FRAMES)
def test_in_a_table(frame):
    assert pairs(write_csv("q.csv", [HEADER, *rows(frame)])) == RIGHT
    assert not messages("q.csv")


@pytest.mark.parametrize("frame", FRAMES)
def test_in_a_list(frame):
    assert pairs_in(typed("{n}. {q}\n{o}\nAnswer: " + frame, "{X}) {}")) == RIGHT
    assert not messages()


@pytest.mark.parametrize("frame", ["{a}", "{a} ✓"])
def test_an_answer_may_look_like_a_key_in_a_frame(frame):
    grade = ["Which is the top grade?", "B", "C", "A*", "A", "A*"]
    assert pairs(write_csv("q.csv", [HEADER, *rows(frame), grade]))[-1] == (grade[0], "A*")


def test_other_words_are_no_frame():
    read = pairs(write_csv("q.csv", [HEADER, *rows("Not {K}")]))
    assert {*read}.isdisjoint(RIGHT)
    assert messages("q.csv")


def test_a_named_option_is_a_place_though_the_options_are_letters():
    quiz = [
        [f"Which letter comes {n}th?", *"DCBA", f"Opción {K}"] for n, K in enumerate("ABCDBA", 4)
    ]
    assert [answer for _, answer in pairs(write_csv("q.csv", [HEADER, *quiz]))] == [*"DCBACD"]


@pytest.mark.parametrize("frame", ["✓ {a}", "Ans. {a}"])
def test_a_framed_number_may_be_an_options_text(frame):
    sums = ["What is 2 + 2?", "4", "3", "5", "6", frame.format(a=4)]
    assert pairs(write_csv("q.csv", [HEADER, *rows(frame), sums]))[-1] == (sums[0], "4")
