"""Which of the deck's categories a sheet's own word means."""

from collections import Counter
from collections.abc import Mapping
from difflib import get_close_matches

from deckkit.deck.colours import nearest_name
from deckkit.deck.settings import STANDARD_CATEGORIES, Category
from deckkit.errors import DeckkitError
from deckkit.words import key, listed, name_key

NO_CATEGORY = "(none)"
"""Written where a blank cell could be taken to mean "as above"."""
COMMON_NAMES = {
    "WW": ("Geography", "People", "Places", "People & Places", "Travel"),
    "PC": ("Entertainment", "Film", "Films", "Movies", "Music", "Television", "TV", "Celebrities"),
    "HL": ("History", "News", "Politics", "Current Affairs", "Current Events"),
    "ST": ("Science", "Technology", "Science & Nature", "Computers", "Mathematics", "Maths"),
    "SG": (
        "Sport",
        "Sports",
        "Sport & Leisure",
        "Sports & Leisure",
        "Games",
        "Board Games",
        "Video Games",
    ),
    "WC": ("General Knowledge", "General", "Miscellaneous", "Arts & Literature"),
}
_COMMON = {key(name): code for code, names in COMMON_NAMES.items() for name in names}


class Matcher:
    """Matches a code, a name or a colour, and whatever else the user has mapped."""

    def __init__(self, categories: tuple[Category, ...], mapped: Mapping[str, str] = {}) -> None:
        self.categories = categories
        colours = Counter(nearest_name(category.colour) for category in categories)
        self._codes: dict[str, str] = {}
        for category in categories:
            if colours[colour := nearest_name(category.colour)] == 1:
                self._codes[colour] = category.code
        for c in categories:
            for label in (c.code, c.name, f"{c.code} {c.name}", f"{c.name} {c.code}"):
                self._codes[name_key(label)] = c.code
        self._codes |= {name_key(word): self.target(ours) for word, ours in mapped.items()}

    def target(self, label: str) -> str:
        """The code of a category that the user has named, which must exist."""
        if code := self.code(label):
            return code
        codes = listed((category.code for category in self.categories), "or")
        raise DeckkitError(
            f'"{label}" is not one of the deck\'s categories. Use {codes}.',
            value=label,
            choices=[category.code for category in self.categories],
        )

    def code(self, label: str) -> str | None:
        return self._codes.get(name_key(label))

    def common_code(self, label: str) -> str | None:
        """By the table of common names. "Science: Gadgets" goes by either half."""
        general, _, particular = label.partition(":")
        code = _COMMON.get(key(particular)) or _COMMON.get(key(general))
        name = next((c.name for c in STANDARD_CATEGORIES if c.code == code), None)
        return self.code(name) if name else None

    def any_code(self, label: str) -> str | None:
        return self.code(label) or self.common_code(label)

    def knows(self, label: str) -> bool:
        return bool(self.any_code(label))

    def nearest(self, label: str) -> Category:
        openings = {known[: len(name_key(label)) + 2]: code for known, code in self._codes.items()}
        code = self.common_code(label)
        code = code or openings[get_close_matches(name_key(label)[:60], openings, 1, 0)[0]]
        return next(category for category in self.categories if category.code == code)


def is_mostly_known(uses: Counter[str], matcher: Matcher) -> bool:
    return sum(n for label, n in uses.items() if matcher.code(label)) * 2 > uses.total()
