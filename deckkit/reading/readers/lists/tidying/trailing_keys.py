"""A key that is typed after a question's last option, as in "d) Bern (B)"; out, a line for it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from deckkit.reading.cells import EMPTY
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.cutting import settles
from deckkit.reading.readers.lists.option_lines import FIRST_LETTER
from deckkit.reading.readers.lists.tidying.choices_in_a_line import has_answers
from deckkit.reading.readers.options.labels import LABEL, place_of, split_at_labels

_KEY = re.compile(
    r"(?<=[^\s:]) (?P<sign>(?:[-–—=→|] |[-=]+> )?[(\[]?(?i:ans(?:wer)?[:.] ?)?)"
    r"(?P<key>[A-Ha-h])[)\]]?$"
)


def with_trailing_keys_apart(lines: list[Line]) -> Iterator[Line]:
    """Only if nearly every question has one, they differ, and nothing else gives the answers."""
    each = (_key_after(line, below) for line, below in pairwise([*lines, Line(EMPTY)]))
    keys = {index: found for index, found in enumerate(each) if found}
    firsts = [line.cell for line in lines if FIRST_LETTER.match(line.cell.text)]
    first_options = ((split_at_labels(cell)[1] or [cell])[0] for cell in firsts if keys)
    lettered_too = sum(bool(_KEY.search(option.text)) for option in first_options)
    are_keys = (
        is_shared(len(keys) - lettered_too, len(firsts))
        and len({found["key"] for found in keys.values()}) > 1
        and not (has_answers(lines) or any(map(settles, lines)))
    )
    for index, line in enumerate(lines):
        if are_keys and (found := keys.get(index)):
            yield line._replace(cell=line.cell.part(0, found.start()))
            line = Line(line.cell.part(*found.span("key")).after("Answer:"))
        yield line


def _key_after(line: Line, below: Line) -> re.Match[str] | None:
    """Set off from the last option by a sign or a tab, unlike the C of "d) Vitamin C"."""
    label, following = LABEL.match(line.cell.text), LABEL.match(below.cell.text)
    if not (label and label[1].isalpha()) or (following and following[1].isalpha()):
        return None
    found = _KEY.search(line.cell.text, label.end())
    if not (found and (found["sign"] or found.span("key") in line.cell.tabbed)):
        return None
    last = max(place_of(label[1]), len(split_at_labels(line.cell)[1]) - 1)
    return found if 0 < last >= place_of(found["key"]) else None
