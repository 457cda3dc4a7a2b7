import re

import pytest
from helpers import CODES, NAMES, rows, run, write_deck
from pdfs import inked_area, page_sizes, page_texts, picture, placed_texts, text_of


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", ["", "--paper letter --die-size 40", "--margin 15 --theme ink-saver"]
)
def test_every_page_keeps_out_of_the_printers_margin(options):
    run(f"print {write_deck(rows(40))} -o kit {options}")
    margin = 15 if "margin" in options else 6.35
    for part in ("labels", "board", "pieces", "box", "rules"):
        for page in range(len(page_sizes(f"kit/{part}.pdf"))):
            assert min(inked_area(f"kit/{part}.pdf", page)) >= margin - 0.2, (part, page)


@pytest.mark.parametrize("die", [16, 19])
def test_labels_fit_the_die_and_come_twice(die):
    write_deck(settings="game.jump_ship_faces = 4")
    run(f"print deck -o kit --only labels --die-size {die}")
    text = text_of("kit/labels.pdf")
    assert all(f"{name} set {' '.join(CODES)}" in text for name in ("One", "Spare"))
    assert "Jump Ship, on 4 of 6" in text
    assert "Overthrow, on 2 of 6" in text
    first = next(text for text in placed_texts("kit/labels.pdf")[0] if text.text == "WW")
    image = picture("kit/labels.pdf", 0, 10)
    row = [image.getpixel((x, round((297 - first.y + 2) * 10))) for x in range(image.width)]
    assert sum(pixel == (0x1F, 0x6F, 0xC4) for pixel in row) / 10 == pytest.approx(die - 3, abs=0.3)


def test_labels_land_on_a_label_sheet():
    run(f"print {write_deck()} -o kit --only labels --label-stock ol2050")
    assert page_sizes("kit/labels.pdf")[0] == (215.9, 279.4)
    image = picture("kit/labels.pdf", 0, 10)
    assert image.getpixel((127, 80)) == (0x1F, 0x6F, 0xC4)
    assert image.getpixel((127 + 159, 80)) == (0xF0, 0x78, 0xB0)


@pytest.mark.parametrize("track", [2, 20, 60])
def test_the_board_and_the_rules_follow_the_decks_track(track):
    run(f"print {write_deck(settings=f'game.track = {track}')} -o kit --board one-page")
    (board,) = placed_texts("kit/board.pdf")
    texts = [text.text for text in board]
    assert [int(text) for text in texts if text.isdigit()] == list(range(1, track))
    assert {"START", "FINISH", "THE CUP", "Your turn"} <= set(texts)
    assert all(name in text_of("kit/board.pdf") for name in NAMES)
    (rules,) = page_texts("kit/rules.pdf")
    assert f"{track} moves" in rules
    assert "2 cards" in rules


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_tiles_join_up_into_the_whole_board(paper):
    run(f"print {write_deck()} -o tiles --only board --paper {paper}")
    run("print deck -o whole --only board --board one-page --bleed 0")
    whole, sizes = picture("whole/board.pdf", 0, 2), page_sizes("tiles/board.pdf")
    assert len(sizes) == 4
    for page, (width, height) in enumerate(sizes):
        tile, (row, column) = picture("tiles/board.pdf", page, 2), divmod(page, 2)
        left, top = width - 258, height - 188
        points = [(x, y) for x in range(5, 500, 11) for y in range(5, 360, 11)]
        same = sum(
            max(
                abs(a - b)
                for a, b in zip(
                    tile.getpixel((round(left + x), round(top + y))),
                    whole.getpixel((500 * column + x, 360 * row + y)),
                    strict=True,
                )
            )
            < 90
            for x, y in points
        )
        assert same > 0.96 * len(points)


def test_the_pieces_are_all_there():
    run(f"print {write_deck()} -o kit --only pieces")
    text = text_of("kit/pieces.pdf")
    counts = [
        len(re.findall(f"(?:Red|Blue) {kind}", text)) for kind in ("leader", "follower", "mover")
    ]
    assert counts == [2, 6, 2]
    assert all(name in text for name in ("Drawing cup", "Category die", "Option die"))


def test_a_big_deck_gets_several_boxes():
    run("print -o kit --only box")
    assert re.findall(r"Tray for cards (\d+) to (\d+)", text_of("kit/box.pdf")) == [
        ("1", "200"),
        ("201", "400"),
    ]


def test_the_box_is_for_the_cards_that_are_printed():
    run("print -o kit --only box --cards 1-80")
    assert re.findall(r"Tray for cards (\d+) to (\d+)", text_of("kit/box.pdf")) == [("1", "80")]
