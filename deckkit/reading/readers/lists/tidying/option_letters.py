"""A list's own letters for its options, and its own signs after them; out, "A)", "B)" and so on."""

import re
from collections import Counter
from itertools import groupby

from deckkit.deck.options import MOST_OPTIONS
from deckkit.reading.cells import Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import count_asking
from deckkit.reading.readers.lists.labels import says_answer
from deckkit.reading.readers.lists.option_lines import OPTION
from deckkit.reading.readers.options.labels import count_up, place_of
from deckkit.reading.vocabulary import ROLE_WORDS
from deckkit.words import LETTER

SIGN = r"[.)、．]"
_LETTER = re.compile(rf"(\W{{0,3}})((?:[^\W\d_]|(?i:[iv]{{2,4}})){SIGN}|[①-⑧]) ?(?=.)")
_WITH_ITS_OWN_SIGN = re.compile(
    rf"(?<![^\s?])(?P<word>(?i:{'|'.join(ROLE_WORDS['option'])}) )?(?P<letter>[A-Ha-h])"
    r"(?P<sign>(?<=[A-H]) ?[-–/] |(?(word)[:.)] |(?!)))"
)
_FEWEST = 3

_Run = list[tuple[int, re.Match[str]]]
"""The letters of one question's options, each with the index of its line."""


def letter_of(line: Line) -> str:
    found = _LETTER.match(line.cell.text)
    return found[2].rstrip(".)、．") if found else ""


def with_usual_signs(lines: list[Line]) -> list[Line]:
    """For "A - Oslo B - Bern C - Rome" and "Option A: Oslo…", where nearly all are typed so."""
    runs = [run for run in _runs(lines) if len(run) >= _FEWEST and not _is_known(run, lines)]
    if not is_shared(len(runs), count_asking(lines)):
        return lines
    lines = lines.copy()
    for index, found in (letter for run in runs for letter in reversed(run)):
        cell = lines[index].cell
        option = cell.part(found.end()).after(f"{found['letter']})")
        lines[index] = lines[index]._replace(cell=cell.part(0, found.start()).followed_by(option))
    return lines


def _is_known(run: _Run, lines: list[Line]) -> bool:
    return all(not found.start() and OPTION.match(lines[index].cell.text) for index, found in run)


def _runs(lines: list[Line]) -> list[_Run]:
    runs: list[_Run] = []
    for index, line in enumerate(lines):
        for found in () if says_answer(line.cell) else _WITH_ITS_OWN_SIGN.finditer(line.cell.text):
            if not (place := place_of(found["letter"])):
                runs.append([(index, found)])
            elif runs and place == len(runs[-1]):
                above, last = runs[-1][-1]
                if index - above < 2 and last.group("word", "sign") == found.group("word", "sign"):
                    runs[-1].append((index, found))
    return runs


def relettered(lines: list[Line]) -> list[Line]:
    """With A, B, C for the list's own letters, such as α, β, γ or i, ii, iii; in its keys too."""
    if not (own := _own_letters(lines)):
        return lines
    letter = rf"\(?({'|'.join(sorted(own, key=len, reverse=True))})"
    end = rf"(?:{SIGN}|$|(?<=[①-⑧]))"
    label = re.compile(rf"^(\W{{0,3}}?){letter}{end}")
    another = rf".*(?<!{LETTER}){letter}(?!{LETTER})"
    key = re.compile(rf"([:：–-] ?|^\d+{SIGN} ?| (?=\()){letter}{end}(?!{another})")
    keys = sum(bool(key.search(line.cell.text)) for line in lines)
    # Roman numbers may as well count a question's clues, if its answer does not name one.
    if own[0] in "iI" and 2 * keys < sum(says_answer(line.cell) for line in lines) - 1:
        return lines

    def as_usual(cell: Cell) -> Cell:
        if not (found := label.match(cell.text) or key.search(cell.text)):
            return cell
        before, rest = cell.part(0, found.end(1)), cell.part(found.end())
        usual = "ABCDEFGH"[own.index(found[2])] + ")" * bool(rest.text)
        return before.followed_by(rest.after(usual))

    return [line._replace(cell=as_usual(line.cell)) for line in lines]


def _own_letters(lines: list[Line]) -> tuple[str, ...]:
    """Those of most runs of lettered lines, if they are in order and are not the usual ones."""
    letters = ("" if "?" in line.cell.text else letter_of(line) for line in lines)
    runs = [tuple(run) for is_lettered, run in groupby(letters, bool) if is_lettered]
    counts = Counter(run for run in runs if len(run) > 1)
    own, count = counts.most_common(1)[0] if counts else ((), 0)
    is_usual = 2 * count > counts.total() and count >= _FEWEST
    distinct = len({letter.lower() for letter in own})
    is_an_alphabet = _FEWEST <= distinct == len(own) <= MOST_OPTIONS and own[0] == min(own)
    # B, C and D are the usual letters, of which the first stands on the question's line.
    is_own = is_an_alphabet and place_of(own[0]) <= 0 and not count_up([*own])
    return own if is_usual and is_own else ()
