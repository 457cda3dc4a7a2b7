"""Kits with other categories, and in other languages."""

import re
import tomllib
from pathlib import Path

import pytest
from helpers import ROOT, rows, run, write_csv, write_deck
from pdfs import inked_area, page_sizes, picture, placed_texts, text_of

from deckkit.deck.colours import rgb
from deckkit.deck.settings import STANDARD_CATEGORIES
from deckkit.printing.parts.track import lay_track

LANGUAGES = sorted(path.stem for path in (ROOT / "templates/languages").glob("*.toml"))
SUBJECTS = ["Art", "Biology", "Chess", "Drama", "Economics"]


def loose_sheet(subjects):
    table = [[subjects[n % len(subjects)], f"What is item {n}?", f"Thing{n}"] for n in range(12)]
    return write_csv("quiz.csv", [["Category", "Question", "Answer"], *table])


@pytest.mark.parametrize(("count", "each", "free"), [(2, 3, 0), (3, 2, 0), (4, 1, 2), (5, 1, 1)])
def test_labels_board_and_rules_agree_on_the_dies_faces(count, each, free):
    run(f"print {loose_sheet(SUBJECTS[:count])} -o kit --draft --board one-page")
    labels, board, rules = (text_of(f"kit/{part}.pdf") for part in ("labels", "board", "rules"))
    for name in SUBJECTS[:count]:
        assert f"{name}, on {each} of 6 faces" in labels or (count == 5 and name in labels)
        assert board.count(name) == 2
        assert name in rules
    assert ("Asker's choice" in board) == ("Asker's choice" in rules) == bool(free)
    one_set = labels.partition("One set")[2].partition("Spare set")[0].split()
    assert (len(one_set), one_set.count("?")) == (6, free)


def test_with_no_categories_any_die_plays():
    run(f"print {loose_sheet([''])} -o kit --board one-page")
    assert all("Any ordinary die" in text_of(f"kit/{part}.pdf") for part in ("board", "rules"))


def test_the_boards_spaces_have_no_categorys_colour_and_its_summary_faces_both_ways():
    run(f"print {write_deck()} -o kit --only board --board one-page --bleed 0")
    image = picture("kit/board.pdf", 0, 2)
    colours = {tuple(round(255 * c) for c in rgb(each.colour)) for each in STANDARD_CATEGORIES}
    for (x, y), _ in lay_track(20).spaces:
        space = image.crop((2 * x - 44, 720 - 2 * y - 44, 2 * x + 44, 720 - 2 * y + 44))
        assert not colours & {colour for _, colour in space.getcolors(10**5)}
    for words in ("Your turn", "Headlines"):
        assert [t.angle for t in placed_texts("kit/board.pdf")[0] if t.text == words] == [0, 180]


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_part_fits_in_every_language(language):
    write_deck(rows(1), f'credit = "{"word " * 119}"\ndedication = "{"word " * 39}"')
    run(f"print deck -o kit --language {language} --paper letter")
    for path in Path("kit").glob("*.pdf"):
        assert "□" not in text_of(path)
        assert min(text.size for page in placed_texts(path) for text in page) >= 5.5, path
        assert min(inked_area(path, len(page_sizes(path)) - 1)) >= 6.15


def words_of(text):
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"\{\w+}", "", text).lower()))


def phrases(table):
    return " ".join(phrases(v) if isinstance(v, dict) else str(v) for v in table.values())


def test_a_german_kit_has_no_english_word():
    english = words_of(
        phrases(tomllib.loads((ROOT / "templates/languages/en.toml").read_text("utf-8")))
    )
    also_german = {"die", "deckkit", "pursuit", "note", "was"}
    run(f"print '{ROOT / 'decks/schulquiz'}' -o kit")
    printed = words_of(" ".join(map(text_of, Path("kit").glob("*.pdf"))))
    assert {"kapitän", "schachtel", "erdkunde"} <= printed
    assert printed & english <= also_german
