"""JSON lists of questions, as a grid with a column for each key and a row for each question."""

import json
import re
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import Any

from deckkit.deck.models import LEVEL_NAMES
from deckkit.errors import DeckkitError, file_error, limit_error
from deckkit.reading.grid import MAX_COLUMNS, MAX_ROWS, Cell, Grid, check_row_count, tidy
from deckkit.reading.readers.headers import parse_heading
from deckkit.reading.readers.headless import asks
from deckkit.storage.toml import FORMAT

MAX_DEPTH = 32
_MAIN_KEYS = ("value", "content", "label", "title")

Record = dict[str, Any]


def read_json(path: Path, text: str) -> Grid:
    # A list copied from a web page or a chat often keeps its code fence.
    text = re.sub(r"\A\s*```\w*", "", text).rstrip().removesuffix("```")
    # A question takes a few objects and lists at most, so this many is too many questions.
    check_row_count(path, (text.count("{") + text.count("[")) // 6)
    data = _parse(path, text)
    is_export = isinstance(data, dict) and {"format", "cards", "categories"} <= data.keys()
    if is_export and str(data["format"]) != str(FORMAT):
        raise file_error(
            path,
            "newer-format",
            f"is of format {data['format']}. Upgrade deckkit to read it.",
            format=data["format"],
        )
    found = list(islice(_exported(data) if is_export else _records(data, {}), MAX_ROWS + 1))
    check_row_count(path, len(found))
    records = [_flattened(record) for record in found]
    keys = dict.fromkeys(key for record in records for key in record)
    if len(keys) > MAX_COLUMNS:
        raise limit_error(
            path, MAX_COLUMNS, "columns, one for each key", "Give a plain list of questions."
        )
    columns = {key: column for column, key in enumerate(keys, 1)}
    grid = Grid(path, remark="JSON, with the first question as row 2")
    if is_export:
        grid.declared = {"name": data.get("name"), "categories": data["categories"]}
    grid.add(1, ((column, Cell(tidy(key))) for key, column in columns.items()))
    for number, record in enumerate(records, 2):
        cells = [(columns[k], Cell(tidy(v, entities=not is_export))) for k, v in record.items()]
        grid.add(number, sorted(cells))
    return grid


def _parse(path: Path, text: str) -> Any:
    """One value, or with one to a line (JSON Lines) a list of them. Numbers stay as written."""
    questions = count(1)

    def counted(node: Record) -> Record:
        """Refuses too long a list before all of it is in memory."""
        if "question" in _keys_by_role(node):
            check_row_count(path, next(questions))
        return node

    decoder = json.JSONDecoder(
        object_hook=counted, parse_float=str, parse_int=str, parse_constant=str, strict=False
    )
    next_value = re.compile(r"\S")
    values, position = [], 0
    try:
        while start := next_value.search(text, position):
            value, position = decoder.raw_decode(text, start.start())
            values.append(value)
    except json.JSONDecodeError as error:
        raise file_error(
            path,
            "damaged",
            f"the JSON is broken at line {error.lineno}, column {error.colno} "
            f"({error.msg}). Mend it there, or download the file again.",
            line=error.lineno,
            column=error.colno,
        ) from None
    except RecursionError:
        raise _too_deep(path) from None
    if _depth(values) > MAX_DEPTH:
        raise _too_deep(path)
    return values[0] if len(values) == 1 else values


def _depth(values: list[Any]) -> int:
    depth = 0
    while nested := [value for value in values if isinstance(value, dict | list)]:
        values = [v for node in nested for v in (node.values() if isinstance(node, dict) else node)]
        depth += 1
    return depth


def _too_deep(path: Path) -> DeckkitError:
    return limit_error(
        path, MAX_DEPTH, "levels of nesting in JSON", "Give a plain list of questions."
    )


def _exported(data: Record) -> Iterator[Record]:
    unplaced: Record = {"number": None, "questions": data.get("unplaced", [])}
    for card in [*data["cards"], unplaced]:
        for question in card["questions"]:
            fields = {key: value for key, value in question.items() if key != "extras"}
            yield {"card": card["number"], **fields, **question.get("extras", {})}


def _records(node: Any, inherited: Record, in_list: bool = False) -> Iterator[Record]:
    """The questions at any depth. What stands beside or above a list of them describes them."""
    if _is_answers_by_question(node):
        yield from (inherited | {"question": key, "answer": value} for key, value in node.items())
    elif isinstance(node, list):
        for item in node:
            if isinstance(item, list) and not any(isinstance(x, dict | list) for x in item):
                yield {f"column {index}": value for index, value in enumerate(item, 1)}
            else:
                yield from _records(item, inherited, in_list=True)
    elif isinstance(node, dict):
        inner = [] if _is_question(node) else list(_records_within(node, inherited, in_list))
        yield from inner if inner and _is_a_list_of(node, inner) else [inherited | node]


def _is_a_list_of(node: Record, inner: list[Record]) -> bool:
    """Keys like "response_code" and "prompt" do not make a list of questions a question."""
    holds_questions = any("question" in _keys_by_role(r) or _is_question(r) for r in inner)
    return holds_questions or not {"question", "answer"} & _keys_by_role(node).keys()


def _records_within(node: Record, inherited: Record, in_list: bool) -> Iterator[Record]:
    groups = {key: value for key, value in node.items() if _holds_records(value)}
    if not groups:
        return
    roles = _keys_by_role(node)
    described = {role: node[roles[role]] for role in ("card", "category") if role in roles}
    name = node.get("name", node.get("title"))
    # A round's name says more than its number.
    if in_list and _is_text(name) and str(described.get("category", 0)).isdigit():
        described["category"] = name
    for key, group in groups.items():
        role = "difficulty" if key.lower() in LEVEL_NAMES.values() else "category"
        named = {role: key} if len(groups) > 1 or role == "difficulty" else {}
        yield from islice(_records(group, inherited | named | described), MAX_ROWS + 1)


def _keys_by_role(node: Record) -> dict[str, str]:
    fields = islice(node.items(), MAX_COLUMNS)
    return {parse_heading(key).role: key for key, value in fields if _is_text(value)}


def _is_text(value: Any) -> bool:
    return isinstance(value, str | bool)


def _is_question(node: Record) -> bool:
    asked = node.get("question")
    return "text" in asked if isinstance(asked, dict) else _is_text(asked)


def _is_answers_by_question(node: Any) -> bool:
    return (
        isinstance(node, dict)
        and all(map(_is_text, node.values()))
        and sum(map(asks, node)) > len(node) / 2
        and not _is_question(node)
    )


def _holds_records(value: Any) -> bool:
    if isinstance(value, dict):
        is_record = {"question", "answer"} <= _keys_by_role(value).keys()
        return is_record or _is_answers_by_question(value) or _holds_records([*value.values()])
    return isinstance(value, list) and any(isinstance(item, dict | list) for item in value)


def _flattened(record: Record) -> dict[str, str]:
    flat: dict[str, str] = {}
    for key, value in record.items():
        is_lettered = isinstance(value, dict) and len(value) > 1 and "text" not in value
        if (is_lettered or isinstance(value, list)) and parse_heading(key).role in (
            "option",
            "answer",
        ):
            flat |= _choices(key, list(value.values()) if is_lettered else value)
        else:
            flat[key] = _text(value)
    return flat


def _choices(key: str, choices: list[Any]) -> dict[str, str]:
    """A list of options becomes a column each; one that is marked as right is the answer."""
    marks = [item for item in choices if isinstance(item, dict)]
    right = [m for m in marks if any(v is True and "correct" in k.lower() for k, v in m.items())]
    if right or (len(choices) == 1 and parse_heading(key).role == "answer"):
        return {"correct answer": _text((right or choices)[0])}
    return {f"option {number}": _text(item) for number, item in enumerate(choices, 1)}


def _text(value: Any) -> str:
    if isinstance(value, dict):
        texts = {key: item for key, item in value.items() if isinstance(item, str)}
        main = (
            k for k in texts if parse_heading(k).role in ("answer", "option") or k in _MAIN_KEYS
        )
        key = "text" if "text" in value else max(main, key=lambda k: len(texts[k]), default=None)
        return _text(value[key] if key else list(filter(_is_text, value.values())))
    if isinstance(value, list):
        return "; ".join(map(_text, value))
    return "" if value is None else str(value)
