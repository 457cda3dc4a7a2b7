from helpers import findings, found, rows, run, write_deck
from pdfs import text_of

from deckkit import Deck
from deckkit.deck.settings import Settings
from deckkit.printing.design import Design
from deckkit.printing.text import scripts
from deckkit.printing.text.fonts import REGULAR
from deckkit.printing.text.paragraphs import Paragraph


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
    assert "Noto Sans CJK" in finding["message"]
