"""A cell is what its editor sees."""

import base64
import json
from datetime import date
from pathlib import Path
from urllib.parse import quote, quote_plus

import pytest
from helpers import (
    HEADER,
    edit_parts,
    found,
    needs_libreoffice,
    read,
    resave,
    rows,
    run,
    write_xlsx,
)
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font, NamedStyle
from pdfs import placed_texts

from deckkit import DeckkitError, load_deck


def piece(text, **font):
    return TextBlock(InlineFont(**font), text)


def marked_up():
    def change(sheet):
        up, down = ({"vertAlign": way} for way in ("superscript", "subscript"))
        sheet["C2"] = CellRichText(
            "What is 2", piece("10", **up), " in H", piece("2", **down), "O?"
        )
        sheet["C3"] = CellRichText(
            "What is e", piece("iπ", **up), " on the 4", piece("th", **up), "?"
        )
        sheet["D4"] = CellRichText(piece("Sydney ", strike=True), "Canberra")
        sheet["D5"].style = NamedStyle("Title of a book", Font(italic=True))
        sheet.append([1, "WC", "Struck out?", 5])
        for cell in sheet[8]:
            cell.font = Font(strike=True)

    return write_xlsx("q.xlsx", [HEADER, *rows(1)], change)


@pytest.mark.parametrize(
    "suffix", [None, *(pytest.param(s, marks=needs_libreoffice) for s in ("xls", "ods"))]
)
def test_raised_lowered_and_struck_out_text(suffix):
    deck = load_deck(resave(marked_up(), suffix) if suffix else marked_up())
    first, second, third, fourth, *_ = deck.questions
    assert (first.text, second.text) == ("What is 2¹⁰ in H₂O?", "What is e^(iπ) on the 4ᵗʰ?")
    assert (third.answer, len(deck.questions)) == ("Canberra", 6)
    assert fourth.answer_italics == ((0, len(fourth.answer)),)
    assert "struck-out text left out in D4, A8" in deck.notes[0]


def test_raised_text_prints_raised_and_survives_an_import():
    run(f"import {marked_up()} --into deck")
    assert load_deck("deck").cards == load_deck("q.xlsx").cards
    run("print deck --only cards -o kit")
    texts = {text.text: text for text in placed_texts("kit/cards.pdf")[0]}
    line, raised = texts[" on the 4"], texts["th"]
    assert (raised.size < line.size, raised.y > line.y + 0.5) == (True, True)
    assert not any("^" in text for text in texts)


@pytest.mark.parametrize(
    "number_format",
    ['[$-411]ggge"年"m"月"d"日"', "d mmm bbbb", "[$-1070000]d/m/yy", "[$-,106]d/m/yyyy", 31],
)
def test_a_date_in_another_calendar_is_doubted_and_is_no_day_number(number_format):
    def change(sheet):
        sheet["B2"].number_format = "mm-dd-yy" if number_format == 31 else number_format

    path = write_xlsx("q.xlsx", [HEADER[2:], ["When?", date(1969, 7, 20)]], change)
    edit_parts(path, lambda xml: xml.replace(b'numFmtId="14"', b'numFmtId="31"'))
    assert read(path)[0][3] == "20 July 1969"
    assert ("suspect-cell", "B2") in found(path)


def test_what_a_merge_hides_is_ignored_and_linked_data_is_named():
    table = rows(1)
    table[5][3] = "#VALUE!"
    path = write_xlsx("q.xlsx", [HEADER, table[0], [99, *table[1][1:]], *table[2:]])
    merge = b'</sheetData><mergeCells><mergeCell ref="A2:A3"/></mergeCells>'
    edit_parts(
        path, lambda xml: xml.replace(b"</sheetData>", merge).replace(b't="e"', b't="e" vm="1"')
    )
    assert read(path)[:2] == table[:2]
    assert "linked data" in load_deck(path).findings[0].message


@pytest.mark.parametrize(
    "encode", [quote, quote_plus, lambda t: base64.b64encode(t.encode()).decode()]
)
def test_each_encoding_of_the_open_trivia_db(encode):
    results = [
        {
            "category": encode(c),
            "question": encode(q),
            "correct_answer": encode(f"{a} + é"),
            "incorrect_answers": [encode("x y"), encode("z")],
        }
        for _, c, q, a in rows(1)
    ]
    Path("q.json").write_text(json.dumps({"response_code": 0, "results": results}))
    assert read("q.json") == [[*row[:3], f"{row[3]} + é"] for row in rows(1)]


@pytest.mark.parametrize(("about", "answer"), [("it", "Thing"), ("this HTML", "<b>Thing</b>")])
def test_html_throughout_a_column_is_markup_unless_it_is_the_subject(about, answer):
    Path("q.json").write_text(
        json.dumps(
            [{"question": f"What is {about} {n}?", "answer": "<b>Thing</b>"} for n in range(4)]
        )
    )
    assert {row[3] for row in read("q.json")} == {answer}


def test_json_with_comments_and_trailing_commas():
    Path("q.json").write_text(
        '// mine\n[{"question": "Is http://a, ] so?", /* yes */ "answer": 1.10,},]'
    )
    assert read("q.json") == [[None, None, "Is http://a, ] so?", "1.10"]]


def test_yaml_keeps_values_as_typed_and_names_their_lines():
    Path("q.yml").write_text(
        "- &first\n  category: Music\n  question: Is it so?\n  answer: No\n"
        "- <<: *first\n  question: Which version?\n  answer: 1.10\n"
        "- question: Who is it?\n  answer:\n"
    )
    assert [row[1:] for row in read("q.yml")] == [
        ["PC", "Is it so?", "No"],
        ["PC", "Which version?", "1.10"],
        [None, "Who is it?", ""],
    ]
    assert ("missing-answer", "line 8") in found("q.yml")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
            "over the limit",
        ),
        ("&a [*a]", "32 levels"),
        ("[" * 100_000, "32 levels"),
        ("question: Who?\nanswer: Me\nquestion: Why?\nanswer: So\n", "line 3"),
        ("- question: Who: me?\n", "line 1"),
    ],
    ids=["aliases", "endless", "deep", "twice", "colon"],
)
def test_yaml_that_is_too_large_or_broken_is_refused(text, says):
    Path("q.yml").write_text(text)
    with pytest.raises(DeckkitError, match=says):
        load_deck("q.yml")
