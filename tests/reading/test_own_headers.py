"""Headers in an editor's own words are headers, and no questions."""

import pytest
from helpers import write_xlsx
from quizzes import CLAIMS, QUIZ, RIGHT, pairs

from deckkit import DeckkitError, load_deck

NUMBERED = [(n, *pair) for n, pair in enumerate(RIGHT, 1)]


@pytest.mark.parametrize(
    "table",
    [
        [("Day", "Teaser of the day", "Reveal"), *NUMBERED],
        [("Teaser of the day", "Your guess", "Reveal"), *((q, None, a) for q, a in RIGHT)],
        [(None, "HISTORY", "ANSWERS", "Pts"), *((*row, 1) for row in NUMBERED)],
        [("Perguntas", "Respostas"), *((q, f"R: {a}") for q, a in RIGHT)],
        [("Puzzle", "Solution", "Lock", "Room"), *((q, a, f"{a}!", q[::-1][1:]) for q, a in RIGHT)],
        [
            ("Question", "Hat on", "Hat off", "Answer"),
            *(
                (q, *((o[k], o[k - 1], "on") if k % 2 else (o[k - 1], o[k], "off")))
                for q, o, k in QUIZ
            ),
        ],
    ],
    ids=lambda table: str(table[0][:2]),
)
def test_it_reads_as_under_a_plain_header(table):
    assert pairs(write_xlsx("q.xlsx", table)) == RIGHT
    assert not load_deck("q.xlsx").findings


@pytest.mark.parametrize("header", ["T/F", "Vrai ou faux", "True or false?"])
def test_true_or_false_heads_the_answers(header):
    table = [("Statement", "Used", header), *((q, "yes", a) for q, a in CLAIMS)]
    assert pairs(write_xlsx("q.xlsx", table)) == CLAIMS


def test_row_numbers_are_no_answers():
    with pytest.raises(DeckkitError):
        load_deck(write_xlsx("q.xlsx", [("No", "Teaser of the day"), *(r[:2] for r in NUMBERED)]))


def test_jeopardys_responses_under_question_are_pointed_at():
    clues = [(100 * n, f"{q[:-1]}, if you please", f"What is {a}?") for n, q, a in NUMBERED]
    (finding,) = load_deck(
        write_xlsx("q.xlsx", [("Points", "Answer", "Question"), *clues])
    ).findings
    assert "Jeopardy" in finding.message


def test_a_verdict_names_no_column_of_feedback():
    rows = [(*pair, "Well done", "Bad luck") for pair in CLAIMS]
    table = [("Question", "Answer", "If true", "If false"), *rows]
    assert pairs(write_xlsx("q.xlsx", table)) == CLAIMS


def test_initials_in_another_language_head_a_card_to_a_row():
    texts = [text for pair in RIGHT for text in pair]
    table = [["D1", "R1", "D2", "R2", "D3", "R3"], texts[:6], texts[6:12], texts[12:]]
    assert sorted(pairs(write_xlsx("q.xlsx", table))) == sorted(RIGHT)


def test_categories_need_no_header_beside_front_and_back():
    rows = [
        (name, *pair) for name, pair in zip(["History", "Sport", "Music"] * 3, RIGHT, strict=True)
    ]
    deck = load_deck(write_xlsx("q.xlsx", [(None, "Recto", "Verso"), *rows]))
    assert {question.category for question in deck.questions} == {"HL", "SG", "PC"}
