import json
import shutil
from pathlib import Path

import pytest
from co_editing import SET_ASIDE, deck_with_spares, edit_copy, export, new_row, table_of
from helpers import CODES, FIXTURES, HEADER, read, rows, run, snapshot, write_csv
from hypothesis import given, settings
from hypothesis import strategies as st
from pictured import flag, save_flag

import deckkit
from deckkit.storage import journal


def test_undo_goes_back_step_by_step_to_no_deck_at_all():
    run(f"import {write_csv('q.csv', [HEADER, *rows(3)])} --into deck --max-cards 2")
    imported = snapshot("deck")
    run("replace deck --question 1:SG")
    replaced = snapshot("deck")
    assert "Would take back the last replace" in run("undo deck --dry-run").stdout
    assert snapshot("deck") == replaced
    assert "the import before it" in run("undo deck").stdout
    assert snapshot("deck") == imported
    run("undo deck")
    assert not list(Path("deck").iterdir())
    assert "no import, replace or merge" in run("undo deck", code=2).stderr


def append_to(name):
    with Path(name).open("a") as file:
        file.write(",WC,Who typed this?,Me\n")


@pytest.mark.parametrize(
    ("later", "complaint"),
    [
        (lambda: append_to("deck/cards.csv"), "cards.csv: has been edited since the replace"),
        (lambda: append_to("deck/backups/spares.csv"), "has been edited or deleted"),
        (lambda: Path("deck/backups/cards.csv").unlink(), "has been edited or deleted"),
        (SET_ASIDE.unlink, "renamed or deleted"),
        (lambda: Path("deck/backups/undo.json").write_text("{"), "is damaged"),
        (lambda: Path("deck/backups/undo.json").write_text('{"format": 2}'), "newer deckkit"),
    ],
)
def test_it_refuses_to_lose_a_later_edit(later, complaint):
    deck_with_spares()
    run("replace deck --question 1:SG")
    later()
    before = snapshot("deck")
    assert complaint in run("undo deck", code=2).stderr
    assert snapshot("deck") == before


def test_a_later_edit_to_another_file_stays():
    deck_with_spares()
    run("replace deck --question 1:SG")
    write_csv("deck/mine.csv", [HEADER, *rows(1, 3)])
    run("undo deck")
    assert read("deck")[:18] == rows(3)


@pytest.mark.parametrize("name", ["../outside.csv", "playtests/game.jsonl"])
def test_a_record_cannot_remove_what_is_no_sheet_of_the_deck(name):
    deck_with_spares()
    path = write_csv(Path("deck", name), [HEADER])
    file = {"name": name, "before": None, "after": journal.digest(path), "backup": None}
    Path("deck/backups").mkdir()
    record = {"format": 1, "changes": [{"command": "import", "files": [file]}]}
    Path("deck/backups/undo.json").write_text(json.dumps(record))
    run("undo deck", code=2)
    assert path.exists()


def test_loose_sheets_in_one_folder_are_undone_apart():
    donor = write_csv("donor.csv", [HEADER, *rows(1, 9)])
    for name in ("a.csv", "b.csv"):
        write_csv(name, [HEADER, *rows(1)])
    run(f"replace a.csv --question 1:SG --from {donor}")
    assert "no import" in run("undo b.csv", code=2).stderr
    run("undo a.csv")
    assert read("a.csv") == rows(1)


def test_what_this_release_stores_opens():
    """Never edit these fixtures."""
    shutil.copytree(FIXTURES / "editing-1", ".", dirs_exist_ok=True)
    assert len(read("deck")) == 11
    assert "1 set aside" in run("import before.csv --into deck").stdout
    assert "1 question changed, 1 added and 0 deleted" in run("merge deck copy.xlsx").stdout
    run("undo deck")
    assert "the last replace" in run("undo deck").stdout
    assert read("deck") == read("before.csv")[:6] + [[None, *r[1:]] for r in read("before.csv")[6:]]


def test_a_journal_of_format_1_is_finished():
    deck_with_spares()
    draft = write_csv("deck/.more.csv.new", [HEADER, *rows(1, 3)])
    entry = {"name": "more.csv", "before": None, "after": journal.digest(draft)}
    Path("deck", journal.JOURNAL_FILE).write_text(json.dumps({"format": 1, "files": [entry]}))
    assert read("deck")[:18] == rows(3)


def pairs():
    """Every question of the deck and of the sheet of what was set aside."""
    aside = table_of(SET_ASIDE) if SET_ASIDE.exists() else []
    return [
        *((row[2], row[3]) for row in read("deck")),
        *((r["Question"], r["Answer"]) for r in aside),
    ]


def offered(numbers):
    wordings = ("What is item {}?", "What is item {}?", "Which of these is item {}?")
    return [[CODES[n % 6], wordings[n // 6 % 3].format(n), f"Thing{n}"] for n in numbers]


def sheet_of(name, numbers):
    """Every fifth question has a picture."""
    pictures = ("" if n % 5 else save_flag(n) for n in numbers)
    table = ([*row, picture] for row, picture in zip(offered(numbers), pictures, strict=True))
    return write_csv(name, [[*HEADER[1:], "Picture"], *table])


def has_its_own_picture(question):
    number = question.text.rpartition(" ")[2].rstrip("?")
    wanted = flag(int(number)) if number.isdigit() and not int(number) % 5 else None
    return (question.picture and question.picture.read()) == wanted


numbers = st.lists(st.integers(0, 59), min_size=6, max_size=20)
steps = st.one_of(
    st.tuples(st.just("import"), numbers, st.sampled_from([None, 3])),
    st.tuples(st.just("fill"), numbers),
    st.tuples(st.just("replace"), st.integers(0, 99), st.booleans()),
    st.tuples(st.just("merge"), st.lists(st.integers(0, 99), min_size=2, max_size=2, unique=True)),
    st.tuples(st.just("undo")),
)


def take(step, turn, csv):
    """Returns the questions that must come in, those that may, and those that must go."""
    match step:
        case ("import" | "fill", chosen, *most):
            sheet = sheet_of("more.csv", chosen)
            new = {tuple(row[1:]) for row in offered(chosen)}
            if not most:
                deckkit.import_sheets(into="deck", fill_from=sheet, cards=4, csv=csv)
                return set(), new, set()
            deckkit.import_sheets(sheet, into="deck", max_cards=most[0], csv=csv)
            return new, set(), set()
        case ("replace", index, is_borrowed):
            before = [row[:2] for row in read("deck") if row[0]]
            donor = sheet_of("donor.csv", range(60, 90))
            place = "{}:{}".format(*before[index % len(before)])
            source = donor if is_borrowed else None
            deckkit.replace_questions(
                "deck", question=place, rule="needs-options", from_deck=source
            )
            assert [row[:2] for row in read("deck") if row[0]] == before
            return set(), {tuple(row[1:]) for row in offered(range(60, 90))}, set()
    now = read("deck")
    changed, deleted = (now[index % len(now)] for index in step[1])
    added = new_row(None, "WC", f"Added{turn}")

    def change(copy):
        del copy[deleted[3]]
        copy.get(changed[3], {})["Answer"], copy["new"] = f"Changed{turn}", added

    export()
    edit_copy(change)
    assert not deckkit.merge_copy("deck", "copy.xlsx").conflicts
    new = {(added["Question"], added["Answer"])}
    if changed == deleted:
        return new, set(), set()
    return {*new, (changed[2], f"Changed{turn}")}, set(), {tuple(changed[2:])}


@pytest.mark.slow
@settings(max_examples=max(10, settings.default.max_examples // 4))
@given(st.lists(steps, min_size=3, max_size=6), st.booleans())
def test_no_sequence_loses_or_invents_a_question_and_undo_restores_every_byte(sequence, csv):
    shutil.rmtree("deck", ignore_errors=True)
    sheet = write_csv("first.csv", [HEADER, *rows(3, 101)])
    deckkit.import_sheets(sheet, into="deck", max_cards=2, csv=csv)
    earlier = []
    for turn, step in enumerate([*sequence, *[("undo",)] * len(sequence)]):
        if step[0] == "undo":
            if earlier:
                deckkit.undo_change("deck")
                assert snapshot("deck") == earlier.pop()
            continue
        files, before = snapshot("deck"), set(pairs())
        aside = {row["Question"] for row in table_of(SET_ASIDE)} if SET_ASIDE.exists() else set()
        must, may, gone = take(step, turn, csv)
        after = pairs()
        known = {question for question, _ in before - gone}
        must = {pair for pair in must if pair[0] not in known}
        assert (before - gone) | must <= set(after) <= (before - gone) | must | may
        assert len(after) == len({question for question, _ in after})
        assert all(map(has_its_own_picture, deckkit.load_deck("deck").questions))
        assert not aside & {row[2] for row in read("deck")}
        earlier += [files] * (snapshot("deck") != files)
