"""What quiz and flashcard programs export, or take in."""

from pathlib import Path

import pytest
from quizzes import QUIZ, RIGHT, pairs_in, typed

from deckkit import load_deck

CLOZE = {
    "Gold is {{c1::Au}}.": ("Gold is ____.", "Au"),
    "{{c1::Austen::a name}} wrote Emma.": ("____ wrote Emma.", "Austen"),
    "Brass is {{c1::copper}} and {{c2::zinc}}.": (
        "Brass is ____ and ____.",
        "copper; zinc",
    ),
    "A bird has two {{c1::wing}}s.": ("A bird has two ____s.", "wing"),
}


@pytest.mark.parametrize("head", ["", "#separator:tab\n#html:true\n"])
@pytest.mark.parametrize("remark", ["", "See page 3"])
def test_a_cloze_note_asks_for_its_gaps(head, remark):
    notes = "".join(f"\n{note}\t{remark}" for note in CLOZE)
    assert pairs_in(head + typed("{q}\t{a}") + notes) == [*RIGHT, *CLOZE.values()]


def test_the_remark_on_a_cloze_note_is_kept():
    Path("q.txt").write_text("#separator:tab\nGold is {{c1::Au}}.\tFrom aurum\n")
    assert [*load_deck("q.txt").questions[0].extras.values()] == ["From aurum"]


def test_embedded_answers_from_moodle():
    chosen = typed("{q} {{1:MULTICHOICE:{o}}}\n", "={}", "{}", gap="~")
    typed_in = "\nGold is {1:SHORTANSWER:=Au~Ag#No}.\n\nHow many feet has a duck? {:NM:=2:0}"
    assert pairs_in(chosen + typed_in) == [
        *RIGHT,
        ("Gold is _____.", "Au"),
        ("How many feet has a duck?", "2"),
    ]
    assert [[*q.options] for q in load_deck("q.txt").questions[:9]] == [o for _, o, _ in QUIZ]


@pytest.mark.parametrize(
    ("row", "answer"),
    [
        ('What is on the flag of Japan?,Checkbox,Red,Blue,White,Green,"1,3"', "Red; White"),
        ('Name a title.,Multiple Choice,Mr,Blue,Sir,Green,"1,3"', "Mr"),
        ("Ice melts at ____.,Fill-in-the-Blank,0,10,20,30,", ""),
        ('Name a colour of that flag.,Multiple Choice,Red,Blue,White,Green,"1,3"', "Red"),
        ("Gold is ____.,Fill-in-the-Blank,Au,,,,", "Au"),
    ],
)
def test_the_type_of_a_question_says_what_its_options_are(row, answer):
    header = "Question,Question Type,Option 1,Option 2,Option 3,Option 4,Correct Answer"
    rows = typed('"{q}",Multiple Choice,{o},{k}', gap=",")
    assert pairs_in(f"{header}\n{rows}\n{row}", "q.csv")[-1][1] == answer


def test_a_key_that_names_two_options_by_letter_and_text():
    last = "\n10. Which of these are mammals?\na) Whale\nb) Cod\nc) Bat\nAnswer: a) Whale, c) Bat"
    assert pairs_in(typed("{n}. {q}\n{o}\nAnswer: {K}\n", "{x}) {}") + last)[-1][1] == "Whale; Bat"


def test_a_d_under_a_starred_c_is_an_option():
    sums = "\n10. What is 3 + 4?\n= 7\n\n11. What is 3 + 5?\n= 8"
    read = pairs_in(typed("{n}. {q}\n{o}\n", "*{x}. {}", "{x}. {}") + sums)
    assert read == [*RIGHT, ("What is 3 + 4?", "7"), ("What is 3 + 5?", "8")]


def test_feedback_that_is_taken_for_the_answer_is_reported():
    Path("q.txt").write_text(typed("{n}. {q}\n~ Correct. Well done.\n{o}\n", "*{x}. {}", "{x}. {}"))
    deck = load_deck("q.txt")
    doubted = {finding.location for finding in deck.findings}
    wrong = [q for q in deck.questions if q.answer not in dict(RIGHT).values()]
    assert len(deck.questions) == len(RIGHT)
    assert {question.cell("answer") for question in wrong} <= doubted


def test_a_star_in_code_is_no_mark_where_the_list_has_another():
    last = "\n10. Which imports it all?\na) from x import *\nb) import x\nc) Neither+++"
    assert pairs_in(typed("{n}. {q}\n{o}\n", "{x}) {}+++", "{x}) {}") + last)[-1][1] == "Neither"


@pytest.mark.parametrize(
    "row", ["How many? ,9//Nine", "Category: Books: Who wrote Dracula?,Stoker"]
)
def test_a_quiz_bots_own_signs_are_reported(row):
    Path("q.csv").write_text("Question,Answer\n" + typed('"{q}",{a}') + f"\n{row}", "utf-8")
    (finding,) = load_deck("q.csv").findings
    assert "would print" in finding.message


def test_gift_with_sums_and_arrows_in_its_options_and_a_question_for_a_title():
    text = (
        "::Sum::What solves 2x \\= 8? {\n~x = 2\n=x=4\n~x = 8\n}\n\n"
        "::Which order is right?::\n{=egg -> chick\n~chick -> egg\n}"
    )
    expected = [("What solves 2x = 8?", "x=4"), ("Which order is right?", "egg -> chick")]
    assert pairs_in(text, "q.gift") == expected


def test_a_stray_quotation_mark_does_not_spoil_a_file_with_its_own_separator():
    asked = [(f"Now, {q[0].lower()}{q[1:]}", a) for q, a in RIGHT if not a.isdecimal()]
    asked[2] = ('He said,"stop. Who did?', "Tom")
    assert pairs_in("\n".join(f"{q}&{a}" for q, a in asked)) == asked


def test_answers_that_hold_part_of_the_separator_are_reported():
    lines = (f"/General/{a}/the {a}//{q}" for q, a in RIGHT if not a.isdecimal())
    Path("q.txt").write_text("\n".join(lines), "utf-8")
    deck = load_deck("q.txt", columns="answer=A,question=B,separator=//")
    assert [finding.rule for finding in deck.findings] == ["suspect-cell"]
