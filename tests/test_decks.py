"""The decks that ship with deckkit."""

import json
import re
import shutil
from collections import Counter
from pathlib import Path
from statistics import median

import pytest
from helpers import FIXTURES, ROOT, run
from pdfs import page_texts, placed_texts

from deckkit import load_deck
from deckkit.printing.design import Design
from deckkit.words import key, words

STARTER = load_deck(ROOT / "decks/starter")


@pytest.mark.parametrize("name", ["starter", "nature-trail", "schulquiz"])
def test_the_deck_is_strictly_valid_with_nothing_waived(name):
    run(f"validate '{ROOT / 'decks' / name}' --strict")
    deck = load_deck(name)
    assert not deck.settings.checks.waive
    assert not any(question.waive for question in deck.questions)


def test_the_starter_deck_prints_whole_in_large_type():
    assert "starter deck" in run("print --only cards").stderr
    pages = page_texts("output/starter/cards.pdf")
    assert len(pages) == 100
    for index, card in enumerate(STARTER.cards):
        front, back = pages[index // 8 * 2 :][:2]
        assert all(q.text in front and q.answer in back for q in card.questions)
    placed = placed_texts("output/starter/cards.pdf")
    assert min(text.size for page in placed for text in page) >= 7
    assert (
        median(text.size for page in placed[::2] for text in page if text.text.endswith("?")) >= 8.5
    )


@pytest.mark.parametrize(
    "options", [{"sides": "one-sided"}, {"card_size": "bridge"}, {"stock": "avery-5371"}]
)
def test_the_starter_deck_fits_other_cards(options):
    design = Design(STARTER.with_print_options(options))
    faces = (design.face(card, side) for card in STARTER.cards for side in design.sides)
    assert not any(row.excess for face in faces for row in face.rows)


def test_the_starter_deck_is_varied():
    for category in STARTER.categories:
        questions = [q for q in STARTER.questions if q.category == category.code]
        assert len(questions) == 400
        assert len({question.extras["Topic"] for question in questions}) >= 15
        assert max(Counter(tuple(words(q.text)[:4]) for q in questions).values()) <= 20
    answers = Counter(key(q.answer) for q in STARTER.questions if not q.answer.isdigit())
    assert max(answers.values()) <= 8
    assert sum(60 <= len(question.text) <= 120 for question in STARTER.questions) > 2300


def openings(questions):
    return Counter(words(question.text)[0] for question in questions)


def test_no_opening_word_dominates_the_starter_deck_or_any_category():
    for code in STARTER.codes:
        counts = openings(q for q in STARTER.questions if q.category == code)
        assert max(counts.values()) <= 0.44 * counts.total(), code


def test_no_starter_card_has_five_questions_that_open_alike():
    assert [c.number for c in STARTER.cards if max(openings(c.questions).values()) >= 5] == []


@pytest.mark.parametrize(
    ("form", "fewest"),
    [
        ("^Who ", 200),
        ("^Name ", 60),
        ("^Where ", 40),
        ("^How many ", 20),
        ("^Finish ", 20),
        ("(?i)odd one out", 10),
    ],
)
def test_the_starter_deck_asks_in_many_forms(form, fewest):
    assert sum(bool(re.search(form, q.text)) for q in STARTER.questions) >= fewest


def test_a_game_begun_on_the_old_starter_deck_resumes_at_a_question_since_replaced():
    log = Path(shutil.copy(FIXTURES / "old-starter/game.jsonl", "."))
    stored = log.read_text("utf-8").splitlines()
    waiting = json.loads(stored[-1])
    assert waiting["question"] not in {question.text for question in STARTER.questions}

    typed = f"{waiting['answer']}\n1\n/quit\n"
    output = " ".join(run(f"playtest --resume {log}", typed=typed).stdout.split())
    assert waiting["question"] in output

    lines = log.read_text("utf-8").splitlines()
    assert lines[: len(stored)] == stored
    verdict, *_, drawn = map(json.loads, lines[len(stored) :])
    assert (verdict["phase"], verdict["value"]) == ("answer", True)
    assert drawn["question"] in {question.text for question in STARTER.questions}


def test_the_starter_decks_difficulty_is_mixed_and_even():
    levels = Counter(question.difficulty for question in STARTER.questions)
    assert levels == pytest.approx({"easy": 840, "medium": 1080, "hard": 480}, abs=24)
    totals = [sum(question.level for question in card.questions) for card in STARTER.cards]
    assert max(totals) - min(totals) <= 2
