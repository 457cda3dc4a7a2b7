"""`--map`, `--category` and `--spread`: which category an imported question goes under."""

from collections import Counter
from collections.abc import Iterable

from deckkit.deck.models import Deck, Question
from deckkit.editing.importing.adopting import has_only_numbers, own_word
from deckkit.editing.importing.request import Request
from deckkit.reading.categories import Matcher
from deckkit.words import name_key


class Filer:
    def __init__(self, request: Request, deck: Deck) -> None:
        matcher = Matcher(deck.categories, deck.settings.sheets.map)
        self._codes = deck.codes
        self._mapped = {
            name_key(word): matcher.target(ours) for word, ours in request.mapped.items()
        }
        self._default = matcher.target(request.category) if request.category else None
        self._any_suits = has_only_numbers(deck)
        self._spread = request.spread or self._any_suits
        self._own = matcher if request.own_categories else None
        self._counts = Counter(question.category for question in deck.questions)
        self.unused = {name_key(word): word for word in request.mapped}
        """The words in `--map` that no question has had so far."""

    def mapped(self, question: Question) -> Question:
        """By the sheet's own word or, failing one of ours, by its sheet's or file's name."""
        names = [question.label]
        if self._lacks_category(question):
            names += [question.row.sheet or "", question.row.path.name, question.row.path.stem]
        for name in map(name_key, filter(None, names)):
            if name in self._mapped:
                self.unused.pop(name, None)
                return question.replace(category=self._mapped[name])
        if self._own and (code := self._own.code(own_word(question))):
            return question.replace(category=code)
        return question

    def filed(self, questions: Iterable[Question]) -> list[Question]:
        """Mapped, and then with a category for each that lacks one, if the request gives one."""
        result = [self.mapped(question) for question in questions]
        counts = self._counts + Counter(question.category for question in result)
        for index, question in enumerate(result):
            if self._lacks_category(question) and (self._default or self._spread):
                code = self._default or min(self._codes, key=counts.__getitem__)
                counts[code] += 1
                result[index] = question.filed_under(code)
        return result

    def _lacks_category(self, question: Question) -> bool:
        """A word that was taken from a heading or a file's name does not stand in the way."""
        may_give_way = self._any_suits or "category" not in question.columns
        return not question.category or (question.category not in self._codes and may_give_way)
