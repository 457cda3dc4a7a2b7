"""Lists whose writers did not keep to one way of typing a question."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckkit import DeckkitError, load_deck

FORMS = {
    "after": "{q} {a}",
    "dash": "{q} - {a}",
    "below": "{q}\n{a}",
    "label beside": "{q} Answer: {a}",
    "label below": "{q}\nAnswer: {a}",
    "marked": "{q}\na) Nobody\nb) {a}*\nc) Others",
}
PAIRS = [(f"Who lives at number {n}?", f"Aunt {chr(65 + n)}na") for n in range(12)]


def deck_of(items, gap="\n"):
    Path("q.txt").write_text(gap.join(items), "utf-8")
    return load_deck("q.txt")


def pairs_of(deck):
    return [(question.text, question.answer) for question in deck.questions]


def typed(form):
    return [FORMS[form].format(q=q, a=a) for q, a in PAIRS]


@pytest.mark.parametrize("usual", FORMS)
@pytest.mark.parametrize("odd", FORMS)
def test_one_question_may_be_typed_in_another_way(usual, odd):
    items = typed(usual)
    items[5] = typed(odd)[5]
    assert pairs_of(deck_of(items)) == PAIRS


@settings(max_examples=25)
@given(
    st.lists(st.sampled_from(sorted(FORMS)), min_size=12, max_size=12),
    st.booleans(),
    st.sampled_from(["\n", "\n\n"]),
)
def test_any_mixture_is_that_deck_or_a_refusal(forms, is_numbered, gap):
    items = [f"{n + 1}. " * is_numbered + typed(form)[n] for n, form in enumerate(forms)]
    try:
        assert pairs_of(deck_of(items, gap)) == PAIRS
    except DeckkitError as refusal:
        assert refusal.reason == "unclear-columns"


@pytest.mark.parametrize("between", [" ", " Answer: ", "\nAnswer: ", " - "])
@pytest.mark.parametrize(
    "pair",
    [
        ("True or false: Mom has met Dr. No.", "True"),
        ("Lily's teacher this year is ____.", "Mrs. Patel"),
        ("Name the hamster who escaped twice.", "Houdini"),
    ],
)
def test_a_question_needs_no_question_mark(pair, between):
    items = typed("after")
    items.insert(4, between.join(pair))
    deck = deck_of(items)
    assert (pairs_of(deck), deck.findings) == ([*PAIRS[:4], pair, *PAIRS[4:]], ())


@pytest.mark.parametrize("usual", FORMS)
@pytest.mark.parametrize("between", [" Answer: ", "\nAnswer: "])
def test_a_label_makes_any_line_a_question(usual, between):
    items, pair = typed(usual), ("The capital of Peru", "Lima")
    items.insert(4, between.join(pair))
    deck = deck_of(items)
    if (usual, between) == ("below", "\nAnswer: "):
        # It could as well be one question of three lines.
        assert [finding.location.row for finding in deck.findings] == [7]
    else:
        assert pairs_of(deck) == [*PAIRS[:4], pair, *PAIRS[4:]]


def test_a_label_settles_a_line_that_splits_in_two_places():
    deck = deck_of([*typed("after"), 'Who said "Are we there yet?" all day? Answer: Lily'])
    assert (deck.questions[-1].answer, deck.findings) == ("Lily", ())


@pytest.mark.parametrize("answer", ["A. Lincoln", "R2-D2", "O. Henry", "Key - West"])
def test_an_initial_is_no_label(answer):
    assert deck_of([*typed("below"), f"Who is it?\n{answer}"]).questions[-1].answer == answer


def test_an_unread_line_among_questions_has_a_finding_and_a_title_has_none():
    items = ["Our quiz for the long weekend", *typed("after"), "todo: add some about Nana"]
    items.insert(5, "The first car we had was green")
    (finding,) = deck_of(items).findings
    assert (finding.location.row, '"Answer:"' in finding.message) == (6, True)


def test_a_bare_line_among_labelled_answers_may_be_a_hint():
    deck = deck_of([*typed("label below"), "Who wrote Dracula?\nThink of Ireland"])
    assert [finding.location.row for finding in deck.findings] == [26]


@pytest.mark.parametrize("aside", ["(2 points)", "Name both."])
def test_an_aside_is_not_the_missing_answer(aside):
    deck = deck_of([*typed("label below"), f"Who wrote it? {aside}"])
    assert (pairs_of(deck), len(deck.findings)) == (PAIRS, 1)


def test_options_beside_the_question_with_their_key_below():
    items = [f"{q} a.206 b.{a} c.Nobody\nb" for q, a in PAIRS]
    assert pairs_of(deck_of(items)) == PAIRS


def test_labelled_questions_with_a_key_of_bare_numbers():
    asked = [f"Q{n}. {q}\nA. Nobody\nB. Al\nC. Cy\nD. {a}" for n, (q, a) in enumerate(PAIRS, 1)]
    key = [f"{n}. d" for n in range(1, 13)]
    assert pairs_of(deck_of([*asked, "Answers", *key])) == PAIRS


def test_many_lines_labelled_as_the_answer_are_doubted():
    odd = "Who is it?\nAnswer: Ann\nAnswer: Bo\nAnswer: Cy"
    assert 26 in [
        finding.location.row for finding in deck_of([*typed("label below"), odd]).findings
    ]


@pytest.mark.parametrize(
    "form",
    ["{q}\nNobody\n{a}\nOthers\nB", "{q}\n• [-] a) Nobody\n• [+] b) {a}", "{q}\na) C++\nb) {a}+++"],
)
def test_more_ways_to_give_the_right_option(form):
    assert pairs_of(deck_of([form.format(q=q, a=a) for q, a in PAIRS])) == PAIRS


@pytest.mark.parametrize("title", ["## {}", "{}", "Round 1: {}"])
@pytest.mark.parametrize("number", ["", "1. "])
def test_a_title_is_not_the_start_of_the_question_under_it(title, number):
    items = [number + item for item in typed("label below")[:6]]
    for index, name in enumerate(["Holidays", "Pets", "School"]):
        items[2 * index] = f"\n{title.format(name)}\n{items[2 * index]}"
    assert pairs_of(deck_of(items)) == PAIRS[:6]


def test_tasks_among_questions_with_their_answers_below():
    pairs = [
        (f"Name the winner of week {n}.", a) if n % 3 else (q, a)
        for n, (q, a) in enumerate(PAIRS[:7])
    ]
    assert pairs_of(deck_of(["My quiz", *map("\n".join, pairs)])) == pairs
