"""Real processes that are killed, or that race each other."""

import csv
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import (
    CODES,
    DECKKIT,
    HEADER,
    NAMES,
    posix_only,
    read,
    rows,
    run,
    unnumbered,
    write_csv,
    write_deck,
)
from pdfs import text_of

from deckkit.game.log import Log

pytestmark = [posix_only, pytest.mark.slow]
SIGNALS = [signal.SIGKILL, signal.SIGINT] if os.name == "posix" else []

# Runs a command, and sends itself a signal just before its nth operation on a file here.
STOPPER = """
import os, sys
from deckkit.cli import main

left, stop = int(sys.argv.pop(1)), int(sys.argv.pop(1))

def count(event, arguments):
    global left
    writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    changes = writes or event in ("os.rename", "os.mkdir", "os.remove")
    if changes and os.path.abspath(str(arguments[0])).startswith(os.getcwd()):
        left -= 1
        if left == 0:
            os.kill(os.getpid(), stop)

sys.addaudithook(count)
main()
"""


def stopped_runs(command, folder, stop=9, every=1):
    """Yields after stopping the command at each point in turn, from the same start each time."""
    shutil.copytree(folder, "original")
    for point in range(1, 400, every):
        shutil.rmtree(folder)
        shutil.copytree("original", folder)
        done = subprocess.run(
            [sys.executable, "-c", STOPPER, str(point), str(int(stop)), *command.split()],
            capture_output=True,
            text=True,
        )
        if done.returncode == 0:
            assert point > 4
            return
        assert done.returncode == (130 if stop == signal.SIGINT else -stop)
        assert "Traceback" not in done.stderr
        yield
    pytest.fail("the command never finished")


@pytest.mark.parametrize("stop", SIGNALS)
def test_an_import_that_is_stopped_anywhere_is_made_wholly_or_not_at_all(stop):
    table = [row[1:] for row in rows(4)]
    run(f"import {write_csv('first.csv', [HEADER[1:], *table[:9]])} --into deck --csv")
    write_csv("second.csv", [HEADER[1:], *table[9:-1]])
    outcomes = set()
    for _ in stopped_runs("import second.csv --into deck", "deck", stop):
        run("validate deck")
        outcomes.add(len(on_disk("deck")))
        assert on_disk("deck") in (sorted(table[:9]), sorted(table[:-1]))
        run("import second.csv --into deck")
        assert on_disk("deck") == sorted(table[:-1])
    assert outcomes == {9, 23}


@pytest.mark.parametrize("command", ["replace deck --question 1:SG", "undo deck"])
def test_a_replace_or_an_undo_that_is_killed_anywhere_is_made_wholly_or_not_at_all(command):
    run(f"import {write_csv('all.csv', [HEADER, *rows(3)])} --into deck --csv --max-cards 2")
    whole = on_disk("deck")
    if command.startswith("undo"):
        run("replace deck --question 1:SG")
    outcomes = set()
    for _ in stopped_runs(command, "deck"):
        run("validate deck")
        is_replaced = Path("deck/set-aside/set-aside.xlsx").exists()
        outcomes.add(is_replaced)
        assert len(on_disk("deck")) == len(whole) - is_replaced
        if is_replaced:
            run("undo deck")
        assert on_disk("deck") == whole
        assert "last import" in run("undo deck --dry-run").stdout
    assert outcomes == {True, False}


def on_disk(folder):
    """Every row of every sheet, without deckkit's reading in between."""
    sheets = (path.read_text("utf-8-sig").splitlines() for path in Path(folder).glob("*.csv"))
    codes = dict(zip(NAMES, CODES, strict=True))
    return sorted([codes[c], q, a] for lines in sheets for _, c, q, a in csv.reader(lines[1:]))


@pytest.mark.parametrize("stop", SIGNALS)
def test_stopping_a_print_anywhere_leaves_whole_files(stop):
    run(f"print {write_deck()} -o kit")
    write_deck(rows(3), 'name = "Renamed"')
    for _ in stopped_runs("print deck -o kit", "kit", stop, every=6):
        assert len([text_of(path) for path in Path("kit").glob("*.pdf")]) == 6
        assert stop == signal.SIGKILL or not list(Path("kit").glob("*.part"))


def test_killing_a_playtest_anywhere_leaves_a_log_that_resumes_to_the_same_end():
    command = f"playtest {write_deck()} --bots 4 --seed 1 --track 2 --log"
    run(f"{command} whole.jsonl")
    for _ in stopped_runs(f"{command} deck/game.jsonl", "deck", every=11):
        run(
            "playtest --resume deck/game.jsonl"
            if Path("deck/game.jsonl").exists()
            else f"{command} deck/game.jsonl"
        )
        assert Log.read(Path("deck/game.jsonl")).steps == Log.read(Path("whole.jsonl")).steps


def test_ctrl_c_saves_a_playtest():
    command = [*DECKKIT, "playtest", write_deck(), "--players", "A,B,C,D", "--log", "game.jsonl"]
    game = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    next(line for line in game.stdout if "choose" in line or "type the answer" in line)
    game.send_signal(signal.SIGINT)
    assert "--resume game.jsonl" in game.stdout.read()
    assert game.wait() == 130


# Loads everything first and then waits for a line, so that all the runners start at once.
RUNNER = """
import os, filelock, deckkit.cli.import_, deckkit.cli.playtest
print(flush=True)
os.read(0, 1)
deckkit.cli.main()
"""


def race(commands):
    runners = [
        subprocess.Popen(
            [sys.executable, "-c", RUNNER, *command.split()],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        for command in commands
    ]
    for runner in runners:
        runner.stdout.readline()
    for runner in runners:
        runner.stdin.write(b"\n")
        runner.stdin.flush()
    for runner in runners:
        runner.communicate()
    return [runner.returncode for runner in runners]


@pytest.mark.parametrize("is_new", [True, False])
def test_imports_that_race_all_land(is_new):
    own = [] if is_new else rows(1)
    if own:
        write_deck(own)
    batches = [rows(21, first=100 * n)[:-n] for n in range(1, 5)]
    sheets = [write_csv(f"{len(b)}.csv", [HEADER[1:], *(row[1:] for row in b)]) for b in batches]
    assert race(f"import {sheet} --into deck" for sheet in sheets) == [0] * 4
    assert unnumbered(read("deck")) == unnumbered([*own, *(row for b in batches for row in b)])
    run("validate deck")
    assert not list(Path("deck").glob(".*"))


def test_playtests_that_race_get_a_log_each():
    write_deck()
    assert race(f"playtest deck --bots 4 --track 2 --seed {seed}" for seed in range(4)) == [0] * 4
    logs = [Log.read(path) for path in Path("deck/playtests").iterdir()]
    assert sorted(log.start.seed for log in logs) == [0, 1, 2, 3]


def test_of_playtests_that_race_for_one_log_just_one_gets_it():
    write_deck()
    codes = race(f"playtest deck --bots 4 --track 2 --seed {n} --log game.jsonl" for n in range(3))
    assert sorted(codes) == [0, 2, 2]
    assert Log.read(Path("game.jsonl")).start.seed == codes.index(0)


def test_a_playtest_left_at_its_prompt_cannot_cut_a_log_that_was_played_on():
    command = [*DECKKIT, "playtest", write_deck(), "--players", "A,B,C,D", "--seed", "1"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    left = subprocess.Popen([*command, "--log", "game.jsonl"], text=True, **pipes)
    next(line for line in left.stdout if "choose" in line)
    run("playtest --resume game.jsonl", typed="1\n\ny\n" * 5)
    played = Path("game.jsonl").read_bytes()
    assert played.count(b"\n") > 20
    _, complaint = left.communicate("1\n")
    assert (left.returncode, "--resume game.jsonl" in complaint) == (2, True)
    assert Path("game.jsonl").read_bytes() == played
