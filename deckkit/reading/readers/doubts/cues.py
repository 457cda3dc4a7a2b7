"""Questions that give the players nothing to go on. A picture may, so it is found first."""

import re
from collections.abc import Iterator
from itertools import islice

from deckkit.deck.findings import Finding
from deckkit.deck.models import Question
from deckkit.reading.readers.doubts import first_of_many
from deckkit.reading.texts import TIE_BREAK, TRUE_OR_FALSE
from deckkit.reading.vocabulary import ANSWER, PICTURE, QUESTION
from deckkit.words import key

_CUE = re.compile(r"(\w+) #?\d+")
_CUES = (*QUESTION, "track", "song", "clip", "intro", "audio")
_LACKS_ITS_CLUE = re.compile(
    r"(?:(?i:(?:who|what|where) am I)|(?i:who (?:said|wrote|sang)|finish|complete|unscramble|solve"
    r"|translate) (?:this|these|the following)(?: (?!quiz)[a-z]+)?)[?:.]"
)
"""Not "Who sang This Love?"."""
_ONLY_A_CUE = '"{}" would print in place of a question. Type one.'
_NO_CLUE = (
    '"{}" would print with nothing to go on. Put its clue or its quotation with it, in one cell or '
    "on one line."
)


def cues(questions: list[Question]) -> Iterator[Finding]:
    for question in islice(filter(_is_only_a_cue, questions), 1):
        yield Finding("suspect-cell", _ONLY_A_CUE.format(question.text), question.cell())
    halves = (q for q in questions if _LACKS_ITS_CLUE.fullmatch(q.text) and not q.picture)
    found = [Finding("suspect-cell", _NO_CLUE.format(q.text), q.cell()) for q in halves]
    yield from first_of_many(found, len(questions))


def _is_only_a_cue(question: Question) -> bool:
    word = key(cue[1]) if (cue := _CUE.fullmatch(question.text)) else ""
    is_a_prompt = word in PICTURE or TRUE_OR_FALSE.fullmatch(question.text.rstrip(" ?:."))
    is_a_title = word in _CUES or (
        TIE_BREAK.fullmatch(question.text) and key(question.answer) in ANSWER
    )
    return bool(is_a_title or (is_a_prompt and not question.picture))
