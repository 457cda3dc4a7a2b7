"""Options as they were typed; out, each whole on a line of its own, after its usual letter."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from deckkit.reading.cells import Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import count_asking
from deckkit.reading.readers.lists.labels import label_of, says_answer
from deckkit.reading.readers.lists.option_lines import OPTION, option_places
from deckkit.reading.readers.lists.tidying.choices_in_a_line import has_answers
from deckkit.reading.readers.lists.tidying.option_letters import SIGN, letter_of
from deckkit.reading.readers.lists.tidying.wrapping import (
    followed_by,
    joined_at,
    width,
    width_with_next_word,
)
from deckkit.reading.readers.options.labels import LABEL, count_up, place_of
from deckkit.reading.texts import is_key, may_ask

_BEFORE_A = re.compile(r"(?<=[?:.]) (?=[Aa][.)] )")
_LONE_LETTER = re.compile(rf"[^\W\d_]{SIGN}")
_ALL_ON_A_LINE = re.compile(r"\ba([.):]) .{1,200}\bb\1 .{1,200}\bc\1 ", re.IGNORECASE)
_LEADING_MARK = re.compile(
    r"(?:^|(?<=[?:] ))(?:[✓✔✅→]\ufe0f?|\[x]|\(correct\)) ?(?=\(?[aA][.):] )"
    r"|(?<!\S)[*+](?=\(?[a-hA-H][.):] )"
)
_WORD_BEFORE_A_LETTER = re.compile(
    r"[(\[{<]{0,2}(?P<word>[^\W\d]{1,15})(?:[)\]}>]{1,2} ?|:? | - )(?=(?P<letter>[a-hA-H])[.)] )"
)
_BOX = re.compile(r"(?<!\S)[☐☑☒]")
_AS_BOXES = str.maketrans("⬜✅", "☐☑")
_BEFORE_BOXES = re.compile(r"(?:[^☐☑☒]*(?:\?|\w{3}[.:]) )?[☐☑☒].*[^☐☑☒]$")
"""Nothing, or a whole question. A line that ends in a box has each after its option."""
_NUMBER = re.compile(rf"\d+{SIGN}")
_NARROWEST_PAGE = 40
"""In columns. A shorter line was not broken for lack of room."""
_FEWEST = 3
_FIRST_FOR = dict(zip("bB2бБ", "aA1аА", strict=True))


def with_lone_letters_joined(lines: list[Line]) -> list[Line]:
    """Copied from a page, an option's letter often stands above it. A key has no next letter."""
    alone = [place_of(n.cell.text[0]) if _LONE_LETTER.fullmatch(n.cell.text) else -1 for n in lines]
    pairs = (i for i, (a, b) in enumerate(zip(alone, alone[2:], strict=False)) if 0 <= a == b - 1)
    letters = {index for first in pairs for index in (first, first + 2)}
    options = sum(not may_ask(line.cell.text) for i, line in enumerate(lines) if i - 1 in letters)
    if not is_shared(options, sum(place >= 0 for place in alone)):
        return lines
    whole: list[Line] = []
    for index, line in enumerate(lines):
        if index - 1 in letters:
            above = whole.pop()
            line = followed_by(above._replace(cell=above.cell._replace(bold=line.cell.bold)), line)
        whole.append(line)
    return whole


def with_option_columns_apart(lines: list[Line]) -> Iterator[Line]:
    """For "a) Oslo b) Bern" over "c) Rome d) Riga", which may also run down the columns."""
    for are_columns, group in groupby(lines, lambda line: len(_side_by_side(line.cell)) > 1):
        run = list(group)
        if are_columns and len(run) > 1:
            cells = (cell for line in run for cell in _side_by_side(line.cell))
            options = [Line(cell) for cell in sorted(cells, key=lambda cell: cell.text)]
            run = options if count_up([*map(letter_of, options)]) else run
        yield from run


def _side_by_side(cell: Cell) -> list[Cell]:
    """Their line's bold type or colour does not say which of them bears it."""
    labels = [label for label in LABEL.finditer(cell.text) if label[1].isalpha()]
    # Beside "b.", the "C." of "C. S. Lewis" is no label.
    starts = [label.start() for label in labels if label[1].isupper() == labels[0][1].isupper()]
    plain = cell._replace(bold=False, tint="")
    return [plain.part(a, b) for a, b in pairwise([*starts, len(cell.text)]) if starts[0] == 0]


def with_options_whole(lines: list[Line]) -> list[Line]:
    """A line for each option, where text that was copied from a page is broken to fit it.

    A line under the last option may be a note, so some between two options must show it.
    """
    places = [place_of(letter_of(line) or "?") for line in lines] + [-1]
    widths = (width(n.cell.text) for n, place in zip(lines, places, strict=False) if place >= 0)
    page = max(_NARROWEST_PAGE, max(widths, default=0))
    uses = Counter(line.cell.text for line in lines)
    rests: set[int] = set()
    for index, (above, line) in enumerate(pairwise(lines), 1):
        is_in_an_option = (
            index - 1 in rests
            or places[index - 1] > 0
            or (places[index - 1] == 0 and 1 in places[index + 1 : index + 3])
        )
        is_page_header = uses[line.cell.text] > _FEWEST
        is_question = places[index + 1] == 0
        is_mid_sentence = places[index + 1] > 0 and line.cell.text[0].islower()
        room = _NARROWEST_PAGE if is_mid_sentence else page
        if is_in_an_option and not (is_page_header or is_question) and _runs_on(above, line, room):
            rests.add(index)
    return joined_at(rests, lines) if any(places[index + 1] > 0 for index in rests) else lines


def _runs_on(above: Line, line: Line, page: float) -> bool:
    """Whether it has no label, and its first word would hardly have fitted on the line above."""
    text = line.cell.text
    if line.follows_gap or line.is_heading or above.cell.text[-1] in ".!?？*":
        return False
    is_labelled = letter_of(line) or label_of(line.cell) or is_key(text) or _NUMBER.match(text)
    return not is_labelled and width_with_next_word(above, line) > 0.8 * page


def with_boxes_apart(lines: list[Line]) -> Iterator[Line]:
    """For "☐ Oslo ☒ Bern ☐ Rome", under its question or after it."""
    for typed in lines:
        text = typed.cell.text.translate(_AS_BOXES) if "⬜" in typed.cell.text else typed.cell.text
        line = typed._replace(cell=typed.cell._replace(text=text))
        boxes = [box.start() for box in _BOX.finditer(text)]
        are_options = len(boxes) > 1 and _BEFORE_BOXES.match(text) and re.search("[☑☒]", text)
        yield from _cut_at(boxes, line, between=" ·|") if are_options else [typed]


def with_first_options_apart(lines: list[Line]) -> Iterator[Line]:
    """For "Who wrote Emma? A. Austen" over "B. Eliot"; or in any form, if nearly all are so."""
    below = {
        index: lines[index + 1 : index + 3]
        for index, line in enumerate(lines)
        if not (letter_of(line) or says_answer(line.cell))
    }
    gaps = {i: _gap_before_a(lines[i].cell.text, own) for i, own in below.items()}
    more = {
        i: gaps[i] or _gap_before_the_first(lines[i].cell.text, own) for i, own in below.items()
    }
    if is_shared(sum(map(bool, more.values())), count_asking(lines)):
        gaps = more
    for index, line in enumerate(lines):
        yield from _cut_at([gap.end()], line) if (gap := gaps.get(index)) else [line]


def _gap_before_a(text: str, below: list[Line]) -> re.Match[str] | None:
    return _BEFORE_A.search(text) if below and letter_of(below[0]).lower() == "b" else None


def _gap_before_the_first(text: str, below: list[Line]) -> re.Match[str] | None:
    """Over a second option and a third, it may have any sign, and needs no stop before it."""
    if option_places(below) != [1, 2] or any(may_ask(line.cell.text) for line in below):
        return None
    second = OPTION.match(below[0].cell.text)
    if not second or len(second[0].strip()) < 2:
        return None
    first = re.escape(re.sub(r"[bB2бБ](?=\W*$)", lambda name: _FIRST_FOR[name[0]], second[0]))
    # In "Name (a) the capital", it is the first part of the question.
    return re.match(
        rf"(?!{first})(?:.{{4,}}[?:.] (?={first})|(?:\S+ ){{3,}}(?={first}[^a-z]))", text
    )


def with_leading_marks_apart(lines: list[Line]) -> Iterator[Line]:
    """In "a) Oslo ✅ b) Bern", the mark is Bern's if another line opens with it. So is a "*b)"."""
    whole = {i: own for i, n in enumerate(lines) if (own := _ALL_ON_A_LINE.search(n.cell.text))}
    mark = next(filter(None, (_LEADING_MARK.search(own.string) for own in whole.values())), None)
    opens_them_all = mark and all(own.string.startswith(mark[0]) for own in whole.values())
    if opens_them_all and has_answers(lines):
        mark = None  # It is a bullet, then.
    for index, line in enumerate(lines):
        yield from _apart_at(mark[0], whole[index][1], line) if mark and index in whole else [line]


def with_leading_words_behind(lines: list[Line]) -> list[Line]:
    """For "<ANS> b) Bern" between "a) Oslo" and "c) Rome", where most questions have that word."""
    letters = ["", *map(letter_of, lines), ""]
    marks: dict[int, re.Match[str]] = {}
    for index, line in enumerate(lines):
        found = _WORD_BEFORE_A_LETTER.match(line.cell.text)
        if found and _fills_a_place(found["letter"], letters[index], letters[index + 2]):
            marks[index] = found
    is_usual = is_shared(len(marks), count_asking(lines))
    words, places = ({found[part] for found in marks.values()} for part in ("word", "letter"))
    is_always_last = not any(letters[index + 2] for index in marks)  # As in "or c) Rome".
    if is_always_last or not (is_usual and len(words) == 1 and len(places) > 1):
        return lines
    tag = Cell(f"({words.pop()})")
    return [
        line._replace(cell=line.cell.part(marks[index].end()).followed_by(tag))
        if index in marks
        else line
        for index, line in enumerate(lines)
    ]


def _fills_a_place(letter: str, above: str, below: str) -> bool:
    """Unlike "Answer B. Oslo", under a question that is lettered B."""
    place = place_of(letter)
    if place == 0:
        return below.lower() == "b" and above.lower() != "a"
    return bool(above) and place_of(above) == place - 1 and below != letter


def _apart_at(mark: str, sign: str, line: Line) -> list[Line]:
    label = rf"(?<!\S)(?:{re.escape(mark)})?\(?[a-hA-H]{re.escape(sign)} "
    starts = [found.start() for found in re.finditer(label, line.cell.text)]
    return _cut_at(starts, line, between=" ,;|/")


def _cut_at(starts: list[int], line: Line, between: str = "") -> list[Line]:
    text = line.cell.text
    edges = sorted({0, *starts, len(text)})
    first, *others = (line.cell.part(a, len(text[:b].rstrip(between))) for a, b in pairwise(edges))
    return [line._replace(cell=first), *map(Line, others)]


def with_keys_above_labelled(lines: list[Line]) -> list[Line]:
    """A letter alone may stand between each question and its options."""
    letters = [letter_of(line).lower() for line in lines]
    firsts = [index for index in range(2, len(lines)) if letters[index : index + 2] == ["a", "b"]]
    keys = {i - 1 for i in firsts if re.fullmatch("[A-Ha-h]", lines[i - 1].cell.text)}
    if not is_shared(len(keys), len(firsts)) or has_answers(lines):
        return lines
    if any("*" in line.cell.text for line, letter in zip(lines, letters, strict=True) if letter):
        return lines
    return [
        line._replace(cell=line.cell.after("Answer:")) if index in keys else line
        for index, line in enumerate(lines)
    ]
