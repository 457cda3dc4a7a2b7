"""What format 1 stored, which every later version must open. Never edit these fixtures."""

import json
import shutil
from pathlib import Path

import pytest
from game.playing import draws, steps, verdicts
from helpers import FIXTURES, found, run
from pdfs import page_sizes, picture, text_of

from deckkit import load_deck
from deckkit.cli.options import settings_folder
from deckkit.game.log import Log, question_id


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


def test_a_seed_still_gives_the_game_and_the_figures_that_it_gave():
    run("playtest deck --bots 5 --seed 1 --log game.jsonl")
    assert steps() == steps(FIXTURES / "game-1/six-categories.jsonl")
    options = "--players 5 --games 20 --seed 1 --bot smart,random,smart,random,random"
    figures = json.loads((FIXTURES / "game-1/six-categories.json").read_bytes())
    assert json.loads(run(f"simulate deck {options} --format json").stdout) == figures


def test_a_log_of_three_players_with_their_own_categories_and_language_resumes():
    shutil.copytree(FIXTURES / "game-1", ".", dirs_exist_ok=True)
    output = run("playtest --resume game.jsonl", typed="c\n").stdout
    assert "Zug 3: Uwe" in output
    assert verdicts() == [True, True, True]
    *_, stored, new = draws()
    assert (new.card, new.id, new.options) == (1, stored.id, ("Donau", "Elbe", "Rhein"))
    assert Log.read(Path("game.jsonl")).start.easy_for == [2]
    assert {draw.id for draw in draws()} <= {
        *map(question_id, load_deck("fragen.csv", own_categories=True).questions)
    }
