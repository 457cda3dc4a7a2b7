"""`replace` and `merge` change the editor's own file, and keep all else in it."""

import csv
import io
import shutil
from pathlib import Path

import openpyxl
import pytest
from co_editing import export, new_row
from helpers import (
    CODES,
    FIXTURES,
    HEADER,
    as_strict,
    edit_parts,
    read,
    rows,
    run,
    snapshot,
    write_csv,
    write_xlsx,
)
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.chart import BarChart
from openpyxl.comments import Comment
from openpyxl.styles import Font, PatternFill

from deckkit import load_deck, merge_copy, replace_questions
from deckkit.locations import Location
from deckkit.reading.cells import Cell
from deckkit.writing.in_place.delimited import DelimitedFile


@pytest.fixture(autouse=True)
def _donor():
    write_csv("donor.csv", [HEADER[1:], *([c, f'Où; "est", {c}?', f"Café{c}"] for c in CODES)])


@pytest.mark.parametrize(
    ("separator", "encoding", "mark", "end", "first"),
    [
        (",", "utf-8", "", "\n", ""),
        (";", "cp1252", "", "\r\n", "sep=;\r\n"),
        ("\t", "utf-16-le", "\ufeff", "\r\n", ""),
        (",", "utf-8", "\ufeff", "\r", "Our quiz\r\r"),
    ],
)
def test_a_csv_file_keeps_every_other_byte(separator, encoding, mark, end, first):
    table = [[row[3], row[0], row[1], row[2], "Déjà vérifié, à côté du théâtre"] for row in rows(2)]
    table[1][4] = "Two\nlines"

    def contents():
        text = io.StringIO()
        header = ["Answer", "Card", "Category", "Question", "Notes"]
        writer = csv.writer(text, delimiter=separator, lineterminator="\r\n")
        writer.writerows([header, *table])
        typed = text.getvalue().replace("\r\n", end).removesuffix(end)
        typed = typed.replace("What is item 1ww", '"Item 1ww" is what')
        return (mark + first + typed).encode(encoding)

    Path("quiz.csv").write_bytes(contents())
    Path("donor.csv").rename("donor.in")
    Path("deck.toml").write_text('sheets.encoding = "cp1252"')
    run("replace . --question 2:PC --from donor.in")
    table[7] = ["CaféPC", 2, "PC", 'Où; "est", PC?', "EMPTY"]
    quoted = '""' if separator == "," else ""
    expected = contents().decode(encoding).replace("EMPTY", quoted).encode(encoding)
    assert Path("quiz.csv").read_bytes() == expected


@given(
    st.lists(st.lists(st.text('a",;\n\r é', max_size=5), min_size=2, max_size=3), min_size=1),
    st.data(),
)
def test_any_csv_changes_in_the_one_field(table, data):
    path = write_csv("any.csv", table, "utf-8-sig")
    file = DelimitedFile(path, ",", None)
    assert file.data() == path.read_bytes()
    row, text = data.draw(st.integers(1, len(table))), data.draw(st.text('b",;', max_size=4))
    file.put(Location(path, None, row, 2), Cell(text))
    table[row - 1][1] = text
    assert list(csv.reader(io.StringIO(file.data().decode("utf-8-sig"), newline=""))) == table


def test_a_letter_that_the_encoding_lacks_is_refused():
    table = [[*row, "Déjà vérifié, à côté du théâtre"] for row in rows(2)]
    before = write_csv("quiz.csv", [[*HEADER, "Notes"], *table], "cp1252").read_bytes()
    export(lambda copy: copy["Thing1pc"].update(Answer="Ωμέγα"), "quiz.csv")
    assert 'D3: "Ω" cannot be written' in run("merge quiz.csv copy.xlsx", code=2).stderr
    assert Path("quiz.csv").read_bytes() == before


def test_a_workbook_keeps_its_looks_and_they_follow_their_rows():
    def dress(sheet):
        sheet["C4"].font, sheet["C4"].fill = Font(bold=True), PatternFill("solid", fgColor="FFFF00")
        sheet["D4"].font = Font(italic=True)
        sheet["E4"].hyperlink, sheet["E9"].hyperlink = "old.html", "kept.html"
        sheet["D9"].comment = Comment("Checked", "Ann")
        sheet.row_dimensions[9].height, sheet.column_dimensions["C"].width = 44, 66
        sheet.freeze_panes, sheet.auto_filter.ref = "A2", "A1:E13"

    tabs = {"Quiz": [[*HEADER, "Source"], *([*r, "Atlas"] for r in rows(2))], "Notes": [["To do"]]}
    write_xlsx("quiz.xlsx", tabs, dress)
    run("replace quiz.xlsx --question 1:HL --from donor.csv")

    def theirs(copy):
        del copy["Thing1sg"]
        copy["new"] = new_row(1, "Wild Card", "Sam") | {"Card": 3, "Accept": "Samuel"}

    export(theirs, "quiz.xlsx")
    run("merge quiz.xlsx copy.xlsx")
    workbook = openpyxl.load_workbook("quiz.xlsx")
    sheet = workbook["Quiz"]
    assert [cell.value for cell in sheet[4]] == [1, "HL", 'Où; "est", HL?', "CaféHL", None, None]
    assert (sheet["C4"].font.b, sheet["C4"].fill.fgColor.rgb) == (True, "00FFFF00")
    assert (sheet["D4"].font.i, sheet["E4"].hyperlink) == (False, None)
    assert (sheet["D8"].value, sheet["D8"].comment.text) == ("Thing2pc", "Checked")
    assert (sheet["E8"].hyperlink.target, sheet.row_dimensions[8].height) == ("kept.html", 44)
    assert [cell.value for cell in sheet[13]] == [3, "WC", "Who is maS?", "Sam", None, "Samuel"]
    assert (sheet.column_dimensions["C"].width, sheet.freeze_panes) == (66, "A2")
    assert (sheet.auto_filter.ref, workbook["Notes"]["A1"].value) == ("A1:F14", "To do")


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (
            lambda t: write_xlsx("quiz.xlsx", {"Q": t, "Sum": [["=1+1"]]}),
            "formulas' values (as in Sum, A1)",
        ),
        (lambda t: write_xlsx("quiz.xlsx", t, lambda s: s.add_chart(BarChart())), "its charts"),
        (lambda t: edit_parts(write_xlsx("quiz.xlsx", t), as_strict), "ordinary Excel workbook"),
        (
            lambda _: shutil.copy(FIXTURES / "sheets/shape-libreoffice.ods", "quiz.ods"),
            "xlsx or CSV",
        ),
    ],
)
def test_where_a_save_would_lose_something_nothing_changes(make, complaint):
    command = f"replace {make([HEADER, *rows(2)])} --question 1:SG --from donor.csv"
    before = snapshot(".")
    assert complaint in run(command, code=2).stderr
    trial = run(f"{command} --dry-run")
    assert ("CaféSG" in trial.stdout, "this is refused" in trial.stderr) == (True, True)
    assert snapshot(".") == before


def once_a_card(table):
    return [HEADER, *([row[0] if row[1] == "WW" else None, *row[1:]] for row in table)]


def merge_cards(sheet):
    for top in (2, 8):
        sheet.merge_cells(f"A{top}:A{top + 5}")


LAYOUTS = {
    "card typed once": lambda t: write_csv("deck/q.csv", once_a_card(t)),
    "merged cards": lambda t: write_xlsx("deck/q.xlsx", once_a_card(t), merge_cards),
    "no header": lambda t: write_csv("deck/q.csv", t),
    "a card to a row": lambda t: write_xlsx(
        "deck/q.xlsx",
        [
            ["Card", *(f"{code} {part}" for code in CODES for part in ("question", "answer"))],
            *([n, *(text for row in t if row[0] == n for text in row[2:])] for n in (1, 2)),
        ],
    ),
    "a tab for each category": lambda t: write_xlsx(
        "deck/q.xlsx",
        {
            code: [
                ["Card", "Topic", *HEADER[2:]],
                *([r[0], "Odds", *r[2:]] for r in t if r[1] == code),
            ]
            for code in CODES
        },
    ),
    "labelled cards": lambda t: write_csv(
        "deck/q.csv", [HEADER, *([f"Card {r[0]}", *r[1:]] for r in t)]
    ),
    "multiple choice": lambda t: write_csv(
        "deck/q.csv",
        [[*HEADER[:3], "A", "B", "C", "Answer"], *([*r, "No", "Never", "A"] for r in t)],
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_of_table_takes_every_kind_of_change(layout):
    table = rows(2)
    Path("deck").mkdir()
    Path("deck/deck.toml").write_text("cards = 2")
    LAYOUTS[layout](table)
    replace_questions("deck", question="1:WW", from_deck="donor.csv")
    table[0][2:] = ['Où; "est", WW?', "CaféWW"]
    assert read("deck") == table
    assert not load_deck("deck").questions[0].extras

    def theirs(copy):
        copy["Thing1hl"]["Answer"] = "Mended"
        copy["Thing1st"]["Card"], copy["Thing2st"]["Card"] = 2, 1
        del copy["Thing2ww"]
        copy["new"] = new_row(None, "WC", "Sam")

    export(theirs)
    assert not merge_copy("deck", "copy.xlsx").conflicts
    table[2][3], table[3][2:], table[9][2:] = "Mended", table[9][2:], table[3][2:]
    assert read("deck") == [*table[:6], *table[7:], [None, "WC", "Who is maS?", "Sam"]]
