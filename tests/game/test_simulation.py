import json
from math import sqrt

import pytest
from helpers import HEADER, rows, run, write_csv, write_deck

# From solving the rules as a Markov chain: players, track, skill, mean turns, deviation, wins.
EXACT = [
    (4, 3, 0.6, 5.971, 1.385, [0.3525, 0.2111, 0.2168, 0.2195]),
    (5, 2, 0.5, 4.707, 1.580, [0.3357, 0.1311, 0.1849, 0.1757, 0.1726]),
    (6, 3, 0.3, 7.779, 2.971, [0.2892, 0.1479, 0.1266, 0.1406, 0.1576, 0.1382]),
    (8, 3, 0.6, 6.073, 1.432, [0.3010, 0.0796, 0.0784, 0.1085, 0.1318, 0.1161, 0.1056, 0.0789]),
    (4, 20, 0.6, 36.981, 3.278, [0.2618, 0.2470, 0.2467, 0.2445]),
]


def simulate(options):
    return json.loads(run(f"simulate {write_deck()} --seed 1 --format json {options}").stdout)


@pytest.mark.parametrize(("players", "track", "skill", "mean", "deviation", "wins"), EXACT)
@pytest.mark.slow
def test_simulation_matches_the_exact_figures(players, track, skill, mean, deviation, wins):
    games = 4000 if track == 20 else 15_000
    report = simulate(
        f"--players {players} --track {track} --skill {skill} --games {games} --bot random"
    )
    assert report["games"] == sum(report["histogram"].values()) == games
    assert report["mean_turns"] == pytest.approx(mean, abs=3.5 * deviation / sqrt(games))
    assert report["turns_deviation"] == pytest.approx(deviation, rel=0.05)
    for found, exact in zip(report["wins_by_seat"], wins, strict=True):
        assert found == pytest.approx(exact, abs=3.5 * sqrt(exact * (1 - exact) / games))


def in_categories(count):
    return write_csv(
        "quiz.csv", [HEADER, *([n, f"Topic {code}", *rest] for n, code, *rest in rows(1)[:count])]
    )


@pytest.mark.parametrize(("categories", "bot"), [(2, "random"), (4, "smart"), (5, "random")])
def test_fewer_categories_are_asked_evenly(categories, bot):
    options = f"--games 150 --seed 1 --bot {bot} --format json"
    report = json.loads(run(f"simulate {in_categories(categories)} {options}").stdout)
    even = [report["mean_turns"] / categories] * categories
    assert list(report["asked_by_category"].values()) == pytest.approx(even, rel=0.1)


def test_askers_choice_leaves_the_exact_figures_as_they_are():
    players, track, _, mean, deviation, wins = EXACT[0]
    options = f"--players {players} --track {track} --games 5000 --seed 1 --format json"
    report = json.loads(run(f"simulate {in_categories(4)} {options}").stdout)
    assert report["mean_turns"] == pytest.approx(mean, abs=3.5 * deviation / sqrt(5000))
    assert report["wins_by_seat"] == pytest.approx(wins, abs=0.024)


@pytest.mark.parametrize(("players", "ranks"), [(2, 0), (3, 2), (4, 2)])
def test_the_house_rule_is_announced_and_only_ranks_that_differ_are_compared(players, ranks):
    result = run(f"simulate {write_deck()} --players {players} --games 10")
    assert ("house rule of deckkit's own" in result.stderr) == (players < 4)
    assert result.stdout.count("\nSeat ") == players
    assert result.stdout.count("\nThe ") == ranks


def test_the_smart_bot_beats_the_random_one():
    report = simulate("--track 6 --games 2000 --bot random,smart,random,random")
    plain = simulate("--track 6 --games 2000")
    assert report["intervals"]["wins_by_seat"][1][0] > plain["intervals"]["wins_by_seat"][1][1]


def test_skill_by_seat_and_by_category():
    assert simulate("--games 200 --skill 0.5 --skill 3=0.01")["wins_by_seat"][2] < 0.04
    assert simulate("--games 200 --skill 1 --skill WW=0.1")["mean_swaps"] > 0
    assert simulate("--games 200 --skill 1")["mean_swaps"] == 0


def test_a_track_is_suggested_for_a_play_time():
    assert simulate("--games 10 --minutes 37 --pace 60")["suggestion"]["track"] == 20


def test_the_text_report_repeats_with_its_seed_and_fits_80_columns():
    first, second = (run(f"simulate {write_deck()} --games 100 --seed 5").stdout for _ in range(2))
    assert first == second
    assert "95% interval" in first
    assert "█" in first
    assert max(map(len, first.splitlines())) <= 80


@pytest.mark.parametrize(
    "options",
    [
        "--players 1",
        "--players 9",
        "--skill 60",
        "--skill 9=0.5",
        "--skill 0",
        "--bot clever",
        "--track 61",
        "--pace nan",
        "--minutes nan",
    ],
)
def test_wrong_calls(options):
    assert run(f"simulate {write_deck()} {options}", code=2).stderr
