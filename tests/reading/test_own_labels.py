"""Whatever label and letters a list uses throughout, they do not print."""

import random

import pytest
from helpers import write_csv
from quizzes import QUIZ, RIGHT, messages, pairs, pairs_in, typed

from deckkit import load_deck

LABELS = [
    *("Ans) ", "Ans - ", "Ans=", "Answer -> ", "Answer => ", "Answer(s): ", "Answer is "),
    *("The answer is: ", "Correct Answer is ", "Correct option - ", "✅ Right Answer: "),
    *("La respuesta correcta es ", "Die Antwort ist "),
]
LETTERS = ["{X}) {}", "{X}- {}", "{X} - {}", "{X}/ {}", "Option {X}: {}", "({x}) {}"]


@pytest.mark.parametrize("before", ["\n", " "])
@pytest.mark.parametrize("label", LABELS)
def test_a_label_in_any_words_and_signs_gives_the_answer(label, before):
    assert pairs_in(typed("{n}. {q}" + before + label + "{a}")) == RIGHT


@pytest.mark.parametrize("label", ["Ans) ", "Answer - ", "The answer is "])
def test_a_label_is_left_out_of_a_column(label):
    write_csv("q.csv", [("Question", "Answer"), *((q, label + a) for q, a in RIGHT)])
    assert pairs("q.csv") == RIGHT


def test_a_label_that_stays_in_most_answers_is_reported_once():
    write_csv("q.csv", [("Question", "Answer"), *((q, f"(Right answer: {a})") for q, a in RIGHT)])
    (message,) = messages("q.csv")
    assert message.startswith('"(Right answer:" would print with this answer')


@pytest.mark.parametrize("label", ["Que. ", "Q- ", "Qn {n}. "])
def test_a_label_before_every_question_is_left_out(label):
    assert pairs_in(typed(label + "{q}\t{a}")) == RIGHT


@pytest.mark.parametrize("seed", range(25))
def test_labels_and_letters_may_be_mixed_in_any_way(seed):
    pick = random.Random(seed).choice
    form = "{n}. {q}" + pick(["\n", " "]) + "{o}" + pick(["\n", "  "]) + pick(LABELS) + "{K}"
    assert pairs_in(typed(form, pick(LETTERS), gap=pick(["\n", "  ", ", "]))) == RIGHT
    assert [[*q.options] for q in load_deck("q.txt").questions] == [[*o] for _, o, _ in QUIZ]


@pytest.mark.parametrize("letter", ["{X} - {}", "{X}: {}", "({X}) {}", "[{X}] {}"])
def test_a_first_option_on_the_questions_line_does_not_shift_the_key(letter):
    assert pairs_in(typed("{n}. {q} {o}\nAnswer: {K}", letter)) == RIGHT


def test_a_sentence_about_the_answer_only_explains_one_that_has_a_label():
    assert pairs_in(typed("{n}. {q}\nAnswer: {a}\nThe answer is often missed.")) == RIGHT


def test_a_letter_after_a_labelled_answer_is_not_the_last_options():
    assert pairs_in(typed("{n}. {q}\n{o} Answer: {a} ({K})", "{X}) {}")) == RIGHT
