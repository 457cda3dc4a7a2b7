"""Slips that are easily made in a spreadsheet do not reach a card in silence."""

import csv
from pathlib import Path

import docx
import pytest
from helpers import run, write_csv, write_xlsx
from hypothesis import assume, given
from hypothesis import strategies as st
from quizzes import QUIZ, RIGHT, pairs

from deckkit import load_deck

TOP = ("Question", "Answer")
TABLE = [TOP, *RIGHT]
ANAGRAMS = [("SIRAP", "Paris"), ("DONNOL", "London"), ("MORE", "Rome"), ("LOOS", "Oslo")]
EVENTS = [
    ("The Berlin Wall comes down", 1989),
    ("The Titanic hits an iceberg", 1912),
    ("People land on the Moon", 1969),
    ("London burns for four days", 1666),
]


def doubts(path):
    return [f for f in load_deck(path).findings if f.rule == "suspect-cell"]


def cells(table, change=None):
    return [finding.location.cell for finding in doubts(write_xlsx("q.xlsx", table, change))]


@pytest.mark.parametrize(
    ("name", "rows"),
    [("Anagrams", ANAGRAMS), ("Sheet2", EVENTS), ("Extra", [("Song", "Band"), *ANAGRAMS])],
)
def test_a_round_that_asks_nothing_is_not_skipped_in_silence(name, rows):
    (finding,) = doubts(write_xlsx("q.xlsx", {"Quiz": TABLE, name: rows}))
    assert finding.location.sheet == name
    assert "Ready to print" not in run("validate q.xlsx --own-categories").stdout
    assert not doubts(write_xlsx("q.xlsx", {"Quiz": TABLE, name: [TOP, *rows]}))
    assert not doubts(write_xlsx("q.xlsx", {"Quiz": TABLE, "Notes": rows}))


@pytest.mark.parametrize(
    "rows",
    [
        [("Quizzly Bears", 4, 5), ("Owls", 5, 6), ("Agatha Quiztie", 3, 3), ("Us", 1, 2)],
        [("Team", "Captain"), ("Owls", "Sue"), ("Bears", "Al"), ("Foxes", "Jo"), ("Us", "Ed")],
        [("What", "Means"), *((n, "What goes in it") for n in (*TOP, "Card", "Category"))],
    ],
)
def test_scores_and_instructions_are_skipped_with_only_a_note(rows):
    assert cells({"Quiz": TABLE, "Sheet2": rows}) == []


def test_a_class_list_is_skipped_with_only_a_note():
    assert cells({"Quiz": TABLE, "Register": [("Name", "House"), *ANAGRAMS]}) == []


def test_a_tab_of_rejected_questions():
    (finding,) = doubts(write_xlsx("q.xlsx", {"Quiz": TABLE[:6], "Rejected": [TOP, *RIGHT[5:]]}))
    assert 'named "Rejected"' in finding.message


@pytest.mark.parametrize("top", [("Question", "Notes", "Answer"), ("No.", "Source", "Answer")])
def test_notes_that_stand_in_for_missing_questions(top):
    rows = [(None, f"From page {n} of the {a} book", a) for n, (_, a) in enumerate(RIGHT)]
    (finding,) = doubts(write_xlsx("q.xlsx", [top, *rows]))
    assert f'questions were taken from the column headed "{top[1]}"' in finding.message


def test_questions_beside_the_table_or_under_it():
    spare = "How tall is the Eiffel Tower?"
    assert cells([(*TOP, None, "Tie-breaker"), (*RIGHT[0], None, spare, 330), *RIGHT[1:]]) == ["D2"]
    beside = [(*TOP, None, "Anagram", "Answer"), (*RIGHT[0], None, *ANAGRAMS[0])]
    assert cells([*beside, *RIGHT[1:]]) == ["D2"]
    numbered = [("No.", *TOP), *((n, *pair) for n, pair in enumerate(RIGHT, 1))]
    assert cells([*numbered, (f"Tie-breaker: {spare} 330 m",)]) == ["A11"]


def test_a_column_that_only_repeats_the_questions_is_not_doubted():
    assert cells([TOP, *((q, a, None, f"{q} = {a}") for q, a in RIGHT)]) == []


@pytest.mark.parametrize(
    ("header", "usual", "other"),
    [("Category", "Geography", "History"), ("Difficulty", "Easy", "Easy"), ("By", "Dad", "Dad")],
)
def test_rows_that_have_their_columns_in_another_order(header, usual, other):
    rows = [(q, other, a) if n < 3 else (q, a, usual) for n, (q, a) in enumerate(RIGHT)]
    assert cells([(*TOP, header), *rows]) == ["B2", "B3", "B4"]


def test_an_answer_may_be_a_categorys_name():
    rows = [(q, a, "History") for q, a in RIGHT]
    assert (
        cells([(*TOP, "Category"), *rows, ("What does Clio inspire?", "History", "History")]) == []
    )


@given(st.permutations([answer for _, answer in RIGHT]))
def test_a_column_that_is_sorted_alone(answers):
    assume(not (answers[3].isdigit() or answers[6].isdigit()))
    assert len(cells([TOP, *((q, a) for (q, _), a in zip(RIGHT, answers, strict=True))])) == 1


@pytest.mark.parametrize(
    ("rows", "doubted"),
    [
        ([("In welchem Jahr fiel die Mauer?", "Berlin"), ("Wo fiel sie?", "1989")], ["B11"]),
        ([("Which ship sank?", "1912"), ("In which year was that?", "Titanic")], ["B11"]),
        ([("How many moons has Venus?", "None"), ("How many cards in a pack?", "Fifty-two")], []),
        ([("Which book has Room 101?", "1984"), ("Which Prince hit is best?", "1999")], []),
        ([("How many animals did Moses take?", "It was Noah")], []),
    ],
)
def test_answers_of_the_wrong_kind(rows, doubted):
    assert cells([*TABLE, *rows]) == doubted


@pytest.mark.parametrize(("cell", "form"), [("B8", "dd/mm/yyyy"), ("B5", "0%")])
def test_a_number_in_a_format_that_was_meant_for_its_neighbour(cell, form):
    def change(sheet):
        sheet[cell].value, sheet[cell].number_format = int(sheet[cell].value), form

    assert cells(TABLE, change) == [cell]


def in_word(table):
    document = docx.Document()
    grid = document.add_table(len(table), 2)
    for row, texts in zip(grid.rows, table, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text, *others = text.split("\n")
            for other in others:
                cell.add_paragraph(other)
    document.save("q.docx")
    return Path("q.docx")


SAVERS = [
    in_word,
    lambda table: write_xlsx("q.xlsx", table),
    lambda table: write_csv("q.csv", table, quoting=csv.QUOTE_ALL),
]


@pytest.mark.parametrize("save", SAVERS)
@pytest.mark.parametrize(
    ("row", "cell"),
    [
        (("Which lands make up Benelux?", "Belgium\nNetherlands\nLuxembourg"), "B11"),
        (("Who wrote Dracula?", "Bram Stoker.\nSource: my shelf"), "B11"),
        (("GEOGRAPHY\nWhere is Kilimanjaro?", "Tanzania"), "A11"),
        (("Which lands make up Benelux?", "Belgium,\nthe Netherlands and\nLuxembourg"), None),
        (("This peak is in Africa.\nWhat is it called?", "Mount Kenya"), None),
    ],
)
def test_lines_that_would_run_together(save, row, cell):
    path = save([*TABLE, row])
    assert pairs(path)[-1] == tuple(text.replace("\n", " ") for text in row)
    assert [finding.location.cell for finding in doubts(path)] == [cell] * bool(cell)


def test_options_under_the_header_answer():
    rows = [(q, f"a) {a} b) Neither c) Both") for q, a in RIGHT]
    (finding,) = doubts(write_xlsx("q.xlsx", [TOP, *rows]))
    assert "lettered list" in finding.message


CHOICES = [(question, *options, "ABCD"[place]) for question, options, place in QUIZ]


def test_one_header_over_all_the_options():
    top = ("Question", "Answers", None, None, None)
    assert pairs(write_xlsx("q.xlsx", [(*top, "Correct"), *CHOICES])) == RIGHT
    explained = [(*TOP, None, None, "Solution"), *((*p, None, None, "It is so.") for p in RIGHT)]
    assert pairs(write_xlsx("q.xlsx", explained)) == RIGHT
    assert cells([top, *(row[:-1] for row in CHOICES)]) == ["B2"]


@pytest.mark.parametrize("header", ["Round", "Level", "Points"])
def test_a_column_of_small_numbers_that_is_no_key(header):
    top = ("Question", *(f"Answer {n}" for n in range(1, 5)), header)
    rows = [(*row[:-1], 1 + index % 3) for index, row in enumerate(CHOICES)]
    said = [finding.message for finding in doubts(write_xlsx("q.xlsx", [top, *rows]))]
    assert any(f'column headed "{header}"' in message for message in said)


def test_a_later_round_has_a_header_of_its_own():
    first = [("Round 1: Life",), ("No", *TOP), *((n, *pair) for n, pair in enumerate(RIGHT, 1))]
    second = [("Round 2: Anagrams",), ("No", "Anagram", "City")]
    second += [(n, *pair) for n, pair in enumerate(ANAGRAMS, 1)]
    assert pairs(write_xlsx("q.xlsx", [*first, (), *second])) == [*RIGHT, *ANAGRAMS]


def test_a_cue_in_place_of_a_question():
    assert cells([*TABLE, ("Track 1", "Queen"), ("Track 2", "ABBA")]) == ["A11"]
    assert cells([*TABLE, ("Bild 1", "Schweden")]) == ["A11"]
    assert cells([*TABLE, ("Pregunta 10", "Suecia")]) == ["A11"]
    assert cells([*TABLE, ("Apollo 11", "The first to land")]) == []
    write_xlsx("q.xlsx", [*TABLE, ("Picture 1", "The Queen")])
    assert '"Picture 1" needs a picture' in run("validate q.xlsx --all").stdout


def test_full_rows_that_are_passed_over_under_a_table():
    rest = [(None, None, f"This is the {n}th thing that was said here.", "So") for n in range(4, 9)]
    (finding,) = doubts(write_xlsx("q.xlsx", [*TABLE, *rest]))
    assert "Much of this file was passed over" in finding.message


SUBJECTS = ["Geography", "Entertainment", "History", "Science", "Sport", "Arts"]


@pytest.mark.parametrize("place", [0, 1, 4, 5, 10, 11])
@pytest.mark.parametrize("form", ["{s} {r}", "{r} {n}", "{r}"])
def test_one_slip_among_the_headers_of_a_row_for_each_card(place, form):
    top = [form.format(s=s, r=r, n=n) for n, s in enumerate(SUBJECTS, 1) for r in TOP]
    top[place] = top[place].replace("Question", "Qestion").replace("Answer", "Anwser")
    row = [text for pair in RIGHT[:6] for text in pair]
    deck = load_deck(write_xlsx("q.xlsx", [("Card", *top), (1, *row), (2, *row)]))
    assert [[(q.text, q.answer) for q in card.questions] for card in deck.cards] == [RIGHT[:6]] * 2


def test_answers_before_their_questions_in_a_row_for_each_card():
    row = [text for pair in RIGHT[:6] for text in reversed(pair)]
    assert pairs(write_xlsx("q.xlsx", [TOP[::-1] * 6, row])) == RIGHT[:6]


@pytest.mark.parametrize("more", [("Question writer",), ("Editor", "Answer checked"), ("Key",)])
def test_other_columns_beside_a_row_of_questions_are_no_more_of_them(more):
    top = [f"{subject} {role}" for subject in SUBJECTS for role in TOP]
    row = [text for pair in RIGHT[:6] for text in pair]
    assert pairs(write_xlsx("q.xlsx", [(*top, *more), (*row, *["Tom"] * len(more))])) == RIGHT[:6]


def test_a_first_option_that_is_headed_answer():
    top = ("Question", "Answer", "Answer 2", "Answer 3", "Answer 4", "Correct")
    assert pairs(write_xlsx("q.xlsx", [top, *CHOICES])) == RIGHT


def test_a_column_of_units_is_reported_unless_they_are_a_courses():
    sizes = [("How high is Ben Nevis?", 1345, "m"), ("How long is the Thames?", 215, "miles")]
    assert cells([(*TOP, "Unit"), *sizes * 2]) == ["B2"]
    assert cells([(*TOP, "Unit"), *((*pair, "Week 3") for pair in RIGHT)]) == []


def test_an_answer_that_is_its_own_question():
    assert cells([*TABLE, ("blue", "blue")]) == ["B11"]


def test_a_key_in_the_wrong_alphabet():
    rows = [(*row[:-1], "АБВГ"["ABCD".index(row[-1])]) for row in CHOICES]
    rows[3] = (*rows[3][:-1], "B")
    assert cells([("Вопрос", *"АБВГ", "Ответ"), *rows]) == ["F5"]
