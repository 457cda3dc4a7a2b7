"""What a paragraph shows, run by run; and what it shows that cannot be text."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from docx.oxml.ns import qn
from docx.text.font import Font

from deckkit.deck.shifts import Shift
from deckkit.reading.cells import Look, Run
from deckkit.reading.formats.symbol_fonts import in_unicode
from deckkit.reading.formats.word.elements import found_in
from deckkit.reading.formats.word.equations import equation_runs

# Tracked changes count as accepted. `w:rt` is the reading that stands over a Japanese word.
_SHOWN = (
    "[not(ancestor::w:txbxContent or ancestor::w:moveFrom or ancestor::w:del or ancestor::w:rt)]"
)
RUNS = f".//w:r{_SHOWN}[not(ancestor::m:oMath)]"
_EQUATIONS = f".//m:oMath{_SHOWN}"
_TINTS = "w:rPr/*[self::w:color or self::w:highlight or self::w:u]/@w:val | w:rPr/w:shd/@w:fill"
_NO_TINT = ("auto", "none", "000000", "ffffff", "white")
_INDEX = re.compile(r"[\d+−-]{1,4} *")
_HALF_POINTS = 3
"""A run that is moved by less is still on its line."""
_GAP, _ROOM = " ____ ", re.compile(r"\t|\s{3,}")
_UNDERLINED = "[w:rPr/w:u[@w:val != 'none']]"
_BEFORE, _AFTER = (
    f"(self::* | ancestor::w:sdt[parent::w:p])/{side}-sibling::w:r[normalize-space(w:t)][1]"
    for side in ("preceding", "following")
)
_FIELDS = (
    ".//w:ddList | (.//w:instrText/text() | .//w:fldSimple/@w:instr)"
    "[starts-with(normalize-space(translate(., 'eqsymbol', 'EQSYMBOL')), '{}')]"
)
_NOT_TEXT = {
    ".//w:object": "an embedded object",
    f"{_FIELDS.format('EQ ')} | {_FIELDS.format('SYMBOL ')}": "a field",
}

Styles = Callable[[str | None], list[Any]]
"""Gives a style, and then those that it is based on."""


def runs_of(paragraph: Any, styles: Styles) -> Iterator[Run]:
    inherited = styles(paragraph.style)
    for element in found_in(paragraph, f"{RUNS} | {_EQUATIONS}"):
        if element.tag == qn("m:oMath"):
            yield from _equation(element)
            continue
        fonts = [Font(element), *(style.font for style in (*styles(element.style), *inherited))]
        if not _is(fonts, "hidden"):
            struck = _is(fonts, "strike") or _is(fonts, "double_strike")
            shift = _shift(element, fonts)
            look = Look(_is(fonts, "italic"), _is(fonts, "bold"), struck, shift, _tint(element))
            yield _text(element), look


def doubt_of(element: Any) -> str:
    things = [thing for path, thing in _NOT_TEXT.items() if found_in(element, path)]
    if any(equation_runs(each) is None for each in found_in(element, _EQUATIONS)):
        things.append("an equation")
    if any(_typed(run) is None for run in found_in(element, f"{RUNS}[w:sym or w:rPr/w:rFonts]")):
        things.append("a character from a symbol font")
    return f"It holds {things[0]}, which is left out. Type it as ordinary text." if things else ""


def _text(run: Any) -> str:
    text = _typed(run) or ""
    is_a_placeholder = found_in(run, "parent::w:sdtContent/../w:sdtPr/w:showingPlcHdr")
    is_ruled = _ROOM.fullmatch(text) and found_in(run, f"self::*{_UNDERLINED}")
    if (is_a_placeholder or is_ruled) and _is_a_gap(run):
        return _GAP
    return "" if is_a_placeholder else text


def _is_a_gap(run: Any) -> bool:
    """Inside a sentence. Elsewhere it is room to write, or the rule that an answer stands on."""
    before, after = ("".join(found_in(run, f"{side}/w:t/text()")) for side in (_BEFORE, _AFTER))
    goes_on = found_in(run, f"preceding-sibling::w:r[1]{_UNDERLINED} | {_AFTER}{_UNDERLINED}")
    is_inside = before.rstrip()[-1:] not in "?.:)" or after.lstrip()[:1].islower()
    return bool(after) and is_inside and not goes_on


def _typed(run: Any) -> str | None:
    """None if it has a sign that is not known."""
    pieces = []
    font = "".join(found_in(run, "w:rPr/w:rFonts/@w:ascii"))
    for part in found_in(run, "w:t | w:tab | w:ptab | w:br | w:cr | w:noBreakHyphen | w:sym"):
        if part.tag == qn("w:sym"):
            sign = chr(int(part.get(qn("w:char"), "20"), 16))
            pieces.append(in_unicode(sign, part.get(qn("w:font"), "")))
        else:
            # In front of a line, an unknown sign is a bullet or a mark, which the readers learn.
            shown = in_unicode(str(part), font)
            pieces.append(str(part) if shown is None and not found_in(run, _BEFORE) else shown)
    return None if None in pieces else "".join(filter(None, pieces))


def _is(fonts: list[Any], quality: str) -> bool:
    return bool(
        next((said for font in fonts if (said := getattr(font, quality)) is not None), False)
    )


def _shift(run: Any, fonts: list[Any]) -> Shift:
    if _is(fonts, "superscript"):
        return 1
    if _is(fonts, "subscript"):
        return -1
    # Text from a PDF has neither: its small digits just stand higher or lower than their word.
    height = _height(run)
    before = found_in(run, _BEFORE) if height and _INDEX.fullmatch(run.text) else []
    is_attached = before and before[0].text[-1:].strip()
    if is_attached and min(abs(height), abs(height - _height(before[0]))) >= _HALF_POINTS:
        return 1 if height > 0 else -1
    return 0


def _height(run: Any) -> int:
    said = "".join(found_in(run, "w:rPr/w:position/@w:val"))
    return int(said) if re.fullmatch(r"-?\d+", said) else 0


def _equation(element: Any) -> list[Run]:
    """It takes the look of its first run, which may mark it as the right option."""
    first = next(element.iter(qn("m:r")), element)
    is_bold = bool(found_in(first, "m:rPr/m:sty[starts-with(@m:val, 'b')]"))
    runs = equation_runs(element) or []
    return [(text, look._replace(bold=is_bold, tint=_tint(first))) for text, look in runs]


def _tint(run: Any) -> str:
    said = (value.lower() for value in found_in(run, _TINTS))
    return " ".join(value for value in said if value not in _NO_TINT)
