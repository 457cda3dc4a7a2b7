from pathlib import Path

import pypdf
import pytest
from helpers import CODES, FIXTURES, HEADER, read, rows, run, snapshot, write_deck, write_xlsx
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from pdfs import inked_area, page_sizes, page_texts, picture, placed_texts, text_of

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
LARGE = {
    "a3": (297, 420),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
    "18x12in": (304.8, 457.2),
}
CARD = (88.9, 63.5)
TEXT_INDENT = 12.4


def first_rows(page, prefix):
    """Where each card's first row of text starts, by card number."""
    return {
        int("".join(filter(str.isdigit, text.text))): text
        for text in page
        if text.text.startswith(prefix) and "ww" in text.text
    }


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("sides", ["long-edge", "short-edge"])
def test_each_back_is_behind_its_front_and_upright(paper, sides):
    run(f"print {write_deck(rows(11))} -o kit --only cards --paper {paper} --sides {sides}")
    assert page_sizes("kit/cards.pdf") == [PAPERS[paper]] * 4
    width, height = PAPERS[paper]
    pages, seen = placed_texts("kit/cards.pdf"), []
    for front_page, back_page in zip(pages[::2], pages[1::2], strict=True):
        fronts, backs = first_rows(front_page, "What"), first_rows(back_page, "Thing")
        assert fronts.keys() == backs.keys()
        for number, front in fronts.items():
            back = backs[number]
            (fx, fy), (bx, by) = front.corner, back.corner
            # The front's bottom left corner is the bottom right one of its back.
            if sides == "long-edge":
                assert (width - bx - CARD[0], by) == pytest.approx((fx, fy), abs=0.1)
            else:
                assert (bx - CARD[0], height - by) == pytest.approx((fx, fy), abs=0.1)
            assert (front.angle, back.angle) == (0, 0 if sides == "long-edge" else 180)
            assert front.x - fx == pytest.approx(TEXT_INDENT, abs=0.1)
            assert 50 < front.y - fy < 60
            assert str(number) in [t.text for t in front_page if t.corner == front.corner]
            assert str(number) in [t.text for t in back_page if t.corner == back.corner]
            seen.append(number)
    assert seen == list(range(1, 12))


@pytest.mark.parametrize(
    "options",
    [
        "",
        "--paper letter",
        "--sides fold",
        "--sides fold --paper letter",
        "--card-size tarot",
        "--card-size bridge --gap 3",
        "--card-size large-print",
        "--card-size 3x2in --bleed 0",
        "--margin 15",
        "--stock avery-c32011",
        "--stock avery-8869",
    ],
)
def test_every_text_is_printed_and_nothing_enters_the_printers_margin(options):
    run(f"print {write_deck(rows(11))} -o kit --only cards {options}")
    text = text_of("kit/cards.pdf")
    assert all(row[2] in text and row[3] in text for row in rows(11))
    margin = 15 if "margin" in options else 6.35
    assert min(inked_area("kit/cards.pdf", 0) + inked_area("kit/cards.pdf", 1)) >= margin - 0.2


def test_the_margin_says_the_sheet_the_side_the_flip_and_the_scale():
    run(f"print {write_deck(rows(9))} -o kit --only cards --sides short-edge")
    last = page_texts("kit/cards.pdf")[-1]
    assert "sheet 2 of 2 · back · flip on short edge" in last
    assert "50 mm at 100%" in last
    assert all(code in last for code in CODES)


def test_text_stays_text():
    sheet = FIXTURES / "sheets/basic-text-stays-text.csv"
    run(f"print '{sheet}' -o kit")
    assert all(text in text_of("kit/cards.pdf") for row in read(sheet) for text in row[2:])


def test_characters_that_mean_something_to_a_pdf_print_as_they_are():
    texts = ["Smile :) Tj", "Open ( only", "C:\\new\\101\\", "100% /F1 <41>", "é (\\", "\\)"]
    write_deck([[*row[:2], text, row[3]] for row, text in zip(rows(1), texts, strict=True)])
    run("print deck -o kit --only cards")
    assert [text for text in texts if text not in text_of("kit/cards.pdf")] == []


def test_italics_and_accepted_answers_reach_the_card():
    def italicise(sheet):
        sheet["C2"] = CellRichText("Who wrote ", TextBlock(InlineFont(i=True), "Emma"), "?")

    write_xlsx(
        "q.xlsx", [[*HEADER, "Accept"], *([*row, "this; that"] for row in rows(1))], italicise
    )
    run("print q.xlsx -o kit --only cards")
    assert [text.text for text in placed_texts("kit/cards.pdf")[0] if "Italic" in text.font] == [
        "Emma"
    ]
    assert "Thing1ww (or this; that)" in page_texts("kit/cards.pdf")[1]


def test_feeding_by_hand_gives_two_runs():
    run(f"print {write_deck(rows(9))} -o kit --only cards --sides manual --reverse-backs")
    fronts, backs = (placed_texts(f"kit/cards-{run}.pdf") for run in ("fronts", "backs"))
    assert [min(first_rows(page, "What")) for page in fronts] == [1, 9]
    assert [min(first_rows(page, "Thing")) for page in backs] == [9, 1]


def test_a_folded_sheet_brings_each_back_onto_its_front():
    run(f"print {write_deck(rows(4))} -o kit --only cards --sides fold")
    (page,) = placed_texts("kit/cards.pdf")
    backs = first_rows(page, "Thing")
    assert len(backs) == 4
    for number, front in first_rows(page, "What").items():
        x, y = backs[number].corner
        assert (210 - x - CARD[0], y) == pytest.approx(front.corner, abs=0.1)


def test_one_sided_cards_carry_their_answers():
    run(f"print {write_deck()} -o kit --only cards --sides one-sided")
    (page,) = page_texts("kit/cards.pdf")
    assert all(f"{row[2]} {row[3]}" in page for row in rows())


def test_cards_land_on_the_perforations_of_a_users_own_stock():
    stock = 'paper = "letter"\nsize = [90, 55]\norigin = [10, 20]\npitch = [95, 60]'
    stock += "\ncolumns = 2\nrows = 1"
    Path(write_deck(), "mine.toml").write_text(stock)
    run("print deck -o kit --only cards --stock mine.toml")
    corners = [
        text.corner for text in first_rows(placed_texts("kit/cards.pdf")[0], "What").values()
    ]
    assert corners == [pytest.approx((x, 279.4 - 75), abs=0.01) for x in (10, 105)]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--card-size 300x200", "does not fit on A4"),
        ("--card-size 40x25", "no room for 6 rows"),
        ("--card-size huge", "not a card size"),
        ("--stock avery-5371 --sides fold", "cannot be folded"),
        ("--stock ol32", "--label-stock"),
        ("--label-stock ol1575", "overhang"),
        ("--margin 99", "margin"),
        ("--theme neon", "ink-saver"),
        ("--cards 5-9", "no card 5-9"),
        ("--cards one", "not a number"),
        ("--only dice", "the parts are"),
        ("--paper a9", "tabloid"),
        ("--language xx", "There is no language"),
        ("--changed", "no record"),
        ("--printer attic", "calibrate"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(options, reason):
    assert reason in run(f"print {write_deck()} -o kit {options}", code=2).stderr
    assert not Path("kit").exists()


def test_a_deck_with_errors_prints_only_as_a_draft_with_the_faults_marked():
    table = rows(2)
    table[0][3] = ""
    assert "cards.csv, D2" in run(f"print {write_deck(table[:-1])} -o kit", code=1).stderr
    assert not Path("kit").exists()
    run("print deck -o kit --draft")
    front, back = page_texts("kit/cards.pdf")
    assert "DRAFT" in front
    assert "no question in this category" in front
    assert "missing answer" in back


def test_the_kit_is_vector_with_embedded_fonts_and_the_same_every_time():
    result = run(f"print {write_deck()}")
    first = snapshot("output/deck")
    names = {path.stem for path in first if path.suffix == ".pdf"}
    assert names == {"cards", "labels", "board", "pieces", "box", "rules"}
    assert (
        f"{sum(len(page_sizes(p)) for p in first if p.suffix == '.pdf') - 1} sheets in all"
        in result.stdout
    )
    for name in names:
        for page in pypdf.PdfReader(f"output/deck/{name}.pdf").pages:
            assert not page.images
            assert all(
                "/FontFile2" in f["/FontDescriptor"] for f in page["/Resources"]["/Font"].values()
            )
    run("print deck")
    assert snapshot("output/deck") == first


def ink(path, page):
    return 255 - picture(path, page, 1).convert("L").resize((1, 1), 4).getpixel((0, 0))


def test_themes_save_ink_and_can_be_overridden():
    write_deck(rows(8), '[theme.colours]\nback = "#00ff00"')
    run("print deck -o own --only cards")
    assert picture("own/cards.pdf", 1).getpixel((420, 340)) == (0, 255, 0)
    write_deck(rows(8))
    run("print deck -o colour")
    run("print deck -o saver --theme ink-saver")
    for part, page in (("board", 0), ("pieces", 0)):
        assert ink(f"saver/{part}.pdf", page) < 0.6 * ink(f"colour/{part}.pdf", page)


def test_a_saved_calibration_moves_the_backs_and_sets_the_flip():
    run("calibrate -o test")
    sheet = pypdf.PdfReader("test/calibration.pdf")
    assert sheet.pdf_header == "%PDF-1.7"
    assert sheet.viewer_preferences["/Duplex"] == "/DuplexFlipLongEdge"
    assert "--sides short-edge" in page_texts("test/calibration.pdf")[1]
    run(f"print {write_deck()} -o plain --only cards --sides short-edge")
    run("calibrate --right 9 --up -4 --sides short-edge")
    assert "such as 1.5" in run("calibrate --right far", code=2).stderr
    run("calibrate --right 1,5mm")
    run("print deck -o moved --only cards")
    plain, moved = placed_texts("plain/cards.pdf"), placed_texts("moved/cards.pdf")
    assert plain[0] == moved[0]
    before, after = (first_rows(pages[1], "Thing")[1] for pages in (plain, moved))
    assert (after.x - before.x, after.y - before.y) == pytest.approx((1.5, -4), abs=0.01)


@pytest.mark.parametrize("paper", LARGE)
def test_the_whole_kit_prints_on_large_paper(paper):
    run(f"print {write_deck(rows(9))} -o kit --paper {paper}")
    for path in Path("kit").glob("*.pdf"):
        assert {tuple(sorted(size)) for size in page_sizes(path)} == {LARGE[paper]}
    assert len(page_sizes("kit/board.pdf")) == (4 if paper == "legal" else 2)
    assert len(page_sizes("kit/cards.pdf")) == 2
