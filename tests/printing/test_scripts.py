import shutil
import struct
from pathlib import Path

import pytest
import reportlab
import uharfbuzz
from helpers import findings, found, rows, run, write_deck
from pdfs import placed_texts, text_of

from deckkit import Deck
from deckkit.deck.settings import Settings
from deckkit.printing.design import Design
from deckkit.printing.text import fonts, scripts
from deckkit.printing.text.fonts import REGULAR
from deckkit.printing.text.scripts import subset_font
from deckkit.printing.text.typeset import Paragraph

VERA = Path(reportlab.__file__).parent / "fonts/Vera.ttf"


def paragraph(text):
    return Paragraph(Design(Deck(Settings(), ())).setter, [(text, REGULAR)], 100)


def left_to_right(text):
    return "".join(run.text for run in paragraph(text).runs(0, len(text)))


def test_seven_scripts_print_with_no_other_font():
    texts = [
        "Ποια πόλη;",
        "Кто это?",
        "ما هي عاصمة مصر؟",
        "מה השעה?",
        "यह किताब किसकी है?",
        "แม่น้ำสายใด",
    ]
    write_deck([[*row[:2], text, row[3]] for row, text in zip(rows(1), texts, strict=True)])
    assert not found("deck")
    run("print deck -o kit --only cards")
    assert all(text in text_of("kit/cards.pdf") for text in (*texts[:2], *texts[4:]))


def test_digits_and_latin_names_keep_their_order_in_right_to_left_text():
    assert left_to_right("אב 1969 גד") == "דג 1969 בא"
    assert left_to_right("אב Star Wars (1977) גד הו?") == "?וה דג Star Wars (1977) בא"
    assert left_to_right("Who said אב גד first?") == "Who said דג בא first?"
    assert paragraph("NASA אב גד הו").right_to_left


def glyphs(text):
    (run,) = paragraph(text).runs(0, len(text))
    return [glyph.character for glyph in run.shaped[0]]


def test_letters_are_shaped():
    assert len(set(glyphs("ببب"))) == 3, "first, middle and last forms"
    assert glyphs("कि")[1] == "क", "the vowel is written before its consonant"


def test_scripts_without_spaces_break_between_words_and_not_before_punctuation():
    assert list(scripts.unspaced_words("是《红楼》，ABC吗？")) == [
        "是",
        "《红",
        "楼》，",
        "ABC",
        "吗？",
    ]
    assert list(scripts.unspaced_words("ประเทศไทย")) == ["ประเทศ", "ไทย"]


def test_without_a_font_the_finding_says_what_to_install():
    table = rows(1)
    table[0][3] = "北京"
    (finding,) = findings(write_deck(table))
    assert (finding["rule"], finding["cell"]) == ("missing-glyph", "D2")
    assert "WenQuanYi" in finding["message"]


@pytest.mark.parametrize("named", [True, False])
def test_a_fallback_font_is_named_in_the_settings_or_found_on_the_system(named, monkeypatch):
    if not named:
        Path("installed").mkdir()
        monkeypatch.setenv(
            "DECKKIT_FONTS", str(Path(shutil.copy(VERA, "installed")).resolve().parent)
        )
    monkeypatch.setattr(fonts, "_SYSTEM", fonts._SystemFonts())
    main, vera = fonts.load_font("figo"), fonts.load_font(str(VERA))
    monkeypatch.setattr(main, "widths", {c: w for c, w in main.widths.items() if c != "¤"})
    monkeypatch.setattr(main, "_plain", main._plain - {"¤"})
    assert "¤" in vera.widths
    table = rows(1)
    table[0][2] = "What is ¤?"
    write_deck(table, f"print.fallback_fonts = ['{VERA}']" if named else "")
    run("print deck -o kit --only cards")
    assert sum("Vera" in text.font for text in placed_texts("kit/cards.pdf")[0]) == 1


def test_a_theme_can_bring_its_own_font():
    Path(write_deck(settings='theme.fonts.regular = "mine.ttf"'), "mine.ttf").write_bytes(
        VERA.read_bytes()
    )
    run("print deck -o kit --only cards")
    assert all(
        "Vera" in t.font for t in placed_texts("kit/cards.pdf")[0] if t.text.startswith("What")
    )


@pytest.mark.parametrize("text", ["แม่น้ำ", "किताब क़िला", "القاهرة", "Việt"])
def test_a_font_cut_down_for_the_proof_page_can_still_shape_its_text(text):
    data = subset_font(fonts.load_font(fonts.BUILT_IN[0]), text)
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    uharfbuzz.shape(uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob(data))), buffer)
    assert all(glyph.codepoint for glyph in buffer.glyph_infos)


def damaged_vera(table, filling):
    data = bytearray(VERA.read_bytes())
    start, length = struct.unpack_from(">II", data, data.index(table) + 8)
    data[start : start + length] = (filling * length)[:length]
    # reportlab takes a second font of one name for the first.
    name = f"{table.decode()}{filling.hex()}".ljust(8, "x")
    for encoding in ("ascii", "utf-16-be"):
        data = data.replace("VeraSans".encode(encoding), name.encode(encoding))
    Path("fonts").mkdir()
    Path(f"fonts/{name}.ttf").write_bytes(data)
    return Path(f"fonts/{name}.ttf").resolve()


@pytest.mark.parametrize("table", [b"glyf", b"loca"])
@pytest.mark.parametrize("filling", [b"\xff", b"\0", b"\xff\x01"])
def test_a_font_whose_letters_are_damaged_is_refused_before_they_print_blank(table, filling):
    font = damaged_vera(table, filling)
    write_deck(settings=f"theme.fonts.regular = '{font}'")
    for command in ("validate deck", "print deck", "proof deck"):
        assert font.name in run(command, code=2).stderr
