"""A file's own separators, marks, labels and numbers are learned from it; its text stays whole."""

import json

import pytest
from helpers import found, write_csv, write_xlsx
from hypothesis import given
from hypothesis import strategies as st
from quizzes import QUIZ, RIGHT, pairs, pairs_in, typed

from deckkit import DeckkitError, load_deck

LETTERED = typed("{n}. {q}\n{o}\n", "{X}. {}")
TEXTS = {
    "a separator": typed("{q}#{a}"),
    "numbers with a dash": typed("{n}.- {q}\n{a}\n"),
    "a mark in Portuguese": typed("{n}. {q}\n{o}\n", "{x}) {} (Resposta Correta)", "{x}) {}"),
    "a slash": typed("{q} / {a}"),
    "a separator in a cell": typed("{q};{o};{k}", gap="*"),
    "years in a cell": typed("{q}:{o}:{K}", gap=","),
    "brackets round a cell": "question;choices;answer\n" + typed("{q};[{o}];{k}", gap=", "),
    "commas padded with semicolons": typed('"{q}",{o},{K};;;', gap=","),
    "a mark after": typed("{n}. {q}\n{o}", "{x}) {} €", "{x}) {}"),
    "crosses after": typed("{n}. {q}\n{o}", "{x}) {} xx", "{x}) {}"),
    "a mark around": typed("{n}. {q}\n{o}", "- =={x}. {}==", "- {x}. {}"),
    "a mark between separators": typed("{q}__{o}", "{{ok}}{}", "{}", "__"),
    "labels with no sign": typed("Question {q}\nAnswer {a}\n"),
    "labels in another language": typed("Swali: {q}\nJibu: {a}\n"),
    "labels in Vietnamese": typed("Câu {n}: {q}\n{o}\nĐáp án: {K}\n", "{X}. {}"),
    "Chinese signs": typed("{n}．{q}\n{o}\n【答案】{K}\n", "{X}、{}", gap=" "),
    "a sentence": typed("{n}. {q}\n{o}\nThe correct answer is {K}.\n", "{x}. {}"),
    "a key in brackets": typed("{n}. {q} ({K})\n{o}\n", "{X}. {}"),
    "a key on one line": f"{LETTERED}\nAnswers: " + typed("{n}-{K},").replace("\n", " "),
    "a line of options": typed("Question: {q}\nOptions: {o}\nAnswer: {k}\n", gap="; "),
    "dashed letters": typed("{n}) {q}\n{o}\nAnswer: {K}\n", "{X}-{}", gap=" "),
    "bare letters": typed("{q};{o};{k}", "{x} {}", gap=";"),
    "an indent": typed("{q}\n\t{a}"),
    "flags before options": typed("{q};{o}", "1;{}", "0;{}", ";"),
    "Blackboard": typed("MC\t{q}\t{o}", "{}\tcorrect", "{}\tincorrect", "\t"),
    "a row for each option": typed("{n};{q};\n{o}", ";{};x", ";{};"),
}
MARKDOWN = {
    "headings": "# Our quiz\n\nHave fun.\n\n" + typed("## {q}\n\n{a}\n"),
    "nested bullets": typed("- {q}\n  - {a}"),
    "quotations": typed("**{q}**\n> {a}\n"),
    "button": typed("{n}. {q}\n<button>Show answer</button>\n{a}\n"),
    "details": typed("{n}. {q}\n<details>\n<summary>Show answer</summary>\n{a}\n</details>\n"),
    "a tick": typed("### {n}. {q}\n\n{o}\n\n✅ **Answer:** {K}) {a}\n", "- {X}) {}"),
}
RECORDS = {
    "pairs": lambda q, o, k: {"question": q, "answers": [[t, t == o[k]] for t in o]},
    "languages": lambda q, o, k: {"question": {"en": q, "de": "Was?"}, "answer": {"en": o[k]}},
    "an index": lambda q, o, k: {"prompt": q, "answers": o, "correct": {"index": k, "text": "So"}},
    "labels": lambda q, o, k: {
        "question": q,
        "options": [{"label": x, "value": t} for x, t in zip("ABCD", o, strict=True)],
        "answer": "ABCD"[k],
    },
    "some open": lambda q, o, k: (
        {"question": q, "options": o, "correct_option": k}
        if k % 3
        else {"question": q, "answer": o[k]}
    ),
}


@pytest.mark.parametrize("shape", TEXTS)
def test_texts(shape):
    assert pairs_in(TEXTS[shape]) == RIGHT
    assert not load_deck("q.txt").findings


@pytest.mark.parametrize("shape", MARKDOWN)
def test_markdown(shape):
    assert pairs_in(MARKDOWN[shape], "q.md") == RIGHT


@pytest.mark.parametrize("shape", RECORDS)
def test_records(shape):
    text = json.dumps([RECORDS[shape](*question) for question in QUIZ])
    assert pairs_in(text, "q.json", columns="first=0") == RIGHT


def test_records_with_no_record_for_each_question():
    questions, answers = (dict(enumerate(texts)) for texts in zip(*RIGHT, strict=True))
    words = {f"word {letter}": f"Wort {letter}" for letter in "abcdefghi"}
    for data in ({"x": questions, "y": answers}, [questions, answers], dict(enumerate(RIGHT))):
        assert pairs_in(json.dumps(data), "q.json") == RIGHT
    assert pairs_in(json.dumps(words), "q.json") == list(words.items())


def test_wrong_answers_are_no_options_for_an_answer_that_is_a_letter():
    letters = [("Which vitamin is retinol?", "A"), ("Which note follows A?", "B")]
    records = [{"question": q, "answer": a, "incorrect": ["X", "Y", "Z"]} for q, a in letters]
    assert pairs_in(json.dumps(records), "q.json") == letters


signs = st.text("#@~^$%&+=§", min_size=1, max_size=2)


@given(signs, signs, st.sampled_from(["{}M", "M{}"]), st.permutations(QUIZ), st.integers(3, 9))
def test_any_separator_and_mark_give_that_deck_or_a_refusal(sign, mark, right, quiz, count):
    quiz, mark = quiz[:count], "!" if set(mark) & set(sign) else mark
    text = typed(f"{{q}}{sign}{{o}}", right.replace("M", mark), "{}", sign, quiz)
    try:
        assert pairs_in(text) == [(question, options[k]) for question, options, k in quiz]
    except DeckkitError as refusal:
        assert "--columns" in str(refusal)


def test_quotation_marks_beside_a_separator_are_not_text():
    assert pairs_in(typed('"{q}"="{a}"', quiz=QUIZ[:4])) == RIGHT[:4]


def test_the_option_that_is_offered_names_the_separator():
    with pytest.raises(DeckkitError) as refusal:
        pairs_in(typed("{q}##{o}", gap="##"))
    option = refusal.value.facts["columns"]
    assert option == "question=A,answer=B,separator=##"
    assert pairs("q.txt", columns=option) == [(q, options[0]) for q, options, _ in QUIZ]


@pytest.mark.parametrize("gap", [";", "\n"])
def test_options_that_vary_in_number_before_the_key(gap):
    quiz = [(q, options[: max(k + 1, 2)], k) for q, options, k in QUIZ]
    assert pairs_in(typed(gap.join(["{q}", "{o}", "{K}"]), gap=gap, quiz=quiz)) == RIGHT


def test_a_finding_on_a_short_row_names_the_cell_that_holds_its_key():
    quiz = [(q, options[: max(k + 1, 2)], k) for q, options, k in QUIZ]
    pairs_in(typed("{q};{o};{K}", gap=";", quiz=quiz).replace("Eliot;A", "Eliot;D"))
    assert ("suspect-cell", "D2") in found("q.txt")


@pytest.mark.parametrize("number", ["{}. ", "{})", "Q{}: ", "Question {} - ", "{} "])
def test_numbers_in_a_column_of_questions_are_left_out_with_a_note(number):
    rows = [[number.format(n) + q, a] for n, (q, a) in enumerate(RIGHT, 1)]
    assert pairs(write_xlsx("q.xlsx", [["Question", "Answer"], *rows])) == RIGHT
    assert "numbers left out" in load_deck("q.xlsx").notes[0]


@pytest.mark.parametrize(
    "form",
    [
        "Psalm {}: who wrote it?",
        "{} March is whose feast?",
        "{} + 7 = ?",
        "{}.5 doubled is?",
        "{}-7?",
        "{} Angry Men starred whom?",
    ],
)
def test_numbers_that_are_part_of_the_questions_stay(form):
    rows = [(form.format(n), f"Ann {n}") for n in range(1, 12)]
    assert pairs(write_csv("q.csv", [["Question", "Answer"], *rows])) == rows


def test_an_instruction_before_every_question_stays():
    words = [(f"Translate: {q}", a) for q, a in RIGHT]
    assert pairs_in("\n".join(f"{q}\n{a}\n" for q, a in words)) == words


def test_a_line_of_options_is_doubted_as_an_answer():
    pairs_in(typed("{q}\n{o}\n", gap=", "))
    assert ("suspect-cell", "line 2") in found("q.txt")


def test_numbers_that_fit_the_options_only_in_the_first_rows_never_print():
    levels = [1, 3, 4, 2, 2] * 40 + [7, 8, 9, 10] * 60
    rows = [[k, f"Who is {n}?", *(f"{x}{n}" for x in "PRST")] for n, k in enumerate(levels)]
    read = pairs(write_csv("q.csv", rows), columns="question=B,answer=A")
    assert not any(answer.isdigit() for _, answer in read)


@pytest.mark.parametrize(
    "options",
    [
        ["1/2", "1/3", "2/3", "3/4"],
        ["C#", "F#", "Java", "C++"],
        ["A major", "B major", "C major", "D major"],
        ["!true", "false", "null", "true"],
        ["std::vector", "std::map", "std::set", "std::list"],
        ["-5", "5", "$5", "0"],
    ],
)
def test_signs_and_letters_in_options_are_their_text(options):
    quiz = [(q, options, k) for q, _, k in QUIZ]
    right = [(q, options[k]) for q, _, k in quiz]
    assert pairs_in(typed("{n}. {q}\n{o}\nAnswer: {K}\n", "{X}) {}", quiz=quiz)) == right
    text = "question,options,answer\n" + typed('"{q}","{o}",{K}', gap=", ", quiz=quiz)
    assert pairs_in(text, "q.csv") == right


@pytest.mark.parametrize(
    "answer", ["John 3:16", "1) Solid 2) Liquid 3) Gas", "The answer is one word.", "and/or"]
)
def test_a_labelled_answer_stays_whole(answer):
    text = typed("{n}. {q}\nAnswer: {a}\n").replace("Paris", answer)
    assert pairs_in(text) == [(RIGHT[0][0], answer), *RIGHT[1:]]


def test_a_symbol_in_brackets_is_no_key():
    quiz = [(f"Where does {name} ({name[0]}) stand?", *QUIZ[0][1:]) for name in ("Al", "Bo", "Cy")]
    with pytest.raises(DeckkitError):
        pairs_in(typed("{n}. {q}\n{o}\n", "{X}. {}", quiz=quiz))


def test_a_tag_that_opens_one_column_throughout_is_no_mark():
    rows = [[q, a, "(BBC) Quiz Book", "Page 4", "2019"] for q, a in RIGHT]
    assert pairs(write_csv("q.csv", rows)) == RIGHT


def test_html_is_no_separator():
    assert pairs_in(typed("{q}\t<b>{a}</b><br><img src=a.png><br>")) == RIGHT


def test_a_label_in_a_column_of_questions_is_left_out():
    rows = [[f"Question: {q}", a] for q, a in RIGHT]
    assert pairs(write_csv("q.csv", [["Question", "Answer"], *rows])) == RIGHT


def test_a_column_of_hints_is_not_the_answers():
    assert pairs_in(typed("{q}|Hint: it has {n} letters|{a}")) == RIGHT


def test_answers_that_each_start_a_numbered_list():
    assert pairs_in(typed("{n}. {q}\n    1. {a}")) == RIGHT


ODD_OPTIONS = st.sampled_from(
    ["*NSYNC", "A*", "-5", "C#", "A", "O", "Key", "Solution", "A. A. Milne", "Svar", "1/2", "C++"]
)
MARKED_FORMS = [
    ("{n}. {q}\n{o}\nAnswer: {K}\n", "{X}) {}", "{X}) {}"),
    ("{n}. {q} ({K})\n{o}\n", "{X}) {}", "{X}) {}"),
    ("{n}. {q}\n{o}\n", "- {} (correct)", "- {}"),
    ("{n}. {q}\n{o}\n", "- [x] {}", "- [ ] {}"),
    ("{q}\n{o}\n", "+{}", "-{}"),
]


@given(st.sampled_from(MARKED_FORMS), ODD_OPTIONS, st.integers(0, 3), st.integers(0, 3))
def test_an_option_that_looks_like_a_mark_or_a_label_is_text(form, odd, place, right):
    options = [odd if n == place else text for n, text in enumerate(["Red", "Tan", "Blue", "Pink"])]
    quiz = [*QUIZ[:5], ("Which is it?", options, right), *QUIZ[5:]]
    assert pairs_in(typed(*form, quiz=quiz)) == [(q, o[k]) for q, o, k in quiz]


def test_of_two_letters_in_brackets_neither_is_the_key():
    quiz = [*QUIZ, ("Look at the map. (A) is which city?", *QUIZ[0][1:])]
    assert pairs_in(typed("{n}. {q} ({K})\n{o}\n", "{X}. {}", quiz=quiz))[-1][1] == ""


def test_a_tick_in_one_answer_does_not_make_the_lines_its_options():
    assert len(pairs_in(typed("{q}#{a}").replace("1989", "1989 ✅"))) == len(QUIZ)


def test_options_between_hyphens_are_doubted_as_an_answer():
    pairs_in(typed("{q}-{o}", gap="-", quiz=[QUIZ[n] for n in (0, 1, 4, 5, 8)]))
    assert ("suspect-cell", "line 1") in found("q.txt")


def test_a_key_under_every_line_does_not_pair_the_questions_off():
    text = typed("{q}[{o}]\n{K}", "{X}) {}", gap=", ", quiz=QUIZ[:8] * 2)
    try:
        assert not any("?" in answer for _, answer in pairs_in(text))
    except DeckkitError as refusal:
        assert "--columns" in str(refusal)


def test_a_tag_in_an_unknown_language_is_doubted():
    assert pairs_in(typed("{n}. {q}\n{o}\n", "{x}. {} [Adevarat]", "{x}. {} [Fals]")) == RIGHT
    assert "Adevarat" in load_deck("q.txt").findings[0].message


def test_a_tag_that_means_false_never_marks_the_answer():
    with pytest.raises(DeckkitError):
        pairs_in(typed("{n}. {q}\n{o}\n", "{x}. {} [Fals]", "{x}. {} [Adevarat]"))
