"""A question whose options lack a letter, share a line or are out of order."""

from statistics import mode

from deckkit.reading.cells import Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import LETTERED
from deckkit.reading.readers.lists.option_lines import option_places
from deckkit.reading.readers.lists.stated import Found
from deckkit.reading.readers.options.labels import LABEL

_JUMBLED = (
    "This question's options may have been misread. Give each a line of its own, and letter them "
    "in order."
)


def doubt_jumbled_options(results: list[Found]) -> None:
    """Where the others' options are lettered, a letter left in the text was missed or misplaced."""
    lettered = [found for found in results if found.options and _are_in_order(found.typed)]
    if not is_shared(len(lettered), sum(bool(f.answers or f.options) for f in results)):
        return
    usual = mode(len(found.options) for found in lettered)
    for found in results:
        if len(found.options) == usual and _are_in_order(found.typed):
            continue
        texts = {cell.text for cell in (found.question, *found.options, *found.answers[:1])}
        labels = (label for text in texts for label in LABEL.finditer(text.replace("*", " ")))
        letters = sum(label[1].isalpha() for label in labels)
        is_left_out = any(LETTERED.match(line.cell.text) for line in found.rest[:2])
        is_lettered = any(LETTERED.match(answer.text) for answer in found.answers)
        if is_left_out or letters > (0 if found.options or is_lettered else 1):
            found.question = found.question._replace(doubt=found.question.doubt or _JUMBLED)


def _are_in_order(options: list[Cell]) -> bool:
    return option_places([*map(Line, options)]) == [*range(len(options))]
