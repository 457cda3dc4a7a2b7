import re

import pytest
from helpers import HEADER, rows, run, write_deck
from pdfs import page_texts
from playwright.sync_api import expect
from proof.browsing import cards_shown, choose, open_proof, show

pytestmark = pytest.mark.slow


def figures(page, title):
    """The numbers that can be read in a chart, by the label before them."""
    show(page, "Overview")
    text = page.locator("figure", has_text=title).inner_text()
    found = re.findall(r"\b([A-Z]{2}|none)((?:\s+\d+)+)", text)
    return {label: [*map(int, numbers.split())] for label, numbers in found}


def test_charts_count_questions_that_have_no_category(page):
    write_deck([*rows(2), ["", "", "Who?", "Me"], ["", "Cookery", "What?", "Pie"]])
    open_proof(page)
    for title in ("Coverage", "Difficulty", "Question length"):
        assert sum(figures(page, title)["none"]) == 2


def test_a_second_question_on_one_card_hides_no_gap_in_another(page):
    table = rows(3)
    table[1][0] = 2
    write_deck(table)
    open_proof(page)
    coverage = figures(page, "Coverage")
    assert (coverage["PC"], coverage["WW"]) == ([2, 1, 1, 0], [3, 0, 0, 0])


def test_small_numbers_can_be_read_without_a_mouse(page):
    table = [[*row, "easy"] for row in rows(40)]
    table[0][4] = "hard"
    write_deck(table, header=[*HEADER, "Difficulty"])
    open_proof(page)
    assert [count for count in figures(page, "Difficulty")["WW"] if count] == [39, 1]


def overview_after_a_game(page, copies):
    def write(count):
        table = [[card, *row[1:], "easy"] for card in range(7, 7 + count) for row in rows(1)]
        write_deck(table, header=[*HEADER, "Difficulty"])

    write(1)
    typed = "1\n/flag unclear <i>why</i>\n" + "\nn\n1\n" * 20
    run("playtest deck --players A,B,C,D --seed 1", typed=typed)
    for count in copies:
        write(count)
        open_proof(page)
        show(page, "Overview")
        yield " ".join(page.locator("#overview").inner_text().split())
        page.goto("about:blank")


def test_a_question_that_is_there_twice_was_played_once(page):
    totals = r"people gave [1-9].*?right|Flagged \(1\)|difficulty \(\d\)"
    once, twice = (re.findall(totals, text) for text in overview_after_a_game(page, [1, 2]))
    assert len(once) == 3
    assert twice == once


def test_a_flag_names_its_card_and_leads_to_it(page):
    text = next(overview_after_a_game(page, [1]))
    assert "Flagged unclear: <i>why</i>" in text
    assert re.search(r"right 0 of \d times, yet it is marked easy", text)
    page.locator(".tested", has_text="Flagged").get_by_role("link", name="Card 7").first.click()
    expect(page.locator("#card-7")).to_be_visible()
    expect(page.locator("#card-7 li", has_text="<i>why</i>")).to_have_count(1)
    page.fill("#search", "")
    choose(page, "flag", "unclear")
    assert cards_shown(page) == [7]
    expect(page.locator("#shown")).to_have_text("1 of 6 questions")


def printed(page):
    if page.context.browser.browser_type.name != "chromium":
        pytest.skip("Playwright makes PDFs with Chromium alone")
    page.pdf(path="list.pdf", format="A4")
    return page_texts("list.pdf")


def test_a_filtered_print_says_what_it_holds(page):
    write_deck(rows(10))
    open_proof(page)
    assert "10 cards, 60 questions" in printed(page)[0]
    choose(page, "category", "HL")
    (text,) = printed(page)
    assert re.search(r"Only 10 of 60 questions: category \W*Headlines", text)
    assert "10 cards" not in text
    assert text.count("What is item") == 10


def test_long_sources_print_whole_and_several_cards_to_a_page(page):
    source = "https://example.org/" + "a-long-path/" * 25
    write_deck([[*row, f"{source} end"] for row in rows(12)], header=[*HEADER, "Source"])
    open_proof(page)
    pages = printed(page)
    assert len(pages) <= 4
    assert " ".join(pages).count(" end") == 72
