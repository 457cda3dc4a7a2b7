"""Tables in which a row is not a question and its answer."""

import docx
import pytest
from quizzes import RIGHT, pairs

from deckkit import load_deck

ASKED = [(question, answer) for question, answer in RIGHT if question.endswith("?")][:6]


def document(*tables):
    """A cell's lines are its paragraphs."""
    whole = docx.Document()
    for rows in tables:
        table = whole.add_table(0, len(rows[0]))
        for row in rows:
            for cell, text in zip(table.add_row().cells, row, strict=False):
                cell.text, *others = str(text).split("\n")
                for other in others:
                    cell.add_paragraph(other)
        whole.add_paragraph()
    whole.save("q.docx")
    return "q.docx"


@pytest.mark.parametrize("width", [2, 3])
@pytest.mark.parametrize("form", ["{q}\n{a}", "Q: {q}\nA: {a}", "Card {n}\n{q}\nAnswer: {a}"])
def test_cards_to_cut_out(form, width):
    cards = [form.format(n=n, q=q, a=a) for n, (q, a) in enumerate(ASKED, 1)]
    rows = [cards[start : start + width] for start in range(0, len(cards), width)]
    assert pairs(document(rows)) == ASKED


def test_cards_under_their_categories():
    cards = [f"{q} {a}" for q, a in ASKED]
    path = document([["Music", "History", "Sport"], cards[::2], cards[1::2]])
    assert pairs(path) == ASKED
    assert [q.label for q in load_deck(path).questions[::2]] == ["Music", "History", "Sport"]


def test_phrases_beside_their_translations_are_no_cards_to_cut_out():
    rows = [(f"Hat er {n} Hunde? (formal)", f"Has he {n} dogs? (formal)") for n in range(2, 8)]
    assert pairs(document(rows)) == rows


def test_a_table_for_each_question():
    tables = [[["Question", q], ["Answer", a], ["Source", "An atlas"]] for q, a in RIGHT]
    assert pairs(document(*tables)) == RIGHT


@pytest.mark.parametrize("is_along", [True, False])
def test_a_key_may_run_along_its_rows_or_down_several_columns(is_along):
    asked = [["No.", "Question"], *([n, q] for n, (q, _) in enumerate(ASKED, 1))]
    given = [answer for _, answer in ASKED]
    along = [["Question", *range(1, 7)], ["Answer", *given]]
    down = [["No.", "Answer"] * 2, *([n + 1, given[n], n + 4, given[n + 3]] for n in range(3))]
    assert pairs(document(asked, along if is_along else down)) == ASKED
