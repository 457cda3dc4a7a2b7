import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckkit.game.answers import judge, judge_choice


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("sao paulo", "São Paulo"),
        ("beatles", "The Beatles"),
        ("a Joey!", "Joey"),
        ("acdc", "AC/DC"),
        ("1000", "1,000"),
        ("a", "A"),
        ("aha", "A-ha"),
        ("dr no", "Dr. No"),
        ("rock and roll", "Rock & Roll"),
        ("?", "?"),
        ("москва", "Москва"),
    ],
)
def test_equal(typed, answer):
    assert judge(typed, ["Other", answer]) == "equal"


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("Ireland", "Iceland"),
        ("25", "2.5"),
        ("Niger", "Nigeria"),
        ("AC", "AC/DC"),
        ("cos", "cos(x)"),
        ("40", "-40"),
        ("12", "1/2"),
        ("C", "C++"),
        ("C", "C#"),
        ("11/2", "1 1/2"),
        ("5", ".5"),
        ("ha", "A-ha"),
        ("Vinci", "Da Vinci"),
        ("काम", "कम"),
    ],
)
def test_close_goes_to_the_table(typed, answer):
    assert judge(typed, [answer]) == "close"


def test_different():
    assert judge("Paris", ["Tokyo"]) == judge("!", ["?"]) == "different"


@pytest.mark.parametrize(
    ("typed", "accepted", "options", "match"),
    [
        ("b", ["Rhine"], "Elbe Rhine", "equal"),
        ("(B)", ["Rhine"], "Elbe Rhine", "equal"),
        ("the rhine", ["Rhine"], "Elbe Rhine", "equal"),
        ("rhein", ["Rhine", "Rhein"], "Elbe Rhine", "equal"),
        ("a.", ["Rhine"], "Elbe Rhine", "wrong"),
        ("elbe", ["Rhine"], "Elbe Rhine", "wrong"),
        ("Rine", ["Rhine"], "Elbe Rhine", "close"),
        ("c", ["Rhine"], "Elbe Rhine", "different"),
        ("-5", ["5"], "-5 5", "wrong"),
        ("C#", ["C#"], "C# Go Java", "equal"),
        ("papa", ["papá"], "papa papá", "wrong"),
        ("papá", ["papá"], "papa papá", "equal"),
        # A letter that is also an option, or an accepted form, could mean either.
        ("c", ["C"], "A C E", "close"),
        ("c", ["E"], "A C E", "close"),
        ("c", ["A"], "A C E", "wrong"),
        ("b", ["Vitamin-B", "B"], "Vitamin-B Zinc", "close"),
    ],
)
def test_an_option_is_named_by_its_letter_or_its_words(typed, accepted, options, match):
    assert judge_choice(typed, accepted, dict(zip("ABC", options.split(), strict=False))) == match


@given(st.text(min_size=1), st.text(min_size=1))
def test_an_answer_equals_itself_and_equality_goes_both_ways(one, other):
    assert judge(one, [one]) == "equal"
    assert (judge(one, [other]) == "equal") == (judge(other, [one]) == "equal")
