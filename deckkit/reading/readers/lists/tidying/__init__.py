"""Typed lines, made regular before they are cut into questions."""

import re
from collections.abc import Iterator

from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import count_asking
from deckkit.reading.readers.lists.labels import says_answer, split_at_answer
from deckkit.reading.readers.lists.tidying.choices_in_a_line import (
    with_choices_answered,
    with_choices_apart,
    with_keyed_choices_apart,
)
from deckkit.reading.readers.lists.tidying.early_answers import with_early_answers_moved
from deckkit.reading.readers.lists.tidying.false_labels import (
    with_formulas_known,
    with_lone_words_known,
    with_subjects_known,
)
from deckkit.reading.readers.lists.tidying.key_numbers import with_usual_key_numbers
from deckkit.reading.readers.lists.tidying.label_slips import (
    with_colons,
    with_numbered_labels_known,
    with_repeated_numbers_labelled,
    with_usual_labels,
)
from deckkit.reading.readers.lists.tidying.option_letters import relettered, with_usual_signs
from deckkit.reading.readers.lists.tidying.out_of_step import (
    with_ordinals_as_numbers,
    with_parts_numbered,
    with_round_titles_named,
    with_the_count_mended,
    with_tie_breaks_numbered,
)
from deckkit.reading.readers.lists.tidying.papers import without_room_to_write
from deckkit.reading.readers.lists.tidying.signs import (
    with_comparisons_doubted,
    with_dashes_apart,
)
from deckkit.reading.readers.lists.tidying.trailing_keys import with_trailing_keys_apart
from deckkit.reading.readers.lists.tidying.two_lines import (
    with_broken_questions_joined,
    with_lead_ins_joined,
)
from deckkit.reading.readers.lists.tidying.typed_keys import with_regular_keys
from deckkit.reading.readers.lists.tidying.typed_labels import with_regular_labels
from deckkit.reading.readers.lists.tidying.typed_numbers import (
    with_letters_as_numbers,
    with_usual_numbers,
    without_keycaps,
)
from deckkit.reading.readers.lists.tidying.typed_options import (
    with_boxes_apart,
    with_first_options_apart,
    with_keys_above_labelled,
    with_leading_marks_apart,
    with_leading_words_behind,
    with_lone_letters_joined,
    with_option_columns_apart,
    with_options_whole,
)
from deckkit.reading.readers.lists.tidying.wrapping import unwrapped
from deckkit.reading.readers.options.labels import without
from deckkit.reading.texts import may_ask, prompts

_CHAT_STAMP = re.compile(r"\[?\d[\d/.-]+,? \d\d?:\d\d[^]\n-]{0,8}(?:]| -) [^:]{1,30}: ")
_SLIDE = re.compile(r"Slide \d{1,3}(?::| [-–—]) (?=\S)")
_FRAMED = re.compile(r"([-=~#—]|\*(?=\*+ ))\1{2,} ?(?!\w+ \d+(?: of \d+)? ?\1)(\w.{0,80}?) ?\1{3,}")
"""Not "--- Page 2 ---"."""
_FEWEST = 3


def regular(lines: list[Line]) -> list[Line]:
    for step in (
        _filled,
        _without_needless_headings,
        _with_title_as_heading,
        _with_framed_headings,
        _without_trappings,
        with_dashes_apart,
        with_comparisons_doubted,
        with_formulas_known,
        with_lone_words_known,
        with_subjects_known,
        with_lone_letters_joined,
        with_leading_words_behind,
        with_regular_labels,
        with_repeated_numbers_labelled,
        with_numbered_labels_known,
        with_first_options_apart,
        with_colons,
        with_usual_labels,
        without_keycaps,
        with_ordinals_as_numbers,
        with_parts_numbered,
        with_usual_numbers,
        with_the_count_mended,
        with_letters_as_numbers,
        with_round_titles_named,
        with_usual_key_numbers,
        with_regular_keys,
        with_tie_breaks_numbered,
        without_room_to_write,
        with_usual_signs,
        with_leading_marks_apart,
        with_option_columns_apart,
        with_trailing_keys_apart,
        with_boxes_apart,
        with_choices_apart,
        with_keyed_choices_apart,
        with_choices_answered,
        relettered,
        with_early_answers_moved,
        with_keys_above_labelled,
        with_options_whole,
        unwrapped,
        with_broken_questions_joined,
        with_lead_ins_joined,
    ):
        lines = [*step(lines)]
    return lines


def _filled(lines: list[Line]) -> list[Line]:
    """A picture on a line of its own goes with the line above it."""
    filled: list[Line] = []
    for line in lines:
        if line.cell.text:
            filled.append(line)
        elif filled and line.pictures:
            filled[-1] = filled[-1]._replace(pictures=filled[-1].pictures + line.pictures)
    return filled


def _without_needless_headings(lines: list[Line]) -> list[Line]:
    """On slides, nearly every line is a heading, for the sake of its size."""
    are_needless = is_shared(sum(line.is_heading for line in lines), len(lines))
    return [line._replace(is_heading=False) for line in lines] if are_needless else lines


def _with_title_as_heading(lines: list[Line]) -> list[Line]:
    """Above the only gap, "Spanish - week 6" is no word and its meaning."""
    gaps = [line.follows_gap for line in lines[1:]]
    is_set_off = len(gaps) > 2 * _FEWEST and gaps[0] and not any(gaps[1:])
    if not is_set_off or may_ask(lines[0].cell.text):
        return lines
    return [lines[0]._replace(is_heading=True), *lines[1:]]


def _with_framed_headings(lines: list[Line]) -> list[Line]:
    """Like "=== Music ===", if one in the same frame stands above the first question."""
    first = next((index for index, line in enumerate(lines) if may_ask(line.cell.text)), 0)
    framed = {i: own for i, line in enumerate(lines) if (own := _FRAMED.fullmatch(line.cell.text))}
    signs = [own[1] for index, own in framed.items() if index < first]
    found = {i: own for i, own in framed.items() if [own[1]] == signs[-1:]}
    names = {own[2] for own in found.values()}
    # If they come with most questions, they set off something else.
    if len(names) < 2 or 3 * len(found) > 2 * count_asking(lines):
        return lines
    return [
        line._replace(cell=line.cell.part(*found[i].span(2)), is_heading=True)
        if i in found
        else line
        for i, line in enumerate(lines)
    ]


def _without_trappings(lines: list[Line]) -> Iterator[Line]:
    """A chat stamps each message, an outline names each slide, and a form stars each question."""
    are_starred = is_shared(
        sum(line.cell.text.endswith("? *") for line in lines),
        count_asking(lines),
    )
    slides = sum(bool(_SLIDE.match(line.cell.text)) for line in lines)
    lead = _SLIDE if slides > _FEWEST else _CHAT_STAMP
    is_after_answer = False
    for line in lines:
        cell = without(lead.match(line.cell.text), line.cell)
        is_starred = are_starred and cell.text.endswith(" *") and prompts(cell.text[:-2])
        # A message in small letters does not go on from the one before.
        is_apart = line.follows_gap or (is_after_answer and cell is not line.cell)
        is_after_answer = cell is not line.cell and says_answer(split_at_answer(cell)[-1])
        yield line._replace(cell=cell.part(0, -2) if is_starred else cell, follows_gap=is_apart)
