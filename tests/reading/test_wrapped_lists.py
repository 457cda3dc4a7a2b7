"""Text that was copied out of a PDF or an e-mail has its lines broken to fit the page."""

from textwrap import fill

import pytest
from quizzes import RIGHT, pairs_in

from deckkit import load_deck

LONG = [
    *RIGHT[:2],
    (
        "In Harry Potter's world, what is the name of the dog who guards the trapdoor at Hogwarts?",
        "Fluffy",
    ),
    (
        "Neil Armstrong was the first man to set foot on the surface of the Moon. Who came second?",
        "Buzz Aldrin",
    ),
    (
        "Why do flamingos turn pink?",
        "Because of the pigments in the shrimps and the algae that they sieve from salty lakes",
    ),
    ("Which film of 1939 ends in the words that there is no place like home?", "The Wizard of Oz"),
    *RIGHT[3:7],
]


def wrapped(form, columns):
    text = "\n".join(form.format(n=n, q=q, a=a) for n, (q, a) in enumerate(LONG, 1))
    return "\n".join(fill(line, columns) for line in text.split("\n"))


@pytest.mark.parametrize("columns", range(56, 85, 4))
@pytest.mark.parametrize(
    "form", ["{n}. {q}\n{a}", "{n}. {q} - {a}", "{n}. {q} ({a})", "Q: {q}\nA: {a}", "{q}\n{a}\n"]
)
def test_it_reads_as_it_did_before_it_was_broken(form, columns):
    assert pairs_in(wrapped(form, columns)) == LONG
    assert not load_deck("q.txt").findings


def test_answers_in_small_letters_do_not_go_on_from_their_questions():
    quiz = [(f"{q[:-1]}", a.lower()) for q, a in LONG]
    text = "\n".join(f"{n}. {q}\n{a}" for n, (q, a) in enumerate(quiz, 1))
    assert pairs_in(text) == quiz


@pytest.mark.parametrize("line", ["ROUND TWO", "Thanks for playing!"])
def test_a_title_does_not_go_on_from_a_full_line(line):
    last = ("In which year was the Battle of Hastings fought?", "In 1066 AD")
    assert pairs_in(f"{wrapped('{n}. {q} {a}', 64)}\n11. {' '.join(last)}\n{line}")[-1] == last


@pytest.mark.parametrize(
    "pair",
    [
        ("Name the portable music player that Apple launched in 2001", "iPod"),
        ("The longest and the strongest bone in the human body is the", "femur"),
        ("Which of these is a mammal? (shark, dolphin, tuna or salmon)", "dolphin"),
    ],
)
def test_one_answer_in_small_letters_does_not_show_a_page(pair):
    quiz = [*RIGHT, pair]
    assert pairs_in("\n".join(f"{n}. {q}\n{a}" for n, (q, a) in enumerate(quiz, 1))) == quiz


def test_a_name_under_a_full_line_is_pointed_at():
    last = "11. Who was the second man to set foot on the Moon in 1969? Buzz\nAldrin"
    pairs_in(f"{wrapped('{n}. {q} {a}', 64)}\n{last}")
    on_its_line = [f for f in load_deck("q.txt").findings if "may be the rest" in f.message]
    assert len(on_its_line) == 1


def test_an_answer_that_cannot_be_whole_is_pointed_at():
    lines = [f"{n}. {q} {a}" for n, (q, a) in enumerate(RIGHT[3:], 1)]
    pairs_in("\n".join([*lines, "7. Who is Dorothy after? The Wizard of", "Oz"]))
    assert load_deck("q.txt").findings[0].location.row == 8
