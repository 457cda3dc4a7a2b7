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
ASKING = [each for each in QUIZ if each[0].endswith("?")]
ASKED = [each for each in RIGHT if each[0].endswith("?")]
LETTERS = ["{X}) {}", "{X}- {}", "{X} - {}", "{X}/ {}", "Option {X}: {}", "({x}) {}"]


@pytest.mark.parametrize("before", ["\n", " "])
@pytest.mark.parametrize("label", LABELS)
def test_a_label_in_any_words_and_signs_gives_the_answer(label, before):
    assert pairs_in(typed("{n}. {q}" + before + label + "{a}", quiz=ASKING)) == ASKED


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
    assert pairs_in(typed("{n}. {q}\nAnswer: {a}\nThe answer is {a}.")) == RIGHT


def test_a_letter_after_a_labelled_answer_is_not_the_last_options():
    assert pairs_in(typed("{n}. {q}\n{o} Answer: {a} ({K})", "{X}) {}")) == RIGHT


@pytest.mark.parametrize("hint", ["(A = πr²)", "(Answer - in cm)", "Round Your Answer. Use cm."])
def test_a_hint_that_looks_like_a_label_stays_in_its_question(hint):
    quiz = [*RIGHT, (f"What is the area of a circle of radius 2? {hint}", "4π")]
    assert pairs_in("\n".join(f"{q}\nAnswer: {a}" for q, a in quiz)) == quiz


def test_a_mark_in_brackets_is_no_label():
    quiz = [(q, [options[place - 1], options[place], "None"], 1) for q, options, place in QUIZ]
    text = typed("{n}. {q}\n{o}", "{x}) {} (Correct Answer) ✅", "{x}) {}", quiz=quiz)
    assert [answer.partition(" (")[0] for _, answer in pairs_in(text)] == [a for _, a in RIGHT]


def test_a_puzzle_may_speak_of_its_answer():
    quiz = [(f"I add {n} to my number. The answer is {3 * n}.", str(2 * n)) for n in range(1, 9)]
    asked, key = (
        "\n".join(f"{n}. {t}" for n, t in enumerate(own, 1)) for own in zip(*quiz, strict=True)
    )
    assert pairs_in(f"{asked}\n\nAnswers\n{key}") == quiz


@pytest.mark.parametrize("form", ["\n-{a}", " <{a}>", "\n*{a}*", " {{{a}}}"])
def test_signs_around_every_answer_are_left_out(form):
    assert pairs_in(typed("{n}. {q}" + form, quiz=ASKING)) == ASKED


def test_answers_that_are_all_below_zero_keep_their_sign():
    quiz = [(f"What is {n} minus {3 * n}?", f"-{2 * n}") for n in range(1, 9)]
    assert pairs_in("\n".join(f"{q}\n{a}" for q, a in quiz)) == quiz


@pytest.mark.parametrize("between", ["\n", ", ", " | "])
@pytest.mark.parametrize(
    "number", ["A{}. ", "{}.) ", "{}). ", "({}) ", "{}-", "{}.", "Q{} = ", "Ans {}: "]
)
def test_a_key_may_be_numbered_in_its_own_way(number, between):
    key = between.join(number.format(n) + answer for n, (_, answer) in enumerate(RIGHT, 1))
    assert pairs_in(typed("{n}. {q}") + f"\n\nAnswers\n{key}") == RIGHT


@pytest.mark.parametrize(("right", "gap"), [("+{X}. {}", "  "), ("{X}. {} -- Answer", "\n")])
def test_a_mark_leaves_nothing_behind(right, gap):
    assert pairs_in(typed("{n}. {q}\n{o}", right, "{X}. {}", gap)) == RIGHT


def test_answers_that_only_count_the_questions_are_reported():
    write_csv("q.csv", [(question, f"{n}.") for n, (question, _) in enumerate(ASKED, 1)])
    findings = load_deck("q.csv", columns="question=A,answer=B").findings
    assert any("only the numbers 1, 2, 3" in finding.message for finding in findings)


def test_the_first_of_an_answers_numbered_parts_is_no_option():
    last = "Name the colours of the French flag.\nAnswer: 1. Blue\n2. White\n3. Red"
    pairs_in(typed("{q}\nAnswer: {a}\n") + "\n" + last)
    assert load_deck("q.txt").questions[-1].options == ()
    assert messages()


def test_options_on_one_line_may_have_emoji_for_their_boxes():
    assert pairs_in(typed("{n}. {q}\n{o}", "✅ {}", "⬜ {}", " · ")) == RIGHT


@pytest.mark.parametrize("form", ["{}\nAnswer: <{}>", "{}\nAnswer: ={}", "{}\n-{}"])
def test_signs_stay_after_a_label_or_before_capitals(form):
    text = "\n".join(form.format(question, answer.upper()) for question, answer in ASKED)
    assert all(answer[0] in "<=-" for _, answer in pairs_in(text))


def test_one_list_that_starts_on_its_questions_line_stays_in_the_question():
    last = "Put these in order: (a) Rome\n(b) Athens\n(c) Paris\nAnswer: Athens, Rome, Paris"
    assert "Rome" in pairs_in(typed("{q}\nAnswer: {a}\n") + "\n" + last)[-1][0]
