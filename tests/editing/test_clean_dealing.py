"""`import` deals the best questions, and says what it did about the others."""

import os
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from helpers import CODES, DECKKIT, HEADER, findings, found, read, rows, run, write_csv, write_deck

from deckkit import import_sheets, load_deck

NEEDS_OPTIONS = "Which of the following is a bird?"
TOO_LONG = "Why " + "is this so very long and " * 40 + "dull?"


def loose(table, name="loose.csv", extra=()):
    return write_csv(name, [[*HEADER[1:], *extra], *(row[1:] for row in table)])


def on_cards(deck="deck"):
    return [row for row in read(deck) if row[0]]


def card_findings(deck="deck", options=""):
    return [finding["rule"] for finding in findings(deck, options) if finding["card"]]


def test_a_question_with_a_warning_is_dealt_only_when_there_is_nothing_better():
    table = rows(2)
    table[0][2], table[1][2] = NEEDS_OPTIONS, "Who is the current champion?"
    said = run(f"import {loose([*table, rows(1, 3)[0]])} --into deck").stdout
    assert card_findings() == ["goes-stale"]
    assert "for want of better: 1 question (1 goes-stale)" in said
    assert "Held back in the spares: 1 question (1 needs-options)" in said


@pytest.mark.parametrize("text", [TOO_LONG, "What does \ue000 stand for?"], ids=["long", "glyph"])
@pytest.mark.parametrize("way", ["loose", "numbered", "spare", "donor", "gap"])
def test_a_question_with_an_error_is_never_dealt(text, way):
    table = rows(2)
    table[0][2] = text
    if way == "loose":
        result = import_sheets(loose(table), into="deck", csv=True)
        assert [str(finding.location) for finding in result.findings] == ["loose.csv, B2"]
    elif way == "numbered":
        import_sheets(write_csv("cards.csv", [HEADER, *table]), into="deck", csv=True)
        assert on_cards() == table[6:]
    elif way == "donor":
        import_sheets(into="deck", fill_from=loose(table), csv=True)
    else:
        write_deck(rows(1, 9)[1:] if way == "gap" else rows(1, 9))
        write_csv("deck/spares.csv", [HEADER, *(["", *row[1:]] for row in table)])
        import_sheets(into="deck")
    assert text not in [row[2] for row in on_cards()]
    assert len(on_cards()) == (12 if way == "spare" else 6)
    run("validate deck")


def test_a_row_of_the_donor_that_a_stray_comma_shifted_is_not_borrowed():
    loose(rows(2)).write_text(Path("loose.csv").read_text().replace("item 1ww", "item, 1ww"))
    run("import --into deck --fill-from loose.csv --csv")
    assert [row[3] for row in on_cards() if row[1] == "WW"] == ["Thing2ww"]


def test_a_gap_gets_a_question_that_suits_its_card():
    table = rows(1)[1:]
    table[0][3] = "Gorse"
    write_deck(table)
    spares = [["", "WW", f"Where does gorse number {n} grow?", f"Heath{n}"] for n in range(45)]
    write_csv("deck/spares.csv", [HEADER, *spares, ["", "WW", "Where is Ely?", "The Fens"]])
    run("import --into deck")
    assert on_cards()[0][3] == "The Fens"


def test_a_sources_card_keeps_its_other_questions_when_a_flawed_one_gives_way():
    table, spare = rows(3), ["", "WW", "Where is Ely?", "The Fens"]
    table[6][2] = NEEDS_OPTIONS
    run(f"import {write_csv('cards.csv', [HEADER, *table, spare])} --into deck --csv")
    assert on_cards() == [*table[:6], [2, *spare[1:]], *table[7:]]


def test_max_cards_stops_there_and_is_a_new_decks_count():
    run(f"import {loose(rows(5))} --into deck --max-cards 2 --csv")
    deck = load_deck("deck")
    assert (len(deck.cards), len(deck.spares), deck.settings.cards) == (2, 18, 2)
    assert "Nothing was changed" in run("import --into deck --max-cards 2").stdout
    assert "more cards than --max-cards" in run("import --into deck --max-cards 1").stderr
    assert not run("import --into deck --max-cards 3").stderr.count("--max-cards")
    assert len(load_deck("deck").cards) == 3


def many_of_one_category():
    loose(rows(9, 100), "donor.csv")
    loose([row for row in rows(5) if row[1] == "SG"])
    return "import loose.csv --into deck --cards 2 --fill-from donor.csv --csv"


def test_filling_says_when_it_would_pass_the_count():
    command = many_of_one_category()
    assert "past 2 cards, to 5" in (said := run(f"{command} --dry-run").stderr)
    assert "--max-cards 2" in said
    assert "--max-cards" not in run(f"{command} --max-cards 2").stderr
    assert len(load_deck("deck").cards) == 2


def test_at_a_terminal_it_asks_before_it_passes_the_count():
    keyboard, terminal = pytest.importorskip("pty").openpty()
    os.write(keyboard, b"y\n")
    command = [*DECKKIT, *many_of_one_category().split()]
    subprocess.run(
        command, stdin=terminal, stdout=terminal, stderr=terminal, check=True, timeout=60
    )
    assert b"Stop at 2 cards" in os.read(keyboard, 10_000)
    assert len(load_deck("deck").cards) == 2


def test_a_second_volume_leaves_out_what_the_first_asked_but_not_its_spares():
    table = rows(3)
    table[0][2:] = ["Which river flows through the Hungarian capital Budapest?", "The Danube"]
    run(f"import {loose(table)} --into first --max-cards 1 --csv")
    again = [0, "WW", "The Hungarian capital Budapest stands on which river?", "Danube"]
    result = import_sheets(loose([again, again, *table]), into="deck", against="first", csv=True)
    assert result.skipped == {"asked in an earlier volume": 8}
    assert sorted(row[3] for row in on_cards()) == sorted(row[3] for row in table[6:])
    run("import --into third --fill-from loose.csv --against first --against deck --csv")
    assert not read("third")
    assert "earlier volume" in run("import --into deck --against deck", code=2).stderr


def test_spares_that_an_earlier_volume_asked_stay_spares():
    run(f"import {loose(rows(2))} --into deck --max-cards 1 --csv")
    said = run(f"import --into deck --against {loose(rows(1, 2), 'old.csv')}").stdout
    assert "6 asked in an earlier volume" in said
    assert (len(on_cards()), len(read("deck"))) == (6, 12)


def test_topics_take_turns_in_later_imports_too():
    table = [row for row in rows(6) if row[1] != "SG"]
    for topic in ("Video Games",) * 8 + ("Sport",) * 3:
        table.append([0, topic, f"Who won game {len(table)}?", f"Team{len(table)}"])
    for cards in (2, 6):
        sheet = f"{loose(table)} --map 'Video Games=SG,Sport=SG'" if cards == 2 else ""
        run(f"import {sheet} --into deck --max-cards {cards} --csv")
        topics = Counter(card.question("SG").extras["Topic"] for card in load_deck("deck").cards)
        assert topics == {"Video Games": cards / 2, "Sport": cards / 2}


def test_where_names_each_sheet_that_it_cannot_judge():
    loose([[*row, "open"] for row in rows(1)], "typed.csv", extra=["Type"])
    loose(rows(1, 2), "plain.csv")
    both = "import typed.csv plain.csv --into deck --dry-run"
    assert (
        'plain.csv: has no column "type", so --where type=open leaves out the whole sheet (6'
        in (said := run(f"{both} --where type=open").stderr)
    )
    assert "typed.csv: has no" not in said
    assert "leaves out none of its 6" in run(f"{both} --where type!=shut").stderr
    run("import typed.csv plain.csv --into deck --max-cards 1 --csv")
    assert "not used on spares.csv" in run("import --into deck --where type=open").stderr


def test_with_a_donor_where_goes_to_the_sheets_if_only_they_have_the_column():
    loose([[*row, "boolean" if row[0] == 1 else "open"] for row in rows(2)], extra=["Type"])
    donor = loose(rows(2, 10), "donor.csv")
    result = import_sheets("loose.csv", into="deck", fill_from=donor, where="type=open", cards=2)
    assert (result.placed, result.borrowed, result.skipped.total()) == (6, 6, 6)


def test_own_questions_are_on_the_first_new_cards():
    write_deck(rows(2, 1))
    own, donor = rows(3, 20)[:14], loose(rows(12, 100), "donor.csv")
    said = run(f"import {loose(own)} --into deck --fill-from {donor} --cards 12").stdout
    answers = {row[3] for row in own}
    assert [row[0] for row in read("deck") if row[3] in answers] == [3] * 5 + [4] * 5 + [5] * 4
    assert "Its own questions are on cards 3-5." in said


def test_own_questions_with_one_answer_get_a_card_each():
    own = [[0, code, f"Who is best at {code.lower()}ing?", "Grandpa"] for code in CODES[:4]]
    donor = loose(rows(12, 100), "donor.csv")
    result = import_sheets(loose(own), into="deck", fill_from=donor, cards=10, csv=True)
    assert (result.placed, result.own_cards, card_findings()) == (4, [1, 2, 3, 4], [])


def test_a_broken_theme_does_not_stop_an_import():
    write_deck(settings='print.theme = "gone.toml"')
    assert "usual cards" in run(f"import {loose(rows(1, 5))} --into deck").stderr
    assert len(load_deck("deck").cards) == 3


def test_the_next_volume_may_have_the_spares_of_the_last():
    run(f"import {write_csv('q.csv', [HEADER, *rows(2)])} --into one --max-cards 1")
    run("import q.csv --into two --against one --cards 1")
    assert not found("two", "--against one")
