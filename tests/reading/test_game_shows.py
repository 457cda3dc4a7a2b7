"""Questions that are priced as on a game show, or sorted under headings of two kinds."""

from pathlib import Path

import pytest
from quizzes import RIGHT, pairs_in

from deckkit import load_deck

CLUES = [
    ("This city is the capital of France.", "Paris"),
    ("She wrote Emma.", "Jane Austen"),
    ("It is the red planet.", "Mars"),
    ("He painted Guernica.", "Picasso"),
    ("The Berlin Wall fell in this year.", "1989"),
    ("This metal is liquid in a warm room.", "Mercury"),
]
ASKED = [pair for pair in RIGHT if pair[0].endswith("?")][:6]


def board(form, pairs):
    places = [(c, n) for c in ("History", "Science") for n in (100, 200, 300)]
    each = zip(places, pairs, strict=True)
    return "\n".join(form.format(c=c, n=n, q=q, a=a) for (c, n), (q, a) in each)


def read(text, name="q.txt"):
    Path(name).write_text(text, "utf-8")
    deck = load_deck(name)
    assert not deck.findings
    return deck.questions


@pytest.mark.parametrize(
    ("form", "pairs"),
    [
        ("{c} for {n}: {q}\nAnswer: {a}", ASKED),
        ("{c} ${n} Question: {q}\n{c} ${n} Answer: {a}", ASKED),
        ("{c} - {n}\nQ: {q}\nA: {a}", ASKED),
        ("${n} Question from {c}\n{q}\n${n} Answer from {c}\n{a}", ASKED),
        ("{c} for ${n}\n{q}\n{c} for ${n}\nWhat is {a}?", CLUES),
        ("{c} {n}\nAnswer: {q}\nQuestion: What is {a}?", CLUES),
        ("{c} for ${n}: {q} (What is {a}?)", CLUES),
    ],
)
def test_a_stake_gives_its_category_and_does_not_print(form, pairs):
    questions = read(board(form, pairs))
    assert [(q.text, q.answer) for q in questions] == pairs
    assert [q.category for q in questions] == ["HL"] * 3 + ["ST"] * 3


def test_answers_that_are_sums_of_money_stay_answers():
    sums = [(f"What do {n} lots of $100 make?", f"${n}00") for n in range(2, 9)]
    assert pairs_in("\n".join(f"{q}\n{a}" for q, a in sums)) == sums


def test_an_outline_of_slides():
    slides = (
        f"Slide {2 * n}: Question {n}\n{q}\nSlide {2 * n + 1}: Answer\n{a}"
        for n, (q, a) in enumerate(RIGHT, 1)
    )
    assert pairs_in("\n".join(slides)) == RIGHT


def sorted_under(*headings):
    groups = (RIGHT[at : at + 2] for at in range(0, 8, 2))
    each = zip(headings, groups, strict=True)
    text = "\n\n".join("\n\n".join([h, *(f"Q: {q}\nA: {a}" for q, a in own)]) for h, own in each)
    return [(q.label, q.difficulty) for q in read(text, "q.md")[::2]]


@pytest.mark.parametrize(
    "headings",
    [
        ("# History\n## Easy", "## Hard", "# Science\n## Easy", "## Hard"),
        ("# History - Easy", "# History - Hard", "# Science - Easy", "# Science - Hard"),
        ("# Easy History Questions", "# Hard History", "# Easy Science", "# Hard Science"),
    ],
)
def test_a_level_in_a_heading_is_a_difficulty(headings):
    assert sorted_under(*headings) == [
        (c, d) for c in ("History", "Science") for d in ("Easy", "Hard")
    ]


def test_a_level_above_the_categories_holds_for_them_all():
    read = sorted_under("# Easy\n## History", "## Science", "# Hard\n## History", "## Science")
    assert read == [(c, d) for d in ("Easy", "Hard") for c in ("History", "Science")]


def test_headings_that_come_back_under_each_category_only_divide_it():
    read = sorted_under("# History\n## Kids", "## Adults", "# Science\n## Kids", "## Adults")
    assert [label for label, _ in read] == ["History", "History", "Science", "Science"]


def test_a_name_may_open_with_a_level():
    names = ["Hard Rock", "Easy Listening", "Jazz", "Opera"]
    assert sorted_under(*(f"# {name}" for name in names)) == [(name, "") for name in names]


def test_a_question_that_ends_in_who_is_he_keeps_its_answer():
    asked = [(f"{clue} Who is it?", answer) for clue, answer in CLUES]
    assert pairs_in(board("${n}: {q}\nAnswer: {a}", asked)) == asked


def test_points_under_a_question_leave_its_answer_alone():
    read = pairs_in(board("{q}\n({n} points)\nAnswer: {a}", ASKED))
    assert [answer for _, answer in read] == [answer for _, answer in ASKED]


def test_a_level_after_a_round_is_no_part_of_that_round():
    read = sorted_under("# History", "# Media", "# Easy Round", "# Hard Round")
    assert read == [("History", ""), ("Media", ""), ("", "Easy"), ("", "Hard")]


@pytest.mark.parametrize("form", ["{q}\nWhat is {a}?", "Answer: {q}\nQuestion: What is {a}?"])
def test_clues_with_no_stakes_are_reported(form):
    Path("q.txt").write_text(board(form, CLUES), "utf-8")
    assert any("Jeopardy" in finding.message for finding in load_deck("q.txt").findings)
