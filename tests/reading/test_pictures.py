"""Pictures that a row names, or that lie in or over it."""

import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from helpers import needs_libreoffice, posix_only, resave, write_csv, write_deck, write_xlsx
from openpyxl.drawing.image import Image as Drawing
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from PIL import Image

from deckkit import load_deck

COLOURS = {"Red": (255, 0, 0), "Lime": (0, 255, 0), "Blue": (0, 0, 255)}
TABLE = [["Question", "Answer"], *(["Which colour is this?", name] for name in COLOURS)]


def picture(colour="Red", kind="PNG", size=(30, 20), **options):
    Image.new("RGB", size, colour).save(data := BytesIO(), kind, **options)
    return data.getvalue()


def colours(path):
    """By answer, for the questions that have a picture."""
    return {
        q.answer: Image.open(BytesIO(q.picture.read())).convert("RGB").getpixel((0, 0))
        for q in load_deck(path).questions
        if q.picture
    }


def workbook(anchors, table=TABLE):
    def place(sheet):
        for colour, anchor in anchors:
            sheet.add_image(Drawing(BytesIO(picture(colour))), anchor)

    return write_xlsx("q.xlsx", table, place)


def naming(name, header="Picture"):
    return load_deck(write_csv("quiz/q.csv", [[*TABLE[0], header], [*TABLE[1], name]]))


def problem(name):
    deck = naming(name)
    (finding,) = deck.findings
    assert (finding.rule, finding.location.cell) == ("bad-picture", "C2")
    assert deck.questions[0].picture is None
    return finding.message


@pytest.fixture(autouse=True)
def _folder(_own_folder):
    Path("quiz/img").mkdir(parents=True)


def test_pictures_over_rows():
    assert colours(workbook(zip(COLOURS, ("C2", "A3", "H4"), strict=True))) == COLOURS


@needs_libreoffice
@pytest.mark.slow
def test_pictures_in_an_ods_file():
    assert (
        colours(resave(workbook(zip(COLOURS, ("C2", "C3", "C4"), strict=True)), "ods")) == COLOURS
    )


def test_a_picture_that_starts_a_little_high_belongs_to_the_row_that_it_covers():
    anchor = TwoCellAnchor(_from=AnchorMarker(2, 0, 1, 170_000), to=AnchorMarker(3, 0, 2, 180_000))
    assert colours(workbook([("Lime", anchor)])) == {"Lime": COLOURS["Lime"]}


def test_a_picture_placed_in_a_cell():
    with zipfile.ZipFile(write_xlsx("plain.xlsx", [*TABLE[:1], [*TABLE[1], "#VALUE!"]])) as plain:
        parts = {
            name: plain.read(name).replace(b'r="C2"', b'r="C2" vm="1"') for name in plain.namelist()
        }
    parts |= {
        "xl/metadata.xml": '<metadata><futureMetadata><bk><rvb i="0"/></bk></futureMetadata>'
        '<valueMetadata><bk><rc v="0"/></bk></valueMetadata></metadata>',
        "xl/richData/rdrichvalue.xml": '<rvData><rv s="0"><v>0</v></rv></rvData>',
        "xl/richData/rdrichvaluestructure.xml": "<rvStructures><s>"
        '<k n="_rvRel:LocalImageIdentifier"/></s></rvStructures>',
        "xl/richData/richValueRel.xml": '<richValueRels><rel id="rId1"/></richValueRels>',
        "xl/richData/_rels/richValueRel.xml.rels": "<Relationships>"
        '<Relationship Id="rId1" Target="../media/image1.png"/></Relationships>',
        "xl/media/image1.png": picture(),
    }
    with zipfile.ZipFile("q.xlsx", "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    assert colours("q.xlsx") == {"Red": COLOURS["Red"]}
    assert not load_deck("q.xlsx").findings


def test_in_a_row_of_several_questions_each_keeps_its_own():
    table = [["Q1", "A1", None, "Q2", "A2"], [*TABLE[1], None, *TABLE[3]]]
    found = colours(workbook([("Red", "C2"), ("Blue", "F2")], table))
    assert found == {name: COLOURS[name] for name in ("Red", "Blue")}


def test_a_logo_and_a_second_picture_are_not_dropped_in_silence():
    deck = load_deck(workbook([("Blue", "D1"), ("Red", "C2"), ("Lime", "D2")]))
    assert "1 picture beside no question left out" in deck.notes[0]
    assert [(f.rule, f.location.cell) for f in deck.findings] == [("bad-picture", "C2")]


def test_the_same_words_with_another_picture_are_another_question():
    questions = load_deck(workbook([("Red", "C2"), ("Lime", "C3"), ("Red", "C4")])).questions
    assert questions[0].wording == questions[2].wording != questions[1].wording


@pytest.mark.parametrize(
    ("header", "kind", "name"),
    [
        ("Picture", "PNG", "img/a.png"),
        ("Bild", "JPEG", "img\\a.png"),
        ("image_url", "GIF", "./img/a.png"),
        ("Question image", "WEBP", "img/../img/a.png"),
    ],
)
def test_a_named_picture_is_relative_to_its_sheet(header, kind, name):
    Path("quiz/img/a.png").write_bytes(data := picture(kind=kind))
    assert naming(name, header).questions[0].picture.read() == data


def test_a_photo_on_its_side_is_measured_upright():
    (exif := Image.Exif())[0x0112] = 6
    Path("quiz/a.jpg").write_bytes(picture(kind="JPEG", exif=exif) + b"a film may follow")
    photo = naming("a.jpg").questions[0].picture
    assert (photo.width, photo.height) == (20, 30)


@pytest.mark.parametrize("name", ["none", "N/A", "-"])
def test_a_word_for_no_picture(name):
    assert not naming(name).findings


def test_a_path_may_not_leave_the_folder():
    Path("a.png").write_bytes(picture())
    for name in ("../a.png", "img/../../a.png", Path("a.png").resolve(), "C:\\a.png"):
        assert "is outside the deck's folder" in problem(name)


@posix_only
def test_nor_may_a_link():
    Path("a.png").write_bytes(picture())
    Path("quiz/a.png").symlink_to("../a.png")
    assert "is outside the deck's folder" in problem("a.png")


def test_a_deck_s_pictures_may_be_in_a_folder_of_its_own():
    Path("quiz/img/a.png").write_bytes(picture())
    header = ["Card", "Category", *TABLE[0], "Picture"]
    assert colours(write_deck([[1, "WW", *TABLE[1], "img/a.png"]], folder="quiz", header=header))


@pytest.mark.parametrize("name", ["https://example.invalid/a.png", "www.example.invalid/a.png"])
def test_a_web_address_is_not_fetched(name):
    assert "is a web address" in problem(name)


@pytest.mark.parametrize(
    "data",
    [b"", b"words", picture(kind="BMP"), picture()[:60], picture(kind="JPEG", size=(99, 99))[:-60]],
    ids=["empty", "text", "BMP", "half a PNG", "half a JPEG"],
)
def test_a_bad_file_is_a_finding_at_its_cell(data):
    Path("quiz/a.png").write_bytes(data)
    assert "is damaged, or is not" in problem("a.png")


def test_a_missing_or_huge_picture():
    assert "is not in quiz" in problem("a.png")
    Image.new("1", (8000, 8000)).save("quiz/a.png")
    assert "is far too large" in problem("a.png")
