"""One header's words in; the role that they name out."""

import re
from functools import lru_cache
from typing import NamedTuple

from deckkit.reading.texts import TRUE_OR_FALSE
from deckkit.reading.vocabulary import (
    ABOUT,
    ALSO,
    ANSWER,
    CATEGORY,
    FILLERS,
    HINTS,
    NUMBERING,
    OF_OTHER_LANGUAGES,
    PICTURE,
    QUESTION,
    RIGHT,
    RIGHT_STEMS,
    ROLE_WORDS,
)
from deckkit.words import LETTER, key, words

_ROLE_OF = {word: (role, rank) for role in ROLE_WORDS for rank, word in enumerate(ROLE_WORDS[role])}
_PIECE = re.compile(rf"\d+|&|(?:(?!_){LETTER})+")
_HUMP = re.compile("(?<=[a-z])(?=[A-Z])")
_IDLE_WORDS = {"card": NUMBERING, "difficulty": ("level",)}
_LONGEST_HEADER = 90
_LESSER = re.compile(r"[#№]$|^your ?answer", re.IGNORECASE)
_OF_A_FILE = ("file", "filename", "name", "path", "url", "link", "src", "datei")


class Heading(NamedTuple):
    role: str = ""
    label: str = ""
    """The other words: "Pop Culture" in "Pop Culture answer"."""
    rank: int = 0
    says_right: bool = False
    is_lesser: bool = False
    """Like "Question #" and "Your answer", which mean something else beside a plainer header."""

    def is_just(self, role: str) -> bool:
        return self.role == role and not self.label


@lru_cache(maxsize=1024)
def parse_heading(text: str) -> Heading:
    if len(text) > _LONGEST_HEADER or ("%" in text and key(text) in RIGHT):
        return Heading()
    asks_a_verdict = TRUE_OR_FALSE.fullmatch(text.rstrip("?")) or text.lower() == "true?"
    text = "true/false" if asks_a_verdict else text
    return _parse_words(text)._replace(is_lesser=bool(_LESSER.search(text)))


def _parse_words(text: str) -> Heading:
    if key(text) in _ROLE_OF:
        return Heading(_ROLE_OF[key(text)][0], "", _ROLE_OF[key(text)][1])
    spaced = _HUMP.sub(" ", text)
    if _heads_other_right_answers(words(spaced)):
        return Heading("accept")
    pieces = [piece for piece in _PIECE.findall(spaced) if key(piece) not in FILLERS]
    says_right = any(key(piece) in RIGHT for piece in pieces)
    pieces = [piece for piece in pieces if key(piece) not in RIGHT]
    ends = [index for index in (0, len(pieces) - 1) if pieces and key(pieces[index]) in _ROLE_OF]
    if not ends:
        rest = key("".join(pieces))
        # The word for answer may be cut short, as in "Correct ans" and "Poprawna odp".
        cut_short = (word for word in ANSWER if len(rest) > 2 and word.startswith(rest))
        bare = says_right and (rest in ("", "index", "letter", *NUMBERING) or any(cut_short))
        return Heading("answer", "", len(ROLE_WORDS["answer"]), True) if bare else Heading()
    if role := _about_the_question(pieces):
        return Heading(role)
    index = min(ends, key=lambda end: _precedence(key(pieces[end])))
    word = key(pieces.pop(index))
    role, rank = _ROLE_OF[word]
    # Beside another language's word for answer, an unknown word may well mean "wrong".
    is_foreign = word in OF_OTHER_LANGUAGES and word in ANSWER and not says_right
    if word in HINTS and not index and len(pieces) > 1 and "".join(pieces).islower():
        return Heading()  # Like "Clue if stuck".
    is_prompt = role == "question" and index and len(text.split()) > 3
    if is_prompt and _mentions(text) in ("category", "answer"):
        return Heading()  # Like "Pick a category for your question".
    if role in ("accept", "option"):
        pieces = [piece for piece in pieces if key(piece) not in ROLE_WORDS["answer"][:-1]]
    if says_right and role in ("answer", "option"):
        role, pieces = "answer", [piece for piece in pieces if key(piece) not in NUMBERING]
    pieces = [piece for piece in pieces if key(piece) not in _IDLE_WORDS.get(role, ())]
    if pieces and (key(pieces[0]) in ABOUT or (is_foreign and len(pieces[0]) > 2)):
        return Heading()
    return Heading(role, " ".join(pieces), rank, says_right)


def _heads_other_right_answers(said: list[str]) -> bool:
    """Like "Auch richtig" and "Autres bonnes réponses"."""
    rest = [word for word in said if word not in (*ALSO, *ANSWER)]
    return len(rest) == 1 and rest[0].startswith(RIGHT_STEMS) and not set(said).isdisjoint(ALSO)


def _about_the_question(pieces: list[str]) -> str:
    """The role in "Question topic" or "Catégorie de la question", but not "Theme question"."""
    match [_ROLE_OF.get(key(piece), ("", 0))[0] for piece in pieces]:
        case ["question", "category" | "difficulty" as role] | ["difficulty" as role, "question"]:
            return role
        case ["category", "question"] if key(pieces[0]) in CATEGORY:
            return "category"
    return ""


def mentioned_role(text: str) -> str:
    """The role of a header, or of a form's prompt such as "Write your question here"."""
    heading = parse_heading(text)
    if len(text.split()) < 4 or (heading.role and not heading.label):
        return "" if heading.label else heading.role
    return _mentions(text)


def _mentions(text: str) -> str:
    said = set(words(text))
    roles = {"category": CATEGORY, "answer": ANSWER, "question": QUESTION}
    named = next((role for role, names in roles.items() if said & set(names)), "")
    return named or ("answer" if said & set(RIGHT) else "")


def _precedence(word: str) -> tuple[bool, int]:
    """Which of two role words decides: "Wild Card Q" is a question, "Option A" an option."""
    order = ("accept", "difficulty", "option", "question", "answer", "category", "waive", "card")
    role = _ROLE_OF[word][0]
    return len(word) == 1 and role == "answer", order.index(role)


@lru_cache(maxsize=1024)
def is_picture_header(text: str) -> bool:
    """Like "Picture" and "question_image_url", but not "Answer picture" or "Image credit"."""
    said = set(words(_HUMP.sub(" ", text)))
    return bool(said & set(PICTURE)) and said <= {*PICTURE, *QUESTION, *_OF_A_FILE}
