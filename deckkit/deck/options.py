"""Multiple choice as it is asked: which options a player is given, and in what order."""

import re

from deckkit.deck.models import Question
from deckkit.deck.option_wording import wording_that_needs_options
from deckkit.deck.settings import ShownOptions
from deckkit.words import key, words

TRUTHS = {
    "en": ("true", "false"),
    "de": ("wahr", "falsch"),
    "fr": ("vrai", "faux"),
    "es": ("verdadero", "falso"),
    "it": ("vero", "falso"),
    "pt": ("verdadeiro", "falso"),
    "nl": ("waar", "onwaar"),
    "pl": ("prawda", "fałsz"),
    "ru": ("правда", "ложь"),
}
MOST_OPTIONS = 8
_TRUTHS = {key(word) for pair in TRUTHS.values() for word in pair} | {"richtig", "верно", "неверно"}
# "Which of these" in the other languages, as `words` spells it.
_POINTS_AT_OPTIONS = (
    r"\b(?:welche\w? (?:\w+ )?(?:dieser|der folgenden|von diesen|davon|aussage)"
    r"|(?:lequel|laquelle|lesquel\w+) (?:de ces|des suivant)|parmi (?:ces|les \w+ suivant)"
    r"|cual(?:es)? de (?:est[oa]s|l[oa]s siguientes)"
    r"|qual[ei] (?:di quest[ei]|(?:dei|delle|tra i|tra le) seguenti)"
    r"|qua(?:l|is) (?:d[ea]s[st][ea]s|d[oa]s seguintes|das alternativas)"
    r"|(?:welke?|wie) van (?:deze|de volgende)"
    r"|ktor\w+ z (?:tych|ponizszych|wymienionych)|как\w+ из (?:этих|перечисленн|следующих))"
)
_ABOUT_THE_OTHERS = re.compile(
    r"(?:all|none|both|neither|alle|keine|tou[st]|aucun|tod[oa]s|ningun|tutt|nessun|nenhum|geen"
    r"|wszystk|zadn|все|ни )\w*\b.*\b(?:above|these|them|genannten|antworten|dessus|reponses"
    r"|anteriores|correctas|precedenti|bovenstaande|powyzsz|перечисленн)"
)
_NAMES_A_LETTER = re.compile(r"\b[A-Da-d]\)?(?:,| \w{1,3}| &) [B-Eb-e]\)?(?:$|[ ,.])")


def options_to_show(question: Question, wanted: ShownOptions) -> list[str]:
    """Numbers rise and words go by the alphabet, so that a place says nothing of the answer."""
    if wanted == "none" or not question.options or _is_true_or_false(question):
        return []
    if wanted == "needed" and not needs_options(question):
        return []
    if any(map(_NAMES_A_LETTER.search, question.options)):
        return list(question.options)
    return sorted(question.options, key=_order)


def needs_options(question: Question) -> bool:
    said = " ".join(words(question.text))
    return bool(wording_that_needs_options(question) or re.search(_POINTS_AT_OPTIONS, said))


def _order(option: str) -> tuple[bool, str, str]:
    spelt = " ".join(words(re.sub(r"(?<=\d),(?=\d{3})", "", option)))
    padded = re.sub(r"\d+", lambda number: number[0].zfill(15), spelt)
    return bool(_ABOUT_THE_OTHERS.match(spelt)), padded, option


def _is_true_or_false(question: Question) -> bool:
    return (
        len(question.options) <= 2 and len(question.answer) < 12 and key(question.answer) in _TRUTHS
    )


def is_bare_statement(question: Question) -> bool:
    """Whether it is to be judged true or false, and does not say so."""
    if not _is_true_or_false(question) or _TRUTHS.intersection(words(question.text)):
        return False
    return bool(question.options) or not question.text.endswith("?")
