import re
from pathlib import Path

import pytest
from helpers import CODES, HEADER, NAMES, found, read, rows, run, unnumbered, write_csv, write_xlsx

from deckkit import load_deck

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


@pytest.mark.parametrize(
    "header",
    [
        "Carte,Catégorie,Question,Réponse",
        "Karte,Kategorie,Frage,Richtige Antwort",
        "Tarjeta,Categoría,Pregunta,Respuesta correcta",
        "Carta,Categoria,Domanda,Risposta",
        "Cartão,Categoria,Pergunta,Resposta",
        "Kaart,Categorie,Vraag,Antwoord",
        "Karta,Kategoria,Pytanie,Odpowiedź",
        "Номер карточки,Категория,Вопрос,Ответ",
    ],
)
def test_headers_in_other_languages(header):
    assert read(write_csv("q.csv", [header.split(","), *TABLE])) == TABLE


def test_a_sheet_or_a_file_for_each_category_beside_instructions():
    sheets = {
        f"{n} {name}": [HEADER[2:], *pairs] for n, (name, pairs) in enumerate(BY_CATEGORY.items())
    }
    write_xlsx("q.xlsx", {"Start here": [["Step 1", "Write"], ["Step 2", "Print"]], **sheets})
    for name, pairs in BY_CATEGORY.items():
        write_csv(f"folder/{name.lower().replace(' ', '_')}_questions.csv", pairs)
    Path("folder/README.txt").write_text("These are my questions, all of them.")
    Path("folder/~$open.xlsx").write_bytes(b"\0lock")
    assert unnumbered(read("q.xlsx")) == unnumbered(read("folder")) == unnumbered(TABLE)
    assert "Start here: skipped" in run("export q.xlsx --to json").stderr


def test_a_blank_card_cell_means_not_yet_dealt_where_numbers_repeat():
    write_csv("q.csv", [HEADER, *TABLE[:11], [None, *TABLE[11][1:]]])
    assert read("q.csv")[-1] == [None, *TABLE[11][1:]]


def test_a_blank_category_is_not_guessed_from_the_row_above():
    write_csv("q.csv", [HEADER[1:], *(row[1:] for row in TABLE[:5]), [None, "What else?", "This"]])
    assert read("q.csv")[-1] == [None, None, "What else?", "This"]


def test_a_short_question_without_its_answer_is_not_taken_for_a_heading():
    write_csv("q.csv", [HEADER[2:], *PAIRS[:3], ["Name a fruit", ""], *PAIRS[3:]])
    assert ("missing-answer", "B5") in found("q.csv")


def test_two_columns_of_text_are_never_ambiguous():
    pairs = [["dog", "le chien"], ["cat", "le chat"], ["sky", "blue"]]
    assert [row[2:] for row in read(write_csv("a.csv", pairs))] == pairs
    write_csv("b.csv", [["Kysymys", "Vastaus"], *PAIRS])
    assert [row[2:] for row in read("b.csv")] == PAIRS


def test_kahoot_template_with_numbers_as_options():
    header = [
        None,
        "Question - max 120 characters",
        *(f"Answer {n} - max 75 characters" for n in range(1, 5)),
    ]
    header += [
        "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
        "Correct answer(s) - choose at least one",
    ]
    table = [
        [1, "Two and two?", 4, 3, 2, 1, 20, 1],
        [2, "A fruit?", "Fig", "Oak", "Yew", "Plum", 20, "1,4"],
        [3],
    ]
    deck = load_deck(
        write_xlsx(
            "q.xlsx",
            [
                [None, "Quiz template"],
                [None, "Add questions, at least two answer alternatives"],
                header,
                *table,
            ],
        )
    )
    assert [(q.answer, q.accept) for q in deck.questions] == [("4", ()), ("Fig", ("Plum",))]


def test_a_slip_in_a_difficulty_is_doubted_and_an_editors_own_word_is_not():
    levels = ["easy", "Medium", "meduim", "fiendish", "very easy", "400"]
    write_csv("q.csv", [[*HEADER, "Difficulty"], *([*r, levels[n]] for n, r in enumerate(rows(1)))])
    assert found("q.csv") == {("suspect-cell", "E4")}


def test_other_columns_are_kept():
    write_csv(
        "q.csv",
        [
            [*HEADER, "Level", "Source", "Also accept", "Fun"],
            [*TABLE[0], "Hard", "Atlas", "a; b", "yes"],
        ],
    )
    question = load_deck("q.csv").questions[0]
    assert (question.level, question.accept) == (3, ("a", "b"))
    assert question.extras == {"Source": "Atlas", "Fun": "yes"}


@pytest.mark.parametrize(
    ("line", "is_shifted"),
    [
        ("3,WW,Paris, Texas is where?,USA,note", True),
        ("3,WW,Paris, Texas is where?,USA,", True),
        ("3,WW,How many?,1,000,note", True),
        ("3,WW,Is this fine?,Yes,,", False),
    ],
)
def test_a_stray_separator_is_caught(line, is_shifted):
    path = write_csv("q.csv", [[*HEADER, "Notes"], *([*row, ""] for row in TABLE)])
    path.write_text(path.read_text() + line)
    assert ("extra-cells" in {rule for rule, _ in found(path)}) == is_shifted


AMBIGUOUS = [[question, f"Red{n}", answer] for n, (question, answer) in enumerate(PAIRS)]


def test_an_ambiguous_sheet_is_refused_with_its_first_rows_and_an_option_that_works():
    message = run(f"validate {write_csv('q.csv', AMBIGUOUS)}", code=2).stderr
    assert "Red0" in message
    assert "12 questions" in run("validate q.csv " + re.search("--columns .*", message)[0]).stdout


@pytest.mark.parametrize(
    "columns", ["question=A,answer=C", "question=1, answer=3", "question,-,answer"]
)
def test_columns_can_be_given_as_an_option_or_in_the_settings(columns):
    write_csv("deck/q.csv", AMBIGUOUS)
    assert [row[2:] for row in read("deck/q.csv", columns=columns)] == PAIRS
    Path("deck/deck.toml").write_text(f'[sheets]\ncolumns = "{columns}"')
    assert [row[2:] for row in read("deck")] == PAIRS


def test_columns_can_name_headers():
    write_csv("q.csv", [["Front side", "Hint", "Back side"], *AMBIGUOUS])
    assert [
        row[2:] for row in read("q.csv", columns="question=front side,answer=Back side")
    ] == PAIRS


@pytest.mark.parametrize(
    "table",
    [
        [HEADER[:3], *(row[:3] for row in TABLE)],
        [["Question", "Answer 1", "Answer 2", "Answer 3"], *([q, a, "x", "y"] for q, a in PAIRS)],
        [[question] for question, _ in PAIRS],
    ],
)
def test_a_sheet_that_does_not_give_the_answers_is_refused(table):
    assert "--columns" in run(f"validate {write_csv('q.csv', table)}", code=2).stderr


def test_a_round_with_no_header_is_read_and_a_sheet_of_scores_is_not():
    second = [[number, f"Capital of land {number}", f"Town {number}", 1] for number in range(1, 5)]
    scores = [[f"The quiz team {name}", 12] for name in "ABC"]
    write_xlsx("q.xlsx", {"Sheet1": [HEADER, *TABLE], "Sheet2": second, "Sheet3": scores})
    assert read("q.xlsx") == [*TABLE, *([None, None, *row[1:3]] for row in second)]


def test_letters_whose_options_were_not_found_are_doubted():
    write_csv(
        "q.csv", [["Question", "Options", "Answer"], *([q, "A) x B) y", "B"] for q, _ in PAIRS)]
    )
    assert ("suspect-cell", "C2") in found("q.csv")


def test_a_shifted_row_of_a_whole_card_is_tied_to_that_card():
    path = write_csv("q.csv", NUMBERED["a row per card"])
    path.write_text(path.read_text().replace("item 2ww", "item, 2ww"))
    assert [(f.rule, f.card) for f in load_deck(path).findings] == [("extra-cells", 2)]
