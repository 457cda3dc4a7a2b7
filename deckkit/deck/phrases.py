"""The words of the kit and the game: English, then the deck's language, then its own [words]."""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from deckkit.deck.settings import SETTINGS_FILE, STANDARD_CATEGORIES, Category, Settings, one_line
from deckkit.deck.templates import find_template
from deckkit.errors import DeckkitError, file_error
from deckkit.storage.toml import read_toml
from deckkit.words import listed

ENGLISH = "en"
_PLACEHOLDER = re.compile(r"\{(\w+)}")
_NO_LOCALE = '"{}" is not a language\'s code. Write one such as de, pt-BR or sv'
_PLURALS = {"zero", "one", "two", "few", "many", "other"}
_STANDARD_NAMES = {(category.code, category.name) for category in STANDARD_CATEGORIES}

Forms = dict[str, str]
"""A phrase by plural. Most have just "other"."""


class Phrases:
    """Called with a key such as "box.cards", and a value for each of its placeholders."""

    def __init__(self, settings: Settings, folder: Path | None = None) -> None:
        name = settings.language
        code = name if name.endswith(".toml") else re.split("[-_]", name)[0]
        path = find_template("language", code, Path())
        self._forms = _english() | _checked(read_toml(path), path)
        self._forms |= _checked(settings.words, (folder or Path()) / SETTINGS_FILE)
        self.locale = (self("locale") if code == name else name).replace("-", "_")
        if self.locale != ENGLISH and not _is_locale(self.locale):
            problem = _NO_LOCALE.format(name) + "."
            raise DeckkitError(problem, option="--language", value=name)

    def __call__(self, key: str, /, **values: object) -> str:
        forms, count = self._forms[key], values.get("count")
        if not isinstance(count, int):
            return _filled(forms["other"], values)
        form = forms.get(self._plural(count), forms["other"])
        return _filled(form, values | {"count": self.number(count)})

    def _plural(self, count: int) -> str:
        if self.locale == ENGLISH:
            return "one" if count == 1 else "other"
        from babel import Locale

        return Locale.parse(self.locale).plural_form(count)

    def number(self, value: float) -> str:
        if self.locale == ENGLISH:
            return f"{value:,g}"
        from babel.numbers import format_decimal

        return format_decimal(value, locale=self.locale)

    @property
    def letters(self) -> str:
        """For options. A language that gives too few goes on with the Latin ones."""
        letters = self("card.letters")
        return letters + _english()["card.letters"]["other"][len(letters) :]

    @cached_property
    def characters(self) -> str:
        """All that its phrases need a font for."""
        forms = (form for forms in self._forms.values() for form in forms.values())
        return "".join(sorted(set("".join(forms)) - {"\n"}))

    def changed(self, heading: str) -> dict[str, Forms]:
        """The phrases under a heading that are not the English ones."""
        under = (key for key in self._forms if key.startswith(heading))
        return {key: self._forms[key] for key in under if self._forms[key] != _english()[key]}

    def listed(self, items: Iterable[str]) -> str:
        *others, last = [*items] or [""]
        return self("common.list", others=", ".join(others), last=last) if others else last

    def named(self, table: str, identifier: str) -> str:
        """The label of what logs and the engine call "Jump Ship" or "too easy"."""
        return self(f"{table}.{identifier.lower().replace(' ', '_')}")

    def category(self, category: Category) -> Category:
        """As it is shown: a standard one is translated."""
        if (category.code, category.name) not in _STANDARD_NAMES:
            return category
        shown = {part: self(f"category.{category.code}.{part}") for part in ("code", "name")}
        return category.model_copy(update=shown)


def _filled(form: str, values: Mapping[str, object]) -> str:
    return _PLACEHOLDER.sub(lambda found: str(values[found[1]]), form)


@cache
def _english() -> dict[str, Forms]:
    return dict(_flattened(read_toml(find_template("language", ENGLISH, Path()))))


def _flattened(table: Mapping[str, Any], heading: str = "") -> Iterator[tuple[str, Forms]]:
    for name, value in table.items():
        if not isinstance(value, dict):
            yield heading + name, {"other": value}
        elif value and value.keys() <= _PLURALS:
            yield heading + name, value
        else:
            yield from _flattened(value, f"{heading}{name}.")


def _checked(table: Mapping[str, Any], path: Path) -> dict[str, Forms]:
    phrases = dict(_flattened(table))
    for key, forms in phrases.items():
        if problem := _problem(key, forms):
            raise file_error(path, "bad-setting", f"{key} {problem}.", keys=[key])
    return {
        key: {
            plural: "\n".join(map(_tidied, form.strip().split("\n")))
            for plural, form in forms.items()
        }
        for key, forms in phrases.items()
    }


def _tidied(line: str) -> str:
    return "\N{NO-BREAK SPACE}".join(map(one_line, line.split("\N{NO-BREAK SPACE}")))


def _problem(key: str, forms: Forms) -> str:
    if key not in _english():
        nearest = get_close_matches(key, _english(), 1, 0)[0]
        return f"is not one of deckkit's phrases. The nearest is {nearest}"
    if not all(isinstance(form, str) and form.strip() for form in forms.values()):
        return "should be some words in quotation marks"
    if "other" not in forms:
        return 'needs a form called "other", for the numbers that have none of their own'
    if any(form.count("*") % 2 for form in forms.values()):
        return "has a star without its partner. Text between two stars is bold"
    if any("{" in _PLACEHOLDER.sub("", form) for form in forms.values()):
        return "has a { without its }"
    if key == "card.letters" and len(set(forms["other"])) < len(forms["other"]):
        return "has a letter twice"
    if key.endswith(".code") and len(forms["other"]) > 3:
        return "should be three letters at most"
    if key == "locale" and forms["other"] != ENGLISH and not _is_locale(forms["other"]):
        return _NO_LOCALE.format(forms["other"])
    known = set(_PLACEHOLDER.findall(_english()[key]["other"]))
    if unknown := set(_PLACEHOLDER.findall(" ".join(forms.values()))) - known:
        choices = listed((f"{{{name}}}" for name in sorted(known)), "or") or "none"
        return f"has {{{min(unknown)}}}, which stands for nothing. It may have {choices}"
    return ""


def _is_locale(name: str) -> bool:
    from babel import Locale, UnknownLocaleError

    try:
        return bool(Locale.parse(name.replace("-", "_")))
    except (UnknownLocaleError, ValueError):
        return False
