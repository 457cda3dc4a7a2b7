"""Sums and signs, where Markdown or a workbook stores something else than it shows."""

from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
from helpers import found, needs_libreoffice, resave
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Placed
from openpyxl.styles import Font
from PIL import Image
from quizzes import pairs, pairs_in

from deckkit import load_deck

SURELY_LATEX = "Question: What is $1 + 1$?\n\nAnswer: 2\n\n"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (r"\(3 \times 4\)", "3 × 4"),
        (r"$x^2 - y_1$", "x² - y₁"),
        (r"$20\%$ of $50$", "20% of 50"),
        (r"$90^\circ$", "90°"),
        (r"$a*b > c*d$", "a*b > c*d"),
        ("\n\\[\n3x - 1 = 8\n\\]\n", "3x - 1 = 8"),
        ("2*3*4 + 2**2", "2*3*4 + 2**2"),
        ("$5 and $10", "$5 and $10"),
        (r"`$x^2$`", "$x^2$"),
        (r"\(born in 1950\)", "(born in 1950)"),
    ],
)
def test_a_sum_in_markdown_reads_as_it_was_meant(typed, shown):
    text = f"{SURELY_LATEX}Question: Think of {typed} now.\n\nAnswer: Done"
    assert pairs_in(text, "q.md")[1] == (f"Think of {shown} now.", "Done")


def test_escaped_brackets_stay_in_a_file_with_no_latex():
    assert pairs_in("Question: Who made Jaws \\(1975\\)?\n\nAnswer: Spielberg", "q.md") == [
        ("Who made Jaws (1975)?", "Spielberg")
    ]


def test_latex_that_is_not_plain_is_reported():
    Path("q.md").write_text(SURELY_LATEX + r"Question: What is \(\frac{6}{8}\)? Answer: 3/4")
    assert "garbled-text" in str(found("q.md"))


def test_a_bar_that_cuts_a_row_of_a_table_is_reported():
    rows = ["Question | Answer", "--- | ---", "What is |-5|? | 5", r"What is \|-6\|? | 6"]
    Path("q.md").write_text("\n".join(f"| {row} |" for row in rows))
    deck = load_deck("q.md")
    assert [finding.location.cell for finding in deck.findings] == ["line 3"]
    assert deck.questions[1].text == "What is |-6|?"


def workbook():
    book = openpyxl.Workbook()
    for row in (["Question", "Answer"], ["What is 12 V over 3 A?", "4"], ["Is iron a metal?", "ü"]):
        book.active.append(row)
    return book


in_each_format = pytest.mark.parametrize(
    "suffix", [None, *(pytest.param(s, marks=needs_libreoffice) for s in ("xls", "ods"))]
)


def answers_in(book, suffix):
    book.save("q.xlsx")
    return [answer for _, answer in pairs(resave(Path("q.xlsx"), suffix) if suffix else "q.xlsx")]


@in_each_format
def test_text_keeps_what_its_format_adds(suffix):
    book = workbook()
    book.active["B2"].number_format = '@" ohms"'
    book.active["B3"], book.active["B3"].number_format = "Yes", '0;0;0;"Oh "@"!"'
    assert answers_in(book, suffix) == ["4 ohms", "Oh Yes!"]


@in_each_format
def test_symbol_fonts_in_a_workbook_read_as_they_show(suffix):
    book = workbook()
    book.active["B2"] = CellRichText("4 ", TextBlock(InlineFont(rFont="Symbol"), "W"))
    book.active["B3"].font = Font(name="Wingdings")
    assert answers_in(book, suffix) == ["4 Ω", "✓"]


def test_an_equation_that_floats_over_a_row_is_reported():
    book = workbook()
    Image.new("RGB", (9, 9)).save("dot.png")
    book.active.add_image(Placed("dot.png"), "A3")
    book.save("pictured.xlsx")
    with ZipFile("pictured.xlsx") as old, ZipFile("q.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"pic>", b"oMath>"))
    (finding,) = load_deck("q.xlsx").findings
    assert (finding.location.cell, "equation" in finding.message) == ("A3", True)
