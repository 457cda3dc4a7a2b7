from collections import Counter
from pathlib import Path
from statistics import pstdev

from helpers import CODES, HEADER, rows, run, write_csv
from hypothesis import given
from hypothesis import strategies as st

from deckkit import Question, load_deck
from deckkit.deck.pictures import Picture
from deckkit.reading.dealing import deal

questions = st.builds(
    Question,
    text=st.text("ab ", max_size=20),
    answer=st.text("ab", max_size=2),
    category=st.sampled_from([*CODES, None, "Other"]),
    difficulty=st.sampled_from(["", "easy", "hard"]),
)


@given(st.lists(questions, min_size=20, max_size=70))
def test_dealing_makes_every_card_it_can_and_invents_nothing(pool):
    hands, left = deal(pool, CODES)
    usable = Counter(q.category for q in pool if q.text and q.answer)
    assert len(hands) == min(usable[code] for code in CODES)
    assert all([q.category for q in hand] == CODES for hand in hands)
    assert Counter(id(q) for hand in (*hands, left) for q in hand) == Counter(map(id, pool))
    assert deal(pool, CODES) == (hands, left)


def test_length_and_difficulty_are_even_from_card_to_card():
    levels = ["easy", "medium", "hard"]
    pool = [
        Question("x" * (30 + 3 * n), f"{code}{n}", code, difficulty=levels[n % 3])
        for n in range(30)
        for code in CODES
    ]
    hands, _ = deal(pool, CODES)
    assert {sum(q.level for q in hand) for hand in hands} == {12}
    assert pstdev(sum(len(q.text) for q in hand) for hand in hands) < 10


def test_no_card_repeats_or_gives_away_an_answer_where_that_can_be_avoided():
    pool = [
        Question(f"Who saw city{(n + 1) % 20}s?", f"City{n}", code)
        for n in range(20)
        for code in CODES
    ]
    for hand in deal(pool, CODES)[0]:
        numbers = [int(question.answer[4:]) for question in hand]
        assert len(set(numbers)) == 6
        assert not {(number + 1) % 20 for number in numbers} & set(numbers)


def pictured(cards, pictures, spares=0):
    """`pictures` says how many of each category's first questions have one."""
    return [
        Question(
            "x" * (30 + n),
            f"{code}{n}",
            code,
            picture=Picture(f"{code}{n}", ".png", 9, 9, Path()) if n < count else None,
        )
        for code, count in zip(CODES, pictures, strict=True)
        for n in range(cards + spares * (code != CODES[0]))
    ]


def pictures_per_card(pool):
    return [sum(bool(q.picture) for q in hand) for hand in deal(pool, CODES)[0]]


@given(st.lists(st.integers(0, 9), min_size=6, max_size=6))
def test_pictures_are_spread_evenly(pictures):
    counts = pictures_per_card(pictured(9, pictures))
    assert sum(counts) == sum(pictures)
    assert max(counts) - min(counts) <= 1


def test_a_card_takes_a_spare_before_a_fourth_picture():
    assert pictures_per_card(pictured(5, [5] * 6, spares=5)) == [3] * 5


def test_unnumbered_questions_print_with_a_note():
    write_csv("q.csv", [HEADER[1:], *(row[1:] for row in rows(3)[:-1])])
    deck = load_deck("q.csv")
    assert (len(deck.cards), len(deck.unplaced)) == (2, 5)
    assert "may shift" in run("print q.csv --only cards").stderr
