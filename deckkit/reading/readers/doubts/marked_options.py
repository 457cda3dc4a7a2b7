"""Marks on options that disagree with a key, or with each other."""

from collections.abc import Iterator

from deckkit.deck.findings import Finding
from deckkit.deck.models import Question
from deckkit.reading.cells import Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.readers.options.marks import marked_in_columns
from deckkit.words import shortened, words

_SAMPLE, _FEWEST = 20, 2
_DISAGREE = 'This gives "{}", but "{}" is marked as the right option. Make the two agree.'
_SECOND_MARK = (
    'More than one option is marked, so the card gives "{}" and also accepts "{}". If it takes '
    'them all, add "Select all" to the question; if only one is right, mark that alone, or name '
    "it as the answer instead; if any will do, you can keep it."
)
_ALL_BUT_ONE = (
    "Like most of the questions, this has a mark on all its options but one, and those were taken "
    "for right. If they are the wrong ones, put a star on the right one alone."
)


def keys_against_marks(questions: list[Question], options: list[list[Cell]]) -> Iterator[Finding]:
    """Unless they mostly agree, the marks may be a pupil's, or mean something else."""
    pairs = [(q, own) for q, own in zip(questions, options, strict=True) if q.answer and own]
    if sum(not others for _, others in _judged(pairs[:_SAMPLE])) < _FEWEST:
        return
    judged = _judged(pairs)
    differing = [(question, others) for question, others in judged if others]
    for question, others in differing if 3 * len(differing) <= len(judged) else ():
        message = _DISAGREE.format(shortened(question.answer, 30), shortened(others[0], 30))
        yield Finding("suspect-cell", message, question.cell("answer"))


def second_marks(questions: list[Question], options: list[list[Cell]]) -> Iterator[Finding]:
    """Where nearly all have one, a second may be a slip, or the star of "*NSYNC"."""
    if not any({*question.accept} & {*question.options} for question in questions):
        return
    each = marked_in_columns(options)
    counts = [len(own.right) for own in each]
    all_but_one = [
        question
        for question, own in zip(questions, each, strict=True)
        if len(own.options) - 1 == len(own.right) > 1
    ]
    if is_shared(len(all_but_one), sum(map(bool, counts))):
        yield Finding("suspect-cell", _ALL_BUT_ONE, all_but_one[0].cell("answer"))
    if not is_shared(counts.count(1), sum(map(bool, counts))):
        return
    for question, count in zip(questions, counts, strict=True):
        if count > 1 and question.accept:
            texts = (shortened(text, 30) for text in (question.answer, question.accept[0]))
            yield Finding("suspect-cell", _SECOND_MARK.format(*texts), question.cell("answer"))


def _judged(pairs: list[tuple[Question, list[Cell]]]) -> list[tuple[Question, list[str]]]:
    """Each question that has a mark, with the marked options that its answer does not name."""
    each = marked_in_columns([options for _, options in pairs])
    return [
        (question, [cell.text for cell in right if not _is_named(cell.text, question)])
        for (question, _), (options, right) in zip(pairs, each, strict=True)
        if 0 < 2 * len(right) <= len(options)
    ]


def _is_named(option: str, question: Question) -> bool:
    """Not always in the same words, as "Austen" is by "Jane Austen"."""
    own, given = {*words(option)}, ({*words(text)} for text in (question.answer, *question.accept))
    return any(own <= said or said <= own for said in given)
