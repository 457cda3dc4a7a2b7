"""A number as a spreadsheet shows it, under the number formats that people use."""

import re
from contextlib import suppress
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from deckkit.reading.cells import Cell, tidy
from deckkit.reading.formats.date_formats import show_date
from deckkit.reading.formats.notation import ENGLISH, GROUP, POINT, Notation

# The formats that a workbook names by number alone. Those that follow the reader's locale
# (14 and 22) are given a form that no reader can mistake.
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    5: '"$"#,##0;("$"#,##0)',
    6: '"$"#,##0;("$"#,##0)',
    7: '"$"#,##0.00;("$"#,##0.00)',
    8: '"$"#,##0.00;("$"#,##0.00)',
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: "d mmmm yyyy",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "d mmmm yyyy h:mm",
    37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)",
    41: "#,##0;(#,##0)",
    42: '"$"#,##0;"$"(#,##0)',
    43: "#,##0.00;(#,##0.00)",
    44: '"$"#,##0.00;"$"(#,##0.00)',
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
}

BOOLEAN = "BOOLEAN"
"""The format of TRUE and FALSE, as LibreOffice names it."""
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^]]*]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL
)
_DATE_PART = re.compile(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)]", re.IGNORECASE)
# Eras, Buddhist years, named calendars and numerals, and the East Asian formats that are built in.
_OTHER_CALENDAR = re.compile(
    r"[egb]|\[~\w+]|\[\$[^]-]*-(?:(?!0*1?[0-9a-f]{0,4}])[0-9a-f]{5,}|[\w-]*,\w+)]"
    r"|\[=built-in (?:2[7-9]|3[0-6]|5[0-8]|7[1-9]|8[01])]",
    re.IGNORECASE,
)
_RETYPE = "so the cell reads as {}. Type it as it should print, with an apostrophe (') first."
_DIGITS = ("0", "#", "?")
_WIDE_ENOUGH = Context(prec=1000, rounding=ROUND_HALF_UP)


@lru_cache(maxsize=1024)
def number_cell(
    value: float, number_format: str, from_1904: bool = False, notation: Notation = ENGLISH
) -> Cell:
    if number_format == BOOLEAN:
        cell = Cell(notation.truth(bool(value)))
    else:
        cell = _shown_cell(value, number_format, from_1904, notation)
    return cell._replace(number=(value, number_format, from_1904))


def text_cell(typed: Cell, number_format: str) -> Cell:
    """With what a format such as `@" cm"` puts around text. A number stays as it is."""
    tokens = _TOKEN.findall(number_format.rpartition(";")[2]) if "@" in number_format else []
    if "@" not in tokens or typed.number or not typed.text:
        return typed
    at = tokens.index("@")
    before, after = ("".join(map(_literal, part)) for part in (tokens[:at], tokens[at + 1 :]))
    opened = Cell(tidy(before)).followed_by(typed, " " * before.endswith(" "))
    return opened.followed_by(Cell(tidy(after)), " " * after.startswith(" "))


def _shown_cell(value: float, number_format: str, from_1904: bool, notation: Notation) -> Cell:
    try:
        shown = tidy(notation.signs(_show(value, number_format, from_1904, notation)))
    except (ValueError, ArithmeticError):
        shown = notation.signs(_stand_in(value, number_format, from_1904, notation))
        return Cell(
            shown,
            doubt=f"The number format {number_format} is not understood, {_RETYPE.format(shown)}",
        )
    if value < 0 and not from_1904 and _is_date(number_format):
        problem = f"Under {number_format}, spreadsheet programs disagree about dates before 1900,"
        return Cell(shown, doubt=f"{problem} {_RETYPE.format(shown)}")
    return Cell(shown)


def _is_date(number_format: str) -> bool:
    tokens = _TOKEN.findall(number_format)
    return any(_DATE_PART.fullmatch(t) or _OTHER_CALENDAR.fullmatch(t) for t in tokens)


def _stand_in(value: float, number_format: str, from_1904: bool, notation: Notation) -> str:
    """A date as a Western one, rather than as its day number."""
    with suppress(ValueError, ArithmeticError):
        if _is_date(number_format):
            return _show(value, BUILT_IN[21 if 0 <= value < 1 else 14], from_1904, notation)
    return _general(value)


def _general(value: float) -> str:
    digits = Decimal(f"{value:.15g}" if value % 1 == 0 else f"{value:.11g}")
    return (f"{digits:f}" if 1e-9 <= abs(value) < 1e21 else f"{value:.6G}").replace(".", POINT)


@lru_cache(maxsize=256)
def _sections(number_format: str) -> list[list[str]]:
    """The tokens for positive numbers, then for negative ones, then for zero."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format or "General"):
        if re.match(r"\[(?:[<>=]|DBNum|NatNum)", token) or _OTHER_CALENDAR.fullmatch(token):
            raise ValueError("conditions, other numerals and other calendars are not supported")
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _show(value: float, number_format: str, from_1904: bool, notation: Notation) -> str:
    if number_format == "General":
        return _general(value)
    is_default_date = number_format in (BUILT_IN[14], BUILT_IN[22])
    sections = _sections(
        number_format.replace(BUILT_IN[14], notation.date) if is_default_date else number_format
    )
    index = 1 if value < 0 else 2 if value == 0 else 0
    own_section = index < len(sections) and "@" not in sections[index]
    tokens = sections[index if own_section else 0]
    if any(_DATE_PART.fullmatch(token) for token in tokens):
        return show_date(value, tokens, _literal, from_1904, notation)
    sign = "-" if value < 0 and not own_section else ""
    if not any(token in _DIGITS for token in tokens):
        plain = ("general", "@")
        shown = (_general(abs(value)) if t.lower() in plain else _literal(t) for t in tokens)
        return sign + "".join(shown)
    number = Decimal(f"{abs(value):.15g}") * 100 ** tokens.count("%")
    if "/" in tokens:
        return sign + _fraction(number, tokens)
    if any(token.lower() in ("e+", "e-") for token in tokens):
        return sign + _scientific(number, tokens)
    return sign + _decimal(number, tokens)


def _literal(token: str) -> str:
    match token[0]:
        case '"':
            return token[1:-1]
        case "\\":
            return token[1:]
        case "_" | "*":
            return ""
        case "[":
            return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    return token


def _decimal(number: Decimal, tokens: list[str]) -> str:
    point = tokens.index(".") if "." in tokens else len(tokens)
    shape = "".join("0" if token in _DIGITS else token[0] for token in tokens)
    if thousands := re.search(r"0(,+)[^0]*$", shape):
        number /= 1000 ** len(thousands[1])
    before, after = (
        [t for t in part if t != ","] for part in (tokens[:point], tokens[point + 1 :])
    )
    places = sum(token in _DIGITS for token in after)
    rounded = number.quantize(Decimal(1).scaleb(-places), context=_WIDE_ENOUGH)
    whole, _, decimals = f"{rounded:f}".partition(".")
    digits = list(decimals.rstrip("0"))
    tail = "".join(
        _literal(t) if t not in _DIGITS else digits.pop(0) if digits else "0" * (t == "0")
        for t in after
    )
    head = _whole(whole.lstrip("0"), before, grouped="0,0" in shape[:point])
    return head + (POINT if point < len(tokens) else "") + tail


def _whole(digits: str, tokens: list[str], grouped: bool = False) -> str:
    """Fills the placeholders from the right; the first takes all the digits that are left."""
    digits = digits.zfill(tokens.count("0"))
    slots = [index for index, token in enumerate(tokens) if token in _DIGITS]
    shown = ["" if token in _DIGITS else _literal(token) for token in tokens]
    if not slots:
        return "".join(shown) + digits
    if grouped:
        digits = re.sub(r"\B(?=(\d{3})+$)", GROUP, digits)
    else:
        for slot in reversed(slots[1:]):
            digits, shown[slot] = digits[:-1], digits[-1:]
    shown[slots[0]] = digits
    return "".join(shown)


def _scientific(number: Decimal, tokens: list[str]) -> str:
    split = next(i for i, token in enumerate(tokens) if token.lower() in ("e+", "e-"))
    whole, _, decimals = "".join(t for t in tokens[:split] if t in (*_DIGITS, ".")).partition(".")
    number = Context(prec=len(decimals) + max(len(whole), 1), rounding=ROUND_HALF_UP).plus(number)
    exponent = number.adjusted() - number.adjusted() % max(len(whole), 1) if number else 0
    sign = "-" if exponent < 0 else "+" if tokens[split].endswith("+") else ""
    mantissa = _decimal(number.scaleb(-exponent), tokens[:split])
    return f"{mantissa}E{sign}{_whole(str(abs(exponent)), tokens[split + 1 :])}"


def _fraction(number: Decimal, tokens: list[str]) -> str:
    shape = re.fullmatch(
        r"([^#0?]*)([#0?,]+ +)?[#0?]+ */ *([1-9]\d*|[#0?]+)([^#0?]*)",
        "".join(map(_literal, tokens)),
    )
    if not shape:
        raise ValueError("not a fraction")
    prefix, mixed, below, suffix = shape.groups()
    if below[0] in _DIGITS:
        top, bottom = Fraction(number).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    else:
        top, bottom = int(number * int(below) + Decimal("0.5")), int(below)
    if not mixed:
        return f"{prefix}{top}/{bottom}{suffix}"
    whole, top = divmod(top, bottom)
    shown = f"{whole or ''} {top}/{bottom}".strip() if top else str(whole)
    return prefix + shown + suffix
