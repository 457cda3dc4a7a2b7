"""Times `proof --watch` from a save to the page, in Chromium.

    pip install ".[test]"
    python benchmarks/watch.py [SHEET] [--saves 9]

SHEET is a .csv or .xlsx with a Question column, and is left as it is. Needs Linux.
"""

import argparse
import csv
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import openpyxl
from playwright.sync_api import sync_playwright

STARTER = Path(__file__).parents[1] / "decks/starter/cards.csv"
STAGES = {
    "the new card": "q => document.getElementById('list').querySelector('.q').textContent === q",
    "its findings": "() => !document.getElementById('checking')",
}


def with_first_question(sheet: Path, text: str, copy: Path) -> bytes:
    if sheet.suffix == ".xlsx":
        workbook = openpyxl.load_workbook(sheet)
        header, first = workbook.active[1:2]
        first[[cell.value for cell in header].index("Question")].value = text
        workbook.save(copy)
    else:
        table = [*csv.reader(sheet.read_text("utf-8-sig").splitlines(True))]
        table[1][table[0].index("Question")] = text
        with copy.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(table)
    return copy.read_bytes()


def cpu_seconds(process: subprocess.Popen) -> float:
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def measure(sheet: Path, server: subprocess.Popen, page, saves: int) -> dict[str, list]:
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def clocks() -> tuple[float, float, float]:
        wall, cpu = time.perf_counter(), cpu_seconds(server)
        metrics = {m["name"]: m["value"] for m in tools.send("Performance.getMetrics")["metrics"]}
        return wall, cpu, metrics["TaskDuration"]

    costs = {stage: [] for stage in STAGES}
    # The first save may have to wait for start-up, and is not counted.
    for save in range(saves + 1):
        text = f"What was changed by save {save}?"
        contents = with_first_question(sheet, text, sheet.with_stem("copy"))
        time.sleep(1)
        began = clocks()
        sheet.write_bytes(contents)
        for stage, has_come in STAGES.items():
            page.wait_for_function(has_come, arg=text, polling=10)
            costs[stage].append([now - then for now, then in zip(clocks(), began, strict=True)])
    return {stage: found[1:] for stage, found in costs.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sheet", nargs="?", type=Path, default=STARTER)
    parser.add_argument("--saves", type=int, default=9)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        sheet = Path(shutil.copyfile(asked.sheet, Path(folder, f"sheet{asked.sheet.suffix}")))
        command = [sys.executable, "-m", "deckkit", "proof", sheet.name, "--watch"]
        server = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True)
        try:
            url = next(found[0] for line in server.stdout if (found := re.search("http\\S+", line)))
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(url)
            costs = measure(sheet, server, page, asked.saves)
        finally:
            server.terminate()
    print(f"Medians of {asked.saves} saves, at a load of {os.getloadavg()[0]:.1f}\n")
    print("| From a save to | Wall | deckkit's CPU | The page's CPU |\n|---|---|---|---|")
    for stage, found in costs.items():
        print("|", stage, *(f"| {median(each):.2f} s" for each in zip(*found, strict=True)), "|")


if __name__ == "__main__":
    main()
