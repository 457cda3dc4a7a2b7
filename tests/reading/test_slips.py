"""An answer that is cut short, run together or corrected further down gets a finding."""

import pytest
from quizzes import RIGHT, pairs_in, typed

from deckkit import load_deck

QUIZ = typed("{n}. {q}\nAnswer: {a}\n")


def doubted(text):
    pairs_in(text)
    lines = text.split("\n")
    return [lines[finding.location.row - 1] for finding in load_deck("q.txt").findings]


@pytest.mark.parametrize(
    ("last", "line"),
    [
        ("Who flew first?\nAnswer: Orville Wright\nWilbur Wright", "Wilbur Wright"),
        ("Name the musketeers.\nAnswer:\n1. Athos\n2. Porthos\n3. Aramis", "Answer:"),
        ("Name the capitals of:\na) Spain\nb) Italy\nAnswer: a) Madrid b) Rome", "Answer: a) M"),
        ("Who wrote Kim?\nAnswer: Kipling 11. Who wrote Nana? Zola", "Answer: Kipling"),
        ("Who wrote Kim?\nAnswer: Zola\n\nPS sorry, number 10 is Kipling", "PS sorry"),
    ],
)
def test_a_slip_in_the_last_answer_is_pointed_at(last, line):
    (found,) = doubted(f"{QUIZ}\n10. {last}")
    assert found.startswith((line, "1. Athos"))


def test_an_answer_that_is_broken_in_a_key_is_pointed_at():
    assert doubted(typed("{n}. {q}") + "\n\nAnswers\n" + typed("{n}. {a}") + "\nor gallium")


@pytest.mark.parametrize("farewell", ["Thanks for playing!", "\nThe End", "\nPS bring a pen"])
def test_a_farewell_is_not_doubted(farewell):
    assert not doubted(QUIZ + farewell)


def test_a_quiz_may_be_quoted_in_an_email():
    quoted = "".join(f"> {line}\n" for line in QUIZ.split("\n"))
    assert pairs_in(f"On Monday Sue wrote:\n{quoted}") == RIGHT


@pytest.mark.parametrize("label", ["R/", "Antw.", "Resp."])
def test_a_short_label_before_every_answer_is_left_out(label):
    assert pairs_in(typed("{n}. {q}\n" + label + " {a}")) == RIGHT


def test_a_key_under_a_lone_verdict_is_read():
    text = typed("{n}. {q}") + "\n\n(F)\n" + typed("{n}. {a}")
    assert pairs_in(text)[:3] == RIGHT[:3]
