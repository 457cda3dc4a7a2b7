"""Bad files, bad places to write, and interruptions."""

import errno
import io
import json
import os
import shutil
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from helpers import (
    DECKKIT,
    HEADER,
    read,
    rows,
    run,
    snapshot,
    unnumbered,
    write_csv,
    write_deck,
    write_xlsx,
)
from pdfs import text_of

from deckkit.game.log import Log

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


def zipped(**parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return out.getvalue()


def workbook_with(change):
    with zipfile.ZipFile(write_xlsx("source.xlsx", [HEADER, *rows()])) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    return zipped(
        **parts | {sheet: parts[sheet].replace(b"</sheetData>", change + b"</sheetData>")}
    )


def claiming_size(data, size):
    entry = data.rindex(b"PK\x01\x02")
    return data[: entry + 24] + size.to_bytes(4, "little") + data[entry + 28 :]


BAD_FILES = {
    "missing.xlsx": (None, "no such file"),
    "empty.csv": (lambda: b"", "is empty"),
    "blank.csv": (lambda: b",,,\n,,,\n", "no questions"),
    "header.csv": (lambda: b"Question,Answer\n", "no questions"),
    "cut.xlsx": (lambda: workbook_with(b"")[:2000], "damaged"),
    "mangled.xlsx": (lambda: workbook_with(b"<row"), "damaged"),
    "cut.xls": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "damaged"),
    "locked.xlsx": (
        lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
        "password",
    ),
    "locked.ods": (
        lambda: zipped(**{"content.xml": "", "META-INF/manifest.xml": "encryption-data"}),
        "password",
    ),
    "letter.xlsx": (lambda: zipped(**{"word/document.xml": ""}), "not a spreadsheet"),
    "scan.csv": (lambda: b"%PDF-1.4 ...", "not a spreadsheet"),
    "noise.csv": (lambda: bytes(range(1, 256)) * 9, "not a spreadsheet"),
    "quote.csv": (lambda: b'Question,Answer\n"Who,Me\nWhy?,So\n', "A2: a quotation mark"),
    "cut.json": (lambda: b'[{"question": "Who', "line 1"),
    "deep.json": (lambda: b"[" * 100_000, "32 levels"),
    "huge.csv": (lambda: bytes(64 * 2**20 + 1), "64 MB"),
    "bomb.xlsx": (lambda: claiming_size(workbook_with(b""), 513 * 2**20), "512 MB"),
    "long.csv": (lambda: b"a,b\n" * 500_001, "500,000"),
    "wide.csv": (lambda: b"Question,Answer\nWhy?,So" + b"," * 20_000, "16,384"),
    "wide.json": (lambda: b"{" + b",".join(b'"%d":1' % n for n in range(20_000)) + b"}", "16,384"),
    "long.xlsx": (lambda: workbook_with(b"<row><c><v>1</v></c></row>" * 500_001), "500,000"),
    "long.json": (lambda: b"[" + b'{"q":1},' * 500_001 + b"{}]", "500,000"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_gets_one_clear_line(name):
    make, says = BAD_FILES[name]
    if make:
        Path(name).write_bytes(make())
    (line,) = run(f"print {name}", code=2).stderr.splitlines()
    assert name in line
    assert says in line
    assert not Path("output").exists()


def test_padding_is_ordinary():
    padding = b"".join(b'<row r="%d"><c r="A%d" s="0"/></row>' % (n, n) for n in range(20, 600_000))
    Path("padded.xlsx").write_bytes(workbook_with(padding))
    Path("padded.csv").write_bytes(
        write_csv("q.csv", [HEADER, *rows()]).read_bytes() + b",,,\r\n" * 10**6
    )
    assert read("padded.xlsx") == read("padded.csv") == rows()


@pytest.mark.parametrize(
    ("setting", "name", "contents"),
    [
        ('theme = "mine.toml"', "mine.toml", b"[colours"),
        ('theme = "mine.toml"', "mine.toml", b"sizes.smallest = 3"),
        ('stock = "mine.toml"', "mine.toml", b'paper = "a4"'),
        ('fallback_fonts = ["mine.ttf"]', "mine.ttf", b"\0\1\0\0 cut short"),
    ],
)
def test_a_broken_theme_stock_or_font_is_named(setting, name, contents):
    Path(write_deck(settings=f"print.{setting}"), name).write_bytes(contents)
    assert name in run("print deck", code=2).stderr.splitlines()[-1]


def test_a_place_that_cannot_be_written():
    Path("file").write_text("mine")
    write_deck()
    for command in (
        "print deck -o file/kit",
        "new file/deck",
        "playtest deck --bots 4 --log file/log",
        "proof deck -o file/a.html",
    ):
        assert "cannot be written" in run(command, code=2).stderr


def test_a_locked_file_leaves_the_whole_last_kit(monkeypatch):
    run(f"print {write_deck()} -o kit")
    before, real_open = snapshot("kit"), Path.open

    def locked(path, mode="r", *args, **options):
        if path.name == "rules.pdf" and mode != "rb":
            raise PermissionError(errno.EACCES, "in use")
        return real_open(path, mode, *args, **options)

    monkeypatch.setattr(Path, "open", locked)
    assert (
        "rules.pdf: cannot be written" in run(f"print {write_deck(rows(3))} -o kit", code=2).stderr
    )
    assert snapshot("kit") == before


@posix_only
def test_a_full_disk_leaves_the_last_kit():
    import resource

    run(f"print {write_deck()} -o kit")
    before = snapshot("kit")
    write_deck(rows(3))

    def fill_up():
        resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))

    done = subprocess.run(
        [*DECKKIT, "print", "deck", "-o", "kit"], preexec_fn=fill_up, capture_output=True, text=True
    )
    assert (done.returncode, "cannot be written" in done.stderr) == (2, True)
    assert snapshot("kit") == before


@pytest.mark.parametrize(
    "command",
    [
        "export q.xlsx --to xlsx -o q.xlsx",
        "export q.xlsx --to xlsx -o ./a/../q.xlsx",
        "validate q.xlsx --annotate q.xlsx",
        "proof q.xlsx -o q.xlsx",
        "playtest q.xlsx --bots 4 --log q.xlsx",
    ],
)
def test_no_output_overwrites_an_input(command):
    Path("a").mkdir()
    before = write_xlsx("q.xlsx", [HEADER, *rows()]).read_bytes()
    run(command, code=2)
    assert Path("q.xlsx").read_bytes() == before


@pytest.mark.parametrize("command", ["export deck --to xlsx -o", "validate deck --annotate"])
def test_a_sheet_that_is_replaced_is_kept_as_a_backup(command):
    write_deck()
    mine = write_xlsx("mine.xlsx", [HEADER, *rows(3)]).read_bytes()
    assert "kept as backups" in run(f"{command} mine.xlsx").stderr
    second = write_xlsx("mine.xlsx", [HEADER, *rows(4)]).read_bytes()
    run(f"{command} mine.xlsx")
    assert snapshot("backups") == {
        Path("backups/mine.xlsx"): mine,
        Path("backups/mine-2.xlsx"): second,
    }


def test_the_proof_page_replaces_nothing_but_a_page():
    mine = write_xlsx("mine.xlsx", [HEADER, *rows(3)]).read_bytes()
    run(f"proof {write_deck()} -o mine.xlsx", code=2)
    assert Path("mine.xlsx").read_bytes() == mine


def test_a_report_can_be_sent_into_the_decks_own_folder():
    report = Path(write_deck(), "report.txt")
    report.touch()
    report.write_text(run("validate deck").stdout, "utf-8")
    assert "12 questions; 0 errors" in run("validate deck").stdout


@pytest.mark.parametrize("name", ["../../out", "/tmp/out", "..", "C:\\\\out", "con"])
def test_a_decks_name_cannot_steer_a_write(name):
    write_deck(settings=f'name = "{name}"')
    for command in ("print deck --only rules", "export deck --to csv", "proof deck"):
        run(command)
    (folder,) = Path("output").iterdir()
    assert len(list(folder.iterdir())) == 3


def test_awkward_paths_an_old_console_and_a_closed_pipe():
    table = rows()
    table[0][2:] = ["Où est Łódź, 北京?", ""]
    path = write_csv("Mes fichiers/été 1.csv", [HEADER, *table])
    old_console = os.environ | {"PYTHONIOENCODING": "cp437"}
    done = subprocess.run([*DECKKIT, "validate", path], env=old_console, capture_output=True)
    assert (done.returncode, "Où est ?ódz".encode("cp437") in done.stdout) == (1, True)
    done = subprocess.run(
        [*DECKKIT, "export", path, "--to", "json"], env=old_console, capture_output=True
    )
    assert json.loads(done.stdout)["cards"][0]["questions"][0]["question"] == table[0][2]
    process = subprocess.Popen(
        [*DECKKIT, "playtest", path, "--bots", "4"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    process.stdout.close()
    assert b"Error" not in process.stderr.read()
    assert process.wait() == 0


@posix_only
def test_ctrl_c_saves_a_playtest():
    command = [*DECKKIT, "playtest", write_deck(), "--players", "A,B,C,D", "--log", "game.jsonl"]
    game = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    next(line for line in game.stdout if "choose" in line or "type the answer" in line)
    game.send_signal(signal.SIGINT)
    assert "--resume game.jsonl" in game.stdout.read()
    assert game.wait() == 130


# Runs a command, and sends itself a signal just before its nth operation on a file here.
STOPPER = """
import os, sys
from deckkit.cli import main

left, stop = int(sys.argv.pop(1)), int(sys.argv.pop(1))

def count(event, arguments):
    global left
    writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    if (writes or event in ("os.rename", "os.mkdir")) and not os.path.isabs(str(arguments[0])):
        left -= 1
        if left == 0:
            os.kill(os.getpid(), stop)

sys.addaudithook(count)
main()
"""


def stopped_runs(command, folder, stop=9, every=1):
    """Yields after stopping the command at each point in turn, from the same start each time."""
    shutil.copytree(folder, "original")
    for point in range(1, 200, every):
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


@posix_only
def test_killing_an_import_anywhere_leaves_a_whole_deck_and_it_can_be_run_again():
    table = [row[1:] for row in rows(4)]
    run(f"import {write_csv('first.csv', [HEADER[1:], *table[:9]])} --into deck --csv")
    write_csv("second.csv", [HEADER[1:], *table[9:-1]])
    for _ in stopped_runs("import second.csv --into deck", "deck"):
        now = unnumbered(read("deck"))
        assert all(now.count(row) == 1 for row in table[:9])
        run("validate deck")
        run("import second.csv --into deck")
        assert unnumbered(read("deck")) == sorted(table[:-1])


@posix_only
@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT] if os.name == "posix" else [])
def test_stopping_a_print_anywhere_leaves_whole_files(stop):
    run(f"print {write_deck()} -o kit")
    write_deck(rows(3), 'name = "Renamed"')
    for _ in stopped_runs("print deck -o kit", "kit", stop, every=4):
        assert len([text_of(path) for path in Path("kit").glob("*.pdf")]) == 6
        assert stop == signal.SIGKILL or not list(Path("kit").glob("*.part"))


@posix_only
def test_killing_a_playtest_anywhere_leaves_a_log_that_resumes_to_the_same_end():
    command = f"playtest {write_deck()} --bots 4 --seed 1 --track 2 --log"
    run(f"{command} whole.jsonl")
    for _ in stopped_runs(f"{command} deck/game.jsonl", "deck", every=3):
        run(
            "playtest --resume deck/game.jsonl"
            if Path("deck/game.jsonl").exists()
            else f"{command} deck/game.jsonl"
        )
        assert Log.read(Path("deck/game.jsonl")).steps == Log.read(Path("whole.jsonl")).steps


def test_two_decks_are_not_merged_and_an_export_does_not_join_a_folder_of_sheets():
    assert "separate decks" in run(f"validate {write_deck()} starter", code=2).stderr
    write_csv("sheets/q.csv", [HEADER, *rows()])
    assert "outside" in run("export sheets --to csv -o sheets/all.csv", code=2).stderr
