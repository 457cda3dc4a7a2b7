"""A key and a mark that disagree on the right option."""

from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import PatternFill
from quizzes import QUIZ, RIGHT, messages, pairs_in, typed

from deckkit import load_deck

KEYS = "".join("ABCD"[place] for _, _, place in QUIZ)
ONE_WRONG = KEYS[:2] + "A" + KEYS[3:]


def starred(keys):
    items = typed("{n}. {q}\n{o}\nAnswer: %s\n", "{X}) {}*", "{X}) {}")
    Path("q.txt").write_text(items % tuple(keys), "utf-8")
    return "q.txt"


def bold_with_a_key_below(keys):
    items = typed("{n}. {q}\n{o}\n", "   {x}) **{}**", "   {x}) {}")
    key = "\n".join(f"{n}. {letter}" for n, letter in enumerate(keys, 1))
    Path("q.md").write_text(f"{items}\n## Answers\n{key}", "utf-8")
    return "q.md"


def filled(keys):
    book = openpyxl.Workbook()
    book.active.append(["Question", *"ABCD", "Correct"])
    for (question, options, place), letter in zip(QUIZ, keys, strict=True):
        book.active.append([question, *options, letter])
        book.active.cell(book.active.max_row, place + 2).fill = PatternFill("solid", "00FF00")
    book.save("q.xlsx")
    return "q.xlsx"


@pytest.mark.parametrize("write", [starred, bold_with_a_key_below, filled])
def test_the_one_key_that_differs_from_its_mark_is_reported(write):
    assert not load_deck(write(KEYS)).findings
    deck = load_deck(write(ONE_WRONG))
    (finding,) = deck.findings
    assert finding.location == deck.questions[2].cell("answer")
    assert 'gives "Venus", but "Mars" is marked' in finding.message


def test_marks_that_often_differ_may_be_a_pupils():
    assert not load_deck(filled("A" * len(KEYS))).findings


def test_a_star_does_not_print_from_a_table_that_has_a_key_too():
    rows = typed('"{q}",{o},{K}', "{}*", "{}", gap=",")
    Path("q.csv").write_text(f"Question,A,B,C,D,Answer\n{rows}", "utf-8")
    deck = load_deck("q.csv")
    assert [(q.text, [*q.options], q.options.index(q.answer)) for q in deck.questions] == QUIZ
    assert not deck.findings


@pytest.mark.parametrize("name", ["q.txt", "q.md"])
@pytest.mark.parametrize(("right", "wrong"), [("+ {}", "* {}"), ("* {}", "+ {}")])
def test_of_two_signs_the_rarer_marks_the_right_option(name, right, wrong):
    assert pairs_in(typed("{n}. {q}\n{o}\n", right, wrong), name) == RIGHT
    assert not messages(name)


def test_a_mark_on_all_options_but_one_is_reported_once():
    pairs_in(typed("{n}. {q}\n{o}\n", "- {}", "* {}"))
    assert ["all its options but one" in message for message in messages()] == [True]


def test_the_right_letter_may_open_a_remark_after_a_bullet():
    assert (
        pairs_in(typed("{n}. {q}\n{o}\n\n* {K} - It was in all the papers that year.\n", "{x}. {}"))
        == RIGHT
    )


EXPLAINED = "{n}. {q}\n{o}\nAnswer: {K}\nExplanation: So.\n- Why not the others:\n- B) X\n- D) Y\n"


def test_an_explanation_may_go_through_the_options():
    assert pairs_in(typed(EXPLAINED, "{X}) {}")) == RIGHT
    assert not messages()


@pytest.mark.parametrize("line", ["- Is Peru in Asia?", "- Capital of Spain – Madrid"])
def test_a_question_under_an_explanation_is_still_reported(line):
    pairs_in(typed(EXPLAINED, "{X}) {}") + line)
    assert messages()
