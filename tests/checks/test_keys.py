from pathlib import Path

import pytest
from helpers import rows, write_deck
from hypothesis import given
from hypothesis import strategies as st

from deckkit import Question, load_deck, validate
from deckkit.deck.option_wording import wording_that_needs_options
from deckkit.deck.pictures import Picture
from deckkit.game.answers import judge
from deckkit.game.log import question_id
from deckkit.words import text_key

SUMS = st.recursive(
    st.integers(1, 30).map(str),
    lambda part: st.builds("({} {} {})".format, part, st.sampled_from("+-×÷·:*/^"), part),
    max_leaves=4,
)


@given(SUMS, SUMS)
def test_sums_are_the_same_question_only_if_they_are_the_same_sum(one, other):
    assert (text_key(f"What is 2 + {one}?") == text_key(f"what is 2 + {other}")) == (one == other)


def test_ids_in_logs_are_those_that_format_1_stored():
    assert question_id(Question("What is 2×(3+4)!?", "14")) == "488893a6436b"


def test_a_typed_sum_needs_its_brackets():
    assert judge("2 (x + 1)", ["2(x+1)"]) == "equal"
    assert judge("2x+1", ["2(x+1)"]) != "equal"


@pytest.mark.parametrize(("second", "rules"), [("a", ["duplicate"]), ("b", [])])
def test_the_same_words_with_another_picture_are_another_question(second, rules):
    deck = load_deck(write_deck(rows(1)))
    asked = [
        Question(text, "Italy", "WW", picture=Picture(digest, ".png", 900, 600, Path("x.png")))
        for text, digest in (("Whose flag is this?", "a"), ("Whose flag is this?", second))
    ]
    reported = [finding.rule for finding in validate(deck.replace(unplaced=tuple(asked)))]
    assert [rule for rule in reported if rule != "unplaced"] == rules


def test_a_negation_leans_on_the_options_that_it_was_written_with():
    question = Question("Which painting was not made by Van Gogh?", "Guernica")
    assert not wording_that_needs_options(question)
    with_options = question.replace(options=("Irises", "Guernica"))
    assert wording_that_needs_options(with_options) == ("question", "Which painting was not")
