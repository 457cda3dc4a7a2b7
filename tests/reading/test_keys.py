"""However a file says which option is right, that one is read, or deckkit asks."""

import json
from pathlib import Path

import pytest
from helpers import found, write_csv

from deckkit import DeckkitError, load_deck

QUIZ = [
    ("What is the capital of France?", ["Rome", "Paris", "Oslo"], 1),
    ("Who wrote Emma?", ["Austen", "Eliot", "Woolf"], 0),
    ("Which planet is red?", ["Venus", "Pluto", "Mars"], 2),
    ("Who painted Guernica?", ["Dalí", "Picasso", "Goya"], 1),
]
RIGHT = [(question, options[place]) for question, options, place in QUIZ]


def flags(place):
    return [n == place for n in range(3)]


def pairs(path, **options):
    return [(q.text, q.answer) for q in load_deck(path, **options).questions]


def write_json(records):
    Path("q.json").write_text(json.dumps(records))
    return "q.json"


TABLES = {
    "question,a,b,c,a_correct,b_correct,c_correct": lambda q, o, k: [[q, *o, *flags(k)]],
    "question,answer1,points1,answer2,points2,answer3,points3": lambda q, o, k: [
        [q, *(cell for n in range(3) for cell in (o[n], int(n == k)))]
    ],
    "question,answer,is_correct": lambda q, o, k: [[q, o[n], n == k] for n in range(3)],
    "Question,Option,Correct": lambda q, o, k: [
        [q * (n == 0), o[n], "x" * (n == k)] for n in range(3)
    ],
    "question,options,answer": lambda q, o, k: [[q, str(o), k]],
    "question,r1,r2,r3,answer": lambda q, o, k: [[q, *o, f"r{k + 1}"]],
    "question,one,two,three,answer": lambda q, o, k: [[q, *o, ["one", "two", "three"][k]]],
}
RECORDS = {
    "flag by text": lambda o, k: {"answers": dict(zip(o, flags(k), strict=True))},
    "list of flags": lambda o, k: {"options": o, "correct": flags(k)},
    "names": lambda o, k: {"options": dict(zip("cba", o, strict=True)), "answer": "cba"[k]},
    "ids": lambda o, k: {
        "options": [{"id": 12 - n, "text": o[n]} for n in range(3)],
        "correctOptionId": 12 - k,
    },
    "places beside ids": lambda o, k: {
        "options": [{"id": n + 1, "text": o[n]} for n in range(3)],
        "answer": k,
    },
    "alternatives": lambda o, k: {"alternatives": o, "answer": k},
    "right and wrong": lambda o, k: {"answers": {"correct": o[k], "wrong": o[:k] + o[k + 1 :]}},
}


@pytest.mark.parametrize("header", TABLES)
def test_tables(header):
    rows = [row for question in QUIZ for row in TABLES[header](*question)]
    assert pairs(write_csv("q.csv", [header.split(","), *rows])) == RIGHT
    assert [len(q.options) for q in load_deck("q.csv").questions] == [3] * 4


@pytest.mark.parametrize("shape", RECORDS)
def test_records(shape):
    assert pairs(write_json([{"question": q, **RECORDS[shape](o, k)} for q, o, k in QUIZ])) == RIGHT


def test_records_as_columns_and_as_plain_lists():
    questions, answers = zip(*RIGHT, strict=True)
    assert pairs(write_json({"questions": questions, "answers": answers})) == RIGHT
    assert pairs(write_json(QUIZ)) == RIGHT


def keyed(keys):
    options = ["Venus", "Mars", "Pluto"]
    return write_json(
        [
            {"question": f"Which is {n}?", "options": options, "answer": k}
            for n, k in enumerate(keys)
        ]
    )


@pytest.mark.parametrize(("last_key", "answer"), [(0, "Mars"), (3, "Venus")])
def test_one_key_far_down_settles_how_all_count(last_key, answer):
    assert pairs(keyed([1, 2] * 100 + [last_key]))[0][1] == answer


@pytest.mark.parametrize("keys", [[1, 2], [1, 2, 0, 3]])
def test_keys_that_could_count_either_way_are_doubted_until_told(keys):
    assert ("suspect-cell", "E2") in found(keyed(keys))
    assert pairs("q.json", columns="first=0")[0][1] == "Mars"
    assert pairs("q.json", columns="question=A,answer=E,first=1")[0][1] == "Venus"


def test_an_index_counts_from_zero():
    records = [{"question": q, "options": [*o, "None"], "correctIndex": k} for q, o, k in QUIZ if k]
    assert pairs(write_json(records)) == [RIGHT[0], *RIGHT[2:]]


def test_a_sheet_with_headed_options_counts_from_one_and_says_so():
    rows = [[q, *o, "Nobody", k + 1] for q, o, k in QUIZ]
    assert pairs(write_csv("q.csv", [["Question", *"ABCD", "Correct"], *rows])) == RIGHT
    assert "options counted from 1" in load_deck("q.csv").notes[0]


def test_a_key_to_options_that_run_together_is_an_error():
    rows = [[q, " ".join(o), k + 1] for q, o, k in QUIZ]
    write_csv("q.csv", [["Question", "Options", "Answer"], *rows])
    assert not any(answer for _, answer in pairs("q.csv"))
    assert ("suspect-cell", "C2") in found("q.csv")


def test_options_with_no_key_are_a_question_though_some_are_missing():
    rows = [[q, *o] for q, o, _ in QUIZ[:3]]
    with pytest.raises(DeckkitError, match="cannot tell"):
        load_deck(write_csv("q.csv", [*rows, ["Who wrote Ulysses?", "Joyce"]]))


def test_letters_run_together_mean_that_the_answer_takes_all():
    rows = [[q, *o, "ABC"[k]] for q, o, k in QUIZ]
    both = ["Which two are planets?", "Mars", "Moon", "Venus", "AC"]
    write_csv("q.csv", [["Question", *"ABC", "Answer"], *rows, both])
    assert pairs("q.csv") == [*RIGHT, (both[0], "Mars; Venus")]
    options = dict(zip("ABC", both[1:4], strict=True))
    write_json([{"question": both[0], "options": options, "answer": ["A", "C"]}])
    assert pairs("q.json") == [(both[0], "Mars; Venus")]


def test_lists_that_mostly_hold_one_answer_are_not_options():
    records = [{"question": q, "answers": [a]} for q, a in RIGHT]
    records[1]["answers"].append("Jane Austen")
    assert pairs(write_json(records)) == RIGHT
    assert load_deck("q.json").questions[1].accept == ("Jane Austen",)


def test_text_beside_options_is_the_question():
    records = [{"text": q, "options": o, "correct": k} for q, o, k in QUIZ]
    assert pairs(write_json({"questions": records})) == RIGHT


def test_unheaded_numbers_that_are_not_all_keys_are_a_question():
    levels = [1, 3, 2, 2, 1, 3, 5, 2, 1, 3]
    rows = [[f"Who is {n}?", f"Ann {n}", f"Bo {n}", f"Cy {n}", k] for n, k in enumerate(levels)]
    with pytest.raises(DeckkitError) as refusal:
        load_deck(write_csv("q.csv", rows))
    assert "Ann 0" in [reading["answer"] for reading in refusal.value.facts["readings"]]


def test_a_line_that_a_spreadsheet_quoted_whole_is_still_split():
    Path("q.csv").write_text('Question|Answer\nWho?|Me\n"In Emma, who marries?|Emma"\n')
    assert pairs("q.csv") == [("Who?", "Me"), ("In Emma, who marries?", "Emma")]


def test_a_row_among_others_is_no_header_though_its_options_are_header_words():
    rows = [
        [f"The call number {n} is", f"a{n}()", f"b{n}()", "go()", "ABC"[n % 3]] for n in range(9)
    ]
    rows[5][1::3] = "back()", "A"
    write_csv("q.csv", [["Titel", *"ABC", "Rätt"], *rows])
    assert pairs("q.csv") == [(row[0], row[1 + "ABC".index(row[4])]) for row in rows]


def test_lettered_options_under_unknown_keys():
    records = [
        {"soru": q, "secenekler": dict(zip("abc", o, strict=True)), "cevap": "abc"[k]}
        for q, o, k in QUIZ
    ]
    assert pairs(write_json(records)) == RIGHT


def test_the_a_of_a_translated_row_of_options_is_not_its_answer():
    header = [
        "question_fr",
        "question_en",
        "A_fr",
        "B_fr",
        "C_fr",
        "A_en",
        "B_en",
        "C_en",
        "correct",
    ]
    rows = [[q, f"({q})", *o, *(f"({n})" for n in o), "ABC"[k]] for q, o, k in QUIZ]
    assert pairs(write_csv("q.csv", [header, *rows])) == RIGHT


def test_a_reading_that_leaves_a_column_of_keys_unused_is_a_question():
    rows = [[f"Who is {n}?", f"Ann {n}", f"Note {n}", "xyz"[n % 3]] for n in range(9)]
    with pytest.raises(DeckkitError, match="cannot tell"):
        load_deck(write_csv("q.csv", rows))


def test_columns_after_the_key_are_not_more_options():
    rows = [
        [f"Who is {n}?", f"Ann {n}", f"Bo {n}", f"Cy {n}", "ABC"[n % 3], "Pili", 1 + n * n % 3]
        for n in range(12)
    ]
    assert pairs(write_csv("q.csv", rows)) == [(r[0], r[1 + "ABC".index(r[4])]) for r in rows]


@pytest.mark.parametrize("place", [1, 4])
def test_bare_lines_with_a_key_at_an_even_step(place):
    blocks = [[q.rstrip("?"), *o] for q, o, _ in QUIZ]
    for block, (*_, k) in zip(blocks, QUIZ, strict=True):
        block.insert(place, str(k + 1))
    Path("q.txt").write_text("\n".join(map("\n".join, blocks)), "utf-8")
    assert pairs("q.txt") == [(q.rstrip("?"), a) for q, a in RIGHT]


def test_sums_whose_answers_count_up():
    sums = [(f"1 + {n} = ?", str(1 + n)) for n in range(9)]
    assert pairs(write_csv("q.csv", sums)) == sums


def test_a_map_of_answers_by_questions_with_no_question_marks():
    known = {f"The one who lives at number {n}": f"Ann {n}" for n in range(5)}
    assert pairs(write_json({"answers": known})) == list(known.items())


def test_a_picture_of_the_question_is_not_the_question():
    records = [{"text": q, "answer": a, "question_img": "x.png"} for q, a in RIGHT]
    assert pairs(write_json(records)) == RIGHT


@pytest.mark.parametrize("form", ["{q}\t{o[0]},{o[1]},{o[2]}", "{q}__{o[0]}__{o[1]}__{o[2]}"])
def test_options_that_run_together_are_not_one_answer(form):
    Path("q.txt").write_text("\n".join(form.format(q=q, o=o) for q, o, _ in QUIZ), "utf-8")
    with pytest.raises(DeckkitError):
        load_deck("q.txt")
