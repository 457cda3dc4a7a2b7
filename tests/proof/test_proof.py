import os
import re
import shutil
import signal
import subprocess
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from helpers import DECKKIT, HEADER, rows, run, write_csv, write_deck
from pdfs import placed_texts
from playwright.sync_api import expect, sync_playwright

SCRIPT = (
    "Is <script>document.title='hit'</script> or <img src=x onerror=document.title='hit'> text?"
)
CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)


@pytest.fixture
def page(monkeypatch):
    if not CHROMIUM:
        (pytest.fail if os.environ.get("DECKKIT_NEEDS_BROWSER") else pytest.skip)(
            "Chromium is not installed"
        )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        opened, errors = browser.new_page(), []
        opened.on("pageerror", lambda error: errors.append(error))
        yield opened
        browser.close()
    assert not errors


@pytest.fixture
def table():
    table = rows(30)
    table[0][2] = SCRIPT
    table[7][2] = "Which of these is the café in Zürich that has a rather long and wordy name?"
    write_deck(table)
    return table


@pytest.fixture
def watching(table):
    process = subprocess.Popen(
        [*DECKKIT, "proof", "deck", "--watch"], stdout=subprocess.PIPE, text=True
    )
    yield next(match[0] for line in process.stdout if (match := re.search(r"http://\S+", line)))
    process.send_signal(signal.SIGINT)
    assert process.wait(20) == 0


def open_proof(page):
    run("proof deck -o proof.html")
    page.goto(Path("proof.html").resolve().as_uri())


def test_search_and_filters(page, table):
    open_proof(page)
    cards = page.locator("article:not([hidden])")
    expect(cards).to_have_count(30)
    page.keyboard.press("/")
    page.keyboard.type("zurich CAFE")
    expect(cards).to_have_count(1)
    expect(cards).to_contain_text("cards.csv, C9")
    page.fill("#search", "")
    page.select_option("#rule", "needs-options")
    expect(cards).to_have_id("card-2")
    page.select_option("#rule", "")
    page.select_option("#category", "HL")
    page.get_by_role("button", name="List").click()
    expect(page.locator(".row:not([hidden])")).to_have_count(30)
    expect(page.locator("#shown")).to_have_text("30 of 180 questions")


def test_question_text_is_never_markup_and_nothing_is_fetched(page, table):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    open_proof(page)
    assert page.title() == "deck: proof"
    assert page.locator(".row .q").first.text_content() == SCRIPT
    assert (
        " ".join(page.locator("#card-1 .front g[data-category=WW] text").all_text_contents())
        == SCRIPT
    )
    assert [url for url in requests if not url.startswith("data:")] == [page.url]


def test_lines_and_sizes_are_those_on_paper(page, table):
    open_proof(page)
    run("print deck --only cards -o kit")
    front = page.locator("#card-2 .front")
    lines = front.locator("g[data-category=PC] text").all_text_contents()
    assert len(lines) > 1
    printed = {text.text: text.size for text in placed_texts("kit/cards.pdf")[0]}
    assert printed[lines[-1]] == float(front.get_attribute("data-size"))


def test_the_rows_that_a_draft_would_mark_are_marked(page):
    table = rows(2)
    table[1][2] = "Who is \ue000?"
    write_deck(table[:-1])
    open_proof(page)
    marked = page.locator(".face.front g:has(> .fault)").all()
    assert [row.get_attribute("data-category") for row in marked] == ["PC", "WC"]


def test_it_fits_a_phone(page, table):
    page.set_viewport_size({"width": 360, "height": 700})
    open_proof(page)
    for view in ("Cards", "List", "Overview"):
        page.get_by_role("button", name=view).click()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_watched_save_keeps_the_place_and_survives_a_half_saved_file(page, table, watching):
    page.goto(watching)
    page.select_option("#category", "WW")
    page.locator("#card-20").evaluate("card => card.scrollIntoView()")
    page.wait_for_timeout(300)
    top = page.locator("#card-20").bounding_box()["y"]
    Path("deck/cards.csv").write_bytes(b"PK\x03\x04half")
    expect(page.locator("#problem")).to_contain_text("cards.csv", timeout=20_000)
    table[19 * 6][2] = "What is new?"
    write_csv("deck/cards.csv", [HEADER, *table[6:]])
    expect(page.locator("#card-20")).to_contain_text("What is new?", timeout=20_000)
    expect(page.locator("#problem")).to_be_hidden()
    expect(page.locator("#category")).to_have_value("WW")
    page.wait_for_timeout(300)
    assert page.locator("#card-20").bounding_box()["y"] == pytest.approx(top, abs=2)


def test_the_server_is_on_loopback_and_serves_one_page(watching):
    address = urlsplit(watching)
    assert address.hostname == "127.0.0.1"

    def status(path, **headers):
        connection = HTTPConnection(address.hostname, address.port)
        connection.request("GET", path, headers=headers)
        return connection.getresponse().status

    assert (status("/"), status("/cards.csv"), status("/../deck.toml")) == (200, 404, 404)
    assert status("/", Host="other.test") == 403


def test_playtest_results_come_with_their_sample_size(page):
    write_deck([[*row, "easy"] for row in rows(1)], header=[*HEADER, "Difficulty"])
    run(
        "playtest deck --players A,B,C,D --seed 1",
        typed="1\n/flag unclear <i>why</i>\n" + "\nn\n1\n" * 20,
    )
    open_proof(page)
    page.select_option("#flag", "unclear")
    expect(page.locator("#shown")).to_have_text("1 of 6 questions")
    overview = " ".join(page.locator("#overview").text_content().split())
    assert "Flagged unclear: <i>why</i>" in overview
    assert re.search(r"right 0 of \d times, yet it is marked easy", overview)
