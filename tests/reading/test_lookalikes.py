"""An option or an answer may look like a label, a mark or a question, and is still just text."""

import pytest
from helpers import write_csv
from quizzes import CLAIMS, QUIZ, RIGHT, messages, pairs, pairs_in, typed

from deckkit import DeckkitError, load_deck


def with_options(options, place):
    """The quiz with one more question in its middle, and what it should give."""
    quiz = [*QUIZ[:4], ("Which of these is it?", options.split("|"), place), *QUIZ[4:]]
    return quiz, [(question, own[right]) for question, own, right in quiz]


@pytest.mark.parametrize(
    "options",
    [
        "left|right|up|down",
        "Front|Back|Top|Side",
        "Mixture|Solution|Compound|Element",
        "Definition|Example|Proof|Lemma",
        "Hint|Clue|Tip|Cue",
    ],
)
@pytest.mark.parametrize(
    ("form", "right"), [("{q}\n{o}\n", "{}*"), ("{n}. {q}\n{o}\nAnswer: {a}\n", "{}")]
)
def test_an_option_may_be_a_word_that_labels_other_lists(options, form, right):
    quiz, wanted = with_options(options, 3)
    assert pairs_in(typed(form, right, "{}", quiz=quiz)) == wanted
    assert not messages()


@pytest.mark.parametrize("label", ["Solution", "Back", "Key"])
def test_such_a_word_is_a_label_where_it_comes_back(label):
    assert pairs_in(typed(f"{{n}}. {{q}}\n{label}\n{{a}}\n")) == RIGHT


@pytest.mark.parametrize("place", range(4))
def test_a_key_under_a_button_counts_for_more_than_a_star(place):
    quiz, wanted = with_options("int|char*|long|void", place)
    form = "Question {n}\n{q}\n{o}\n\nShow answer\nCorrect answer: {K}) {a}\n"
    assert pairs_in(typed(form, "{X}) {}", quiz=quiz)) == wanted


def test_a_lettered_option_may_ask():
    quiz, wanted = with_options("Risk|Guess Who?|Cluedo|Where's Wally?", 2)
    assert pairs_in(typed("{q}\n\n{o}\n\nAnswer: {K}\n", "{X}: {}", None, "\n\n", quiz)) == wanted


def test_option_a_is_no_answer_where_a_gap_parts_it_from_option_b():
    with pytest.raises(DeckkitError, match="no mark"):
        pairs_in(typed("{q}\n{o}\n", "{X}: {}", gap="\n\n"))


@pytest.mark.parametrize("options", ["x = 1|x = 2|x = 3|x = 4", "1 - 0|2 - 1|3 - 3|0 - 0"])
def test_options_that_could_be_cut_in_two_are_no_round_of_their_own(options):
    quiz, wanted = with_options(options, 0)
    assert pairs_in(typed("{n}. {q}\n{o}\nANSWER: {a}\n", quiz=quiz)) == wanted


def test_a_second_star_is_doubted_where_the_others_have_one():
    quiz, _ = with_options("*NSYNC|Blur|Oasis|Blue", 2)
    pairs_in(typed("{q}\n{o}\n", "*{}", "{}", quiz=quiz))
    (message,) = messages()
    assert 'gives "NSYNC" and also accepts "Oasis"' in message


def test_a_second_mark_in_a_table_is_doubted():
    rows = [[q, *(o + "*" * (i == k) for i, o in enumerate(own))] for q, own, k in QUIZ]
    rows[1][4] += "*"
    write_csv("q.csv", [["Question", "Option A", "Option B", "Option C", "Option D"], *rows])
    assert [finding.location.row for finding in load_deck("q.csv").findings] == [3]


def test_two_marks_are_sure_where_the_question_wants_both():
    text = typed("{q}\n{o}\n", "{}*", "{}").replace("Iron", "Iron*")
    assert pairs_in(text.replace("room?", "room? Select all"))[-1][1] == "Iron; Mercury"
    assert not messages()


@pytest.mark.parametrize("mark", ["|certa|", "*CORRECT*"])
def test_a_word_for_right_between_signs_marks_even_a_few_options(mark):
    text = typed("{n}. {q}\n{o}\n", "{x}) {} ✓", "{x}) {}").replace("✓", mark, 2)
    assert pairs_in(text) == RIGHT


def test_further_square_brackets_hold_other_right_answers():
    text = typed("{q} [{a}] [{a}, I think]", quiz=[each for each in QUIZ if "?" in each[0]])
    assert pairs_in(text.replace("8, I think", "Eight] [VIII"))[2][1] == "8"
    assert load_deck("q.txt").questions[2].accept == ("Eight", "VIII")


@pytest.mark.parametrize(
    "text", [typed("{q} [{a}] [Pub]"), typed("{q} - {a}").replace("- 8", "- [ʃ] [ʒ]")]
)
def test_brackets_that_are_a_tag_or_part_of_an_answer_are_not_accepted(text):
    assert len(pairs_in(text)) == len(QUIZ)
    assert not any(question.accept for question in load_deck("q.txt").questions)


def test_a_footnote_may_be_indented_under_its_question():
    form = "{n}. {q}[^{n}]\n\n   Answer: {a}\n\n   [^{n}]: See an atlas.\n"
    assert pairs_in(typed(form), "q.md") == RIGHT


@pytest.mark.parametrize("options", ["Lock|Key|Door|Hinge", "Mixture|Solution|Compound|Element"])
@pytest.mark.parametrize("gives_letter", [True, False])
def test_a_first_row_is_no_header_for_the_words_among_its_options(options, gives_letter):
    quiz = [("Which of these is it?", options.split("|"), 0), *QUIZ]
    write_csv("q.csv", [[q, *own, "ABCD"[k] if gives_letter else own[k]] for q, own, k in quiz])
    assert pairs("q.csv") == [(question, own[right]) for question, own, right in quiz]


def test_a_first_rows_number_and_key_do_not_head_options():
    quiz = [("Grass is mostly", ["Red", "Green", "Blue", "Pink"], 1), *QUIZ]
    write_csv("q.csv", [[n, q, *own, k + 1] for n, (q, own, k) in enumerate(quiz, 1)])
    assert pairs("q.csv") == [("Grass is mostly", "Green"), *RIGHT]


def test_commas_in_a_riddle_make_no_board_of_a_list():
    riddles = [
        *RIGHT[:2],
        ("I have holes in my top, my left, and my right. What am I?", "A sponge"),
        *RIGHT[3:6],
        ("What can run, has a mouth but never talks, has a bed but never sleeps?", "A river"),
    ]
    assert pairs_in("\n".join(map("\n".join, riddles))) == riddles


def test_numbers_that_count_up_in_every_row_of_options_are_labels():
    rows = [(q, [f"{n} {o}" for n, o in enumerate(own, 1)], k) for q, own, k in QUIZ]
    keyed = [[q, *own, k + 1] for q, own, k in rows]
    write_csv("q.csv", [["Question", *(f"Option {x}" for x in "ABCD"), "Answer"], *keyed])
    assert pairs("q.csv") == RIGHT
    assert load_deck("q.csv").questions[0].options == tuple(QUIZ[0][1])


@pytest.mark.parametrize(
    "counts", ["1 Jahr|2 Jahre|3 Jahre|4 Jahre", "1 foot|2 inches|3 yards|4 m"]
)
def test_options_that_count_things_keep_their_numbers(counts):
    options = counts.split("|")
    write_csv("q.csv", [[q, *options, k + 1] for q, _, k in QUIZ])
    assert pairs("q.csv") == [(q, options[k]) for q, _, k in QUIZ]


def test_commas_after_a_label_make_no_header():
    asked = "As First Lady, Nancy Reagan consulted Joan Quigley, a San Francisco what?"
    others = ((f"So,as they say,{q.lower()}", own, k) for q, own, k in QUIZ)
    quiz = [(asked, ["Astrologer"], 0), *others]
    assert pairs_in(typed("Q: {q}\nA: {a}\n", quiz=quiz)) == [(q, o[k]) for q, o, k in quiz]


def test_a_seldom_used_word_over_one_line_is_still_a_label():
    text = typed("{n}. {q}\nAnswer\n{a}\n").replace("Answer\n8", "Solution\n8")
    assert pairs_in(text) == RIGHT


def test_brackets_that_list_the_parts_of_an_answer_stay_together():
    text = typed("{q} [{a}]").replace("[Jane Austen]", "[Red] [Yellow] [Blue]")
    assert pairs_in(text)[1][1] == "[Red] [Yellow] [Blue]"


def test_a_round_may_ask_about_another_rounds_option():
    capitals = [("Peru", "Lima"), ("Spain", "Madrid"), ("Cuba", "Havana"), ("Mali", "Bamako")]
    first = typed("{n}. {q}\n{o}\nAnswer: {K}\n", "{X}) {}").replace("Rome", "Peru")
    second = "\n".join(f"{n}. {q} - {a}" for n, (q, a) in enumerate(capitals, 1))
    assert pairs_in(f"Round 1\n{first}\nRound 2\n{second}") == [*RIGHT, *capitals]


def test_a_header_may_ask_over_jeopardys_responses():
    rows = [[f"Clue number {n} is here", f"What is {a}?"] for n, (_, a) in enumerate(RIGHT)]
    write_csv("q.csv", [["Clue", "Answer (What is...?)"], *rows])
    assert [question for question, _ in pairs("q.csv")] == [clue for clue, _ in rows]


def test_a_board_may_have_a_shorter_last_column():
    asked = [pair for pair in RIGHT if pair[0].endswith("?")][:5]
    bands = [row for band in (asked[:3], asked[3:]) for row in zip(*band, strict=True)]
    write_csv("q.csv", [["Places", "Books", "Nature"], *bands])
    assert sorted(pairs("q.csv")) == sorted(asked)


def test_an_unknown_word_that_marks_a_tables_options_is_doubted():
    rows = [[q, *(o + " Tacno" * (i == k) for i, o in enumerate(own))] for q, own, k in QUIZ]
    write_csv("q.csv", rows)
    assert pairs("q.csv") == RIGHT
    assert 'The word "Tacno"' in messages("q.csv")[0]


def test_a_boards_questions_may_open_with_small_letters():
    asked = [(q[0].lower() + q[1:], a) for q, a in RIGHT if q.endswith("?") and "," not in q]
    columns = [RIGHT[:2], asked[2:4], asked[4:6]]
    rows = [[column[place][side] for column in columns] for place in (0, 1) for side in (0, 1)]
    write_csv("q.csv", [["Places", "Books", "Nature"], *rows])
    assert pairs("q.csv") == [pair for column in columns for pair in column]


@pytest.mark.parametrize(
    "question",
    [
        "Q4 of the year starts in which month?",
        "Problem 1 of Hilbert is about what?",
        "1. FC Köln plays in which city?",
        "(500) Days of Summer stars whom?",
    ],
)
@pytest.mark.parametrize("form", ["{q}\n{a}\n", "- {q} ({a})", "{n}. {q}\nAnswer: {a}\n"])
def test_a_question_may_open_like_a_label_or_a_number(question, form):
    quiz = [each for each in QUIZ if each[0].endswith("?")]
    quiz.insert(4, (question, ["Bern"], 0))
    assert pairs_in(typed(form, quiz=quiz)) == [(q, own[k]) for q, own, k in quiz]


@pytest.mark.parametrize("lead", ["Q5 ", "5. ", "2. "])
def test_one_question_alone_may_have_a_label_or_a_number(lead):
    quiz = [*QUIZ[:4], (f"{lead}who painted Guernica?", ["Picasso"], 0), *QUIZ[5:]]
    assert pairs_in(typed("{q}\nAnswer: {a}\n", quiz=quiz))[4][0] == "who painted Guernica?"


@pytest.mark.parametrize("dash", [" - ", " -", " --"])
def test_verdicts_after_a_few_statements_mark_no_options(dash):
    claims = [(claim.removesuffix("."), verdict) for claim, verdict in CLAIMS]
    assert pairs_in("\n".join(map(dash.join, claims))) == claims


def test_numbers_of_two_parts_that_would_print_are_reported_in_any_language():
    asked = ["Koje boje je nebo?", "Gde je Oslo?", "Ko je bio Tesla?", "Koliko nogu ima pauk?"]
    answers = ["plave", "u Norveskoj", "naucnik", "osam"]
    pairs_in("\n\n".join(map("{} {}\n{}".format, ("1.0", "1.1", "2.0", "3.0"), asked, answers)))
    assert any('"1.0" would print' in message for message in messages())
