import json
import re
from pathlib import Path

import pytest
from helpers import HEADER, findings, found, rows, run, write_csv, write_deck, write_xlsx


def test_a_good_deck_passes_and_ends_with_its_coverage():
    lines = run(f"validate {write_deck()} --strict").stdout.splitlines()
    assert re.fullmatch(r"WC +Wild Card +2 +0 +0", lines[-1])


def test_one_pass_reports_everything_by_file_sheet_cell_and_card():
    table = rows(3)
    table[0][3], table[1][2], table[7][1], table[12][1] = "", "", "WW", "Woo"
    write_xlsx("q.xlsx", {"Mine": [HEADER, *table]})
    report = json.loads(run("validate q.xlsx --format json", code=1).stdout)
    assert (report["cards"], report["questions"]) == (3, 18)
    assert {
        (f["rule"], f["severity"], f["file"], f["sheet"], f["cell"], f["card"])
        for f in report["findings"]
    } == {
        ("missing-answer", "error", "q.xlsx", "Mine", "D2", 1),
        ("missing-question", "error", "q.xlsx", "Mine", "C3", 1),
        ("missing-category", "error", "q.xlsx", "Mine", "A8", 2),
        ("repeated-category", "error", "q.xlsx", "Mine", "B9", 2),
        ("unknown-category", "error", "q.xlsx", "Mine", "B14", 3),
        ("missing-category", "error", "q.xlsx", "Mine", "A15", 3),
        ("card-count", "warning", "q.xlsx", None, None, None),
    }


def test_warnings_fail_only_when_strict():
    write_csv("q.csv", [HEADER, *rows()])
    assert "card-count" in run("validate q.csv").stdout
    run("validate q.csv --strict", code=1)


def test_many_like_findings_are_summarised_in_text_and_all_listed_in_json():
    write_deck([[*row[:3], ""] for row in rows(50)])
    assert "and 285 more" in run("validate deck", code=1).stdout
    assert (
        len(findings("deck")) == run("validate deck --all", code=1).stdout.count("is empty") == 300
    )


@pytest.mark.parametrize("column", [2, 3])
@pytest.mark.parametrize("text", ["word " * 6000, "W" * 30_000, "many words " * 70], ids=len)
def test_cutting_what_overflow_asks_for_is_enough(text, column):
    table = rows(1)
    table[1][column] = text = text.strip()
    (finding,) = findings(write_deck(table))
    assert (finding["rule"], finding["cell"]) == ("overflow", "CD"[column - 2] + "3")
    cut = int(re.search(r"about ([\d,]+)", finding["message"])[1].replace(",", ""))
    table[1][column] = text[:-cut]
    assert not found(write_deck(table))


def test_overflow_is_measured_against_the_chosen_card():
    write_deck([[*row[:2], f"{row[3]}x " + "some words " * 11, row[3]] for row in rows(1)])
    assert not found("deck")
    assert "overflow" in {rule for rule, _ in found("deck", "--stock avery-5371")}


def test_a_missing_glyph_is_named_wherever_it_would_print():
    table = rows(1)
    table[0][3] = "x\U0010fffd"
    reported = findings(write_deck(table, 'name = "Quiz \\U0010fffd"'))
    assert [(f["rule"], f["file"], f["cell"]) for f in reported] == [
        ("missing-glyph", "cards.csv", "D2"),
        ("missing-glyph", "deck.toml", None),
    ]
    assert "U+10FFFD" in reported[0]["message"]


def test_text_stays_text_on_the_terminal():
    table = rows(1)
    table[0][2:] = ["[bold]<b> \x1b]0;title\x07AT&T", ""]
    output = run(f"validate {write_deck(table)}", code=1).stdout
    assert "[bold]<b> ]0;titleAT&T" in output


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ("[game]\ntrack = 99", "game.track"),
        ("[game]\ntrak = 9", "write track"),
        ('[theme]\nink = "red"', "move it under [theme.colours]"),
        ("track = 9", "move it under [game]"),
        ("[game]\ncards = 9", "move it above the first [heading]"),
        ('[game]\ntrack = "nine"', "game.track should be a whole number"),
        ('[print]\nbleed = "2 mm"', "print.bleed should be a number"),
        ('[theme.fonts]\nregular = "C:\\Users\\me.ttf"', "/ in place of"),
        ('[print]\npaper = "a5"', "print.paper"),
        ('categories = [{code = "A", name = "B", colour = "bleu"}]', "categories[1].colour"),
        ('categories = [{code = "A", name = "B", colour = "red"}]', "should be two to six"),
        ("name = “Quiz”", "line 3"),
        ('[theme.colours]\nink = "#12"', "colours.ink"),
    ],
)
def test_broken_settings_name_the_key(settings, named):
    message = run(f"validate {write_deck(settings=settings)}", code=2).stderr
    assert "deck.toml" in message
    assert named in message


def test_settings_from_a_newer_deckkit_are_refused():
    Path(write_deck(), "deck.toml").write_text("format = 2")
    assert "upgrade" in run("validate deck", code=2).stderr
