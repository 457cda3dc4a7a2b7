"""What comes with every question and is no part of it: a category, a number or a field's name."""

from pathlib import Path

import pytest
from helpers import run
from quizzes import RIGHT

from deckkit import load_deck

ASKED = [pair for pair in RIGHT if pair[0].endswith("?")][:6]
TOPICS = ["History", "Science", "Sport", "Music", "Science", "History"]


def read(form, name="q.txt", top=""):
    each = enumerate(zip(ASKED, TOPICS, strict=True), 1)
    text = "\n".join(form.format(n=n, q=q, a=a, c=c) for n, ((q, a), c) in each)
    Path(name).write_text(top + text, "utf-8")
    deck = load_deck(name)
    assert not deck.findings
    return sorted(deck.questions, key=lambda question: question.cell().row)


@pytest.mark.parametrize(
    "form",
    [
        "Tossup {n}: {c}\n{q}\nANSWER: {a}\n",
        "Question {n}: {c}\n{q}\nAnswer: {a}\n",
        "Question {n} ({c})\n{q}\nAnswer: {a}\n",
        "{n}. {c}\n{q}\nAnswer: {a}\n",
        "{n}. {q}\nAnswer: {a}\n{c}\n",
    ],
)
def test_a_category_in_the_title_or_under_the_answer(form):
    found = read(form)
    assert [(q.text, q.answer) for q in found] == ASKED
    assert [q.label for q in found] == TOPICS


@pytest.mark.parametrize("form", ["{n}. {c} - {q}\nAnswer: {a}", "{n}. ({c}) {q}\nAnswer: {a}"])
def test_a_category_in_front(form):
    assert [q.label for q in read(form)] == TOPICS


@pytest.mark.parametrize(
    ("form", "name", "top"),
    [
        ("{n}. {q} ({c})\nAnswer: {a}", "q.txt", ""),
        ("{q} [{c}]\t{a}", "q.tsv", "Question\tAnswer\n"),
    ],
)
def test_a_category_behind(form, name, top):
    assert [q.label for q in read(form, name, top)] == TOPICS


@pytest.mark.parametrize(
    ("lead", "kind"), [("{n}) ", "numbers"), ("• ", "bullets"), ("Question: ", "labels")]
)
def test_the_note_says_what_was_left_out_in_front(lead, kind):
    read(lead + "{q}\t{a}", "q.tsv", "Question\tAnswer\n")
    assert f"own {kind} left out" in run("validate q.tsv", code=None).output


@pytest.mark.parametrize("lead", ["{n}) ", "1-{n}. ", "{n}-", "{n}/ ", "{n}° ", "- ", "• "])
def test_a_number_or_a_bullet_in_a_cell(lead):
    found = read(lead + "{q}\t{a}", "q.tsv", "Question\tAnswer\n")
    assert [(q.text, q.answer) for q in found] == ASKED


@pytest.mark.parametrize("form", ["term:{q}\ndef:{a}", "Clue: {q}\nWord: {a}\nTopic: {c}\n"])
def test_fields_with_names_of_their_own(form):
    assert [(q.text, q.answer) for q in read(form)] == ASKED


def test_an_example_is_no_answer():
    rows = [f"{word},A word that means {word[::-1]}.,He said {word}." for word in TOPICS[:4]]
    Path("q.csv").write_text("\n".join(["Word,Meaning,Example", *rows]).lower(), "utf-8")
    assert not any(q.answer.startswith("he said") for q in load_deck("q.csv").questions)


CAPITALS = ["Peru,Lima", "France,Paris", "Japan,Tokyo", "Kenya,Nairobi", "Chile,Santiago"]


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("Land,Hauptstadt", "{}"),
        ("No.,Country,Capital", "{n},{}"),
        ("Country,Capital,Fun fact", "{},Nobody knew this one in round {n}."),
    ],
)
def test_a_header_that_names_its_subjects(header, form):
    rows = [form.format(row, n=n) for n, row in enumerate(CAPITALS, 1)]
    Path("q.csv").write_text("\n".join([header, *rows]), "utf-8")
    assert [f"{q.text},{q.answer}" for q in load_deck("q.csv").questions] == CAPITALS


def test_a_top_row_of_another_shape_may_be_a_header():
    rows = [f"{row.split(',')[1][::-1].upper()},{row.split(',')[1]}" for row in CAPITALS]
    Path("q.csv").write_text("\n".join(["Scrambled,Town", *rows]), "utf-8")
    assert [finding.location.cell for finding in load_deck("q.csv").findings] == ["A1"]


@pytest.mark.parametrize("form", ["{n}. binomische Formel", "{n}º Presidente", "{n}-Butanol"])
def test_an_ordinal_stays(form):
    asked = [form.format(n=n) + "x" * n for n in range(1, 10)]
    Path("q.csv").write_text(
        "Question,Answer\n" + "\n".join(f"{q},{q[::-1]}" for q in asked), "utf-8"
    )
    assert [q.text for q in load_deck("q.csv").questions] == asked


@pytest.mark.parametrize("first", ["país,country,Spanish", "Libro,Book,Spanish"])
def test_a_word_to_translate_is_no_header(first):
    others = ["el perro,dog", "la casa,house", "el gato,cat", "la playa,beach"]
    Path("q.csv").write_text("\n".join([first, *(f"{row},Spanish" for row in others)]), "utf-8")
    assert len(load_deck("q.csv", columns="question=A,answer=B").questions) == 5
