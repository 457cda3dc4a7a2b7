import json
import re
import subprocess
from pathlib import Path

import pytest
from game.playing import draws, steps, verdicts
from helpers import CODES, DECKKIT, HEADER, rows, run, write_csv, write_deck
from hypothesis import given
from hypothesis import strategies as st

from deckkit import load_deck
from deckkit.game.evidence import gather
from deckkit.game.log import Log, question_id
from deckkit.game.playtest import Playtest

PEOPLE = "--players Ann,Bob,Cy,Di --seed 1"
RIGHT_ALOUD = "1\n\ny\n"


def play(typed, options=PEOPLE, log="game.jsonl"):
    if not Path("deck").exists():
        write_deck(rows(20))
    return run(f"playtest deck {options} --log {log}", typed=typed).stdout


def first_draw():
    play("1\n", log="peek.jsonl")
    return draws("peek.jsonl")[0]


def test_a_whole_game_through_the_real_prompts():
    write_deck(rows(20), "game.track = 3")
    game = subprocess.Popen(
        [*DECKKIT, "playtest", "deck", "--seed", "2"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    screen = ""
    while character := game.stdout.read(1):
        screen += character
        if screen.endswith("\n> "):
            prompt = screen.splitlines()[-2]
            reply = "Ann, Bob" if "Who is" in prompt else "1" if "choose" in prompt else ""
            if "type the answer" in prompt:
                reply = "thing" + re.findall(r"item (\w+)", screen)[-1]
                assert reply not in screen.lower(), "the answer is hidden until it is given"
            print(reply, file=game.stdin, flush=True)
    assert game.wait() == 0
    assert re.search(r"wins, as \w+ leader", screen)
    assert "How people did" in screen
    assert "100%" in screen
    assert max(map(len, screen.splitlines())) <= 80
    assert "\x1b" not in screen
    assert len(list(Path("deck/playtests").glob("*.jsonl"))) == 1


def test_bots_play_straight_through_the_same_way_each_time_and_prove_nothing():
    write_deck(rows(20))
    first, second = (run("playtest deck --bots 8 --seed 3").stdout for _ in range(2))
    assert first == second
    assert "wins" in first.splitlines()[-1]
    assert max(map(len, first.splitlines())) <= 80
    assert not gather(map(Log.read, Path("deck/playtests").iterdir()))


@pytest.mark.parametrize(
    ("options", "way_out"),
    [
        ("--players Ann", "--bots"),
        ("--bots 0", "--players"),
        ("--bots 9", "groups, each holding one totem"),
        ("--players A,B --bots 7", "groups, each holding one totem"),
    ],
)
def test_other_totals_are_a_wrong_call(options, way_out):
    refusal = run(f"playtest {write_deck()} {options}", code=2).stderr
    assert "2 to 8" in refusal
    assert way_out in refusal


def test_names_with_spaces_between_them_are_answered_with_the_option_to_type():
    assert "--players Ann,Bob,Cy" in run("playtest starter --players Ann, Bob, Cy", code=2).stderr


def test_logs_of_loose_sheets_and_the_starter_deck_go_under_output():
    run(f"playtest {write_csv('quiz.csv', [HEADER, *rows()])} --bots 4")
    run("playtest --bots 4")
    assert {path.parts[1] for path in Path().glob("output/*/playtests/*.jsonl")} == {
        "quiz",
        "starter",
    }


def test_a_loose_sheets_logs_go_beside_it():
    run(f"playtest {write_csv('school/quiz.csv', [HEADER, *rows()])} --bots 4")
    assert [path.parent for path in Path().rglob("*.jsonl")] == [
        Path("school/output/quiz/playtests")
    ]


def test_each_question_uses_a_new_card_and_none_comes_again_before_its_category_is_spent():
    write_deck(rows(5), "game.track = 40")
    play("", "--bots 4 --seed 1")
    assert len({draw.card for draw in draws()[:5]}) == 5
    for code in CODES:
        asked = [draw.id for draw in draws() if draw.category == code]
        assert len(set(asked[:5])) == 5


def test_only_an_equal_answer_counts_by_itself_and_the_table_can_overrule():
    answer = first_draw().answer
    assert "Does the table accept it?" in play(f"1\n{answer}x\nn\n", log="close.jsonl")
    assert verdicts("close.jsonl") == [False]
    play(f"1\nthe {answer.upper()}\n", log="equal.jsonl")
    assert verdicts("equal.jsonl") == [True]
    play(f"1\n{answer}\n/overrule\n", log="overruled.jsonl")
    assert verdicts("overruled.jsonl") == [False]


def test_an_accepted_form_counts_even_if_it_looks_like_a_command():
    write_deck([[*row, "Other; Help!"] for row in rows(3)], header=[*HEADER, "Accept"])
    play("1\nhelp\n")
    assert verdicts() == [True]


def test_undo_takes_back_a_verdict_and_its_evidence_but_not_the_dice():
    play(RIGHT_ALOUD * 2, log="straight.jsonl")
    play("1\n\nn\n/undo\n/undo\n" + RIGHT_ALOUD * 2)
    assert steps() == steps("straight.jsonl")
    assert [record.right for record in gather([Log.read(Path("game.jsonl"))]).values()] == [1, 1]


def test_help_another_card_and_flags_with_their_cells():
    output = play("?\n/undo\n/card\n1\n/card\n/flag\n2\nTwo answers\n/quit\n")
    first, second = draws()
    assert first.card != second.card
    assert "take another card" in output
    row = 2 + 6 * (second.card - 1) + CODES.index(second.category)
    assert f"cards.csv, C{row}: {second.question}\n      unclear: Two answers" in output


@pytest.mark.parametrize("damage", [b"", b'{"step": "mo', b"\xff\xfe"])
def test_resuming_gives_the_same_game_even_after_a_torn_line(damage):
    play(RIGHT_ALOUD * 4, log="straight.jsonl")
    assert "--resume" in play(RIGHT_ALOUD + "1\n")
    with Path("game.jsonl").open("ab") as file:
        file.write(damage)
    run("playtest --resume game.jsonl", typed="\ny\n" + RIGHT_ALOUD * 2)
    assert steps() == steps("straight.jsonl")
    assert all(json.loads(line) for line in Path("game.jsonl").read_text().splitlines())


def test_a_log_is_never_overwritten_and_a_damaged_one_is_named():
    play(RIGHT_ALOUD)
    assert "--resume" in run("playtest deck --bots 4 --log game.jsonl", code=2).stderr
    lines = Path("game.jsonl").read_text().splitlines()
    Path("game.jsonl").write_text("\n".join([lines[0], "oops", *lines[1:]]))
    assert "game.jsonl: line 2" in run("playtest --resume game.jsonl", code=2).stderr
    assert "not a playtest log" in run("playtest --resume deck/cards.csv", code=2).stderr


def test_later_games_prefer_new_questions_even_after_a_new_deal():
    play(RIGHT_ALOUD * 8, log="deck/playtests/1.jsonl")
    answered = {draw.id for draw in draws("deck/playtests/1.jsonl")[:8]}
    play(RIGHT_ALOUD * 8)
    assert not answered & {draw.id for draw in draws()}
    write_deck([[21 - row[0], *row[1:]] for row in reversed(rows(20))])
    assert answered <= set(map(question_id, load_deck("deck").questions))


def test_a_deck_with_errors_is_played_on_its_complete_cards():
    write_deck(rows(3)[1:])
    assert "2 complete cards" in run("playtest deck --bots 4 --log game.jsonl").stderr
    assert {draw.card for draw in draws()} == {2, 3}
    run(f"playtest {write_deck(rows(1)[1:])} --bots 4", code=1)


@pytest.mark.slow
@given(
    st.lists(
        st.sampled_from(
            [
                "1",
                "2",
                "3",
                "",
                "y",
                "n",
                "x",
                "/undo",
                "/card",
                "/overrule",
                "/flag",
                "/flag wrong",
                "/",
            ]
        ),
        max_size=60,
    ),
    st.integers(0, 9),
)
def test_any_typing_leaves_a_log_that_replays(lines, seed):
    Path("game.jsonl").unlink(missing_ok=True)
    output = play("\n".join(lines), f"--players Ann --bots 3 --seed {seed} --track 2")
    game = Playtest(load_deck("deck"), Log.read(Path("game.jsonl")), {})
    assert (game.state.winner is None) == ("--resume" in output)


@given(
    st.integers(0, 3000),
    st.integers(0, 40),
    st.sampled_from([b"", b"9", b"-1", b"null", b"\n", b'"', b"true", b"[]"])
    | st.binary(max_size=3),
)
def test_any_damage_to_a_log_is_survived_or_named(start, length, inserted):
    if not Path("whole.jsonl").exists():
        play(RIGHT_ALOUD * 3 + "/undo\n/flag wrong\n", log="whole.jsonl")
    data = Path("whole.jsonl").read_bytes()
    start %= len(data)
    Path("game.jsonl").write_bytes(data[:start] + inserted + data[start + length :])
    result = run("playtest deck --resume game.jsonl", code=None, typed=RIGHT_ALOUD)
    assert result.exit_code == 0 or "game.jsonl" in result.stderr or "--columns" in result.stderr


def test_a_slash_command_is_never_an_answer():
    write_deck([[*row[:3], "A flag"] for row in rows(3)])
    assert "Flagged as wrong" in play("1\n/flag\n1\n\n")
    assert not verdicts()
