"""What `--language` does to reading, and the hint that it exists."""

from datetime import date

import pytest
from helpers import HEADER, found, rows, write_csv, write_deck, write_xlsx

from deckkit import load_deck

LANDING = date(1969, 7, 20)


def workbook(value, number_format, name="q.xlsx"):
    def change(sheet):
        sheet["B2"].number_format = number_format

    return write_xlsx(name, [["Question", "Answer"], ["What is it?", value]], change)


@pytest.mark.parametrize(
    ("language", "value", "number_format", "shown"),
    [
        ("en", 1.125, "General", "1.125"),
        ("de", 1.125, "General", "1,125"),
        ("de", 1125, "#,##0", "1.125"),
        ("de", 1989, "General", "1989"),
        ("fr", 1234.5, "#,##0.00", "1 234,50"),
        ("it", 0.255, "0.0%", "25,5%"),
        ("de", LANDING, "mm-dd-yy", "20. Juli 1969"),
        ("de", LANDING, "dd.mm.yyyy", "20.07.1969"),
        ("de", LANDING, "[$-407]d. mmmm yyyy", "20. Juli 1969"),
        ("es", LANDING, "mm-dd-yy", "20 de julio de 1969"),
        ("pl", LANDING, "d mmmm yyyy", "20 lipca 1969"),
        ("pl", LANDING, "mmmm yyyy", "lipiec 1969"),
        ("ru", LANDING, "mm-dd-yy", "20 июля 1969 г."),
        ("en", False, "General", "FALSE"),
        ("de", True, "General", "WAHR"),
        ("de", "TRUE", "@", "TRUE"),
        ("de", "1.125", "@", "1.125"),
    ],
)
def test_values_follow_the_language_and_text_does_not(language, value, number_format, shown):
    deck = load_deck(workbook(value, number_format), language=language)
    assert (deck.questions[0].answer, deck.findings) == (shown, ())


def test_a_deck_s_own_language_counts():
    folder = write_deck(rows(1), 'language = "de"')
    workbook(1.125, "General", folder / "more.xlsx")
    assert load_deck(folder).unplaced[0].answer == "1,125"


def test_months_in_another_language_are_a_suspect_cell():
    assert ("suspect-cell", "B2") in found(workbook(LANDING, "[$-407]d. mmmm yyyy"))


@pytest.mark.parametrize(
    ("header", "language"),
    [("Frage Antwort", "de"), ("Question Réponse", "fr"), ("Вопрос Ответ", "ru")],
)
def test_headers_in_another_language_bring_a_hint(header, language):
    write_csv("q.csv", [header.split(), ["What is it?", "This"]])
    assert any(f"--language {language}" in note for note in load_deck("q.csv").notes)
    assert not any("--language" in note for note in load_deck("q.csv", language="en").notes)


def test_english_headers_bring_none():
    notes = load_deck(write_csv("q.csv", [HEADER, *rows()])).notes
    assert not any("--language" in note for note in notes)
