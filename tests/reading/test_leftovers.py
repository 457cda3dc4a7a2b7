"""What an editor typed for themselves does not reach a card in silence."""

import pytest
from helpers import write_csv
from quizzes import RIGHT

from deckkit import load_deck

ASKED = [pair for pair in RIGHT if pair[0].endswith("?")]


def doubted_cells(row):
    table = [("Question", "Answer"), *ASKED[:3], row, *ASKED[3:]]
    findings = load_deck(write_csv("q.csv", table)).findings
    return [finding.location.cell for finding in findings if finding.rule == "suspect-cell"]


@pytest.mark.parametrize(
    "answer",
    [
        "Vivaldi (check this)",
        "Vivaldi - TO CHECK",
        "Vivaldi??",
        "Vivaldi (?)",
        "Vivaldi (Source: a friend)",
        "Answer: Vivaldi",
        "-",
        "xxx",
        "A: Vivaldi",
        "ask Dave",
        "look it up",
        "Same as Q2",
        "Answer 4",
    ],
)
def test_in_an_answer(answer):
    assert doubted_cells(["Who composed The Four Seasons?", answer]) == ["B5"]


@pytest.mark.parametrize(
    "row",
    [
        ["Who composed The Four Seasons? [reword]", "Vivaldi"],
        ["Q: Who composed The Four Seasons?", "Vivaldi"],
        ["Who composed The Four Seasons? 100", "Vivaldi"],
        ["4 Who composed The Four Seasons?", "Vivaldi"],
        ["4. Who composed The Four Seasons?", "Vivaldi"],
        ["[PLAY CLIP] Who composed this?", "Vivaldi"],
        ["[T] - Who composed The Four Seasons?", "Vivaldi"],
        ["e.g. What colour is grass?", "Green"],
        ["Break", "10 minutes"],
        ["Half time - collect the sheets", "then read out the scores"],
        ["PICTURE ROUND", "see handout"],
        ["Set by", "Dave"],
    ],
)
def test_in_a_question_or_in_a_row_of_its_own(row):
    assert doubted_cells(row) == ["A5"]


def test_a_short_question_among_the_answers():
    assert doubted_cells(["Vivaldi", "Who composed Spring?"]) == ["B5"]


@pytest.mark.parametrize(
    "row",
    [
        ["Which sign means subtraction?", "-"],
        ["What is 30 in Roman numerals?", "XXX"],
        ["Which 1977 film made George Lucas rich?", "Star Wars: A New Hope"],
        ["Which song did Haddaway sing?", "What Is Love?"],
        ["Set of games in tennis", "Six"],
        ["Which search engine had a butler?", "Ask Jeeves"],
        ["3. Oktober ist welcher Feiertag?", "Tag der Einheit"],
        ["12 Angry Men starred whom?", "Henry Fonda"],
        ["Capital of Peru", "Lima"],
    ],
)
def test_text_that_is_meant(row):
    assert doubted_cells(row) == []


def test_an_options_letter_is_reported_unless_the_question_has_it():
    assert doubted_cells(("Who wrote Kim?", "c) Kipling"))
    assert not doubted_cells(("Who wrote Kim? a) Pym b) Eliot c) Kipling", "c) Kipling"))
    assert not doubted_cells(("Who wrote Kim, and when?", "a) Kipling b) 1901"))


def test_a_tag_that_markdown_escaped_is_reported():
    assert doubted_cells((r"\[mcq\_easy] Who wrote Kim?", "Kipling"))
