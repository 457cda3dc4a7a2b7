import shutil
from pathlib import Path

import openpyxl
import pytest
from co_editing import SET_ASIDE, export, table_of
from helpers import CODES, HEADER, found, rows, run, snapshot, write_csv, write_deck, write_xlsx
from pictured import ASKED, flag, flag_rows, flag_sheet, flags, flags_in, place_flag, save_flag

import deckkit
from deckkit import load_deck


def import_flags(options=""):
    sheet = flag_sheet("from/q.csv", [1, 2, 3], "Bild", numbered=True)
    output = run(f"import {sheet} --into deck --max-cards 2 {options}").stdout
    shutil.rmtree("from")
    return output


def on_cards(code="WW"):
    return [card.question(code).answer for card in load_deck("deck").cards]


@pytest.mark.parametrize("options", ["", "--csv"])
def test_import_copies_the_pictures_and_undo_takes_them_away(options):
    assert "Wrote 3 pictures in deck/pictures" in import_flags(options)
    assert flags_in("deck") == flags(1, 2, 3)
    assert {rule for rule, _ in found("deck")} == {"unplaced"}
    assert "Removed 3 pictures" in run("undo deck").stdout
    assert not list(Path("deck").iterdir())


def test_a_placed_picture_is_stored_once_however_many_questions_have_it():
    def change(sheet):
        for row in (2, 8):
            place_flag(sheet, 1, f"E{row}")

    run(f"import {write_xlsx('q.xlsx', [HEADER, *rows()], change)} --into deck")
    assert flags_in("deck") == {"Thing1ww": flag(1), "Thing2ww": flag(1)}
    (stored,) = Path("deck/pictures").iterdir()
    assert table_of("deck/cards.xlsx")[0]["Picture"] == f"pictures/{stored.name}"


def test_only_the_same_picture_makes_the_same_question():
    import_flags()
    again = [["WW", ASKED, "Land1", save_flag(1)], ["WW", ASKED, "Land4", save_flag(4)]]
    sheet = write_csv("more.csv", [[*HEADER[1:], "Picture"], *again])
    assert deckkit.import_sheets(sheet, into="deck").skipped == {"already in the deck": 1}
    assert flags_in("deck") == flags(1, 2, 3, 4)


def test_rows_whose_pictures_are_missing_are_all_kept_and_reported():
    sheet = flag_sheet("q.csv", [1, 2])
    shutil.rmtree("flags")
    result = deckkit.import_sheets(sheet, into="deck")
    assert not result.skipped
    assert [finding.rule for finding in result.findings] == ["bad-picture"] * 2


def test_a_stored_picture_that_was_retouched_is_never_overwritten():
    run(f"import {flag_sheet('q.csv', [1])} --into deck")
    next(Path("deck/pictures").iterdir()).write_bytes(flag(9))
    before = snapshot("deck")
    assert "has been edited" in run("import q.csv --into deck", code=2).stderr
    assert snapshot("deck") == before


def test_replace_sets_aside_one_picture_and_not_its_words():
    import_flags()
    before = snapshot("deck")
    run("replace deck --question 1:WW")
    assert on_cards() == ["Land3", "Land2"]
    assert Path("deck", table_of(SET_ASIDE)[0]["Picture"]).read_bytes() == flag(1)
    sheet = flag_sheet("more.csv", [1, 4])
    assert deckkit.import_sheets(sheet, into="deck").skipped["set aside"] == 1
    assert flags_in("deck") == flags(2, 3, 4)
    run("undo deck")
    run("undo deck")
    assert snapshot("deck") == before


def test_replace_uses_the_editors_own_picture_column_and_clears_it():
    write_deck(flag_rows([1, 2], "deck", numbered=True), header=[*HEADER, "Bild"])
    run(f"replace deck --question 1:WW --from {flag_sheet('other/q.csv', [5])}")
    run(f"replace deck --question 2:WW --from {write_csv('plain.csv', [HEADER, *rows(1, 9)])}")
    shutil.rmtree("other")
    assert flags_in("deck") == flags(5)
    assert Path("deck/cards.csv").read_text().startswith("Card,Category,Question,Answer,Bild\n")


def test_replace_refuses_a_picture_that_the_sheet_has_no_place_for():
    write_csv("deck/cards.csv", rows())
    columns = "card=A,category=B,question=C,answer=D"
    Path("deck/deck.toml").write_text(f'[sheets]\ncolumns = "{columns}"')
    before = snapshot("deck")
    refusal = run(f"replace deck --question 1:WW --from {flag_sheet('q.csv', [5])}", code=2)
    assert "no column for a picture" in refusal.stderr
    assert snapshot("deck") == before


def test_undo_leaves_a_picture_that_another_sheet_has_come_to_name():
    run(f"import {flag_sheet('q.csv', [1])} --into deck")
    name = table_of("deck/cards.xlsx")[0]["Picture"]
    write_csv("deck/mine.csv", [[*HEADER, "Picture"], ["", "WW", "Whose is it?", "Land1", name]])
    run("undo deck")
    assert flags_in("deck") == flags(1)


def test_a_copy_that_comes_back_without_its_pictures_merges():
    write_deck(flag_rows([1, 2], "deck", numbered=True), header=[*HEADER, "Bild"])
    export(lambda copy: copy["Land2"].update(Answer="Land two"))
    shutil.rmtree("pictures", ignore_errors=True)
    assert "1 question changed, 0 added and 0 deleted" in run("merge deck copy.xlsx").stdout
    assert flags_in("deck") == {"Land1": flag(1), "Land two": flag(2)}
    assert not Path("deck/pictures").exists()


def test_a_co_editor_names_or_places_new_pictures():
    def change(copy):
        copy["Land1"]["Picture"] = save_flag(7)
        copy["Land2"]["Picture"] = "nowhere.png"
        copy["new"] = {"Category": "WW", "Question": ASKED, "Answer": "Land8"}

    import_flags()
    before = snapshot("deck")
    export(change)
    workbook = openpyxl.load_workbook("copy.xlsx")
    (cell,) = (cell for cell in workbook.worksheets[0]["D"] if cell.value == "Land8")
    place_flag(workbook.worksheets[0], 8, f"E{cell.row}")
    workbook.save("copy.xlsx")
    assert '"nowhere.png" is not in' in run("merge deck copy.xlsx", code=1).stdout
    shutil.rmtree("flags")
    assert flags_in("deck") == flags(2, 3, 8) | {"Land1": flag(7)}
    run("undo deck")
    assert snapshot("deck") == before


def test_answers_stay_with_their_pictures_when_the_copy_loses_that_column():
    run(f"import {flag_sheet('q.csv', range(1, 6))} --into deck --max-cards 1")
    export(lambda copy: [row.pop("Picture") for row in copy.values()])
    assert "no change" in run("merge deck copy.xlsx").stdout


def wordy_flags(cards, plain=0):
    """Too long for a card to hold all six with their pictures."""
    text = "On which of the many ships of line {} did this banner fly, in the year of its launch?"
    table = [
        [CODES[n % 6], text.format(n), f"Ship{n}", save_flag(n) if n < 6 * cards else ""]
        for n in range(6 * (cards + plain))
    ]
    return write_csv("q.csv", [[*HEADER[1:], "Picture"], *table])


def test_import_makes_the_cards_that_the_room_for_pictures_allows():
    result = deckkit.import_sheets(wordy_flags(4, plain=2), into="deck")
    assert len(result.after.cards) >= 3
    assert "overflow" not in {rule for rule, _ in found("deck")}
    assert len(flags_in("deck")) == 24
    assert any("a larger card_size" in note for note in result.notes)


def test_filling_spreads_the_pictures_over_as_many_cards_as_they_need():
    donor = write_csv("donor.csv", [HEADER, *rows(9)])
    deck = deckkit.import_sheets(wordy_flags(2), into="deck", fill_from=donor, cards=2).after
    assert not deck.unplaced
    assert not found("deck")


OPTIONS = {
    "one column": (["Options"], ["C", "4; 3; 2; 1"]),
    "lettered": (["A", "B", "C", "D"], ["C", "4", "3", "2", "1"]),
    "wrong ones": (["Wrong 1", "Wrong 2", "Wrong 3"], ["2", "4", "3", "1"]),
}


def with_options(form, numbers):
    headers, cells = OPTIONS[form]
    table = [[c, f"How many has item {n}{c}?", *cells] for n in numbers for c in CODES]
    return write_csv(f"{numbers[0]}.csv", [[*HEADER[1:], *headers], *table])


def choices(path):
    return {(q.answer, *sorted(q.options)) for q in load_deck(path).questions}


@pytest.mark.slow
@pytest.mark.parametrize("form", OPTIONS)
@pytest.mark.parametrize("other", OPTIONS)
def test_options_of_any_form_survive_every_change_and_export(form, other):
    expected = {("2", "1", "2", "3", "4")}
    run(f"import {with_options(form, [1, 2])} --into deck")
    run(f"replace deck --question 1:SG --from {with_options(other, [3])}")
    run(f"import {with_options(other, [4])} --into deck")
    assert choices("deck") == expected
    for kind in ("csv", "xlsx"):
        run(f"export deck --to {kind} -o copy.{kind}")
        assert choices(f"copy.{kind}") == expected
    assert "no change" in run("merge deck copy.xlsx").stdout
