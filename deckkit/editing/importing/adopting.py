"""`--own-categories`: the categories that a deck with no cards takes from its questions."""

from collections.abc import Mapping, Sequence

from deckkit.deck.models import Deck, Question
from deckkit.deck.phrases import Phrases
from deckkit.deck.settings import STANDARD_CATEGORIES
from deckkit.locations import Location
from deckkit.reading.categories import Matcher
from deckkit.reading.own_categories import Edition, own_edition
from deckkit.reading.readers.entries import Entry
from deckkit.reading.tables import Table
from deckkit.words import name_key
from deckkit.writing.rows import Numbered

_STANDARD = Matcher(STANDARD_CATEGORIES)


def own_word(question: Question) -> str:
    """An earlier import wrote "Who or Where" for "Geography", and kept that as the topic."""
    topic = question.extras.get("Topic", "")
    code = _STANDARD.common_code(topic)
    return topic if code and code == _STANDARD.code(question.label) else question.label


def adopted(deck: Deck, origin: Deck, questions: Numbered, mapped: Mapping[str, str]) -> Edition:
    """`origin` is where the questions come from, with the categories that it was read in."""
    worded = [(card, question.replace(label=own_word(question))) for card, question in questions]
    matcher = Matcher(origin.categories)
    if {matcher.code(question.label) for _, question in worded} == set(origin.codes):
        return Edition(origin.categories, {}, [])
    edition = _edition(deck, worded)
    if not mapped:
        return edition
    # A word that is mapped needs no category of its own. Groups stay as they were shown.
    moved = set(map(name_key, mapped))
    fewer = _edition(deck, [(n, q) for n, q in worded if name_key(q.label) not in moved])
    categories, groups, notes = edition if fewer.map else fewer
    kept = {word: code for word, code in groups.items() if name_key(word) not in moved}
    targets = {word: Matcher(categories, groups).target(ours) for word, ours in mapped.items()}
    return Edition(categories, kept | targets, notes)


def _edition(deck: Deck, questions: Sequence[tuple[int | None, Question]]) -> Edition:
    entries = [Entry(question, str(card or "")) for card, question in questions]
    table = Table(Location(deck.output_folder), entries, [], [], [], "", {}, False, {}, "")
    return own_edition([table], Phrases(deck.settings, deck.folder))


def has_only_numbers(deck: Deck) -> bool:
    """Whether its categories are just the rows of a card, so that any question suits any."""
    say = Phrases(deck.settings, deck.folder)
    return all(c.name == say("category.numbered", number=c.code) for c in deck.categories)
