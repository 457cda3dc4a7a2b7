import json
from datetime import date, datetime, time, timedelta
from itertools import product
from pathlib import Path
from urllib.parse import quote

import pytest
import xlwt
from helpers import (
    HEADER,
    as_strict,
    edit_parts,
    found,
    needs_libreoffice,
    read,
    resave,
    rows,
    run,
    unnumbered,
    write_csv,
    write_deck,
    write_xlsx,
)
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from deckkit import load_deck


@pytest.mark.parametrize(
    ("encoding", "line_end"),
    [
        *product(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"], ["\n", "\r\n", "\r"]),
        *[("cp1252", "\n"), ("cp1252", "\r\n"), ("mac-roman", "\r")],
    ],
)
@pytest.mark.parametrize("separator", ",;\t|")
def test_any_encoding_separator_and_line_end(encoding, separator, line_end):
    table = rows()
    table[0][2:] = ['Who, in São Paulo; said "olá" | “hi”?', "Pelé"]
    write_csv("q.txt", [HEADER, *table], encoding, delimiter=separator, lineterminator=line_end)
    assert read("q.txt") == table


@pytest.mark.parametrize(
    ("encoding", "question", "answer"),
    [
        ("cp1252", "Where is the café?", "São Paulo"),
        ("cp1252", "¿Cuál es el río más largo de España?", "Tajo"),
        ("cp1252", "Quelle œuvre a été créée à Orléans ?", "L’été"),
        ("cp1252", "What’s 5° above freezing in °F, and £1 in pence?", "Ærø"),
        ("cp1250", "Która rzeka płynie przez Łódź?", "Żadna duża"),
        ("cp1250", "Které čtyři řeky tečou přes Plzeň?", "Mže a další"),
        ("cp1251", "Кто написал «Войну и мир»?", "Лев Толстой"),
        ("cp1253", "Ποια είναι η πρωτεύουσα της Ελλάδας;", "Αθήνα"),
        ("cp1254", "Türkiye'nin başkenti hangi şehirdir?", "Iğdır değil, küçüğü"),
        ("mac-roman", "Which café in Zürich did Beyoncé visit?", "Odéon"),
    ],
)
def test_code_pages_are_told_apart(encoding, question, answer):
    write_csv("q.csv", [["Question", "Answer"], [question, answer]], encoding)
    assert read("q.csv") == [[None, None, question, answer]]
    assert encoding in load_deck("q.csv").notes[0]


@pytest.mark.parametrize(
    ("line", "question", "answer"),
    [
        ('"Jaws" is by whom?,Spielberg', '"Jaws" is by whom?', "Spielberg"),
        ('"Jaws" is by whom?,"Spielberg, S."', '"Jaws" is by whom?', "Spielberg, S."),
        ('How long is a 12" single?,A foot', 'How long is a 12" single?', "A foot"),
        ('"Two\nlines?", "Yes, two"', "Two lines?", "Yes, two"),
        ("Who is Beyonc&eacute;?,AT&T &amp; R&D&copy", "Who is Beyoncé?", "AT&T & R&D&copy"),
        ("What is 100%20 off?,50%", "What is 100%20 off?", "50%"),
        ('Bond?,="007"', "Bond?", "007"),
        ("Cafe\u0301\u00a0or\u200b  tea? ,'Tis tea", "Café or tea?", "'Tis tea"),
    ],
)
def test_lines_as_people_type_them(line, question, answer):
    Path("q.csv").write_text(f"Question,Answer\n{line}\n", "utf-8")
    assert read("q.csv") == [[None, None, question, answer]]


def test_a_wholly_percent_encoded_file_is_decoded():
    pairs = [["Who is Pelé, really?", "100% a king"], ["What is 2+2?", "4"]]
    write_csv("q.csv", [[quote(text) for text in pair] for pair in pairs])
    assert [row[2:] for row in read("q.csv")] == pairs


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (1969.0, "General", "1969"),
        (0.1 + 0.2, "General", "0.3"),
        (-40, "General", "-40"),
        (299792458000, "General", "299792458000"),
        (0.255, "0.0%", "25.5%"),
        (2.5, "0", "3"),
        (0.5, "#.00", ".50"),
        (7, "000", "007"),
        (1234.5, "[$€-407]#,##0.00", "€1,234.50"),
        (1234.5, '#,##0.00\\ "zł"', "1,234.50 zł"),
        (-5, "#,##0;[Red](#,##0)", "(5)"),
        (12, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$12.00"),
        (2_500_000, '0.0,, "million"', "2.5 million"),
        (5551234, "000-0000", "555-1234"),
        (42, 'General" km"', "42 km"),
        (6.022e23, "0.00E+00", "6.02E+23"),
        (2.75, "# ?/?", "2 3/4"),
        (1.5, "?/?", "3/2"),
        (0.375, "# ?/8", "3/8"),
        (date(1969, 7, 20), "dd/mm/yyyy", "20/07/1969"),
        (date(1969, 7, 20), "mm-dd-yy", "20 July 1969"),
        (date(1969, 7, 20), "[$-409]dddd, mmmm d, yyyy;@", "Sunday, July 20, 1969"),
        (datetime(1969, 7, 20, 20, 17), "d mmm yyyy h:mm AM/PM", "20 Jul 1969 8:17 PM"),
        (time(0, 3, 59, 400_000), "m:ss.0", "3:59.4"),
        (timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
        (True, "General", "TRUE"),
    ],
)
def test_a_cell_reads_as_it_is_shown(value, number_format, shown):
    def set_format(sheet):
        sheet["B2"].number_format = number_format

    write_xlsx("q.xlsx", [["Question", "Answer"], ["What?", value]], set_format)
    deck = load_deck("q.xlsx")
    assert (deck.questions[0].answer, deck.findings) == (shown, ())


def test_doubtful_cells_are_reported_and_errors_count_as_empty():
    table = rows(1)
    for row, answer in zip(
        table, ["#DIV/0!", "=6*7", date(2024, 1, 2), 5, date(1789, 7, 14)], strict=False
    ):
        row[3] = answer

    def set_formats(sheet):
        sheet["D4"].number_format = "d-mmm"
        sheet["D5"].number_format = '[>9]"many";0'

    write_xlsx("q.xlsx", [HEADER, *table], set_formats)
    suspect = {("suspect-cell", f"D{row}") for row in range(2, 7)}
    assert found("q.xlsx") == suspect | {("missing-answer", "D2"), ("missing-answer", "D3")}


def styled_workbook():
    def style(sheet):
        sheet["C2"] = CellRichText("Who wrote ", TextBlock(InlineFont(i=True), "Little Women"), "?")
        sheet["D3"].font = Font(italic=True)
        sheet["D4"], sheet["D4"].number_format = 0.25, "0%"
        sheet.merge_cells("A2:A7")
        sheet.parent.create_sheet("Old").append(["Question", "Answer"])
        sheet.parent["Old"].append(["Hidden?", "Yes"])
        sheet.parent["Old"].sheet_state = "hidden"

    return write_xlsx("q.xlsx", [HEADER, *rows()], style)


@pytest.mark.parametrize(
    "suffix", [None, *(pytest.param(s, marks=needs_libreoffice) for s in ("xlsx", "xls", "ods"))]
)
def test_workbooks_give_italics_formats_merges_and_hidden_sheets(suffix):
    deck = load_deck(resave(styled_workbook(), suffix) if suffix else styled_workbook())
    first, second, third, *_ = deck.cards[0].questions
    assert (first.text, first.text_italics) == ("Who wrote Little Women?", ((10, 22),))
    assert second.answer_italics == ((0, len(second.answer)),)
    assert third.answer == "25%"
    assert [len(card.questions) for card in deck.cards] == [6, 6]
    assert not deck.unplaced
    assert any("Old: skipped, as it is hidden" in note for note in deck.notes)


@needs_libreoffice
@pytest.mark.slow
def test_a_workbook_that_deckkit_wrote_survives_libreoffice():
    table = rows()
    for row, answer in zip(
        table, ["=mc²", "007", "1/2", "#N/A", "-40", "TRUE", "&amp;amp;"], strict=False
    ):
        row[3] = answer
    write_csv("q.csv", [HEADER, *table])
    run(f"export q.csv {styled_workbook()} --to xlsx -o all.xlsx")
    assert load_deck(resave("all.xlsx", "xlsx")).cards == load_deck("all.xlsx").cards


def test_xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("Quiz")
    for number, row in enumerate([HEADER, *rows(1)]):
        for column, value in enumerate(row):
            sheet.write(number, column, value)
    sheet.write(7, 2, "What share?")
    sheet.write(7, 3, 0.25, xlwt.easyxf(num_format_str="0%"))
    book.save("q.xls")
    assert read("q.xls") == [*rows(1), [None, None, "What share?", "25%"]]


def test_contents_decide_the_format_not_the_name():
    write_xlsx("a.xlsx", [HEADER, *rows()]).rename("a.csv")
    write_csv("b.xlsx", [HEADER, *rows()])
    assert read("a.csv") == read("b.xlsx") == rows()


@pytest.mark.parametrize(
    "shape",
    [
        lambda t: [{"category": c, "question": q, "answer": a} for _, c, q, a in t],
        lambda t: {
            "response_code": 0,
            "results": [
                {"category": c, "question": q, "correct_answer": a, "incorrect_answers": ["x"]}
                for _, c, q, a in t
            ],
        },
        lambda t: [
            {"category": c, "question": {"text": q}, "correctAnswer": a, "tags": []}
            for _, c, q, a in t
        ],
        lambda t: {c: [{"q": q, "a": a}] for _, c, q, a in t},
        lambda t: {
            "categories": [
                {"name": c, "questions": [{"question": q, "answers": [a]}]} for _, c, q, a in t
            ]
        },
        lambda t: [
            {"category": c, "question": q, "options": [a, "x"], "answer": 0} for _, c, q, a in t
        ],
        lambda t: [
            {
                "category": c,
                "question": q,
                "answers": [{"text": "x", "correct": False}, {"text": a, "correct": True}],
            }
            for _, c, q, a in t
        ],
        lambda t: [HEADER, *t],
        lambda t: {
            "prompt": "Write a quiz",
            "key": "abc",
            "items": [{"category": c, "clue": q, "solution": a} for _, c, q, a in t],
        },
    ],
)
def test_json_lists(shape):
    Path("q.json").write_text(json.dumps(shape(rows(1))))
    assert unnumbered(read("q.json")) == unnumbered(rows(1))


def asked(row, **fields):
    return {"category": row[1], "question": row[2], **fields}


@pytest.mark.parametrize(
    "shape",
    [
        lambda r: asked(r, answerOptions=[{"answerText": r[3], "isCorrect": True}, {"x": "y"}]),
        lambda r: asked(r, answers=[{"id": 7, "answer": r[3], "correct": True}]),
        lambda r: asked(r, opciones=[r[3], "x"], respuesta_correcta=0),
        lambda r: asked(r, options=["A. x", f"B. {r[3]}"], answer="B"),
        lambda r: asked(r, answers={"answer_a": "x", "answer_b": r[3]}, correct_answer="answer_b"),
        lambda r: {"round": 1, "title": r[1], "questions": [{"question": r[2], "answer": r[3]}]},
    ],
)
def test_json_as_apps_write_it(shape):
    Path("q.json").write_text(json.dumps(list(map(shape, rows(1)))))
    assert read("q.json") == rows(1)


@pytest.mark.parametrize(
    "group",
    [
        lambda question, answer: {"easy": [{"question": question, "answer": answer}]},
        lambda question, answer: {"question": question, "answer": answer},
        lambda question, answer: {question: answer},
    ],
)
def test_json_with_a_key_for_each_category(group):
    Path("q.json").write_text(json.dumps({row[1]: group(*row[2:]) for row in rows(1)}))
    assert read("q.json") == rows(1)


@pytest.mark.parametrize(
    "quirk",
    [
        as_strict,
        lambda xml: xml.replace(b"<fill>", b"<fill/><fill>"),
        lambda xml: xml.replace(b'<family val="2"', b'<family val="34"'),
        lambda xml: xml.replace(b'<color theme="1"', b'<color rgb="red"'),
        lambda xml: xml.replace(b"<sheetView ", b'<sheetView synchVertical="1" '),
        lambda xml: xml.replace(b"<xf ", b'<xf madeUp="1" '),
        lambda xml: xml.replace(b'ref="A2:A7"', b'ref="A2:A7"/><mergeCell ref="H1:XFD1048576"'),
        lambda xml: xml.replace(
            b'<r><t xml:space="preserve">Who wrote </t></r>', b"<t>Who wrote </t>"
        ),
        lambda xml: xml.replace(b"<is><t>Thing1ww</t></is>", b"<v>Thing1ww</v>"),
    ],
)
def test_workbooks_as_other_programs_write_them(quirk):
    path = styled_workbook()
    usual, changed = load_deck(path).cards, []
    edit_parts(path, lambda xml: changed.append(quirk(xml) != xml) or quirk(xml))
    assert any(changed)
    assert load_deck(path).cards == usual


CZECH = [["Question", "Answer"], ["Who wrote R.U.R.?", "Čapek"]]


def test_a_wrong_guess_is_put_right_by_naming_the_encoding():
    write_csv("q.csv", CZECH, "cp852")
    assert read("q.csv")[0][3] != "Čapek"
    assert "--encoding" in run("validate q.csv").stderr
    assert read("q.csv", encoding="cp852")[0][3] == "Čapek"
    assert "Čapek" in run("export q.csv --to json --encoding cp852").stdout
    run("import q.csv --into deck --encoding cp852")
    assert read("deck")[0][3] == "Čapek"


def test_a_decks_encoding_leaves_its_unicode_files_alone():
    write_deck([[None, "WW", "Who is Pelé?", "Edson"]], 'sheets.encoding = "cp852"')
    write_csv("deck/old.csv", CZECH, "cp852")
    assert [row[2:] for row in read("deck")] == [["Who is Pelé?", "Edson"], CZECH[1]]
    run("validate deck --annotate copy.xlsx")
    assert [row[2:] for row in read("copy.xlsx")] == [row[2:] for row in read("deck")]


def test_a_game_resumes_in_the_encoding_that_it_began_in():
    write_csv("q.csv", [HEADER, *([*row[:3], "Čapek"] for row in rows())], "cp852")
    run("playtest q.csv --encoding cp852 --players A,B,C,D --seed 1 --log game.jsonl")
    assert "Čapek" in run("playtest --resume game.jsonl", typed="1\n\n").stdout


@pytest.mark.parametrize(
    ("name", "says"),
    [("klingon", "should be like"), ("hex", "should be like"), ("utf-8", "line 2")],
)
def test_an_encoding_that_cannot_be_right_is_refused(name, says):
    write_csv("q.csv", CZECH, "cp1250")
    assert says in run(f"validate q.csv --encoding {name}", code=2).stderr


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_counts_however_late_in_the_file_it_comes(encoding):
    table = [["Why?", "word " * 50_000], ["Where is the café?", "Orléans"]]
    write_csv("q.csv", [["Question", "Answer"], *table], encoding)
    assert read("q.csv")[1][2:] == table[1]
