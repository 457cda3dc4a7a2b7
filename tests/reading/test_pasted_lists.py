"""Lists with tables inside, other alphabets, and the line breaks of text copied from a page."""

import docx
import pytest
from helpers import write_csv, write_xlsx
from quizzes import QUIZ, RIGHT, pairs, pairs_in, typed

from deckkit import DeckkitError, load_deck, validate

ASKING = [row for row in QUIZ if row[0].endswith("?")]
ANSWERED = [(question, options[place]) for question, options, place in ASKING]


def test_options_in_a_table_under_each_question():
    document = docx.Document()
    for number, (question, options, place) in enumerate(QUIZ, 1):
        document.add_paragraph(f"{number}. {question}")
        for index, cell in enumerate(document.add_table(2, 2)._cells):
            cell.paragraphs[0].add_run(f"{'ABCD'[index]}. {options[index]}").bold = index == place
    document.save("q.docx")
    assert pairs("q.docx") == RIGHT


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
    [
        "{X}) {} R",
        "{X}) {} CORRECT ANSWER",
        "{X}) {} *",
        ".{X}) {}",
        "{X}) {} - Helyes válasz",
        "{X}) {} ← Answer: {X}",
    ],
)
def test_a_mark_of_words_or_beside_the_letter(right):
    assert pairs_in(typed("{n}. {q}\n{o}\n", right, "{X}) {}")) == RIGHT


def test_an_ending_that_options_share_is_no_mark():
    quiz = [(q, [*o[:3], f"{'All' if k % 2 else 'None'} of the above"], k) for q, o, k in QUIZ]
    with pytest.raises(DeckkitError):
        pairs_in(typed("{n}. {q}\n{o}\n", "{X}) {}", quiz=quiz))


def test_dashes_that_numbers_hide_are_no_mark():
    assert pairs_in(typed("no {n}\n{q}\n{o}\n{a}\n", "-{}")) == RIGHT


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


def test_lettered_headers_are_the_options_before_numbered_ones():
    header = ["Figure 1", "Figure 2", "Question", "A", "B", "C", "D", "Correct"]
    rows = (["", "", q, *o, "ABCD"[k]] for q, o, k in QUIZ)
    assert pairs(write_csv("q.csv", [header, *rows])) == RIGHT


def test_roman_numbers_that_count_clues_stay_in_the_question():
    text = typed("{n}. {q}\ni. It is old\nii. It is known\niii. It is easy\nAnswer: {a}\n")
    clues = "i. It is old ii. It is known iii. It is easy"
    assert pairs_in(text) == [(f"{q} {clues}", a) for q, a in RIGHT]


def test_a_remark_under_a_long_last_option_is_not_its_end():
    quiz = [
        (q, [f"{text}, as the best of the books would have it" for text in o], k)
        for q, o, k in QUIZ
    ]
    text = typed("{n}. {q}\n{o}\nsee page {n}\nAnswer: {K}\n", "{X}) {}", quiz=quiz)
    assert pairs_in(text) == [(q, o[k]) for q, o, k in quiz]


def test_columns_that_are_lined_up_with_spaces():
    rows = [("Question", "Answer", "Topic"), ("--------", "------", "-----")]
    rows += [(q, a, "History") for q, a in RIGHT]
    assert pairs_in("\n".join(f"{q:<40}{a:<15}{topic}" for q, a, topic in rows)) == RIGHT


@pytest.mark.parametrize("form", ["{n}. {q} {a}", "Q. {q}   A. {a}"])
def test_an_answer_on_its_questions_line(form):
    assert pairs_in(typed(form, quiz=ASKING)) == ANSWERED


def test_a_statement_after_true_or_false_is_the_question():
    text = typed("{n}. {q} {a}", quiz=ASKING) + "\n8. True or false? Bats are blind. False"
    assert pairs_in(text) == [*ANSWERED, ("True or false? Bats are blind.", "False")]
