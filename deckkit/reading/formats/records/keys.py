"""The ways in which a record says which option is right, as a plain key beside a plain list."""

from string import ascii_uppercase
from typing import Any

from deckkit.deck.options import MOST_OPTIONS
from deckkit.reading.readers.headers import parse_heading
from deckkit.reading.vocabulary import FLAGS, WRONG
from deckkit.words import key

_NAMING_FIELDS = ("id", "key", "letter")


def with_plain_keys(records: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A key may be an option's name or id, whatever its place; or a flag for each option."""
    records = [*map(_with_flags_named, _with_lone_answers(records))]
    plain = [_with_plain_key(record, by_name=True) for record in records]
    # A 0 that is no option's id shows that the keys are places after all.
    if any(v == "0" and parse_heading(k).role == "answer" for r in plain for k, v in r.items()):
        return [_with_plain_key(record, by_name=False) for record in records]
    return plain


def _with_lone_answers(records: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Lists of "answers" that mostly hold just one are not options: each of them is right."""
    lone = sum(isinstance(v := r.get("answers"), list) and len(v) == 1 for r in records)
    if 2 * lone <= len(records) or any("answer" in record for record in records):
        return records
    return [{"answer" if k == "answers" else k: v for k, v in r.items()} for r in records]


def _with_flags_named(record: dict[str, Any]) -> dict[str, Any]:
    lists = [name for name, value in record.items() if isinstance(value, dict | list)]
    others = (name for name in record if name not in lists or parse_heading(name).says_right)
    if any(parse_heading(name).role == "answer" for name in others):
        return record
    for name in lists:
        if options := flagged_options(record[name]):
            return {k: v for k, v in record.items() if k != name} | {"options": options}
    return record


def flagged_options(value: Any) -> list[dict[str, Any]]:
    """None, unless one of them alone has a true or a number where the others have nothing or 0.

    Each may be a pair, a map from its text to its flag, or a record with fields of any name.
    """
    is_by_text = isinstance(value, dict) and any(len(text) > 1 for text in value)
    items = [*value.items()] if is_by_text else value
    if not (isinstance(items, list) and 2 < len(items) <= MOST_OPTIONS):
        return []
    fields = [*map(_fields, items)]
    if any(isinstance(part, list) for each in fields for part in each.values()):
        return []
    for name in dict.fromkeys(name for each in fields for name in each):
        said = [str(each.get(name) or 0).lower() for each in fields]
        rest = [{k: v for k, v in each.items() if k != name} for each in fields]
        is_flags = all(flag in FLAGS or flag.isdecimal() for flag in said)
        right = [FLAGS.get(flag, True) for flag in said]
        if is_flags and sum(right) == 1 and all(rest) and not key(name).endswith(WRONG):
            return [each | {"correct": flag} for each, flag in zip(rest, right, strict=True)]
    return []


def _fields(item: Any) -> dict[str, Any]:
    if isinstance(item, dict) and len(item) == 1 and all(map(is_flag, item.values())):
        item = next(iter(item.items()))
    if isinstance(item, list | tuple) and len(item) == 2:
        return {"text": item[0], "flag": item[1]}
    return item if isinstance(item, dict) else {}


def _with_plain_key(record: dict[str, Any], by_name: bool) -> dict[str, Any]:
    if not (lists := [name for name, value in record.items() if _holds_options(name, value)]):
        return record
    lists.sort(key=lambda name: -len(record[name]))
    headings = {name: parse_heading(name) for name in record}
    if not (keys := [n for n, h in headings.items() if h.role == "answer" and n != lists[0]]):
        return record
    options, field = record[lists[0]], max(keys, key=lambda name: headings[name].says_right)
    if isinstance(record[field], dict) and "index" in record[field]:
        return record | {field: record[field]["index"]}
    places = _places(record[field], options, by_name and "index" not in field.lower())
    if places and max(places) < len(ascii_uppercase):
        record = record | {field: "".join(ascii_uppercase[place] for place in sorted(places))}
    # "Alternatives" are other right answers, unless the key picks one of them.
    is_picked = record[field] in _items(options) or str(record[field]).isdecimal() or places
    if headings[lists[0]].role == "accept" and is_picked and len(options) > 2:
        return {"options" if name == lists[0] else name: value for name, value in record.items()}
    return record


def is_flag(value: Any) -> bool:
    return isinstance(value, bool) or value in ("true", "false")


def _items(values: Any) -> list[Any]:
    return list(values.values() if isinstance(values, dict) else values)


def _holds_options(name: str, value: Any) -> bool:
    if not (isinstance(value, dict | list) and len(value) > 1):
        return False
    heading = parse_heading(name)
    is_named = heading.role in ("option", "answer") or name.lower().startswith("alternativ")
    return is_named and not heading.says_right


def _places(given: Any, options: Any, by_name: bool) -> list[int]:
    items = _items(options)
    if isinstance(given, dict | list):
        flags = _items(given)
        are_flags = len(flags) == len(items) and all(map(is_flag, flags))
        if are_flags:
            return [n for n, flag in enumerate(flags) if flag in (True, "true")]
        return [
            n for name in flags if isinstance(name, str) for n in _places(name, options, by_name)
        ]
    fields = [item if isinstance(item, dict) else {"text": item} for item in items]
    texts = (v for each in fields for k, v in each.items() if k not in _NAMING_FIELDS)
    if not by_name or given in texts:
        return []
    if isinstance(options, dict):
        return [place for place, name in enumerate(options) if name == given]
    return [n for n, each in enumerate(fields) if given and given in map(each.get, _NAMING_FIELDS)]
