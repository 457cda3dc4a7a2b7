"""The page's cards beside the PDF's, as pictures."""

from io import BytesIO

import pytest
from helpers import HEADER, rows, run, write_deck
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import expect
from printing.test_fonts import FAMILIES, saved
from proof.browsing import open_proof, settle

ALONE = "{ position: fixed; inset: 0; z-index: 9; width: 1050px; border-radius: 0 }"


def assert_alike(page, deck, card=1):
    run(f"export {deck} --to png -o png --draft --cards {card}")
    page.set_viewport_size({"width": 1050, "height": 750})
    open_proof(page, deck)
    page.add_style_tag(content="article { content-visibility: visible } .box { display: none }")
    for side in ("front", "back"):
        page.add_style_tag(content=f"#card-{card} .{side} {ALONE}")
        settle(page)
        page.evaluate("document.fonts.ready.then(() => {})")
        Image.open(BytesIO(page.screenshot())).save(f"{side}.png")
        pictures = (Image.open(name) for name in (f"{side}.png", f"png/card-{card:03}-{side}.png"))
        # The two smooth their edges differently, but a word out of place still shows.
        blurred = (each.convert("RGB").filter(ImageFilter.GaussianBlur(3)) for each in pictures)
        assert ImageChops.difference(*blurred).convert("L").getextrema()[1] < 60, side


@pytest.mark.slow
def test_pictures_options_and_a_logo_in_german(page):
    assert_alike(page, "schulquiz")


@pytest.mark.slow
@pytest.mark.parametrize("settings", ["", 'language = "ru"\nprint.theme = "ink-saver"'])
def test_raised_text_hyphens_other_answers_and_a_gap(page, settings):
    table = [[*row, ""] for row in rows(1)[:5]]
    table[0][2:] = ["Is 2ⁿ⁺¹ an office's “flat” <b>&amp;?", "H₂O", "Water; Aqua"]
    table[1][2] = f"What is {'antidisestablishment' * 4}?"
    write_deck(table, settings, header=[*HEADER, "Accept"])
    assert_alike(page, "deck")


@pytest.mark.slow
def test_six_pictures_in_two_columns(page):
    write_deck([[*row, "photo.png"] for row in rows(1)], header=[*HEADER, "Picture"])
    Image.radial_gradient("L").save("deck/photo.png")
    assert_alike(page, "deck")
    for _, code, question, _ in rows(1):
        lines = page.locator(f".front [data-category={code}] text").all_text_contents()
        assert " ".join(lines) == question


@pytest.mark.slow
def test_a_deck_that_runs_right_to_left(page):
    table = [[*row[:2], "מהי בירת צרפת (1999)?", "פריז"] for row in rows(1)]
    table[1][2:] = ["IBM היא חברה של מי?", "Big Blue"]
    table[2][2:] = ["ما هي عاصمة مصر؟", "القاهرة"]
    write_deck(table)
    assert_alike(page, "deck")
    expect(page.locator(".q", has_text="IBM")).to_have_attribute("dir", "rtl")


@pytest.mark.slow
@pytest.mark.parametrize("use", ["theme", "fallback"])
@pytest.mark.parametrize("kind", FAMILIES)
def test_any_font_has_the_weight_that_prints(page, kind, use):
    files = FAMILIES[kind]()
    regular = saved(files)
    bold = regular.with_name(list(files)[-1])
    settings = {
        "theme": f"theme.fonts = {{regular = '{regular}', bold = '{bold}'}}",
        "fallback": f"print.fallback_fonts = ['{regular}']",
    }
    table = rows(1)
    table[0][2:] = "What is 山の一?", "川"
    assert_alike(page, write_deck(table, settings[use]))
