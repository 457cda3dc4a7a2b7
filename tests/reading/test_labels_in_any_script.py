"""A label may have vowel signs, or be one character long."""

import pytest
from helpers import write_csv
from quizzes import QUIZ, RIGHT, messages, pairs, pairs_in, typed

from deckkit import DeckkitError

HINDI = [
    ("भारत की राजधानी क्या है?", ["दिल्ली", "मुंबई", "चेन्नई", "जयपुर"], 0),
    ("ताजमहल किस शहर में है?", ["पटना", "भोपाल", "पुणे", "आगरा"], 3),
    ("सबसे बड़ा ग्रह कौन सा है?", ["मंगल", "शनि", "बृहस्पति", "बुध"], 2),
    ("गीतांजलि किसने लिखी?", ["प्रेमचंद", "टैगोर", "निराला", "कबीर"], 1),
    ("भारत का राष्ट्रीय पक्षी कौन है?", ["मोर", "तोता", "कौआ", "हंस"], 0),
]
IN_HINDI = [(question, options[place]) for question, options, place in HINDI]


@pytest.mark.parametrize(
    "form",
    [
        "प्रश्न: {q}\nउत्तर: {a}",
        "प्रश्न {n}. {q}\nउत्तर - {a}",
        "{n}. {q} उत्तर: {a}",
        "{n}. {q}\n{o}\nउत्तर: {K}",
        "{n}. {q}\n{o}\nसही उत्तर: {K}) {a}",
    ],
)
@pytest.mark.parametrize("letters", ["ABCD", "कखगघ"])
def test_labels_may_have_vowel_signs(form, letters):
    text = typed(form, "{X}) {}", quiz=HINDI).translate(str.maketrans("ABCD", letters))
    assert pairs_in(text) == IN_HINDI
    assert not messages()


def test_labels_with_vowel_signs_are_left_out_of_cells():
    write_csv("q.csv", [[f"प्रश्न {n}. {q}", f"उत्तर: {a}"] for n, (q, a) in enumerate(IN_HINDI, 1)])
    assert pairs("q.csv") == IN_HINDI


@pytest.mark.parametrize("form", ["{n}. {q}\n답: {a}", "{n}. {q} 답: {a}", "问: {q}\n答: {a}"])
def test_one_character_may_be_the_word_for_answer(form):
    assert pairs_in(typed(form)) == RIGHT


@pytest.mark.parametrize("said", ["{a}", "{K}) {a}"])
def test_a_label_that_is_not_known_names_no_answer(said):
    with pytest.raises(DeckkitError, match=QUIZ[0][0].removesuffix("?")):
        pairs_in(typed("{n}. {q}\n{o}\nCommon mistake: " + said, "{X}) {}"))


def test_labels_that_are_not_known_may_have_a_wide_colon():
    quiz = [
        (f"第{n}大的行星是什么？", [name], 0)
        for n, name in zip("一二三", ("木星", "土星", "天王星"), strict=True)
    ]
    assert pairs_in(typed("题：{q}\n解：{a}", quiz=quiz)) == [(q, own[0]) for q, own, _ in quiz]
