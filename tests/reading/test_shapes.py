"""The same twelve questions, laid out in every way that is read."""

import re

import pytest
from helpers import CODES, HEADER, NAMES, found, read, rows, run, unnumbered, write_csv, write_xlsx
from hypothesis import given
from hypothesis import strategies as st
from real_text import TEXTS

from deckkit import DeckkitError, load_deck

TABLE = rows()
PAIRS = [row[2:] for row in TABLE]
CARDS = [TABLE[:6], TABLE[6:]]
BY_CATEGORY = {name: PAIRS[index::6] for index, name in enumerate(NAMES)}


def wide(card):
    return [text for row in card for text in row[2:]]


NUMBERED = {
    "title and instructions": [
        ["My quiz"],
        ["Write a question", "and its answer"],
        [],
        HEADER,
        *TABLE,
    ],
    "a title that asks": [["Who is the cleverest?"], ["Author:", "Ann"], HEADER, *TABLE],
    "away from A1": [[], [], *([None, None, *row] for row in [HEADER, *TABLE])],
    "repeated header": [HEADER, *CARDS[0], [], HEADER, *CARDS[1]],
    "second table in another order": [
        HEADER,
        *CARDS[0],
        HEADER[::-1],
        *(r[::-1] for r in CARDS[1]),
    ],
    "header sorted into the middle": [*CARDS[0], HEADER, *CARDS[1]],
    "pre-numbered empty rows": [HEADER, *TABLE, *([3, code, " ", ""] for code in CODES)],
    "a total": [HEADER, *TABLE, ["Total", None, 12]],
    "notes at the side": [[*HEADER, None, "Key"], [*TABLE[0], None, "WW is blue"], *TABLE[1:]],
    "card typed once": [HEADER, *([r[0] if r[1] == "WW" else None, *r[1:]] for r in TABLE)],
    "card headings": [
        HEADER[1:],
        ["Card 1"],
        *(r[1:] for r in CARDS[0]),
        ["Card 2"],
        *(r[1:] for r in CARDS[1]),
    ],
    "card numbers in words": [HEADER, *([f"Card #{r[0]:03}", *r[1:]] for r in TABLE)],
    "cards by name": [["Level", *HEADER[1:]], *([f"Year 2 Card {r[0]}", *r[1:]] for r in TABLE)],
    "wordy headers": [
        ["Card no.", "CATEGORY:", "Question text (short!)", "Correct answer"],
        *TABLE,
    ],
    "lookalike headers": [
        ["Question ID", "Question type", *HEADER, "Answer source", "Wrong answer"],
        *([n, "open", *r, "book", "x"] for n, r in enumerate(TABLE)),
    ],
    "no header": TABLE,
    "no header, card typed once": [[r[0] if r[1] == "WW" else None, *r[1:]] for r in TABLE],
    "no header, under front matter": [["My quiz"], ["12 March", None, "Host: Ann"], [], *TABLE],
    "totals along the way": [
        HEADER,
        *CARDS[0],
        [None, None, "Round total", 6],
        *CARDS[1],
        [None, None, "Score", "/12"],
    ],
    "a row per card": [
        [f"{c} {w}" for c in NAMES for w in ("question", "answer")],
        *map(wide, CARDS),
    ],
    "categories as question headers": [
        [w for c in NAMES for w in (c, "Answer")],
        *map(wide, CARDS),
    ],
    "short headers": [
        ["Card", *(f"{c}_{w}" for c in CODES for w in "QA")],
        *([c[0][0], *wide(c)] for c in CARDS),
    ],
    "answers after all questions": [
        [f"{w}{n}" for w in "QA" for n in range(6, 0, -1)],
        *([r[i] for i in (2, 3) for r in c[::-1]] for c in CARDS),
    ],
    "a category in each block": [
        [f"{w} {n}" for n in range(1, 7) for w in HEADER[1:]],
        *([t for r in c[::-1] for t in r[1:]] for c in CARDS),
    ],
    "two header rows": [
        ["Card", *(t for c in NAMES for t in (c, None))],
        [None, *HEADER[2:] * 6],
        *([c[0][0], *wide(c)] for c in CARDS),
    ],
}

UNNUMBERED = {
    "category typed once": [
        HEADER[1:],
        *([n if not i else None, *p] for n, ps in BY_CATEGORY.items() for i, p in enumerate(ps)),
    ],
    "heading rows": [HEADER[2:], *(row for n, ps in BY_CATEGORY.items() for row in ([n], *ps))],
    "heading rows and no header": [row for n, ps in BY_CATEGORY.items() for row in ([n], *ps, [])],
    "a header under each heading": [
        row for n, ps in BY_CATEGORY.items() for row in ([f"{n}:"], HEADER[2:], *ps)
    ],
    "blocks in two bands": [
        row
        for band in (NAMES[:3], NAMES[3:])
        for row in (
            [t for n in band for t in (n, None, None)],
            [*HEADER[2:], None] * 3,
            *([t for n in band for t in (*BY_CATEGORY[n][i], None)] for i in range(2)),
        )
    ],
    "colours as categories": [
        ["Colour", "Q", "A"],
        *(
            [c, *r[2:]]
            for c, r in zip(
                ["Blue", "PINK", "yellow", "brown", "green", "orange"] * 2, TABLE, strict=True
            )
        ),
    ],
    "no header, answer first": [[r[3], r[2], r[1]] for r in TABLE],
    "no header, numbered rows": [[n, *r[1:], "easy"] for n, r in enumerate(TABLE, 1)],
    "choices by letter": [
        ["Category", "Question", "A", "B", "C", "Answer"],
        *([*r[1:3], "x", r[3], "y", "B"] for r in TABLE),
    ],
    "blocks under bare category names": [
        [text for name in NAMES for text in (name, None)],
        *map(wide, CARDS),
    ],
    "rounds": [
        ["No", *HEADER[2:]],
        *(r for n, ps in BY_CATEGORY.items() for r in (["Round 1", n], *([1, *p] for p in ps))),
    ],
    "an instruction under each heading": [
        row for n, ps in BY_CATEGORY.items() for row in ([n], ["No phones."], HEADER[2:], *ps)
    ],
    "questions numbered under Question": [
        ["Category", "Question", "Text", "Answer"],
        *([r[1], n, *r[2:]] for n, r in enumerate(TABLE, 1)),
    ],
    "choices in Russian": [
        ["Категория", "Вопрос", "Вариант А", "Вариант Б", "Ответ"],
        *([*r[1:3], "x", r[3], "Б"] for r in TABLE),
    ],
    "choices under one header": [
        ["Category", "Question", "Options", None, "Key"],
        *([*r[1:3], "x", r[3], "b)"] for r in TABLE),
    ],
    "choices in reverse order": [
        ["Correct answer(s)", "Answer 2", "Answer 1", "Question (keep it short)", "Category"],
        *([2, r[3], "x", r[2], r[1]] for r in TABLE),
    ],
    "choices, some optional": [
        ["Category", "Question", "Answer 1", "Answer 2 (Optional)", "Correct Answer(s) (Only #)"],
        *([*r[1:3], "x", r[3], 2] for r in TABLE),
    ],
    "choices from zero": [
        ["Category", "Stem", "option0", "option1", "option2", "Answer"],
        *([*r[1:3], "x", r[3], "y", 1] for r in TABLE),
    ],
    "choices with their letters": [
        ["Category", "Question", "A", "B", "Answer"],
        *([*r[1:3], "A. x", f"B. {r[3]}", f"B) {r[3]}" if r[0] == 1 else "b"] for r in TABLE),
    ],
    "choices in one cell": [
        ["Category", "Question", "Options", "Answer"],
        *([*r[1:3], f"A) x, B) {r[3]}" if r[0] == 1 else f"x; {r[3]}", "B"] for r in TABLE),
    ],
    "choices with no header": [[*r[1:3], f"x{r[3]}", r[3], f"y{r[3]}", "B"] for r in TABLE],
    "choices under an unknown header": [
        ["Luokka", "Kysymys", "A", "B", "Answer"],
        *([*r[1:3], "x", r[3], "B"] for r in TABLE),
    ],
    "a template's explanations": [
        HEADER[1:],
        [None, "Text of the question (required)", "Put the answer in this cell"],
        *(r[1:] for r in TABLE),
    ],
    "a form's responses": [
        ["Email", "Write your question here", "What is the answer?", "Which category is it in?"],
        *(["ann@example.com", *r[2:], r[1]] for r in TABLE),
    ],
    "a form that mentions the question in every prompt": [
        [
            "Pick a category for your question",
            "Write your trivia question here",
            "Answer to your question",
            "Where did you find the answer?",
        ],
        *([*r[1:], "In a book"] for r in TABLE),
    ],
    "a form with choices": [
        ["Your question", "Option A", "Option B", "Which option is correct?", "Category"],
        *([r[2], "x", r[3], "B", r[1]] for r in TABLE),
    ],
    "headings with trimmings": [
        row
        for form, (name, pairs) in zip(
            ["1. {}", "{} Round", "Round 3: {} (2 points)"] * 2, BY_CATEGORY.items(), strict=True
        )
        for row in ([form.format(name)], *pairs)
    ],
    "numbered blocks under bare category names": [
        [text for name in NAMES for text in (name, None, None)],
        *([text for row in card for text in (row[0], *row[2:])] for card in CARDS),
    ],
    "the question's category": [["Question category", *HEADER[2:]], *(r[1:] for r in TABLE)],
    "a round's number and title": [
        ["Round", "Round title", *HEADER[2:]],
        *([CODES.index(r[1]) + 1, *r[1:]] for r in TABLE),
    ],
    "categories under an odd header": [["Card type", *HEADER[2:]], *(r[1:] for r in TABLE)],
    "a round in each header": [
        row
        for number, (name, pairs) in enumerate(BY_CATEGORY.items(), 1)
        for row in ([f"Round {number}: {name}", *HEADER[2:]], *([1, *pair] for pair in pairs))
    ],
    "a note under each heading, and points beside it": [
        ["#", *HEADER[2:], "Points"],
        *(
            row
            for name, pairs in BY_CATEGORY.items()
            for row in ([None, name, None, 2], ["Play it twice"], *([1, *p, 1] for p in pairs))
        ),
    ],
    "ditto marks and a score line": [
        HEADER[1:],
        *(['"' if i else n, *p] for n, ps in BY_CATEGORY.items() for i, p in enumerate(ps)),
        [None, "Score:", "/12"],
    ],
    "labels beside each text": [
        [f"Q{number}", r[2], f"A{number}", r[3], r[1]] for number, r in enumerate(TABLE, 1)
    ],
    "no header, and who wrote it": [["Dad", *r[2:], r[1]] for r in TABLE],
    "no header, six to a row": [[card[0][0], *wide(card)] for card in CARDS],
    "two bands under bare category names": [
        row
        for band in (NAMES[:3], NAMES[3:])
        for row in (
            [t for n in band for t in (n, None)],
            *([t for n in band for t in BY_CATEGORY[n][i]] for i in range(2)),
        )
    ],
    "choices by text": [
        ["Category", "Question", "Option 1", "Option 2", "Correct"],
        *([*r[1:3], "x", r[3], r[3]] for r in TABLE),
    ],
}


@pytest.mark.parametrize("write", [write_csv, write_xlsx])
@pytest.mark.parametrize("shape", [*NUMBERED, *UNNUMBERED])
def test_shapes(shape, write):
    table = (NUMBERED | UNNUMBERED)[shape]
    width = max(map(len, table))
    write("q.xlsx", [[*row, *[None] * (width - len(row))] for row in table])
    if shape in NUMBERED:
        assert read("q.xlsx") == TABLE
    assert unnumbered(read("q.xlsx")) == unnumbered(TABLE)
    assert not found("q.xlsx")


def with_text(table, pairs):
    """The same layout, with other questions and answers."""
    swaps = {
        old: new for both in zip(PAIRS, pairs, strict=True) for old, new in zip(*both, strict=True)
    }
    stand_in = re.compile("|".join(map(re.escape, swaps)))
    return [
        [stand_in.sub(lambda m: swaps[m[0]], c) if isinstance(c, str) else c for c in row]
        for row in table
    ]


# With no question marks, nothing in these says for sure which texts are the questions.
ASKED_ABOUT = {("statements", "no header, six to a row")}


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("shape", [*NUMBERED, *UNNUMBERED])
@pytest.mark.slow
def test_shapes_with_real_text(shape, text):
    table = with_text((NUMBERED | UNNUMBERED)[shape], TEXTS[text])
    width = max(map(len, table))
    write_csv("q.csv", [[*row, *[None] * (width - len(row))] for row in table])
    if (text, shape) in ASKED_ABOUT:
        assert "--columns" in run("validate q.csv", code=2).stderr
    else:
        assert unnumbered(read("q.csv")) == unnumbered(with_text(TABLE, TEXTS[text]))


def test_a_shifted_row_of_a_whole_card_is_tied_to_that_card():
    path = write_csv("q.csv", NUMBERED["a row per card"])
    path.write_text(path.read_text().replace("item 2ww", "item, 2ww"))
    assert [(f.rule, f.card) for f in load_deck(path).findings] == [("extra-cells", 2)]


NOISE = [
    [],
    ["Quiz night"],
    ["Friday 12 March"],
    ["Please do not edit this sheet."],
    ["Good luck!"],
]


@given(
    st.lists(
        st.sampled_from([p for ps in TEXTS.values() for p in ps]),
        min_size=12,
        max_size=12,
        unique_by=str,
    ),
    st.sampled_from([*NUMBERED, *UNNUMBERED]),
    st.lists(st.sampled_from(NOISE), max_size=2),
    st.lists(st.sampled_from(NOISE), max_size=2),
    st.sampled_from(",;\t"),
)
def test_any_table_is_that_deck_or_a_refusal_never_another_deck(
    pairs, shape, above, below, separator
):
    table = [*above, [], *with_text((NUMBERED | UNNUMBERED)[shape], pairs), [], *below]
    width = max(map(len, table))
    write_csv("q.csv", [[*row, *[None] * (width - len(row))] for row in table], delimiter=separator)
    try:
        deck = load_deck("q.csv")
    except DeckkitError as refusal:
        assert refusal.reason == "unclear-columns"
        return
    assert sorted([q.text, q.answer] for q in deck.questions if q.is_complete) == sorted(pairs)
