"""A question may be broken anywhere, or have a sentence above it that sets the scene."""

import pytest
from helpers import write_csv
from PIL import Image
from quizzes import doubted_lines, messages, pairs_in, typed

BROKEN = [
    ("Which river flows through the\nCity of London?", ["Thames", "Tyne", "Wye", "Dee"], 0),
    ("Who wrote Emma?", ["Eliot", "Austen", "Woolf", "Gaskell"], 1),
    ("Which metal is a liquid\nat room temperature?", ["Lead", "Tin", "Mercury", "Zinc"], 2),
    ("What do pandas eat?", ["Fish", "Ants", "Figs", "Bamboo"], 3),
    ("In which city did\nthe Beatles meet?", ["Leeds", "Liverpool", "York", "Bath"], 1),
    ("Which bird cannot fly?", ["Emu", "Wren", "Swift", "Kite"], 0),
]
LED = [
    ("Paris lies on a river.\nWhat do the French call that river?", ["Seine", "Loire", "Lot"], 0),
    ("Saturn has many moons.\nWhich of them is the largest one?", ["Rhea", "Titan", "Pan"], 1),
    ("Emma came out in 1815.\nWho had spent a year writing it?", ["Eliot", "Pym", "Austen"], 2),
    ("Pandas are fussy bears.\nWhat do they eat all day long?", ["Figs", "Bamboo", "Ants"], 1),
    ("One bird here cannot fly.\nWhich of these stays on the ground?", ["Emu", "Wren", "Jay"], 0),
]


def whole(quiz):
    return [(question.replace("\n", " "), options[place]) for question, options, place in quiz]


@pytest.mark.parametrize("lead", ["", "{n}. ", "Q: "])
@pytest.mark.parametrize("form", ["{q}\n{a}", "{q} - {a}", "{q}\nAnswer: {a}", "{q}\n{o}"])
def test_a_question_may_be_broken_in_mid_sentence(lead, form):
    assert pairs_in(typed(lead + form, "*{}", "{}", quiz=BROKEN)) == whole(BROKEN)
    assert not messages()


@pytest.mark.parametrize("answer", ["Are You Experienced?", "are you experienced?"])
def test_an_answer_may_end_in_a_question_mark(answer):
    quiz = [*BROKEN, ("Name the first album by Jimi Hendrix", [answer], 0)]
    assert pairs_in(typed("{n}. {q}\n{a}", quiz=quiz)) == whole(quiz)


@pytest.mark.parametrize("title", ["How well do you know the bride", "{n}. General knowledge."])
def test_a_title_is_no_part_of_the_question_under_it(title):
    quiz = [(f"Is {n} a prime number?", ["Yes"], 0) for n in (2, 3, 5, 7, 11, 13, 17, 19, 23)]
    rounds = (typed("{q} {a}", quiz=quiz[top : top + 3]) for top in (0, 3, 6))
    text = "\n\n".join(f"{title.format(n=n)}\n{own}" for n, own in enumerate(rounds, 1))
    assert pairs_in(text) == whole(quiz)


def test_an_answer_that_opens_like_a_question_stays_an_answer():
    quiz = [
        ("What is an eclipse?", ["What darkness by day is a sign of"], 0),
        ("Is the sun a star?", ["Yes"], 0),
        *BROKEN,
    ]
    assert pairs_in(typed("{q}\n{a}", quiz=quiz)) == whole(quiz)


@pytest.mark.parametrize("lead", ["{n}. ", "Q: "])
@pytest.mark.parametrize("form", ["{q}\n{a}", "{q} {a}", "{q}\n{o}\nAnswer: {K}"])
def test_every_question_may_have_a_sentence_above_it(lead, form):
    assert pairs_in(typed(lead + form, "{X}) {}", quiz=LED)) == whole(LED)
    assert not messages()


def test_a_first_line_that_passes_for_the_last_option_above_is_reported():
    quiz = [
        *BROKEN,
        ("Rome has a famous old arena.\nWhat is it called?", ["Colosseum", "Forum"], 0),
    ]
    pairs_in(typed("{q}\n{o}", "*{}", "{}", quiz=quiz))
    assert ["Rome has a famous old arena." in message for message in messages()] == [True]


def test_first_sentences_in_a_column_of_their_own_are_reported_once():
    write_csv("q.csv", [[*question.split("\n"), own[place]] for question, own, place in LED])
    assert ["Paris lies on a river." in message for message in messages("q.csv")] == [True]


def test_a_quotation_that_passes_for_the_first_option_is_reported():
    quiz = [*BROKEN, ('Who spoke first?\n"Et tu, Brute"', ["Caesar", "Nero", "Cato", "Livy"], 0)]
    pairs_in(typed("{q}\n{o}\n", "*{}", "{}", quiz=quiz))
    assert ["Et tu, Brute" in message for message in messages()] == [True]


def test_a_long_option_among_as_many_as_usual_is_one_of_them():
    quiz = [
        *BROKEN,
        ("Who won?", ["Wales", "Fiji", "Italy", "The two of them drew in the end."], 0),
    ]
    assert pairs_in(typed("{q}\n{o}", "*{}", "{}", quiz=quiz)) == whole(quiz)
    assert not messages()


@pytest.mark.parametrize("form", ["{n}. {q} {a}", "{n}. {q} - {a}", "{n}. {q} ({a})"])
def test_a_second_line_that_passes_for_an_answer_is_reported(form):
    quiz = [*BROKEN, ("Who wrote Dracula?\nThe surname is enough.", ["Stoker"], 0)]
    pairs_in(typed(form, quiz=quiz))
    assert ["more of the question" in message for message in messages()] == [True]


@pytest.mark.parametrize(("top", "lines"), [("What is it called?", [1]), ("Who wrote Kim?", [])])
def test_a_sentence_at_the_top_is_reported_if_the_question_refers_to_it(top, lines):
    pairs_in(typed("{q} {a}", quiz=[(f"Rome has an old arena.\n{top}", ["Colosseum"], 0), *BROKEN]))
    assert doubted_lines() == lines


@pytest.mark.parametrize("half", ["Who said this?", "What am I?", "Finish this line:"])
def test_a_question_with_nothing_to_go_on_is_reported(half):
    write_csv("q.csv", [("Question", "Answer"), *whole(LED), (half, "Caesar")])
    assert doubted_lines("q.csv") == [len(LED) + 2]


@pytest.mark.parametrize("text", ["Who said this?", "True or false?"])
def test_a_picture_is_something_to_go_on(text):
    Image.new("RGB", (30, 20)).save("clue.png")
    write_csv("q.csv", [("Question", "Answer", "Picture"), *whole(LED), (text, "True", "clue.png")])
    assert not messages("q.csv")


def test_a_line_above_true_and_false_is_reported():
    claims = [
        (f"Who wrote {b}?\nDickens", ["True", "False"], 1) for b in ("Kim", "Ulysses", "Dune")
    ]
    pairs_in(typed("{q}\n{o}\n{k}\n", quiz=[*BROKEN, *claims]))
    assert sum('"Dickens" was taken for an option' in message for message in messages()) == 3


def test_with_no_numbers_a_sentence_above_each_question_is_reported():
    pairs_in(typed("{q}\n{a}\n", quiz=LED))
    assert messages()


def test_the_stem_of_several_questions_is_reported():
    lands = "France? Paris\nSpain? Madrid\nPeru? Lima\nMali? Bamako\n"
    read = pairs_in(typed("{q} {a}\n", quiz=BROKEN) + f"\nWhat is the capital of\n{lands}")
    assert ("France?", "Paris") in read
    assert len(messages()) == 1


def test_a_title_may_open_with_this():
    write_csv("q.csv", [("Question", "Answer"), *whole(LED), ("Who sang This Love?", "Maroon 5")])
    assert not messages("q.csv")


def test_a_labelled_first_half_is_reported_though_every_question_has_one():
    bands = ("Rolling\nStones", "Beach\nBoys", "Bee\nGees", "Spice\nGirls", "Sex\nPistols")
    quiz = [(f"Who sang with the {band} at first?", [f"Singer {band[:3]}"], 0) for band in bands]
    pairs_in(typed("Q: {q} {a}", quiz=quiz))
    assert 1 in doubted_lines()


def test_an_answer_with_a_question_mark_and_a_remark_stays_an_answer():
    quiz = [*BROKEN, ("Name the longest river in Asia", ["the Yangtze? (check)"], 0)]
    assert pairs_in(typed("{n}. {q}\n{a}", quiz=quiz)) == whole(quiz)


def test_a_title_is_not_joined_where_every_question_opens_in_small_letters():
    quiz = [(f"is {n} a prime number?", ["yes"], 0) for n in (2, 3, 5, 7, 11)]
    assert pairs_in("What do you know about numbers\n" + typed("{q} {a}", quiz=quiz)) == whole(quiz)


def test_a_credit_above_each_question_is_reported():
    quiz = [(question.split("\n")[1], options, place) for question, options, place in LED]
    assert pairs_in(typed("{n}. Sent in by team {K}.\n{q}\n{a}\n", quiz=quiz)) == whole(quiz)
    assert messages()


def test_a_bold_title_is_set_off_from_the_question_under_it():
    text = typed("**{n}. Paper {K}**\n{q}\nAnswer: {a}\n", quiz=[LED[0], *BROKEN[1::2]])
    assert pairs_in(text, "q.md")[0][0].startswith("Paper A: Paris lies on a river.")
