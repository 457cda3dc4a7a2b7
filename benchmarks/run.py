"""Times deckkit, as whole processes, against Typst and against itself on ten times the cards.

    pip install ".[benchmark]"
    python benchmarks/run.py [DECK] [--runs 7] [--only peer|pictures|stages|tricks|scale|game]

Needs a system with wait4 (Linux or macOS), and an otherwise idle machine.
"""

import argparse
import compileall
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

from without import TRICKS

import deckkit

DECKKIT = [sys.executable, "-m", "deckkit"]
TYPST = (
    "import typst; typst.compile('peer.typ', output='typst.pdf', "
    "sys_inputs={'csv': 'peer.csv'}, ignore_system_fonts=True)"
)


TYPST_PNG = TYPST.replace("'typst.pdf'", "'typst-{p}.png', ppi=300")


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def measure(command: list[str], folder: Path) -> Cost:
    # What one run wrote must not spare the next any work.
    shutil.rmtree(folder / "out", ignore_errors=True)
    for path in folder.glob("typst*"):
        path.unlink()
    started = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - started
    if status:
        sys.exit(f"Failed: {' '.join(command)}")
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit)


def in_turn(
    commands: dict[str, list[str]], folder: Path, runs: int
) -> dict[str, tuple[Cost, float]]:
    """Each command's median cost, and the megabytes that it wrote."""
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    sizes = {}
    for _ in range(runs):
        for name, command in commands.items():
            costs[name].append(measure(command, folder))
            written = list(folder.glob("out/*.p[dn][fg]")) or list(folder.glob("typst*"))
            sizes[name] = sum(path.stat().st_size for path in written) / 2**20
    return {
        name: (Cost(*map(median, zip(*costs[name], strict=True))), sizes[name]) for name in commands
    }


def write_decks(source: str, folder: Path) -> None:
    """The deck as CSV and xlsx, and at ten times its size, with and without card numbers."""
    from deckkit.writing.csv_files import as_csv
    from deckkit.writing.workbooks import as_workbook

    deck = deckkit.load_deck(source)
    numbered = [(card.number, question) for card in deck.cards for question in card.questions]
    (folder / "deck.csv").write_bytes(as_csv(numbered, deck.categories))
    (folder / "deck.xlsx").write_bytes(as_workbook(numbered, deck.categories))
    shutil.copy(Path(__file__).with_name("peer.typ"), folder)
    # Typst takes a byte-order mark for part of the first header.
    (folder / "peer.csv").write_text((folder / "deck.csv").read_text("utf-8-sig"), "utf-8")
    letters = "abcdefghijklmnopqrstuvwxyz"
    large = []
    for copy in range(10):
        # Shifting the alphabet gives each copy words of its own, so that none is a repeat.
        cipher = str.maketrans(letters, letters[copy:] + letters[:copy])
        for number, question in numbered:
            text, answer = (text.translate(cipher) for text in (question.text, question.answer))
            large.append(
                (number + copy * len(deck.cards), question.replace(text=text, answer=answer))
            )
    for name, questions in (("1", numbered), ("10", large)):
        (folder / f"x{name}.csv").write_bytes(as_csv(questions, deck.categories))
        loose = [(None, question) for _, question in questions]
        (folder / f"loose{name}.csv").write_bytes(as_csv(loose, deck.categories))


def against_typst(folder: Path, runs: int) -> None:
    commands = {
        "Typst, from CSV": [sys.executable, "-c", TYPST],
        "cards, from CSV": [*DECKKIT, "print", "deck.csv", "--only", "cards", "-o", "out"],
        "cards, from xlsx": [*DECKKIT, "print", "deck.xlsx", "--only", "cards", "-o", "out"],
        "whole kit, from CSV": [*DECKKIT, "print", "deck.csv", "-o", "out"],
    }
    compare(in_turn(commands, folder, runs))


def as_pictures(folder: Path, runs: int) -> None:
    commands = {"Typst, as PNG": [sys.executable, "-c", TYPST_PNG]}
    for target in ("png", "tabletop"):
        commands[target] = [*DECKKIT, "export", "deck.csv", "--to", target, "-o", "out"]
    compare(in_turn(commands, folder, min(runs, 3)))


def compare(results: dict[str, tuple[Cost, float]]) -> None:
    """With the first, which is Typst's."""
    typst = next(iter(results.values()))[0]
    print(f"\n{'':20} wall s  ratio   CPU s  ratio  peak MB file MB")
    for name, (cost, size) in results.items():
        print(
            f"{name:20} {cost.wall:6.2f} {cost.wall / typst.wall:6.2f}  {cost.cpu:6.2f} "
            f"{cost.cpu / typst.cpu:6.2f} {cost.megabytes:8.0f} {size:7.2f}"
        )


def by_stage(folder: Path, runs: int) -> None:
    command = [sys.executable, str(Path(__file__).with_name("stages.py")), "deck.csv"]
    done = (
        subprocess.run(command, cwd=folder, capture_output=True, check=True) for _ in range(runs)
    )
    timings = [json.loads(run.stdout) for run in done]
    medians = {stage: median(timing[stage] for timing in timings) for stage in timings[0]}
    print("\nCards from CSV, by stage")
    for stage, seconds in medians.items():
        print(f"{stage:40} {seconds:5.2f} s {seconds / sum(medians.values()):4.0%}")


def without_tricks(folder: Path, runs: int) -> None:
    """A trick earns its place by saving 5% of the wall time."""
    script = [sys.executable, str(Path(__file__).with_name("without.py"))]
    for sheet in ("deck.csv", "deck.xlsx"):
        job = ["print", sheet, "--only", "cards", "-o", "out"]
        results = in_turn({trick: [*script, trick, *job] for trick in TRICKS}, folder, runs)
        usual = results.pop("nothing")[0].wall
        print(f"\nCards from {sheet}: the share of the time that each trick saves")
        for trick, (cost, _) in results.items():
            print(f"{trick:10} {1 - usual / cost.wall:6.1%}")


def at_ten_times(folder: Path, runs: int) -> None:
    print(f"\n{'':44} 1x, s  10x, s  ratio")
    for job in (
        "validate x{}.csv",
        "import loose{}.csv --into out",
        "print x{}.csv -o out",
        "proof x{}.csv -o out",
        "export x{}.csv --to xlsx -o out/deck.xlsx",
        "export x{}.csv --to png --dpi 50 -o out",
        "export x{}.csv --to shop-pdf -o out",
        "simulate x{}.csv --games 100",
    ):
        commands = {size: [*DECKKIT, *job.format(size).split()] for size in ("1", "10")}
        small, large = (cost.wall for cost, _ in in_turn(commands, folder, min(runs, 3)).values())
        print(f"{job.format(''):44} {small:5.2f} {large:7.2f} {large / small:6.1f}")


def games(folder: Path, runs: int) -> None:
    simulate = [*DECKKIT, "simulate", "--seed", "1"]
    cost, _ = in_turn({"": [*simulate, "--games", "10000"]}, folder, min(runs, 3))[""]
    print(f"\n10,000 default games: {cost.wall:.1f} s")
    for players in (4, 8):
        shares = []
        for seat in range(players):
            bots = ",".join("smart" if other == seat else "random" for other in range(players))
            options = f"--players {players} --games {12_000 // players} --bot {bots} --format json"
            done = subprocess.run(
                [*simulate, *options.split()], cwd=folder, capture_output=True, check=True
            )
            shares.append(json.loads(done.stdout)["wins_by_seat"][seat])
        print(f"One smart bot among {players} players wins {fmean(shares):.1%} of 12,000 games")


def main() -> None:
    parts = {
        "peer": against_typst,
        "pictures": as_pictures,
        "stages": by_stage,
        "tricks": without_tricks,
        "scale": at_ten_times,
        "game": games,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deck", nargs="?", default="starter")
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--only", choices=parts)
    arguments = parser.parse_args()
    # pip compiles what it installs, but not a checkout that is installed as editable.
    compileall.compile_dir(Path(deckkit.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        # A child starts with its parent's peak memory, so the decks are made in another process.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(write_decks, arguments.deck, Path(folder)).result()
        for name, part in parts.items():
            if arguments.only in (None, name):
                part(Path(folder), arguments.runs)


if __name__ == "__main__":
    main()
