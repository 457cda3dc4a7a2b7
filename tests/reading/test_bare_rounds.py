"""A round whose task stands above its questions, where no card would have it."""

from pathlib import Path

import pytest
from helpers import write_csv
from quizzes import RIGHT, messages, pairs_in

CAPITALS = [("France", "Paris"), ("Chile", "Santiago"), ("Kenya", "Nairobi")]


def listed(pairs):
    return "\n".join(f"{n}. {q}\nAnswer: {a}" for n, (q, a) in enumerate(pairs, 1))


@pytest.mark.parametrize(
    "task",
    ["Name the capital of each.", "Find the capital city.", "Wie heißt die Hauptstadt von:"],
)
def test_a_task_above_a_whole_list_is_named(task):
    assert pairs_in(f"{task}\n\n{listed(CAPITALS)}") == CAPITALS
    assert f'This and the 2 after it would print without "{task}"' in messages()[-1]


@pytest.mark.parametrize(("category", "count"), [("Geography", 1), ("", 1), ("Capitals", 0)])
def test_a_round_that_asks_nothing_is_reported_unless_it_has_a_category_to_itself(category, count):
    table = [("Geography", *pair) for pair in RIGHT] + [(category, *pair) for pair in CAPITALS]
    header = ("Card", "Category", "Question", "Answer")
    write_csv("q.csv", [header, *(("", *row) for row in table)])
    assert sum('"France" and the 2 after it ask nothing' in m for m in messages("q.csv")) == count


@pytest.mark.parametrize("top", ["Capitals", "One point for each right answer.", ""])
def test_flashcards_need_no_task(top):
    assert pairs_in(f"{top}\n\n{listed(CAPITALS)}") == CAPITALS
    assert messages() == []


def test_questions_that_ask_need_no_task():
    Path("q.txt").write_text(f"Answer all of these:\n\n{listed(RIGHT)}", "utf-8")
    assert not any("would print without" in message for message in messages())
