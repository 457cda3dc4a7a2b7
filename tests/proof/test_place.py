import pytest
from helpers import rows, write_deck
from playwright.sync_api import expect
from proof.browsing import (
    PHONE,
    both_widths,
    cards_shown,
    choose,
    is_on_screen,
    open_proof,
    scroll_to,
    settle,
    show,
    tap,
    top_card,
    top_of,
)

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _every_fifth_card_goes_stale():
    table = rows(60)
    for card in range(5, 61, 5):
        table[card * 6 - 1][2] = f"What is the latest item {card} called?"
    write_deck(table)


@both_widths
def test_a_filter_opens_at_its_first_result_and_clearing_it_goes_back(page, window):
    page.set_viewport_size(window)
    open_proof(page)
    scroll_to(page, 42)
    was = top_of(page, 42)
    choose(page, "rule", "goes-stale")
    assert top_card(page) == 5
    choose(page, "rule", "")
    assert top_of(page, 42) == was.expected


def test_clearing_a_search_stays_with_the_result_that_was_scrolled_to(page):
    open_proof(page)
    page.fill("#search", "latest")
    scroll_to(page, 35)
    page.fill("#search", "")
    assert (top_card(page), len(cards_shown(page))) == (35, 60)


@both_widths
def test_changing_view_keeps_the_card(page, window):
    page.set_viewport_size(window)
    open_proof(page)
    scroll_to(page, 42)
    show(page, "List")
    assert top_card(page) == 42
    show(page, "Overview")
    settle(page)
    show(page, "Cards")
    assert top_card(page) == 42


def test_reloading_keeps_the_view_the_filters_and_the_place(page):
    open_proof(page)
    choose(page, "rule", "goes-stale")
    page.fill("#search", "item")
    scroll_to(page, 35)
    was = top_of(page, 35)
    page.reload()
    assert len(cards_shown(page)) == 12
    assert top_of(page, 35) == was.expected
    expect(page.locator("#rule")).to_have_value("goes-stale")
    expect(page.locator("#search")).to_have_value("item")
    show(page, "List")
    page.reload()
    expect(page.locator("#list")).to_be_visible()
    assert top_card(page) == 35


def test_back_undoes_a_search_whole_and_forward_does_it_again(page):
    open_proof(page)
    scroll_to(page, 42)
    page.keyboard.press("/")
    page.keyboard.type("latest")
    page.evaluate("history.back()")
    expect(page.locator("#search")).to_have_value("")
    assert (top_card(page), len(cards_shown(page))) == (42, 60)
    page.evaluate("history.forward()")
    expect(page.locator("#search")).to_have_value("latest")
    assert (top_card(page), len(cards_shown(page))) == (5, 12)


def test_coming_back_from_another_page_the_controls_agree_with_the_cards(page):
    open_proof(page)
    choose(page, "rule", "goes-stale")
    scroll_to(page, 35)
    # This makes Firefox load the page again, as Playwright loses one that was only put aside.
    page.evaluate("addEventListener('unload', () => {})")
    page.goto("about:blank")
    page.go_back()
    expect(page.locator("#rule")).to_have_value("goes-stale")
    assert (top_card(page), len(cards_shown(page))) == (35, 12)


def test_an_address_that_makes_no_sense_still_gives_a_way_on(page):
    open_proof(page)
    page.evaluate("location.hash = 'view=x&category=<b>&at=%&by=x&search=(['")
    page.get_by_role("button", name="Clear everything").click()
    assert len(cards_shown(page)) == 60


def test_on_a_phone_the_toolbar_stays_and_is_big_enough_to_touch(page):
    page.set_viewport_size(PHONE)
    open_proof(page)
    scroll_to(page, 42)
    assert is_on_screen(page, "#search")
    assert page.locator("form").bounding_box()["height"] < PHONE["height"] / 6
    tap(page.get_by_role("button", name="Filters"))
    for control in page.locator("form :is(button, input, select):visible").all():
        assert min(control.bounding_box()[side] for side in ("width", "height")) >= 44
    assert top_card(page) == 42


def test_tab_and_enter_go_from_the_toolbar_to_the_card_on_the_screen(page):
    open_proof(page)
    scroll_to(page, 42)
    page.locator("form select:visible").last.focus()
    page.keyboard.press("Tab")
    expect(page.locator("#card-42")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator("#card-43")).to_be_focused()
    page.fill("#search", "latest")
    page.keyboard.press("Enter")
    expect(page.locator("#card-5")).to_be_focused()
