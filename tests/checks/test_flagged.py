import os
from pathlib import Path

from helpers import HEADER, findings, found, rows, run, write_csv, write_deck

from deckkit import load_deck
from deckkit.game.log import Flag, Log, question_id


def flag_the_first_question(deck):
    run(f"playtest {deck} --bots 4")
    (log,) = Path().rglob("*.jsonl")
    first = load_deck(deck).questions[0]
    Log.read(log).add(Flag(id=question_id(first), question=first.text, flag="wrong", note="No!"))
    return log


def test_a_flag_is_listed_until_the_question_is_changed_or_waived():
    flag_the_first_question(write_deck())
    (finding,) = findings("deck")
    assert (finding["rule"], finding["cell"], finding["card"]) == ("flagged", "C2", 1)
    assert 'wrong ("No!")' in finding["message"]
    first, *others = rows()
    assert found(write_deck([*others, first])) == {("flagged", "C13")}
    assert not found(write_deck([[*first[:3], "Mended"], *others]))
    assert not found(write_deck([[*first, "flagged"], *others], header=[*HEADER, "Waive"]))


def test_the_logs_of_a_loose_sheet_are_found_from_any_folder():
    flag_the_first_question(write_csv("home/quiz.csv", [HEADER, *rows()]))
    Path("elsewhere").mkdir()
    for folder, sheet in (("home", "quiz.csv"), ("../elsewhere", "../home/quiz.csv")):
        os.chdir(folder)
        assert found(sheet) == {("flagged", "C2")}


def test_a_log_under_the_folder_that_it_was_played_from_still_counts():
    flag_the_first_question(write_csv("home/quiz.csv", [HEADER, *rows()]))
    Path("home/output").rename("output")
    assert found("home/quiz.csv") == {("flagged", "C2")}


def test_a_damaged_log_is_named():
    log = flag_the_first_question(write_deck())
    log.write_text("?")
    assert log.name in run("validate deck").stderr
