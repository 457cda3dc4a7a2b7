import json
from pathlib import Path

import pypdf
import pytest
from helpers import rows, run, write_deck
from pdfs import page_texts
from PIL import Image

BACK, ACCENT = (0xFD, 0xF3, 0xDC), (0x1D, 0x2A, 0x44)


@pytest.mark.parametrize(
    ("options", "size"),
    [
        ("png --dpi 100", (350, 250)),
        ("game-crafter", (825, 1125)),
        ("make-playing-cards", (822, 1122)),
        ("game-crafter --card-size bridge", (750, 1125)),
    ],
)
def test_a_picture_for_each_face_at_the_exact_size(options, size):
    write_deck(settings='theme.colours.ground = "#fdf3dc"')
    run(f"export deck --to {options} -o out")
    pictures = {path.name: Image.open(path) for path in Path("out").iterdir()}
    assert sorted(pictures) == [
        f"card-00{n}-{side}.png" for n in (1, 2) for side in ("back", "front")
    ]
    assert {(picture.size, picture.mode) for picture in pictures.values()} == {(size, "RGB")}
    back = pictures["card-001-back.png"]
    assert back.getpixel((0, 0)) == back.getpixel((size[0] - 1, size[1] - 1)) == BACK
    if "png" not in options:
        for picture in pictures.values():
            left, top, right, bottom = (
                picture.convert("L").point(lambda v: v < 200 and 255).getbbox()
            )
            assert min(left, top, size[0] - right, size[1] - bottom) >= 72, "inside the safe area"


def test_pictures_left_from_an_earlier_export_are_pointed_out():
    export = f"export {write_deck(rows(3))} --to png --dpi 30 -o up"
    assert "earlier" not in run(export).stderr
    assert "4 files, from card-002-back.png to card-003" in run(f"{export} --cards 1").stderr


def test_a_shop_pdf_has_a_face_to_a_page_with_trim_and_bleed():
    run(f"export {write_deck()} --to shop-pdf -o out")
    pages = pypdf.PdfReader("out/cards-shop.pdf").pages
    assert len(pages) == 4
    assert list(pages[3].trimbox) == pytest.approx([9, 9, 189, 261])
    assert list(pages[3].bleedbox) == pytest.approx([0, 0, 198, 270])
    assert "Thing2ww" in page_texts("out/cards-shop.pdf")[3]


def test_a_size_that_a_shop_does_not_list_and_a_deck_with_errors_are_refused():
    assert (
        "shop-pdf"
        in run(f"export {write_deck()} --to game-crafter --card-size tarot", code=2).stderr
    )
    run(f"export {write_deck(rows()[1:])} --to png", code=1)
    assert not Path("output").exists()


def test_tabletop_has_the_whole_game_and_hides_held_cards():
    run(
        f"export {write_deck(rows(35))} --to tabletop -o out --image-url https://example.test/quiz/"
    )
    text = Path("out/game.json").read_text()
    deck, *others = json.loads(text)["ObjectStates"]
    assert [thing["Name"] for thing in others] == [
        "Custom_Board",
        *["Custom_Dice"] * 2,
        *["Figurine_Custom"] * 2,
        "Bag",
    ]
    assert len(others[-1]["ContainedObjects"]) == 8
    assert deck["DeckIDs"] == [*range(100, 134), 200]
    for sheet in deck["CustomDeck"].values():
        assert (sheet["BackIsHidden"], sheet["UniqueBack"]) == (False, True)
        faces = Image.open(Path("out", sheet["FaceURL"].removeprefix("https://example.test/quiz/")))
        assert max(faces.size) <= 4096
        assert faces.width / sheet["NumWidth"] > 800
        assert faces.getpixel((faces.width - 20, faces.height - 20)) == ACCENT
    assert all(f"/quiz/{path.name}" in text for path in Path("out").glob("*.png"))
