"""Small pictures that differ, and sheets that use them."""

from io import BytesIO
from pathlib import Path

from helpers import CODES, HEADER, write_csv
from openpyxl.drawing.image import Image as Placed
from PIL import Image

from deckkit import load_deck

ASKED = "Which flag is this?"


def flag(number):
    out = BytesIO()
    Image.new("RGB", (300, 200), (number % 256, 90, 160)).save(out, "PNG")
    return out.getvalue()


def save_flag(number, folder="."):
    """Returns its name, as a sheet in `folder` gives it."""
    Path(folder, "flags").mkdir(parents=True, exist_ok=True)
    Path(folder, name := f"flags/{number}.png").write_bytes(flag(number))
    return name


def place_flag(sheet, number, cell):
    sheet.add_image(Placed(BytesIO(flag(number))), cell)


def flag_rows(numbers, folder=".", numbered=False):
    """A card's worth of rows for each number, with the same words about another flag in WW."""
    table = []
    for n in numbers:
        card = n if numbered else ""
        table.append([card, "WW", ASKED, f"Land{n}", save_flag(n, folder)])
        table += [[card, c, f"What is item {n}{c} called?", f"Thing{n}{c}", ""] for c in CODES[1:]]
    return table


def flag_sheet(name, numbers, header="Picture", numbered=False):
    return write_csv(name, [[*HEADER, header], *flag_rows(numbers, Path(name).parent, numbered)])


def flags_in(path):
    """By answer, the contents of each question's picture."""
    return {q.answer: q.picture.read() for q in load_deck(path).questions if q.picture}


def flags(*numbers):
    return {f"Land{number}": flag(number) for number in numbers}
