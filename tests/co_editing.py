"""Decks with spares, and what a co-editor does to an exported copy."""

from pathlib import Path

import openpyxl
from helpers import HEADER, rows, run, write_csv, write_deck

SET_ASIDE = Path("deck/set-aside/set-aside.xlsx")


def spare_rows(cards=1, first=50):
    return [["", *row[1:]] for row in rows(cards, first)]


def deck_with_spares(table=None, spares=None, header=HEADER):
    write_deck(table, header=header)
    write_csv("deck/spares.csv", [header, *(spare_rows() if spares is None else spares)])


def table_of(path):
    """The first sheet's rows, as dicts by header."""
    header, *body = openpyxl.load_workbook(path).worksheets[0].values
    return [dict(zip(header, row, strict=True)) for row in body if any(row)]


def edit_copy(change, path="copy.xlsx"):
    """Gives `change` the rows by their answers, and saves what it leaves in another order."""
    workbook = openpyxl.load_workbook(path)
    sheet, table = workbook.worksheets[0], {row["Answer"]: row for row in table_of(path)}
    change(table)
    header = list(dict.fromkeys(name for row in table.values() for name in row))
    sheet.delete_rows(1, sheet.max_row)
    in_order = sorted(table.values(), key=lambda row: str(row["Question"])[::-1])
    for number, row in enumerate([dict(zip(header, header, strict=True)), *in_order], 1):
        for column, name in enumerate(header, 1):
            sheet.cell(number, column, row.get(name))
    workbook.save(path)


def export(change=None, deck="deck"):
    run(f"export {deck} --to xlsx -o copy.xlsx")
    if change:
        edit_copy(change)


def new_row(card, category, answer):
    return {
        "Card": card,
        "Category": category,
        "Question": f"Who is {answer[::-1]}?",
        "Answer": answer,
    }
