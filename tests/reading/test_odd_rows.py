"""A sheet's other columns, rows and tabs never make a card in silence."""

import csv
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from quizzes import QUIZ, RIGHT, pairs

from deckkit import load_deck

COLUMNS = {
    "Question #": lambda n, options, k: f"Q{n}",
    "Your answer": lambda n, options, k: options[(k + n % 2) % 4],
    "% correct": lambda n, options, k: f"{n * 37 % 90}%",
    "Correct?": lambda n, options, k: "YN"[n % 2],
    "Source": lambda n, options, k: f"Big Book, page {n}",
    "Points": lambda n, options, k: n % 3 + 1,
}
KEYS = {"text": lambda options, k: options[k], "letter": lambda _, k: "ABCD"[k]}


def saved(rows):
    with Path("q.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return "q.csv"


def doubted(rows):
    return [finding.location.cell for finding in load_deck(saved(rows)).findings]


@given(
    st.lists(st.sampled_from([*COLUMNS]), unique=True, max_size=3),
    st.integers(0, 3),
    st.sampled_from([("Question", "Answer"), ("Frage", "Antwort"), ("Question", "Correct answer")]),
    st.sampled_from([None, *KEYS]),
)
def test_other_columns_never_stand_in_for_the_question_or_the_answer(others, split, names, keyed):
    def row(extra, question, options, answer):
        return [*extra[:split], question, *(options if keyed else []), answer, *extra[split:]]

    rows = [row(others, names[0], "ABCD", names[1])]
    for n, (question, options, k) in enumerate(QUIZ, 1):
        extra = [COLUMNS[name](n, options, k) for name in others]
        rows.append(row(extra, question, options, KEYS[keyed or "text"](options, k)))
    assert pairs(saved(rows)) == RIGHT


def test_a_header_such_as_your_answer_serves_where_there_is_no_plainer_one():
    assert pairs(saved([["Your question", "Your answer"], *RIGHT])) == RIGHT


@pytest.mark.parametrize(
    ("above", "below", "cell"),
    [
        ([], [[], ["Team", "Score"], ["Owls", "12"]], "A12"),
        ([], [[], ["Checked by", "Sue"]], "A12"),
        ([], [["Half-time score", "/5"]], "A11"),
        ([["Type your question here", "Type the answer here"]], [], "A2"),
        ([["Ready to play?", "Good luck!"], []], [], "A2"),
    ],
)
def test_a_remark_that_fills_both_cells_is_doubted(above, below, cell):
    assert doubted([["Q", "A"], *above, *RIGHT, *below]) == [cell]


def test_a_remark_that_lacks_what_the_questions_have_is_doubted():
    rows = [[n, *pair] for n, pair in enumerate(RIGHT, 1)]
    rows.insert(4, ["", "Break for drinks", "10 minutes"])
    assert doubted([["No.", "Question", "Answer"], *rows]) == ["B6"]


def test_a_header_in_unknown_words_is_doubted():
    assert doubted([["Ask this", "They should say"], *RIGHT]) == ["A1"]


def test_a_short_question_in_its_place_is_not_doubted():
    short = [("Capital of Peru", "Lima")]
    assert not doubted([["Question", "Answer"], *short, *RIGHT, ("Symbol for gold", "Au")])


def test_a_round_of_anagrams_under_its_title_is_not_doubted():
    anagrams = [["Round 2: Anagrams"], ["RAPIS", "Paris"], ["MORE", "Rome"], ["SOLO", "Oslo"]]
    assert not doubted([["Question", "Answer"], ["Round 1: Mixed"], *RIGHT, [], *anagrams])


def test_a_rounds_name_may_stand_beside_its_number():
    rows = [["Round 1", "Music"], *RIGHT[:4], ["Round 2", "History"], *RIGHT[4:]]
    questions = load_deck(saved([["Question", "Answer"], *rows])).questions
    assert [question.label for question in questions] == ["Music"] * 4 + ["History"] * 5


@pytest.mark.parametrize("blank", ["Yes / No", "True / False", "______"])
def test_an_answer_that_is_still_to_be_given_is_doubted(blank):
    assert doubted([["Question", "Answer"], *RIGHT, ["Are bats blind?", blank]]) == ["B11"]


def workbook(**tabs):
    book = Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("q.xlsx")
    return "q.xlsx"


@pytest.mark.parametrize("top", [["Question", "Answer"], ["Team name:"]])
@pytest.mark.parametrize("form", ["{q}", "{n}. {q}"])
def test_the_teams_copy_is_skipped_with_a_note(top, form):
    copy = [top, *([form.format(n=n, q=q)] for n, (q, _) in enumerate(RIGHT, 1))]
    path = workbook(Teams=copy, Host=[["Question", "Answer"], *RIGHT])
    assert pairs(path) == RIGHT
    assert "q.xlsx, Teams: skipped, as a copy without answers" in load_deck(path).notes


def test_a_copy_with_a_question_of_its_own_is_not_skipped():
    copy = [["Question", "Answer"], *([q] for q, _ in RIGHT), ["Who wrote Nana?"]]
    path = workbook(Draft=copy, Host=[["Question", "Answer"], *RIGHT])
    assert ("Who wrote Nana?", "") in pairs(path)


@pytest.mark.parametrize("name", ["Response", "Solution", "Term"])
def test_a_vague_header_does_not_outrank_a_forms_own(name):
    rows = [[*pair, "Autumn"] for pair in RIGHT]
    assert pairs(saved([["Your question", "Your answer", name], *rows])) == RIGHT


def test_a_short_question_may_lack_a_note_that_the_others_have():
    rows = [[*pair, f"Page {n}"] for n, pair in enumerate(RIGHT)]
    rows.insert(4, ["Capital of Peru", "Lima"])
    assert not doubted([["Question", "Answer", "Notes"], *rows])


@pytest.mark.parametrize("name", ["Correction", "Actual answer", "Korrektur"])
def test_an_answer_with_a_correction_beside_it_is_doubted(name):
    rows = [*RIGHT, ["Who wrote Nana?", "Hugo", "Zola"], ["Who wrote Kim?", "Kipling", "Kipling"]]
    assert doubted([["Question", "Answer", name], *rows]) == ["B11"]


def test_an_answer_that_runs_across_cells_is_doubted():
    rows = [*RIGHT, ["Name the Baltic states.", "Estonia", "Latvia", "Lithuania"]]
    (finding,) = load_deck(workbook(Quiz=[["Question", "Answer"], *rows])).findings
    assert finding.location.cell == "B11"


def test_further_clues_are_not_left_out_in_silence():
    rows = [[f"I was born in {1900 + n}.", "I wrote.", a] for n, (_, a) in enumerate(RIGHT)]
    assert doubted([["Clue 1", "Clue 2", "Answer"], *rows]) == ["B1"]


def test_hints_that_all_open_alike_are_doubted():
    assert doubted([[q, f"Starts with {a[:2]}", f"{a} itself"] for q, a in RIGHT]) == ["B1"]


def test_the_correction_of_a_false_statement_is_not_doubted():
    rows = [*RIGHT, ["Bats are blind.", "False", "They can see."]]
    assert not doubted([["Question", "Answer", "Correction"], *rows])
