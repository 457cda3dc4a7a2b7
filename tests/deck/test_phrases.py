"""The languages that ship with deckkit, and the words that a deck brings itself."""

import re
import tomllib
from pathlib import Path

import pytest
from babel import Locale
from helpers import ROOT, run, write_deck
from hypothesis import given
from hypothesis import strategies as st

from deckkit import DeckkitError
from deckkit.deck import templates
from deckkit.deck.phrases import Phrases
from deckkit.deck.settings import Settings
from deckkit.words import words

FOLDER = ROOT / "templates/languages"
PLACEHOLDER = re.compile(r"\{(\w+)}")
every_language = pytest.mark.parametrize("code", sorted(p.stem for p in FOLDER.glob("*.toml")))


def flattened(table, heading=""):
    for name, value in table.items():
        if isinstance(value, dict) and "other" not in value:
            yield from flattened(value, f"{heading}{name}.")
        elif name != "format":
            yield heading + name, value if isinstance(value, dict) else {"other": value}


def language(code):
    """Each phrase's forms, by plural. Read here, since deckkit fills gaps with English."""
    return dict(flattened(tomllib.loads((FOLDER / f"{code}.toml").read_text("utf-8"))))


def vocabulary(code):
    forms = (form for phrase in language(code).values() for form in phrase.values())
    return set(re.findall(r"[^\W\d]{2,}", PLACEHOLDER.sub("", " ".join(forms)).lower()))


def game(options=""):
    output = run(f"playtest deck --players Ann,Bob,Cy,Di --seed 1 {options}", typed="/quit").stdout
    return " ".join(output.split())


def refusal():
    return " ".join(run("validate deck", 2).stderr.split())


ENGLISH = language("en")


@every_language
def test_a_language_has_every_phrase_with_the_same_placeholders_and_bold_parts(code):
    phrases = language(code)
    assert phrases.keys() == ENGLISH.keys()
    for key, forms in phrases.items():
        english = ENGLISH[key]["other"]
        for form in forms.values():
            assert sorted(PLACEHOLDER.findall(form)) == sorted(PLACEHOLDER.findall(english)), key
            assert not re.search("[{}]", PLACEHOLDER.sub("", form)), key
            assert form.count("*") == english.count("*"), key
            assert "*" not in re.sub(r"\*\S[^*]*(?<! )\*", "", form), key


@every_language
def test_a_language_has_all_its_plural_forms(code):
    plurals = {"other", *Locale.parse(code).plural_form.tags}
    for key, forms in language(code).items():
        assert set(forms) == (plurals if len(ENGLISH[key]) > 1 else {"other"}), key


@every_language
def test_what_a_player_must_tell_apart_differs(code):
    say = Phrases(Settings(language=code))
    codes = {say.category(category).code for category in Settings().categories}
    assert len(codes) == 6
    assert max(map(len, codes)) <= 3
    assert say("team.red")[0] != say("team.blue")[0]
    yes, no = words(say("game.yes")), words(say("game.no"))
    assert not set(yes) & set(no)
    assert words(say("game.yes_or_no")) == [yes[0], no[0]]


def test_german_borrows_no_english_word():
    names = {"in", "pursuit", "deckkit", "help", "mm", "ww", "abcdefgh"}
    german_too = {"an", "die", "so", "was"}
    assert vocabulary("de") & vocabulary("en") <= names | german_too


@every_language
def test_a_whole_game_is_told_in_the_language(code):
    write_deck()
    output = run(f"playtest deck --bots 4 --track 3 --seed 1 --language {code}").stdout
    assert language(code)["game.introduction"]["other"] in " ".join(output.split())
    assert not PLACEHOLDER.search(output)
    assert ("Leader:" in output) == (code == "en")


@pytest.mark.parametrize(
    ("code", "count", "expected"),
    [
        ("en", 1, "1 card"),
        ("en", 2400, "2,400 cards"),
        ("de", 2400, "2.400 Karten"),
        ("de-CH", 2400, "2’400 Karten"),
        ("fr", 0, "0 carte"),
        ("pl", 12, "12 kart"),
        ("pl", 22, "22 karty"),
        ("ru", 11, "11 карточек"),
        ("ru", 21, "21 карточка"),
    ],
)
def test_a_count_takes_the_languages_plural_and_digits(code, count, expected):
    said = Phrases(Settings(language=code))("common.cards", count=count)
    assert said.replace("'", "’") == expected


@given(st.text() | st.sampled_from(["{other}", "{0}", r"\1"]))
def test_a_name_is_put_in_as_it_is(name):
    assert Phrases(Settings())("game.asks", name=name, other="Bo") == f"Bo asks, and {name} answers"


def test_a_decks_words_come_before_its_language():
    write_deck(settings='language = "de"\n[words]\nteam.red = "Füchse"\ngame.saved = "Bis bald!"')
    output = game()
    assert "Füchse [F" in output
    assert "Blau [B" in output
    assert "Bis bald!" in output


def test_the_option_changes_the_language_and_keeps_the_decks_words():
    write_deck(settings='language = "de"\n[words.team]\nred = "Foxes"')
    output = game("--language fr")
    assert "Foxes [F" in output
    assert "Bleu [B" in output


def test_a_decks_words_may_have_plurals_and_leave_out_a_placeholder():
    write_deck(settings='[words]\ngame.wins = { one = "At once!", other = "Won in {count}!" }')
    assert re.search(r"Won in \d+!", run("playtest deck --bots 4 --track 3 --seed 1").stdout)


def test_a_decks_words_cannot_command_the_terminal():
    write_deck(settings='[words]\ngame.saved = "Bye\\u001b[2Jnow"')
    assert "Bye [2Jnow" in game()


@pytest.mark.parametrize(
    ("settings", "options"), [('language = "sv.toml"', ""), ("", "--language deck/sv.toml")]
)
def test_a_deck_brings_its_own_language_and_english_fills_the_gaps(settings, options):
    write_deck(settings=settings)
    Path("deck/sv.toml").write_text('format = 1\nlocale = "sv"\n[team]\nred = "Röd"', "utf-8")
    output = game(options)
    assert "Röd [R" in output
    assert "Blue [B" in output


def test_a_language_file_counts_by_its_own_locale():
    forms = '{ one = "{count} karta", few = "{count} karty", other = "{count} karet" }'
    Path("cs.toml").write_text(f'locale = "cs"\ncommon.cards = {forms}', "utf-8")
    say = Phrases(Settings(language="cs.toml"))
    assert [say("common.cards", count=n) for n in (1, 3, 5)] == ["1 karta", "3 karty", "5 karet"]


@pytest.mark.parametrize("file", ["deck.toml", "own.toml"])
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('team.rad = "x"', "team.rad is not one of deckkit's phrases. The nearest is team.red"),
        ("team.red = 3", "team.red should be some words in quotation marks"),
        ('team.red = " "', "team.red should be some words in quotation marks"),
        ('team.red = "{name}"', "has {name}, which stands for nothing. It may have none"),
        ('game.moves = "{tema}"', "has {tema}, which stands for nothing. It may have {place} or"),
        ('common.cards = { one = "{n}", other = "x" }', "common.cards has {n}"),
    ],
)
def test_a_faulty_phrase_is_refused_with_its_file_and_key(file, line, message):
    write_deck(settings=f"[words]\n{line}" if file == "deck.toml" else 'language = "own.toml"')
    Path("deck/own.toml").write_text(line, "utf-8")
    error = refusal()
    assert file in error
    assert message in error


@pytest.mark.parametrize(
    ("name", "contents", "message"),
    [
        ("sv", "", 'There is no language called "sv". Choose de, en, es'),
        ("missing.toml", "", "missing.toml"),
        ("own.toml", 'locale = "swedish"', '"swedish" is not a language\'s code'),
        ("own.toml", "format = 2", "own.toml: format is 2"),
        ("own.toml", "team.red = Röd", "with straight quotes"),
    ],
)
def test_a_language_that_cannot_be_used_is_refused(name, contents, message):
    write_deck(settings=f'language = "{name}"')
    Path("deck/own.toml").write_text(contents, "utf-8")
    assert message in refusal()


def test_an_installation_without_its_templates_says_so(monkeypatch):
    monkeypatch.setattr(templates, "bundled", Path)
    with pytest.raises(DeckkitError, match="Install it again"):
        templates.find_template("theme", "classic", Path())
