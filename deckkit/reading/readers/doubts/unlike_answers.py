"""Answers that, seen together, look like something else. Each gives one finding for the sheet."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from statistics import mode

from deckkit.deck.findings import Finding
from deckkit.deck.models import Question
from deckkit.reading.cells import Cell
from deckkit.reading.conventions import is_shared, label_shared_by, separators_in
from deckkit.reading.readers.headings import mentioned_role, parse_heading
from deckkit.reading.readers.layouts import Layout
from deckkit.reading.readers.options.labels import quoted_texts, split_at_labels
from deckkit.reading.texts import (
    MARK_UNIT,
    asks,
    is_name,
    is_stakes,
    is_task,
    prompts,
    reads_as_a_question,
)
from deckkit.reading.vocabulary import (
    ABOUT,
    ANSWER,
    HINTS,
    NOTES,
    QUESTION,
    REMARKS,
    RIGHT_STEMS,
    ROLE_WORDS,
    ROUND,
    SINGULAR_ANSWER,
)
from deckkit.words import key, shortened, words

_BETWEEN_THINGS = re.compile(r", |,(?!\d{3}\b)|[;|]+| / |(?<=[^\W\d])[-/](?=[^\W\d])")
_UNIT = re.compile(rf" ?(?:{MARK_UNIT})$", re.IGNORECASE)
_ANOTHER_FIELD = re.compile(r"[^\d ][:;|#]\d+$|[a-z]{2}[.!][-–/|#;*]+\w")
"""Points at the end, or more text after a sentence and a sign."""
_REFERENCE = re.compile(r"([(\[]?[a-z]\D*)(\d{1,4})[)\]]?")
_RESPONSE = re.compile(r"^Wh(?:at|o) (?:is|are|was|were) (.*)\?$")
_OF_NOTES = {*REMARKS, *NOTES} - {*HINTS}
_OF_MORE = {*ABOUT, *HINTS, "points", "score", "by"}
_OF_SMALL_NUMBERS = {*ROUND, *ROLE_WORDS["difficulty"], "score"}
_OF_A_KEY = (*RIGHT_STEMS, "corr", "ans", "sol", "true")
_LETTER = re.compile(r"\(?([a-z])[.)]? ", re.IGNORECASE)


def unlike_answers(questions: list[Question], layout: Layout) -> Iterator[Finding]:
    doubt = chain(_seen_together(questions, layout), _under_other_headers(questions, layout))
    return islice(doubt, 1)


def _seen_together(questions: list[Question], layout: Layout) -> Iterator[Finding]:
    plain = [question for question in questions if question.answer and not question.options]
    if 2 * len(plain) <= len(questions):
        return
    doubts = (
        (_are_options(plain, layout), _OPTIONS),
        (_are_lettered(plain), _LETTERED),
        (_are_unsplit(plain, layout), _UNSPLIT),
        (_are_to_be_matched(layout), _TO_BE_MATCHED),
        (_are_the_wrong_way_round(plain, layout), _WRONG_WAY_ROUND),
        (_are_jeopardy_clues(plain, layout), _JEOPARDY),
        (len(plain) > 5 and {question.answer for question in plain} == {"0", "1"}, _FLAGS),
        (_only_count(q.text for q in plain), _NO_QUESTIONS),
        (_only_count(q.answer for q in plain) and not layout.header_of("answer"), _NO_ANSWERS),
        (_are_marks(plain, layout), _MARKS),
        (_are_references(plain, layout), _REFERENCES),
        (all(len(quoted_texts(q.answer)) == 1 for q in plain) and len(plain) > 2, _IN_BRACKETS),
        (_are_labelled_alike(plain, layout), _LABELLED),
    )
    if message := next((message for applies, message in doubts if applies), ""):
        yield Finding("suspect-cell", message, plain[0].cell("answer"))


def _are_options(questions: list[Question], layout: Layout) -> bool:
    """Unless they are called the answer, nearly all are lists of one length."""
    header = layout.header_of("answer")
    if layout.evidence >= 2 or key(header) in SINGULAR_ANSWER:
        return False
    asked = [q for q in questions if asks(q.text) or not is_name(q.text)]
    sizes = [len(re.split("[;|]" if header else _BETWEEN_THINGS, q.answer)) for q in asked]
    size = mode(sizes or [0])
    return size > 2 and sizes.count(size) > max(2, 0.7 * len(questions))


def _are_lettered(questions: list[Question]) -> bool:
    """Though their questions have no such parts."""
    sample = questions[:100]
    parts = ([len(split_at_labels(Cell(t))[1]) for t in (q.text, q.answer)] for q in sample)
    return is_shared(sum(given > max(2, asked) for asked, given in parts), len(sample))


def _are_unsplit(questions: list[Question], layout: Layout) -> bool:
    """Nearly all hold a sign such as "::" or "$$", which a quiz program parts its fields with."""
    if layout.header_of("answer"):
        return False
    signs = separators_in([question.answer for question in questions[:100]])
    unsplit = sum(bool(_ANOTHER_FIELD.search(question.answer)) for question in questions)
    parts_fields = any(len(sign) > 1 or sign in layout.grid.separator for sign in signs)
    return parts_fields or is_shared(unsplit, len(questions))


def _are_to_be_matched(layout: Layout) -> bool:
    """They are lettered down the page, in their own cells or in the column before."""
    section = layout.sections[0]
    question, answer = (section.blocks[0].columns[role] for role in ("question", "answer"))
    rows = [row for row in section.rows[:50] if answer in row.cells]
    between = answer - 1 if question == answer - 2 else None
    texts = (f"{row.text(between)} {row.text(answer)}".strip() for row in rows)
    letters = "".join(m[1] if (m := _LETTER.match(text)) else "?" for text in texts)
    return letters.lower().startswith("abcde")


def _are_the_wrong_way_round(questions: list[Question], layout: Layout) -> bool:
    """Not so in Jeopardy, nor on a flashcard that translates a question."""
    swapped = sum(reads_as_a_question(q.answer) and is_name(q.text) for q in questions)
    tasks = sum(is_task(q.answer) and not prompts(q.text) for q in questions)
    is_headed = key(layout.header_of("question")) in QUESTION
    return 2 * max(swapped * is_headed, tasks * bool(layout.pattern)) > len(questions)


def _are_jeopardy_clues(questions: list[Question], layout: Layout) -> bool:
    """Beside what each is worth, the questions are far shorter than their answers."""
    rows = layout.sections[0].rows[:50]
    has_stakes = sum(any(is_stakes([c.text]) for c in row.cells.values()) for row in rows)
    pairs = ((_RESPONSE.sub(r"\1", q.text), q.answer) for q in questions)
    swapped = (2 * len(text) < len(answer) and not prompts(text) for text, answer in pairs)
    return is_shared(has_stakes, len(rows)) and sum(swapped) > 0.7 * len(questions)


def _only_count(texts: Iterable[str]) -> bool:
    """As the Question column of a mark scheme does."""
    return [text.strip("Q.) ") for text in islice(texts, 5)] == [*"12345"]


def _are_marks(questions: list[Question], layout: Layout) -> bool:
    """As in "Who wrote Emma? [2]": a few small numbers that keep coming back."""
    given = {_UNIT.sub("", question.answer) for question in questions}
    are_few = given <= {*"123456"} and len(given) <= min(4, len(questions) - 2)
    return are_few and _is_unlabelled_list(questions, layout)


def _are_references(questions: list[Question], layout: Layout) -> bool:
    """As in "Who wrote Emma? (p. 13)": one word, with a number that only rises."""
    if not _is_unlabelled_list(questions, layout):
        return False
    found = [parts for question in questions if (parts := _REFERENCE.fullmatch(question.answer))]
    numbers = [int(parts[2]) for parts in found]
    are_alike = len({parts[1] for parts in found}) == 1 and numbers == sorted(numbers)
    return are_alike and len(found) == len(questions)


def _is_unlabelled_list(questions: list[Question], layout: Layout) -> bool:
    return layout.is_an_unlabelled_list and len(questions) > 4


def _are_labelled_alike(questions: list[Question], layout: Layout) -> bool:
    """With a word that is not known, and may mean "answer" or "hint"."""
    return not layout.header_of("answer") and bool(label_shared_by([q.answer for q in questions]))


def _under_other_headers(questions: list[Question], layout: Layout) -> Iterator[Finding]:
    """Where one of the two columns is headed as what it is, and the other as "Notes", say."""
    asked, given = layout.header_of("question"), layout.header_of("answer")
    is_for_notes = not {*words(asked)}.isdisjoint(_OF_NOTES) and not _mostly_prompt(questions)
    # A key may well be headed "Answer no.".
    others = _OF_SMALL_NUMBERS if any(question.options for question in questions) else _OF_MORE
    is_for_more = not {*words(given)}.isdisjoint(others) or bool(_UNIT.fullmatch(given))
    is_for_more |= _are_numbers_under_no_name(questions, layout)
    for role, header, is_odd in (
        ("question", asked, is_for_notes and key(given) in ANSWER),
        ("answer", given, is_for_more and key(asked) in QUESTION),
    ):
        if is_odd and role not in layout.told and any(question.answer for question in questions):
            message = _OTHER_HEADER.format(role, shortened(header, 30), role.title())
            yield Finding("suspect-cell", message, questions[0].cell(role))


def _are_numbers_under_no_name(questions: list[Question], layout: Layout) -> bool:
    """Weeks and levels can be read as keys too, so only a header can say that they are."""
    section, header = layout.sections[0], layout.header_of("answer")
    if not (header and any(question.options for question in questions)):
        return False
    given = [text for row in section.rows[:50] if (text := section.blocks[0].answer_in(row).text)]
    is_named = "answer" in (parse_heading(header).role, mentioned_role(header))
    is_named |= any(word.startswith(_OF_A_KEY) for word in words(header.replace("_", " ")))
    return not is_named and all(len(text) == 1 and text.isdecimal() for text in given)


def _mostly_prompt(questions: list[Question]) -> bool:
    return 2 * sum(prompts(question.text) for question in questions) > len(questions)


_OPTIONS = (
    "Like most of the answers, this lists several things. If they are options, give each a line or "
    'a column of its own, with a star after the right one; if not, put "Answer" before or above '
    "the answers."
)
_LETTERED = (
    "Like most of the answers, this is a lettered list, and all of it would print. If they are "
    "options, give each a line or a column of its own, with a star after the right one."
)
_UNSPLIT = (
    "Like most of the answers, this has signs in it that seem to part several things. They would "
    "all print; if they should not, give each a column of its own in a spreadsheet."
)
_TO_BE_MATCHED = (
    "The answers are lettered down the page, as in a matching exercise, where they are out of "
    "order. Put each beside its own question, without its letter."
)
_WRONG_WAY_ROUND = (
    "Like most of the answers, this reads as a question. If the two columns are the wrong way "
    'round, swap their headers; in a list, put "Answer:" before each answer.'
)
_JEOPARDY = (
    "Like most of the answers, this reads as a clue, which Jeopardy calls an answer. If the clues "
    "are to be read out, swap the headers of the two columns."
)
_NO_QUESTIONS = (
    "The questions are only the numbers 1, 2, 3 and so on, as in an answer key. Put each "
    "question's words beside its answer."
)
_NO_ANSWERS = (
    "The answers are only the numbers 1, 2, 3 and so on, which may number the questions. If they "
    "do, put each question's answer beside it."
)
_FLAGS = (
    "Every answer is 0 or 1, and would print so. If they mean false and true, type those words."
)
_IN_BRACKETS = (
    "Every answer stands in brackets and quotation marks, as a program writes a list. They would "
    "print so; if they should not, delete them."
)
_MARKS = (
    "Every answer is a small number, as the marks on a test paper are. If they are marks, add the "
    'answers; if not, put "Answer:" before each.'
)
_REFERENCES = (
    "The answers differ only in a number that rises, as pages or tracks do. If they are such, add "
    'the answers; if not, put "Answer:" before each.'
)
_LABELLED = (
    "Like most of the answers, this opens with a label, which would print. If they are the "
    'answers, type "Answer:" in its place; if not, add the answers.'
)
_OTHER_HEADER = (
    'The {0}s were taken from the column headed "{1}". If they are the {0}s, head it {2}; if not, '
    "add that column or fill it in."
)
