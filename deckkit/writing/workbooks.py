"""Questions as a workbook that is pleasant to go on working in."""

import re
import warnings
from collections.abc import Iterable, Sequence
from io import BytesIO
from itertools import chain, pairwise
from pathlib import Path
from typing import Any, cast

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import Cell as SheetCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.formatting.rule import Rule
from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from deckkit.deck.colours import is_light
from deckkit.deck.settings import Category
from deckkit.deck.shifts import on_the_line
from deckkit.errors import DeckkitError
from deckkit.locations import column_letters
from deckkit.reading.cells import Cell
from deckkit.storage.files import read_bytes
from deckkit.writing.rows import Cells, Numbered, escaped, sheet_rows

LONG_QUESTION = 120
_LONGEST_CELL = 32_767
_WIDTHS = (7, 24, 80, 28)
_NOTES_WIDTH = 105
_LINE_HEIGHT = 15
_SHIFTS: dict[str, Any] = {"^": "superscript", "_": "subscript"}
_LAST_ROW = 1_048_576
_BLANK_HEADER = (
    "Card",
    "Category",
    "Question",
    "Answer",
    "Accept",
    "Difficulty",
    "Source",
    "Notes",
)
_INSTRUCTIONS = (
    "How to fill in this workbook",
    "Write one question a row on the Questions sheet: its category, the question and its answer.",
    "A card holds one question from each category. Rows that are empty are ignored.",
    "To have deckkit deal the cards for you, clear the numbers in the Card column.",
    f"A question turns amber past {LONG_QUESTION} characters. Long ones make a card's type small.",
    "Accept is for other right answers, with semicolons between them: Everest; Sagarmatha",
    "For a picture, add a Picture column with its file's name. For choices, add an Options column.",
    "Difficulty (easy, medium or hard), Source and Notes are optional. Add any columns you like.",
    "Save, then run 'deckkit validate' to check the deck and 'deckkit print' to print it.",
)


def as_workbook(questions: Numbered, categories: Sequence[Category]) -> bytes:
    return saved(new_workbook(sheet_rows(questions, categories), categories))


def blank_workbook(cards: int, categories: Sequence[Category]) -> bytes:
    """A row for every question to be written, with its card and category filled in."""
    blanks = [Cell("")] * (len(_BLANK_HEADER) - 2)
    rows = [[Cell(header) for header in _BLANK_HEADER]]
    rows += [[Cell(str(n + 1)), Cell(c.name), *blanks] for n in range(cards) for c in categories]
    workbook = new_workbook([dict(enumerate(row, 1)) for row in rows], categories)
    levels = DataValidation(type="list", formula1='"easy,medium,hard"', allow_blank=True)
    levels.add(f"F2:F{_LAST_ROW}")
    workbook["Questions"].add_data_validation(levels)
    add_notes(workbook, "Instructions", _INSTRUCTIONS)
    return saved(workbook)


def add_notes(workbook: Workbook, title: str, lines: Sequence[str]) -> None:
    """A tab of prose. The first line is its heading."""
    sheet = workbook.create_sheet(title)
    sheet.column_dimensions["A"].width = _NOTES_WIDTH
    for row, line in enumerate(lines, 1):
        put_text(target := cast(SheetCell, sheet.cell(row, 1)), Cell(line))
        target.alignment = Alignment(wrap_text=True, vertical="top")
        make_tall_enough(sheet, row, [line], [_NOTES_WIDTH])
    sheet["A1"].font = Font(name="Calibri", bold=True, size=14)


def open_to_change(path: Path, keep_formulas: bool) -> Workbook | None:
    """None, unless openpyxl can hold every sheet of the file."""
    data = read_bytes(path)
    try:
        with warnings.catch_warnings(action="ignore"):
            workbook = load_workbook(BytesIO(data), data_only=not keep_formulas, rich_text=True)
    except Exception:  # openpyxl has no one exception for a file that it cannot take.
        return None
    # Of a Strict workbook it finds no sheet, and does not say so.
    return workbook if workbook.worksheets else None


def saved(workbook: Workbook) -> bytes:
    out = BytesIO()
    workbook.save(out)
    return out.getvalue()


def fill(colour: str) -> PatternFill:
    return PatternFill("solid", fgColor=f"FF{colour[1:]}", bgColor=f"FF{colour[1:]}")


def put_text(target: SheetCell, cell: Cell) -> None:
    """Stores a cell as text, even one that looks like a formula or an error."""
    if len(_stored(cell.text)) > _LONGEST_CELL:
        raise DeckkitError(
            f'"{cell.text[:30]}…" is longer than the {_LONGEST_CELL:,} characters that a workbook '
            "cell can hold. Shorten it, or write CSV.",
            reason="over-limit",
            limit=_LONGEST_CELL,
            unit="characters",
        )
    if cell.text:
        target.value = _styled(cell) if cell.italics or cell.shifted else _stored(cell.text)
        target.data_type = "s"


def make_tall_enough(
    sheet: Worksheet, row: int, texts: Iterable[str], widths: Iterable[int]
) -> None:
    """LibreOffice does not make a row taller for wrapped text when it opens a file."""
    lines = max(len(text) // width for text, width in zip(texts, widths, strict=False)) + 1
    if lines > 1:
        sheet.row_dimensions[row].height = _LINE_HEIGHT * min(lines, 10)


def _stored(text: str) -> str:
    """A workbook spells control characters as _x000D_, so text like that needs escaping too."""
    return re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", escaped(text))


def _styled(cell: Cell) -> CellRichText:
    pieces: list[str | TextBlock] = []
    for start, stop in pairwise(sorted({0, len(cell.text), *chain(*cell.italics, *cell.shifted)})):
        text, font = cell.text[start:stop], InlineFont(rFont="Calibri", sz=11)
        font.i = any(a <= start < b for a, b in cell.italics)
        if (start, stop) in cell.shifted:
            text, font.vertAlign = on_the_line(text), _SHIFTS[text[0]]
        is_plain = not (font.i or font.vertAlign)
        pieces.append(_stored(text) if is_plain else TextBlock(font, _stored(text)))
    return CellRichText(pieces)


def new_workbook(rows: list[Cells], categories: Sequence[Category]) -> Workbook:
    workbook = Workbook()
    workbook.worksheets[0].title = "Questions"
    fill_sheet(workbook, workbook.worksheets[0], rows, categories)
    return workbook


def fill_sheet(
    workbook: Workbook, sheet: Worksheet, rows: list[Cells], categories: Sequence[Category]
) -> None:
    # Text format stops Excel from turning 1/2 into a date and 007 into 7.
    wrapped = Alignment(wrap_text=True, vertical="top")
    plain = Font(name="Calibri", size=11)
    white = Font(name="Calibri", size=11, bold=True, color="FFFFFFFF")
    for style in (
        NamedStyle("Words", plain, number_format="@", alignment=wrapped),
        NamedStyle("Header", white, fill("#1d2a44"), number_format="@"),
    ):
        if style.name not in workbook.named_styles:
            workbook.add_named_style(style)
    for row_number, row in enumerate(rows, 1):
        for column, cell in row.items():
            target = cast(SheetCell, sheet.cell(row_number, column))
            target.style = "Header" if row_number == 1 else "Words"
            put_text(target, cell)
            if column == 1 and row_number > 1 and cell.text:
                target.value, target.number_format = int(cell.text), "0"
        make_tall_enough(sheet, row_number, (cell.text for cell in row.values()), _WIDTHS)
    for column in range(1, len(rows[0]) + 1):
        dimension = sheet.column_dimensions[column_letters(column)]
        dimension.width = _WIDTHS[column - 1] if column <= len(_WIDTHS) else 18
        dimension.number_format, dimension.alignment = "@", wrapped
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = sheet.dimensions
    _add_guidance(sheet, categories)


def _add_guidance(sheet: Worksheet, categories: Sequence[Category]) -> None:
    # A drop-down's list is split at commas, and may be 255 characters long.
    choices = [
        c.code if {",", '"'} & set(c.name) or len(c.name) > 40 else c.name for c in categories
    ]
    drop_down = DataValidation(type="list", formula1=_quoted(",".join(choices)), allow_blank=True)
    drop_down.add(f"B2:B{_LAST_ROW}")
    sheet.add_data_validation(drop_down)
    for category in categories:
        is_it = f"OR(B2={_quoted(category.name)},B2={_quoted(category.code)})"
        _colour_when(sheet, "B", is_it, category.colour)
    _colour_when(sheet, "C", f"LEN(C2)>{LONG_QUESTION}", "#ffd98a")


def _colour_when(sheet: Worksheet, column: str, formula: str, colour: str) -> None:
    font = Font(color="FF000000" if is_light(colour) else "FFFFFFFF")
    style = DifferentialStyle(font=font, fill=fill(colour))
    rule = Rule(type="expression", formula=[formula], dxf=style)
    sheet.conditional_formatting.add(f"{column}2:{column}{_LAST_ROW}", rule)


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
