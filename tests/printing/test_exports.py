import json
from pathlib import Path

import pypdf
import pytest
from helpers import HEADER, rows, run, write_deck
from hypothesis import given
from hypothesis import strategies as st
from pdfs import page_texts
from PIL import Image, ImageChops, ImageStat

from deckkit import load_deck
from deckkit.deck.colours import rgb
from deckkit.printing.exports.palettes import with_palette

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
    mode = "P" if "png" in options else "RGB"
    assert {(picture.size, picture.mode) for picture in pictures.values()} == {(size, mode)}
    back = pictures["card-001-back.png"].convert("RGB")
    assert back.getpixel((0, 0)) == back.getpixel((size[0] - 1, size[1] - 1)) == BACK
    if "png" not in options:
        for picture in pictures.values():
            left, top, right, bottom = (
                picture.convert("L").point(lambda v: v < 200 and 255).getbbox()
            )
            assert min(left, top, size[0] - right, size[1] - bottom) >= 72, "inside the safe area"


def colours_of(picture):
    return {colour for _, colour in picture.convert("RGB").getcolors(2**20)}


def test_a_palette_keeps_the_categories_colours_and_the_edges_of_type():
    run(f"export {write_deck()} --to png -o small")
    run("export deck --to game-crafter -o shop")
    chips = {tuple(round(255 * v) for v in rgb(c.colour)) for c in load_deck("deck").categories}
    assert chips | {ACCENT, (255, 255, 255)} <= colours_of(Image.open("small/card-001-front.png"))
    exact = Image.open("shop/card-001-front.png")
    assert len(colours_of(exact)) > 256
    error = ImageChops.difference(exact, with_palette(exact).convert("RGB")).convert("L")
    assert error.getextrema()[1] < 32
    assert ImageStat.Stat(error, error.point(lambda v: v and 255)).mean[0] < 4


@given(
    st.lists(
        st.tuples(*[st.integers(0, 255)] * 3),
        min_size=1,
        max_size=30,
        unique_by=lambda colour: tuple(channel // 4 for channel in colour),
    )
)
def test_any_flat_colours_stay_exact_among_many_shades(flats):
    stripes = Image.new("RGB", (1, len(flats)))
    stripes.putdata(flats)
    drawing = stripes.resize((400, 20 * len(flats)), Image.Resampling.NEAREST)
    blends = stripes.resize((8, drawing.height), Image.Resampling.BILINEAR)
    drawing.paste(blends)
    flat = (8, 0, *drawing.size)
    assert with_palette(drawing).convert("RGB").crop(flat).tobytes() == drawing.crop(flat).tobytes()


@pytest.mark.parametrize(
    ("target", "with_photo", "without"),
    [("png", "card-001-front", "card-002-front"), ("tabletop", "fronts-1", "option-die")],
)
def test_a_picture_with_a_photo_in_it_keeps_every_colour(target, with_photo, without):
    table = [[*row, ""] for row in rows()]
    table[0][-1] = "sky.png"
    folder = write_deck(table, header=[*HEADER, "Picture"])
    # A grey photo has so few colours that counting them would not give it away.
    Image.linear_gradient("L").resize((600, 600)).save(f"{folder}/sky.png")
    run(f"export deck --to {target} -o out")
    assert [Image.open(f"out/{name}.png").mode for name in (with_photo, without)] == ["RGB", "P"]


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
        assert faces.convert("RGB").getpixel((faces.width - 20, faces.height - 20)) == ACCENT
    assert all(f"/quiz/{path.name}" in text for path in Path("out").glob("*.png"))
