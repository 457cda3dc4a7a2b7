"""A question that someone has spoken against, or typed twice, does not slip through."""

import pytest
from helpers import needs_libreoffice, resave, write_csv, write_xlsx
from openpyxl.comments import Comment
from quizzes import RIGHT, pairs_in

from deckkit import load_deck


def doubted(path):
    return [finding.location.cell for finding in load_deck(path).findings]


def commented(text, cell="B3"):
    def change(sheet):
        sheet[cell].comment = Comment(text, "Sue")

    return write_xlsx("q.xlsx", {"Quiz": [("Question", "Answer"), *RIGHT]}, change)


@pytest.mark.parametrize(
    "text", ["Wrong! It is Eliot", "Sue:\nshould be Eliot", "I looked. This is out of date."]
)
def test_a_comment_against_a_question_is_pointed_at(text):
    assert doubted(commented(text)) == ["B3"]


@pytest.mark.parametrize("text", ["Source: the OED", "Should be easy", "Most get this wrong"])
def test_other_comments_are_not(text):
    assert not doubted(commented(text))


def test_a_comment_on_the_header_is_about_no_question():
    assert not doubted(commented("Should be short", "B1"))


@needs_libreoffice
@pytest.mark.parametrize("suffix", ["ods", "xls"])
def test_comments_count_in_every_kind_of_workbook(suffix):
    assert doubted(resave(commented("Sue:\nWrong! It is Eliot"), suffix)) == ["B3"]


@pytest.mark.parametrize(
    ("header", "usual", "own", "cells"),
    [
        ("Status", "OK", "Rejected", ["A4"]),
        ("Editor's notes", "", "Don't use - too hard", ["A4"]),
        ("Bemerkung", "", "streichen", ["A4"]),
        ("Use?", "yes", "no", ["A4"]),
        ("Notes", "", "Wrong answers get a forfeit", []),
        ("Hint", "", "Remove one letter", []),
        ("Answer", "", "Venus", ["B4"]),
    ],
)
def test_a_remark_against_a_question_is_pointed_at(header, usual, own, cells):
    rows = [(*pair, own if index == 2 else usual) for index, pair in enumerate(RIGHT)]
    assert doubted(write_csv("q.csv", [("Question", "Answer", header), *rows])) == cells


def test_a_question_that_is_twice_a_key_keeps_both_its_answers():
    text = '{"Who wrote Emma?": "Austen", "Who wrote Kim?": "Kipling", "Who wrote Emma?": "Eliot"}'
    assert [answer for _, answer in pairs_in(text, "q.json")] == ["Austen", "Kipling", "Eliot"]


@pytest.mark.parametrize("name", ["q.json", "q.yaml"])
def test_a_category_that_is_twice_a_key_keeps_both_its_lists(name):
    lists = (
        f'"{"Sport" if index % 2 else "Music"}": [{{"question": "{q}", "answer": "{a}"}}]'
        for index, (q, a) in enumerate(RIGHT)
    )
    assert sorted(pairs_in(f"{{{', '.join(lists)}}}", name)) == sorted(RIGHT)


def test_of_two_answers_in_one_record_the_later_counts_and_is_pointed_at():
    records = [f'{{"question": "{q}", "answer": "{a}"}}' for q, a in RIGHT]
    records[0] = records[0].replace('"answer"', '"answer": "Lyon", "answer"')
    assert pairs_in(f"[{', '.join(records)}]", "q.json") == RIGHT
    assert doubted("q.json") == ["B2"]
