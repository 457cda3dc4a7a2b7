"""Questions that are asked twice, found without comparing every pair."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import log
from typing import NamedTuple

from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck, Question
from deckkit.locations import Location
from deckkit.words import exact_key, is_unspaced, shortened, stem, stems, text_key, words

_FILLER_WORDS = (
    "a an and are as at be by called did do does following for from had has have he her his how "
    "in is it its known name named of on one s she that the their these this to was were what "
    "when where which who whom whose with"
)
_FILLER = frozenset(stem(word)[:6] for word in _FILLER_WORDS.split())
_ORDINALS = ("first", "second", "third", "last")
_RARE_WORDS_INDEXED = 4
_RECENT_CANDIDATES = 12
_ALIKE = 0.66
# Two statements agree on "True" by chance, so their words must agree more.
_ALIKE_WHEN_TRUE_OR_FALSE = 0.85
_TRUE_OR_FALSE = frozenset(map(stem, ("true", "false", "yes", "no")))


class _Gist(NamedTuple):
    question: Question
    key: str
    answer: frozenset[str]
    terms: frozenset[str]
    particulars: frozenset[str]
    """Names and numbers: if each question has one that the other lacks, they are two facts."""


def duplicate(deck: Deck, earlier: Sequence[Question] = ()) -> Iterator[Finding]:
    """The same question twice, ignoring case, spacing and punctuation."""
    first_seen = {text_key(question.text): question for question in reversed(earlier)}
    for card, question in _in_sheet_order(deck):
        first = first_seen.setdefault(text_key(question.text), question)
        if first is not question:
            message = f"The same question is at {_where(first, question, deck)}"
            answers = {
                exact_key(q.answer).removeprefix("the") for q in (first, question) if q.answer
            }
            if len(answers) < 2:
                message += ". Replace one of them."
            else:
                message += (
                    f', and the answers disagree: "{shortened(first.answer)}" there, '
                    f'"{shortened(question.answer)}" here. Check which is right, and replace one.'
                )
            yield Finding("duplicate", message, question.cell(), card)


def near_duplicate(deck: Deck, earlier: Sequence[Question] = ()) -> Iterator[Finding]:
    """The same fact in other words: the answers agree, and so do most of the telling words."""
    own = _in_sheet_order(deck)
    gists = [_gist(question) for question in (*earlier, *(question for _, question in own))]
    uses = Counter(term for gist in gists for term in gist.terms)
    weight = {term: log(1 + (len(gists) + 50) / count) for term, count in uses.items()}
    index: dict[tuple[str, str], list[int]] = defaultdict(list)
    seen = set()
    for position, gist in enumerate(gists):
        if gist.key in seen:
            continue
        seen.add(gist.key)
        # Two wordings of a fact share a word of their answers and one of their rarest words.
        rarest = sorted(gist.terms, key=lambda t: (uses[t] == 1, uses[t], t))[:_RARE_WORDS_INDEXED]
        lists = [index[word, term] for word in sorted(gist.answer)[:4] for term in rarest]
        candidates = sorted({other for found in lists for other in found[-_RECENT_CANDIDATES:]})
        twin = next((gists[c] for c in candidates if _same_fact(gist, gists[c], weight)), None)
        if twin and position >= len(earlier):
            message = (
                f"This asks for the same fact as {_where(twin.question, gist.question, deck)}: "
                f'"{shortened(twin.question.text, 90)}" Replace one of them.'
            )
            card = own[position - len(earlier)][0]
            yield Finding("near-duplicate", message, gist.question.cell(), card)
        for found in lists:
            found.append(position)


def _in_sheet_order(deck: Deck) -> list[tuple[int | None, Question]]:
    """A repeat is reported at its later row, and at a spare rather than on a card."""
    files = {path: index for index, path in enumerate(deck.sources)}
    sheets = {s: i for i, s in enumerate(dict.fromkeys(q.row.sheet for q in deck.questions))}

    def order(item: tuple[int | None, Question]) -> tuple[int, ...]:
        cell = item[1].cell()
        return (
            deck.is_spare(cell),
            files.get(cell.path, 0),
            sheets[cell.sheet],
            cell.row,
            cell.column,
        )

    return sorted((item for item in deck.numbered_questions() if item[1].text), key=order)


def _where(first: Question, later: Question, deck: Deck) -> str:
    cell: Location = first.cell()
    if cell.path in deck.sources:
        return cell.seen_from(later.cell())
    return f"{cell.path.parent.name}/{cell}".removeprefix("/")


def _terms(text: str) -> Iterator[str]:
    for word in words(text):
        if is_unspaced(word):
            yield from map("".join, pairwise(word))
        else:
            # The first letters stand for a word's other forms, in any language.
            yield word if word.isdigit() else stem(word)[:6]


def _gist(question: Question) -> _Gist:
    answer = frozenset(stems(question.answer).split()) - {"of", "the", "and"}
    return _Gist(question, text_key(question.text), answer, *_terms_and_particulars(question.text))


@lru_cache(maxsize=2**14)
def _terms_and_particulars(text: str) -> tuple[frozenset[str], frozenset[str]]:
    terms = frozenset(_terms(text)) - _FILLER
    marked = re.findall(r"\d+|(?<=[^.?!] )\W?[A-ZÀ-ÞА-Я]\w*", text)
    return terms, terms & {*_terms(" ".join(marked)), *_ORDINALS}


def _same_fact(one: _Gist, other: _Gist, weight: dict[str, float]) -> bool:
    if not (one.answer <= other.answer or other.answer <= one.answer):
        return False
    if one.particulars - other.terms and other.particulars - one.terms:
        return False
    if ("not" in one.terms) != ("not" in other.terms):
        return False
    shared = sum(weight[term] for term in one.terms & other.terms)
    totals = [sum(weight[term] for term in gist.terms) for gist in (one, other)]
    alike = _ALIKE_WHEN_TRUE_OR_FALSE if one.answer <= _TRUE_OR_FALSE else _ALIKE
    return len(one.terms & other.terms) > 1 and 2 * shared >= alike * sum(totals)


RULES = (duplicate, near_duplicate)
