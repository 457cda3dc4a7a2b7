import json
import pickle

import jsonschema
import pytest
from helpers import HEADER, rows, run, write_deck
from pydantic import BaseModel, ValidationError

from deckkit import Card, Deck, ExportedDeck, Question, load_deck


def test_a_loaded_deck_is_made_of_frozen_models():
    deck = load_deck(write_deck())
    for model, field in ((deck, "cards"), (deck.cards[0], "number"), (deck.questions[0], "text")):
        assert isinstance(model, BaseModel)
        with pytest.raises(ValidationError, match="frozen"):
            setattr(model, field, getattr(model, field))


@pytest.mark.parametrize(
    "build",
    [
        lambda: Question(text=1, answer=None),
        lambda: Question("Who?", "Me", accept="I"),
        lambda: Question("Who?", "Me", anser="Me"),
        lambda: Card("first", ()),
        lambda: Card(1, ("Who?",)),
        lambda: Deck(None, ()),
    ],
)
def test_wrong_types_are_refused(build):
    with pytest.raises(ValidationError):
        build()


def test_fields_can_be_given_in_order():
    question = Question("Who?", "Me", "WW", ("I",), "easy")
    match Card(3, (question,)):
        case Card(number, (Question(text, answer, category, accept, difficulty),)):
            given = (number, text, answer, category, accept, difficulty)
    assert given == (3, "Who?", "Me", "WW", ("I",), "easy")
    with pytest.raises(TypeError):
        Card(3, (), "more")
    with pytest.raises(TypeError):
        Card(3, number=4, questions=())


def test_questions_are_equal_when_they_say_the_same_wherever_they_stand():
    card = load_deck(write_deck()).cards[0]
    typed = Card(1, tuple(Question(text, answer, code) for _, code, text, answer in rows(1)))
    assert {card, typed} == {card}
    sourced = Question(*rows(1)[0][2:], "WW", extras={"Source": "Atlas"})
    assert len({sourced, card.questions[0], typed.questions[0]}) == 2


def test_a_deck_survives_pydantics_json_and_pickling():
    deck = load_deck("nature-trail")
    for copy in (
        Deck.model_validate_json(deck.model_dump_json()),
        pickle.loads(pickle.dumps(deck)),
    ):
        assert copy == deck
        assert copy.questions[7].cell("answer") == deck.questions[7].cell("answer")


def test_the_json_export_follows_its_schema():
    table = [[*row, "Other", "Atlas"] for row in rows(1)] + [["", "(none)", "Why?", "", "", ""]]
    write_deck(table, header=[*HEADER, "Accept", "Source"])
    exported = json.loads(run("export deck --to json").stdout)
    schema = ExportedDeck.model_json_schema()
    jsonschema.validate(exported, schema)
    assert exported["unplaced"] == [{"category": None, "question": "Why?", "answer": ""}]
    del exported["cards"][0]["questions"][0]["answer"]
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(exported, schema)
