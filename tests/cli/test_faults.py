"""Bad files, bad places to write, and odd surroundings."""

import errno
import io
import json
import os
import subprocess
import zipfile
from pathlib import Path

import openpyxl
import pytest
from helpers import (
    CODES,
    DECKKIT,
    HEADER,
    posix_only,
    read,
    rows,
    run,
    snapshot,
    write_csv,
    write_deck,
    write_xlsx,
)

from deckkit.cli import main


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
    "scan.csv": (lambda: b"%PDF-1.4 ...", "a PDF"),
    "q.xlsb": (lambda: zipped(**{"xl/workbook.bin": ""}), "an xlsb workbook"),
    "q.numbers": (lambda: zipped(**{"Index/Document.iwa": ""}), "Pages or Numbers"),
    "noise.csv": (lambda: bytes(range(1, 256)) * 9, "not a spreadsheet"),
    "quote.csv": (lambda: b'Question,Answer\n"Who,Me\nWhy?,So\n', "A2: a quotation mark"),
    "cut.json": (lambda: b'[{"question": "Who', "line 1"),
    "deep.json": (lambda: b"[" * 100_000, "32 levels"),
    "nested.json": (lambda: b"[" * 33 + b"]" * 33, "32 levels"),
    "wide.xlsx": (
        lambda: workbook_with(b"<row>%s</row>" % (b"<c><v>1</v></c>" * 20_000)),
        "16,384",
    ),
    "huge.csv": (lambda: bytes(64 * 2**20 + 1), "64 MB"),
    "bomb.xlsx": (lambda: claiming_size(workbook_with(b""), 513 * 2**20), "512 MB"),
    "long.csv": (lambda: b"a,b\n" * 500_001, "500,000"),
    "wide.csv": (lambda: b"Question,Answer\nWhy?,So" + b"," * 20_000, "16,384"),
    "wide.json": (lambda: b"{" + b",".join(b'"%d":1' % n for n in range(20_000)) + b"}", "16,384"),
    "long.xlsx": (lambda: workbook_with(b"<row><c><v>1</v></c></row>" * 500_001), "500,000"),
    "long.json": (lambda: b"[" + b'{"q":1},' * 500_001 + b"{}]", "500,000"),
}


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[pytest.mark.slow] * n.startswith("long")) for n in BAD_FILES]
)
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


def test_two_decks_are_not_merged_and_an_export_does_not_join_a_folder_of_sheets():
    assert "separate decks" in run(f"validate {write_deck()} starter", code=2).stderr
    write_csv("sheets/q.csv", [HEADER, *rows()])
    assert "outside" in run("export sheets --to csv -o sheets/all.csv", code=2).stderr


@posix_only
@pytest.mark.parametrize(
    "command",
    [
        "validate loop",
        "validate deck --against loop",
        "validate deck --annotate loop/copy.xlsx",
        "import loop --into deck",
        "import nature-trail --into loop",
        "new loop",
        "print deck -o loop",
        "export deck --to csv -o loop",
        "export deck --to shop-pdf -o loop",
        "proof deck --log loop",
        "playtest deck --bots 4 --log loop",
        "playtest --resume loop",
    ],
)
def test_a_link_that_loops_is_a_refusal(command):
    write_deck()
    Path("loop").symlink_to("loop")
    assert "loop" in run(command, code=2).stderr


@posix_only
@pytest.mark.parametrize("name", ["more.xlsx", "deck.toml"])
@pytest.mark.parametrize("loops", [True, False])
def test_a_link_in_a_deck_that_leads_nowhere_is_named(name, loops):
    link = Path(write_deck(), name)
    link.unlink(missing_ok=True)
    link.symlink_to(name if loops else "gone")
    assert f"{name}: is a link to" in run("validate deck", code=2).stderr


@posix_only
def test_a_log_that_leads_nowhere_is_left_out_with_a_note():
    Path(write_deck(), "playtests").mkdir()
    Path("deck/playtests/old.jsonl").symlink_to("gone")
    assert "old.jsonl: is a link" in run("playtest deck --bots 4 --track 2").stderr


@pytest.mark.parametrize(
    "key", ["theme.fonts.bold", "print.theme", "print.stock", "print.label_stock"]
)
def test_a_nul_in_a_path_is_a_refusal(key):
    write_deck(settings=f'{key} = "a\\u0000.toml"')
    assert ".toml: " in run("print deck", code=2).stderr


@pytest.mark.parametrize(
    "edit", [{"deck": ["a\0b"]}, *({"skill": [[p] * 6] * 4} for p in (0, -1, float("nan")))]
)
def test_a_log_with_an_impossible_start_is_a_refusal(edit):
    run(f"playtest {write_deck()} --bots 4 --track 2 --log game.jsonl")
    start = json.loads(Path("game.jsonl").read_text().splitlines()[0])
    Path("game.jsonl").write_text(json.dumps(start | edit))
    assert run("playtest --resume game.jsonl", code=2).stderr


def test_lock_files_that_a_wildcard_takes_in_are_skipped():
    write_xlsx("q.xlsx", [HEADER, *rows()])
    Path("~$q.xlsx").write_bytes(b"\x06Editor" + bytes(150))
    assert "12 questions; 0 errors" in run("validate q.xlsx '~$q.xlsx'").stdout
    run("import '~$q.xlsx' q.xlsx --into deck")
    assert read("deck") == rows()
    assert "Name the sheet itself" in run("validate '~$q.xlsx'", code=2).stderr


def test_names_can_neither_steer_the_terminal_nor_spoil_a_workbook():
    categories = ", ".join(
        f'{{code = "{code}", name = "{code}\\uffff\\u009b2J", colour = "red"}}' for code in CODES
    )
    deck = write_deck(settings=f'name = "A\\u009b2J"\ncategories = [{categories}]')
    (deck / "cards.csv").rename(deck / "\x9b2J.csv")
    write_csv(deck / "\x9b.csv", [HEADER, [None, "WW", "Which of these?", "None"]])
    for command in ("validate deck", "validate deck --format json", "export deck --to json"):
        assert "\x9b" not in run(command).output
    run("export deck --to xlsx -o all.xlsx")
    assert openpyxl.load_workbook("all.xlsx").active["B2"].value == "WW 2J [WW]"


def test_a_pipe_that_closes_as_on_windows_is_no_failure(monkeypatch):
    def closed(*_, **__):
        raise OSError(errno.EINVAL, "Invalid argument")

    with Path("out").open("w") as out:
        monkeypatch.setattr("click.echo", closed)
        monkeypatch.setattr("sys.stdout", out)
        main(["new", "deck", "--cards", "1"], standalone_mode=False)
    assert Path("deck/deck.toml").exists()
