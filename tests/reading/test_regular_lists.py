"""Lists in which the other questions show where one starts, and which option is right."""

from pathlib import Path

import docx
import pytest
from docx.enum.text import WD_COLOR_INDEX
from docx.shared import RGBColor
from quizzes import QUIZ, RIGHT, pairs, pairs_in, typed

from deckkit import DeckkitError, load_deck


def doubts(path="q.txt"):
    return [(finding.location.row, finding.message) for finding in load_deck(path).findings]


@pytest.mark.parametrize("form", ["{q}\n{o}", "\t{q}\n{o}", "- {q}\n{o}"])
def test_a_statement_among_questions_with_bare_options(form):
    assert pairs_in(typed(form, "{}*", "{}")) == RIGHT
    assert not doubts()


def test_a_statement_is_known_by_its_indent_where_options_differ_in_number():
    quiz = [(q, [*options[: max(k + 1, 2 + n % 3)]], k) for n, (q, options, k) in enumerate(QUIZ)]
    assert pairs_in(typed("\t{q}\n{o}", "{}*", "{}", quiz=quiz)) == RIGHT


def test_the_second_line_of_a_question_starts_no_other():
    text = typed("{q}\n{o}", "{x}) {}*", "{x}) {}").replace("Emma?", "Emma?\nThink of Hampshire.")
    assert pairs_in(text)[1] == ("Who wrote Emma? Think of Hampshire.", "Jane Austen")


def test_a_question_that_lost_its_number_is_read_by_its_own_answer():
    text = typed("{n}. {q}\n{o}\nAnswer: {K}", "{X}. {}").replace("3. The", "The")
    assert pairs_in(text) == RIGHT


def test_a_marked_number_is_not_overruled_by_the_last_option():
    quiz = [*QUIZ, ("How many oceans are there?", ["5", "7", "6", "3"], 0)]
    assert pairs_in(typed("{q}\n{o}", "{}*", "{}", quiz=quiz))[-1] == (quiz[-1][0], "5")


@pytest.mark.parametrize(
    ("form", "option"),
    [("{q}\n{o}\n{a}\n", "{}"), ("{n}. {q}\n{o}\n\n{a}\n", "{X}) {}"), ("{q}\n{o}\n- {a}", "- {}")],
)
def test_the_right_option_is_typed_again(form, option):
    assert pairs_in(typed(form, option)) == RIGHT


def test_an_option_that_is_repeated_by_a_slip_is_no_key():
    quiz = [*QUIZ, ("Where is Big Ben?", ["Rome", "London", "Oslo", "Rome"], 1)]
    assert pairs_in(typed("{q}\n{o}\n", "{}*", "{}", quiz=quiz))[-1][1] == "London"


def test_a_word_of_any_language_marks_the_right_option_with_a_warning():
    assert pairs_in(typed("{n}. {q}\n{o}\n", "{x}) {} Tacno", "{x}) {}")) == RIGHT
    ((line, message),) = doubts()
    assert (line, 'The word "Tacno"' in message) == (3, True)


def test_the_last_word_of_a_stock_option_marks_nothing():
    quiz = [(q, [*options[:3], "None Of These"], k) for q, options, k in QUIZ]
    with pytest.raises(DeckkitError):
        pairs_in(typed("{n}. {q}\n{o}\n", "{x}) {}", quiz=quiz))


def test_a_highlight_counts_in_text_of_several_colours_and_beside_unmarked_questions():
    document = docx.Document()
    for number, (question, options, place) in enumerate(QUIZ, 1):
        document.add_paragraph(f"{number}. {question}")
        for index, option in enumerate(options):
            font = document.add_paragraph().add_run(f"{'abcd'[index]}) {option}").font
            font.color.rgb = RGBColor.from_string(["222222", "595858", "1F497D"][number % 3])
            if index == place and number < 7:
                font.highlight_color = WD_COLOR_INDEX.YELLOW
    document.save("q.docx")
    assert pairs("q.docx") == RIGHT[:6] + [(question, "") for question, _ in RIGHT[6:]]


@pytest.mark.parametrize("answer", ["A: {x}. {a}", "→Answer: {K}", "= {x}", "Answer: {a}"])
def test_ways_to_name_the_right_option(answer):
    form = "Q: {q}\n{o}\n" + answer + "\n"
    each = (typed(form.replace("{x}", "abcd"[row[2]]), "{x}. {}", quiz=[row]) for row in QUIZ)
    assert pairs_in("\n".join(each)) == RIGHT


def test_the_word_answers_may_head_the_options():
    assert pairs_in(typed("{q} Answers:\n{o}\n", "- [x] {}", "- [ ] {}"), "q.md") == RIGHT


def test_a_line_of_data_stays_in_its_question():
    text = typed("{q}\nAnswer: {a}\n") + "\nWhat is the mode?\n3, 7, 7, 2\nAnswer: 7"
    assert pairs_in(text)[-1] == ("What is the mode? 3, 7, 7, 2", "7")


@pytest.mark.parametrize("sign", ["~", "*", "**", "=="])
def test_a_sign_between_the_questions_is_a_ruled_line(sign):
    assert pairs_in(typed("{q}\n{a}\n" + sign)) == RIGHT


def test_an_option_of_signs_is_no_ruled_line():
    quiz = [*QUIZ, ("Which sign compares?", ["<>", "==", "><", "=>"], 1)]
    assert pairs_in(typed("{q}\n{o}\n{K}", quiz=quiz))[-1][1] == "=="


def test_a_question_that_was_broken_to_fit_a_page():
    long = "Which of the many novels that Jane Austen wrote while she lived at Chawton\ncame last?"
    asking = [pair for pair in RIGHT if pair[0].endswith("?")]
    text = "\n".join(map("\n".join, [*asking, (long, "Persuasion")]))
    assert pairs_in(text) == [*asking, (long.replace("\n", " "), "Persuasion")]


def test_numbered_questions_with_no_answers_do_not_join_the_next_unnoticed():
    text = "1: Where is Lima?\n2: Where is Suva?\n" + typed("{q}\n{o}\nAnswer: {K}\n", "{X}. {}")
    assert pairs_in(text)[-1] == RIGHT[-1]
    assert doubts() or ("Where is Lima?", "") in pairs("q.txt")


def test_short_lines_in_pairs_are_asked_about():
    capitals = [("Peru", "Lima"), ("Chad", "N'Djamena"), ("Fiji", "Suva")]
    capitals += [("Costa Rica", "San José"), ("Laos", "Vientiane"), ("Mali", "Bamako")]
    with pytest.raises(DeckkitError, match="list=alternate-below"):
        pairs_in("\n".join(map("\n".join, capitals)))
    assert pairs("q.txt", columns="list=alternate-below") == capitals


def test_a_key_that_counts_from_one_answers_questions_that_count_from_zero():
    asked = [f"{n}. {question}" for n, (question, _) in enumerate(RIGHT)]
    given = [f"{n}. {answer}" for n, (_, answer) in enumerate(RIGHT, 1)]
    assert pairs_in("\n".join([*asked, "", "Answers", *given])) == RIGHT
    assert "count from 0" in doubts()[0][1]


def test_a_key_that_starts_on_the_line_of_its_title():
    key = "\n".join(f"Q{n}: {'ABCD'[place]}" for n, (*_, place) in enumerate(QUIZ, 1))
    assert pairs_in(typed("Question {n}: {q}\n{o}\n", "{x}) {}") + f"\nAnswer Key: {key}") == RIGHT


def test_a_round_that_lost_a_number_does_not_shift_the_keys():
    def round_of(rows):
        asked = [f"{n}. {question}" for n, (question, _) in enumerate(rows, 1)]
        return "\n".join([*asked, *(f"{n}. {answer}" for n, (_, answer) in enumerate(rows, 1))])

    rounds = [
        [(f"Who lives at {street} {n}?", f"{street} {'abcdefgh'[n]}") for n in range(8)]
        for street in ("Elm", "Oak", "Ash")
    ]
    text = "\n".join(map(round_of, rounds)).replace("1. Who lives at Ash", ". Who lives at Ash")
    assert pairs_in(text) == [*rounds[0], *rounds[1], *rounds[2][1:]]
    assert any("not read" in message for _, message in doubts())


def test_footnotes_are_left_out_but_not_text_that_looks_like_one():
    text = (
        typed("{n}. {q}[^{n}]\n   Answer: {a}\n") + "\n10. What does [^a] match?\n   Answer: No a"
    )
    text += "\n\n" + "\n".join(f"[^{n}]: Hint {n}" for n in range(1, 10))
    assert pairs_in(text, "q.md") == [*RIGHT, ("What does [^a] match?", "No a")]


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_questions_in_the_settings_of_a_markdown_page(end):
    text = (
        "---\ntitle: Quiz\nquestions:\n" + typed('  - question: "{q}"\n    answer: {a}') + "\n---"
    )
    Path("q.md").write_bytes(text.replace("\n", end).encode())
    assert pairs("q.md") == RIGHT
    assert load_deck("q.md").questions[1].cell().row == 6


def test_a_question_outside_a_documents_table_is_reported():
    table = "| Question | Answer |\n|---|---|\n" + typed("| {q} | {a} |")
    assert pairs_in(f"Ready for a quiz?\n\n{table}\n\nTie-break: Who wrote Nana? Zola", "q.md")
    assert [line for line, _ in doubts("q.md")] == [15]


def test_marks_on_a_paper_with_no_answers_are_doubted():
    pairs_in("\n".join(f"{n}. Who wrote {t}? [{n % 3 + 1}]" for n, t in enumerate("VWXYZ", 1)))
    assert "marks on a test paper" in doubts()[0][1]
