import pytest
from helpers import HEADER, rows, write_csv, write_deck
from playwright.sync_api import expect
from proof.browsing import (
    boxed_rows,
    cards_shown,
    choose,
    lit_rows,
    open_proof,
    scroll_to,
    show,
    top_card,
)

pytestmark = pytest.mark.slow


def test_a_finding_marks_its_row(page):
    table = rows(2)
    table[8][2] = "What is the latest thing?"
    write_deck(table)
    open_proof(page)
    assert (boxed_rows(page, 1), boxed_rows(page, 2)) == ([], ["HL"])
    expect(page.locator("#card-2 li .chip")).to_have_text("HL")


def test_the_row_that_a_card_lacks_is_the_one_that_is_lit(page):
    write_deck([row for row in rows(2) if row[:2] not in ([2, "PC"], [2, "SG"])])
    open_proof(page)
    choose(page, "rule", "missing-category")
    assert (cards_shown(page), lit_rows(page, 2)) == ([2], ["PC", "SG"])
    expect(page.locator("#card-2 li[data-category=SG]")).to_contain_text("no Sports & Games")
    show(page, "List")
    expect(page.locator(".row:visible .warning, .row:visible .error")).to_have_count(2)


def test_findings_on_unplaced_questions_are_shown(page):
    write_deck([*rows(2), ["", "HL", "What is the latest thing?", "This"]])
    open_proof(page)
    choose(page, "rule", "goes-stale")
    expect(page.locator("li:visible", has_text="may not stay true")).to_have_count(1)
    expect(page.locator(".q:visible")).to_have_text(["What is the latest thing?"])


def test_a_finding_on_the_whole_deck_follows_the_filter(page):
    write_csv("quiz.csv", [HEADER, *rows(2)])
    open_proof(page, "quiz.csv")
    choose(page, "rule", "card-count")
    expect(page.locator("li:visible")).to_contain_text("not 400")
    expect(page.locator("#nothing")).to_be_hidden()
    choose(page, "rule", "")
    page.fill("#search", "1ww")
    expect(page.locator("li:visible")).to_have_count(0)


@pytest.mark.parametrize("file", ["cards.csv", "more.csv"])
def test_a_repeat_links_to_its_twin_and_back_returns(page, file):
    table = rows(30)
    table[19 * 6][2:] = table[7][2:]
    write_deck(table if file == "cards.csv" else table[:60], "")
    if file == "more.csv":
        write_csv("deck/more.csv", [HEADER, *table[60:]])
    open_proof(page)
    scroll_to(page, 20)
    page.locator("#card-20").get_by_role("link", name="C9 (card 2)").click()
    assert (cards_shown(page), lit_rows(page, 2)) == ([2], ["PC"])
    page.evaluate("history.back()")
    expect(page.locator("#search")).to_have_value("")
    assert top_card(page) == 20


def test_quoted_text_has_its_own_direction_and_is_never_a_link(page):
    table = rows(1)
    texts = ['האם IBM היא חברה של ארה"ב?', 'Is "this" C3 or "that"?']
    table[0][2:], table[2][2:] = ([text, ""] for text in texts)
    write_deck(table)
    open_proof(page)
    for text, direction in zip(texts, ("rtl", "ltr"), strict=True):
        quoted = page.locator("#card-1 li").get_by_text(text, exact=True)
        expect(quoted).to_have_css("direction", direction)
        expect(quoted).to_have_css("unicode-bidi", "isolate")
    expect(page.locator("#card-1 a")).to_have_count(0)
