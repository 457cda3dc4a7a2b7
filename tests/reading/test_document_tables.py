"""Tables in which a row is not a question and its answer."""

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from helpers import run
from quizzes import RIGHT, messages, pairs, pairs_in, typed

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


def test_each_round_has_a_table_and_a_table_of_answers_under_a_merged_title():
    document = docx.Document()
    for number in (1, 2, 3):
        for side, title in enumerate((f"Round {number}", f"Round {number} answers")):
            table = document.add_table(rows=1, cols=2)
            table.cell(0, 0).merge(table.cell(0, 1)).text = title
            for n, pair in enumerate(RIGHT[3 * number - 3 : 3 * number], 1):
                for cell, text in zip(table.add_row().cells, (f"{n}.", pair[side]), strict=True):
                    cell.text = text
    document.save("q.docx")
    assert pairs("q.docx") == RIGHT


@pytest.mark.parametrize("typed_too", [True, False])
def test_text_boxes_are_said_to_be_left_out(typed_too):
    document = docx.Document()
    for question, answer in RIGHT * typed_too:
        document.add_paragraph(f"Q: {question}\nA: {answer}")
    box = "<w:txbxContent><w:p><w:r><w:t>Who wrote Kim? Kipling</w:t></w:r></w:p></w:txbxContent>"
    document.add_paragraph().add_run()._r.append(
        parse_xml(f"<w:pict {nsdecls('w')}>{box}</w:pict>")
    )
    document.save("q.docx")
    assert "text boxes" in run("validate q.docx", 0 if typed_too else 2).output


def test_a_table_that_asks_nothing_under_a_list_is_reported():
    rows = [
        ("Red light on the left side", "Port"),
        ("Green light on the right side", "Starboard"),
        ("White light at the back", "Stern"),
        ("Yellow light above that one", "Towing"),
    ]
    table = "| | |\n|---|---|\n" + "".join(f"| {a} | {b} |\n" for a, b in rows)
    pairs_in(typed("{n}. {q}\n{o}\nAnswer: {K}\n", "{X}) {}") + f"\n## History\n\n{table}", "q.md")
    assert any("asks nothing" in message for message in messages("q.md"))
