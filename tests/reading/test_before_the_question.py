"""What stands in front of the questions, and where each of them starts."""

import pytest
from quizzes import QUIZ, RIGHT, doubted_lines, messages, pairs_in, typed

from deckkit import DeckkitError

ASKING = [each for each in QUIZ if each[0].endswith("?")]


@pytest.mark.parametrize("lead", ["Topic 4", "Q-7"])
def test_one_lead_before_most_questions_is_reported_once(lead):
    pairs_in(typed(f"{{n}}. {lead} {{q}}\nAnswer: {{a}}"))
    assert ["in front of" in message for message in messages()] == [True]


@pytest.mark.parametrize("lead", ["Spanish:", "In Narnia,", "Indirect question:"])
def test_a_lead_that_the_question_needs_stays(lead):
    read = pairs_in(typed(f"{{n}}. {lead} {{q}}\nAnswer: {{a}}"))
    assert read == [(f"{lead} {question}", answer) for question, answer in RIGHT]
    assert not messages()


def test_a_label_of_two_words_is_left_out():
    assert pairs_in(typed("Long question: {q}\nAnswer: {a}\n")) == RIGHT


def test_an_explanation_does_not_open_the_next_question():
    form = "{n}. {q}\n{o}\n\nAnswer: {K}\n\nExplanation: Any book says so."
    assert pairs_in(typed(form, "{X}) {}")) == RIGHT


def test_a_short_last_line_that_has_the_next_number_is_reported():
    pairs_in(typed("{n}. {q} Answer: {a}", quiz=ASKING[:3]) + "\n4. Capital of Peru a:Lima")
    assert doubted_lines() == [4]


def test_a_list_may_end_in_a_bold_label_with_no_question():
    form = "**Question {n}**\n\n{q}\n\n{o}\n\nAnswer: {K}\n"
    read = pairs_in(typed(form, "{X}) It is surely {}", gap="  \n") + "\n**Question 10**", "q.md")
    assert read[:9] == [(question, f"It is surely {answer}") for question, answer in RIGHT]


@pytest.mark.parametrize(
    "line", ["Who hosts it? Wrong answer: Bob. Answer: Jim", "Who hosts it? Surname answer: Barker"]
)
def test_a_label_that_was_not_read_is_reported(line):
    pairs_in(typed("{q} Answer: {a}", quiz=ASKING) + f"\n{line}")
    assert {*doubted_lines()} == {len(ASKING) + 1}


def test_a_markdown_table_in_a_text_file():
    table = "| # | Question | Answer |\n|---|---|---|\n" + typed("| {n} | *{q}* | **{a}** |")
    assert pairs_in(table) == RIGHT


def test_a_reading_on_offer_says_how_many_answers_it_lacks():
    with pytest.raises(DeckkitError) as error:
        pairs_in(typed("{n}. {q}\n{K}. {a}\nIt is in any book.\n", quiz=ASKING[1:]))
    first, second = str(error.value).split("\n\n")[-2:]
    assert "But no answer to 4 of the first 6 questions." in first
    assert "no answer" not in second


def test_leads_that_count_with_different_endings_are_one_habit():
    leads = zip(("1st", "2nd", "3rd", "4th"), ASKING, strict=False)
    pairs_in("\n".join(f"{lead} {q}\nAnswer: {own[k]}" for lead, (q, own, k) in leads))
    assert ['"1st" would print' in message for message in messages()] == [True]
