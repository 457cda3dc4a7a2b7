"""In many languages "1. Mai" is a date and "2. Liga" a name: the number is part of the answer."""

import pytest
from helpers import write_xlsx
from quizzes import QUIZ, RIGHT, pairs, pairs_in, typed

from deckkit import load_deck

ORDINALS = [
    ("Wann ist Dreikönig?", ["1. Januar", "2. Januar", "6. Januar", "7. Januar"], 2),
    ("Wo spielte der HSV 2019?", ["1. Bundesliga", "2. Bundesliga", "3. Liga", "Oberliga"], 1),
    ("Welcher Krieg endete 1918?", ["1. Weltkrieg", "2. Weltkrieg", "Krimkrieg", "Golfkrieg"], 0),
    ("Wann fiel die Mauer?", ["17. Juni", "13. August", "9. November", "3. Oktober"], 2),
]
ANSWERS = [(question, options[place]) for question, options, place in ORDINALS]
QUESTIONS = [*QUIZ[:2], *ORDINALS, *QUIZ[2:]]
EXPECTED = [*RIGHT[:2], *ANSWERS, *RIGHT[2:]]


@pytest.mark.parametrize("name", ["q.txt", "q.md"])
@pytest.mark.parametrize(
    ("form", "right", "wrong"),
    [
        ("{n}. {q}\n{o}\nAntwort: {K}\n", "{X}) {}", None),
        ("{q}\n{o}\nAntwort: {K}\n", "{X}) {}", None),
        ("{q}\n{o}\nAntwort: {a}\n", "- {}", None),
        ("{q}\n{o}\n", "- [x] {}", "- [ ] {}"),
        ("{q}\n{o}\n", "- {} ✓", "- {}"),
        ("{q}\nAntwort: {a}\n", "{}", None),
    ],
)
def test_an_ordinal_is_no_label_in_a_list(name, form, right, wrong):
    assert pairs_in(typed(form, right, wrong, quiz=QUESTIONS), name) == EXPECTED


def test_an_ordinal_is_no_label_in_a_table():
    rows = [(question, *options, "ABCD"[place]) for question, options, place in QUESTIONS]
    assert pairs(write_xlsx("q.xlsx", [("Frage", *"ABCD", "Antwort"), *rows])) == EXPECTED


def test_numbers_before_other_options_are_labels():
    text = "\n".join(
        f"{question}\n"
        + "".join(f"{n}. {option}\n" for n, option in enumerate(options, 1))
        + f"Answer: {place + 1}\n"
        for question, options, place in QUIZ
    )
    assert pairs_in(text) == RIGHT


def test_markdown_counts_only_a_list_that_repeats_its_number():
    dated = [("Wann ist Tag der Arbeit?", ["1. Mai"], 0), *ORDINALS, *QUIZ]
    expected = [("Wann ist Tag der Arbeit?", "1. Mai"), *ANSWERS, *RIGHT]
    assert pairs_in(typed("{n}. {q}\n{a}", quiz=dated), "q.md") == expected
    keyed = typed("1. {q}") + "\n\n## Answers\n\n" + typed("{n}. {a}")
    assert pairs_in(keyed, "q.md") == RIGHT


@pytest.mark.parametrize("numbers", ["111111119", "122222222", "111211111"])
def test_markdown_counts_past_a_slip(numbers):
    items = (f"{n}. {q}\n   {a}" for n, (q, a) in zip(numbers, RIGHT, strict=True))
    assert pairs_in("\n".join(items), "q.md") == RIGHT


@pytest.mark.parametrize("name", ["q.txt", "q.md"])
@pytest.mark.parametrize(
    ("form", "right"), [("{q}\n{o}\nAntwort: {K}\n", "{x}) {}"), ("{q}\n{o}\n", "{x}) {}*")]
)
def test_a_number_after_a_letter_is_no_second_label(name, form, right):
    dates = ["1. Mai", "2. Juni", "3. Oktober", "4. Juli"]
    quiz = [("Wann ist Tag der Arbeit?", dates, 0), *QUIZ]
    assert pairs_in(typed(form, right, "{x}) {}", quiz=quiz), name)[0][1] == "1. Mai"
    assert load_deck(name).questions[0].options == tuple(dates)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_markdown_does_not_count_up_a_date_under_its_question(gap):
    quiz = [*QUIZ[:2], ("Wann ist Tag der Arbeit?", ["1. Mai"], 0), *QUIZ[3:]]
    text = typed("1. {q}" + gap + "   {a}\n", quiz=quiz).replace("   1. Mai", "1. Mai")
    assert pairs_in(text, "q.md") == [(q, options[place]) for q, options, place in quiz]


def test_markdown_counts_up_a_key_that_holds_a_question_mark():
    quiz = [*QUIZ[:2], ("Which game has 24 faces?", ["Guess Who?"], 0), *QUIZ[3:]]
    text = typed("1. {q}", quiz=quiz) + "\n\n## Answers\n\n" + typed("1. {a}", quiz=quiz)
    assert pairs_in(text, "q.md") == [(q, options[place]) for q, options, place in quiz]


def test_markdown_counts_up_a_short_question_that_has_its_answer_in_a_key():
    quiz = [*QUIZ[:7], ("Symbol for gold", ["Au"], 0), QUIZ[8]]
    text = typed("1. {q}", quiz=quiz) + "\n\n## Answers\n\n" + typed("1. {a}", quiz=quiz)
    assert pairs_in(text, "q.md") == [(q, options[place]) for q, options, place in quiz]


def test_options_that_are_only_ordinals_are_not_blank():
    quiz = [("Welchen Platz belegte er?", ["1.", "2.", "3. oder 4.", "4. oder 5."], 1), *QUIZ]
    assert pairs_in(typed("{q}\n{o}\nAntwort: {K}\n", "{x}) {}", quiz=quiz))[0][1] == "2."


def test_a_number_after_every_letter_is_a_second_label():
    text = typed("{q}\n{o}\nAnswer: {K}\n", "{x}) {}")
    for number, letter in enumerate("abcd", 1):
        text = text.replace(f"\n{letter}) ", f"\n{letter}) {number}. ")
    assert pairs_in(text) == RIGHT
