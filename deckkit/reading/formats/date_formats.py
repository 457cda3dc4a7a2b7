"""A spreadsheet's day number as a date or a time, under a number format."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta

from deckkit.reading.formats.notation import Notation

_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}


def show_date(
    serial: float,
    tokens: list[str],
    literal: Callable[[str], str],
    from_1904: bool,
    notation: Notation,
) -> str:
    """Raises ValueError for what cannot be shown faithfully."""
    lower = [token.lower() for token in tokens]
    foreign = any(t.startswith("[$") and not notation.is_tagged(t) for t in tokens)
    if (foreign and any(token.startswith(("mmm", "ddd")) for token in lower)) or "a" in lower:
        raise ValueError("a date that is named in another language")
    if serial < 0 and (from_1904 or not any(token.startswith("y") for token in lower)):
        raise ValueError("a negative time")
    places = lower.count("0")
    seconds = round(serial * 86400, places)
    # Excel counts a 29 February 1900 that never was.
    start = (
        datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if 0 <= serial < 60 else 30)
    )
    moment = start + timedelta(seconds=seconds)
    decimals = iter(f"{seconds:.{places}f}".partition(".")[2])
    shown = []
    for index, token in enumerate(lower):
        if token == "0":
            shown.append(next(decimals))
        elif re.fullmatch(r"\[(h+|m+|s+)]", token):
            shown.append(str(int(seconds // _SECONDS_IN[token[1]])).zfill(len(token) - 2))
        elif token in ("am/pm", "a/p"):
            shown.append(tokens[index].split("/")[moment.hour >= 12])
        elif token[0] in "ymdhs":
            shown.append(_part(moment, lower, index, notation))
        else:
            shown.append(literal(tokens[index]))
    return "".join(shown)


def _part(moment: datetime, tokens: list[str], index: int, notation: Notation) -> str:
    letter, length = tokens[index][0], len(tokens[index])
    if letter == "y":
        return str(moment.year)[-2 if length < 3 else 0 :]
    if letter in "md" and length > 2:
        return notation.name(moment, letter, length == 3, has_day=bool({"d", "dd"} & set(tokens)))
    twelve_hour = "am/pm" in tokens or "a/p" in tokens
    number = {
        "d": moment.day,
        "m": moment.minute if _means_minutes(tokens, index) else moment.month,
        "h": (moment.hour % 12 or 12) if twelve_hour else moment.hour,
        "s": moment.second,
    }[letter]
    return str(number).zfill(min(length, 2))


def _means_minutes(tokens: list[str], index: int) -> bool:
    """An m is minutes after hours or before seconds, and otherwise the month."""
    units = [t.strip("[]")[0] if re.fullmatch(r"\[?[ymdhs]+]?", t) else "" for t in tokens]
    return "".join(units[:index]).endswith("h") or "".join(units[index + 1 :]).startswith("s")
