"""A column may look like the key, or like the answers, and be something else."""

import pytest
from helpers import write_csv
from quizzes import CLAIMS, QUIZ, RIGHT, messages, pairs, pairs_in, typed

NUMBERED = [f"Answer {n}" for n in range(1, 5)]


@pytest.mark.parametrize(("header", "count"), [("Week", 1), ("Correct", 0), ("correct_idx", 0)])
def test_numbers_are_keys_beyond_doubt_only_if_their_header_says_so(header, count):
    rows = [[place + 1, question, *options] for question, options, place in QUIZ]
    write_csv("q.csv", [[header, "Question", *NUMBERED], *rows])
    assert sum(f'headed "{header}"' in message for message in messages("q.csv")) == count


@pytest.mark.parametrize("form", ["{K}", "{a}"])
def test_each_option_may_be_headed_answer(form):
    rows = [[q, *own, form.format(K="ABCD"[k], a=own[k])] for q, own, k in QUIZ]
    assert pairs(write_csv("q.csv", [["Question", *["Answer"] * 4, "Correct"], *rows])) == RIGHT


@pytest.mark.parametrize("header", ["Answer key", "Solution", "Correct"])
def test_a_key_that_contradicts_some_answers_is_reported_once(header):
    rows = [[q, own[k if n % 3 else k - 1], own[k]] for n, (q, own, k) in enumerate(QUIZ)]
    write_csv("q.csv", [["Question", "Answer", header], *rows])
    assert sum(f'under "{header}"' in message for message in messages("q.csv")) == 1


def test_a_solution_that_only_explains_contradicts_nothing():
    rows = [[question, answer, f"See page {n}."] for n, (question, answer) in enumerate(RIGHT)]
    assert not messages(write_csv("q.csv", [["Question", "Answer", "Solution"], *rows]))


@pytest.mark.parametrize(("tick", "blank"), [("☒", "☐"), ("x", "")])
def test_a_column_of_ticks_may_be_headed_as_the_right_answer_is(tick, blank):
    rows = [[q, *((tick, blank) if a == "True" else (blank, tick))] for q, a in CLAIMS]
    read = pairs(write_csv("q.csv", [["Frage", "Richtig", "Falsch"], *rows]))
    assert read == [(q, "Richtig" if a == "True" else "Falsch") for q, a in CLAIMS]


def test_a_rounds_total_is_no_question():
    assert (
        pairs(write_csv("q.csv", [("Question", "Answer"), *RIGHT, ("Round 1 total", 9)])) == RIGHT
    )


@pytest.mark.parametrize("total", ["Summe", "Итого"])
def test_a_total_in_another_language_is_reported(total):
    write_csv("q.csv", [("Question", "Answer"), *RIGHT, (total, 9)])
    assert [total in message for message in messages("q.csv")] == [True]


@pytest.mark.parametrize("place", range(4))
def test_an_initial_inside_an_option_is_no_letter(place):
    names = ["Lyndon B. Johnson", "Arthur C. Clarke", "A. A. Milne", "Robert E. Lee"]
    quiz = [*QUIZ, ("Who was it?", names, place)]
    read = pairs_in(typed("{n}. {q}\n{o}\nAnswer: {K}", "{X}) {}", gap=" ", quiz=quiz))
    assert read[-1] == ("Who was it?", names[place])


def test_a_correct_answer_that_only_puts_false_statements_right_is_reported():
    rows = [[text, said, "True" if said == "True" else f"Not so: {text}"] for text, said in CLAIMS]
    write_csv("q.csv", [["Question", "Answer", "Correct answer"], *rows])
    assert ['differs from "False"' in message for message in messages("q.csv")] == [True]
