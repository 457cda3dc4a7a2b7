import pytest
from helpers import HEADER, findings, found, rows, run, write_csv, write_deck

from deckkit import Question, load_deck
from deckkit.checks import giveaways, repeats, rewordings


def rules_for(*pairs, cards=2, step=1):
    """The findings when the first questions of a clean deck are replaced."""
    table = rows(cards)
    for row, pair in zip(table[::step], pairs, strict=False):
        row[2:] = pair
    return found(write_deck(table))


@pytest.mark.parametrize(
    ("question", "answer", "rule"),
    [
        ("Which of the following is a bird?", "Rook", "needs-options"),
        ("Which planet is NOT a gas giant?", "Mars", "needs-options"),
        ("What is not a wind instrument?", "Viola", "needs-options"),
        ("Which dwarf was not one of the seven?", "Hungry", "needs-options"),
        ("Which is the odd one out?", "Rook", "needs-options"),
        ("Which is the odd one out: rook, pawn, ace, king?", "Ace", None),
        ("Which country's flag is not a rectangle?", "Nepal", None),
        ("Which of these is a reef, an island, or both?", "Atoll", "needs-options"),
        ("Whose flag is this?", "Italy", "needs-picture"),
        ("Which country does this flag belong to?", "Italy", "needs-picture"),
        ("Who is shown in the photo?", "Einstein", "needs-picture"),
        ("Name this bird.", "Wren", "needs-picture"),
        ("Which bridge is pictured below?", "Rialto", "needs-picture"),
        ("This painting by Munch shows a figure on a bridge.", "The Scream", None),
        ("A toy climbs down stairs. What is this toy?", "Slinky", None),
        ("Which king is depicted below a comet in the Bayeux Tapestry?", "Harold", None),
        ("Which langauge is spoken in Brazil?", "Portuguese", "misspelling"),
        ("Whcih river flows through Rome?", "Tiber", "misspelling"),
        ("Which base has sixteen digits?", "Hexidecimal", "misspelling"),
        ("Which left-hander was 22nd at the Somme?", "Tennant", None),
        ("Is the colour of the center grey or gray?", "Both", None),
        ('What is the German "oder" in English?', "Or", None),
        ("What is the usual misspelling of got, when it means receive?", "recieve", None),
        (r"Solve $\frac{x}{2} = 4$.", "8", "garbled-text"),
        (r"What is \(3 \times 4\)?", "12", "garbled-text"),
        ("What is $x^2$ when x is 3?", "9", "garbled-text"),
        ("What is $5 + $7?", "$12", None),
        ('Who wrote <a href="https://example.org/e">Emma</a>?', "Austen", "garbled-text"),
        ('Who wrote <a href="https://example.org/e">Emma?', "Austen", "garbled-text"),
        ("What does <a href> make in HTML?", "A link", None),
        ('מתי הוקם צה"ל?', "1948", None),
        ('מי כתב את "התקווה?', "אימבר", "unbalanced-quotes"),
        ("What do whales eat?", "All of the above", "needs-options"),
        ("Which of these is older: Rome or Athens?", "Athens", None),
        ('Who sang "One of These Nights"?', "Eagles", None),
        ("Who is the current Pope?", "Leo", "goes-stale"),
        ("Who holds the long jump record?", "Powell", "goes-stale"),
        ("As of 2020, who holds the long jump record?", "Powell", None),
        ("What carries the current in a wire?", "Electrons", None),
        ("Which lake shrank so far that ships lay on sand?", "Aral", None),
        ("Which berries go into a strawberry tart?", "Strawberries", "giveaway"),
        ("What do foxes bear, if not a fox?", "The fox", "giveaway"),
        ("Which organ is the heart of the matter?", "Art", None),
        ("Is a tomato a fruit or a vegetable?", "Fruit", None),
        ("Who sang with BeyoncÃ©?", "Shakira", "garbled-text"),
        ('Who is this? <video src="clip.mp4">', "Shakira", "garbled-text"),
        ("What is EuropeвЂ™s longest river?", "The Volga", "garbled-text"),
        ("Who sang with BeyoncŽ?", "Shakira", "garbled-text"),
        ("Who wrote <i>Emma</i>?", "Austen", "garbled-text"),
        ("What does the <b> tag do?", "Bold", None),
        ('Who directed "Jaws?', "Spielberg", "unbalanced-quotes"),
        ('What speed is a 7" single played at?', "45 rpm", None),
        ("Who was the the first?", "Adam", "doubled-word"),
        ("Which band had had a hit before Duran Duran?", "Blondie", None),
    ],
)
def test_one_question(question, answer, rule):
    assert {name for name, _ in rules_for((question, answer))} == ({rule} if rule else set())


def test_an_answer_elsewhere_on_its_card_is_reported_at_the_answer():
    pairs = [("Where is Lyon?", "France"), ("Who ruled France in 1810?", "Napoleon")]
    assert rules_for(*pairs) == {("giveaway", "D2")}
    assert not rules_for(*pairs, step=6)
    assert rules_for(pairs[0], ("Where is Nice?", "france")) == {("repeated-answer", "D3")}


@pytest.mark.parametrize(
    ("first", "second", "rule"),
    [
        (("Who wrote Emma?", "Austen"), ("who  wrote “Emma”", "Austen"), "duplicate"),
        (
            ("Кто написал «Войну и мир»?", "Толстой"),
            ("кто написал Войну и мир", "Толстой"),
            "duplicate",
        ),
        (("What is 2×(3+4)?", "14"), ("What is 2×3+4?", "10"), None),
        (("What is 2 × (3 + 4)?", "14"), ("what is 2×(3+4)", "14"), "duplicate"),
        (("What is 5!+1?", "121"), ("What is 5+1?", "6"), None),
        (("What is 3 · 4?", "12"), ("What is 3 : 4?", "0.75"), None),
        (("Simplify (x+y)×z", "Nothing"), ("Simplify x+(y×z)", "Nothing"), None),
        (("Is 3 ≤ 4?", "Yes"), ("Is 3 ≥ 4?", "No"), None),
        (("Who built the B-52?", "Boeing"), ("Who built the B52?", "Boeing"), "duplicate"),
        (
            ("Who wrote the novel Dracula?", "Bram Stoker"),
            ("Dracula is a novel written by which author?", "Stoker"),
            "near-duplicate",
        ),
        (
            ("How many planets make up our Solar System?", "8"),
            ("Our Solar System has how many planets?", "Eight"),
            "near-duplicate",
        ),
        (
            ("Which continent is home to the wild lion?", "Africa"),
            ("Which continent is home to the wild zebra?", "Africa"),
            None,
        ),
        (("What is 2 + 2?", "4"), ("What is 2 × 2?", "4"), None),
        (
            ("Who painted the Mona Lisa?", "Leonardo da Vinci"),
            ("The Mona Lisa was painted by whom?", "Da Vinci"),
            "near-duplicate",
        ),
        (
            ("Wer malte die Mona Lisa?", "Leonardo"),
            ("Die Mona Lisa malte welcher Künstler?", "Leonardo"),
            "near-duplicate",
        ),
        (
            ("中国的第一部电影是什么？", "定军山"),
            ("什么是中国的第一部电影？", "定军山"),
            "near-duplicate",
        ),
        (
            ("Who won the World Cup in 1998?", "France"),
            ("Who won the World Cup in 2002?", "Brazil"),
            None,
        ),
        (
            ("Who won the World Cup in 1998?", "France"),
            ("Who won the World Cup in 2018?", "France"),
            None,
        ),
        (
            ("In which country is the city of Lyon?", "France"),
            ("In which country is the city of Nice?", "France"),
            None,
        ),
    ],
)
def test_repeats_are_reported_at_the_later_row(first, second, rule):
    reported = rules_for(first, second, step=6)
    # Chinese cannot be printed without a font, which is not this test's subject.
    repeats = {finding for finding in reported if finding[0] != "missing-glyph"}
    assert repeats == ({(rule, "C8")} if rule else set())


def test_a_duplicate_says_when_the_answers_disagree():
    rules_for(("Who wrote Emma?", "Austen"), ("Who wrote Emma?", "Brontë"), step=6)
    assert "answers disagree" in findings("deck")[0]["message"]


def test_against_an_earlier_deck():
    write_deck(rows(2))
    write_csv("old.csv", [HEADER, rows(2)[8]])
    (finding,) = findings("deck", "--against old.csv")
    assert (finding["rule"], finding["cell"]) == ("duplicate", "C10")
    assert "old.csv, C2" in finding["message"]


def test_comparisons_grow_in_step_with_the_deck_even_when_all_answers_are_the_same(monkeypatch):
    compared = []
    monkeypatch.setattr(rewordings.Rewordings, "_same_fact", lambda *_: compared.append(1))
    deck = load_deck(write_deck([[*row[:3], "Yes"] for row in rows(300)]))
    assert not list(repeats.near_duplicate(deck))
    assert 0 < len(compared) < 50 * len(deck.questions)


def test_waivers_for_a_question_and_for_the_deck():
    table = [[*row, ""] for row in rows(1)]
    table[0][2:] = ["Who is the current king?", "Charles", "Goes-Stale"]
    table[1][2] = "Which of these is it?"
    table[2][4] = "giveaway"
    table[3][3:] = ["", "missing-answer"]
    write_deck(table, '[checks]\nwaive = ["needs-options", "duplicat"]', header=[*HEADER, "Waive"])
    unused = {("unused-waiver", cell) for cell in ("E4", "E5", None)}
    assert found("deck") == {("missing-answer", "D5"), *unused}


def test_work_grows_in_step_with_a_deck_that_is_all_on_one_card(monkeypatch):
    steps, cell, contains = [], Question.cell, giveaways.contains_words
    monkeypatch.setattr(Question, "cell", lambda *given: steps.append(1) or cell(*given))
    monkeypatch.setattr(giveaways, "contains_words", lambda *t: steps.append(1) or contains(*t))
    run(f"proof {write_deck([[1, *row[1:]] for row in rows(100)])}")
    assert 600 < len(steps) < 50 * 600
