from helpers import found, rows, run, write_deck

ENGLISH_FAULTS = [
    "Which of these is a bird?",
    "Whose flag is this?",
    "Who is the current Pope?",
    "Who was the the first?",
    "Which eruption occured in AD 79?",
]


def deck_with(*questions, settings="", german=False):
    table = rows(5)
    for row in table if german else ():
        row[2] = f"Wie heißt das Ding {row[3][5:]}?"
    for row, question in zip(table[::6], questions, strict=False):
        row[2:] = question if isinstance(question, tuple) else (question, row[3])
    return write_deck(table, settings)


def test_the_rules_for_english_follow_the_setting():
    assert len(found(deck_with(*ENGLISH_FAULTS, settings='language = "en"'))) == 5
    assert not found(deck_with(*ENGLISH_FAULTS, settings='language = "de"'))


def test_they_keep_quiet_where_the_questions_are_plainly_not_english():
    asked = ("Was kommt an an Ostern?", "Wer sang als erster The Latest Thing?")
    assert not found(deck_with(*asked, german=True))


def test_a_foreign_question_in_an_english_deck_is_not_misspelt():
    assert not found(deck_with("Wer ist als erster oben gewesen?"))


def test_choices_and_verdicts_are_known_in_other_languages():
    asked = [
        ("Ist die Tomate Obst oder Gemüse?", "Obst"),
        ("Der Rhein fließt durch die Stadt und mündet im Meer.", "Wahr"),
        ("Der Rhein fließt durch die Stadt und entspringt hoch oben.", "Wahr"),
        ('Wer drehte den Film "Metropolis?', "Lang"),
    ]
    assert found(deck_with(*asked, german=True)) == {("unbalanced-quotes", "C20")}


def test_the_english_model_is_not_used():
    assert "English only" in run(f"validate {deck_with(german=True)} --by-meaning").stderr
