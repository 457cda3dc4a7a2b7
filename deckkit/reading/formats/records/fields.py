"""A record in; a text for each of its fields, and for each of its options, out."""

import re
from typing import Any

from deckkit.reading.formats.records.keys import is_flag
from deckkit.reading.readers.headings import parse_heading
from deckkit.reading.texts import is_key
from deckkit.reading.vocabulary import ABOUT, PICTURE, SINGULAR_ANSWER, WRONG
from deckkit.words import name_key, words

_MAIN_KEYS = ("value", "val", "content", "label", "title")
Record = dict[str, Any]


def is_text(value: Any) -> bool:
    return isinstance(value, str | bool)


def is_texts(value: Any) -> bool:
    return isinstance(value, list) and all(map(is_text, value))


def is_by_language(value: Record) -> bool:
    return "en" in value and all(re.fullmatch(r"[a-z]{2}(?:[-_]\w+)?", key) for key in value)


def lacks_an_answer_in_words(record: Record) -> bool:
    answers = (v for key, v in record.items() if parse_heading(key).role == "answer" and key[1:])
    return all(isinstance(answer, str) and is_key(answer) for answer in answers)


def flattened(record: Record, need_options: bool) -> dict[str, str]:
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
    wrong = [v for key, v in options.items() if name_key(key).startswith(WRONG) and is_texts(v)]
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
    if all(isinstance(c, list) and len(c) == 2 and isinstance(c[1], bool) for c in choices):
        choices = [{"text": text, "correct": flag} for text, flag in choices]
    marks = [item for item in choices if isinstance(item, dict)]
    named = [m for m in marks if len(m) == 1 and parse_heading(next(iter(m))).says_right]
    right = named[:1] or [m for m in marks if any(map(says_right, m.items()))]
    if right or (len(choices) == 1 and parse_heading(key).role == "answer"):
        others = [_text(_unmarked(item)) for item in choices if item not in right]
        wrong = {"wrong answers": "; ".join(others)} if len(right) == 1 and others else {}
        # Beside wrong ones, several right options make up the answer. Alone, any one will do.
        given = (right or choices)[: None if others else 1]
        return {"correct answer": _text([*map(_unmarked, given)]), **wrong}
    return {f"option {number}": _text(item) for number, item in enumerate(choices, 1)}


def _unmarked(choice: Any) -> Any:
    if not isinstance(choice, dict) or len(choice) == 1:
        return choice
    return {key: value for key, value in choice.items() if not says_right((key, "true"))} or choice


def says_right(field: tuple[str, Any]) -> bool:
    key, value = field
    is_about_it = "correct" in key.lower() or parse_heading(key).says_right
    return (
        name_key(key) in ("value", "valid", "isvalid", "istrue", "isright", "isanswer")
        and value is True
    ) or (
        is_about_it
        and "incorrect" not in key.lower()
        and str(value).lower() in ("true", "yes", "1")
    )


def _wordiness(key: str, text: str) -> tuple[bool, bool, int]:
    """Beside "8", an "A" is its label."""
    return not parse_heading(key).label, not (text.isalpha() and is_key(text)), len(text)


def _text(value: Any) -> str:
    if isinstance(value, dict) and is_by_language(value):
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
        return _text(value[key] if key else list(filter(is_text, value.values())))
    if isinstance(value, list):
        return "; ".join(map(_text, value))
    return value if isinstance(value, str) else "" if value is None else str(value)
