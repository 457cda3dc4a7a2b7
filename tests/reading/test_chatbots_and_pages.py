"""Quizzes as a chatbot writes them, and as they are copied from a web page."""

from pathlib import Path

import pytest
from quizzes import CLAIMS, RIGHT, pairs_in, typed

from deckkit import load_deck

LABELLED = "{n}. {q}\n**Answer:** {a}"
FACT = "Few people get this right!"


def deck_of(text, name="q.md"):
    Path(name).write_text(text, "utf-8")
    return load_deck(name)


def assert_clean(text, name="q.md", right=RIGHT):
    deck = deck_of(text, name)
    assert ([(q.text, q.answer) for q in deck.questions], deck.findings) == (right, ())
    return deck


@pytest.mark.parametrize("name", ["q.md", "q.txt"])
@pytest.mark.parametrize(
    "form",
    [
        "{n}. [cite_start]{q} [cite: 1]\n[cite_start]Answer: {a} [cite: 1, 2]\n",
        "{n}. {q}\nAnswer: {a} ([A site](https://example.org/a?utm_source=chat))\n",
        "{n}. {q}\nAnswer: {a} :contentReference[oaicite:0]{{index=0}}\n",
        "{n}. {q}\nAnswer: {a}【4:2†source】\n",
        "{n}. {q}\nAnswer: {a}[1]\n\n[1] https://example.org\n",
        "{n}. {q}\nAnswer: {a} 🪐\n",
        "{n}. {q} (Answer: {a}) 🕷️\n",
        "{n}. {q}\nAnswer: {a}\nDid you know? Few people do.\n",
        "{n}. {q}\nAnswer: {a}\n\n⸻\n",
    ],
)
def test_what_comes_along_with_a_question_does_not_print(form, name):
    assert_clean(typed(form), name)


@pytest.mark.parametrize("form", ["**Answer: {a}** — %s", "Answer: **{a}** (%s)"])
def test_a_sentence_after_an_answer_in_bold_type_explains_it(form):
    deck = assert_clean(typed("{n}. {q}\n" + form % FACT + "\n"))
    assert {question.extras["Explanation"] for question in deck.questions} == {FACT}


def test_a_few_words_after_an_answer_in_bold_type_are_part_of_it():
    text = typed("{n}. {q}\nAnswer: **{a}** (or near enough)\n")
    assert pairs_in(text, "q.md") == [(q, f"{a} (or near enough)") for q, a in RIGHT]


@pytest.mark.parametrize("label", ["", "Answer: "])
@pytest.mark.parametrize("between", ["Advertisement", "Westend61//Getty Images"])
def test_an_advert_above_an_answer_is_passed_over(between, label):
    blocks = [
        f"{n}. {q}\n\n{between * (n % 4 == 0)}\n\n{label}{a}" for n, (q, a) in enumerate(RIGHT, 1)
    ]
    assert "2 lines passed over" in assert_clean("\n\n".join(blocks), "q.txt").notes[0]


@pytest.mark.parametrize(
    "typed_as",
    [
        "Who wrote Dracula?\nAdvertisement\n\nBram Stoker",
        "Who wrote Dracula? Getty Images\nBram Stoker",
        "Who wrote Dracula?\nBram Stoker[3]",
        "Who wrote Dracula?\nBram Stoker (https://example.org/stoker)",
        "Who wrote Dracula?\nBram StokerRelated: 50 riddles",
    ],
)
def test_a_lone_leftover_from_a_page_is_reported(typed_as):
    (finding,) = deck_of(typed("{n}. {q}\n{a}\n") + f"\n10. {typed_as}", "q.txt").findings
    assert "from a web page" in finding.message


def test_an_index_in_code_is_no_citation():
    assert not deck_of(typed(LABELLED) + "\n10. What is the second item?\nAnswer: xs[1]").findings


@pytest.mark.parametrize(
    "offer",
    ["Would you like me to add a harder round?", "Want more? I can make a printable version!"],
)
def test_a_closing_offer_is_no_question(offer):
    assert_clean(typed("{q}\nAnswer: {a}\n") + f"\n{offer}", "q.txt")


def test_a_phrase_book_keeps_its_offers():
    phrases = [*RIGHT, ("Would you like some tea?", "¿Quieres té?")]
    assert pairs_in("\n".join(f"{q}\nAnswer: {a}\n" for q, a in phrases)) == phrases


@pytest.mark.parametrize(
    "form", ["{n}. {q} ({a} – Ask a zoologist.)", "{n}. **{q}**\n   ❌ **{a}** – Ask a zoologist."]
)
def test_a_verdict_with_a_reason_is_not_cut_at_its_dash(form):
    lines = (form.format(n=n, q=q, a=a) for n, (q, a) in enumerate(CLAIMS, 1))
    read = pairs_in("## True or false?\n\n" + "\n".join(lines), "q.md")
    assert [(question, answer.split()[0]) for question, answer in read] == CLAIMS


def test_a_key_with_no_numbers_passes_over_the_titles_of_rounds():
    asked, answers = ([pair[side] for pair in RIGHT] for side in (0, 1))
    lines = ["Round 1: Easy", *asked[:4], "Round 2: Hard", *asked[4:], "Answer Key", *answers]
    assert pairs_in("\n\n".join([*lines, "Have fun!"])) == RIGHT
