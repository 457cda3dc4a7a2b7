"""Cards that were typed whole, with a question for each category."""

from contextlib import suppress
from pathlib import Path

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from quizzes import RIGHT, pairs_in
from quizzes import typed as typed_with_options

from deckkit import DeckkitError, load_deck

PAIRS = [
    *RIGHT,
    ("Where did Anna and Tom first meet?", "At a bus stop"),
    ("What was their first dance?", "Perfect"),
    ("In what year did Tom propose?", "2022"),
]
CARDS = [PAIRS[:6], PAIRS[6:]]
COLOURS = ["Blue", "Pink", "Yellow", "Brown", "Green", "Orange"]
OWN = ["Places", "Music & Film", "The Early Years", "Words", "Odd Facts", "Hobbies"]
FORMS = [
    "{c}: {q}\nAnswer: {a}",
    "{c}: {q} ({a})",
    "{c} – {q} – {a}",
    "{c}: {q} = {a}",
    "- {c} - {q} → {a}",
    "{n}. **{c}:** {q}\n   **Answer:** {a}",
    "[{c}] {q} / {a}",
    "🎲 {c}: {q}\n→ {a}",
    "{c}\nQ: {q}\nA: {a}\n",
    "{c}: {q}\n{c}: {a}",
]


def side(form, card, names):
    each = enumerate(zip(names, card, strict=True), 1)
    return "\n".join(form.format(n=n, c=c, q=q, a=a) for n, (c, (q, a)) in each)


def typed(form, names=OWN, title="Card {}", cards=CARDS):
    titled = (f"{title.format(n)}\n{side(form, card, names)}" for n, card in enumerate(cards, 1))
    return "\n\n".join(titled)


def cards_in(text, name="q.txt"):
    Path(name).write_text(text, "utf-8")
    return cards_of(load_deck(name))


def cards_of(deck):
    assert not deck.unplaced
    return [[(q.text, q.answer) for q in card.questions] for card in deck.cards]


@pytest.mark.parametrize("form", FORMS)
def test_each_question_keeps_its_card_and_loses_its_tag(form):
    assert cards_in(typed(form)) == CARDS
    deck = load_deck("q.txt")
    assert ([category.name for category in deck.categories], deck.findings) == (OWN, ())


@given(st.permutations(PAIRS), st.sampled_from(["Card {}", "CARTE N°{}", "--- Karte {} ---"]))
def test_any_questions_on_any_cards(pairs, title):
    cards = [pairs[:6], pairs[6:]]
    assert cards_in(typed(FORMS[0], COLOURS, title, cards)) == cards


def test_a_cards_title_is_not_passed_over():
    cards_in(typed(FORMS[0]))
    assert "passed over" not in load_deck("q.txt").notes[0]


def test_a_coloured_dot_is_its_colour():
    assert cards_in(typed("{c} {q}\nAnswer: {a}", "🔵🩷🟡🟤🟢🟠")) == CARDS
    assert [question.category for question in load_deck("q.txt").cards[0].questions][1] == "PC"


def test_each_back_follows_its_front():
    sides = (
        f"Card {n} – {name}\n{side(form, card, COLOURS)}"
        for n, card in enumerate(CARDS, 1)
        for name, form in (("front", "{c}: {q}"), ("back", "{c}: {a}"))
    )
    assert cards_in("\n\n".join(sides)) == CARDS


def test_the_backs_follow_all_the_fronts_in_any_order():
    backs = reversed(typed("{c}: {a}").split("\n\n"))
    assert cards_in("\n\n".join(["QUESTIONS", typed("{c}: {q}"), "ANSWERS", *backs])) == CARDS


def test_a_sheet_with_its_categories_in_front():
    rows = typed('"{c}: {q}",{a}', COLOURS)
    assert cards_in(f"Question,Answer\n{rows}", "q.csv") == CARDS


def test_words_in_front_that_do_not_go_round_stay():
    leads = ["Anagram", "Anagram", "Riddle", "Riddle", "Quote", "Quote", "Lyric", "Lyric", "Lyric"]
    asked = [(f"{lead}: {q}", a) for lead, (q, a) in zip(leads, RIGHT, strict=True)]
    assert pairs_in("\n".join(f"{q}\nAnswer: {a}" for q, a in asked)) == asked


@pytest.mark.parametrize("columns", ["cqa", "cqca"])
def test_a_table_for_each_card_in_word(columns):
    document = docx.Document()
    for number, card in enumerate(CARDS, 1):
        document.add_heading(f"Card {number}")
        table = document.add_table(0, len(columns))
        for c, (q, a) in zip(["G", "E", "H", "AL", "SN", "SL"], card, strict=True):
            for cell, column in zip(table.add_row().cells, columns, strict=True):
                cell.text = {"c": c, "q": q, "a": a}[column]
    document.save("q.docx")
    assert cards_of(load_deck("q.docx")) == CARDS


@pytest.mark.parametrize(
    ("form", "last"),
    [
        ("{c}: {q} ({a})", "Orange: Wimbledon is played on clay. (False)"),
        ("{c}: {q}\nAnswer: {a}", "Orange: Wimbledon is played on clay.\nAnswer: False"),
    ],
)
def test_a_seventh_question_stays_a_question(form, last):
    read = pairs_in(f"{typed(form, COLOURS)}\n{last}")
    assert sorted(read) == sorted([*PAIRS, ("Wimbledon is played on clay.", "False")])


@pytest.mark.parametrize("form", ["{c}\n{q}\n{a}", "{c}: {q}\n{a}"])
@pytest.mark.parametrize("answer", ["Orange", "Card 13"])
def test_an_answer_may_look_like_a_tag_or_a_title(form, answer):
    cards = [[*PAIRS[:5], ("What did Tom draw from the pack?", answer)], PAIRS[6:]]
    assert cards_in(typed(form, COLOURS, cards=cards)) == cards


@given(st.integers(0, 11), st.sampled_from(["", "Card {}"]))
def test_a_line_that_is_missing_from_a_back_shifts_no_answer(missing, title):
    lost = f"{OWN[missing % 6]}: {PAIRS[missing][1]}"
    backs = [line for line in typed("{c}: {a}", title=title).split("\n") if line != lost]
    Path("q.txt").write_text("\n".join([typed("{c}: {q}", title=title), "", *backs]), "utf-8")
    with suppress(DeckkitError):
        deck = load_deck("q.txt")
        assert deck.findings or all(
            q.answer in ("", dict(PAIRS).get(q.text)) for q in deck.questions
        )


def test_kinds_of_question_are_no_categories():
    kinds = ["Anagram", "Odd one out", "Music", "Film", "Maps", "Sport"]
    assert pairs_in(typed(FORMS[0], kinds))[0][0] == f"Anagram: {PAIRS[0][0]}"


@pytest.mark.parametrize("label", ["Question", "Item"])
def test_six_labels_of_each_question_are_no_categories(label):
    assert (
        pairs_in(typed_with_options(label + ": {q}\n{o}\nAnswer: {K}\n", "{X}: {}"))[1][1]
        == RIGHT[1][1]
    )


def test_backs_under_titles_that_disagree_are_not_paired():
    backs = reversed(typed("{c}: {a}", title="The answers for card {}").split("\n\n"))
    with pytest.raises(DeckkitError, match="cannot tell"):
        pairs_in("\n\n".join([typed("{c}: {q}"), *backs]))


def test_a_category_under_each_question_is_no_tag_of_the_next():
    Path("q.txt").write_text(typed("Q: {q}\nA: {a}\n{c}", title=""), "utf-8")
    assert "from the front" not in load_deck("q.txt").notes[0]
