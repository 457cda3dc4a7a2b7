"""Multiple choice, judged by what the card will show."""

import pytest
from helpers import HEADER, findings, found, rows, write_csv, write_deck

from deckkit import import_sheets

RIVERS = "Seine; Loire; Rhine"
LONG = "; ".join(["Seine", *(f"{letter} " + "very long and winding " * 12 for letter in "KLMNO")])
NEEDY = "Which of these rivers flows through Paris?"


def table(text=NEEDY, options=RIVERS):
    first, *others = rows(1)
    return [[*first[:2], text, "Seine", options], *([*row, ""] for row in others)]


def deck(text=NEEDY, options=RIVERS, settings=""):
    return write_deck(table(text, options), settings, header=[*HEADER, "Options"])


@pytest.mark.parametrize("shown", ["needed", "all"])
def test_options_that_print_are_no_fault(shown):
    assert not found(deck(), f"--options {shown}")


@pytest.mark.parametrize(
    ("options", "shown", "why"),
    [("", "needed", "a card has none"), (RIVERS, "none", '"none"'), (LONG, "needed", "do not fit")],
)
def test_where_they_do_not_print_it_says_why(options, shown, why):
    (finding,) = findings(deck(options=options), f"--options {shown}")
    assert (finding["rule"], finding["cell"], finding["card"]) == ("needs-options", "C2", 1)
    assert why in finding["message"]


def test_with_all_those_that_do_not_fit_are_an_overflow():
    assert found(deck(options=LONG), "--options all") == {("overflow", "C2")}


@pytest.mark.parametrize(("options", "count"), [(RIVERS, 0), (LONG, 1), ("", 0)])
def test_in_another_language_only_its_own_options_are_missed(options, count):
    german = deck("Welcher dieser Flüsse fließt durch Paris?", options, 'language = "de"')
    assert [rule for rule, _ in found(german)] == ["needs-options"] * count


def test_a_question_on_no_card_is_judged_by_whether_it_has_options():
    for options, rules in ((RIVERS, {"unplaced"}), ("", {"unplaced", "needs-options"})):
        write_csv("q.csv", [[*HEADER[1:], "Options"], table(options=options)[0][1:]])
        assert {rule for rule, _ in found("q.csv")} == rules


def test_options_give_nothing_away_but_the_question_still_may():
    assert not found(deck("Seine / Loire / Rhine. Which one flows through Paris?"))
    assert not found(deck(options="Seine; Thing1pc; Thing1hl"))
    assert found(deck("Which of these flows through Neuilly-sur-Seine?")) == {("giveaway", "D2")}


def test_import_deals_a_question_whose_options_fit_before_one_whose_do_not():
    short = ["WW", "Which of these rivers flows through Basel?", "Rhine", RIVERS]
    loose = [row[1:] for row in table(options=LONG)]
    result = import_sheets(
        write_csv("q.csv", [[*HEADER[1:], "Options"], *loose, short]), into="deck"
    )
    assert result.after.cards[0].question("WW").answer == "Rhine"
    assert result.held_back == {"needs-options": 1}
