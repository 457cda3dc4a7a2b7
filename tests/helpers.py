"""Real files to feed deckkit, and ways to run it."""

import csv
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner

from deckkit import load_deck
from deckkit.cli import main

ROOT = Path(__file__).parents[1]
FIXTURES = Path(__file__).parent / "fixtures"
DECKKIT = [sys.executable, "-m", "deckkit"]
HEADER = ["Card", "Category", "Question", "Answer"]
CODES = ["WW", "PC", "HL", "ST", "SG", "WC"]
NAMES = [
    "Who or Where",
    "Pop Culture",
    "Headlines",
    "Science & Technology",
    "Sports & Games",
    "Wild Card",
]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, limits or links")


def rows(cards=2, first=1):
    """Card, category, question and answer, with no faults of any kind."""
    return [
        [card, code, f"What is item {card}{code.lower()} called?", f"Thing{card}{code.lower()}"]
        for card in range(first, first + cards)
        for code in CODES
    ]


def write_csv(name, table, encoding="utf-8", **dialect):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows(table)
    return path


def write_xlsx(name, sheets, change=None):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, table in (sheets if isinstance(sheets, dict) else {"Sheet1": sheets}).items():
        sheet = workbook.create_sheet(title)
        for row in table:
            sheet.append(row)
    if change:
        change(workbook.worksheets[0])
    workbook.save(name)
    return Path(name)


def edit_parts(path, change):
    """Passes each part of a workbook through `change`, as bytes."""
    with zipfile.ZipFile(path) as archive:
        parts = {name: change(archive.read(name)) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return path


def as_strict(xml):
    return re.sub(
        rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006/(main|relationships)",
        rb"purl.oclc.org/ooxml/\1/\2",
        xml,
    )


def write_deck(table=None, settings="", folder="deck", header=HEADER):
    table = rows() if table is None else table
    write_csv(f"{folder}/cards.csv", [header, *table])
    cards = len({row[0] for row in table})
    Path(folder, "deck.toml").write_text(f"format = 1\ncards = {cards}\n{settings}", "utf-8")
    return Path(folder)


def read(*paths, **options):
    """What deckkit makes of the files, in the form of `rows`."""
    deck = load_deck(*paths, **options)
    return [[number, q.category, q.text, q.answer] for number, q in deck.numbered_questions()]


def unnumbered(table):
    return sorted(row[1:] for row in table)


def run(command, code=0, typed=None):
    result = CliRunner().invoke(main, shlex.split(command), input=typed, catch_exceptions=False)
    assert code is None or result.exit_code == code, result.output
    return result


def findings(deck, options=""):
    return json.loads(run(f"validate {deck} --format json {options}", None).stdout)["findings"]


def found(deck, options=""):
    """The rule and the cell of each finding, apart from the deck's size."""
    return {(f["rule"], f["cell"]) for f in findings(deck, options) if f["rule"] != "card-count"}


def snapshot(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


needs_libreoffice = pytest.mark.skipif(
    not shutil.which("soffice"), reason="LibreOffice is not installed"
)


def resave(path, suffix):
    subprocess.run(
        ["soffice", "--headless", "--convert-to", suffix, "--outdir", "saved", path],
        check=True,
        capture_output=True,
    )
    return Path("saved", Path(path).stem + "." + suffix)
