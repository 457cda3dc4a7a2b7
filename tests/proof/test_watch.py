import os
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from helpers import HEADER, rows, write_csv, write_deck
from PIL import Image
from playwright.sync_api import expect
from proof.browsing import (
    PHONE,
    both_widths,
    cards_shown,
    choose,
    is_on_screen,
    lit_rows,
    scroll_to,
    top_card,
    top_of,
)

pytestmark = pytest.mark.slow
SHEET = Path("deck/cards.csv")


@pytest.fixture
def table():
    table = rows(60)
    for card in range(10, 61, 10):
        table[card * 6 - 1][2] = f"What is the latest item {card} called?"
    write_deck(table)
    return table


def reword(page, table, card):
    table[card * 6 - 1][2] = text = f"What is new on {card}?"
    write_csv(SHEET, [HEADER, *table])
    expect(page.locator(f"#card-{card}")).to_contain_text(text)
    expect(page.locator("#checking")).to_have_count(0)


@both_widths
def test_the_next_finding_takes_the_place_of_one_that_is_mended(page, table, watch, window):
    page.set_viewport_size(window)
    page.goto(watch())
    choose(page, "rule", "goes-stale")
    scroll_to(page, 40)
    place = top_of(page, 40).expected
    for mended, following in [(40, 50), (50, 60), (60, 30)]:
        reword(page, table, mended)
        assert top_of(page, following) == place


def test_the_filter_stays_when_its_last_finding_is_mended(page, table, watch):
    for card in range(10, 51, 10):
        table[card * 6 - 1][2] = f"What is old on {card}?"
    write_deck(table)
    page.goto(watch())
    scroll_to(page, 33)
    choose(page, "rule", "goes-stale")
    reword(page, table, 60)
    expect(page.locator("#rule")).to_have_value("goes-stale")
    expect(page.locator("#nothing")).to_contain_text("No goes-stale findings are left.")
    page.get_by_role("button", name="Clear finding").click()
    assert top_card(page) == 33


def test_a_save_replaces_only_the_cards_that_it_changed(page, table, watch):
    page.goto(watch())
    page.fill("#search", "what")
    scroll_to(page, 20)
    place = top_of(page, 20).expected
    page.locator("article").evaluate_all("cards => cards.forEach((card) => (card.isOld = true))")
    reword(page, table, 20)
    assert page.locator("article").evaluate_all(
        "cards => cards.filter((card) => !card.isOld).map((card) => card.id)"
    ) == ["card-20"]
    expect(page.locator("#card-20 .match")).to_have_count(6)
    expect(page.locator("#search")).to_be_focused()
    write_csv(SHEET, [HEADER, *table[6:]])
    expect(page.locator("#card-1")).to_have_count(0)
    assert top_of(page, 20) == place


SPOILINGS = {
    "cut short": lambda whole: SHEET.write_bytes(whole[: len(whole) // 2]),
    "header alone": lambda whole: SHEET.write_bytes(whole.splitlines(True)[0]),
    "renamed away": lambda _: SHEET.rename("deck/cards.tmp"),
    "unreadable": lambda _: SHEET.write_bytes(b"PK\x03\x04half"),
}


@pytest.mark.parametrize("spoiling", SPOILINGS)
def test_a_half_saved_sheet_leaves_the_last_good_page_and_file(page, table, watch, spoiling):
    page.set_viewport_size(PHONE)
    page.goto(watch())
    scroll_to(page, 50)
    good = Path("proof.html").read_bytes()
    SPOILINGS[spoiling](SHEET.read_bytes())
    expect(page.locator("#problem")).to_contain_text("last good version")
    assert is_on_screen(page, "#problem")
    assert (len(cards_shown(page)), Path("proof.html").read_bytes()) == (60, good)
    reword(page, table, 50)
    expect(page.locator("#problem")).to_be_hidden()
    assert top_card(page) == 50


def test_a_deck_that_was_meant_to_shrink_is_shown_at_the_second_save(page, table, watch):
    page.goto(watch())
    write_csv(SHEET, [HEADER, *table[:60]])
    expect(page.locator("#problem")).to_contain_text("had 360 questions and now has 60")
    write_csv(SHEET, [HEADER, *table[:60]])
    expect(page.locator("article")).to_have_count(10)
    expect(page.locator("#problem")).to_be_hidden()


def test_a_save_during_start_up_is_not_missed(page, table, watch, monkeypatch):
    """The save comes as the first page takes its name, when the sheet has been read."""
    Path("hook").mkdir()
    Path("hook/sitecustomize.py").write_text(
        "import pathlib, sys\n"
        "def save(event, _, sheet=pathlib.Path('deck/cards.csv')):\n"
        "    if event == 'os.rename' and b'Thing1ww' in (was := sheet.read_bytes()):\n"
        "        if str(_[1]).endswith('proof.html'):\n"
        "            sheet.write_bytes(was.replace(b'Thing1ww', b'Early bird'))\n"
        "sys.addaudithook(save)\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(Path("hook").resolve()), prepend=os.pathsep)
    page.goto(watch())
    expect(page.locator("#card-1")).to_contain_text("Early bird")


def test_a_theme_outside_the_decks_folder_is_watched(page, table, watch):
    theme = Path("mine.toml")
    theme.write_text("format = 1\n")
    page.goto(watch("deck", "--theme", "mine.toml"))
    theme.write_text('format = 1\ncolours.back = "#ccffcc"\nsizes.answer = 9\n')
    expect(page.locator("#card-1 .back > rect")).to_have_css("fill", "rgb(204, 255, 204)")
    expect(page.locator("#card-1 .back")).to_have_attribute("data-size", "9.0")


def test_pictures_are_watched_from_before_they_are_there(page, watch):
    table = [[*row, ""] for row in rows(1)]
    table[0][4] = "art/flag.png"
    write_deck(table, 'logo = "art/logo.png"', header=[*HEADER, "Picture"])
    Path("deck/art").mkdir()
    page.goto(watch())
    expect(page.locator("#stamps image")).to_have_count(0)
    for count, (name, colour) in enumerate([("flag", "red"), ("logo", "blue")], 1):
        Image.new("RGB", (300, 200), colour).save(f"deck/art/{name}.png")
        expect(page.locator("#stamps image")).to_have_count(count)
    expect(page.locator("li[data-rule=bad-picture]")).to_have_count(0)


def test_the_server_is_on_loopback_and_serves_one_page(table, watch):
    address = urlsplit(watch())
    assert address.hostname == "127.0.0.1"

    def status(path, **headers):
        connection = HTTPConnection(address.hostname, address.port)
        connection.request("GET", path, headers=headers)
        return connection.getresponse().status

    assert (status("/"), status("/cards.csv"), status("/../deck.toml")) == (200, 404, 404)
    assert status("/", Host="other.test") == 403


def test_loose_sheets_are_watched_in_their_own_categories(page, watch):
    subjects = {"WW": "Rivers", "PC": "Kings", "HL": "Insects"}
    table = [[subjects[code], *rest] for _, code, *rest in rows(3) if code in subjects]
    write_csv("quiz.csv", [HEADER[1:], *table])
    page.goto(watch("quiz.csv"))
    expect(page.locator("#category option")).to_have_text(["Any category", *subjects.values()])
    table[0][1] = "Which river is new?"
    write_csv("quiz.csv", [HEADER[1:], *table])
    expect(page.locator("article", has_text="Which river is new?")).to_have_count(1)
    assert (cards_shown(page), len(lit_rows(page, 1))) == ([1, 2, 3], 3)
