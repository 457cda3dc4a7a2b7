"""A question whose options lack a letter, share a line, are out of order, or are one too few."""

from statistics import mode

from deckkit.reading.cells import Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import LETTERED, Found
from deckkit.reading.readers.lists.option_lines import are_in_order
from deckkit.reading.readers.options.keys import keys_in
from deckkit.reading.readers.options.labels import LABEL, are_ordinals, place_of
from deckkit.reading.texts import is_term, may_ask
from deckkit.reading.vocabulary import FLAGS
from deckkit.words import key

_JUMBLED = (
    "This question's options may have been misread. Give each a line of its own, and letter them "
    "in order."
)
_MISCOUNTED = (
    "This has {} options where the others have {}, so a line may be missing or extra. Check the "
    "question and its answer; if they are right, letter the options."
)


def doubt_jumbled_options(results: list[Found]) -> None:
    """Where the others' options are lettered, a letter left in the text was missed or misplaced."""
    lettered = [found for found in results if _is_lettered(found)]
    if not is_shared(len(lettered), sum(bool(f.answers or f.options) for f in results)):
        _doubt_miscounted([found for found in results if found.options])
        return
    usual = mode(len(found.options) for found in lettered)
    for found in results:
        if _is_jumbled(found, usual):
            found.doubt_question(_JUMBLED)


def _doubt_miscounted(offering: list[Found]) -> None:
    """With no letters, a lost line moves the key, or makes a question of the first option."""
    counts = [len(found.options) for found in offering]
    if not (counts and is_shared(counts.count(usual := mode(counts)), len(counts))):
        return
    are_asked = is_shared(sum(may_ask(found.question.text) for found in offering), len(offering))
    for found, count in zip(offering, counts, strict=True):
        texts = [option.text for option in found.options]
        if abs(count - usual) != 1 or _is_lettered(found) or all(key(t) in FLAGS for t in texts):
            continue
        is_counted = any(keys_in(a.text) and a.text not in texts for a in found.answers)
        may_be_an_option = are_asked and count < usual and _is_no_prompt(found.question.text)
        if is_counted or may_be_an_option:
            found.doubt_question(_MISCOUNTED.format(count, usual))


def _is_no_prompt(text: str) -> bool:
    return is_term(text) and not text.endswith(":")


def _is_jumbled(found: Found, usual: int) -> bool:
    """One initial, as in "C. S. Lewis", shows nothing."""
    is_left_out = any(LETTERED.match(line.cell.text) for line in found.rest[:2])
    if _is_lettered(found):
        holds_the_next = len(found.options) in _places_in(found.options[-1:])
        return len(found.options) < usual and (is_left_out or holds_the_next)
    labels = [label for option in found.options if (label := LABEL.match(option.text))]
    if len(labels) > 1 and all(place_of(label[1]) < usual for label in labels):
        return not are_ordinals(found.options)
    places = _places_in([found.question, *found.options, *found.answers[:1]])
    return is_left_out or len(places) > (0 if found.options else 1)


def _places_in(cells: list[Cell]) -> set[int]:
    labels = (label for cell in cells for label in LABEL.finditer(cell.text.replace("*", " ")))
    return {place_of(label[1]) for label in labels if label[1].isalpha()}


def _is_lettered(found: Found) -> bool:
    return bool(found.options) and are_in_order([*map(Line, found.typed)])
