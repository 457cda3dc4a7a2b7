"""The right option may be the one that looks different: coloured, highlighted or underlined."""

import docx
import openpyxl
import pytest
from docx.enum.text import WD_COLOR_INDEX
from docx.shared import RGBColor
from helpers import needs_libreoffice, resave, write_xlsx
from openpyxl.styles import Font, PatternFill
from quizzes import QUIZ, RIGHT, pairs, pairs_in, typed

from deckkit import DeckkitError, load_deck

IN_WORD = {
    "red": lambda font: setattr(font.color, "rgb", RGBColor(255, 0, 0)),
    "highlighted": lambda font: setattr(font, "highlight_color", WD_COLOR_INDEX.YELLOW),
    "underlined": lambda font: setattr(font, "underline", True),
}
IN_A_SHEET = {"font": Font(color="FF0000"), "fill": PatternFill("solid", fgColor="00FF00")}


def write_docx(change, is_marked, label="{}) "):
    document = docx.Document()
    for number, (question, options, right) in enumerate(QUIZ, 1):
        document.add_paragraph(f"{number}. {question}")
        for place, option in enumerate(options):
            run = document.add_paragraph(label.format("abcd"[place])).add_run(option)
            if is_marked(number, place == right):
                change(run.font)
    document.save("q.docx")
    return "q.docx"


def tinted_sheet(style, place_of=lambda right: right):
    def change(sheet):
        for row, (_, _, right) in enumerate(QUIZ, 2):
            setattr(sheet.cell(row, 2 + place_of(right)), style, IN_A_SHEET[style])

    return write_xlsx("q.xlsx", [["Question", *"ABCD"], *([q, *o] for q, o, _ in QUIZ)], change)


@pytest.mark.parametrize("label", ["{}) ", ""])
@pytest.mark.parametrize("look", IN_WORD)
def test_in_word(look, label):
    assert pairs(write_docx(IN_WORD[look], lambda _, is_right: is_right, label)) == RIGHT


@pytest.mark.parametrize("tag", ["u", "mark", "font"])
def test_in_markdown(tag):
    text = typed("{n}. {q}\n{o}\n", f"- <{tag}>{{}}</{tag}>", "- {}")
    assert pairs_in(text, "q.md") == RIGHT


@pytest.mark.parametrize("style", IN_A_SHEET)
def test_in_a_workbook(style):
    assert pairs(tinted_sheet(style)) == RIGHT


@needs_libreoffice
@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["xls", "ods"])
def test_in_other_workbooks(suffix):
    assert pairs(resave(tinted_sheet("fill"), suffix)) == RIGHT


def test_a_coloured_column_marks_nothing():
    with pytest.raises(DeckkitError, match="no column says which is right"):
        pairs(tinted_sheet("fill", lambda _: 2))


def test_a_stray_colour_marks_nothing():
    with pytest.raises(DeckkitError, match="cannot tell"):
        pairs(write_docx(IN_WORD["red"], lambda number, is_right: is_right and number < 4))


def test_only_the_files_own_colour_marks():
    book = openpyxl.load_workbook(tinted_sheet("fill"))
    sheet = book.active
    sheet["D2"].font = Font(bold=True)
    sheet["B3"].fill, sheet["C3"].fill = PatternFill(), PatternFill("solid", fgColor="FF0000")
    sheet["B4"].fill = sheet["C4"].fill = IN_A_SHEET["fill"]
    book.save("q.xlsx")
    first, second, third = load_deck("q.xlsx").questions[:3]
    assert (first.answer, second.answer) == ("Paris", "")
    assert (third.answer, *third.accept) == ("Venus", "Pluto", "Mars")


def test_of_two_colours_on_two_options_neither_marks():
    def change(sheet):
        for row in range(2, 2 + len(QUIZ)):
            sheet.cell(row, 2 + row % 2).fill = IN_A_SHEET["fill"]
            sheet.cell(row, 3 - row % 2).fill = PatternFill("solid", fgColor="FF0000")

    rows = [["Question", "A", "B"], *([q, *o[:2]] for q, o, _ in QUIZ)]
    with pytest.raises(DeckkitError, match="no column says which is right"):
        pairs(write_xlsx("q.xlsx", rows, change))
