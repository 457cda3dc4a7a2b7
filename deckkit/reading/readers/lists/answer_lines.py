"""The line under a question that gives its answer: after a label, or as an option's key."""

import re
from itertools import takewhile

from deckkit.deck.models import LEVEL_OF_WORD
from deckkit.deck.options import MOST_OPTIONS
from deckkit.reading.cells import EMPTY, Cell, joined
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.labels import (
    BULLET,
    answer_in_a_sentence,
    is_answer_label,
    label_of,
    says_answer,
)
from deckkit.reading.readers.lists.option_lines import (
    OPTION,
    names_option,
    open_options,
)
from deckkit.reading.readers.options.keys import LETTER_AND_TEXT, key_in
from deckkit.reading.readers.options.labels import (
    LABEL,
    place_of,
    without,
)
from deckkit.reading.readers.points import BEFORE_AN_ANSWER
from deckkit.reading.texts import (
    VERDICT,
    asks,
    is_key,
    is_name,
)
from deckkit.reading.vocabulary import FLAGS, RIGHT, ROLE_WORDS, WRONG
from deckkit.words import key, words

_KEY_BEFORE_A_REASON = re.compile(
    r"(?:\w+ )?(\(?[A-H]\)?|\([1-8]\))(?:[.,:] |\.?$| (?:[-–—]|because) )"
)
_LONGEST_ITEM_WORDS = 4
_INITIAL = re.compile(r"\w(?:[.)] |\.[A-Z]\.)")
_DENIALS = {*WRONG, *(word for word, is_right in FLAGS.items() if not is_right), "not", "nicht"}
_LEAD = re.compile(
    rf"{BULLET}|[-=–—]+> *|(?:–(?![\d.$€£√])|[—:=→]) *|[.…_]{{4,}} +(?=\w)|{BEFORE_AN_ANSWER}"
    rf"|[✅❌✔✖✓✗]\ufe0f? (?={VERDICT}(?!\w))"
)
"""A short dash that touches a number is its minus sign."""
_COORDINATES = re.compile(r"[(\[][-–−]?\d+, [-–−]?\d+[)\]]")
BRACKETED = r"(?:\((?:[^()]|\([^()]*\))*+\)|\[(?:[^][]|\[[^][]*])*+])"


def answer_label(lines: list[Line], options: range) -> int:
    """Its line, or 0. Above "B)", an "A)" is an option; and so is a bare "Key" above a key."""
    last = lines[-1].cell if lines else EMPTY
    has_key = is_key(last.text) or says_answer(last)
    for index, line in enumerate(lines):
        if index and is_answer_label(line.cell) and index not in options:
            is_first_option = open_options(lines[index : index + 2])
            is_bare_option = has_key and line.cell.text.isalpha() and index < len(lines) - 2
            is_its_key = index == options.stop and _repeats_option_a(line, lines[options.start])
            is_no_label = is_its_key or is_only_an_initial(lines, index)
            if not (is_first_option or is_bare_option or is_no_label):
                return index
    return 0


def _repeats_option_a(line: Line, option: Line) -> bool:
    """Like "A - Oslo - It lies on a fjord", under "a) Oslo"."""
    given, own = bare(line.cell), OPTION.match(option.cell.text)
    is_lettered = own and LETTER_AND_TEXT.match(given.text)
    return bool(own and is_lettered and names_option(given, [option.cell.part(own.end())]))


def is_only_an_initial(lines: list[Line], index: int) -> bool:
    """Like that of "A. A. Milne", where a plainer label or a key below gives one of the options."""
    if not _INITIAL.match(lines[index].cell.text):
        return False
    below = [*takewhile(lambda line: not asks(line.cell.text), lines[index + 1 :][:MOST_OPTIONS])]
    labels = (label_of(line.cell) for line in below if says_answer(line.cell))
    options = [line.cell for line in lines[1:]]
    given = [label.text for label in labels if label]
    given += [
        line.cell for line in below[2:] if line.cell.text.isalpha() and key_in(line.cell.text)
    ]
    return any(names_option(g, options) or g.text in (o.text for o in options) for g in given)


def labelled_answer(lines: list[Line], options: list[Cell]) -> tuple[Cell, int]:
    """The answer, and how many lines it takes. It runs on until a gap or another label."""
    label = label_of(lines[0].cell)
    assert label
    if not label.text.text and lines[1:] and says_answer(lines[1].cell):
        answer, count = labelled_answer(lines[1:], options)
        return answer, count + 1
    first = 1 if label.text.text else 2
    more = list(
        takewhile(
            lambda line: (
                not (line.follows_gap or label_of(line.cell) or OPTION.match(line.cell.text))
            ),
            lines[first:],
        )
    )
    is_an_option = any(option.text.partition(") ")[2] == label.text.text for option in options)
    is_over_a_level = is_an_option and any(line.cell.text in LEVEL_OF_WORD for line in more[:1])
    if label.text.text and (is_over_a_level or key_in(label.text.text)):
        more = []
    elif label.text.text:
        more = list(
            takewhile(
                lambda line: line.cell.text[:1].islower() or re.match(BULLET, line.cell.text), more
            )
        )
    given = joined([label.text, *(line.cell for line in lines[1:first])])
    if more and _is_a_remark_on(given, bare(more[0].cell)):
        more = []
    cells = [label.text, *(bare(line.cell) for line in (*lines[1:first], *more))]
    are_listed = any(re.match(BULLET, line.cell.text) for line in more)
    return joined(cells, "; " if are_listed else " "), first + len(more)


def _is_a_remark_on(answer: Cell, below: Cell) -> bool:
    """A sentence under a few words that are whole, and no item of a list."""
    is_whole = is_name(answer.text) and answer.text[:1].isalnum() and answer.text[-1].isalnum()
    return is_whole and below.text[:1].isupper() and len(below.text.split()) > _LONGEST_ITEM_WORDS


def key_below(lines: list[Line], options: list[Cell], is_marked: bool) -> tuple[int, Cell] | None:
    """With its line: the first under the options, or one that says which is right."""
    has_points_first = lines[1:] and _is_a_score(lines[0].cell, options)
    first = 1 if has_points_first and lines[1].cell.text.isalpha() else 0
    for index, line in enumerate(lines[:MOST_OPTIONS]):
        given = answer_in_a_sentence(line.cell)
        if given and (found := _KEY_BEFORE_A_REASON.match(given.text)):
            given = given.part(0, found.end(1))
        given = given or (_after_any_label(line.cell) if index == first else None)
        if given and names_option(given, options):
            return index, given
    if is_marked:
        return None
    quoted = [(i, own) for i, n in enumerate(lines[:2]) if (own := _quoted(n.cell, options))]
    return quoted[0] if len(quoted) == 1 else None


def _is_a_score(cell: Cell, options: list[Cell]) -> bool:
    return cell.text.isdecimal() and not names_option(cell, options)


def _quoted(cell: Cell, options: list[Cell]) -> Cell | None:
    """After a few words that call it right, as in "Richtig ist Antwort b) Bern"."""
    label = LABEL.search(cell.text)
    lead = words(cell.text[: label.start()]) if label else []
    if not (label and lead and lead[0] in (*RIGHT, *ROLE_WORDS["option"])) or {*lead} & _DENIALS:
        return None
    own_text = dict(enumerate(key(o.text) for o in options)).get(place_of(label[1]))
    return cell.part(*label.span(1)) if own_text == key(cell.text[label.end() :]) else None


def _after_any_label(cell: Cell) -> Cell:
    """Whatever word stands before a letter under the options, in any language, it is the key."""
    label = label_of(cell)
    if label and label.role in ("category", "difficulty"):
        return cell
    is_labelled = label and len(label.name) > 1 and label.text.text.isalpha()
    return label.text if label and is_labelled else bare(cell)


def bare(cell: Cell) -> Cell:
    """Without a bullet, a dash or its points before it, or brackets around it."""
    cell = without(_LEAD.match(cell.text), cell)
    is_enclosed = re.fullmatch(BRACKETED, cell.text) and not _COORDINATES.fullmatch(cell.text)
    return cell.part(1, -1) if is_enclosed else cell
