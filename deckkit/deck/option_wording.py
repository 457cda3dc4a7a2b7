"""English wording that cannot be answered without a list of options to choose from."""

import re

from deckkit.deck.models import Question
from deckkit.words import without_quotations, words

_POINTS_AT_OPTIONS = re.compile(
    r"\b(?:which|what|who|one|all|none)(?: \w+){0,3}? (?:of|out of|among|from) "
    r"(?:these|(?:the |these |the two )?following|the (?:above|below))\b"
    r"|\b(?:which|what) (?:following|one is not)\b|\b(?:listed|options?) (?:below|above|here)\b"
    r"|\b(?:which|what)(?: \w+){1,2} below (?:is|are|was|were|has|have|had|do|does|did|can)\b"
    r"|^(?:out )?of (?:these|the following)\b|\bthe following\b.*\bexcept\b"
    r"|\bof these options\b|\bodd one out\b|\bdoes(?: not|n['’]t) belong(?= ?\?)"
    r"|^which (?:statement|sentence|option)\b[^,.?]*\b(?:true|false|correct|incorrect)\b",
    re.IGNORECASE,
)
# Anything at all "is not a wind instrument". "Which flag is not a rectangle?" has one answer.
_EXCLUSION = re.compile(
    r"^(?:Which|What|Who)\b[^,.?]*\b(?:NOT|ISN['’]T|DOESN['’]T)\b"
    r"|(?i:(?:^|(?<=, )(?=[^,]*$))(?:which|what|who)(?: one)? (?:is|was|are|were)(?: not|n['’]t) "
    r"(?:an?|one|in|part|among|true)\b"
    r"|^(?:which|what|who) [^,.?]*\b(?:is|was)(?: not|n['’]t) (?:one|a member|(?:a )?part) of\b)"
)
# Written with options, even that is likely to lean on them.
_ANY_NEGATION = re.compile(
    r"(?:^|(?<=, )(?=[^,]*$))(?:which|what|who)\b(?:(?!\b(?:only|that|who|and|but)\b)[^,.?])*"
    r"(?:\bnot|n['’]t)\b",
    re.IGNORECASE,
)
_LIST = re.compile(r"[:?,] .+ or |[:?] [^,]+,[^,]+,")
_OPTION_AS_ANSWER = re.compile(
    r"(?:all|none|both|neither) (?:of )?(?:the above|these|the below)\b", re.IGNORECASE
)


def wording_that_needs_options(question: Question) -> tuple[str, str] | None:
    """The role ("question" or "answer") of the cell that needs options, and the words that do."""
    text = without_quotations(question.text)
    match = _POINTS_AT_OPTIONS.search(text) or _EXCLUSION.search(text)
    if question.options and not match:
        match = _ANY_NEGATION.search(text)
    if match and not _names_them(question, text):
        return "question", match[0]
    match = _OPTION_AS_ANSWER.match(question.answer)
    return ("answer", match[0]) if match else None


def _names_them(question: Question, text: str) -> bool:
    """A list may be part of the clue instead, and then has nothing of the answer in it."""
    answer = set(words(question.answer)) - {"the", "a", "an", "of", "and", "true", "false"}
    has_answer = not answer or not answer.isdisjoint(words(question.text))
    return has_answer and bool(_LIST.search(text))
