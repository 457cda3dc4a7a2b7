"""Round trips, and the parsers under arbitrary input. The "fuzz" profile runs them long."""

import json
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

from helpers import CODES, FIXTURES, HEADER, NAMES, read, run, write_csv, write_xlsx
from hypothesis import given
from hypothesis import strategies as st

from deckkit import DeckkitError, load_deck, validate
from deckkit.reading.cells import tidy
from deckkit.reading.formats.number_formats import number_cell

AWKWARD = [
    "007",
    "NA",
    "None",
    "AT&T",
    "<b>",
    "[bold]",
    "1/2",
    'a"b',
    "a,b",
    "a;b",
    "é",
    "Жук",
    "50%",
    "it's",
]
words = st.sampled_from(AWKWARD) | st.text("abcXYZ019", min_size=3, max_size=8)
texts = st.lists(words, min_size=1, max_size=4).map(" ".join)
cards = st.lists(st.tuples(texts.map("What is {}?".format), texts), min_size=6, max_size=6)


def by_question(deck):
    return [
        HEADER,
        *(
            [n, c, *pair]
            for n, card in enumerate(deck, 1)
            for c, pair in zip(NAMES, card, strict=True)
        ),
    ]


def by_card(deck):
    return [
        [f"{c} {w}" for c in CODES for w in HEADER[2:]],
        *([t for pair in card for t in pair] for card in deck),
    ]


def titled_and_typed_once(deck):
    table = [
        [r[3], None if i % 6 != 1 and i else r[0], r[2], r[1]]
        for i, r in enumerate(by_question(deck))
    ]
    return [["A title"], [], *table]


def as_json(name, table):
    Path(name).write_text(json.dumps(table))
    return name


@given(
    st.lists(cards, min_size=1, max_size=3),
    st.sampled_from([by_question, by_card, titled_and_typed_once]),
    st.sampled_from(
        [
            lambda table: write_xlsx("q.xlsx", table),
            lambda table: write_csv("q.csv", table),
            lambda table: write_csv("q.csv", table, "utf-16", delimiter="\t"),
            lambda table: write_csv("q.csv", table, "utf-8-sig", delimiter=";"),
            lambda table: as_json("q.json", table),
        ]
    ),
)
def test_any_deck_in_any_shape_reads_back_equal(deck, shape, write):
    expected = [
        [n, c, *pair] for n, card in enumerate(deck, 1) for c, pair in zip(CODES, card, strict=True)
    ]
    assert read(write(shape(deck))) == expected


hard_texts = st.sampled_from(
    ["=mc²", "+1", "-40", "@x", "'=x", "#REF!", "&amp;", "_x000D_", '="7"']
) | st.text(min_size=1)


@given(
    st.lists(st.tuples(hard_texts, hard_texts), min_size=1, max_size=7),
    st.sampled_from(["csv", "xlsx", "json"]),
)
def test_an_export_reads_back_equal(pairs, target):
    questions = [
        {
            "category": c,
            "question": f"{q} what?",
            "answer": a,
            "accept": ["x"],
            "extras": {"Note": a},
        }
        for c, (q, a) in zip(CODES * 2, pairs, strict=False)
    ]
    categories = [
        category.model_dump()
        for category in load_deck(FIXTURES / "sheets/editorial.csv").categories
    ]
    as_json(
        "q.json",
        {
            "format": 1,
            "name": "Q",
            "categories": categories,
            "cards": [{"number": 3, "questions": questions}],
        },
    )
    run(f"export q.json --to {target} -o out.{target}")
    assert load_deck(f"out.{target}").cards == load_deck("q.json").cards


cells = st.sampled_from(
    [
        *HEADER,
        *CODES,
        "",
        "",
        "",
        "1",
        "2",
        "A",
        "B",
        "Q1",
        "A1",
        "Q2",
        "A2",
        "Correct",
        "Option 1",
        "Option 2",
        "Why?",
        "Who else?",
        "Card 1",
        "easy",
        "Level",
        "Total",
        "#REF!",
        "WW Answer",
        *("Options", "Option 1", "Option 2", "A) x B) y", "B. y", "x; y", "Round", "Round 2: Pets"),
        *("Q1", "A1", "Q:", "100", '"', "History", "Who wrote this one?", "Write your answer here"),
        "Accept",
        "Waive",
        "²",
        "?",
    ]
) | st.text(max_size=4)


def reads_or_is_refused(path, **options):
    try:
        deck = load_deck(path, **options)
    except DeckkitError as error:
        return path.name in str(error) or "--columns" in str(error)
    return all(finding.message for finding in validate(deck))


@given(
    st.lists(st.lists(cells, max_size=7), max_size=9),
    st.sampled_from([None, None, "question=A,answer=B"]),
)
def test_any_grid_is_read_or_refused(table, columns):
    assert reads_or_is_refused(write_csv("q.csv", table, "utf-8"), columns=columns)


@given(
    st.recursive(
        cells | st.integers() | st.none() | st.booleans(),
        lambda inner: (
            st.lists(inner, max_size=4)
            | st.dictionaries(
                cells | st.sampled_from(["format", "cards", "categories", "text"]),
                inner,
                max_size=5,
            )
        ),
    )
)
def test_any_json_is_read_or_refused(data):
    assert reads_or_is_refused(Path(as_json("q.json", data)))


@given(
    st.sampled_from(sorted((FIXTURES / "sheets").glob("[bs]*.*"))),
    st.integers(0, 9000),
    st.integers(0, 200),
    st.binary(max_size=6),
)
def test_any_damage_to_a_file_is_read_or_refused(sample, start, length, inserted):
    data, path = sample.read_bytes(), Path("damaged" + sample.suffix)
    start %= len(data)
    path.write_bytes(data[:start] + inserted + data[start + length :])
    assert reads_or_is_refused(path)


@given(
    st.floats(),
    st.lists(
        st.sampled_from(
            [*'0#?.,%/;@ -"\\_*[]$ymdhse8', "E+", "AM/PM", "[h]", "General", "[$€-40C]", '"x"']
        ),
        max_size=9,
    ).map("".join),
)
def test_any_number_format_gives_text_or_a_doubt(value, number_format):
    cell = number_cell(value, number_format)
    assert cell.text == tidy(cell.text)
    if cell.doubt:
        assert number_format in cell.doubt
        assert f"reads as {cell.text}." in cell.doubt


@given(st.decimals(0, 10**9, places=4), st.integers(0, 4), st.booleans(), st.booleans())
def test_a_formatted_number_reads_back_as_itself_rounded(number, places, grouped, percent):
    number_format = "#,##" * grouped + "0" + ("." + "0" * places) * bool(places) + "%" * percent
    shown = number_cell(float(number), number_format).text
    rounded = (number * 100**percent).quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    assert shown == f"{rounded:{',' * grouped}f}" + "%" * percent


@given(st.integers(-(10**12), 10**12))
def test_whole_numbers_keep_every_digit(number):
    assert number_cell(float(number), "General").text == str(number)
    assert number_cell(float(number), "#,##0").text == f"{number:,}"
