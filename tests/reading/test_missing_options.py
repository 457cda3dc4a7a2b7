"""An option that is left blank or struck out must not move the key to another."""

import docx
import pytest
from quizzes import QUIZ, RIGHT, pairs, pairs_in, typed

from deckkit import load_deck

KEYED = "{n}. {q}\n{o}\n\nAnswer: {K}\n"


def doubted_rows(name):
    return [finding.location.row for finding in load_deck(name).findings]


@pytest.mark.parametrize("label", ["{x}) {}", "{X}. {}", "({x}) {}"])
@pytest.mark.parametrize("wrong", ["Rome", "Oslo", "Bern", "Pluto"])
@pytest.mark.parametrize(("name", "left"), [("q.txt", ""), ("q.md", "~~Old~~")])
def test_a_letter_with_no_option_holds_its_place(label, wrong, name, left):
    assert pairs_in(typed(KEYED, label).replace(wrong, left), name) == RIGHT
    assert not doubted_rows(name)


def test_a_key_to_a_blank_option_gives_no_answer():
    assert pairs_in(typed(KEYED, "{x}) {}").replace("Paris", ""))[0] == (RIGHT[0][0], "")


def test_a_key_that_may_count_a_struck_bullet_is_in_doubt():
    found = pairs_in(typed(KEYED, "- {}").replace("Rome", "~~Rome~~"), "q.md")
    assert [question for question, _ in found] == [question for question, _ in RIGHT]
    assert doubted_rows("q.md") == [1]


def test_a_struck_bullet_leaves_a_marked_option_sure():
    text = typed("{n}. {q}\n{o}\n", "- **{}**", "- {}").replace("Rome", "~~Rome~~")
    assert pairs_in(text, "q.md") == RIGHT
    assert not doubted_rows("q.md")


def test_a_key_that_may_count_a_struck_paragraph_is_in_doubt():
    document = docx.Document()
    for number, (question, options, place) in enumerate(QUIZ, 1):
        document.add_paragraph(f"{number}. {question}")
        for option in options:
            paragraph = document.add_paragraph(style="List Bullet")
            paragraph.add_run(option).font.strike = option == "Rome"
        document.add_paragraph(f"Answer: {'ABCD'[place]}")
    document.save("q.docx")
    assert pairs("q.docx")[1:] == RIGHT[1:]
    assert doubted_rows("q.docx") == [1]
