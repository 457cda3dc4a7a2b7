"""Tables and records whose headers or keys say less than usual, or say it unevenly."""

import json
from pathlib import Path

import pytest
from helpers import run, write_csv
from quizzes import QUIZ, RIGHT, pairs, pairs_in, typed

from deckkit import DeckkitError, load_deck

TOLD = {"columns": "question=A,answer=B"}


def pairs_of(rows, **told):
    write_csv("q.csv", rows)
    return pairs("q.csv", **told)


def test_a_column_headed_correct_answer_wins_over_columns_of_yes_and_no():
    header = ["Query", "Correct answer", "Option 1", "Option 2", "Option 3", "Old", "New", "Fun"]
    rows = [
        [q, o[k], *o[:k], *o[k + 1 :], *("yes" if n == k % 3 else "no" for n in range(3))]
        for q, o, k in QUIZ
    ]
    assert pairs_of([header, *rows]) == RIGHT


def test_a_last_option_whose_header_is_typed_unlike_the_others():
    rows = [[q, *o, "ABCD"[k]] for q, o, k in QUIZ]
    header = ["Question", "Option A", "Option B", "Option C", "Last one", "Answer"]
    assert pairs_of([header, *rows, *rows]) == RIGHT * 2


def test_one_stray_key_does_not_make_an_option_of_the_next_column():
    rows = [[q, *o, "A note", "ABCD"[k]] for q, o, k in QUIZ]
    rows[0][-1] = "E"
    assert pairs_of([["Question", *"ABCD", "Why", "Answer"], *rows])[0][1] == ""


def test_open_questions_among_those_with_a_key_and_no_header():
    rows = [[q, *o, k + 1] if n % 3 else [q, *[""] * 4, o[k]] for n, (q, o, k) in enumerate(QUIZ)]
    assert pairs_of(rows) == RIGHT


def test_a_key_with_slips_in_it_is_one_of_the_two_readings_on_offer():
    rows = [[q, *o, k + 1] for q, o, k in QUIZ]
    rows[1][-1] = rows[5][-1] = 7
    with pytest.raises(DeckkitError, match="question=A,answer=F"):
        pairs_of(rows)


@pytest.mark.parametrize("sign", [",", ", ", "-", " - "])
def test_a_key_that_is_both_letter_and_text(sign):
    rows = [[q, *o, "ABCD"[k] + sign + o[k]] for q, o, k in QUIZ]
    assert pairs_of([["Question", *"ABCD", "Answer"], *rows]) == RIGHT


def test_letters_among_answers_in_words_are_doubted():
    rows = [[q, *o, o[k]] for q, o, k in QUIZ]
    rows[0][-1] = "AC"
    pairs_of([["Question", *"ABCD", "Answer"], *rows])
    assert [finding.location.cell for finding in load_deck("q.csv").findings] == ["F2"]


@pytest.mark.parametrize("form", ["{}: {}", "[{}] {}", "[{}] - {}"])
def test_categories_in_front_of_the_questions(form):
    names = ["History", "Music", "Astronomy"] * 3
    asking = [pair for pair in RIGHT if pair[0].startswith("W")]
    rows = [[form.format(name, q), a] for name, (q, a) in zip(names, asking, strict=False)]
    assert pairs_of([["Question", "Answer"], *rows]) == [tuple(row) for row in rows]
    assert [question.label for question in load_deck("q.csv").questions][:3] == names[:3]


def test_tasks_in_front_of_the_questions_are_no_categories():
    rows = [[f"{('Easy', 'Hard')[n % 2]}: {q}", a] for n, (q, a) in enumerate(RIGHT)]
    pairs_of([["Question", "Answer"], *rows])
    assert not any(question.label for question in load_deck("q.csv").questions)


def test_answers_that_a_program_wrote_as_lists_are_doubted():
    pairs_of([["Question", "Answer"], *([question, repr([answer])] for question, answer in RIGHT)])
    assert [finding.location.cell for finding in load_deck("q.csv").findings] == ["B2"]


def test_questions_in_a_column_with_no_header_are_noted():
    pairs_of(
        [[q, a, "", f"Who lives at number {n}?"] for n, (q, a) in enumerate(RIGHT)][:4], **TOLD
    )
    assert "questions in D left out" in load_deck("q.csv", **TOLD).notes[0]


@pytest.mark.parametrize("several", [[0, 2], ["Rome", "Oslo"]])
def test_records_with_one_key_or_several_or_a_word(several):
    is_by_place = several[0] == 0
    records = [{"q": q, "options": o, "a": k if is_by_place else o[k]} for q, o, k in QUIZ]
    records += [{"q": "Which lie on a river?", "options": QUIZ[0][1], "a": several}]
    records += [{"q": "Who wrote Nana?", "a": ["Zola"]}]
    *given, _, last = pairs_in(json.dumps(records), "q.json")
    assert (given, last) == (RIGHT, ("Who wrote Nana?", "Zola"))
    river = load_deck("q.json").questions[-2]
    assert "; ".join((river.answer, *river.accept)) == "Rome; Oslo"


def test_records_with_commas_between_them_and_no_brackets():
    records = (json.dumps({"question": question, "answer": answer}) for question, answer in RIGHT)
    assert pairs_in(",\n".join(records), "q.json") == RIGHT


def test_a_number_after_q_and_a_colon_is_left_out():
    assert pairs_in("Question\tAnswer\n" + typed("Q:{n} {q}\t{a}"), "q.tsv") == RIGHT


def test_the_spanish_for_everything_is_an_answer():
    Path("q.csv").write_text("Pregunta,Respuesta\n¿Qué sabe Dios?,Todo\n¿Y tú?,TODO\n", "utf-8")
    assert [finding.location.cell for finding in load_deck("q.csv").findings] == ["B3"]


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [("Zola", "Ready to print."), ("TBD", "Check 1 doubtful cell before you print.")],
)
def test_a_deck_with_a_doubtful_cell_is_not_called_ready(answer, verdict):
    codes, texts = ["WW", "PC", "HL", "ST", "SG", "WC"], [("Who wrote Nana?", answer), *RIGHT]
    rows = [[1, code, *pair] for code, pair in zip(codes, texts, strict=False)]
    write_csv("q.csv", [["Card", "Category", "Question", "Answer"], *rows])
    assert verdict in run("validate q.csv").stdout


def test_row_numbers_beside_options_with_no_key_are_no_answers():
    rows = [[n, q, *o] for n, (q, o, _) in enumerate(QUIZ, 1)]
    with pytest.raises(DeckkitError):
        pairs_of([["rb", "pitanje", *"abcd"], *rows])


def test_each_option_may_have_the_same_header():
    rows = [f'"{q}",{k + 1},{",".join(options)}' for q, options, k in QUIZ]
    assert pairs_in("\n".join(["Title,Correct" + ",Choice" * 4, *rows]), "q.csv") == RIGHT


def test_a_semicolon_is_text_where_bars_part_the_options():
    quiz = [*QUIZ, ("What did Caesar say?", ["I came; I left", "I came; I saw", "No", "Yes"], 1)]
    rows = [f'"{q}",{"|".join(options)},{"ABCD"[k]}' for q, options, k in quiz]
    given = pairs_in("\n".join(["Question,Choices,Correct", *rows]), "q.csv")
    assert given == [*RIGHT, ("What did Caesar say?", "I came; I saw")]
