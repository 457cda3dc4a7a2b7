"""Using the proof page as a reader does."""

from pathlib import Path

import pytest
from helpers import run

PHONE, DESK = {"width": 360, "height": 700}, {"width": 1280, "height": 720}
both_widths = pytest.mark.parametrize("window", [PHONE, DESK], ids=["phone", "desk"])


def open_proof(page, deck="deck"):
    run(f"proof {deck} -o proof.html")
    page.goto(Path("proof.html").resolve().as_uri())


def settle(page):
    page.evaluate("""async () => {
        for (let frame = 0; frame < 8; frame++) await new Promise(requestAnimationFrame);
        await new Promise((done) => setTimeout(done, 200));
    }""")


def tap(button):
    """In Firefox, Playwright's own click first scrolls the page to centre the toolbar."""
    box = button.bounding_box()
    button.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def show(page, view):
    tap(page.get_by_role("button", name=view, exact=True))


def choose(page, name, value):
    if is_folded := page.locator("#more[aria-expanded=false]").is_visible():
        tap(page.locator("#more"))
    page.select_option(f"#{name}", value)
    if is_folded:
        tap(page.locator("#more"))


def cards_shown(page):
    return page.locator("article:not([hidden])").evaluate_all(
        "cards => cards.map((card) => Number(card.id.replace('card-', '')))"
    )


def scroll_to(page, number):
    for _ in range(2):
        page.locator(f"#card-{number}").evaluate("""(card) => scrollBy(0,
            card.getBoundingClientRect().top - document.forms[0].offsetHeight - 10)""")
        settle(page)
    assert top_card(page) == number


def top_card(page):
    """The number in the first heading below the toolbar, in either view."""
    settle(page)
    return page.evaluate("""() => {
        const edge = Math.max(0, document.forms[0].getBoundingClientRect().bottom);
        const top = [...document.querySelectorAll("article, .group")]
            .find((part) => part.getBoundingClientRect().top >= edge - 2 && part.offsetHeight);
        return Number(/\\d+/.exec(top.querySelector("h2").textContent));
    }""")


def top_of(page, number):
    settle(page)
    return pytest.approx(page.locator(f"#card-{number}").bounding_box()["y"], abs=2)


def is_on_screen(page, selector):
    box = page.locator(selector).first.bounding_box()
    return bool(box) and 0 <= box["y"] <= page.viewport_size["height"] - box["height"] + 1


def front_rows(page, number, test):
    """The categories of the rows for which a test in JavaScript, on `row`, holds."""
    return page.locator(f"#card-{number} .front g[data-category]").evaluate_all(
        f"rows => rows.filter((row) => {test}).map((row) => row.dataset.category)"
    )


def lit_rows(page, number):
    return front_rows(page, number, "getComputedStyle(row).opacity === '1'")


def boxed_rows(page, number):
    return front_rows(page, number, "getComputedStyle(row.querySelector('.box')).fill !== 'none'")
