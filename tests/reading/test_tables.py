import re
from pathlib import Path

import pytest
from helpers import HEADER, NAMES, found, read, rows, run, unnumbered, write_csv, write_xlsx
from openpyxl.styles import Font

from deckkit import DeckkitError, load_deck

TABLE = rows()
PAIRS = [row[2:] for row in TABLE]
CARDS = [TABLE[:6], TABLE[6:]]
BY_CATEGORY = {name: PAIRS[index::6] for index, name in enumerate(NAMES)}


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


@pytest.mark.parametrize("count", [2, 5])
def test_a_blank_category_is_not_guessed_from_the_row_above(count):
    write_csv("q.csv", [HEADER[1:], *(r[1:] for r in TABLE[:count]), [None, "What else?", "This"]])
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
        [["Option 1", "Option 2", "Correct"], *([a, "A red herring", 1] for _, a in PAIRS)],
    ],
)
def test_a_sheet_that_does_not_give_questions_and_answers_is_refused(table):
    assert "--columns" in run(f"validate {write_csv('q.csv', table)}", code=2).stderr


def test_a_round_with_no_header_is_read_and_a_sheet_of_scores_is_not():
    second = [[number, f"Capital of land {number}", f"Town {number}", 1] for number in range(1, 5)]
    scores = [[f"The quiz team {name}", 12] for name in "ABC"]
    write_xlsx("q.xlsx", {"Sheet1": [HEADER, *TABLE], "Sheet2": second, "Sheet3": scores})
    assert read("q.xlsx") == [*TABLE, *([None, None, *row[1:3]] for row in second)]


def test_letters_whose_options_were_not_found_are_doubted():
    write_csv("q.csv", [["Question", "Options", "Answer"], *([q, "x or y", "B"] for q, _ in PAIRS)])
    assert ("suspect-cell", "C2") in found("q.csv")


@pytest.mark.parametrize(
    "table",
    [
        [["Question", "Answer"], ["First question", "First answer"], *PAIRS],
        [["Question", "Answer"], *PAIRS, ["Score", "20"]],
        [["Question", "Answer"], *PAIRS, ["Total: 5 + 7", "12"], ["Total Recall", "1990"]],
        [["Host of the quiz Mastermind", "Magnusson"], *PAIRS],
        [[f"Question {number}?", f"Answer {number}"] for number in range(1, 5)],
    ],
)
def test_a_question_that_looks_like_a_header_a_title_or_a_total_is_kept(table):
    pairs = [row for row in table if row != ["Question", "Answer"]]
    assert [row[2:] for row in read(write_csv("q.csv", table))] == pairs


def test_a_title_in_two_cells_is_left_out_with_a_word():
    deck = load_deck(write_csv("q.csv", [["Red Lion Quiz", "12 March"], *PAIRS]))
    assert len(deck.questions) == len(PAIRS)
    assert "row 1 taken for a header" in deck.notes[0]


def test_a_question_without_its_answer_is_reported_beside_a_heading():
    table = [HEADER[2:], ["Pets"], *PAIRS[:3], ["Capital of Chad"], ["Cars"], *PAIRS[3:]]
    assert ("missing-answer", "B6") in found(write_csv("q.csv", table))
    assert read("q.csv")[-1][1] == "Cars"


def test_a_heading_that_only_starts_like_a_label_keeps_its_first_word():
    table = [HEADER[2:], ["Theme-park rides"], *PAIRS[:3], ["Theme - Cars"], *PAIRS[3:]]
    assert {row[1] for row in read(write_csv("q.csv", table))} == {"Theme-park rides", "Cars"}


def test_initials_are_not_taken_for_the_letters_of_options():
    table = [["Who?", "A. Lincoln", "B. Franklin", "A"], ["Who else?", "Ann", "Bob", "B"]]
    write_csv("q.csv", [["Question", "A", "B", "Answer"], *table])
    assert [row[3] for row in read("q.csv")] == ["A. Lincoln", "Bob"]


def test_numbers_that_may_point_at_options_are_doubted():
    table = ([question, "x or y", number % 2 + 1] for number, (question, _) in enumerate(PAIRS))
    write_csv("q.csv", [["Question", "Pick", "Answer"], *table])
    assert ("suspect-cell", "C2") in found("q.csv")


def test_options_with_none_marked_right_are_refused_as_such():
    write_csv("q.csv", [["Question", "Answer 1", "Answer 2"], *([*pair, "x"] for pair in PAIRS)])
    assert "no column says which is right" in run("validate q.csv", code=2).stderr


def test_a_jeopardy_list_keeps_its_clues_as_the_questions():
    table = [[100 * n, f"It is the capital of land {n}", f"What is Town {n}?"] for n in (1, 2, 3)]
    assert read(write_csv("q.csv", table)) == [[None, None, *row[1:]] for row in table]


def test_a_second_question_on_the_row_is_pointed_out():
    header = ["Question", "Answer", "Bonus question", "Bonus answer"]
    deck = load_deck(write_csv("q.csv", [header, PAIRS[0] + PAIRS[1]]))
    assert "questions in C (Bonus question) left out" in deck.notes[0]


def test_tabs_numbered_as_rounds_go_by_their_titles():
    names = [*NAMES[:2], "Food & Drink", "Birds", "Maps", "Odds and ends of all kinds"]
    tabs = {
        f"Round {number}": [[name], HEADER[2:], *pairs]
        for number, (name, pairs) in enumerate(zip(names, BY_CATEGORY.values(), strict=True), 1)
    }
    deck = load_deck(write_xlsx("q.xlsx", tabs))
    assert [category.name for category in deck.categories] == names


def test_files_saved_from_one_workbook_go_by_what_differs_in_their_names():
    names = ["Pets", "Cars", "Maps", "Birds", "Trees", "Hats"]
    for name, pairs in zip(names, BY_CATEGORY.values(), strict=True):
        write_csv(f"folder/Our pub night - {name}.csv", pairs)
    assert [category.name for category in load_deck("folder").categories] == sorted(names)


def test_subjects_over_two_columns_are_their_headers():
    pairs = [["France", "Paris"], ["Kenya", "Nairobi"]]
    assert [row[2:] for row in read(write_csv("q.csv", [["Country", "Capital"], *pairs]))] == pairs


def test_stakes_are_not_card_numbers():
    write_csv("q.csv", [["Value", *HEADER[1:]], *([100 * r[0], *r[1:]] for r in TABLE)])
    assert [card.number for card in load_deck("q.csv").cards] == [1, 2]


def test_a_tab_for_each_card():
    tabs = {f"Card {card[0][0]}": [HEADER[1:], *(row[1:] for row in card)] for card in CARDS[::-1]}
    assert read(write_xlsx("q.xlsx", tabs)) == TABLE


def test_a_markdown_table():
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in (HEADER, [":--"] * 4, *TABLE)]
    Path("q.txt").write_text("\n".join(["Here they are:", "", *lines]))
    assert read("q.txt") == TABLE


def test_each_option_that_is_offered_gives_the_reading_shown_and_spares_the_other_tabs():
    unclear = [["Swali", "Kidokezo", "Jibu"], *AMBIGUOUS[:6]]
    write_xlsx(
        "q.xlsx", {"Sheet1": unclear, "Sheet2": [HEADER[:1:-1], *(p[::-1] for p in PAIRS[6:])]}
    )
    offers = re.findall(
        r"\d\. (.*)\n +Answer: (.*)\n +--columns (.*)", run("validate q.xlsx", 2).stderr
    )
    assert [answer for _, answer, _ in offers] == ["Red0", PAIRS[0][1]]
    for question, answer, option in offers:
        pairs = [row[2:] for row in read("q.xlsx", columns=option)]
        assert (pairs[0], pairs[6:]) == ([question, answer], PAIRS[6:])


def test_no_filled_row_vanishes():
    table = [["My quiz"], HEADER[2:], *PAIRS, ["Sum", 42], ["Total", 13], [None, None, "Ask Ann"]]
    deck = load_deck(write_csv("q.csv", table))
    assert deck.questions[-1].text == "Sum"
    assert [(where.row, text) for where, text in deck.passed_over] == [
        (1, "My quiz"),
        (16, "Total | 13"),
        (17, "Ask Ann"),
    ]
    assert "3 rows passed over" in deck.notes[0]


@pytest.mark.parametrize("mark", ["{}*", "* {}", "{} (correct)", "bold"])
def test_options_in_a_table_with_the_right_one_marked(mark):
    def embolden(sheet):
        for number in range(len(PAIRS) * (mark == "bold")):
            sheet.cell(number + 2, 2 + number % 2).font = Font(bold=True)

    options = [[(mark if "{" in mark else "{}").format(a), "Other"] for _, a in PAIRS]
    table = [
        [q, *(o[::-1] if n % 2 else o)]
        for n, ((q, _), o) in enumerate(zip(PAIRS, options, strict=True))
    ]
    write_xlsx("q.xlsx", [["Question", "A", "B"], *table], embolden)
    assert [row[2:] for row in read("q.xlsx")] == PAIRS


@pytest.mark.parametrize("is_numbered", [True, False])
def test_answers_on_a_second_tab(is_numbered):
    def tab(header, column):
        return [
            ["No", header][1 - is_numbered :],
            *([n % 6 + 1, p[column]][1 - is_numbered :] for n, p in enumerate(PAIRS)),
        ]

    write_xlsx("q.xlsx", {"Quiz": tab("Question", 0), "Key": tab("Answer", 1)})
    assert [row[2:] for row in read("q.xlsx")] == PAIRS
    assert load_deck("q.xlsx").questions[1].cell("answer").sheet == "Key"
    run("validate q.xlsx --annotate copy.xlsx")
    write_xlsx("q.xlsx", {"Quiz": tab("Question", 0), "Key": tab("Answer", 1)[:-1]})
    assert "do not pair off" in run("validate q.xlsx", code=2).stderr


def test_options_that_are_the_letters_q_and_a_do_not_make_a_header():
    table = [[f"Which word is number {n} in the list?", "Six", "Ten", "Two", "B"] for n in range(5)]
    table.insert(4, ["Which letter is in no state's name?", "Q", "Z", "X", "A"])
    answers = [row[3] for row in read(write_csv("quiz.csv", table))]
    assert answers == ["Ten"] * 4 + ["Q", "Ten"]


def test_a_column_of_levels_is_not_taken_for_the_key_to_the_options():
    table = [
        [1 + n // 10, f"Who is number {n}?", f"Agent{n}", f"Spy{n}", f"Cook{n}"] for n in range(30)
    ]
    with pytest.raises(DeckkitError, match="Answer: Agent0"):
        read(write_csv("quiz.csv", table))


@pytest.mark.parametrize("header", [[["Question", "Answer", "Picture"]], []])
def test_a_picture_round_asks_the_same_in_every_row(header):
    rows = [["Who is this?", f"Person {n}", f"{n}.jpg"] for n in range(30)]
    deck = load_deck(write_csv("q.csv", [*header, *rows]))
    assert [[q.text, q.answer] for q in deck.questions] == [row[:2] for row in rows]
    assert "picture in C" in deck.notes[0]


@pytest.mark.parametrize(
    "header",
    [
        *("Also correct", "Auch richtig", "Autres bonnes réponses", "También válido"),
        *("Anche corretta", "Também aceito", "Ook goed", "Również poprawne", "Также верно"),
    ],
)
def test_a_column_of_other_right_answers(header):
    table = [["Question", "Answer", header], ["Who wrote Emma?", "Austen", "Jane"]]
    (question,) = load_deck(write_csv("q.csv", table)).questions
    assert (question.answer, question.accept) == ("Austen", ("Jane",))
