"""A word for the answer may label it in the middle of a line, or be a part of the question."""

import pytest
from quizzes import QUIZ, RIGHT, messages, pairs_in, typed

LABELS = [
    "Right answer",
    "The answer",
    "Richtige Antwort",
    "Bonne réponse",
    "Respuesta correcta",
    "Risposta esatta",
    "Poprawna odpowiedź",
    "Правильный ответ",
]
INSTRUCTIONS = [
    "Choose the correct answer:",
    "CHOOSE THE BEST ANSWER:",
    "Select one answer:",
    "Circle the answer:",
    "Short answer:",
    "Wähle die richtige Antwort:",
    "Choisis la bonne réponse :",
    "Выберите правильный ответ:",
]


@pytest.mark.parametrize("label", LABELS)
@pytest.mark.parametrize("form", ["{{q}} {}: {{a}}", "{{n}}. {{q}} ({}: {{a}})"])
def test_a_label_may_have_two_words(label, form):
    quiz = [each for each in QUIZ if each[0][-1] in "?."]
    read = pairs_in(typed(form.format(label), quiz=quiz))
    assert read == [(question, options[place]) for question, options, place in quiz]
    assert not messages()


@pytest.mark.parametrize("label", ["Final answer", "Die Antwort"])
def test_no_half_of_a_label_stays_on_the_question(label):
    quiz = [each for each in QUIZ if each[0].endswith("?")]
    read = pairs_in(typed(f"{{q}} {label}: {{a}}", quiz=quiz))
    assert read == [(question, options[place]) for question, options, place in quiz]


def test_a_wrong_answer_is_not_taken_for_the_answer_in_silence():
    pairs_in(typed("{q} Wrong answer: {a}", quiz=[e for e in QUIZ if e[0].endswith("?")]))
    assert any("label" in message for message in messages())


@pytest.mark.parametrize("instruction", INSTRUCTIONS)
@pytest.mark.parametrize("end", ["\n{o}\nAnswer: {K}", "\nAnswer: {a}", " Answer: {a}"])
def test_an_instruction_that_speaks_of_the_answer_is_no_label(instruction, end):
    read = pairs_in(typed(f"{{n}}. {instruction} {{q}}{end}", "{X}) {}"))
    assert read == [(f"{instruction} {question}", answer) for question, answer in RIGHT]


@pytest.mark.parametrize(
    "text",
    [
        "The longest bone is the",
        "Who is on the right",
        "Who won the 2018 final",
        "Pick the odd one",
        "Host of The Price is Right",
    ],
)
def test_a_question_may_end_in_a_word_that_a_label_could_have(text):
    assert pairs_in(typed("{q} Answer: {a}", quiz=[*QUIZ, (text, ["Bob"], 0)]))[-1] == (text, "Bob")


def test_statements_may_have_official_answers():
    assert pairs_in(typed("{q}\nOfficial answer: {a}\n").replace("?", ".")) == [
        (question.replace("?", "."), answer) for question, answer in RIGHT
    ]
