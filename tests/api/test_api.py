"""Each command as a function: data in, data out, and nothing said."""

import json
from pathlib import Path

import pytest
from helpers import HEADER, read, rows, run, write_csv, write_deck

import deckkit


def test_from_sheet_to_page_without_a_word(capsys):
    table = [row[1:] for row in rows(3)[:-1]]
    table[5][0] = "Animals"
    write_csv("q.csv", [HEADER[1:], *table])
    trial = deckkit.import_sheets("q.csv", into="deck", dry_run=True)
    assert (trial.unmatched, Path("deck").exists()) == ({"Animals": 1}, False)
    result = deckkit.import_sheets("q.csv", into="deck", map={"Animals": "WC"}, cards=2)
    assert (result.rows_read, result.placed, result.unplaced, result.new_cards) == (17, 12, 5, 2)
    assert sorted(result.paths) == sorted(Path("deck").glob("*.*"))

    deck = deckkit.load_deck("deck")
    assert deck.cards == result.after.cards
    Path("all.csv").write_text("mine")
    written = deckkit.export_deck(deck, "csv", "all.csv")
    assert read(*written.paths) == read("deck")
    assert [path.read_text() for path in written.backups] == ["mine"]
    pictures = deckkit.export_deck(deck, "png", cards="2", dpi=30).paths
    assert [path.name for path in pictures] == ["card-002-front.png", "card-002-back.png"]
    assert "What is item 1ww called?" in deckkit.write_proof(deck).read_text("utf-8")
    assert capsys.readouterr() == ("", "")


def test_a_simulation_gives_what_the_command_gives():
    result = deckkit.simulate(deckkit.load_deck(write_deck()), games=50, skill=0.5, seed=3)
    shown = json.loads(run("simulate deck --games 50 --skill 0.5 --seed 3 --format json").stdout)
    assert json.loads(json.dumps(result.as_json())) == shown
    assert (result.games, result.minutes.value) == (50, shown["mean_minutes"])


def load(name, contents):
    Path(name).write_text(contents)
    return deckkit.load_deck(name)


def starter():
    return deckkit.load_deck("nature-trail")


@pytest.mark.parametrize(
    ("call", "reason", "place", "facts"),
    [
        (lambda: deckkit.load_deck("none.csv"), "missing-file", "none.csv", {}),
        (lambda: deckkit.load_deck("a\0.csv"), "missing-file", "a\0.csv", {}),
        (lambda: deckkit.load_deck("a" * 300), "unreadable", "a" * 300, {}),
        (lambda: load("q.csv", 'Question,Answer\nWho?,"Me\n'), "damaged", "q.csv, B2", {}),
        (lambda: load("q.json", "[" * 40 + "]" * 40), "over-limit", "q.json", {"limit": 32}),
        (
            lambda: load("q.csv", "Who is it?,Ann,Bob\nWhy is it?,So,Thus\n"),
            "unclear-columns",
            "q.csv",
            {"columns": "question=A,answer=B"},
        ),
        (
            lambda: deckkit.load_deck(write_deck(settings="game.track = 1")),
            "bad-setting",
            "deck.toml",
            {"keys": ["game.track"]},
        ),
        (lambda: deckkit.export_deck(starter(), "gif"), "wrong-call", None, {"option": "--to"}),
        (lambda: deckkit.simulate(starter(), games=0), "wrong-call", None, {"keys": ["games"]}),
        (
            lambda: deckkit.print_kit(deckkit.load_deck(write_deck(rows()[1:]))),
            "faulty-deck",
            None,
            {},
        ),
    ],
)
def test_a_refusal_carries_its_facts(call, reason, place, facts):
    with pytest.raises(deckkit.DeckkitError) as raised:
        call()
    refusal = raised.value
    assert (refusal.reason, refusal.location and str(refusal.location)) == (reason, place)
    assert refusal.facts.items() >= facts.items()
