from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckkit import DeckkitError
from deckkit.game.rules import (
    ASKERS_CHOICE,
    BLUE,
    JUMP_SHIP,
    OVERTHROW,
    RED,
    TEAM_CHALLENGE,
    IllegalMoveError,
    Move,
    Totem,
    die_faces,
    draw_totems,
    legal_values,
    new_game,
    play,
    roll_dice,
)

RED_LEADER, RED_FOLLOWER, BLUE_LEADER, BLUE_FOLLOWER = range(4)
TOTEMS = (Totem(RED, True), Totem(RED, False), Totem(BLUE, True), Totem(BLUE, False))
FINISH = 5


def after(state, *values):
    for value in values:
        state, _ = play(state, Move(state.phase, value))
    return state


def turn(seat, *values, movers=(2, 2)):
    phase = "category" if movers[TOTEMS[seat].team] == FINISH else "roll"
    return after(new_game(TOTEMS, FINISH)._replace(seat=seat, movers=movers, phase=phase), *values)


def swapped(a, b):
    return tuple(TOTEMS[{a: b, b: a}.get(seat, seat)] for seat in range(4))


JUMP, TOPPLE = (3, JUMP_SHIP), (3, OVERTHROW)


@pytest.mark.parametrize("players", range(2, 9))
def test_the_cup_holds_two_leaders_and_even_teams_with_chance_deciding_the_odd_one(players):
    reds = set()
    for seed in range(30):
        totems = draw_totems(players, Random(seed))
        assert sorted(totem.team for totem in totems if totem.is_leader) == [RED, BLUE]
        reds.add(sum(totem.team == RED for totem in totems))
        game = new_game(totems, 20)
        assert (game.movers, totems[game.seat]) == ((0, 0), (RED, True))
    assert reds == {players // 2, (players + 1) // 2}


@pytest.mark.parametrize("players", [1, 9])
def test_other_numbers_cannot_play(players):
    with pytest.raises(DeckkitError, match="2 to 8"):
        draw_totems(players, Random(1))


@pytest.mark.parametrize("faces", [0, 2, 6])
def test_the_dice_follow_the_decks_setting(faces):
    chance = Random(1)
    rolls = [roll_dice(faces, chance).value for _ in range(3000)]
    assert {category for category, _ in rolls} == set(range(6))
    assert sum(option == JUMP_SHIP for _, option in rolls) / 3000 == pytest.approx(
        faces / 6, abs=0.03
    )


@pytest.mark.parametrize(
    ("categories", "each", "free"), [(2, 3, 0), (3, 2, 0), (4, 1, 2), (5, 1, 1), (6, 1, 0)]
)
def test_categories_share_the_die_evenly_and_the_faces_left_over_are_free(categories, each, free):
    faces = Counter(dict.fromkeys(range(categories), each) | {ASKERS_CHOICE: free})
    assert Counter(die_faces(categories)) == faces
    chance = Random(1)
    rolled = Counter(roll_dice(3, chance, categories).value[0] for _ in range(3000))
    assert {face: count / 500 for face, count in rolled.items()} == pytest.approx(+faces, abs=0.2)


def test_on_askers_choice_the_roller_picks_the_category_and_then_the_action():
    state = after(new_game(TOTEMS, FINISH, 4), (ASKERS_CHOICE, JUMP_SHIP))
    assert (state.chooser, list(legal_values(state))) == (RED_LEADER, [0, 1, 2, 3])
    assert after(state, 3) == after(new_game(TOTEMS, FINISH, 4), JUMP)


def test_a_leader_alone_answers_for_the_team_and_can_be_jumped_with():
    totems = (Totem(RED, True), Totem(BLUE, True))
    game = new_game(totems, FINISH)
    assert legal_values(after(game, TOPPLE)) == (TEAM_CHALLENGE,)
    assert after(game, JUMP, TEAM_CHALLENGE).answerer == 1
    assert legal_values(after(game, JUMP, JUMP_SHIP)) == [1]
    jumped = after(game, JUMP, JUMP_SHIP, 1, False)
    assert (jumped.totems, jumped.movers) == (totems[::-1], (1, 0))


def test_the_choice_is_a_team_challenge_or_what_the_die_shows_in_the_rolled_category():
    assert legal_values(turn(RED_FOLLOWER, JUMP)) == (TEAM_CHALLENGE, JUMP_SHIP)
    assert legal_values(turn(RED_FOLLOWER, TOPPLE)) == (TEAM_CHALLENGE, OVERTHROW)
    assert turn(RED_FOLLOWER, TOPPLE, OVERTHROW).category == 3


def test_a_leader_who_rolls_overthrow_must_challenge():
    assert legal_values(turn(RED_LEADER, TOPPLE)) == (TEAM_CHALLENGE,)


def test_the_other_leader_picks_who_faces_a_jump_ship_and_may_pick_themself():
    state = turn(RED_FOLLOWER, JUMP, JUMP_SHIP)
    assert (state.chooser, legal_values(state)) == (BLUE_LEADER, [BLUE_LEADER, BLUE_FOLLOWER])


@pytest.mark.parametrize(
    ("seat", "start", "choices", "answerer", "if_right", "if_wrong", "swaps"),
    [
        (RED_FOLLOWER, (2, 2), (JUMP, TEAM_CHALLENGE), BLUE_LEADER, (2, 3), (3, 2), False),
        (
            RED_FOLLOWER,
            (2, 2),
            (JUMP, JUMP_SHIP, BLUE_FOLLOWER),
            BLUE_FOLLOWER,
            (2, 3),
            (3, 2),
            True,
        ),
        (RED_FOLLOWER, (2, 2), (JUMP, JUMP_SHIP, BLUE_LEADER), BLUE_LEADER, (2, 3), (3, 2), True),
        (RED_LEADER, (2, 2), (JUMP, JUMP_SHIP, BLUE_FOLLOWER), BLUE_FOLLOWER, (2, 3), (3, 2), True),
        (RED_FOLLOWER, (2, 2), (TOPPLE, OVERTHROW), RED_LEADER, (3, 2), (2, 3), True),
        # The answer that reaches Finish does not also win.
        (RED_FOLLOWER, (4, 2), (TOPPLE, OVERTHROW), RED_LEADER, (5, 2), (4, 3), True),
        # On Finish.
        (RED_FOLLOWER, (5, 2), (1,), RED_LEADER, "wins", (5, 3), True),
        (RED_LEADER, (5, 2), (1,), RED_LEADER, "wins", (5, 3), False),
        (RED_LEADER, (5, 5), (1,), RED_LEADER, "wins", (5, 5), False),
        # A leader on Finish wins on anyone's turn, a follower never, and no mover goes past.
        (RED_FOLLOWER, (2, 5), (JUMP, TEAM_CHALLENGE), BLUE_LEADER, "wins", (3, 5), False),
        (RED_FOLLOWER, (2, 5), (JUMP, JUMP_SHIP, BLUE_LEADER), BLUE_LEADER, "wins", (3, 5), True),
        (
            RED_FOLLOWER,
            (2, 5),
            (JUMP, JUMP_SHIP, BLUE_FOLLOWER),
            BLUE_FOLLOWER,
            (2, 5),
            (3, 5),
            True,
        ),
        (RED_FOLLOWER, (2, 5), (TOPPLE, OVERTHROW), RED_LEADER, (3, 5), (2, 5), True),
    ],
)
def test_what_each_answer_does(seat, start, choices, answerer, if_right, if_wrong, swaps):
    asked = turn(seat, *choices, movers=start)
    right, wrong = after(asked, True), after(asked, False)
    assert asked.answerer == answerer
    assert (right.winner, right.movers) == (
        (answerer, start) if if_right == "wins" else (None, if_right)
    )
    assert right.totems == TOTEMS
    assert (wrong.winner, wrong.movers) == (None, if_wrong)
    assert wrong.totems == (swapped(seat, answerer) if swaps else TOTEMS)
    assert wrong.seat == seat + 1, "turns pass by seat"


def test_on_finish_no_dice_are_rolled_and_the_player_picks_the_category():
    state = turn(RED_LEADER, JUMP, TEAM_CHALLENGE, False, movers=(4, 0))
    assert (state.phase, state.chooser, list(legal_values(state))) == (
        "category",
        RED_FOLLOWER,
        list(range(6)),
    )


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (turn(RED_LEADER), Move("answer", True)),
        (turn(RED_LEADER), Move("roll", (ASKERS_CHOICE, JUMP_SHIP))),
        (new_game(TOTEMS, FINISH, 3), Move("roll", JUMP)),
        (turn(RED_LEADER, TOPPLE), Move("action", OVERTHROW)),
        (turn(RED_FOLLOWER, TOPPLE), Move("action", JUMP_SHIP)),
        (turn(RED_FOLLOWER, JUMP, JUMP_SHIP), Move("name", RED_LEADER)),
        (turn(RED_LEADER, movers=(5, 0)), Move("category", 6)),
        (turn(RED_LEADER, 0, True, movers=(5, 0)), Move("over", None)),
    ],
)
def test_an_illegal_move_is_refused(state, move):
    with pytest.raises(IllegalMoveError):
        play(state, move)


@pytest.mark.parametrize("players", range(2, 9))
@given(st.integers(2, 6), st.integers(2, 12), st.integers())
def test_invariants_hold_in_any_game_and_replay_equals_play(players, categories, track, seed):
    chance = Random(seed)
    state = start = new_game(draw_totems(players, chance), track, categories)
    values = []
    while state.winner is None:
        assert len(values) < 1000
        assert state.phase != "answer" or state.category in range(categories)
        values.append(chance.choice(legal_values(state)))
        before, state = state, after(state, values[-1])
        assert Counter(state.totems) == Counter(start.totems)
        assert all(
            old <= new <= track for old, new in zip(before.movers, state.movers, strict=True)
        )
        assert sum(state.movers) - sum(before.movers) <= 1
    assert after(start, *values) == state
    team, is_leader = state.totems[state.winner]
    assert (is_leader, state.movers[team]) == (True, track)
