"""What goes into the page's file, and what a second edition takes from the first."""

import re
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pytest
import uharfbuzz
from fontTools.ttLib import TTFont
from helpers import HEADER, rows, run, write_csv, write_deck
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from deckkit import load_deck
from deckkit.printing.cards.layout import CardLayout
from deckkit.proof.page import ProofPage


def embedded_fonts():
    run("proof deck -o proof.html")
    found = re.findall(r"font/ttf;base64,([^)]+)", Path("proof.html").read_text("utf-8"))
    assert found
    return [b64decode(data) for data in found]


def test_an_embedded_font_keeps_its_copyright_and_licence():
    write_deck()
    for data in embedded_fonts():
        names = TTFont(BytesIO(data))["name"]
        assert "copyright" in names.getDebugName(0)
        assert "SIL Open Font License" in (names.getDebugName(13) or "")
        assert len(data) < 100_000


@pytest.mark.parametrize("text", ["แม่น้ำ", "किताब क़िला", "القاهرة", "Việt"])
def test_an_embedded_font_can_still_shape_its_text(text):
    write_deck([[1, "WW", text, text]])
    for data in embedded_fonts():
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        uharfbuzz.shape(uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob(data))), buffer)
        assert all(glyph.codepoint for glyph in buffer.glyph_infos)


def test_only_changed_cards_are_laid_out_again_even_when_rows_have_moved(monkeypatch):
    table, page = rows(5), ProofPage()
    page.render(load_deck(write_deck(table)))
    laid_out, face = set(), CardLayout.face
    monkeypatch.setattr(
        CardLayout, "face", lambda self, card, *rest: laid_out.add(card) or face(self, card, *rest)
    )
    table[14][2] = "What is new?"
    write_csv("deck/cards.csv", [HEADER, *reversed(table)])
    assert b"What is new?" in page.render(load_deck("deck"))
    assert laid_out == {3}


def test_a_preview_has_the_new_words_and_keeps_each_finding_with_its_question():
    table, page = rows(3), ProofPage()
    table[7][2], table[15][2] = "What is the latest thing?", "Who is the reigning king?"
    page.render(load_deck(write_deck(table)))

    def stale(html):
        found = re.findall(r'data-rule="goes-stale">.*?class="q"[^>]*>([^<]*)', html.decode())
        return found, b'id="checking"' in html

    table[7][2] = "What was the first thing?"
    table.insert(12, table.pop())
    deck = load_deck(write_deck(table))
    assert stale(page.preview(deck)) == ([table[7][2], "Who is the reigning king?"], True)
    assert stale(page.render(deck)) == (["Who is the reigning king?"], False)


@pytest.mark.parametrize("text", ["Which of the many long words is it? " * 3, "מהי בירת צרפת?"])
def test_an_edit_that_changes_the_decks_size_or_direction_changes_every_card(text):
    table, page = rows(3), ProofPage()

    def last_card():
        return re.search(rb'id="card-3".*?</svg>', page.render(load_deck(write_deck(table))), re.S)

    before = last_card()[0]
    for row in table[:12]:
        row[2] = text
    assert last_card()[0] != before
    assert page.render(load_deck("deck")) == ProofPage().render(load_deck("deck"))


def test_a_photo_is_stored_once_and_small():
    table = [[*row, "photo.jpg" if row[1] == "WW" else ""] for row in rows(3)]
    write_deck([*table, ["", "PC", "Who?", "Me", "photo.jpg"]], header=[*HEADER, "Picture"])
    Image.effect_noise((200, 150), 60).resize((2000, 1500)).save("deck/photo.jpg")
    page = ProofPage().render(load_deck("deck")).decode()
    ((name, data),) = re.findall(r'<g id="(\w+)"><image [^>]*base64,([^"]+)', page)
    assert len(data) < 30_000
    assert page.count(f'href="#{name}"') == 3 + 4


def test_a_shared_picture_stays_one_when_a_card_finds_more_room_for_it():
    table, page = [[*row, "photo.png"] for row in rows(2)], ProofPage()
    Image.new("RGB", (600, 600), "teal").save(write_deck() / "photo.png")
    for _ in range(2):
        html = page.render(load_deck(write_deck(table, header=[*HEADER, "Picture"])))
        assert html.count(b"<image") == 1
        for row in table[1:6]:
            row[4] = ""


CELLS = ["", "1", "3", "PC", "What is item 1ww called?", "The latest \ue000?", "Long words " * 90]
EDITS = st.one_of(
    st.tuples(st.just("type"), st.integers(0, 17), st.integers(0, 3), st.sampled_from(CELLS)),
    st.tuples(st.just("move"), st.integers(0, 17), st.integers(0, 17)),
    st.tuples(st.just("set"), st.sampled_from(['name = "New"', "theme.sizes.question = 8"])),
)


@pytest.mark.slow
@settings(max_examples=20)
@given(st.lists(EDITS, min_size=2, max_size=5))
def test_after_any_edits_the_page_is_the_one_that_a_fresh_start_gives(edits):
    table, page = rows(3), ProofPage()
    page.render(load_deck(write_deck(table)))
    for kind, *how in edits:
        if kind == "type":
            table[how[0]][how[1]] = how[2]
        elif kind == "move":
            table.insert(how[1], table.pop(how[0]))
        else:
            write_deck(table, how[0])
        write_csv("deck/cards.csv", [HEADER, *table])
        deck = load_deck("deck")
        page.preview(deck)
        assert page.render(deck) == ProofPage().render(deck)
