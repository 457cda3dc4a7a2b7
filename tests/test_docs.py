"""The manual says what the product does, and its examples run."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import get_args

import pytest
from helpers import ROOT, run, snapshot

import deckkit
from deckkit.cli import COMMANDS
from deckkit.deck.findings import ERROR_RULES, WARNING_RULES
from deckkit.deck.settings import (
    CheckSettings,
    GameSettings,
    PrintSettings,
    Settings,
    SheetSettings,
)
from deckkit.errors import Reason
from deckkit.reading.categories import COMMON_NAMES

PAGES = {path: path.read_text("utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}
MANUAL = "\n".join(PAGES.values())


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "\n$ " in PAGES[page]], ids=lambda p: p.name
)
@pytest.mark.slow
def test_the_commands_shown_say_what_is_shown_and_write_what_they_say(page):
    shutil.copytree(ROOT / "docs/examples", "docs/examples")
    for command, shown in re.findall(r"(?m)^\$ deckkit (.*)\n((?:[^$`].*\n)*)", PAGES[page]):
        said = run(command).stdout.replace(os.sep, "/")
        assert shown, f"the manual shows nothing of what {command} says"
        lines = (re.escape(line).replace("…", ".*") for line in shown.splitlines())
        assert re.search("(?m)^" + "$(?s:.*)^".join(lines) + "$", said), said
        for path in re.findall(r"(?m)^Wrote (?:\d+ \w+ to )?(\S+?)[.,]?(?: |$)", said):
            assert snapshot(path) or Path(path).read_bytes()


def test_the_python_example_works_and_the_api_is_all_documented():
    names = {}
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], names)
    assert [path.name for path in names["paths"]] == ["cards.pdf"]
    assert all(getattr(deckkit, name) and f"| `{name}" in MANUAL for name in deckkit.__all__)
    assert all(f"`{reason}`" in MANUAL for reason in get_args(Reason))


def test_every_dependency_has_its_licence_listed():
    required = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    licences = PAGES[ROOT / "docs/development.md"].partition("## Licences")[2].lower()
    assert not [r for r in required if re.match(r"[\w-]+", r)[0] not in licences]


def test_every_command_rule_setting_and_common_name_is_documented():
    tables = (Settings, PrintSettings, GameSettings, CheckSettings, SheetSettings)
    keys = [key for table in tables for key in table.model_fields]
    assert not [
        key
        for key in (*ERROR_RULES, *WARNING_RULES, *keys)
        if not re.search(rf"`\[?{key}]?`", MANUAL)
    ]
    assert not [name for name in COMMANDS if f"$ deckkit {name}" not in MANUAL]
    assert all(", ".join(names) in MANUAL for names in COMMON_NAMES.values())


def test_links_lead_somewhere():
    for page, text in PAGES.items():
        for path, anchor in re.findall(r"]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = (page.parent / path).resolve() if path else page
            assert target.exists(), (page, path)
            headings = re.findall("^#+ (.*)", PAGES.get(target, ""), re.MULTILINE)
            assert not anchor or anchor in [
                re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings
            ]


def test_ci_runs_the_readmes_test_command():
    command = re.search(".*pytest.*", PAGES[ROOT / "README.md"])[0]
    assert command in (ROOT / ".ci/run").read_text()


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        ("--help", "pydantic|reportlab|openpyxl"),
        (
            "print nature-trail",
            "openpyxl|bidi|budoux|jinja2|rich|docx|yaml|"
            "babel|pyphen|fontTools|onnxruntime|PIL.PngImagePlugin",
        ),
    ],
)
def test_only_what_is_needed_is_imported(command, unwanted):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "deckkit", *command.split()],
        capture_output=True,
        text=True,
        check=True,
    )
    assert not re.search(rf"\| +({unwanted})$", done.stderr, re.MULTILINE)
