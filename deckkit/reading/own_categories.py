"""Categories that are taken from the sheets: as they are, in groups, or as numbered rows."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, count
from typing import NamedTuple

from deckkit.deck.models import Question
from deckkit.deck.phrases import Phrases
from deckkit.deck.settings import FEWEST_CATEGORIES, MOST_CATEGORIES, STANDARD_CATEGORIES, Category
from deckkit.reading.categories import Matcher, is_mostly_known
from deckkit.reading.cells import tidy
from deckkit.reading.readers.entries import Entry
from deckkit.reading.tables import Table
from deckkit.words import counted, listed, name_key, shortened, words

_SMALL_WORDS = ("and", "or", "the", "of", "et", "und", "y", "e", "en", "i", "и")
_WITH_CODE = re.compile(r"(.+) \[(.{1,3})]")
_NUMBER_WORDS = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}
_LONGEST_NAME = 60
_LEAST_SHARE_ON_CARDS = 1 / 8


class Edition(NamedTuple):
    categories: tuple[Category, ...]
    map: dict[str, str]
    notes: list[str]


def with_code(category: Category) -> str:
    """How a sheet names a category whose code could not be told from its name."""
    return f"{category.name} [{category.code}]"


def custom_edition(labels: Iterable[str]) -> tuple[Category, ...] | None:
    """Unasked: if the sheets use just six names that are mostly not ours, or give each a code."""
    labels = list(labels)
    uses, names = Counter(labels), _by_name(labels)
    if coded := _as_coded(names):
        return coded
    if len(names) != MOST_CATEGORIES or is_mostly_known(uses, Matcher(STANDARD_CATEGORIES)):
        return None
    return _categories(list(names))


def _as_coded(names: Collection[str]) -> tuple[Category, ...] | None:
    """If each is written with its code, as an export writes them."""
    coded = [found for name in names if (found := _WITH_CODE.fullmatch(name))]
    keys = [part for found in coded for part in {*map(name_key, found.groups())}]
    are_distinct = len(coded) == len(names) and len(set(keys)) == len(keys)
    if are_distinct and FEWEST_CATEGORIES <= len(names) <= MOST_CATEGORIES:
        return _categories([found[1] for found in coded], [found[2] for found in coded])
    return None


def own_edition(tables: list[Table], say: Phrases) -> Edition:
    """On request. With no categories, or nearly all in one, it files questions under numbers."""
    sizes = _sizes(question for table in tables for question, _ in table.entries)
    if coded := _as_coded(sizes):
        return Edition(coded, {}, [])
    if not (groups := _groups_that_make_cards(sizes)):
        return _numbered_rows(tables, say)
    categories = _categories([_group_name(group) for group in groups])
    pairs = list(zip(categories, groups, strict=True))
    if len(groups) == len(sizes):
        renamed = {name: c.code for c, (name,) in pairs if name != c.name}
        return Edition(categories, renamed, [f"Using the sheets' {_described(sizes)}."])
    notes = [f"The sheets' {len(sizes):,} categories are grouped into {_in_words(len(groups))}:"]
    notes += [
        f"  {c.code}, {counted(sum(sizes[name] for name in group), 'question')}: "
        + shortened(listed(group), 400)
        for c, group in pairs
    ]
    return Edition(categories, {name: c.code for c, group in pairs for name in group}, notes)


def what_was_found(questions: Iterable[Question]) -> str:
    """In one line, with the option that makes cards of it."""
    sizes = _sizes(questions)
    groups = len(_groups_that_make_cards(sizes))
    effect = (
        "makes cards of these" if groups == len(sizes) else f"groups them into {_in_words(groups)}"
    )
    effect = effect if groups else "numbers each card's rows instead"
    return f"Found {_described(sizes)}. --own-categories {effect}."


def _in_words(number: int) -> str:
    return _NUMBER_WORDS.get(number, f"{number:,}")


def _described(sizes: Counter[str]) -> str:
    noun = "category" if len(sizes) == 1 else "categories"
    names = shortened(listed(sizes), 120)
    return f"{_in_words(len(sizes))} {noun}: {names}" if sizes else "no categories"


def _by_name(labels: Iterable[str]) -> Counter[str]:
    """Counted under the first spelling of each."""
    first: dict[str, str] = {}
    sizes: Counter[str] = Counter()
    for label, uses in Counter(labels).items():
        sizes[first.setdefault(name_key(label), label)] += uses
    return sizes


def _sizes(questions: Iterable[Question]) -> Counter[str]:
    """None, if most of the questions have no category."""
    labels = [question.label for question in questions if question.is_complete]
    sizes = _by_name(filter(None, labels))
    return sizes if 2 * sizes.total() >= len(labels) else Counter()


def _numbered_rows(tables: list[Table], say: Phrases) -> Edition:
    on_card = Counter(card for table in tables for q, card in table.entries if q.is_complete)
    rows = max(FEWEST_CATEGORIES, min(MOST_CATEGORIES, max(on_card.values(), default=0)))
    names = [say("category.numbered", number=row) for row in range(1, rows + 1)]
    dealt: Counter[str] = Counter()
    for table in tables:
        for index, (question, card) in enumerate(table.entries):
            row = str(dealt[card] % rows + 1)
            table.entries[index] = Entry(question.filed_under(row), card)
            dealt[card] += bool(question.is_complete or card)
    note = f"Each card's rows are numbered 1 to {rows}, in place of categories."
    return Edition(_categories(names, [str(row) for row in range(1, rows + 1)]), {}, [note])


def _groups_that_make_cards(sizes: Counter[str]) -> list[list[str]]:
    """As many as can be. The smallest sets the number of cards, so a stray one joins another."""
    for number in range(min(len(sizes), MOST_CATEGORIES), FEWEST_CATEGORIES - 1, -1):
        groups = [[name] for name in sizes] if number == len(sizes) else _grouped(sizes, number)
        cards = min(sum(sizes[name] for name in group) for group in groups)
        if cards * number >= _LEAST_SHARE_ON_CARDS * sizes.total():
            return groups
    return []


def _grouped(sizes: Counter[str], number: int) -> list[list[str]]:
    """The largest first, each into the smallest group, or into one of its kin that has room."""
    ours, share = Matcher(STANDARD_CATEGORIES), sizes.total() / number
    groups: list[list[str]] = [[] for _ in range(number)]
    loads, kinds = [0] * len(groups), [""] * len(groups)
    for place, (name, size) in enumerate(sizes.most_common()):
        kind = ours.any_code(name) or name.partition(":")[0]
        kin = [i for i, k in enumerate(kinds) if k == kind and loads[i] + size <= share]
        may_join = kin and len(sizes) - place > loads.count(0)
        index = kin[0] if may_join else loads.index(min(loads))
        groups[index].append(name)
        loads[index], kinds[index] = loads[index] + size, kinds[index] or kind
    return groups


def _group_name(group: list[str]) -> str:
    """Its largest members, which can be said in any language."""
    if len(group) == 1:
        return group[0]
    first, second = (shortened(name.rpartition(": ")[2], 22) for name in group[:2])
    return f"{first} + {second}{' + …' * (len(group) > 2)}"


def _categories(names: Sequence[str], codes: Sequence[str] = ()) -> tuple[Category, ...]:
    """Each takes the colour of the standard category that it is like, if that is free."""
    ours = Matcher(STANDARD_CATEGORIES)
    free = {category.code: category.colour for category in STANDARD_CATEGORIES}
    colours = {name: free.pop(ours.any_code(name) or "", "") for name in names}
    standard = {category.name: [category.code] for category in STANDARD_CATEGORIES}
    categories: list[Category] = []
    for index, name in enumerate(names):
        taken = {name_key(c.code) for c in categories} | {name_key(n) for n in names if n != name}
        usual = standard.get(name, []) if len(names) < MOST_CATEGORIES else []
        choices = chain(codes[index : index + 1], usual, _codes_for(name))
        code = next(code for code in choices if name_key(code) not in taken)
        shown = shortened(tidy(name), _LONGEST_NAME)
        if any(name_key(c.name) == name_key(shown) for c in categories):
            shown = f"{shown[: _LONGEST_NAME - 4]} {code}"
        colour = colours[name] or free.pop(next(iter(free)))
        categories.append(Category(code=code, name=shown, colour=colour))
    return tuple(categories)


def _codes_for(name: str) -> Iterable[str]:
    """Codes that would suit a name, best first. A vowel sign cannot stand without its letter."""
    whole = [unicodedata.normalize("NFC", word) for word in words(name)]
    spelt = [bare for word in whole if (bare := "".join(filter(str.isalnum, word)))]
    main = [word for word in spelt if word not in _SMALL_WORDS] or spelt or [name]
    letters = "".join(main)
    is_wide = unicodedata.east_asian_width(name[0]) == "W"
    candidates = chain(
        [name] if len(name) <= 3 - is_wide else [],
        (main[0][0] + word[0] for word in main[1:]),
        (letters[0] + letter for letter in letters[1:]),
        (f"{letters[0]}{number}" for number in count(1)),
    )
    return (candidate.upper()[:3] for candidate in candidates)
