import openpyxl
import pytest
from helpers import (
    HEADER,
    as_strict,
    edit_parts,
    read,
    rows,
    run,
    write_csv,
    write_deck,
    write_xlsx,
)


@pytest.mark.parametrize(("write", "name"), [(write_csv, "q.csv"), (write_xlsx, "q.xlsx")])
def test_faulty_cells_are_coloured_commented_and_linked(write, name):
    table = rows()
    table[2][3], table[3][2] = "", "Which of these is it?"
    source = write(name, [HEADER, *table])
    before = source.read_bytes()
    run(f"validate {name} --annotate copy.xlsx", code=1)
    workbook = openpyxl.load_workbook("copy.xlsx")
    sheet = workbook.worksheets[0]
    assert "missing-answer" in sheet["D4"].comment.text
    assert "needs-options" in sheet["C5"].comment.text
    assert len({sheet[cell].fill.fgColor.rgb for cell in ("D4", "C5", "C6")}) == 3
    links = [cell.hyperlink.location for cell in workbook["Findings"]["A"] if cell.hyperlink]
    assert links == [f"'{sheet.title}'!D4", f"'{sheet.title}'!C5"]
    assert read("copy.xlsx") == read(name)
    assert source.read_bytes() == before


def test_the_copy_may_not_join_the_deck():
    write_deck()
    assert "outside" in run("validate deck --annotate deck/copy.xlsx", code=2).stderr


def test_a_strict_workbook_can_be_marked():
    table = rows()
    table[2][3] = ""
    edit_parts(write_xlsx("q.xlsx", [HEADER, *table]), as_strict)
    run("validate q.xlsx --annotate copy.xlsx", code=1)
    assert "missing-answer" in openpyxl.load_workbook("copy.xlsx")["Sheet1"]["D4"].comment.text
