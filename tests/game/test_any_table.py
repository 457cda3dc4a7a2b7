"""Playtests with two to eight players, two to six categories, and some of the cards."""

import re
from pathlib import Path

import pytest
from game.playing import draws, moves, steps
from helpers import HEADER, rows, run, write_csv, write_deck
from hypothesis import given
from hypothesis import strategies as st

from deckkit.game.rules import ASKERS_CHOICE

SUBJECTS = ["Art", "Fun: Film", "Fun: Games", "Maths", "Rivers", "Zoology"]
FREE_CHOICE = "--players Ann,Bob --seed 1"
"""With five categories, the first roll is asker's choice and Jump Ship."""


def write_subjects(count):
    table = [
        [subject, f"What is item {number}{'abcdef'[index]} called?", f"Thing{number}x{index}"]
        for number in range(3)
        for index, subject in enumerate(SUBJECTS[:count])
    ]
    return write_csv("quiz.csv", [HEADER[1:], *table])


def play(deck, options, typed="", log="game.jsonl"):
    Path(log).unlink(missing_ok=True)
    return run(f"playtest {deck} {options} --log {log}", typed=typed).stdout


@pytest.mark.slow
@given(st.integers(2, 8), st.integers(2, 6), st.sampled_from(["smart", "random"]), st.data())
def test_any_table_plays_to_the_end_and_resumes_from_any_step(players, categories, bot, data):
    seed = data.draw(st.integers(0, 99))
    screen = play(
        write_subjects(categories), f"--bots {players} --bot {bot} --track 3 --seed {seed}"
    )
    assert "wins, as" in screen.splitlines()[-1]
    assert ("house rule of deckkit's own" in screen) == (players < 4)
    assert max(map(len, screen.splitlines())) <= 80
    for subject, letter in re.findall(r"(?m)^(.*), card \d\n  What is item \d(.)", screen):
        assert subject == SUBJECTS["abcdef".index(letter)]
    lines = Path("game.jsonl").read_bytes().splitlines(keepends=True)
    Path("cut.jsonl").write_bytes(b"".join(lines[: data.draw(st.integers(1, len(lines)))]))
    run("playtest --resume cut.jsonl")
    assert steps("cut.jsonl") == steps()


@pytest.mark.slow
@given(
    st.integers(2, 8),
    st.integers(2, 6),
    st.lists(st.sampled_from(["1", "2", "4", "", "y", "n", "/undo", "/card", "/overrule"])),
)
def test_any_typing_at_any_table_leaves_a_game_that_resumes_at_its_turn(players, count, lines):
    options = f"--players Ann,Bob --bots {players - 2} --track 2 --seed 1"
    screen = play(write_subjects(count), options, "\n".join(lines * 5))
    resumed = run("playtest --resume game.jsonl").stdout
    assert ("wins, as" in resumed) == ("--resume" not in screen)
    assert "wins, as" in resumed or f"== Turn {len(moves('answer')) + 1}:" in resumed


def test_undo_goes_back_through_an_askers_choice_and_says_where_things_stand():
    deck = write_subjects(5)
    screen = play(deck, FREE_CHOICE, "maths\n1\n/undo\n/undo\nriv\n2\n")
    _, first, undone, undone_twice = screen.split("== Turn 1")
    assert all("Asker's choice and Jump Ship" in shown for shown in (first, undone, undone_twice))
    assert "Bob chooses Maths." in undone
    assert "Rivers, card" in undone_twice
    assert (moves("roll"), moves("category")) == ([(ASKERS_CHOICE, "Jump Ship")], [4])


def test_a_bots_choice_of_category_is_told_in_full():
    screen = play(write_subjects(4), "--bots 2 --seed 1")
    assert set(re.findall(r"chooses (Fun.*)\.", screen)) == {"Fun: Film", "Fun: Games"}


def test_a_leader_alone_neither_confers_nor_picks():
    screen = play(write_deck(), "--bots 2 --bot random --seed 1")
    assert "jumps ship" in screen
    assert not re.search("confers|picks (who|one)|Following|follower|overthrows", screen)


def test_questions_without_categories_are_played_by_their_rows():
    sheet = write_csv("quiz.csv", [HEADER[2:], *(row[2:] for row in rows(2))])
    assert re.search(r"The dice show Question \d and", play(sheet, "--bots 4 --seed 1"))
    assert {draw.category for draw in draws()} == set("123456")
    assert "Questions in row 6" in run(f"simulate {sheet} --games 5").stdout


def test_a_game_is_not_resumed_with_another_number_of_categories():
    play(write_subjects(5), FREE_CHOICE)
    write_subjects(4)
    assert "began with 5 categories" in run("playtest --resume game.jsonl", code=2).stderr


def test_easy_questions_go_to_the_player_named_when_they_answer_alone():
    table = [[*row, "hard" if row[0] % 2 else "easy"] for row in rows(40)]
    deck = write_deck(table, header=[*HEADER, "Difficulty"])
    screen = play(deck, "--bots 3 --easy-for 'ada (bot)' --seed 1 --track 30")
    asked = re.findall(r"(?m)^[\w ]+: (.*)\.\n\n.*, card (\d+)", screen)
    alone = [int(card) % 2 for who, card in asked if who.startswith("Ada (bot) answers")]
    with_a_team = [int(card) % 2 for who, card in asked if who.endswith("led by Ada (bot)")]
    assert len(alone) > 5
    assert (set(alone), set(with_a_team)) == ({0}, {0, 1})


def test_easy_for_needs_a_player_and_says_when_nothing_is_easy():
    command = f"playtest {write_deck()} --players Ann,Bob --easy-for"
    assert "Name Ann or Bob" in run(f"{command} Kim", code=2).stderr
    assert not Path("deck/playtests").exists()
    assert "no question is easy" in run(f"{command} Bob").stderr


def test_only_the_chosen_cards_are_played_even_after_resuming():
    play(write_deck(rows(9)), "--players Ann,Bob --cards 2-3,7 --seed 1")
    run("playtest --resume game.jsonl", typed="1\n\ny\n" * 12)
    assert {draw.card for draw in draws()} == {2, 3, 7}


@pytest.mark.parametrize(("cards", "code"), [("9", 2), ("two", 2), ("1", 1)])
def test_cards_that_cannot_be_played_are_refused_before_anything_is_asked(cards, code):
    result = run(f"playtest {write_deck(rows(3)[1:])} --cards {cards}", code=code)
    assert "--cards" in result.stderr
    assert not result.stdout


@pytest.mark.parametrize("option", ["--cards 1", "--easy-for Ann", "--options all"])
def test_a_resumed_game_keeps_its_settings(option):
    assert "from the log" in run(f"playtest --resume game.jsonl {option}", code=2).stderr
