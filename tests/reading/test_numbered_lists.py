"""Tests and quizzes, however they are numbered and whatever was left on the page."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from quizzes import CLAIMS, QUIZ, RIGHT, doubted_lines, pairs, pairs_in, typed

from deckkit import DeckkitError, load_deck

NUMBERS = ["{n} ", "{n}/ ", "[{n}] ", "No. {n} ", "{n}° ", "2.{n} ", "Ques. {n} ", "___ {n}. "]


def claims(form):
    return "\n".join(form.format(n=n, q=q, a=a, L=a[0]) for n, (q, a) in enumerate(CLAIMS, 1))


@given(st.sampled_from(NUMBERS), st.sampled_from([*NUMBERS[:3], "{n} → ", "{n}. ANS: ", "- ", ""]))
def test_questions_and_their_key_may_each_be_numbered_in_any_way(asked, keyed):
    assert pairs_in(f"{typed(asked + '{q}')}\n\nAnswers\n{typed(keyed + '{a}')}") == RIGHT


@pytest.mark.parametrize("number", NUMBERS)
def test_a_number_is_no_part_of_its_question(number):
    assert pairs_in(typed(number + "{q}\nAnswer: {a}\n")) == RIGHT


@pytest.mark.parametrize(
    "answers", [("1 Samuel", "2 Kings", "3 John"), ("1 Day", "2 Days", "3 Weeks")]
)
def test_answers_that_count_up_by_chance_keep_their_numbers(answers):
    right = [*RIGHT, *((f"Which comes {n}?", a) for n, a in zip("ABC", answers, strict=True))]
    assert pairs_in("\n".join(f"{q}\n{a}\n" for q, a in right)) == right


def test_a_key_with_no_numbers_must_have_an_answer_for_each_question():
    assert pairs_in(f"{typed('{q}')}\n\nAnswers\n{typed('{a}')}") == RIGHT
    assert ["taken in order" in f.message for f in load_deck("q.txt").findings] == [True]
    with pytest.raises(DeckkitError):
        pairs_in(f"{typed('{n}. {q}')}\n\nAnswers\n{typed('{a}', quiz=QUIZ[1:])}")


@pytest.mark.parametrize(
    "text",
    [
        typed("__{K}__ {n}. {q}\n{o}\n", "{X}) {}"),
        typed("{K} {n}. {q}\n{o}\n", "{X}) {}"),
        typed("{n}. {q}\n{o}\nANS: {K} PTS: 1 DIF: Easy\n", "{X}) {}"),
        typed("{n}. {q}\n{o}\nAns: {K} |Explanation: It is well known.\n", "{X}) {}"),
        typed("{n}. {q}\n{o}\n参考答案：{K}\n", "{X}. {}"),
        typed("{q}\n{o}\n", "- [*] {}", "- [ ] {}"),
        typed("{n}. {q}\n{o}\n", "{X}) {}") + "\nAnswer key\n" + typed("{n}{K}"),
        typed("{n}. {q}\n{o}\n", "{X}) {}") + "\nAnswers: " + typed("{K}").replace("\n", ", "),
    ],
)
def test_a_teachers_copy(text):
    assert pairs_in(text) == RIGHT


@pytest.mark.parametrize(
    "form", ["{n}. {q} ({a})", "{q} ({a})", "{q} ({L})", "{n}. {q} {L}", "{q} {a}", "{L} {n}. {q}"]
)
def test_statements_with_their_verdicts(form):
    assert pairs_in(claims(form)) == [(q, a if "{a}" in form else a[0]) for q, a in CLAIMS]


def test_verdicts_in_one_line_at_the_end():
    text = claims("{n}. {q}") + "\n\nAnswers: " + claims("{n}-{L}").replace("\n", ", ")
    assert pairs_in(text) == [(q, a[0]) for q, a in CLAIMS]


@pytest.mark.parametrize(
    "form", ["a) {0}  b) {1}\nc) {2}  d) {3}", "a) {0}  c) {2}\nb) {1}  d) {3}"]
)
def test_options_in_two_columns(form):
    text = "\n".join(f"{q}\n{form.format(*o)}\nAnswer: {'abcd'[k]}\n" for q, o, k in QUIZ)
    assert pairs_in(text) == RIGHT
    assert load_deck("q.txt").questions[0].options == tuple(QUIZ[0][1])


@pytest.mark.parametrize(
    "form",
    [
        "{n}. {q}\nAdvertisement\nAnswer: {a}\n",
        "{n}. {q}\nReveal answer\n{a}\n",
        "{n}. {q}\n2 points\n{a}\n",
    ],
)
def test_what_came_with_each_question_is_passed_over(form):
    assert pairs_in(typed(form)) == RIGHT
    assert len(load_deck("q.txt").passed_over) == len(QUIZ)


@pytest.mark.parametrize("form", ["❓ {q}\n👉 {a}\n", "• {q}\n◦ {a}\n", "Q:\t{q}\n\nA:\t{a}\n"])
def test_what_opens_each_line_is_left_out(form):
    text = typed(form).replace("Mars", "Q wave")
    assert pairs_in(text) == [(q, a.replace("Mars", "Q wave")) for q, a in RIGHT]


@pytest.mark.parametrize(
    "text",
    [
        typed("{n}. {q}\nAnswer: ________\n"),
        typed("{n}. {q} ({k} points)"),
        typed("{n}. {q}\n{o}\n", "{X}) {}", gap=" "),
    ],
)
def test_a_pupils_copy_has_no_answers(text):
    Path("q.txt").write_text(text, "utf-8")
    with pytest.raises(DeckkitError):
        load_deck("q.txt")


def test_stars_inside_an_answer():
    right = [*RIGHT, ("Which show was set in Korea?", "M*A*S*H")]
    assert pairs_in("\n".join(f"{q}*{a}" for q, a in right)) == right


def test_gift_with_no_blank_lines_and_with_shared_marks():
    Path("q.gift").write_text(
        "Who wrote Emma?\n{~%100% Austen\n~%0% Eliot}\n"
        "Which are moons of Mars?\n{~%50,0% Phobos\n~%50,0% Deimos\n~%-100% Io}\n"
    )
    assert pairs("q.gift") == [
        ("Who wrote Emma?", "Austen"),
        ("Which are moons of Mars?", "Phobos; Deimos"),
    ]


def test_a_key_after_the_question_mark():
    quiz = [each for each in QUIZ if each[0].endswith("?")]
    got = pairs_in(typed("{n}. {q} {K}\n{o}\n", "{X}) {}", quiz=quiz))
    assert got == [(question, options[key]) for question, options, key in quiz]


def test_braces_in_code_are_not_gift():
    code = ("What does f() { return 1 } give?", "One")
    assert pairs_in("\n".join(f"{q}\n{a}\n" for q, a in [*RIGHT, code])) == [*RIGHT, code]


def test_chinese_labels_inside_a_line():
    assert pairs_in(typed("题目：{q}  答案：{a}")) == RIGHT


@pytest.mark.parametrize(
    "right",
    [
        [(f"When is feast {x}?", f"{n} March") for n, x in enumerate("ABCDEF", 1)],
        [(f"{n}:1 Who speaks first?", name) for n, name in enumerate(("Eve", "Cain", "Noah"), 1)],
        [
            (f"What does a {x} score?", f"{n} points")
            for x, n in (("try", 5), ("goal", 3), ("black", 7))
        ],
        [
            (f"❤️ of {x}", band)
            for x, band in (("Glass", "Blondie"), ("Gold", "Young"), ("Stone", "Cher"))
        ],
        [(f"What are the factors of {n * n}?", f"{{1, {n}, {n * n}}}") for n in (2, 3, 5, 7)],
    ],
)
def test_numbers_and_signs_that_belong_to_the_text(right):
    assert pairs_in("\n".join(f"{n}. {q}\n{a}" for n, (q, a) in enumerate(right, 1))) == right


def test_stars_in_a_sum_in_pasted_markdown():
    got = pairs_in(typed("**{n}. {q}**\n{a}\n") + "\n**10. What is 2*3*4?**\n24")
    assert got == [*RIGHT, ("What is 2*3*4?", "24")]


def test_a_last_round_with_no_numbers_is_not_lost_in_silence():
    last = "Round 2: Dates\nAll Fools' Day - 1 April\nGroundhog Day - 2 February"
    got = pairs_in(f"{typed('{n}. {q} - {a}')}\n\n{last}")
    assert got == [*RIGHT, ("All Fools' Day", "1 April"), ("Groundhog Day", "2 February")]


@pytest.mark.parametrize("place", [0, 7])
def test_a_numbered_statement_at_either_end_is_not_passed_over_in_silence(place):
    quiz = [each for each in QUIZ if each[0].endswith("?")]
    quiz.insert(place, ("The capital of Peru is this city.", ["Lima"], 0))
    read = pairs_in(typed("{n}. {q} {a}", quiz=quiz))
    assert len(read) == len(quiz) or doubted_lines() == [place + 1]
