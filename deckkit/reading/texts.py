"""What a text looks like, whatever column or line it stands in."""

import re
from functools import lru_cache

from deckkit.reading.vocabulary import AFTERTHOUGHTS, CORRECTIONS, OPENINGS, QUESTION
from deckkit.words import key, words

_TRUE = "true|vrai|wahr|richtig|verdadei?r[oa]|cierto|ver[oa]|waar|juist|prawda|правда|верно"
_FALSE = "false|faux|falsch|fals[oa]|onwaar|niet waar|onjuist|fałsz|ложь|неправда|неверно"
VERDICT_LETTER = "[TVWRPF]"
VERDICT = rf"(?:(?i:{_TRUE}|{_FALSE})\.?|{VERDICT_LETTER})"
TRUE_OR_FALSE = re.compile(
    rf"(?:t|\b[vwrp]|{_TRUE})(?: ?/ ?| \w{{1,4}} )(?:f|{_FALSE})\b", re.IGNORECASE
)
TIE_BREAK = re.compile(
    r"\W*(?:tie[ -]?break(?:er)?(?: question)?|stichfrage|schätzfrage|question subsidiaire|"
    r"(?:pregunta de |pergunta de )?desempate|(?:domanda di )?spareggio|schiftingsvraag|dogrywka)"
    r"(?: ?[:.–—-] *|$)",
    re.IGNORECASE,
)
MARK_UNIT = (
    r"marks?|mks?|points?|pts?|p|punkte?|pkt|puntos?|ptos?|punt[io]?|pont(?:os?)?|punten|pnt|"
    r"балл(?:а|ов)?|分"
)
EMOJI = r"[\u231a-\u23ff\u2600-\u2653\u2670-\u27bf\u2b00-\u2bff\U0001f1e6-\U0001faff\u200d\ufe0f]+"
"""Not chessmen, suits, sharps or flats, which are text."""
_NUMBERING = re.compile(r"[QA#]? ?\d+[.):]?|[QA][.:]")
_KEY = re.compile("[0-8]|(?=.)(?:A?B?C?D?E?F?G?H?|a?b?c?d?e?f?g?h?)")
_ANSWERED = re.compile(r"[?？] [^?？]*[^?？.:]$")
_DANGLING = re.compile(r"(?:\b(?i:the|of|and)|[–-]|\([^()]*)$")
_FORMULA = re.compile(
    r"(?=.*[\w)] ?(?:[=<>≤≥+−×÷/] ?[\w(√−-]|[²³]))(?!.*[^\W\d²³]{4}|\W?\w{1,2}[.):] ).{3,100}"
)
_SEVERAL = re.compile(
    r"(?i)\b(?:which|select|choose|pick|tick|check|mark|welche|quel(?:le)?s|cuáles|quali|quais)"
    r"(?: the| of these| of the following)? "
    r"(?:two|three|four|all|[234]|zwei|deux|dos|due|dois)\b(?!-)"
    r"|\b(?:which(?: of(?: \w+){1,4}|(?: \w+)? \w+s)? (?:are|were)|welche(?: \w+){0,4} sind"
    r"|welke(?: \w+){0,4} zijn|(?:les)?quel(?:le)?s|cuáles|quali|quais|które|какие)\b"
    r"|\ball that apply|^(?:sort|rank|order|arrange) "
)
_POINTS_BELOW = re.compile(
    r"\b(?:(?:this|these|following)(?! year| month| week| century| season)(?: \w+){0,2}"
    r"|odd one out|comes next)[?:.]$|^(?:Put|Complete|Finish|Unscramble|Solve|Name|Translate) .*:$"
)
_AGENCY = "getty images|shutterstock|istock(?:photo)?|alamy(?: stock photo)?"
ADVERT_OR_CREDIT = re.compile(
    r"advertisement(?: [-–] continue reading below)?|(?:story|article) continues below.{0,20}"
    rf"|(?:\w[^?/]{{0,40}} ?/+ ?|\(?(?:image|photo|credit)s?: )?(?:{_AGENCY})(?:\.com)?\)?",
    re.IGNORECASE,
)
_OFFER = re.compile(
    rf"(?:{EMOJI} )?(?:Would you like|(?:Do you w|W)ant|Let me know|I can also|"
    r"If you(?:.d| would)? (?:like|want),? I)\b"
    r"(?: more\?| some more\?|.{0,150}\b(?:me to|I can|harder|easier|printable|"
    r"questions|quiz|trivia|another round|different theme)\b)"
)
_POINTS_BACK = re.compile(r"\b(?:this(?! year| month| week)|he|him|she|it(?! take)|they|them)\b")
_TO_THE_PLAYERS = {"you", "your", "we", "ready", "everyone", "everybody"}
_LONGEST_NAME_WORDS, _LONGEST_TERM_WORDS = 3, 6


def asks(text: str) -> bool:
    text = text.lstrip("?").rstrip("\"'”’)»! ")
    # Greek's question mark is the semicolon.
    return text.endswith(("?", "？", "؟")) or (text.endswith(";") and "ά" <= text[-2:-1] <= "ώ")


@lru_cache(maxsize=2**12)
def prompts(text: str) -> bool:
    """With a question mark or without, as in "Name a river" and "Rome is in ____"."""
    return asks(text) or opens_a_question(text) or "___" in text or bool(TRUE_OR_FALSE.match(text))


def may_ask(text: str) -> bool:
    """Also where an answer or a remark follows the question mark."""
    return "?" in text or prompts(text)


def opens_a_question(text: str) -> bool:
    opening = words(text[:40])
    return len(opening) > 2 and opening[0] in OPENINGS


def asks_early(text: str) -> bool:
    """In its first word or its second, as "In which year" does."""
    return not {*words(text[:40])[:2]}.isdisjoint(OPENINGS)


def is_open_question(text: str) -> bool:
    """Like "Who wrote Emma?", which is neither true nor false."""
    return asks(text) and key(text.partition(" ")[0]) in OPENINGS


def reads_as_a_question(answer: str) -> bool:
    """Unlike a title such as "What Is Love?"."""
    said = answer.split()
    return len(said) > 3 and said[1].islower() and is_open_question(answer)


def speaks_to_the_players(text: str) -> bool:
    """Like "How did you do?"."""
    return not _TO_THE_PLAYERS.isdisjoint(words(text))


def is_an_offer(text: str) -> bool:
    """Like a chatbot's "Would you like me to add a harder round?"."""
    return bool(_OFFER.match(text))


def up_to_its_question_mark(text: str) -> str:
    return "".join(text.partition("?")[:2])


def holds_a_quiz_question(text: str) -> bool:
    """With or without its answer; unlike "Why?" and "What do you think?"."""
    lead = TIE_BREAK.match(text)
    question = up_to_its_question_mark(text[lead.end() if lead else 0 :])
    is_long = question.count(" ") > 1 and {*words(question)}.isdisjoint(QUESTION)
    return is_long and is_open_question(question) and not speaks_to_the_players(question)


def is_a_correction(text: str) -> bool:
    """Like "PS: number 3 should be Ankara"."""
    opening, *rest = words(text) or [""]
    return opening in (*CORRECTIONS, *AFTERTHOUGHTS) and any(word[-1].isdigit() for word in rest)


def is_task(text: str) -> bool:
    """Like "Name a river.", but not the heading "Name that tune"."""
    return text.endswith(".") and prompts(text)


def holds_answer(text: str) -> bool:
    """Like "Who wrote Emma? Austen", and unlike "Who wrote it? Name her."."""
    return bool(_ANSWERED.search(text))


def dangles(text: str) -> bool:
    """Like "The Wizard of", which cannot be whole."""
    return bool(_DANGLING.search(text[-40:]))


def is_formula(text: str) -> bool:
    """Like "V = IR" and "2x + 3"."""
    return bool(_FORMULA.fullmatch(text)) and not TRUE_OR_FALSE.search(text)


def is_blank(text: str) -> bool:
    """Empty, or a ruled line to write on."""
    return not text or (len(text) > 3 and not text.strip("_.… "))


def is_key(text: str) -> bool:
    """Like "B", "2" or "AC"."""
    return bool(_KEY.fullmatch(text))


def are_key_letters(texts: list[str]) -> bool:
    """A few letters that keep coming back, as the keys to options do, or T and F."""
    are_letters = all(len(text) == 1 and text.isalpha() and text < "\u0590" for text in texts)
    return are_letters and 1 < len(set(texts)) <= len(texts) / 2


def is_numbering(texts: list[str]) -> bool:
    """Like "1.", "Q1" or "A:"."""
    return all(map(_NUMBERING.fullmatch, filter(None, texts)))


def is_stakes(texts: list[str]) -> bool:
    """Like "100" and "$1,000"."""
    return all(re.fullmatch(r"\$?\d,?\d?00", text) for text in texts)


def is_name(text: str) -> bool:
    return len(text.split()) <= _LONGEST_NAME_WORDS and not text.endswith(".")


def is_proper_name(text: str) -> bool:
    """Like "Peru" and "Missing word"; not in small letters, or all in capitals."""
    return text[:1].isupper() and not text.isupper() and is_name(text) and not prompts(text)


def is_term(text: str) -> bool:
    """Like "Law of large numbers"."""
    return len(text.split()) <= _LONGEST_TERM_WORDS and not (
        text.endswith((".", ",")) or prompts(text)
    )


def is_verdict(text: str) -> bool:
    """Like "True", and "False - they can see"."""
    return bool(re.match(rf"{VERDICT}(?:$| [-–—(])", text))


def wants_several(question: str) -> bool:
    """Like "Which two…?", "Which of these are…?" and "Select all that apply"."""
    return bool(_SEVERAL.search(question))


def refers_back(question: str) -> bool:
    """Like "Who played him first?"."""
    return bool(_POINTS_BACK.search(question))


def points_below(question: str) -> bool:
    """Like "Who wrote these lines?", which needs what comes under it."""
    return bool(_POINTS_BELOW.search(question) or TRUE_OR_FALSE.fullmatch(question.rstrip("?:")))
