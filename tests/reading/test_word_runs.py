"""What Word shows, where it stores something else."""

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from deckkit import DeckkitError, load_deck

UNDERLINED = '<w:u w:val="single"/>'


def r(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def in_font(font, text):
    return r(text, f'<w:rFonts w:ascii="{font}"/>')


def moved(half_points, text):
    return r(text, f'<w:position w:val="{half_points}"/>')


def field(data="", code=""):
    start = f'<w:r><w:fldChar w:fldCharType="begin"><w:ffData>{data}</w:ffData></w:fldChar></w:r>'
    return f"{start}<w:r><w:instrText>{code}</w:instrText></w:r>"


def control(xml, settings=""):
    return f"<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{xml}</w:sdtContent></w:sdt>"


def read(body):
    document = docx.Document()
    for element in reversed(parse_xml(f"<w:body {nsdecls('w')}>{body}</w:body>")):
        document.element.body.insert(0, element)
    document.save("q.docx")
    return load_deck("q.docx")


def asking(xml):
    return read(f"<w:p>{r('Question: Is it ')}{xml}{r('?')}</w:p><w:p>{r('Answer: Yes')}</w:p>")


@pytest.mark.parametrize(
    ("xml", "shown"),
    [
        (r("10") + moved(7, "-3") + r(" m"), "10⁻³ m"),
        (r("H") + moved(-4, 2) + r("O"), "H₂O"),
        (r("H") + moved(-1, 2) + r("O"), "H2O"),
        (moved(6, "1") + moved(6, "00"), "100"),
        (r("10 k") + in_font("Symbol", "W"), "10 kΩ"),
        (r(2) + in_font("Symbol", "\uf070") + r("r"), "2πr"),
        (r("A ") + '<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>' + r(" B"), "A → B"),
        (r("a") + r("      ", UNDERLINED) + r("cat"), "a ____ cat"),
        (r("a") + r("    ", UNDERLINED) * 3 + r("cat"), "a ____ cat"),
        (r("a", UNDERLINED) + r("      ", UNDERLINED) + r("cat", UNDERLINED), "a cat"),
        (control(r("Choose an item."), "<w:showingPlcHdr/>") + r("cat"), "____ cat"),
        (
            f"<w:r><w:ruby><w:rt>{r('とうきょう')}</w:rt><w:rubyBase>{r('東京')}</w:rubyBase></w:ruby></w:r>",
            "東京",
        ),
    ],
)
def test_a_run_reads_as_it_shows(xml, shown):
    deck = asking(xml)
    assert (deck.questions[0].text, deck.findings) == (f"Is it {shown}?", ())


@pytest.mark.parametrize(
    ("xml", "named"),
    [
        (r(3) + field(code=r" eq \f(1,2) "), "a field"),
        (field("<w:ddList/>"), "a field"),
        (in_font("Webdings", "a"), "a symbol font"),
        (r("the underlined word"), '"the underlined"'),
    ],
)
def test_what_a_card_cannot_show_is_reported(xml, named):
    (finding,) = asking(xml).findings
    assert named in finding.message


def test_a_control_around_a_cell_moves_no_column():
    def cell(text):
        return f"<w:tc><w:p>{r(text)}</w:p></w:tc>"

    header = cell("Question") + cell("Answer") + cell("Notes")
    row = cell("What is perro?") + control(cell("dog")) + cell("Animals")
    (question,) = read(f"<w:tbl><w:tr>{header}</w:tr><w:tr>{row}</w:tr></w:tbl>").questions
    assert question.answer == "dog"


@pytest.mark.parametrize(
    ("answer", "shown"),
    [("II only", " I. Oxygen II. Argon"), ("Elizabeth II", "")],
)
def test_roman_numbers_stay_roman_where_the_text_names_them(answer, shown):
    document = docx.Document()
    for level in document.part.numbering_part.element.xpath(".//w:numFmt[@w:val='decimal']"):
        level.set(level.keys()[0], "upperRoman")
    document.add_paragraph("Question: Which is a noble gas?")
    for gas in ("Oxygen", "Argon"):
        document.add_paragraph(gas, "List Number")
    document.add_paragraph(f"Answer: {answer}")
    document.save("q.docx")
    assert load_deck("q.docx").questions[0].text == f"Which is a noble gas?{shown}"


def test_the_rule_that_an_answer_stands_on_is_no_gap():
    rule = r("      ", UNDERLINED)
    deck = read(
        f"<w:p>{r('Question: Why?')}{rule * 2}</w:p><w:p>{r('Answer:')}{rule}{r('So')}{rule}</w:p>"
    )
    assert (deck.questions[0].text, deck.questions[0].answer) == ("Why?", "So")


def test_xml_that_word_would_not_write_is_damage():
    with pytest.raises(DeckkitError, match="is damaged"):
        read(f"<w:p><w:pPr><w:pStyle/></w:pPr>{r('Why? So')}</w:p>")
