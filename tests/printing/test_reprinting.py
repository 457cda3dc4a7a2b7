"""What goes into a kit's folder over several prints."""

import shutil
from pathlib import Path

import pytest
import reportlab
from helpers import HEADER, rows, run, snapshot, write_deck
from pdfs import page_texts, text_of
from PIL import Image

FONTS = Path(reportlab.__file__).parent / "fonts"


def numbers(path):
    text = text_of(path)
    return [number for number in range(1, 13) if f"item {number}ww" in text]


def pdfs(folder="kit"):
    return sorted(path.name for path in Path(folder).glob("*.pdf"))


def test_some_cards_and_then_only_the_changed_ones():
    table = rows(12)
    run(f"print {write_deck(table)} -o some --only cards --cards 1-2,11")
    assert numbers("some/cards.pdf") == [1, 2, 11]
    run("print deck -o kit --only cards,rules")
    kit = {path: data for path, data in snapshot("kit").items() if path.suffix == ".pdf"}
    table[-1][3] = "Other"
    run(f"print {write_deck(table)} -o kit --changed")
    assert numbers("kit/cards-changed.pdf") == [12]
    assert kit.items() <= snapshot("kit").items()
    assert "No card has changed" in run("print deck -o kit --changed").stdout
    assert "12 cards" in run("print deck -o kit --changed --theme ink-saver").stdout


def test_a_second_fix_does_not_write_over_the_first():
    table = rows(3)
    run(f"print {write_deck(table)} -o kit --only cards")
    for row in (0, -1):
        table[row][3] = "Other"
        result = run(f"print {write_deck(table)} -o kit --changed")
    assert (numbers("kit/cards-changed.pdf"), numbers("kit/cards-changed-2.pdf")) == ([1], [3])
    assert "not on paper yet: cards-changed.pdf" in result.stderr


def test_another_font_is_a_change_even_under_the_same_name():
    run(f"print {write_deck()} -o kit --only cards")
    write_deck(settings='theme.fonts.regular = "mine.ttf"')
    for font in ("Vera.ttf", "VeraIt.ttf"):
        shutil.copy(FONTS / font, "deck/mine.ttf")
        assert "2 cards" in run("print deck -o kit --changed").stdout
        assert "No card has changed" in run("print deck -o kit --changed").stdout


@pytest.mark.parametrize(
    ("change", "options", "changed"),
    [("picture", "", [1]), ("", "--options all", [2]), ("", "--language de", [1, 2])],
)
def test_pictures_options_and_language_are_changes(change, options, changed):
    table = [[*row, "", ""] for row in rows()]
    table[0][4], table[-1][5] = "p.png", f"{table[-1][3]}; This; That"
    write_deck(table, header=[*HEADER, "Picture", "Options"])
    Image.new("RGB", (200, 200), "red").save("deck/p.png")
    run("print deck -o kit --only cards")
    Image.new("RGB", (200, 200), "blue" if change else "red").save("deck/p.png")
    run(f"print deck -o kit --changed {options}")
    assert numbers("kit/cards-changed.pdf") == changed


def test_card_files_from_another_way_of_printing_go():
    run(f"print {write_deck()} -o kit --only cards --sides manual")
    run("print deck -o kit --only rules")
    assert pdfs() == ["cards-backs.pdf", "cards-fronts.pdf", "rules.pdf"]
    assert "cards-backs.pdf and cards-fronts.pdf" in run("print deck -o kit --only cards").stderr
    assert pdfs() == ["cards.pdf", "rules.pdf"]


def test_a_file_that_deckkit_did_not_print_stays():
    Path("kit").mkdir()
    Path("kit/cards-backs.pdf").write_text("mine")
    run(f"print {write_deck()} -o kit --only cards")
    assert Path("kit/cards-backs.pdf").read_text() == "mine"


def test_two_decks_of_one_name_keep_apart_and_a_moved_deck_keeps_its_record():
    for folder, first in (("one", 1), ("two", 3)):
        write_deck(rows(2, first), 'name = "Quiz"', folder)
        run(f"print {folder} --only cards")
    assert (numbers("output/quiz/cards.pdf"), numbers("output/quiz-2/cards.pdf")) == (
        [1, 2],
        [3, 4],
    )
    assert "no record" in run("print two -o output/quiz --changed", code=2).stderr
    Path("two").rename("moved")
    for folder in ("one", "moved"):
        assert "No card has changed" in run(f"print {folder} --changed").stdout


def test_a_sample_is_one_sheet_and_is_not_recorded():
    run(f"print {write_deck(rows(12))} -o kit --only sample")
    assert [path.name for path in Path("kit").iterdir()] == ["sample.pdf"]
    assert len(page_texts("kit/sample.pdf")) == 2
    assert numbers("kit/sample.pdf") == list(range(1, 9))
