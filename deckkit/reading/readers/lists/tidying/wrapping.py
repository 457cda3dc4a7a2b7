"""Lines that were broken to fit a page, as in a PDF or an e-mail, made whole again."""

import re
from itertools import pairwise
from math import inf
from unicodedata import east_asian_width

from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import LETTERED
from deckkit.reading.readers.lists.labels import BULLET, is_key_title, label_of, says_answer
from deckkit.reading.readers.lists.numbers import NUMBER
from deckkit.reading.readers.lists.option_lines import FIRST_LETTER, OPTION
from deckkit.reading.readers.titles import is_labelled_title, round_number
from deckkit.reading.texts import dangles, is_key, may_ask, opens_a_question

_NARROWEST_PAGE, _USUAL_PAGE, _WIDEST_PAGE = 50, 64, 150
_FULL = 0.88
"""Letters differ in width, so a line that has this share of the most may have had no more room."""
_FEW = 0.05
_END = re.compile(r"[.!?？。…:*;_{}][\"”’»]?$|\)$")
_SIGNED = re.compile(rf"{BULLET}|\[.?] |[^\w\"“‘«(]")
_MAY_GO_ON = (
    "This line is full, so the next may be the rest of it. If it is, put both on one line; if not, "
    "put a blank line between them."
)


def unwrapped(lines: list[Line]) -> list[Line]:
    page, whole = _page_width(lines), lines[:1]
    for (above, line), below in zip(pairwise(lines), [*lines[2:], None], strict=False):
        if _ends_its_question(above, line):
            line = followed_by(whole.pop(), line)
        elif _is_full(above, line, page) and _goes_with(whole[-1], line, below):
            if _must_go_on(above, line):
                line = followed_by(whole.pop(), line)
            elif _has_asked(whole[-1]):
                whole[-1] = whole[-1]._replace(cell=whole[-1].cell._replace(doubt=_MAY_GO_ON))
        whole.append(line)
    return whole


def joined_at(rests: set[int], lines: list[Line]) -> list[Line]:
    """Each line with one of these indexes goes on the end of the line above it."""
    whole: list[Line] = []
    for index, line in enumerate(lines):
        whole.append(followed_by(whole.pop(), line) if index in rests else line)
    return whole


def followed_by(above: Line, line: Line) -> Line:
    is_hyphenated = re.search(r"\w-$", above.cell.text[-2:]) and line.cell.text[0].islower()
    cell = above.cell.followed_by(line.cell, "" if is_hyphenated else " ")
    return above._replace(cell=cell, pictures=above.pictures + line.pictures)


def width(text: str) -> float:
    """In small letters."""
    wide = 0 if text.isascii() else sum(east_asian_width(letter) in "WF" for letter in text)
    return len(text) + wide + sum(map(str.isupper, text)) / 4


def width_with_next_word(above: Line, line: Line) -> float:
    return width(f"{above.cell.text} {line.cell.text.split()[0][:12]}")


def _page_width(lines: list[Line]) -> float:
    """Endless, unless sentences go on under the longest lines, and under hardly any others."""
    going_on = [pair for pair in pairwise(lines) if _goes_on(*pair)]
    page = max((width(a.cell.text) for a, _ in going_on if not _END.search(a.cell.text)), default=0)
    if not _NARROWEST_PAGE <= page <= _WIDEST_PAGE:
        return inf
    broken = [pair for pair in going_on if _is_cut_off(*pair, page)]
    # An answer in small letters also seems to go on from its question.
    sure = sum(_ends_its_question(a, line) or _breaks_a_phrase(a, line) for a, line in broken)
    is_wrapped = sure > 1 or (sure and len(broken) == len(going_on))
    wider = sum(_FULL * width(line.cell.text) > page for line in lines)
    is_usual = 2 * len(broken) >= len(going_on) and wider <= _FEW * len(lines)
    return page if is_wrapped and is_usual else inf


def _goes_on(above: Line, line: Line) -> bool:
    """A line under an option may be a remark on it."""
    is_mid_sentence = line.cell.text[0].islower() or dangles(above.cell.text)
    return is_mid_sentence and not (is_set_off(line) or LETTERED.match(above.cell.text))


def _breaks_a_phrase(above: Line, line: Line) -> bool:
    """Unlike "The longest bone is the" over its answer."""
    return dangles(above.cell.text) and "?" in above.cell.text + line.cell.text


def _ends_its_question(above: Line, line: Line) -> bool:
    """As the rest of a long sentence does, whatever the page's width."""
    text, rest = above.cell.text, line.cell.text
    if "?" in text or "?" not in rest or not rest.split()[0].islower() or text.islower():
        return False
    is_unanswered = not (says_answer(above.cell) or LETTERED.match(text))
    return is_unanswered and _is_cut_off(above, line, _USUAL_PAGE)


def _is_cut_off(above: Line, line: Line, page: float) -> bool:
    return not _END.search(above.cell.text) and _is_full(above, line, page)


def _is_full(above: Line, line: Line, page: float) -> bool:
    """Whether the next word would hardly have fitted, and need not open a line."""
    if page == inf or above.is_heading or above.pictures:
        return False
    return width_with_next_word(above, line) > _FULL * page and not is_set_off(line)


def is_set_off(line: Line) -> bool:
    text = line.cell.text
    option = OPTION.match(text)
    is_option = option and not (option[3] and option[0].endswith(f"{option[3]} "))
    has_lead = is_option or NUMBER.match(text) or _SIGNED.match(text) or label_of(line.cell)
    return line.follows_gap or line.is_heading or bool(has_lead) or is_key(text)


def _goes_with(above: Line, line: Line, below: Line | None) -> bool:
    """A line may fill the page and yet be whole, with a title or the next question under it."""
    start, text = above.cell.text, line.cell.text
    if _END.search(start):
        is_a_start = above.follows_gap or NUMBER.match(start)
        return bool(is_a_start) and start.endswith(".") and "?" in text and not _has_asked(above)
    if text[0].islower():
        return not (_has_asked(above) and opens_a_question(text))
    has_options = below and FIRST_LETTER.match(below.cell.text) and OPTION.match(start)
    is_a_question = has_options or opens_a_question(text) or (_has_asked(above) and may_ask(text))
    is_a_title = is_labelled_title(text) or is_key_title(text) or round_number(text)
    return not (is_a_question or is_a_title or text.endswith("!"))


def _has_asked(line: Line) -> bool:
    return "?" in line.cell.text or says_answer(line.cell)


def _must_go_on(above: Line, line: Line) -> bool:
    """Else it is unsure: "Aldrin" goes on from "Buzz", but "History" under "Nile" is a title."""
    return line.cell.text[0].islower() or "?" in line.cell.text or dangles(above.cell.text)
