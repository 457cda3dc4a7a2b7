import pytest
from helpers import rows, run, write_deck
from pdfs import placed_texts
from playwright.sync_api import expect
from proof.browsing import open_proof

SCRIPT = (
    "Is <script>document.title='hit'</script> or <img src=x onerror=document.title='hit'> text?"
)


@pytest.fixture
def table():
    table = rows(30)
    table[0][2] = SCRIPT
    table[7][2] = "Which of these is the café in Zürich that has a rather long and wordy name?"
    write_deck(table)
    return table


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
    assert [url for url in requests if not url.startswith(("data:", page.url))] == []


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
    marked = page.locator(".face.front .fault").all()
    assert [row.get_attribute("data-category") for row in marked] == ["PC", "WC"]


def test_it_fits_a_phone(page, table):
    page.set_viewport_size({"width": 360, "height": 700})
    open_proof(page)
    for view in ("Cards", "List", "Overview"):
        page.get_by_role("button", name=view).click()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
