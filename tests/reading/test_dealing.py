from collections import Counter
from statistics import pstdev

from helpers import CODES, HEADER, rows, run, write_csv
from hypothesis import given
from hypothesis import strategies as st

from deckkit import Question, load_deck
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


def test_unnumbered_questions_print_with_a_note():
    write_csv("q.csv", [HEADER[1:], *(row[1:] for row in rows(3)[:-1])])
    deck = load_deck("q.csv")
    assert (len(deck.cards), len(deck.unplaced)) == (2, 5)
    assert "may shift" in run("print q.csv --only cards").stderr
