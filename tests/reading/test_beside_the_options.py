"""With no header, a topic, a level or a hint may stand next to the options."""

import pytest
from helpers import write_csv
from quizzes import QUIZ, messages, pairs, pairs_in

from deckkit import DeckkitError, load_deck

ASKED = [
    *(each for each in QUIZ if each[0].endswith("?")),
    ("Who composed The Four Seasons?", ["Bach", "Handel", "Haydn", "Vivaldi"], 3),
    ("Which bird cannot fly?", ["Emu", "Wren", "Swift", "Kite"], 0),
    ("Where is Machu Picchu?", ["Chile", "Bolivia", "Ecuador", "Peru"], 3),
    ("Which sea is the saltiest?", ["Dead", "Baltic", "Irish", "Coral"], 0),
    ("Who found penicillin?", ["Curie", "Pasteur", "Fleming", "Lister"], 2),
    ("What do pandas eat?", ["Fish", "Bamboo", "Ants", "Figs"], 1),
    ("Which sport has a scrum?", ["Golf", "Polo", "Judo", "Rugby"], 3),
]
RIGHT = [(question, options[place]) for question, options, place in ASKED]


def records(order):
    """The fields that `order` names, for each question."""
    for n, (question, options, place) in enumerate(ASKED):
        answer = options[place]
        fields = {
            "question": [question],
            "options": options,
            "lettered": [f"{x}) {text}" for x, text in zip("ABCD", options, strict=True)],
            "answer": [answer],
            "wrong": [text for text in options if text != answer],
            "letter": ["ABCD"[place]],
            "index": [str(place)],
            "labelled": [f"Answer: {answer}"],
            "topic": [("Europe", "Painting", "Birds")[n % 3]],
            "points": [str((10, 20, 50)[n % 3])],
            "level": [str(n % 3 + 1)],
            "ease": [("easy", "hard")[n % 2]],
            "hint": [f"Think of the letter {answer[0]}"],
        }
        yield [text for name in order.split() for text in fields[name]]


def listed(order):
    return "\n\n".join(map("\n".join, records(order)))


@pytest.mark.parametrize(
    "order",
    [
        "question topic options letter",
        "question hint options index",
        "letter question points options",
        "question topic lettered letter",
        "question lettered hint letter",
    ],
)
def test_a_column_beside_the_options_is_none_of_them(order):
    write_csv("q.csv", [*records(order)])
    assert pairs("q.csv") == RIGHT
    assert [list(q.options) for q in load_deck("q.csv").questions] == [own for _, own, _ in ASKED]


def test_a_line_above_the_options_is_none_of_them():
    assert pairs_in(listed("question topic options letter")) == RIGHT


def test_a_last_option_that_is_never_right_stays():
    write_csv("q.csv", [[q, *own, "None of these", "ABCD"[place]] for q, own, place in ASKED])
    assert {q.options[-1] for q in load_deck("q.csv").questions} == {"None of these"}


@pytest.mark.parametrize("order", ["question answer wrong level", "question lettered level letter"])
def test_a_number_under_the_options_that_may_be_a_level_is_reported(order):
    pairs_in(listed(order))
    assert any("a level or points" in message for message in messages())


def test_a_level_in_small_letters_is_no_part_of_the_answer_above():
    assert pairs_in(listed("question lettered labelled ease")) == RIGHT


def test_a_first_option_that_never_varies_stays_and_is_reported_once():
    rows = [[q, "No change", *own[1:], "ABC"[place % 3]] for q, own, place in ASKED]
    write_csv("q.csv", rows)
    assert pairs("q.csv") == [(row[0], row[1 + "ABC".index(row[-1])]) for row in rows]
    assert len(messages("q.csv")) == 1


def test_a_field_may_stand_between_the_options_and_their_answer():
    blocks = (
        [question, *map("{}: {}".format, "ABCD", own), "Points: 20", f"Answer: {own[place]}"]
        for question, own, place in ASKED
    )
    assert pairs_in("\n\n".join(map("\n".join, blocks))) == RIGHT


def test_among_few_questions_a_first_option_that_repeats_stays_and_is_reported():
    firsts = ["None", "Both", "None", "All", "None", "Both"]
    rows = [[q, x, *own[1:], "ABC"[k % 3]] for x, (q, own, k) in zip(firsts, ASKED, strict=False)]
    write_csv("q.csv", rows)
    assert pairs("q.csv") == [(row[0], row[1 + "ABC".index(row[-1])]) for row in rows]
    assert any("unlike the others" in message for message in messages("q.csv"))


def test_a_number_that_is_an_options_text_is_no_level():
    sums = [(f"What is 6 x {n}?", 6 * n) for n in range(2, 12)]
    text = "\n\n".join(f"{q}\na) {a - 1}\nb) {a}\nc) {a + 1}\n{a}" for q, a in sums)
    assert pairs_in(text) == [(question, str(answer)) for question, answer in sums]
    assert not messages()


def test_a_level_in_front_of_the_questions_is_not_taken_for_their_key():
    write_csv("q.csv", [*records("level question answer wrong")])
    with pytest.raises(DeckkitError, match=r"Answer: Paris\s+--columns \S*question=B,answer=C"):
        pairs("q.csv")


def test_a_number_in_front_that_names_every_option_is_the_key():
    write_csv("q.csv", [*records("index question options")])
    assert pairs("q.csv") == RIGHT


def test_a_topic_in_front_of_the_options_is_reported_though_points_follow_them():
    write_csv("q.csv", [*records("question topic options points letter")])
    pairs("q.csv")
    assert any("unlike the others" in message for message in messages("q.csv"))


def test_a_stranger_is_reported_though_the_first_key_names_nothing():
    first, *rows = [*records("question topic options letter")][:10]
    write_csv("q.csv", [[*first[:-1], "H"], *rows])
    assert sum("unlike the others" in message for message in messages("q.csv")) == 1


def test_levels_may_count_from_nought():
    pairs_in("\n\n".join("\n".join([q, *own, str(n % 3)]) for n, (q, own, _) in enumerate(ASKED)))
    assert any("a level or points" in message for message in messages())


@pytest.mark.parametrize("topic", [[], ["Geography"]])
def test_levels_that_come_round_are_no_cards(topic):
    write_csv("q.csv", [[*topic, n % 3 + 1, *pair] for n, pair in enumerate(RIGHT)])
    deck = load_deck("q.csv")
    assert not deck.findings
    assert "card in" not in deck.notes[0]
