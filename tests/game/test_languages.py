"""The game at the console, in each language."""

import re
import tomllib
from pathlib import Path

import pytest
from game.playing import moves, steps, verdicts
from helpers import CODES, ROOT, run, write_deck

from deckkit.game.log import Log

LANGUAGES = {
    path.stem: tomllib.loads(path.read_text("utf-8"))
    for path in sorted(ROOT.glob("templates/languages/*.toml"))
}
IN_BOTH = "also deckkit die enter person so start team teams totems was"
COMMANDS = "/help\n/undo\n/card\n/overrule\n/flag\n/what\nx\n"


@pytest.fixture(autouse=True)
def _deck_without_words():
    write_deck(
        [
            [card, code, f"{card} + {n}?", card + n]
            for card in (1, 2)
            for n, code in enumerate(CODES)
        ]
    )


def words(text):
    return set(re.findall(r"[^\W\d]{2,}", text.lower()))


def vocabulary(language):
    return words(re.sub(r"'\w+':|\{\w+}|\\n", " ", str(LANGUAGES[language])))


def play(language, options, typed="", log="game.jsonl"):
    return run(f"playtest deck --language {language} {options} --log {log}", typed=typed).stdout


def whole_game(language):
    """With every command and every kind of answer. In any language, 1 is yes and 2 is no."""
    turns = "1\n\n1\n2\n2\n77\n2\n/overrule\n/flag\n3\n99\n/card\n/undo\n" * 30
    return play(language, "--track 6 --seed 3", f"Uwe, Kim\n1\n{COMMANDS}{turns}")


def test_a_german_game_shows_no_english():
    screen = whole_game("de") + play("de", "--bots 5 --seed 1", log="bots.jsonl")
    assert all(LANGUAGES["de"]["report"][part] in screen for part in ("prompt", "flagged"))
    shown = words(re.sub(r"(?m)^> .*|/\w+|\w+\s+\(bot\)|Uwe|Kim|cards.csv", "", screen))
    assert not shown - vocabulary("de")
    assert not shown & vocabulary("en") - words(IN_BOTH)


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_fits_the_screen_and_logs_the_same_identifiers(language):
    screen = whole_game(language) + play(language, "--bots 8 --track 29 --seed 1", log="bots.jsonl")
    assert max(map(len, screen.splitlines())) <= 80
    assert "{" not in screen
    assert set(moves("action")) <= {"Team Challenge", "Jump Ship", "Overthrow"}
    assert {step.category for step in steps() if step.step == "draw"} <= set(CODES)
    flags = {step.flag for step in Log.read(Path("game.jsonl")).steps if step.step == "flag"}
    assert {"too easy"} <= flags <= {"wrong", "unclear", "too easy", "too hard"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_word_for_yes_and_no_is_understood(language):
    yes, no = (LANGUAGES[language]["game"][reply].split() for reply in ("yes", "no"))
    # Two leaders who always roll Overthrow have nothing to choose.
    write_deck(settings="game.jump_ship_faces = 0")
    play(language, "--players A,B --seed 1", "".join(f"\n{word}\n" for word in yes + no))
    assert verdicts() == [True] * len(yes) + [False] * len(no)


def test_a_game_resumes_in_its_language_or_in_another():
    too_hard = LANGUAGES["de"]["flag"]["too_hard"]
    play("de", "--players Uwe,Kim --seed 1", f"1\n/flag {too_hard} Kopfrechnen\n")
    assert f"{too_hard}: Kopfrechnen" in run("playtest --resume game.jsonl").stdout
    assert "too hard: Kopfrechnen" in run("playtest --resume game.jsonl --language en").stdout
