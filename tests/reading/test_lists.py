"""Questions as people type them: in notes, Markdown and Word, and as apps export them."""

import os
import re
import subprocess
from pathlib import Path

import docx
import openpyxl
import pytest
from helpers import (
    DECKKIT,
    HEADER,
    findings,
    found,
    read,
    rows,
    run,
    write_csv,
    write_deck,
    write_xlsx,
)
from hypothesis import given
from hypothesis import strategies as st
from real_text import TEXTS

from deckkit import DeckkitError, load_deck, validate

PAIRS = TEXTS["questions"]


def options(n, answer, right, wrong, gap="\n"):
    texts = ["Nobody knows", "Something else", "Neither"]
    texts.insert(n % 4, answer)
    forms = (right if text is answer else wrong for text in texts)
    return gap.join(
        f.format(t, x=x, X=x.upper()) for f, t, x in zip(forms, texts, "abcd", strict=True)
    )


def each(form, gap="\n"):
    return lambda pairs: gap.join(form(n, q, a) for n, (q, a) in enumerate(pairs, 1))


def with_key(
    title, question=lambda n, q, a: f"{n}. {q}", answer=lambda n, q, a: f"{n}. {a}", gap="\n"
):
    return lambda pairs: f"{each(question)(pairs)}\n\n{title}\n{each(answer, gap)(pairs)}"


def chosen(right, wrong, after=""):
    return each(
        lambda n, q, a: f"{n}. {q}\n{options(n, a, right, wrong)}{after.format('ABCD'[n % 4])}",
        "\n\n",
    )


STATED = {
    "Q and A": each(lambda n, q, a: f"Q: {q}\nA: {a}", "\n\n"),
    "Q and A, numbered and close": each(lambda n, q, a: f"Q{n}. {q}\nA{n}. {a}"),
    "labels on one line": each(lambda n, q, a: f"Q: {q} A: {a}"),
    "labels over their texts": each(lambda n, q, a: f"Question {n}\n{q}\n\nAnswer:\n{a}", "\n\n"),
    "an answer line": each(lambda n, q, a: f"{n}) {q}\n   Answer - {a}"),
    "a label in brackets": each(lambda n, q, a: f"{n}. {q} (Answer: {a})"),
    "a key": with_key("Answers"),
    "a key of letters on one line": with_key(
        "Answer key:",
        lambda n, q, a: f"{n}. {q}\n{options(n, a, '{x}) {}', '{x}) {}')}",
        lambda n, q, a: f"{n}. {'ABCD'[n % 4]}",
        "  ",
    ),
    "a key that repeats the questions": with_key("ANSWERS", answer=lambda n, q, a: f"{n}. {q} {a}"),
    "a key for each round": lambda pairs: "\n\n".join(
        map(with_key("Answers"), (pairs[:2], pairs[2:]))
    ),
    "a star after": chosen("{}*", "{}"),
    "a star before the letter": chosen("*{x}) {}", "{x}) {}"),
    "a tick box": chosen("- [x] {}", "- [ ] {}"),
    "a tag": chosen("{X}. {} (correct)", "{X}. {}"),
    "bold": chosen("{x}) **{}**", "{x}) {}"),
    "a letter below": chosen("{X}) {}", "{X}) {}", "\n{}"),
    "options on one line": each(
        lambda n, q, a: (
            f"{n}. {q}\n{options(n, a, '{x}) {}', '{x}) {}', '  ')}\nAnswer: {'abcd'[n % 4]}"
        )
    ),
    "Aiken": each(
        lambda n, q, a: f"{q}\n{options(n, a, '{X}. {}', '{X}. {}')}\nANSWER: {'ABCD'[n % 4]}",
        "\n\n",
    ),
    "GIFT": each(
        lambda n, q, a: f"// {n}\n::Q{n}:: {q} {{{options(n, a, '={} #Yes', '~{}', ' ')}}}", "\n\n"
    ),
    "a dash": each(lambda n, q, a: f"{n}. {q} – {a}"),
    "a separator of its own": each(lambda n, q, a: f"{q}---{a}"),
    "numbers and brackets": each(lambda n, q, a: f"{n}. {q} ({a})"),
    "numbers and next lines": each(lambda n, q, a: f"{n}. {q}\n{a}"),
    "Quizlet": each(lambda n, q, a: f"{q}\t{a}"),
    "Anki": lambda pairs: (
        "#separator:tab\n#html:true\n#guid column:1\n#tags column:4\n"
        + each(lambda n, q, a: f"g{n}\t<div>{q}</div>\t<b>{a}</b><br>\tmine")(pairs)
    ),
}
IMPLIED = {
    "after the question mark": each(lambda n, q, a: f"{n}. {q} {a}"),
    "bullets and brackets": each(lambda n, q, a: f"- {q} [{a}]"),
    "alternate lines": each(lambda n, q, a: f"{q}\n{a}"),
    "pairs of lines": each(lambda n, q, a: f"{q}\n{a}", "\n\n"),
    "double spaced": each(lambda n, q, a: f"{q}\n\n{a}", "\n\n"),
    "a chat": each(lambda n, q, a: f"01/12/2026, 19:{n:02} - Mum: {q} {a}"),
}


def pairs_in(text, name="q.txt", **told):
    Path(name).write_text(text, "utf-8")
    return [row[2:] for row in read(name, **told)]


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("shape", STATED)
@pytest.mark.slow
def test_lists_that_mark_their_answers(shape, text):
    assert pairs_in(STATED[shape](TEXTS[text])) == TEXTS[text]


@pytest.mark.parametrize("text", sorted(TEXTS.keys() - {"statements"}))
@pytest.mark.parametrize("shape", IMPLIED)
def test_lists_that_go_by_their_question_marks(shape, text):
    pairs = [pair for pair in TEXTS[text] if pair[0].endswith("?")]
    assert (
        pairs_in(
            f"Our quiz\n\n{IMPLIED[shape](pairs)}"
            if shape != "alternate lines"
            else IMPLIED[shape](pairs)
        )
        == pairs
    )


@pytest.mark.parametrize(
    "labels",
    [
        "Question/Réponse",
        "Q/R",
        "Frage/Antwort",
        "F/A",
        "Pregunta/Respuesta",
        "P/R",
        "D/R",
        "Pergunta/Resposta",
        "V/A",
        "Pytanie/Odpowiedź",
        "P/O",
        "Вопрос/Ответ",
        "В/О",
    ],
)
def test_labels_in_other_languages(labels):
    asked, answered = labels.split("/")
    assert pairs_in(each(lambda n, q, a: f"{asked}: {q}\n{answered} : {a}")(PAIRS)) == PAIRS


@pytest.mark.parametrize(
    "heading", ["## {}", "Round 1: {}", "Category: {}", "{}", "$CATEGORY: top/{}"]
)
@pytest.mark.parametrize("name", ["q.txt", "q.md"])
def test_headings_are_categories_and_a_title_is_not(heading, name):
    shape = STATED["GIFT" if "$" in heading else "an answer line"]
    rounds = (
        f"{heading.format(h)}\n\n{shape(PAIRS[n : n + 3])}"
        for n, h in ((0, "Pets"), (3, "Old cars"))
    )
    Path(name).write_text("\n\n".join(["# Quiz night", *rounds]), "utf-8")
    assert [row[1] for row in read(name)] == ["Pets"] * 3 + ["Old cars"] * 3


def test_a_finding_names_its_line_and_what_is_passed_over_can_be_seen():
    Path("q.txt").write_text(
        "Bring a pen, and no phones.\n\n1. Who wrote Emma?\nAnswer: Austen\nSource: A book\n\n"
        "2. Who wrote Dracula?\n\n3. Who wrote Ivanhoe?\nAnswer: The the the Scott\n"
    )
    reported = {(f["rule"], f["cell"]) for f in findings("q.txt")}
    assert {("missing-answer", "line 7"), ("doubled-word", "line 10")} <= reported
    assert load_deck("q.txt").questions[0].extras == {"Source": "A book"}
    result = run("validate q.txt --all --annotate copy.xlsx", code=1)
    assert "1 line passed over" in result.stderr
    assert "q.txt, line 1: Bring a pen" in result.stdout
    marked = openpyxl.load_workbook("copy.xlsx").worksheets[0]["A7"]
    assert (marked.value, "missing-answer" in marked.comment.text) == (
        "2. Who wrote Dracula?",
        True,
    )


def test_gift_beyond_multiple_choice():
    text = (
        "Grant is buried in Grant's tomb.{T}\n\nTwo plus {=two =2} equals four.\n\n"
        "When was he born? {#1822:5}\n\nWhat is 1 \\= 1\\: true? {~no =yes\\#1}\n\n"
        "Match these. {=a -> b =c -> d}"
    )
    assert pairs_in(text, "q.gift") == [
        ["Grant is buried in Grant's tomb.", "True"],
        ["Two plus _____ equals four.", "two"],
        ["When was he born?", "1822"],
        ["What is 1 = 1: true?", "yes#1"],
        ["Match these.", ""],
    ]
    assert ("suspect-cell", "line 9") in {(f["rule"], f["cell"]) for f in findings("q.gift")}


def test_markdown_gives_italics_tables_and_hidden_answers():
    Path("q.md").write_text(
        "1. Who wrote *Emma*?\n   <details><summary>Answer</summary>"
        "<s>Brontë</s> Austen</details>\n\n"
        "## Science\n\n| Question | Answer |\n|---|---|\n| What is H<sub>2</sub>O? | Water |\n",
        "utf-8",
    )
    first, second = load_deck("q.md").questions
    assert (first.text_italics, first.answer) == (((10, 14),), "Austen")
    assert (second.text, second.cell("answer").cell) == ("What is H₂O?", "line 8")


def test_word_paragraphs_with_automatic_numbers_and_tables():
    document = docx.Document()
    document.add_heading("History", 1)
    for question, _ in TEXTS["statements"][:3]:
        document.add_paragraph(question, "List Number")
    document.add_heading("Answers", 1)
    for number, (_, answer) in enumerate(TEXTS["statements"][:3], 1):
        line = document.add_paragraph(f"{number}. ")
        line.add_run("Wrong ").font.strike = True
        line.add_run(answer)
    table = document.add_table(2, 2)
    for cell, text in zip(table._cells, ["Question", "Answer", "What is 2", "1024"], strict=True):
        cell.text = text
    table.cell(1, 0).paragraphs[0].add_run("10").font.superscript = True
    document.save("q.docx")
    deck = load_deck("q.docx")
    assert [row[1:] for row in read("q.docx")] == [
        *(["HL", *pair] for pair in TEXTS["statements"][:3]),
        [None, "What is 2¹⁰", "1024"],
    ]
    places = [str(question.cell("answer")) for question in deck.questions[2:]]
    assert places == ["q.docx, paragraph 8", "q.docx, table 1, B2"]
    assert "struck-out text left out in paragraph 6" in deck.notes[0]
    run("validate q.docx --annotate copy.xlsx")


def test_a_list_typed_down_a_column():
    write_xlsx("q.xlsx", [[line] for line in STATED["Q and A"](PAIRS).splitlines()])
    assert [row[2:] for row in read("q.xlsx")] == PAIRS
    assert load_deck("q.xlsx").questions[1].cell("answer").cell == "A5"


NOTES = {
    "README.md": "# Our deck\n\nQ: How do I print it?\nA: Run it\n\nQ: Who made it?\nA: Us\n",
    "plan.md": "# Plan\n\n- Cake - Ann\n- Cups - Bob\n- Pens?\n\n|Who|Pays|\n|-|-|\n|Ann|5|\n",
    "to ask.txt": "Is the hall free?\nCan we start at eight?\nWho has the key?\n",
    "shopping.txt": '"Big" crisps, nuts\n"Lemonade\n',
    "ci.yml": "on: push\njobs: [test\n",
    "letter.docx": "not a document at all",
}


@pytest.mark.parametrize("name", NOTES)
@pytest.mark.parametrize("has_sheets", [True, False])
def test_notes_in_a_deck_folder_are_neither_questions_nor_a_refusal(name, has_sheets):
    Path(write_deck(), name).write_text(NOTES[name])
    if not has_sheets:
        Path("deck/cards.csv").unlink()
    assert read("deck") == rows() * has_sheets
    assert name in run("validate deck").stderr
    run(f"import {write_csv('more.csv', [HEADER, *rows(1, 9)])} --into deck")


def test_a_document_in_a_deck_folder_is_read_unless_a_sheet_has_its_questions():
    Path(write_deck(), "more.md").write_text(STATED["Q and A"](PAIRS), "utf-8")
    Path("deck/draft.md").write_text(STATED["Q and A"]([row[2:] for row in rows()]))
    assert read("deck") == [*rows(), *([None, None, *pair] for pair in PAIRS)]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(question for question, _ in PAIRS),
        "\n".join(question for question, _ in TEXTS["statements"]),
        chosen("{}", "{}")(PAIRS),
        chosen("{x}) {}", "{x}) {}")(PAIRS),
    ],
)
def test_a_list_with_no_answers_or_no_marks_is_refused(text):
    Path("q.txt").write_text(text, "utf-8")
    assert "q.txt" in run("validate q.txt", code=2).stderr


def test_a_doubtful_list_is_shown_with_an_option_that_reads_it_so():
    pairs = TEXTS["statements"]
    Path("q.txt").write_text(IMPLIED["pairs of lines"](pairs))
    said = run("validate q.txt", code=2).stderr
    assert "1. The capital of Peru\n     Answer: Lima" in said
    assert [
        row[2:] for row in read("q.txt", columns=re.search(r"--columns (\S+)", said)[1])
    ] == pairs


def test_at_a_terminal_import_asks_which_reading_is_right():
    pty = pytest.importorskip("pty")
    write_csv("q.csv", [[code, q, f"Not {a}", a] for _, code, q, a in rows(1)])
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"2\n")
    command = [*DECKKIT, "import", "q.csv", "--into", "deck"]
    subprocess.run(command, stdin=terminal, stdout=terminal, check=True, timeout=60)
    assert b"Answer: Not Thing1ww" in os.read(keyboard, 10_000)
    assert read("deck") == rows(1)


ABOVE = ["", "Our quiz", "Friday 12 March", "No phones, please.", "Written by Ann, Bob and Cy"]
BELOW = ["", "Good luck!", "Score: 10", "The end", "Thanks for playing, and see you next week."]


@given(
    st.lists(
        st.sampled_from([p for ps in TEXTS.values() for p in ps]),
        min_size=4,
        max_size=9,
        unique_by=str,
    ),
    st.sampled_from(sorted(STATED.keys() - {"Anki"} | IMPLIED.keys())),
    st.sampled_from(ABOVE),
    st.sampled_from(BELOW),
    st.sampled_from(["q.txt", "q.md"]),
)
def test_any_list_is_that_deck_or_a_refusal_never_another_deck(pairs, shape, above, below, name):
    text = "\n\n".join(filter(None, [above, (STATED | IMPLIED)[shape](pairs), below]))
    Path(name).write_text(text, "utf-8")
    try:
        deck = load_deck(name)
    except DeckkitError as refusal:
        assert refusal.reason in ("unclear-columns", "no-questions")
        return
    doubted = {finding.location.row for finding in deck.findings}
    ready = [q for q in deck.questions if q.is_complete and q.cell("answer").row not in doubted]
    assert all([question.text, question.answer] in pairs for question in ready), text
    shown = " ".join(
        [*(q.text + q.answer for q in deck.questions), *(t for _, t in deck.passed_over)]
    )
    assert all(question in shown for question, _ in pairs), text


PIECES = [
    "Q:",
    "A:",
    "1.",
    "2.",
    "a)",
    "b)",
    "B",
    "*",
    "-",
    "+",
    "Who?",
    "Answer",
    "Answers",
    ":",
    "{",
    "}",
    "=",
    "~",
    "::",
    "#",
    "**",
    "(",
    ")",
    "[x]",
    "|",
    "\t",
    "<b>",
    "<br>",
    "%",
    "^",
    "²",
    "$CATEGORY:",
    "Round 1:",
    "it is",
    "\\",
    '"',
]


@given(
    st.lists(
        st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=5).map(" ".join),
        max_size=12,
    ),
    st.sampled_from(["q.txt", "q.md", "q.gift", "q.yml"]),
)
def test_any_lines_are_read_or_refused(lines, name):
    Path(name).write_text("\n".join(lines), "utf-8")
    try:
        assert all(finding.message for finding in validate(load_deck(name)))
    except DeckkitError as refusal:
        assert name in str(refusal)
        for reading in refusal.facts.get("readings", ()):
            first = load_deck(name, columns=reading["columns"]).questions
            assert [reading["question"], reading["answer"]] in [[q.text, q.answer] for q in first]


def test_a_line_of_contents_among_the_questions_is_doubted():
    lines = [f"Who wrote book number {n}? - Writer {n}x" for n in range(8)]
    Path("quiz.txt").write_text(
        "".join(
            f"{n}. {line}\n" for n, line in enumerate(["Riddles - the second round", *lines], 1)
        )
    )
    assert ("suspect-cell", "line 1") in found("quiz.txt")


def test_a_key_under_the_options_may_be_labelled_in_any_language():
    text = "".join(f"Mikä on luku {n}?\nA. yksi{n}\nB. kaksi{n}\nVastaus: B\n\n" for n in range(4))
    Path("quiz.txt").write_text(text, "utf-8")
    assert [row[3] for row in read("quiz.txt")] == [f"kaksi{n}" for n in range(4)]


def test_a_huge_line_is_cut_short_with_a_finding():
    Path("quiz.txt").write_text(
        "Q: Who is it?\nA: Me\nQ: " + "what is (a [b - c " * 9000 + "\nA: So\n"
    )
    assert ("suspect-cell", "line 3") in found("quiz.txt")


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("quiz.txt", "Who is number {n}?:Agent{n}:Spy{n}\n"),
        ("quiz.yml", "- question: Who is number {n}?\n  answer: [Agent{n}, Spy{n}]\n"),
        (
            "quiz.md",
            "## Question {n}\n**Topic:** Film\n\nWho is number {n}?\n\n"
            "Answer: Agent{n}\nAccept: Spy{n}\n\n",
        ),
    ],
)
def test_other_right_answers_are_accepted_and_labels_stay_out_of_the_question(name, form):
    Path(name).write_text("".join(form.format(n=n) for n in range(1, 5)))
    assert [(q.text, q.answer, q.accept) for q in load_deck(name).questions] == [
        (f"Who is number {n}?", f"Agent{n}", (f"Spy{n}",)) for n in range(1, 5)
    ]


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("quiz.txt", "Who is number {n}?Agent{n}\n"),
        ("quiz.txt", "Number {n} goes by the name:\nCook{n}\nAgent{n}\nSpy{n}\nB\n"),
        ("quiz.txt", "Who is number {n}?\nA- Cook{n}\nB-Agent{n}\nC- Spy{n}\nB\n"),
        ("quiz.txt", "Who is number {n}?\nB\nCook{n}\nAgent{n}\nSpy{n}\n"),
        ("quiz.txt", "Who is number {n}?\nCook{n}\nAgent{n}\nSpy{n}\nAgent{n}\n"),
        ("quiz.txt", "X{n}\nWho is number {n}?\nCook{n}\nAgent{n}\nSpy{n}\nb\n100\n"),
        ("quiz.txt", "{n}\nNumber {n} goes by\na) Cook{n}\nb) Agent{n}\n2\n"),
        ("quiz.txt", "Who is number {n}?\na.007\nb.Agent{n}\nc.8 spies\nb\nAs all know.\n\n"),
        (
            "quiz.txt",
            "Q: Who is {n}?\nOptions:\nOption a: Cook{n}\nOption b: Agent{n}\nAnswer: b\n",
        ),
        ("quiz.txt", "{n}. Who is {n}?\n☐ Cook{n}\n☒ Agent{n}\n☐ Spy{n}\n"),
        ("quiz.txt", "Who is number {n}?||Cook{n}||Agent{n}||Spy{n}||b\n"),
        (
            "quiz.json",
            '{{"q": "Who is {n}?", "answers": [{{"ans": "Cook", "value": false}}, '
            '{{"ans": "Agent{n}", "value": true}}]}}\n',
        ),
        (
            "quiz.yml",
            "- q: Who is {n}?\n  answers: [answer: Cook, "
            "{{answerLetter: The second, answer: Agent{n}, correct: true}}]\n",
        ),
        ("quiz.md", "###Who is number {n}?\n\nAgent{n}\n\n"),
        ("quiz.md", "* Number {n} goes by...\n * Cook{n}\n * **Agent{n}**\n\n"),
        ("quiz.md", "### Number {n} is called\n[ ] Cook{n}\n[x] Agent{n}\n\n"),
        (
            "quiz.yml",
            "- question: Who is {n}?\n  choices: [txt: A, {{txt: Agent{n}, correct: true}}]\n",
        ),
        ("quiz.yml", "Who is number {n}?: {{a: Cook{n}, b: Agent{n}, right: b}}\n"),
        ("quiz.yml", "{n}: {{soru: 'Kim {n} numara?', a: Cook{n}, b: Agent{n}, dogru: b}}\n"),
    ],
)
def test_more_ways_to_keep_an_answer(name, form):
    Path(name).write_text("".join(form.format(n=n) for n in range(1, 7)))
    assert [row[3] for row in read(name)] == [f"Agent{n}" for n in range(1, 7)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "short.txt",
            "".join(f"Who is {n}?\nA\nCook\n{'Spy' * (n != 7)}\nAgent\n" for n in range(9)),
        ),
        ("colons.txt", "How many legs has a fly?:2:4:6:3\nHow many has an ant?:2:6:8:2"),
        (
            "keys.json",
            '[{"a": "Who?", "l": ["Ann", "Bo", "Cy"]}, {"a": "Else?", "l": ["Di", "Ed", "Flo"]}]',
        ),
        (
            "prose.txt",
            "".join(f"Town {n} is old{', and has a wall' * (n % 4)}.\n" for n in range(12)),
        ),
    ],
)
def test_what_only_looks_like_questions_and_answers_is_refused(name, text):
    with pytest.raises(DeckkitError):
        pairs_in(text, name)


def test_an_example_in_the_opening_comments_is_no_question():
    comments = "# Type them so:\n# Question: its text\n# Answer: its answer\n\n"
    assert pairs_in(comments + STATED["Q and A"](PAIRS)) == PAIRS


def test_options_that_belong_to_no_question_are_a_suspect_cell():
    pairs_in(STATED["Aiken"](PAIRS) + "\n\nB. A leftover")
    assert ("suspect-cell", f"line {7 * len(PAIRS) + 1}") in found("q.txt")


def test_a_round_straight_after_a_key_starts_its_numbers_again_in_markdown():
    assert pairs_in(STATED["a key for each round"](PAIRS), "q.md") == PAIRS


def test_a_question_may_run_over_two_lines():
    text = (
        "1. Who wrote Emma?\nAusten\n2. Who wrote the book\nabout a whale?\nMelville\n3. Why?\nSo"
    )
    assert pairs_in(text)[1] == ["Who wrote the book about a whale?", "Melville"]


def test_a_question_s_own_key_is_no_category():
    Path("q.yml").write_text("".join(f"q{n}: {{q: Who is {n}, a: Agent{n}}}\n" for n in range(6)))
    assert {question.label for question in load_deck("q.yml").questions} == {""}
