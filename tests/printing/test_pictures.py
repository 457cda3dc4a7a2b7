"""Questions' pictures, the logo and the cover, on paper."""

from pathlib import Path

import pypdf
import pypdfium2
import pytest
from helpers import HEADER, findings, found, rows, run, write_deck
from pdfs import MM, picture, text_of
from PIL import Image

RED, BLUE = (255, 0, 0), (0, 0, 255)


def deck_with(*names, cards=1, settings=""):
    """A picture for each of the first rows."""
    table = [[*row, ""] for row in rows(cards)]
    for row, name in zip(table, names, strict=False):
        row[4] = name
    return write_deck(table, settings, header=[*HEADER, "Picture"])


def coloured_area(image, colour):
    close = Image.new("L", image.size)
    data = image.convert("RGB").tobytes()
    pixels = zip(data[::3], data[1::3], data[2::3], strict=True)
    close.putdata([all(abs(a - b) < 12 for a, b in zip(p, colour, strict=True)) for p in pixels])
    return close.getbbox()


def printed_size(colour, path="kit/cards.pdf"):
    left, top, right, bottom = coloured_area(picture(path, 0, 4).crop((0, 0, 440, 360)), colour)
    return (right - left) / 4, (bottom - top) / 4


def stored_pictures(path):
    objects = (each for page in pypdfium2.PdfDocument(path) for each in page.get_objects())
    return [each.get_px_size() for each in objects if isinstance(each, pypdfium2.PdfImage)]


@pytest.mark.parametrize("suffix", ["png", "jpg", "gif", "webp"])
def test_two_pictures_fit_a_poker_card_at_14_mm_or_more(suffix):
    deck_with(f"a.{suffix}", f"b.{suffix}")
    Image.new("RGB", (600, 400), RED).save(f"deck/a.{suffix}")
    Image.new("RGB", (300, 400), BLUE).save(f"deck/b.{suffix}")
    run("print deck -o kit --only cards")
    for colour, shape in ((RED, 1.5), (BLUE, 0.75)):
        width, height = printed_size(colour)
        assert height > 13.4
        assert width / height == pytest.approx(shape, rel=0.05)


def test_a_photo_is_turned_upright_scaled_to_300_dpi_and_stored_once():
    deck_with(*(["a.jpg"] + [""] * 5) * 3, cards=3)
    exif = Image.Exif()
    exif[0x0112] = 6
    photo = Image.new("RGB", (2000, 1000), BLUE)
    photo.paste(RED, (0, 0, 1000, 1000))
    photo.save("deck/a.jpg", exif=exif)
    run("print deck -o kit --only cards")
    card = picture("kit/cards.pdf", 0, 4).crop((0, 0, 440, 340))
    assert coloured_area(card, RED)[1] < coloured_area(card, BLUE)[1]
    assert stored_pictures("kit/cards.pdf") == [(113, 225)] * 3
    assert Path("kit/cards.pdf").read_bytes().count(b"/Subtype /Image") == 1


@pytest.mark.parametrize(
    ("mode", "fill", "seen"),
    [
        ("RGBA", (0, 0, 255, 128), (127, 127, 255)),
        ("I;16", 25700, (100, 100, 100)),
        ("1", 0, (0, 0, 0)),
    ],
)
def test_any_kind_of_png_prints_as_it_looks_on_white(mode, fill, seen):
    deck_with("a.png")
    Image.new(mode, (400, 400), fill).save("deck/a.png")
    run("print deck -o kit --only cards")
    image = picture("kit/cards.pdf", 0, 4)
    assert image.getpixel((4 * 95, 4 * 32)) == pytest.approx(seen, abs=2)


def test_six_pictures_fit_in_two_columns():
    deck_with("a.png", *["b.png"] * 5)
    Image.new("RGB", (600, 400), RED).save("deck/a.png")
    Image.new("RGB", (600, 400), BLUE).save("deck/b.png")
    run("print deck -o kit --only cards")
    assert printed_size(RED) == pytest.approx((21, 14), abs=0.6)
    assert len(stored_pictures("kit/cards.pdf")) == 6
    assert all(row[2] in text_of("kit/cards.pdf") for row in rows(1))


def test_a_picture_with_no_room_is_an_overflow_at_its_cell():
    deck_with("a.png", "a.png", "a.png")
    Image.new("RGB", (1200, 400)).save("deck/a.png")
    assert found("deck") == {("overflow", "E4")}
    run("print deck -o kit", code=1)
    run("print deck -o kit --only cards --draft")


@pytest.mark.parametrize(
    ("size", "kept", "reason"),
    [((40, 30), 1, "blurry"), ((2000, 200), 1, "Crop"), ((400, 400), 0.5, "damaged")],
)
def test_a_picture_that_would_print_badly_is_a_warning_at_its_cell(size, kept, reason):
    path = deck_with("a.png") / "a.png"
    Image.effect_noise(size, 60).save(path)
    data = path.read_bytes()
    path.write_bytes(data[: int(len(data) * kept)])
    (finding,) = findings("deck")
    assert (finding["rule"], finding["cell"]) == ("bad-picture", "E2")
    assert reason in finding["message"]
    assert reason in run("print deck -o kit --only cards").stderr


@pytest.mark.parametrize("target", ["png", "game-crafter", "tabletop"])
def test_pictures_and_the_credit_reach_the_exports(target):
    deck_with("a.png", settings='credit = "CC BY-SA 4.0"')
    Image.new("RGB", (400, 400), RED).save("deck/a.png")
    run(f"export deck --to {target} -o out")
    front = Image.open(next(Path("out").glob("*front*.png"))).convert("RGB")
    assert coloured_area(front.reduce(front.width // 200), RED)
    assert Path("out/credit.txt").read_text() == "CC BY-SA 4.0\n"


def test_the_logo_cover_dedication_and_whole_credit_are_on_their_parts():
    credit = " ".join(f"Author{n}," for n in range(55)) + " *CC BY-SA*"
    write_deck(
        settings=f'logo = "l.png"\ncover = "c.jpg"\ndedication = "For 4b"\ncredit = "{credit}"'
    )
    Image.new("RGB", (400, 200), RED).save("deck/l.png")
    Image.new("RGB", (900, 900), BLUE).save("deck/c.jpg")
    run("print deck -o kit --board one-page")
    counts = {
        part: len(stored_pictures(f"kit/{part}.pdf")) for part in ("cards", "board", "box", "rules")
    }
    assert counts == {"cards": 2, "board": 2, "box": 2, "rules": 1}
    for part in ("box", "rules"):
        assert credit in text_of(f"kit/{part}.pdf")
        assert "For 4b" in text_of(f"kit/{part}.pdf")


@pytest.mark.parametrize("name", ["gone.png", "../outside.png", "https://example.org/a.png"])
def test_a_logo_that_cannot_be_had_is_a_warning(name):
    write_deck(settings=f'logo = "{name}"')
    Image.new("RGB", (400, 400)).save("outside.png")
    assert "The logo" in run("print deck -o kit --only rules").stderr
    assert not stored_pictures("kit/rules.pdf")


def test_the_board_and_the_box_have_bleed_and_trim_boxes_for_a_shop():
    run(f"print {write_deck()} -o kit --only board,box --board one-page --bleed 3")
    for part in ("board", "box"):
        page = pypdf.PdfReader(f"kit/{part}.pdf").pages[0]
        assert (page.bleedbox.width - page.trimbox.width) / MM == pytest.approx(6, abs=0.01)
    assert pypdf.PdfReader("kit/board.pdf").pages[0].trimbox.width / MM == pytest.approx(500)
    assert picture("kit/board.pdf", 0, 1).getpixel((0, 0)) == (0xFD, 0xF3, 0xDC)
