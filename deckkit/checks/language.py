"""Whether the rules that know only English have anything to say about a deck."""

import re
from collections.abc import Callable, Iterator
from functools import wraps

from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck

Rule = Callable[[Deck], Iterator[Finding]]

# Not "in", "is" or "was", which German and Dutch have too.
_ENGLISH_WORD = re.compile(
    r"\b(?:the|which|what|who|whom|whose|where|when|why|how|and|of|with|from|does|did|this|that|"
    r"these|were|have|has|are|can|than|its|true)\b",
    re.IGNORECASE,
)
_LEAST_SHARE = 0.3
_SPACES_IN_A_SENTENCE = 3


def reads_as_english(text: str) -> bool:
    return bool(_ENGLISH_WORD.search(text))


def is_english(deck: Deck) -> bool:
    """Yes, unless its settings say otherwise or its questions plainly do."""
    if not re.match(r"en(?:glish)?(?![a-z])", deck.settings.language, re.IGNORECASE):
        return False
    texts = (question.text for question in deck.questions)
    telling = [t for t in texts if t.count(" ") >= _SPACES_IN_A_SENTENCE or not t.isascii()]
    return sum(map(reads_as_english, telling)) >= _LEAST_SHARE * len(telling)


def english_only(rule: Rule) -> Rule:
    @wraps(rule)
    def quiet_in_other_languages(deck: Deck) -> Iterator[Finding]:
        return rule(deck) if is_english(deck) else iter(())

    return quiet_in_other_languages
