"""What only a whole list shows: its own mark, its own labels, and keys inside its questions."""

import re

from deckkit.reading.cells import Cell
from deckkit.reading.conventions import opening_of
from deckkit.reading.readers.lists.labels import is_label
from deckkit.reading.readers.lists.stated import Found
from deckkit.reading.readers.options import marked_alike
from deckkit.reading.texts import asks
from deckkit.words import IDEOGRAPHS

_KEY_IN_BRACKETS = re.compile(
    rf"(?:^|(?<=[?.:{IDEOGRAPHS}])|(?=.{{3,5}}$)) ?[(\[（] ?([A-H]{{1,5}}) ?[)\]）](?!\?)"
)


def give_own_marks(results: list[Found]) -> None:
    if 2 * sum(bool(found.answers) for found in results) < len(results):
        each = marked_alike([found.options for found in results])
        for found, (options, right) in zip(results, each, strict=True):
            found.options, found.answers = options, found.answers or right


def give_keys_in_brackets(results: list[Found]) -> None:
    """As in "Who wrote Emma? (B)". Chinese sets it in a gap in the sentence."""
    keys = [None if f.answers else _KEY_IN_BRACKETS.search(f.question.text) for f in results]
    if sum(map(bool, keys)) <= 0.8 * len(results):
        return
    for found, key in zip(results, keys, strict=True):
        if key:
            before, after = found.question.part(0, key.start()), found.question.part(key.end())
            found.answers = [found.question.part(*key.span(1))]
            is_a_gap = before.text and any(map(str.isalpha, after.text))
            found.question = before.followed_by(after, " ___ " if is_a_gap else "")


def drop_own_labels(results: list[Found]) -> None:
    """In any language. "Translate:" belongs to its questions, since their answers have no label."""
    asked = opening_of([found.question.text for found in results if asks(found.question.text)])
    given = opening_of([found.answers[0].text for found in results])
    are_labels = is_label(asked, "question") and is_label(given, "answer")
    # An editor's automatic numbering makes each answer the first item of a list.
    if are_labels or given.endswith((". ", ") ")):
        for found in results:
            found.question = _without(asked * are_labels, found.question)
            found.answers[0] = _without(given, found.answers[0])


def _without(opening: str, cell: Cell) -> Cell:
    return cell.part(len(opening)) if cell.text.startswith(opening) else cell
