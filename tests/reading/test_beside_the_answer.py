"""Labels, marks and brackets beside an answer are left out, or else reported."""

import pytest
from helpers import write_csv
from quizzes import CLAIMS, QUIZ, RIGHT, messages, pairs, pairs_in, typed

ASKED = [each for each in QUIZ if each[0].endswith("?")]
ANSWERED = [(question, options[place]) for question, options, place in ASKED]


@pytest.mark.parametrize(
    "form",
    [
        "{n}. {q} Правильный ответ - {a}",
        "{n}. {q} Respuesta correcta - {a}",
        "{n}. {q} (Ans:- {a})",
        "{n}. {q} R= {a}",
        "{n}. {q} ({a}).",
        "{n}. {q} (1 Punkt) {a}",
        "{n}. {q} - 1 point\nAnswer: {a}",
        "{n}. {q}\nLa respuesta correcta es {a}",
        "{n}. {q}\n{o}\nModel answer: {K}) {a}",
        "{n}. {q}\n{o}\nAnswer(s): {K}",
        "{n}. {q}\nAnswer: ____{a}____",
        "{n}. {q}\nAnswer: {a}. Rationale: It is well known.",
        "Q.{n} {q}\nAns.{n} {a}",
        "Zad. {n}. {q}\nOdp. {a}",
        "{n} вопрос. {q}\nОтвет: {a}",
    ],
)
def test_nothing_of_a_label_prints(form):
    read = pairs_in(typed(form, "{X}) {}", quiz=ASKED))
    assert [(question, answer.removesuffix(".")) for question, answer in read] == ANSWERED
    assert not messages()


@pytest.mark.parametrize("label", ["Ans. ", "Correct answer: ", "Réponse : "])
def test_a_label_is_left_out_of_cells(label):
    rows = [(question, label + answer) for question, answer in ANSWERED]
    assert pairs(write_csv("q.csv", [("Question", "Answer"), *rows])) == ANSWERED


def test_answers_may_count_things():
    gifts = ["1 partridge", "2 turtle doves", "3 French hens", "4 calling birds", "5 gold rings"]
    quiz = [(f"What came on day {gift[0]}?", [gift], 0) for gift in gifts]
    assert [answer for _, answer in pairs_in(typed("Q.{n} {q}\nAns. {a}", quiz=quiz))] == gifts


def test_a_key_in_brackets_may_be_the_first_letter():
    assert pairs_in(typed("{n}. {q}\n{o}\n({K})\n", "{X}) {}", quiz=ASKED)) == ANSWERED


@pytest.mark.parametrize(
    ("question", "label", "answer"),
    [
        ("Name the singer of Simply the Best", "Answer", "Tina Turner"),
        ("Name the quiz show with three lifelines", "A", "Who Wants to Be a Millionaire?"),
    ],
)
def test_a_title_may_stand_beside_a_label(question, label, answer):
    quiz = [*ASKED, (question, [answer], 0)]
    assert pairs_in(typed(f"{{n}}. {{q}} {label}: {{a}}", quiz=quiz))[-1] == (question, answer)


@pytest.mark.parametrize(
    ("form", "left"),
    [
        ("{n}. {q} Clave: {a}\n", "Clave"),
        ("{n}. {q}\nAnswer: {a} [1]", "[1]"),
        ("{n}. {q}\nAnswer: {a} - 1 point", "- 1 point"),
    ],
)
def test_what_would_print_on_nearly_every_card_is_reported_once(form, left):
    pairs_in(typed(form, quiz=[*ASKED, ("Name a big cat.", ["Lion"], 0)]))
    assert [f'"{left}"' in message for message in messages()] == [True]


@pytest.mark.parametrize("form", ["{n}. {q} Answer: {a}", "{n}. {q}\nAnswer: {a}"])
@pytest.mark.parametrize("question", ["Vitamin A: is it a fat?", "Say if a:c can be 2:3."])
def test_a_letter_in_a_question_is_no_label(form, question):
    assert pairs_in(typed(form, quiz=[*ASKED, (question, ["Yes"], 0)]))[-1] == (question, "Yes")


@pytest.mark.parametrize("question", ["How tall is Everest? Nearest wins.", "Solve: 2x + 3 = 11"])
def test_where_answers_are_in_brackets_all_before_them_is_the_question(question):
    quiz = [*ASKED[:3], (question, ["4"], 0), *ASKED[3:]]
    assert pairs_in(typed("{n}. {q} ({a})", quiz=quiz))[3] == (question, "4")


def test_a_statement_keeps_no_half_of_the_bracket_before_its_bold_verdict():
    text = "\n".join(f"{n}. {q} (True/False) **{a}**" for n, (q, a) in enumerate(CLAIMS, 1))
    assert pairs_in(text, "q.md") == CLAIMS


def test_a_header_over_the_tie_breaker_is_reported():
    rows = [
        ("Question", "Answer"),
        *ANSWERED,
        ("Tie breaker", "Answer"),
        ("How old is Rome?", "2779"),
    ]
    assert any("Tie breaker" in message for message in messages(write_csv("q.csv", rows)))


def test_a_hundred_points_before_an_answer_are_left_out():
    assert pairs_in(typed("{n}. {q}\n(100 points) {a}\n")) == RIGHT


def test_marks_with_any_decimal_beside_every_answer_are_reported():
    pairs_in(typed("{n}. {q}\nAnswer: {a} (1.2)\n"))
    assert ["If they are marks" in message for message in messages()] == [True]
