"""The headings of one list look alike."""

from pathlib import Path

import pytest
from quizzes import RIGHT, doubted_lines

from deckkit import load_deck


def categories_in(*blocks):
    Path("q.txt").write_text("\n\n".join(blocks), "utf-8")
    questions = load_deck("q.txt").questions
    assert {(question.text, question.answer) for question in questions} == {*RIGHT[:6]}
    return [question.label for question in questions]


def under(heading, start, first=1, gap="\n"):
    each = enumerate(RIGHT[start : start + 2], first)
    return heading + gap + "\n".join(f"{n}. {q}\nAnswer: {a}" for n, (q, a) in each)


def test_a_long_heading_counts_where_the_numbers_start_again():
    names = ["Warm-up", "Famous People of the Twentieth Century", "Last chance"]
    assert categories_in(*map(under, names, (0, 2, 4)))[::2] == names
    assert doubted_lines() == []


def test_a_long_heading_counts_if_it_opens_as_the_one_before_does():
    names = ["QUESTIONS ON DOGS", "QUESTIONS ON THE TWENTIETH CENTURY", "LAST CHANCE"]
    assert categories_in(*map(under, names, (0, 2, 4), (1, 3, 5)))[::2] == names


def test_a_heading_counts_though_a_sentence_stands_under_it():
    second = under("ROUND TWO QUESTIONS\n\nThese are harder than the first lot.", 2)
    found = categories_in(under("ROUND ONE QUESTIONS", 0), second, under("LAST CHANCE", 4))
    assert found[::2] == ["ROUND ONE QUESTIONS", "ROUND TWO QUESTIONS", "LAST CHANCE"]


@pytest.mark.parametrize(
    "line", ["Two points for each of these", "Swap papers with the next table"]
)
def test_an_instruction_where_the_numbers_start_again_is_no_heading(line):
    found = categories_in(under("Warm-up", 0), under(line, 2), under("Last chance", 4))
    assert found[::2] == ["Warm-up", "Warm-up", "Last chance"]


@pytest.mark.parametrize("line", ["All the above", "(Lima)", "correctAnswer: 3"])
def test_a_few_words_close_under_an_answer_are_no_heading_where_the_others_are_set_off(line):
    first = under("Day one", 0) + "\n" + under(line, 2, first=3)
    assert categories_in(first, under("Day two", 4, first=5)) == ["Day one"] * 4 + ["Day two"] * 2
    assert doubted_lines() == [6]


def test_headings_need_no_gap_where_none_has_one():
    names = ["Warm-up", "Famous dogs", "Last chance"]
    assert categories_in("\n".join(map(under, names, (0, 2, 4), (1, 3, 5))))[::2] == names


@pytest.mark.parametrize("frame", ["=== {} ===", "---{}---", "*** {} ***", "~~~~~~ {} ~~~~~~"])
def test_a_framed_line_is_a_heading_without_its_frame(frame):
    names = ["Dogs", "Famous people of the twentieth century", "Last chance"]
    blocks = map(under, map(frame.format, names), (0, 2, 4), (1, 3, 5))
    assert categories_in(*blocks)[::2] == names


@pytest.mark.parametrize(
    "line", ["--- Page 2 ---", "*** SHOW THE NEXT SLIDE ***", "The next is hard"]
)
def test_a_remark_inside_a_round_is_reported_and_heads_nothing(line):
    blocks = map(under, ["The Sixties", line, "Last chance"], (0, 2, 4), (1, 3, 5))
    assert categories_in(*blocks)[::2] == ["The Sixties", "The Sixties", "Last chance"]
    assert doubted_lines() == [7]


def test_a_title_needs_no_gap_though_the_others_have_one():
    first = under("Round 1: Warm Up", 0) + "\n" + under("Pot Luck", 2, first=3)
    assert categories_in(first, under("Dogs", 4, first=5))[::2] == ["Warm Up", "Pot Luck", "Dogs"]
