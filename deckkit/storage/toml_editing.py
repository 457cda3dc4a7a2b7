"""Changing a few keys of a TOML file that somebody edits, and none of its other lines."""

import tomllib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from deckkit.storage.toml import toml_string

Key = tuple[str, ...]
"""With the names of the tables that it is in."""


def with_setting(text: str, name: str, value: str) -> str:
    """Sets a key above the first heading to `value`, which is in TOML."""
    statements = list(_statements(text))
    own = (index for index, (key, _) in enumerate(statements) if key[:1] == (name,))
    top = next((i for i, (_, line) in enumerate(statements) if _is_heading(line)), len(statements))
    after_last = max((i + 1 for i, (key, _) in enumerate(statements[:top]) if key), default=0)
    lines = ["" if key[:1] == (name,) else line for key, line in statements]
    lines.insert(min(next(own, after_last), after_last), f"{name} = {value}\n")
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
