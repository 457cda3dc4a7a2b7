"""What stands between a question's options and their key, or looks like a label."""

import pytest
from helpers import write_csv
from quizzes import QUIZ, RIGHT, messages, pairs, pairs_in, typed

from deckkit import load_deck


@pytest.mark.parametrize(
    "label",
    ["Correct Answer: ", "Right Answer: ", "CorrectAnswer:", "Correct: ", "Bonne Réponse : "],
)
def test_a_label_on_the_line_of_the_options_is_no_part_of_the_last(label):
    assert pairs_in(typed("{q}\n{o}   " + label + "{K}", "{X}. {}", gap="  ")) == RIGHT
    assert [list(question.options) for question in load_deck("q.txt").questions] == [
        list(options) for _, options, _ in QUIZ
    ]


def test_one_question_that_ends_in_right_keeps_that_word():
    quiz = [("Name the host of The Price is Right", "Drew Carey"), *RIGHT]
    assert pairs_in("\n".join(f"{q} Answer: {a}" for q, a in quiz)) == quiz


def test_points_may_stand_above_the_key():
    assert pairs_in(typed("{q}\n{o}\n100\n{K}", "{X}. {}")) == RIGHT


@pytest.mark.parametrize("name", ["A.A. Milne", "A. A. Milne"])
def test_an_initial_opens_an_option_that_has_a_bare_key(name):
    quiz = [*QUIZ, ("Who wrote about Pooh?", [name, "Roald Dahl", "Enid Blyton", "E. Nesbit"], 0)]
    assert pairs_in(typed("{q}\n{o}\n{K}", quiz=quiz))[-1] == ("Who wrote about Pooh?", name)


def test_an_answer_that_is_a_slip_for_its_option_is_reported():
    table = [(q, "; ".join(options), options[place]) for q, options, place in QUIZ]
    table.append(("Which peak is in India?", "Everest; Kanchenjunga; K2; Denali", "Kanchenjung"))
    write_csv("q.csv", [("Question", "Options", "Answer"), *table])
    (message,) = messages("q.csv")
    assert "none of its question's options" in message


def test_a_programs_field_in_front_of_a_question_is_reported():
    pairs_in("a1b2||||QUIZ||||" + typed("{q}\n{o}\nANSWER: {K}\n", "{X}. {}"))
    assert messages()[0].startswith('"||||" would print')


def test_a_key_may_give_an_options_number_and_its_text():
    quiz = [each for each in QUIZ if not each[1][0].isdecimal()]
    table = [(q, *options, f"{place + 1} - {options[place]}") for q, options, place in quiz]
    write_csv("q.csv", [("Question", *(f"Option {n}" for n in "1234"), "Answer"), *table])
    assert pairs("q.csv") == [(q, options[place]) for q, options, place in quiz]
