"""A key may stand after the last option, above a worked solution, or keep its option's letter."""

import pytest
from quizzes import QUIZ, RIGHT, messages, pairs_in, typed

from deckkit import DeckkitError

LETTERED = "{x}) {}"
ANIMALS = "Which have lungs?\na) Whale\nb) Cod\nc) Bat\nd) Shark\nAnswer: "


@pytest.mark.parametrize("key", ["\t\t{K}", " ({K})", " [{K}]", " - {K}", " → {K}", " Ans: {K}"])
@pytest.mark.parametrize("gap", [" ", "\n"])
def test_a_key_after_the_last_option(key, gap):
    assert pairs_in(typed("{n}. {q}\n{o}" + key, LETTERED, gap=gap)) == RIGHT
    assert not messages()


def test_options_may_end_in_letters_of_their_own():
    quiz = [
        (f"Which vitamin is in food {n}?", [f"Vitamin {letter}" for letter in letters], n % 3)
        for n, letters in enumerate(["DCBA", "ADCB", "BADC", "CBAD", "ACDB"])
    ]
    read = pairs_in(typed("{n}. {q}\n{o}", "{x}) *{}", LETTERED, quiz=quiz))
    assert read == [(question, options[place]) for question, options, place in quiz]


@pytest.mark.parametrize("key", ["Answer Key: ({k})", "Answer key: {a}", "Option: {K}"])
@pytest.mark.parametrize("working", ["", "\nSolution: Any book says so.", "\nSolution:\nIt is so."])
def test_a_solution_under_a_key_only_explains_it(key, working):
    assert pairs_in(typed("{n}. {q}\n{o}\n" + key + working + "\n", LETTERED)) == RIGHT


def test_statements_up_to_five_stay_in_their_question():
    statements = "I. Oslo\nII. Bern\nIII. Lyon\nIV. Graz\nV. Rome"
    options = "(1) I and III\n(2) I, II and V\n(3) IV only"
    text = "\n\n".join(
        f"{n}. Which are capitals in {2000 + n}?\n{statements}\n{options}\nAnswer Key: (2)"
        for n in range(1, 5)
    )
    asked = statements.replace("\n", " ")
    assert pairs_in(text) == [
        (f"Which are capitals in {2000 + n}? {asked}", "I, II and V") for n in range(1, 5)
    ]


@pytest.mark.parametrize("mark", ["{}*", "**{}**"])
def test_a_heading_over_options_with_no_letters(mark):
    assert pairs_in(typed("{n}. {q}\nOptions:\n{o}\n", mark, "{}")) == RIGHT


@pytest.mark.parametrize("answer", ["{K}){a}", "({K}){a}"])
def test_the_letters_of_options_that_are_gone_are_left_out(answer):
    assert pairs_in(typed("{n}. {q}\nAnswer: " + answer)) == RIGHT


@pytest.mark.parametrize("sign", ["-", " - ", ".", ":"])
def test_a_letter_with_another_sign_may_be_text_and_so_is_reported(sign):
    read = pairs_in(typed(f"{{n}}. {{q}}\nAnswer: {{K}}{sign}{{a}}"))
    assert read[0] == (QUIZ[0][0], f"B{sign}Paris")
    assert ["letters of options" in message for message in messages()] == [True]


@pytest.mark.parametrize(
    ("conjunction", "answer"), [("and", "Whale; Bat"), ("und", "Whale; Bat"), ("or", "Whale")]
)
def test_two_options_that_are_named_in_full(conjunction, answer):
    quiz = typed("{q}\n{o}\nAnswer: {K}\n", LETTERED)
    assert pairs_in(f"{quiz}\n{ANIMALS}a) Whale {conjunction} c) Bat")[-1][1] == answer


@pytest.mark.parametrize("right", ["({x}) {}", "{x}) {}.", "{x}) {}"])
def test_options_with_no_known_mark_are_refused_with_the_way_to_mark_them(right):
    with pytest.raises(DeckkitError, match="Put a star after each right option"):
        pairs_in(typed("{n}. {q}\n{o}", right, LETTERED))


def test_a_last_option_may_name_two_others():
    quiz = [(q, [*own[:3], f"A and {'BC'[n % 2]}"], k % 3) for n, (q, own, k) in enumerate(QUIZ)]
    read = pairs_in(typed("{n}. {q}\n{o}\nCorrect: {K}", "{X}) {}", quiz=quiz))
    assert read == [(question, options[place]) for question, options, place in quiz]


def test_a_bar_inside_an_answer_does_not_part_a_key():
    asked = "\n".join(f"{n}) Where is point {n}?" for n in (1, 2, 3))
    read = pairs_in(f"{asked}\n\nAnswers\n1) S(1|2) |2) P(0|3) |3) S(0|7)")
    assert [answer for _, answer in read] == ["S(1|2)", "P(0|3)", "S(0|7)"]


@pytest.mark.parametrize(
    ("options", "key", "answer"),
    [
        ("USA|Peru|UK", "A) U.S.A., C) U.K.", "USA; UK"),
        ("Blue whale|Cod|Fruit bat", "A) Bluewhale, C) Fruit-bat", "Blue whale; Fruit bat"),
        ("+|%|-", "A) +, C) -", "+; -"),
    ],
)
def test_two_named_options_may_be_spelt_otherwise_or_be_signs(options, key, answer):
    last = typed("{q}\n{o}\nAnswer: ", "{X}) {}", quiz=[("Which two?", options.split("|"), 0)])
    quiz = typed("{q}\n{o}\nAnswer: {K}) {a}\n", "{X}) {}")
    assert pairs_in(f"{quiz}\n{last}{key}")[-1][1] == answer
