"""Lists with tables inside, other alphabets, and the line breaks of text copied from a page."""

from pathlib import Path

import docx
import pytest
from helpers import write_csv, write_xlsx
from quizzes import QUIZ, RIGHT, pairs, pairs_in, typed

from deckkit import DeckkitError, load_deck, validate

ASKING = [row for row in QUIZ if row[0].endswith("?")]
ANSWERED = [(question, options[place]) for question, options, place in ASKING]
QUESTIONS = typed("{n}. {q}\n{o}\n", "{X}) {}")


def table(rows):
    lines = [f"| {' | '.join(map(str, row))} |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:], ""])


@pytest.mark.parametrize("header", [("Question", "Answer"), ("No.", "Key"), (" ", " ")])
@pytest.mark.parametrize("given", [lambda o, k: "ABCD"[k], lambda o, k: o[k]])
def test_a_key_in_a_markdown_table(header, given):
    key = table([header, *((n, given(o, k)) for n, (_, o, k) in enumerate(QUIZ, 1))])
    assert pairs_in(f"{QUESTIONS}\n## Answers\n\n{key}", "q.md") == RIGHT


def test_a_key_in_a_word_table_is_found_at_its_cell():
    document = docx.Document()
    for number, (question, _) in enumerate(RIGHT, 1):
        document.add_paragraph(f"{number}\t{question}")
    document.add_heading("Answers")
    cells = document.add_table(len(RIGHT), 2)._cells
    for number, (_, answer) in enumerate(RIGHT):
        cells[2 * number].text, cells[2 * number + 1].text = str(number + 1), answer
    document.save("q.docx")
    assert pairs("q.docx") == RIGHT
    place = load_deck("q.docx").questions[2].cell("answer")
    assert (place.sheet, place.cell) == ("table 1", "B3")


def test_options_in_a_table_under_each_question():
    document = docx.Document()
    for number, (question, options, place) in enumerate(QUIZ, 1):
        document.add_paragraph(f"{number}. {question}")
        for index, cell in enumerate(document.add_table(2, 2)._cells):
            cell.paragraphs[0].add_run(f"{'ABCD'[index]}. {options[index]}").bold = index == place
    document.save("q.docx")
    assert pairs("q.docx") == RIGHT


def test_a_table_of_scores_stays_out_of_the_list():
    scores = table([("Team", "Points"), ("Owls", 7), ("Larks", 9)])
    Path("q.md").write_text(typed("{n}. {q}\nAnswer: {a}\n") + f"\n{scores}", "utf-8")
    assert pairs("q.md") == RIGHT
    assert "table 1: skipped" in " ".join(load_deck("q.md").notes)


def test_a_key_goes_to_the_round_with_its_numbers():
    rules = "1. No phones\n2. Teams of four\n\n"
    rounds = (
        f"Round {n}: {name}\n\n{typed('{n}. {q}', quiz=part)}\n\n"
        f"Answers\n\n{typed('{n}. {a}', quiz=part)}\n\n"
        for n, name, part in ((1, "History", QUIZ[:4]), (2, "Science", QUIZ[4:]))
    )
    assert [pair for pair in pairs_in(rules + "".join(rounds)) if pair[1]] == RIGHT


@pytest.mark.parametrize(
    "letters",
    [
        ["α)", "β)", "γ)", "δ)"],
        ["i.", "ii.", "iii.", "iv."],
        ["①", "②", "③", "④"],
        ["A.", "B.", "S.", "D."],
        ["א.", "ב.", "ג.", "ד."],
    ],
)
def test_options_in_the_lists_own_alphabet(letters):
    blocks = (
        [f"{n}. {q}", *map("{} {}".format, letters, o), f"Answer: {letters[k].rstrip('.)')}"]
        for n, (q, o, k) in enumerate(QUIZ, 1)
    )
    assert pairs_in("\n".join(line for block in blocks for line in block)) == RIGHT
    assert load_deck("q.txt").questions[1].options == tuple(QUIZ[1][1])


@pytest.mark.parametrize(
    "right",
    ["{X}) {} R", "{X}) {} *", ".{X}) {}", "{X}) {} - Helyes válasz", "{X}) {} ← Answer: {X}"],
)
def test_a_mark_of_words_or_beside_the_letter(right):
    assert pairs_in(typed("{n}. {q}\n{o}\n", right, "{X}) {}")) == RIGHT


def test_an_ending_that_options_share_is_no_mark():
    quiz = [(q, [*o[:3], f"{'All' if k % 2 else 'None'} of the above"], k) for q, o, k in QUIZ]
    with pytest.raises(DeckkitError):
        pairs_in(typed("{n}. {q}\n{o}\n", "{X}) {}", quiz=quiz))


def test_dashes_that_numbers_hide_are_no_mark():
    with pytest.raises(DeckkitError):
        pairs_in(typed("no {n}\n{q}\n{o}\n{a}\n", "-{}"))


def test_an_option_that_runs_over_its_line():
    long = "A novelist from Hampshire, whose name is given in most books as"
    text = typed("{n}. {q}\n{o}\n", "{X}) {}*", "{X}) {}")
    got = pairs_in(text.replace("Jane Austen*", f"{long}\nsimply Jane Austen*"))
    assert got == [(q, f"{long} simply {a}" if "Emma" in q else a) for q, a in RIGHT]


@pytest.mark.parametrize(
    ("form", "gap"), [("{n}. {q} {o}\nAnswer: {K}", "\n"), ("{q}[{o}]\n{K}", ", ")]
)
def test_options_that_start_on_the_questions_line(form, gap):
    assert pairs_in(typed(form, "{X}) {}", gap=gap, quiz=ASKING)) == ANSWERED


def test_answers_before_their_questions_are_offered():
    with pytest.raises(DeckkitError) as refusal:
        pairs_in(typed("{a}: {q}", quiz=ASKING))
    assert pairs("q.txt", columns=refusal.value.facts["columns"]) == ANSWERED


def test_columns_that_are_lined_up_with_spaces():
    rows = [("Question", "Topic", "Answer"), *((q, "History", a) for q, a in RIGHT)]
    assert pairs_in("\n".join(f"{q:<45}{topic:<12}{a}" for q, topic, a in rows)) == RIGHT


def test_quotation_marks_that_a_program_did_not_double():
    asked = 'In 1918, the "Spanish Flu", so called, began where?'
    text = f'Question,Answer\n"{asked}",Kansas\n"Jaws" or "Alien"?,"Jaws"\n'
    assert pairs_in(text, "q.csv") == [(asked, "Kansas"), ('"Jaws" or "Alien"?', "Jaws")]


def test_a_stray_quotation_mark_that_splits_nothing_is_a_warning():
    text = 'Category|Question|Answer\nHL|"Who wrote Emma?|Austen\nHL|Who wrote Ulysses?|Joyce\n'
    assert [answer for _, answer in pairs_in(text)] == ["Austen", "Joyce"]
    assert "unbalanced-quotes" in [finding.rule for finding in validate(load_deck("q.txt"))]


@pytest.mark.parametrize("scratch", [[["a)", "Rome"], ["b)", "Paris"]], [["No", "Answer"]]])
def test_a_scratch_tab_is_no_key(scratch):
    assert pairs(write_xlsx("q.xlsx", {"Quiz": RIGHT, "Sheet2": scratch})) == RIGHT


def test_the_longest_series_of_headers_is_the_options():
    header = ["Figure 1", "Figure 2", "Question", "A", "B", "C", "D", "Correct"]
    rows = (["", "", q, *o, "ABCD"[k]] for q, o, k in QUIZ)
    assert pairs(write_csv("q.csv", [header, *rows])) == RIGHT
