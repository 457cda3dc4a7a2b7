"""Nested lists and maps, as a grid with a column for each key and a row for each question."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, starmap
from pathlib import Path
from typing import Any

from deckkit.deck.models import LEVEL_NAMES
from deckkit.errors import DeckkitError, limit_error
from deckkit.locations import Location
from deckkit.reading.cells import Cell, tidy
from deckkit.reading.formats.markup import unwrap
from deckkit.reading.formats.record_keys import flagged_options, is_flag, with_plain_keys
from deckkit.reading.grid import MAX_COLUMNS, MAX_ROWS, Grid, check_row_count
from deckkit.reading.readers.headers import parse_heading
from deckkit.reading.texts import asks, is_key
from deckkit.reading.vocabulary import ABOUT, PICTURE, SINGULAR_ANSWER, WRONG
from deckkit.words import name_key, words

MAX_DEPTH = 32
_FEWEST_WORDS = 8
_MAIN_KEYS = ("value", "val", "content", "label", "title")
_PLAIN_LIST = "Give a plain list of questions."

Record = dict[str, Any]


class Placed(str):
    """A value that knows its line."""

    place: Location


def too_deep(path: Path) -> DeckkitError:
    return limit_error(path, MAX_DEPTH, "levels of nesting", _PLAIN_LIST)


def records_grid(path: Path, data: Any, remark: str) -> Grid:
    grid = grid_of(path, _records(data, {}))
    grid.remark = "; ".join([remark, *unwrap(grid)])
    return grid


def grid_of(path: Path, found: Iterable[Record], entities: bool = True) -> Grid:
    found = list(islice(found, MAX_ROWS + 1))
    check_row_count(path, len(found))
    need_options = all(map(_lacks_an_answer_in_words, found))
    records = [_flattened(record, need_options) for record in with_plain_keys(found)]
    keys = dict.fromkeys(key for record in records for key in record)
    if len(keys) > MAX_COLUMNS:
        raise limit_error(path, MAX_COLUMNS, "columns, one for each key", _PLAIN_LIST)
    columns = {key: column for column, key in enumerate(keys, 1)}
    grid = Grid(path, is_records=True)
    grid.add(1, ((column, Cell(tidy(key))) for key, column in columns.items()))
    for number, record in enumerate(records, 2):
        last = next((v.place for v in reversed(record.values()) if isinstance(v, Placed)), None)
        cells = {
            columns[key]: Cell(tidy(value, entities), place=getattr(value, "place", last))
            for key, value in record.items()
        }
        grid.add(number, sorted(cells.items()))
    return grid


def _records(node: Any, inherited: Record, in_list: bool = False) -> Iterator[Record]:
    """The questions at any depth. What stands beside or above a list of them describes them."""
    if flat := _as_records(node, in_list):
        yield from (inherited | record for record in flat)
    elif isinstance(node, list):
        for item in node:
            yield from _records_of_item(item, inherited)
    elif isinstance(node, dict):
        inner = [] if _is_question(node) else list(_records_within(node, inherited, in_list))
        yield from inner if inner and _is_a_list_of(node, inner) else [inherited | node]


def _as_records(node: Any, in_list: bool) -> list[Record]:
    """For the shapes that hold questions without a record for each."""
    if columns := _columns_in(node):
        beside = node if isinstance(node, dict) else {}
        rows = zip(*columns.values(), strict=True)
        return [beside | dict(zip(columns, row, strict=True)) for row in rows]
    if _is_answers_by_question(node):
        return [{"question": q, "answer" if _is_text(a) else "answers": a} for q, a in node.items()]
    if _is_word_list(node) and not in_list:
        return [_numbered(pair) for pair in node.items()]
    if not _is_keyed_list(node):
        return []
    return [
        ({} if key.isdecimal() else {"question": key})
        | (item if isinstance(item, dict) else _numbered(item))
        for key, item in node.items()
    ]


def _numbered(values: Iterable[Any]) -> Record:
    return {f"column {index}": value for index, value in enumerate(values, 1)}


def _records_of_item(item: Any, inherited: Record) -> Iterator[Record]:
    if isinstance(item, list) and not any(isinstance(x, dict | list) for x in item):
        yield _numbered(item)
    elif _is_question_options_key(item):
        yield dict(zip(("question", "options", "correct"), item, strict=True))
    else:
        yield from _records(item, inherited, in_list=True)


def _is_a_list_of(node: Record, inner: list[Record]) -> bool:
    """Keys like "response_code" and "prompt" do not make a list of questions a question."""
    holds_questions = any("question" in keys_by_role(r) or _is_question(r) for r in inner)
    flat = (record for record in inner if all(map(_is_text, record.values())))
    has_options = any(_says_right(field) for record in flat for field in record.items())
    return holds_questions or not (
        has_options or {"question", "answer"} & keys_by_role(node).keys()
    )


def _records_within(node: Record, inherited: Record, in_list: bool) -> Iterator[Record]:
    groups = {key: value for key, value in node.items() if _holds_records(value)}
    if not groups:
        return
    roles = keys_by_role(node)
    described = {role: node[roles[role]] for role in ("card", "category") if role in roles}
    name = node.get("name", node.get("title"))
    # A round's name says more than its number.
    if in_list and _is_text(name) and str(described.get("category", 0)).isdigit():
        described["category"] = name
    for key, group in groups.items():
        is_its_number = (
            key[-1:].isdecimal() and isinstance(group, dict) and "question" in keys_by_role(group)
        )
        role = "difficulty" if key.lower() in LEVEL_NAMES.values() else "category"
        named = (
            {role: key} if (len(groups) > 1 and not is_its_number) or role == "difficulty" else {}
        )
        yield from islice(_records(group, inherited | named | described), MAX_ROWS + 1)


def keys_by_role(node: Record) -> dict[str, str]:
    fields = islice(node.items(), MAX_COLUMNS)
    return {parse_heading(key).role: key for key, value in fields if _is_text(value)}


def _is_text(value: Any) -> bool:
    return isinstance(value, str | bool)


def _is_texts(value: Any) -> bool:
    return isinstance(value, list) and all(map(_is_text, value))


def _is_question_options_key(item: Any) -> bool:
    is_three = isinstance(item, list) and len(item) == 3
    return is_three and _is_text(item[0]) and _is_texts(item[1]) and _is_text(item[2])


def _columns_in(node: Any) -> Record:
    """A list of questions, and the lists of the same length beside it."""
    named = node if isinstance(node, dict) else {}
    if isinstance(node, list) and all(isinstance(item, dict) for item in node):
        named = _numbered(node)
    # A data frame files each column's values under their row numbers.
    lists = {
        key: value if isinstance(value, list) else [*value.values()]
        for key, value in named.items()
        if isinstance(value, list) or (isinstance(value, dict) and "".join(value).isdecimal())
    }
    are_even = len(lists) > 1 and len(set(map(len, lists.values()))) == 1
    return lists if are_even and any(starmap(_are_questions, lists.items())) else {}


def _are_questions(key: str, values: list[Any]) -> bool:
    asking = sum(isinstance(value, str) and asks(value) for value in values[:100])
    is_named = parse_heading(key)[:2] == ("question", "")
    return _is_texts(values) and (is_named or asking > max(2, len(values[:100]) / 3))


def _is_question(node: Record) -> bool:
    asked = node.get("question")
    if isinstance(asked, dict):
        return "text" in asked or _is_by_language(asked)
    has_words = any(isinstance(value, str) and value.count(" ") > 1 for value in node.values())
    return _is_text(asked) or (has_words and any(map(_are_bare_options, node.values())))


def _are_bare_options(value: Any) -> bool:
    """Unlike questions of which one alone is true."""
    options = flagged_options(value) if isinstance(value, list) else []
    return bool(options) and not any("question" in keys_by_role(option) for option in options)


def _is_by_language(value: Record) -> bool:
    return "en" in value and all(re.fullmatch(r"[a-z]{2}(?:[-_]\w+)?", key) for key in value)


def _is_answers_by_question(node: Any) -> bool:
    return (
        isinstance(node, dict)
        and all(_is_text(value) or _is_texts(value) for value in node.values())
        and sum(asks(key) or key.count(" ") > 3 for key in node) > len(node) / 2
        and not _is_question(node)
    )


def _is_word_list(node: Any) -> bool:
    """Like {"run": "laufen", ...}: too many keys for one record, and none with a role."""
    if not (isinstance(node, dict) and len(node) >= _FEWEST_WORDS):
        return False
    are_words = all(isinstance(value, str) and key[1:] for key, value in node.items())
    return are_words and not {"question", "answer"} <= keys_by_role(node).keys()


def _is_keyed_list(node: Any) -> bool:
    """Flat records that are each filed under their number or their question."""
    return (
        isinstance(node, dict)
        and len(node) > 2
        and sum(key.isdecimal() or asks(key) for key in node) > len(node) / 2
        and all(map(_is_flat, node.values()))
    )


def _is_flat(item: Any) -> bool:
    if isinstance(item, list):
        return any(map(_is_text, item)) and all(_is_text(v) or _is_texts(v) for v in item)
    return isinstance(item, dict) and all(map(_is_text, item.values()))


def _holds_records(value: Any) -> bool:
    if _is_keyed_list(value) or _is_word_list(value):
        return True
    if isinstance(value, dict):
        roles = keys_by_role(value).keys()
        is_record = "question" in roles or ("answer" in roles and "text" in value)
        return is_record or _is_answers_by_question(value) or _holds_records([*value.values()])
    return isinstance(value, list) and any(isinstance(item, dict | list) for item in value)


def _lacks_an_answer_in_words(record: Record) -> bool:
    answers = (v for key, v in record.items() if parse_heading(key).role == "answer" and key[1:])
    return all(isinstance(answer, str) and is_key(answer) for answer in answers)


def _flattened(record: Record, need_options: bool) -> dict[str, str]:
    """If the records `need_options`, a lone list is taken for them, whatever its name."""
    flat: dict[str, str] = {}
    lists = sum(isinstance(value, list | dict) for value in record.values())
    for key, value in record.items():
        role = parse_heading(key).role
        is_lettered = isinstance(value, dict) and len(value) > 1 and "text" not in value
        if _is_accepted_forms(key, value, record):
            flat |= {key: value[0], "accept": _text(value[1:])}
        elif (is_lettered or isinstance(value, list)) and (
            role in ("option", "answer") or (need_options and lists == 1 and _says_nothing(key))
        ):
            flat |= _choices(key, _as_list(value) if is_lettered else value)
        else:
            flat[key] = _text(value)
    return flat


def _says_nothing(key: str) -> bool:
    said = words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key))
    return not (parse_heading(key).role or {*said} & {*ABOUT, *PICTURE, *WRONG, "tags"})


def _as_list(options: Record) -> list[Any]:
    """From options under their letters, over their flags, or under "correct" and "wrong"."""
    if all(map(is_flag, options.values())):
        return [{"text": text, "correct": flag} for text, flag in options.items()]
    right = [key for key in options if parse_heading(key).says_right]
    wrong = [v for key, v in options.items() if name_key(key).startswith(WRONG) and _is_texts(v)]
    return [{right[0]: options[right[0]]}, *wrong[0]] if right and wrong else [*options.values()]


def _is_accepted_forms(key: str, value: Any, record: Record) -> bool:
    """A list called "answer", with no other key to say which is right, is all right."""
    if not (isinstance(value, list) and value and all(isinstance(item, str) for item in value)):
        return False
    headings = [parse_heading(name) for name in record]
    answers = sum(heading.role == "answer" and not heading.label for heading in headings)
    is_alone = answers == 1 and all(h.role not in ("option", "accept") for h in headings)
    others = (value for name, value in record.items() if name_key(name) not in ("id", "category"))
    has_index = any(str(other).isdecimal() for other in others)
    return is_alone and not has_index and name_key(key) in SINGULAR_ANSWER


def _choices(key: str, choices: list[Any]) -> dict[str, str]:
    """A list of options becomes a column each; one that is marked as right is the answer."""
    marks = [item for item in choices if isinstance(item, dict)]
    named = [m for m in marks if len(m) == 1 and parse_heading(next(iter(m))).says_right]
    right = named[:1] or [m for m in marks if any(map(_says_right, m.items()))]
    if right or (len(choices) == 1 and parse_heading(key).role == "answer"):
        others = [_text(_unmarked(item)) for item in choices if item not in right[:1]]
        wrong = {"wrong answers": "; ".join(others)} if len(right) == 1 and others else {}
        return {"correct answer": _text(_unmarked((right or choices)[0])), **wrong}
    return {f"option {number}": _text(item) for number, item in enumerate(choices, 1)}


def _unmarked(choice: Any) -> Any:
    if not isinstance(choice, dict) or len(choice) == 1:
        return choice
    return {key: value for key, value in choice.items() if not _says_right((key, "true"))} or choice


def _says_right(field: tuple[str, Any]) -> bool:
    key, value = field
    is_about_it = "correct" in key.lower() or parse_heading(key).says_right
    return (
        name_key(key) in ("value", "valid", "isvalid", "istrue", "isright") and value is True
    ) or (
        is_about_it
        and "incorrect" not in key.lower()
        and str(value).lower() in ("true", "yes", "1")
    )


def _wordiness(key: str, text: str) -> tuple[bool, bool, int]:
    """Beside "8", an "A" is its label."""
    return not parse_heading(key).label, not (text.isalpha() and is_key(text)), len(text)


def _text(value: Any) -> str:
    if isinstance(value, dict) and _is_by_language(value):
        return _text(value["en"])
    if isinstance(value, dict):
        texts = {key: item for key, item in value.items() if isinstance(item, str)}
        main = (
            k for k in texts if parse_heading(k).role in ("answer", "option") or k in _MAIN_KEYS
        )
        key = (
            "text"
            if "text" in value
            else max(main, key=lambda k: _wordiness(k, texts[k]), default=None)
        )
        return _text(value[key] if key else list(filter(_is_text, value.values())))
    if isinstance(value, list):
        return "; ".join(map(_text, value))
    return value if isinstance(value, str) else "" if value is None else str(value)
