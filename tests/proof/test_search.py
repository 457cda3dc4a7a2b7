from pathlib import Path

import pytest
from helpers import HEADER, rows, write_deck
from playwright.sync_api import expect
from proof.browsing import cards_shown, choose, lit_rows, open_proof, show

from deckkit import load_deck, write_proof

pytestmark = pytest.mark.slow

TEXTS = {
    '"Hey Jude"': "Who sang ‘Hey Jude’?",
    "orsted": "What did Ørsted find?",
    "4000": "Which land is 4,000 km long?",
    "12,500": "Which lake is 12500 years old?",
    "בירת": "מַהִי בִּירַת צָרְפַת?",
    "عاصمة": "مَا عَاصِمَةُ مِصْرَ؟",
    "dont STRASSE": "Why don’t they use the Straße?",
    "spider-man": "Who plays Spider Man?",
    "c++ (1985)": "Who made C++ (1985)?",
}
NEAR_MISSES = ["Did Jude say hey?", "Which game is 40,000 years on?"]


@pytest.mark.parametrize("typed", TEXTS)
def test_a_text_is_found_however_it_is_typed(page, typed):
    table = rows(12)
    for index, text in enumerate([*TEXTS.values(), *NEAR_MISSES]):
        table[index * 6][2] = text
    write_deck(table)
    open_proof(page)
    page.fill("#search", typed)
    assert cards_shown(page) == [[*TEXTS].index(typed) + 1]
    expect(page.locator("article:not([hidden]) .match").first).to_be_visible()


@pytest.mark.parametrize("typed", ["# 12", "#012", "D69", "d69", "cards.csv, C69"])
def test_a_number_or_a_cell_finds_its_card(page, typed):
    write_deck(rows(120))
    open_proof(page)
    page.fill("#search", typed)
    assert cards_shown(page) == [12]
    assert len(lit_rows(page, 12)) == (6 if "#" in typed else 1)


@pytest.fixture
def topics():
    table = [[*row, "Planets" if row[0] < 3 else "Rivers", "easy", ""] for row in rows(4)]
    table[19][2:] = ["Which planet is red?", "Mars", "Rivers", "Difficile", "An almanac"]
    write_deck(table, header=[*HEADER, "Topic", "Difficulty", "Source"])


def test_search_matches_only_what_is_shown(page, topics):
    open_proof(page)
    for typed, cards in {"card": [], "planet": [4], "easy": [], "almanac": []}.items():
        page.fill("#search", typed)
        assert cards_shown(page) == cards
    page.get_by_role("button", name="Look in the List").click()
    expect(page.locator(".row:not([hidden]) mark")).to_have_text(["almanac"])


def test_topic_and_difficulty_are_filters(page, topics):
    open_proof(page)
    choose(page, "topic", "Rivers")
    assert cards_shown(page) == [3, 4]
    choose(page, "difficulty", "hard")
    assert (cards_shown(page), lit_rows(page, 4)) == ([4], ["PC"])


def test_matches_are_marked_where_they_stand_even_across_lines(page):
    table = rows(1)
    table[0][2] = text = "Which café in Zürich has a name so long that it runs to another line?"
    write_deck(table)
    open_proof(page)
    page.fill("#search", f'"{text}"')
    lines = page.locator(".front g[data-category=WW] text")
    expect(page.locator(".match")).to_have_count(lines.count())
    assert lines.count() > 1
    for mark, line in zip(page.locator(".match").all(), lines.all(), strict=True):
        measure = "(part) => part.getBoundingClientRect().toJSON()"
        assert mark.evaluate(measure) == pytest.approx(line.evaluate(measure), abs=5)
    page.fill("#search", "zurich CAFE")
    show(page, "List")
    expect(page.locator("mark")).to_have_text(["café", "Zürich"])
    page.fill("#search", "")
    expect(page.locator("mark, .match")).to_have_count(0)
    assert page.locator(".row .q").first.text_content() == text


def test_no_match_says_what_is_in_the_way_and_offers_to_clear_it(page, topics):
    open_proof(page)
    choose(page, "category", "HL")
    page.fill("#search", "mars")
    expect(page.locator("main")).to_contain_text("No question matches")
    page.get_by_role("button", name="Clear category").click()
    assert cards_shown(page) == [4]
    expect(page.locator("#category")).to_have_value("")
    expect(page.locator("#search")).to_have_value("mars")


def test_options_are_listed_and_found(page):
    deck = load_deck(write_deck(rows(1)))
    first, *others = deck.cards[0].questions
    options = ("Danube", first.answer, "<b>Elbe</b>")
    chosen = first.replace(options=options, extras={"Wrong 1": "Danube", "Note": "Checked"})
    card = deck.cards[0].replace(questions=(chosen, *others))
    page.goto(write_proof(deck.replace(cards=(card,)), Path("proof.html").resolve()).as_uri())
    page.fill("#search", "danube")
    expect(page.locator("#card-1 mark")).to_have_text(["Danube"])
    show(page, "List")
    expect(page.locator(".row .options li")).to_have_text([*options])
    expect(page.locator(".row .extras")).to_have_text("Checked")


def test_slash_selects_the_old_search(page, topics):
    open_proof(page)
    page.fill("#search", "1ww")
    page.locator("h1").click()
    page.keyboard.press("/")
    page.keyboard.type("mars")
    expect(page.locator("#search")).to_have_value("mars")


def test_a_word_is_marked_across_the_hyphen_that_its_card_adds(page):
    table = rows(1)
    table[0][2] = word = "Donaudampfschifffahrtsgesellschaftskapitänsmützenabzeichen"
    write_deck(table, 'language = "de"')
    open_proof(page)
    page.fill("#search", word)
    expect(page.locator(".front [data-category=WW] text").first).to_contain_text("-")
    expect(page.locator(".match")).to_have_count(2)
    expect(page.locator(".unprinted")).to_have_count(0)


def test_categories_go_by_their_names_in_the_kits_language(page):
    write_deck(rows(1), 'language = "de"')
    open_proof(page)
    choose(page, "category", "Schlagzeilen")
    show(page, "List")
    expect(page.locator(".row:visible .chip")).to_have_text(["SZ"])
    show(page, "Overview")
    expect(page.locator(".key")).to_contain_text("SZ Schlagzeilen")
