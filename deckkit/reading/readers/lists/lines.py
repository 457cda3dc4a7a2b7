"""Typed lines, made regular before they are cut into questions."""

import re
from collections import Counter
from itertools import groupby
from unicodedata import east_asian_width

from deckkit.deck.options import MOST_OPTIONS
from deckkit.reading.cells import Cell
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.labels import label_of
from deckkit.reading.readers.options import count_up, place_of

_SIGN = r"[.)、．]"
_LETTER = re.compile(rf"(\W{{0,3}})((?:[^\W\d_]|[iv]{{2,4}}){_SIGN}|[①-⑧]) ?(?=.)")
_FIRST = re.compile(r"(?<=[?:.]) (?=[Aa][.)] )")
_NARROWEST_PAGE = 45
"""In columns. A shorter line was not broken for lack of room."""
_FEWEST = 3


def regular(lines: list[Line]) -> list[Line]:
    return _unwrapped(_relettered(_filled(lines)))


def _filled(lines: list[Line]) -> list[Line]:
    """A picture on a line of its own goes with the line above it."""
    filled: list[Line] = []
    for line in lines:
        if line.cell.text:
            filled.append(line)
        elif filled and line.pictures:
            filled[-1] = filled[-1]._replace(pictures=filled[-1].pictures + line.pictures)
    return filled


def _letter(line: Line) -> str:
    found = _LETTER.match(line.cell.text)
    return found[2].rstrip(".)、．") if found else ""


def _relettered(lines: list[Line]) -> list[Line]:
    """With A, B, C for the list's own letters, such as α, β, γ or i, ii, iii; in its keys too."""
    if not (own := _own_letters(lines)):
        return lines
    letters = "|".join(sorted(own, key=len, reverse=True))
    named = re.compile(
        rf"(?:^\W{{0,3}}|[:：] ?\(?|^\d+{_SIGN} ?)({letters})(?:{_SIGN}|$|(?<=[①-⑧]))"
    )

    def relettered(cell: Cell) -> Cell:
        if not (found := named.search(cell.text)):
            return cell
        before, after = cell.part(0, found.start(1)), cell.part(found.end())
        letter = "ABCDEFGH"[own.index(found[1])] + ")" * bool(after.text)
        return before.followed_by(Cell(letter, bold=cell.bold, place=cell.place)).followed_by(after)

    return [line._replace(cell=relettered(line.cell)) for line in lines]


def _own_letters(lines: list[Line]) -> tuple[str, ...]:
    """Those of most runs of lettered lines, if they are in order and are not the usual ones."""
    runs = [tuple(run) for is_lettered, run in groupby(map(_letter, lines), bool) if is_lettered]
    counts = Counter(run for run in runs if len(run) > 1)
    own, count = counts.most_common(1)[0] if counts else ((), 0)
    is_usual = 2 * count > counts.total() and count >= _FEWEST
    is_an_alphabet = _FEWEST <= len(set(own)) == len(own) <= MOST_OPTIONS and own[0] == min(own)
    # B, C and D are the usual letters, of which the first stands on the question's line.
    is_own = is_an_alphabet and place_of(own[0]) <= 0 and not count_up([*own])
    return own if is_usual and is_own else ()


def _unwrapped(lines: list[Line]) -> list[Line]:
    """A line for each option, where text copied from a PDF breaks its lines elsewhere."""
    uses = Counter(line.cell.text for line in lines)
    whole: list[Line] = []
    for line, below in zip(lines, [*lines[1:], *lines[-1:]], strict=True):
        following = _letter(below).lower()
        is_page_header = uses[line.cell.text] > _FEWEST
        if whole and following != "a" and not is_page_header and _runs_on(whole[-1], line):
            cell = whole[-1].cell.followed_by(line.cell)
            whole[-1] = whole[-1]._replace(cell=cell, pictures=whole[-1].pictures + line.pictures)
        elif following == "b" and not _letter(line) and (first := _FIRST.search(line.cell.text)):
            whole += [
                line._replace(cell=line.cell.part(0, first.start())),
                Line(line.cell.part(first.end())),
            ]
        else:
            whole.append(line)
    return whole


def _runs_on(option: Line, line: Line) -> bool:
    text, first = option.cell.text, line.cell.text[0]
    if line.follows_gap or first.isupper() or not first.isalpha() or not _letter(option):
        return False
    width = len(text) + sum(east_asian_width(character) in "WF" for character in text)
    is_plain = len(line.cell.text) > 1 and not (_letter(line) or label_of(line.cell))
    return width >= _NARROWEST_PAGE and is_plain and text[-1] not in "?？"
