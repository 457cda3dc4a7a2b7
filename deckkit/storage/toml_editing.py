"""Changing a few keys of a TOML file that somebody edits, and none of its other lines."""

import tomllib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import takewhile
from typing import Any

from deckkit.storage.toml import toml_string

Key = tuple[str, ...]
"""With the names of the tables that it is in."""


def with_setting(text: str, name: str, value: str) -> str:
    """Sets a key above the first heading to `value`, which is in TOML.

    It takes the place of the old setting, or of a note that shows one.
    """
    statements = list(_statements(text))
    top = list(takewhile(lambda statement: not _is_heading(statement[1]), statements))
    notes = [index for index, (_, line) in enumerate(top) if line.startswith(f'# {name} = "')]
    old = [index for index, (key, _) in enumerate(statements) if key[:1] == (name,)] or notes
    after_last = max((index + 1 for index, (key, _) in enumerate(top) if key), default=0)
    lines = ["" if index in old else line for index, (_, line) in enumerate(statements)]
    lines.insert(old[0] if old and old[0] < len(top) else after_last, f"{name} = {value}\n")
    return "".join(lines)


def with_table(text: str, name: Key, table: Mapping[str, str]) -> str:
    """Puts a table at the end, in place of any of that name."""
    kept = "".join(line for key, line in _statements(text) if key[: len(name)] != name)
    lines = (f"{toml_string(key)} = {toml_string(value)}\n" for key, value in table.items())
    return f"{kept.rstrip()}\n\n[{'.'.join(name)}]\n{''.join(lines)}" if table else kept


def _statements(text: str) -> Iterator[tuple[Key, str]]:
    """Each heading, setting or comment with its key. A setting runs on until it can be parsed."""
    heading: Key = ()
    statement = ""
    for line in text.removesuffix("\n").split("\n"):
        statement += f"{line}\n"
        with suppress(tomllib.TOMLDecodeError):
            key = _first_key(tomllib.loads(statement))
            if _is_heading(statement):
                heading = key
            elif key:
                key = (*heading, *key)
            yield key, statement
            statement = ""


def _is_heading(statement: str) -> bool:
    return statement.lstrip().startswith("[")


def _first_key(node: Any) -> Key:
    name = next(iter(node), None) if isinstance(node, dict) else None
    return () if name is None else (name, *_first_key(node[name]))
