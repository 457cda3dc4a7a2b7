"""Nobody types all their questions alike, and a slip in one of them changes no card."""

import re

import pytest
from docx import Document
from docx.shared import RGBColor
from helpers import write_csv
from hypothesis import given
from hypothesis import strategies as st
from quizzes import QUIZ, RIGHT, pairs, pairs_in, typed

from deckkit import load_deck

ASKED = [pair for pair in RIGHT if pair[0].endswith("?")]
LABELLED = ["{n}. {q}\nAnswer: {a}", "{n}. {q}\nAnswer: {a}\n", "{n}) {q} Answer: {a}"]
UNNUMBERED = ["{q}\nAnswer: {a}", "{q}\nAnswer: {a}\n"]
UNLABELLED = ["{n}. {q}\n{a}", "{n}) {q}\n    {a}", "{n}. {q} {a}", "{n}. {q} – {a}"]
UNLABELLED += ["{n}. {q} ({a})"]
TOPS = [
    "Pub Quiz\nClass 6a\n",
    "Pub Quiz\n\nPlease read each one aloud.\nNo phones, and no shouting!\n",
    "Hi Sue,\nhere are mine for Friday - hope they will do\n",
    "Name: ________ Date: ______\nScience test\nAnswer all the questions.\n",
    "The Great Big Christmas Family Quiz 2024\n",
]
places = st.integers(0, len(ASKED) - 1)


def blocks(form, deck=ASKED):
    return [form.format(n=n, q=q, a=a) for n, (q, a) in enumerate(deck, 1)]


def with_key(key_form, deck):
    return "\n".join([*blocks("{n}. {q}", deck), "", "Answers", *blocks(key_form, deck)])


def doubted_lines(name="q.txt"):
    return [f.location.row for f in load_deck(name).findings if f.rule == "suspect-cell"]


def word(paragraphs):
    document = Document()
    for text in paragraphs:
        document.add_paragraph(text)
    document.save("q.docx")
    return "q.docx"


@pytest.mark.parametrize("form", [*LABELLED, "Question {n}\n{q}\nAnswer:\n{a}\n"])
@pytest.mark.parametrize("top", TOPS)
def test_titles_straight_above_the_first_question_are_no_part_of_it(top, form):
    assert pairs_in(top + "\n".join(blocks(form))) == ASKED


@given(
    st.sampled_from([*LABELLED, *UNNUMBERED]),
    st.sampled_from(["(hold up the photo)\n", "Round 2\nThese are a little harder.\n\n"]),
    places,
)
def test_an_aside_is_no_part_of_the_question_under_it(form, aside, place):
    lines = blocks(form)
    lines[place] = aside + lines[place]
    assert pairs_in("\n".join(lines)) == ASKED


@pytest.mark.parametrize("form", UNNUMBERED)
def test_with_no_numbers_a_sentence_under_the_title_is_joined_and_reported(form):
    top = "The Great Big Family Quiz 2024\n"
    assert pairs_in(top + "\n".join(blocks(form))) == ASKED
    got = pairs_in(f"{top}It lies on the Seine.\n" + "\n".join(blocks(form)))
    assert got == [(f"It lies on the Seine. {ASKED[0][0]}", "Paris"), *ASKED[1:]]
    assert doubted_lines() == [2]


def test_a_sum_keeps_its_first_number():
    sums = [(f"{n} - {n // 2} =", str(n - n // 2)) for n in range(1, 11)]
    assert pairs(write_csv("q.csv", [("Question", "Answer"), *sums])) == sums


def test_house_rules_take_no_answers_from_a_longer_key():
    key = blocks("{n}. {a}", [*ASKED, ("", "Lion"), ("", "Tiger")])
    lines = ["Rules", "1. No phones", "2. No shouting", "Round 1", *blocks("{n}. {q}"), "Answers"]
    assert [pair for pair in pairs_in("\n".join(lines + key)) if pair[1]] == ASKED


def test_an_answer_may_read_like_a_task_or_a_note():
    deck = [*ASKED, ("What is a habitat?", "Where an animal lives. For example, a pond.")]
    deck += [("What kind of software is Linux?", "Open source: anyone can read it")]
    assert pairs_in("\n".join(blocks("{n}. {q} {a}", deck))) == deck


@given(st.sampled_from(LABELLED + UNLABELLED), places)
def test_a_numbered_sentence_leads_into_the_question_under_it(form, place):
    deck = [*ASKED]
    deck[place] = (f"This is an old one.\n{deck[place][0]}", deck[place][1])
    assert pairs_in("\n".join(blocks(form, deck))) == [(q.replace("\n", " "), a) for q, a in deck]


@given(
    st.sampled_from(LABELLED + UNLABELLED),
    st.sampled_from(["{} ", "{}: ", "#{} ", "{} - ", "{}/ ", "Q.{} ", "({}) "]),
    places,
)
def test_one_number_may_be_typed_in_another_way(form, style, place):
    lines = blocks(form)
    lines[place] = re.sub(r"^\d[.)] ", style.format(place + 1), lines[place])
    assert pairs_in("\n".join(lines)) == ASKED


@pytest.mark.parametrize("place", [0, 3])
def test_a_question_that_lost_its_number_still_gets_its_answer_from_the_key(place):
    assert pairs_in(with_key("{n}. {a}", ASKED).replace(f"{place + 1}. ", "", 1)) == ASKED


@pytest.mark.parametrize(
    "numbers",
    ["#1 #2 #3 #4 #5 #6 #7", "I. II. III. IV. V. VI. VII.", "1/ 2/ 3/ 4/ 6/ 7/ 8/"],
)
def test_other_ways_to_number(numbers):
    lines = map("{} {}".format, numbers.split(), blocks(UNNUMBERED[0]))
    assert pairs_in("\n".join(lines)) == ASKED


@given(
    st.sampled_from(LABELLED + UNNUMBERED),
    st.sampled_from(["Ans. ", "Answer - ", "ANSWER ", "Answer; ", "Anwser: ", "Ans:- "]),
    places,
)
def test_one_label_may_be_cut_short_or_mistyped(form, label, place):
    lines = blocks(form)
    lines[place] = lines[place].replace("Answer: ", label)
    assert pairs_in("\n".join(lines)) == ASKED


SIGNED = ["-5", "–273.15", "-$3", "-.5", "-ly", "(2, 3)", "Ankara (not Istanbul)", "*NSYNC", "A*"]


@given(st.sampled_from(LABELLED + UNLABELLED), st.sampled_from(SIGNED), places)
def test_an_answer_keeps_its_signs_and_brackets(form, answer, place):
    deck = [*ASKED]
    deck[place] = (deck[place][0], answer)
    assert pairs_in("\n".join(blocks(form, deck))) == deck


@pytest.mark.parametrize("key_form", ["{n}. {a}", "{n}. {q} {a}", "{n}. {q} - {a}"])
@pytest.mark.parametrize("answer", SIGNED)
def test_an_answer_in_a_key_keeps_its_signs_and_brackets(key_form, answer):
    deck = [*ASKED, ("What is the last one?", answer)]
    assert pairs_in(with_key(key_form, deck)) == deck


@pytest.mark.parametrize("form", ["{n}. {q} –{a}", "{n}. {q}\n–{a}", "{n}. {q}\nAns:-{a}"])
def test_a_dash_that_touches_every_answer_is_no_minus_sign(form):
    assert pairs_in("\n".join(blocks(form))) == ASKED


def test_a_star_is_part_of_an_option_where_a_key_gives_the_answers():
    quiz = [*QUIZ, ("Who sang Bye Bye Bye?", ["Blue", "*NSYNC", "Five", "Queen"], 1)]
    text = typed("{n}. {q}\n{o}\n", "{x}) {}", quiz=quiz) + "\nAnswers\n"
    assert pairs_in(text + typed("{n}. {K}", quiz=quiz))[-1][1] == "*NSYNC"


def test_a_question_keeps_what_only_looks_like_options_or_a_number():
    deck = [*ASKED, ("What comes next: 1. 2. 4. 8?", "16")]
    assert pairs_in(with_key("{n}. {a}", deck)) == deck
    deck[-1] = ("(500) Days of Summer stars which actress?", "Zooey Deschanel")
    assert pairs_in("\n".join(blocks("{q} - {a}", deck))) == deck


@pytest.mark.parametrize("form", LABELLED + UNLABELLED[:4])
@pytest.mark.parametrize("note", [" (Source: An atlas)", " || Explanation: It just is."])
def test_a_note_after_an_answer_is_kept_but_not_printed(form, note):
    assert pairs_in("\n".join(blocks(form, [(q, a + note) for q, a in ASKED]))) == ASKED
    assert [*load_deck("q.txt").questions[0].extras.values()][-1] in note


def test_a_hint_or_a_second_task_is_no_answer():
    lines = blocks("{n}. {q}\n{a}\n")
    lines[1] = lines[1].replace("?\n", "?\nHint: she lived in Bath\n")
    assert pairs_in("\n".join(lines)) == ASKED
    deck = [*ASKED, ("Who wrote Dracula? Give the full name.", "Bram Stoker")]
    assert pairs_in("\n".join(blocks("{n}. {q} {a}", deck))) == deck


def test_a_tab_in_word_parts_a_statement_from_its_answer():
    deck = [(q.rstrip("?"), a) for q, a in RIGHT]
    assert pairs(word(blocks("{n}.\t{q}\t\t{a}", deck))) == deck
    assert pairs(word(blocks("{q}\t{a}", deck))) == deck


def test_a_key_may_count_straight_through_the_rounds():
    first, second = blocks("{n}. {q}", ASKED[:4]), blocks("{n}. {q}", ASKED[4:])
    lines = ["Round 1", *first, "Round 2", *second, "Answers", *blocks("{n}. {a}")]
    assert pairs_in("\n".join(lines)) == ASKED
    assert not doubted_lines()


def test_the_right_options_may_be_marked_in_several_colours():
    document = Document()
    for number, (question, options, right) in enumerate(QUIZ):
        document.add_paragraph(question)
        for place, option in enumerate(options):
            run = document.add_paragraph().add_run(f"{'abcd'[place]}) {option}")
            if place == right:
                run.font.color.rgb = RGBColor(*((200, 0, 0), (0, 200, 0), (0, 0, 200))[number % 3])
    document.save("q.docx")
    assert pairs("q.docx") == RIGHT


@pytest.mark.parametrize(
    ("top", "end", "line"),
    [
        ("here are mine for the night - hope they will do\n", "", 1),
        ("", "\nHow did you do? - Let us know soon!", 8),
    ],
)
def test_a_greeting_at_either_end_of_a_bare_list_is_reported(top, end, line):
    pairs_in(top + "\n".join(blocks("{q} - {a}")) + end)
    assert doubted_lines() == [line]


def test_a_statement_above_the_first_question_is_not_lost_in_silence():
    pairs_in("\n".join(blocks("{q}\n{a}\n", [("An island that is a fruit.", "Kiwi"), *ASKED])))
    assert doubted_lines() == [1]


def test_numbers_in_a_sheet_are_left_out_whatever_follows_them():
    deck = [*ASKED[:3], ("1984 was written by whom?", "Orwell"), *ASKED[3:]]
    table = [[f"{n}. {q}" if n != 6 else q, a] for n, (q, a) in enumerate(deck, 1)]
    assert pairs(write_csv("q.csv", table)) == deck


def test_a_header_in_other_words_is_understood_or_reported():
    hints = ["starts with P", "it's a woman", "it's a number", "he was Spanish", "think of fizz"]
    hints += ["in the late eighties", "also a Roman god"]
    rows = [["y", a, q, hint] for (q, a), hint in zip(ASKED, hints, strict=True)]
    write_csv("q.csv", [["Done?", "Answer", "What to ask", "Clue if stuck"], *rows])
    assert pairs("q.csv") == ASKED
    write_csv("q.csv", [["What we asked Dan", "What Dan said", "Is she right?"], *ASKED])
    assert doubted_lines("q.csv") == [1]


@pytest.mark.parametrize(
    ("options", "jumbled"),
    [
        ("A. Iron\n*B. Mercury\n", "A. Iron\n*Mercury\n"),
        ("A. Iron\n*B. Mercury\n", "Iron\n*B. Mercury\n"),
        ("A. Iron\n*B. Mercury\n", "*B. Mercury\nA. Iron\n"),
        ("A. Iron\n*B. Mercury\n", "A. Iron *B. Mercury\n"),
        ("C. Tin\nD. Lead", "C. Tin D. Lead"),
    ],
)
def test_options_that_are_out_of_order_or_lack_a_letter_are_reported(options, jumbled):
    text = typed("{n}. {q}\n{o}\n", "*{X}. {}", "{X}. {}")
    assert pairs_in(text.replace(options, jumbled))[:-1] == RIGHT[:-1]
    assert 49 in doubted_lines()


def test_a_key_with_an_answer_too_many_is_reported():
    lines = [*blocks("{n}. {q}", ASKED[1:]), "Answers", *blocks("{n}. {a}")]
    pairs_in("\n".join(lines))
    too_long, misfit = (f for f in load_deck("q.txt").findings if f.rule == "suspect-cell")
    assert "goes on to 7, but the questions end at 6" in too_long.message
    assert "does not fit its question" in misfit.message


def test_one_options_letter_with_anothers_text_is_reported():
    text = typed("{n}. {q}\n{o}\nAnswer: {K}) {a}\n", "{X}) {}")
    pairs_in(text.replace(": B) Paris", ": C) Paris"))
    assert doubted_lines() == [6]


def test_a_chats_last_message_is_no_part_of_the_last_answer():
    stamped = blocks("[14/02/2024, 19:1{n}] Tash: {q} Answer: {a}")
    assert pairs_in("\n".join([*stamped, "[14/02/2024, 19:25] Mo: brilliant thanks"])) == ASKED


def test_numbers_before_a_dash_give_no_second_reading():
    assert pairs_in("\n".join(blocks("{n} – {q}\nR: {a}\n"))) == ASKED


def test_an_accepted_answer_is_the_answer_where_there_is_no_other():
    table = [("Wording", "Hint", "Accepted answer"), *((q, f"Starts {a[0]}", a) for q, a in ASKED)]
    assert pairs(write_csv("q.csv", table)) == ASKED


def test_keys_on_lines_of_their_own_do_not_number_the_questions():
    quiz = [row for row in QUIZ if not row[1][0].isdigit()]
    assert pairs_in(typed("{q}\n{o}\n{k}\n", quiz=quiz)) == [(q, o[k]) for q, o, k in quiz]


def test_points_after_every_answer_are_reported():
    pairs_in("\n".join(blocks("{q}{a}:{n}0", [(q, a) for q, a in ASKED if not a.isdigit()])))
    assert doubted_lines() == [1]


def test_a_dash_that_may_be_a_minus_sign_is_reported():
    deck = [("What is 3 minus 8?", "5"), ("What is 1 minus 3?", "2"), ("Who wrote Emma?", "Austen")]
    pairs_in(with_key("{n}. {q} -{a}", deck))
    assert doubted_lines() == [6, 7]


def test_options_on_one_line_with_a_star():
    assert pairs_in(typed("{n}. {q}\n{o}\n", "{}*", "{}", gap=", ")) == RIGHT
    assert all(len(question.options) == 4 for question in load_deck("q.txt").questions)


def test_a_key_between_the_question_and_its_options():
    assert pairs_in(typed("{q}\n{K}\n{o}", "{X}) {}")) == RIGHT


def test_a_key_in_a_sentence_under_options_with_no_letters():
    quiz = [item for item in QUIZ if item[0].endswith("?") and not item[1][0].isdigit()]
    text = typed("{n}. {q}\n{o}\nThe correct answer is {k}.\n", quiz=quiz)
    assert pairs_in(text) == [(question, options[k]) for question, options, k in quiz]


@pytest.mark.parametrize(
    "form", ["{n}. {q} (easy)\nAnswer: {a}", "{n}. [Easy] {q}\n{a}", "{n}. {q} {a} (easy)"]
)
def test_a_tag_gives_the_difficulty(form):
    assert pairs_in("\n".join(blocks(form))) == ASKED
    assert {question.difficulty.lower() for question in load_deck("q.txt").questions} == {"easy"}


@pytest.mark.parametrize("form", ["{n}. {q}\n{a}", "{n}. {q} {a}"])
def test_a_sign_that_may_mean_more_than_is_reported(form):
    lines = "\n".join(blocks(form, [*ASKED, ("What is the pH of an alkali?", "> 7")]))
    pairs_in(lines)
    assert doubted_lines() == [lines.count("\n") + 1]
    assert pairs_in(lines.replace("> 7", ">7"))[-1][1] == ">7"
    assert not doubted_lines()


def test_keys_go_to_the_rounds_that_they_name():
    first, second = RIGHT[:4], RIGHT[4:8]
    lines = [
        *("# Geography", *blocks("{n}. {q}", first), "# History", *blocks("{n}. {q}", second)),
        *("# History answers", *blocks("{n}. {a}", second)),
        *("# Geography answers", *blocks("{n}. {a}", first)),
    ]
    assert pairs_in("\n".join(lines), "q.md") == first + second


def test_an_unknown_label_on_every_answer_is_reported():
    pairs_in("\n".join(blocks("{n}. {q}\nJibu: {a}")))
    assert doubted_lines() == [2]


def with_bold(lines):
    """What stands between stars is bold."""
    document = Document()
    for line in lines:
        paragraph = document.add_paragraph()
        for index, text in enumerate(line.split("*")):
            paragraph.add_run(text).bold = index % 2 == 1
    document.save("q.docx")
    return "q.docx"


def test_options_on_one_line_with_one_in_bold():
    assert pairs(with_bold(typed("{n}. {q}\n{o}", "*{}*", "{}", gap=", ").splitlines())) == RIGHT


@pytest.mark.parametrize("rest", ["John, *Mick*, Ringo", "It begins with M. *Mick*"])
def test_an_answer_of_which_only_part_is_bold_is_reported(rest):
    path = with_bold([*blocks("{n}. {q} {a}"), f"8. Who is no Beatle? {rest}"])
    assert any('Only "Mick" stands out' in f.message for f in load_deck(path).findings)


def test_banter_above_a_round_is_no_card():
    rounds = [
        ["Round 1: Art", "Everyone ready? Here we go!", *blocks("{n}. {q} {a}", ASKED[:4]), ""],
        [
            "Round 2: Life",
            "How well do you know it? One point each.",
            *blocks("{n}. {q} {a}", ASKED[4:]),
        ],
    ]
    assert pairs_in("\n".join(line for lines in rounds for line in lines)) == ASKED


@pytest.mark.parametrize("has_key", [False, True])
def test_questions_in_parts(has_key):
    rows = [*zip(["1", "2", "3a", "3b", "4", "5a", "5b"], ASKED, strict=True)]
    lines = [f"{n}) {q}" if has_key else f"{n}) {q} {a}" for n, (q, a) in rows]
    lines += ["Answers", *(f"{n}) {a}" for n, (_, a) in rows)] * has_key
    assert pairs_in("\n".join(lines)) == ASKED


def test_a_key_that_repeats_a_question_since_replaced_is_reported():
    key = blocks("{n}. {q} {a}", [*ASKED[:-1], ("Who was the first man in space?", "Gagarin")])
    pairs_in("\n".join([*blocks("{n}. {q}"), "Answers", *key]))
    assert doubted_lines() == [2 * len(ASKED) + 1]


@pytest.mark.parametrize(
    ("key", "answer"),
    [("B & D", "Paris; Bern"), ("D, C, B, A", "Bern; Oslo; Paris; Rome"), ("B, D", "Paris")],
)
def test_a_key_that_names_several_options(key, answer):
    text = typed("{n}. {q}\n{o}\nAnswer: {K}\n", "{X}) {}")
    assert pairs_in(text.replace("Answer: B", f"Answer: {key}", 1))[0][1] == answer


def test_an_answer_that_is_none_of_its_options_is_reported():
    text = typed("{n}. {q}\n{o}\nAnswer: {a}\n", "{X}) {}")
    pairs_in(text.replace("Answer: Paris", "Answer: Pompeii"))
    assert doubted_lines() == [6]


def test_a_round_of_letters_with_no_options_is_reported():
    matched = [(f"Which goes with {land}?", key) for land, key in zip("WXYZ", "dacb", strict=True)]
    pairs_in("\n".join(blocks("{n}. {q} {a}", [*ASKED, *matched])))
    assert doubted_lines() == [8, 9, 10, 11]


def test_keys_stay_in_order_where_their_names_differ_only_in_a_number():
    first, second = RIGHT[:4], RIGHT[4:8]
    lines = [
        *("# 1980s Pop Music", *blocks("{n}. {q}", first)),
        *("# 1990s Music", *blocks("{n}. {q}", second), "# Answers"),
        *("# 1980s Music", *blocks("{n}. {a}", first), "# 1990s Music"),
    ]
    assert pairs_in("\n".join([*lines, *blocks("{n}. {a}", second)]), "q.md") == first + second


def test_parts_that_the_key_does_not_have_shift_no_answer():
    numbers = ["1", "2", "3a", "3b", "4", "5", "6"]
    lines = [f"{n}. {q}" for n, (q, _) in zip(numbers, ASKED, strict=True)]
    key = " ".join(blocks("{n}. {a}", [*ASKED[:3], *ASKED[4:]]))
    assert pairs_in("\n".join([*lines, f"Answers: {key}"]))[-3:] == ASKED[-3:]


@pytest.mark.parametrize(
    "form",
    [
        "{n}. {q}\n=> {a}",
        "{n}. {q}\n--> {a}",
        "{n}) {q} Rta.: {a}",
        "{n}. {q}\nLa réponse est : {a}",
        "{n}ème question : {q}\nRéponse attendue : {a}",
        "{n}-й вопрос. {q}\nОтвет: {a}",
        "{n}º.- {q}\nRespuesta: {a}",
        "Pyt. {n}. {q}\nOdp. {a}",
        "{n}. {q} /2\nRéponse : {a}",
        "{n}. {q} (punti 2)\nRisposta: {a}",
    ],
)
def test_the_habits_of_other_countries(form):
    assert pairs_in("\n".join(blocks(form))) == ASKED


@pytest.mark.parametrize("sign", [" – ", " / ", " | "])
def test_the_signs_between_the_answers_of_a_key(sign):
    key = sign.join(blocks("{n}. {a}"))
    assert pairs_in("\n".join([*blocks("{n}. {q}"), "Answers", key])) == ASKED


def test_a_number_sign_in_yaml_opens_no_comment():
    deck = [*ASKED, ("Who had the Christmas #1 in 1984?", "Band Aid")]
    text = "\n".join(blocks("- question: {q}\n  answer: {a} # checked", deck))
    assert pairs_in(text, "q.yaml") == deck


@pytest.mark.parametrize(
    "form",
    [
        "{n}. {q} Answer - {a}",
        "{n}. {q} Ans. {a}",
        "{n}. {q} A - {a}",
        "Q{n}: {q} A{n}: {a}",
        "{n}. {q} ✅ Answer: {a}",
        "{n}. {q} (Answer: {a}).",
        "{n}. {q}\n(Ans. {a})",
        "{n}. {q}\nAnswer → {a}",
        "{n}. {q}\nThe answer is {a}",
        "{n}. {q}\n·\t{a}",
        "{n}. {q}\n{n}. {a}",
        "{n}. {q} -{a}",
    ],
)
def test_what_leads_to_the_answer_is_no_part_of_it(form):
    deck = [*ASKED, ("What is 3 minus 8?", "-5")]
    assert pairs_in("\n".join(blocks(form, deck))) == deck


@pytest.mark.parametrize("mark", ["✅ ", "[x] ", "*"])
@pytest.mark.parametrize("gap", ["  ", ", "])
def test_a_mark_before_its_letter_among_options_on_one_line(mark, gap):
    assert pairs_in(typed("{n}. {q}\n{o}\n", mark + "{x}) {}", "{x}) {}", gap)) == RIGHT


@pytest.mark.parametrize("key", ["{K}", "{a} ({K})", "{K} {a}"])
def test_a_letter_with_a_stop_and_a_bracket_and_a_key_that_repeats_the_text(key):
    assert pairs_in(typed(f"{{n}}. {{q}}\n{{o}}\nAnswer: {key}\n", "{x}.) {}")) == RIGHT


@pytest.mark.parametrize("form", ["R1Q{n} {q}\nAnswer: {a}", "{n}/7 {q}\nAnswer: {a}"])
def test_numbers_in_a_style_that_is_not_known_are_reported(form):
    pairs_in("\n".join(blocks(form)))
    assert doubted_lines() == [1]
