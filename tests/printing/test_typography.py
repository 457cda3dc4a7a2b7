"""How a card's words are set."""

from collections import Counter

import pytest
from helpers import CODES, HEADER, rows, run, write_deck
from pdfs import placed_texts, text_of

from deckkit import Card, Deck, Question, load_deck
from deckkit.deck.settings import Settings
from deckkit.printing.cards.accepted_forms import worth_printing
from deckkit.printing.design import Design
from deckkit.printing.text.fonts import REGULAR
from deckkit.printing.text.paragraphs import Paragraph

HEBREW = "מי כתב את הספר הזה?"


def first_row(question, others="Who?", side="front", **settings):
    rest = (Question(others, "A", code) for code in CODES[1:])
    card = Card(1, (question.replace(category=CODES[0]), *rest))
    return Design(Deck(Settings(**settings), (card,))).face(card, side).rows[0]


@pytest.mark.parametrize(
    ("answer", "form"),
    [
        ("Hans Christian Andersen", "Andersen"),
        ("John F. Kennedy", "John Kennedy"),
        ("Potatoes", "Potato"),
        ("The knot", "Knots"),
        ("147", "One hundred and forty-seven"),
        ("Eight", "8"),
        ("Seahorse", "Sea horse"),
        ("Barings", "Barings Bank"),
    ],
)
def test_a_form_that_anybody_would_accept_is_left_off(answer, form):
    assert worth_printing(answer, [form]) == []


@pytest.mark.parametrize(
    ("answer", "form"),
    [
        ("Myanmar", "Burma"),
        ("12", "Thirteen"),
        ("147", "Forty"),
        ("C++", "C"),
        ("-5", "5"),
        ("3.14", "3"),
        ("Guinea", "Equatorial Guinea"),
        ("Rocky", "Rocky 2"),
        ("♯", "#"),
    ],
)
def test_a_form_that_tells_the_asker_something_is_printed(answer, form):
    assert worth_printing(answer, [form]) == [form]


def test_accepted_forms_keep_together_on_a_line_of_their_own():
    question = Question(
        "Who?", "William the Conqueror", accept=("William I", "William of Normandy")
    )
    assert [line.text for line in first_row(question, side="back").lines] == [
        "William the Conqueror",
        "(or William I; William of Normandy)",
    ]


def neat_lines(text, width):
    paragraph = Paragraph(Design(Deck(Settings(), ())).setter, [(text, REGULAR)], width)
    lines = [line.text for line in paragraph.lines(paragraph.neat_wrap(width), 0, 0, 0, 9, 1)]
    assert " ".join(lines) == text
    return lines


@pytest.mark.parametrize("width", range(16, 30))
def test_lines_do_not_end_in_a_quotation_mark_or_a_number_or_leave_one_short_word(width):
    text = "Which actor in ‘A Long Walk’ ran 42 km along the Seine in 2010?"
    lines = neat_lines(text, width)
    assert not any(line.endswith(("‘A", "42")) for line in lines)
    assert len(lines[-1]) > len("in 2010?")


def test_a_word_too_long_for_its_line_is_hyphenated_in_the_decks_language():
    parts = ["Rindfleisch", "etikettierungs", "überwachungs", "aufgaben", "übertragungs", "gesetz"]
    word = "".join(parts)
    first, second = first_row(Question("?", word), side="back", language="de").lines[:2]
    assert first.text.endswith("-")
    assert word.startswith(first.text[:-1] + second.text.rstrip("-"))
    syllables = "Rind-fleisch-eti-ket-tie-rungs-über-wa-chungs-auf-ga-ben-über-tra-gungs-ge-setz"
    assert any(
        syllables[:n].replace("-", "") == first.text[:-1]
        for n, c in enumerate(syllables)
        if c == "-"
    )
    assert first.size == 12 or len(first.text) > 25


def test_most_of_a_deck_is_in_one_size_and_there_are_few():
    design = Design(load_deck())
    for side in design.sides:
        sizes = Counter(design.face(card, side).size for card in design.deck.cards)
        assert len(sizes) <= 3
        assert sizes[max(sizes)] > 300


@pytest.mark.parametrize(
    ("text", "others", "right_to_left"),
    [
        ("מי כתב את The Lord of the Rings?", "Who?", True),
        ('Who wrote "ألف ليلة وليلة"?', "Who?", False),
        ("NASA נוסדה באיזו שנה?", "Who?", False),
        ("\u200fNASA נוסדה באיזו שנה?", "Who?", True),
        ("NASA נוסדה באיזו שנה?", HEBREW, True),
        ("\u200eWhat does שלום mean?", HEBREW, False),
        ("Who wrote Emma?", HEBREW, False),
    ],
)
def test_the_first_strong_letter_gives_the_direction(text, others, right_to_left):
    assert first_row(Question(text, "A"), others).lines[0].paragraph.right_to_left == right_to_left


def test_in_a_right_to_left_deck_the_chips_stand_on_the_right_with_the_answers_beside_them():
    write_deck([[1, code, f"{n} {HEBREW}", "NASA"] for n, code in enumerate(CODES)])
    design = Design(load_deck("deck"))
    assert all(each.frame.chips.x > each.frame.text.right for each in design.layouts.values())
    run("print deck -o kit --only cards")
    answers = [text for text in placed_texts("kit/cards.pdf")[1] if text.text == "NASA"]
    assert [text.x - text.corner[0] > 60 for text in answers] == [True] * 6


def with_options(question, options, answer="Elbe", others=None):
    table = [[*row[:2], others or row[2], row[3], ""] for row in rows(1)]
    table[0][2:] = question, answer, options
    return write_deck(table, header=[*HEADER, "Options"])


@pytest.mark.parametrize(
    ("question", "option", "is_shown"),
    [
        ("Which of these is in Germany?", "", True),
        ("Which of these is in Germany?", "--options none", False),
        ("What flows through Dresden?", "", False),
        ("What flows through Dresden?", "--options all", True),
    ],
)
def test_options_print_where_they_are_wanted_and_the_back_has_the_letter(
    question, option, is_shown
):
    with_options(question, "Elbe; Seine; Douro")
    said = run(f"print deck -o kit --only cards {option}").stderr
    assert ("--options all prints them" in said) == (not option and not is_shown)
    text = text_of("kit/cards.pdf")
    assert ("A) Douro B) Elbe C) Seine" in text) == is_shown
    assert text.count("B) Elbe") == 2 * is_shown


def test_a_question_that_takes_two_options_prints_with_them_all():
    with_options("Which two flow through Germany?", "Elbe; Seine; Rhine", answer="Elbe; Rhine")
    run("print deck -o kit --only cards")
    text = text_of("kit/cards.pdf")
    assert "A) Elbe B) Rhine C) Seine" in text
    assert "A, B) Elbe; Rhine" in text


def test_options_that_do_not_fit_are_left_off_both_sides_unless_all_were_asked_for():
    long = "; ".join(f"The river {name} " + "and so on " * 25 for name in "XYZ")
    with_options("Which of these is in Germany?", f"Elbe; {long}")
    run("print deck -o kit --only cards")
    assert ")" not in text_of("kit/cards.pdf")
    assert "with its options" in run("print deck -o kit --options all", code=1).stderr


def test_a_statement_says_that_it_is_true_or_false():
    run(f"print {with_options('Bats lay eggs.', '', 'False')} -o kit --only cards")
    assert "True or false: Bats lay eggs." in text_of("kit/cards.pdf")


@pytest.mark.parametrize("width", range(16, 26))
def test_a_line_does_not_end_in_the_letter_of_an_option(width):
    text = "Who first sang it in London? A) Celine Dion B) Madonna C) Cher"
    lines = neat_lines(text, width)
    assert [line for line in lines if line.endswith(")")] == []
