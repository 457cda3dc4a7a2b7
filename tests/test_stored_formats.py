"""What format 1 stored, which every later version must open. Never edit these fixtures."""

import shutil

import pytest
from helpers import FIXTURES, found, run
from pdfs import page_sizes, picture, text_of

from deckkit import load_deck
from deckkit.cli.options import settings_folder


@pytest.fixture(autouse=True)
def _stored():
    shutil.copytree(FIXTURES / "format-1", ".", dirs_exist_ok=True)


def test_the_deck_folder_opens_whole():
    deck = load_deck("deck")
    assert (deck.name, len(deck.cards), len(deck.unplaced)) == ("Format One", 1, 5)
    assert (deck.settings.game.track, deck.settings.game.jump_ship_faces) == (3, 4)
    assert deck.cards[0].question("WW").answer == "Budapest"
    assert found("deck") == {("flagged", "C5")}


def test_its_theme_and_stock_and_a_saved_printer_apply():
    shutil.copytree("printers", settings_folder() / "printers")
    run("print deck -o new --only cards --printer attic")
    assert page_sizes("new/cards.pdf")[0] == (215.9, 279.4)
    assert "short edge" in text_of("new/cards.pdf")
    assert (0xEE, 0xF6, 0xE2) in [
        colour for _, colour in picture("new/cards.pdf", 1).getcolors(10**6)
    ]


def test_the_record_of_a_print_is_understood():
    assert "No card has changed" in run("print deck -o kit --changed").stdout


def test_the_playtest_log_resumes():
    output = run("playtest --resume deck/playtests/game.jsonl").stdout
    assert "Turn 3" in output
    assert "unclear: Two answers" in output
