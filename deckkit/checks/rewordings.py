"""Finding one fact in two wordings, without comparing every pair of questions."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import fsum, log, sqrt

from deckkit.checks.gists import Gist, gist_of
from deckkit.deck.models import Question

Closeness = Callable[[str, str], float]
"""How near two texts are in meaning, up to 1."""

_ANSWER_WORDS_INDEXED = 3
_RARE_WORDS_INDEXED = 6
_RECENT_CANDIDATES = 12
_RECENT_CANDIDATES_BY_MEANING = 60
# Counted as if among many more, a word weighs much the same in a deck as in the bank it came from.
_IMAGINED_QUESTIONS = 1500
# A word in one of this many questions weighs 1, and a commoner one less.
_RARE = 5000
# These bars and the factors in `_same_fact` were fitted to the pairs that docs/checking.md reports.
_ENOUGH_BY_WORDS = 2.15
_ENOUGH_BY_MEANING = 5.4
_ALIKE_IN_ENGLISH = 0.41
_ALIKE_IN_ANY_LANGUAGE = 0.66
# Two statements agree on "True" by chance, so their words must agree more.
_ALIKE_WHEN_TRUE_OR_FALSE = 0.85


class Rewordings:
    def __init__(
        self, questions: Sequence[Question], in_english: bool, closeness: Closeness | None = None
    ) -> None:
        self._gists = [gist_of(question) for question in questions]
        self._in_english, self._closeness = in_english, closeness
        self._uses = Counter(term for gist in self._gists for term in gist.terms)
        size = len(questions) + _IMAGINED_QUESTIONS
        self._rarity = {term: log(size / uses, _RARE) for term, uses in self._uses.items()}

    def from_position(self, start: int) -> Iterator[tuple[int, Question]]:
        """The position of each question that rewords an earlier one, with that earlier one."""
        index: dict[tuple[str, str], list[Gist]] = defaultdict(list)
        seen = set()
        for position, gist in enumerate(self._gists):
            if (wording := gist.question.wording) in seen:
                continue
            seen.add(wording)
            lists = [(index[heading], reach) for heading, reach in self._headings(gist)]
            if position >= start:
                recent = {id(other): other for found, reach in lists for other in found[-reach:]}
                twins = (other for other in recent.values() if self._same_fact(gist, other))
                if twin := next(twins, None):
                    yield position, twin.question
            for found, _ in lists:
                found.append(gist)

    def _headings(self, gist: Gist) -> Iterator[tuple[tuple[str, str], int]]:
        """Two wordings share a word of their answers and, if there is no model, a rare word."""
        shared = sorted((self._uses[term], term) for term in gist.terms if self._uses[term] > 1)
        for word in sorted(gist.answer)[:_ANSWER_WORDS_INDEXED]:
            for _, term in shared[:_RARE_WORDS_INDEXED]:
                yield (word, term), _RECENT_CANDIDATES
            if self._closeness and not gist.is_true_or_false:
                yield (word, ""), _RECENT_CANDIDATES_BY_MEANING

    def _same_fact(self, one: Gist, other: Gist) -> bool:
        if not one.answer_agrees_with(other) or one.is_a_variation_on(other):
            return False
        common = one.terms & other.terms
        sizes = self._weight(one.terms) * self._weight(other.terms)
        alike = self._weight(common) / sqrt(sizes or 1)
        comparable = len(common) > 1 and ("not" in one.terms) == ("not" in other.terms)
        # Near 1 when what sets each apart is names and numbers, rather than phrasing.
        apart = min(self._share_of_particulars(one, other), self._share_of_particulars(other, one))
        if one.is_true_or_false:
            return comparable and not apart and alike >= _ALIKE_WHEN_TRUE_OR_FALSE
        rare_words = self._weight(common - one.answer_terms - other.answer_terms)
        evidence = rare_words - 1.2 * apart - 0.3 * (one.answer != other.answer)
        if self._in_english:
            by_words = alike >= _ALIKE_IN_ENGLISH and evidence + alike >= _ENOUGH_BY_WORDS
        else:
            by_words = not apart and alike >= _ALIKE_IN_ANY_LANGUAGE
        if (comparable and by_words) or not self._closeness:
            return comparable and by_words
        closeness = self._closeness(one.question.text, other.question.text)
        # The same phrasing brings two texts close, whatever they ask.
        return evidence + 8 * closeness - 2.4 * alike >= _ENOUGH_BY_MEANING

    def _share_of_particulars(self, gist: Gist, other: Gist) -> float:
        own = gist.terms - other.terms
        return self._weight(own & gist.particulars) / (self._weight(own) or 1)

    def _weight(self, terms: Iterable[str]) -> float:
        return fsum(self._rarity[term] for term in terms)
