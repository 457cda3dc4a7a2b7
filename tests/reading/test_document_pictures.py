"""Pictures in Word and Markdown."""

import base64
from pathlib import Path

import docx
import pytest
from helpers import run
from PIL import Image

from deckkit import load_deck

FLAGS = {"Italy": 30, "Peru": 40, "Chad": 50}
ASKED = "Whose flag is this?"


@pytest.fixture(autouse=True)
def flags():
    for name, width in FLAGS.items():
        Image.new("RGB", (width, 20), "red").save(f"{name} flag.png")


def widths(path):
    return {q.answer: q.picture and q.picture.width for q in load_deck(path).questions}


@pytest.mark.parametrize("where", ["in", "under", "under its number"])
@pytest.mark.parametrize("label", ["Answer: ", ""])
def test_a_picture_in_word_goes_to_its_question(where, label):
    document = docx.Document()
    for name in FLAGS:
        if where == "under its number":
            document.add_paragraph("", "List Number").add_run().add_picture(f"{name} flag.png")
        asked = document.add_paragraph(f"Whose flag is number {FLAGS[name]}?")
        if where != "under its number":
            holder = asked if where == "in" else document.add_paragraph()
            holder.add_run().add_picture(f"{name} flag.png")
        document.add_paragraph(label + name)
    document.save("q.docx")
    assert widths("q.docx") == FLAGS
    run("import q.docx --into deck")
    assert widths("deck") == FLAGS


def test_a_picture_in_a_word_table_goes_to_its_row_and_the_file_is_not_called_notes():
    document = docx.Document()
    document.add_heading("Flags", 0)
    table = document.add_table(1, 2)
    table.cell(0, 0).text, table.cell(0, 1).text = "Question", "Answer"
    for name in FLAGS:
        question, answer = table.add_row().cells
        question.text, answer.text = ASKED, name
        question.add_paragraph().add_run().add_picture(f"{name} flag.png")
    document.save("q.docx")
    assert widths("q.docx") == FLAGS
    assert "skipped" not in run("validate q.docx").stderr


@pytest.mark.parametrize(
    ("top", "form"),
    [
        ("", "1. {q} ![a flag](<{name} flag.png>)\n   Answer: {name}\n"),
        ("", "{q}\n\n![]({name}%20flag.png)\n\nAnswer: {name}\n\n"),
        ("", '{q} {name}\n<img src="{name} flag.png">\n\n'),
        ("", "Q: {q}\n![](data:image/png;base64,{data})\nA: {name}\n\n"),
        ("|Question|Answer|\n|-|-|\n", "|{q} ![](<{name} flag.png>)|{name}|\n"),
    ],
)
def test_a_picture_in_markdown(top, form):
    data = {name: base64.b64encode(Path(f"{name} flag.png").read_bytes()) for name in FLAGS}
    rows = (form.format(q=ASKED, name=name, data=data[name].decode()) for name in FLAGS)
    Path("q.md").write_text(top + "".join(rows))
    assert widths("q.md") == FLAGS


@pytest.mark.parametrize("name", ["gone.png", "../Peru%20flag.png", "https://example.com/a.png"])
def test_a_picture_that_cannot_be_had_is_reported_at_its_line(name):
    Path("in").mkdir()
    Path("in/q.md").write_text(f"Q: Who?\nA: Me\n\nQ: {ASKED}\n![]({name})\nA: Peru\n")
    (finding,) = load_deck("in/q.md").findings
    assert (finding.rule, finding.location.cell) == ("bad-picture", "line 5")


def test_a_picture_between_two_questions_is_reported_and_a_logo_is_not():
    Path("q.md").write_text(
        "![](<Chad flag.png>)\n\nQ: Who?\nA: Me\n\n![](<Peru flag.png>)\n\nQ: Whose?\nA: Peru\n"
    )
    assert widths("q.md") == {"Me": None, "Peru": None}
    assert [(f.rule, f.location.row) for f in load_deck("q.md").findings] == [("bad-picture", 6)]
