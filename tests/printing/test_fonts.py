"""Every glyph in these fonts is a bar, whose thickness tells which font printed it."""

import ctypes
import string
import struct
import subprocess
import sys
from pathlib import Path

import pypdf
import pypdfium2
import pytest
import reportlab
from fontTools import varLib
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.designspaceLib import DesignSpaceDocument
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from helpers import findings, found, rows, run, write_deck
from hypothesis import given
from hypothesis import strategies as st
from pdfs import placed_texts, text_of

from deckkit.errors import DeckkitError
from deckkit.printing.text.fonts import BOLD, REGULAR, FontSet
from deckkit.printing.theme import FontFiles

VERA = Path(reportlab.__file__).parent / "fonts/Vera.ttf"
FIRA = FontFiles(regular="figo", bold="figbo", italic="figit", bold_italic="figbi")
LETTERS = string.ascii_letters + string.digits + "?山川一の한国國𠮷★"
THIN, NORMAL, THICK = 60, 240, 420
"""Thousandths of an em, at weights 100, 400 and 700."""


def font(bar=NORMAL, weight=400, postscript=False, family="Bars", letters=LETTERS):
    codes = {ord(c): f"u{ord(c):X}" for c in f" {letters}"}
    names = [".notdef", *codes.values()]
    builder = FontBuilder(1000, isTTF=not postscript)
    builder.setupGlyphOrder(names)
    # The Kangxi radical shares its ideograph's glyph, as it does in real fonts.
    builder.setupCharacterMap(codes | ({0x2F00: "u4E00"} if "一" in letters else {}))
    pens = {n: T2CharStringPen(700, None) if postscript else TTGlyphPen(None) for n in names}
    for pen in list(pens.values())[2:] if bar else ():
        pen.moveTo((100, 0))
        pen.lineTo((100, 600))
        curve = pen.curveTo if postscript else pen.qCurveTo
        curve((100, 700), (100 + bar, 700), (100 + bar, 600))
        pen.lineTo((100 + bar, 0))
        pen.closePath()
    if postscript:
        builder.setupCFF("Bars", {}, {n: pen.getCharString() for n, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (700, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": "Bars"})
    builder.setupOS2(usWeightClass=weight)
    builder.setupPost()
    return builder.font


def variable(postscript=False):
    """Its default is a hairline, as that of Noto's variable fonts is."""
    space = DesignSpaceDocument()
    space.addAxisDescriptor(name="Weight", tag="wght", minimum=100, default=100, maximum=900)
    for weight, bar in ((100, THIN), (900, 540)):
        space.addSourceDescriptor(font=font(bar, weight, postscript), location={"Weight": weight})
    return varLib.build(space)[0]


def collection(*fonts):
    whole = TTCollection()
    whole.fonts = list(fonts)
    return whole


def coloured(bar=0):
    emoji = font(bar, family="Emoji", letters="★1")
    emoji["COLR"], emoji["CPAL"] = buildCOLR({"u2605": [("u31", 0)]}), buildCPAL([[(1, 0, 0, 1)]])
    return emoji


def saved(fonts):
    Path("fonts").mkdir(exist_ok=True)
    for name, made in fonts.items():
        made.save(f"fonts/{name}")
    return Path("fonts", next(iter(fonts))).resolve()


@pytest.fixture
def install(monkeypatch):
    return lambda fonts: monkeypatch.setenv("DECKKIT_FONTS", str(saved(fonts).parent))


def deck(settings="", question="What is 山?", answer="川"):
    table = rows(1)
    table[0][2:] = question, answer
    return write_deck(table, settings)


def printed_bar(page, character):
    """How thick a character is on the rendered page, in thousandths of an em."""
    sheet = pypdfium2.PdfDocument("kit/cards.pdf")[page]
    text = sheet.get_textpage()
    index, _ = text.search(character).get_next()
    x, y = ctypes.c_double(), ctypes.c_double()
    pypdfium2.raw.FPDFText_GetCharOrigin(text, index, x, y)
    em, (width, height) = pypdfium2.raw.FPDFText_GetFontSize(text, index), sheet.get_size()
    left, bottom = x.value, y.value + 0.2 * em
    crop = (left, bottom, width - left - 0.7 * em, height - bottom - 0.1 * em)
    strip = sheet.render(scale=200 / em, crop=crop).to_pil().convert("L")
    return 5 * sum(strip.getpixel((across, 5)) < 128 for across in range(strip.width))


FAMILIES = {
    "TrueType": lambda: {"r.ttf": font(), "b.ttf": font(THICK, 700)},
    "PostScript": lambda: {"r.otf": font(postscript=True), "b.otf": font(THICK, 700, True)},
    "variable": lambda: {"v.ttf": variable()},
    "variable PostScript": lambda: {"v.otf": variable(postscript=True)},
    "collection": lambda: {
        "c.ttc": collection(font(THIN, 100, True), font(THICK, 700, True), font(postscript=True))
    },
}


@pytest.mark.slow
@pytest.mark.parametrize("use", ["theme", "fallback", "installed"])
@pytest.mark.parametrize("kind", FAMILIES)
def test_any_font_prints_regular_questions_and_bold_answers_that_can_be_found(kind, use, install):
    files = FAMILIES[kind]()
    regular = saved(files)
    bold = regular.with_name(list(files)[-1])
    if use == "installed":
        install(files)
    settings = {
        "theme": f"theme.fonts = {{regular = '{regular}', bold = '{bold}'}}",
        "fallback": f"print.fallback_fonts = ['{regular}']",
    }
    run(f"print {deck(settings.get(use, ''), 'What is 山の一𠮷?')} -o kit --only cards")
    assert printed_bar(0, "山") == pytest.approx(NORMAL, abs=10)
    assert printed_bar(1, "川") == pytest.approx(THICK, abs=10)
    assert "What is 山の一𠮷?" in text_of("kit/cards.pdf")
    assert "山の一𠮷" in pypdf.PdfReader("kit/cards.pdf").pages[0].extract_text()


def test_more_characters_than_one_subset_holds(install):
    letters = "".join(map(chr, range(0x5000, 0x5000 + 360)))
    install({"many.otf": font(postscript=True, letters=letters)})
    texts = [letters[start : start + 30] for start in range(0, 360, 30)]
    write_deck([[*row[:2], f"{text}?", row[3]] for row, text in zip(rows(), texts, strict=True)])
    run("print deck -o kit --only cards")
    assert all(text in text_of("kit/cards.pdf").replace(" ", "") for text in texts)
    assert printed_bar(0, letters[-1]) == pytest.approx(NORMAL, abs=10)


def test_a_bold_that_lacks_a_letter_or_is_of_another_family_is_passed_over(install):
    others = {"b.ttf": font(THICK, 700, letters="山"), "c.ttf": font(THICK, 700, family="Other")}
    install({"r.ttf": font(), **others})
    run(f"print {deck()} -o kit --only cards")
    assert printed_bar(1, "川") == pytest.approx(NORMAL, abs=10)


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize(
    ("text", "region"),
    [("山の川", "JP"), ("한 山", "KR"), ("山国", "SC"), ("山國", "TC"), ("山国" * 9 + "の", "SC")],
)
def test_the_face_of_a_collection_is_the_one_for_the_decks_text(text, region, named, install):
    regions = ("Mono JP", "TC", "SC", "KR", "JP")[::-1]
    files = {"cjk.ttc": collection(*(font(family=f"Bars {region}") for region in regions))}
    install(files)
    fonts = FontSet(FIRA, [str(saved(files))] * named, [text])
    for style in (REGULAR, BOLD):
        assert fonts.font_for("山", style).shaper.face.get_name(1) == f"Bars {region}"


def test_two_fonts_of_one_name_are_kept_apart():
    first = saved({"a.ttf": font(THIN, letters="山"), "b.ttf": font(THICK, letters="川")})
    write = f"print.fallback_fonts = ['{first}', '{first.with_name('b.ttf')}']"
    run(f"print {deck(write, 'Is 山 or 川 higher?', 'Neither')} -o kit --only cards")
    assert [printed_bar(0, c) for c in "山川"] == pytest.approx([THIN, THICK], abs=10)


def test_a_font_that_is_replaced_is_read_again():
    deck("print.fallback_fonts = ['../fonts/mine.ttf']")
    for bar in (THIN, THICK):
        saved({"mine.ttf": font(bar)})
        run("print deck -o kit --only cards")
        assert printed_bar(0, "山") == pytest.approx(bar, abs=10)


def test_a_real_font_keeps_its_name_and_the_same_deck_gives_the_same_file():
    write_deck(settings=f"theme.fonts.regular = '{VERA}'")
    run("print deck -o kit --only cards")
    run("print deck -o again --only cards")
    questions = [t for t in placed_texts("kit/cards.pdf")[0] if t.text.startswith("What")]
    assert ["Vera" in text.font for text in questions] == [True] * 12
    assert Path("kit/cards.pdf").read_bytes() == Path("again/cards.pdf").read_bytes()


def test_the_built_in_fonts_do_not_load_font_tools():
    script = "import sys, deckkit; deckkit.print_kit(deckkit.load_deck('deck'), 'kit'); "
    deck(answer="كتاب", question="What is a book?")
    loaded = subprocess.check_output([sys.executable, "-c", f"{script}print(*sys.modules)"])
    assert b"reportlab" in loaded
    assert b"fontTools" not in loaded


def test_colour_emoji_are_never_printed_as_blanks(install):
    install({"emoji.ttf": coloured()})
    assert [f["rule"] for f in findings(deck(question="What is ★?", answer="A star"))] == [
        "missing-glyph"
    ]
    Path("deck/deck.toml").write_text("print.fallback_fonts = ['../fonts/emoji.ttf']")
    assert "emoji.ttf: this font has only coloured" in run("print deck", code=2).stderr


def test_a_colour_font_with_outlines_prints_them():
    settings = f"print.fallback_fonts = ['{saved({'emoji.ttf': coloured(NORMAL)})}']"
    run(f"print {deck(settings, 'What is ★?', 'A star')} -o kit --only cards")
    assert printed_bar(0, "★") == pytest.approx(NORMAL, abs=10)


def damaged(data, table, filling):
    start, length = struct.unpack_from(">II", data, data.index(table) + 8)
    return data[:start] + (filling * length)[:length] + data[start + length :]


@pytest.mark.parametrize("table", [b"glyf", b"loca", b"CFF ", b"cmap"])
@pytest.mark.parametrize("filling", [b"\xff", b"\0", b"\xff\x01"])
def test_a_font_whose_letters_are_damaged_is_refused_before_they_print_blank(table, filling):
    sound = saved({"sound.otf": font(postscript=True)}) if table == b"CFF " else VERA
    folder = write_deck(settings="theme.fonts.regular = 'mine.ttf'")
    Path(folder, "mine.ttf").write_bytes(damaged(sound.read_bytes(), table, filling))
    for command in ("validate deck", "print deck", "proof deck"):
        assert "mine.ttf: this font's letters are damaged" in run(command, code=2).stderr


def test_installed_files_that_are_damaged_or_no_fonts_are_passed_over(install):
    install({"a-blank.ttf": font(0, family="Blank"), "z.otf": font(postscript=True)})
    Path("fonts/b-cut.otf").write_bytes(Path("fonts/z.otf").read_bytes()[:-20])
    Path("fonts/c-empty.ttc").touch()
    Path("fonts/d-folder.ttf").mkdir()
    assert not found(deck())
    run("print deck -o kit --only cards")
    assert printed_bar(0, "山") == pytest.approx(NORMAL, abs=10)


@given(share=st.floats(0, 0.99), postscript=st.booleans())
def test_a_font_that_is_cut_short_anywhere_is_refused(share, postscript):
    path = saved({f"{share}-{postscript}.otf": font(postscript=postscript, letters="山川")})
    path.write_bytes(path.read_bytes()[: int(share * path.stat().st_size)])
    with pytest.raises(DeckkitError, match=path.name):
        FontSet(FIRA, [str(path)])
