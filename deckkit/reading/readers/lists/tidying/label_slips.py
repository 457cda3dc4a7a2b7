"""A list's usual label for its answers, where it was cut short, mistyped or given another sign."""

import re
from collections import Counter
from difflib import SequenceMatcher
from itertools import chain, takewhile

from deckkit.deck.options import MOST_OPTIONS
from deckkit.reading.cells import Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Line
from deckkit.reading.readers.answer_labels import FOR_THE_ANSWER, AnswerLabel, usual_answer_labels
from deckkit.reading.readers.lists.items import count_asking, is_marked
from deckkit.reading.readers.lists.labels import (
    LAST_BRACKET,
    is_answer_label,
    label_of,
    says_answer,
    split_at_answer,
)
from deckkit.reading.readers.lists.option_lines import FIRST_LETTER, OPTION, open_options
from deckkit.reading.texts import is_open_question, may_ask
from deckkit.reading.vocabulary import ANSWER_WORDS, INITIALS, QUESTION
from deckkit.words import key

_FEWEST, _LONGEST_CONTRACTION = 3, 4
_REACH = MOST_OPTIONS + 2
_NO_ANSWER = re.compile(r"(?i)(?:key|sheet|choice|option)s?\b")
_LIKE_A_LABEL = re.compile(
    r"(?:^|(?<=[?？]) ?)([^\W\d_]{1,12})( ?(?:[-=]+>|→) | ?[:：;.=]+(?:[-–] )? *| ?[-–—] | )(?=\S)"
)
_NUMBERED = re.compile(r"[^\W\d]{0,12} ?(\d{1,3})\b")
_NUMBER_AGAIN = re.compile(
    rf"{_NUMBERED.pattern}.{{3,}}? "
    rf"(?P<label>(?:[{INITIALS['answer']}]|(?i:{'|'.join(FOR_THE_ANSWER)}) ?)\1[.):] ?)(?=\S)"
)
_WITH_ITS_NUMBER = re.compile(rf"(?i:{'|'.join(FOR_THE_ANSWER)})\.(\d{{1,3}})[.:)]? ")
_FIRST_WORD = re.compile(r"[^\W\d]+ (?=[A-Z])")
_DASHED = re.compile(r"[^\W\d_]+ ?[:.]-")


def with_colons(lines: list[Line]) -> list[Line]:
    """Where nearly every question has the likes of "… 👉 Answer - Oslo" or "(Ans. Oslo)."."""
    texts = {index: line.cell.text for index, line in enumerate(lines)}
    labels = usual_answer_labels(texts, count_asking(lines))
    found = {i: label for i, label in labels.items() if _needs_help(lines[i].cell, label)}
    if not found:
        return lines
    others = (line.cell for index, line in enumerate(lines) if index not in found)
    pairs = ([*filter(_is_lettered, lines[index : index + 2])] for index in found)
    # Beside plain labels, these only explain; and after a first option, they mark it.
    if 2 * sum(map(says_answer, others)) > len(found) or any(map(open_options, pairs)):
        return lines
    each = (_with_colon(line, found[i]) if i in found else [line] for i, line in enumerate(lines))
    return [*chain(*each)]


def _needs_help(cell: Cell, label: AnswerLabel) -> bool:
    known = label_of(cell) if says_answer(cell) else None
    return bool(label.start or label.is_bracketed or not known or re.match("-?>", known.text.text))


def _with_colon(line: Line, label: AnswerLabel) -> list[Line]:
    """After the last option, the answer gets a line of its own."""
    end = re.search(LAST_BRACKET, line.cell.text) if label.is_bracketed else None
    line = line._replace(cell=line.cell.part(0, end.start())) if end else line
    if label.start and _is_lettered(line) and "?" not in line.cell.text[: label.start]:
        option, answer = line.cell.part(0, label.start), line.cell.part(label.stop)
        return [line._replace(cell=option), Line(answer.after("Answer:"))]
    return [_relabelled(line, label.start, label.stop)]


def _is_lettered(line: Line) -> bool:
    """As an option, and not as "A cat…" or "Q." is."""
    found = OPTION.match(line.cell.text)
    return found is not None and (found[2].isalpha() if found[2] else "-" in found[0])


def with_repeated_numbers_labelled(lines: list[Line]) -> list[Line]:
    """For "Q3. Who wrote Emma? A3. Austen", where nearly every line has its number twice."""
    found = {i: own for i, line in enumerate(lines) if (own := _NUMBER_AGAIN.match(line.cell.text))}
    if not is_shared(len(found), sum(bool(_NUMBERED.match(line.cell.text)) for line in lines)):
        return lines
    return [
        _relabelled(line, *found[index].span("label")) if index in found else line
        for index, line in enumerate(lines)
    ]


def with_numbered_labels_known(lines: list[Line]) -> list[Line]:
    """The 3 of "Ans.3 Austen" is part of the label, if nearly all have their question's number."""
    found = {
        i: own for i, line in enumerate(lines) if (own := _WITH_ITS_NUMBER.match(line.cell.text))
    }
    asked = {i: label_of(lines[i - 1].cell) for i in found}
    echoes = sum(label.number == found[i][1] for i, label in asked.items() if label)
    if not is_shared(echoes, len(found)):
        return lines
    return [_relabelled(n, *found[i].span()) if i in found else n for i, n in enumerate(lines)]


def with_usual_labels(lines: list[Line]) -> list[Line]:
    given = [split_at_answer(line.cell)[-1] for line in lines]
    labels = [label_of(cell) if says_answer(cell) else None for cell in given]
    uses = Counter(key(label.name) for label in labels if label)
    if uses.total() < _FEWEST:
        return lines
    ((usual, _),) = uses.most_common(1)
    are_dashed = is_shared(sum(bool(_DASHED.match(cell.text)) for cell in given), uses.total())
    lines = lines.copy()
    for index, line in enumerate(lines):
        if labels[index]:
            start = line.cell.text.rfind(given[index].text)
            if are_dashed and (dashed := _DASHED.match(line.cell.text, start)):
                lines[index] = _relabelled(line, *dashed.span())
        elif slip := _slip(lines, index, usual):
            lines[index] = _relabelled(line, *slip.span())
        elif (word := _FIRST_WORD.match(line.cell.text)) and key(word[0]) in QUESTION:
            is_a_label = is_open_question(line.cell.text[word.end() :])
            lines[index] = _relabelled(line, *word.span(), "Question:") if is_a_label else line
    return lines


def _slip(lines: list[Line], index: int, usual: str) -> re.Match[str] | None:
    """Where a question has no other label, nor options still to come."""
    cell = lines[index].cell
    for found in _LIKE_A_LABEL.finditer(cell.text):
        if _stands_for(usual, found) and not _is_answered_below(lines[index + 1 : index + _REACH]):
            above = [line.cell for line in reversed(lines[max(0, index - _REACH) : index])]
            if found.start() or (_awaits_an_answer(above) and not is_answer_label(cell)):
                return found
    return None


def _is_answered_below(lines: list[Line]) -> bool:
    cells = [line.cell for line in lines]
    own = takewhile(lambda cell: not _may_be_a_question(cell), cells)
    has_options = any(FIRST_LETTER.match(cell.text) for cell in cells[:1])
    labels = ((cell, label_of(cell)) for cell in own)
    return has_options or any(says_answer(c) or (n and n.role == "option") for c, n in labels)


def _awaits_an_answer(above: list[Cell]) -> bool:
    """They come nearest first."""
    own = takewhile(lambda cell: not is_answer_label(split_at_answer(cell)[-1]), above)
    return any(map(_may_be_a_question, own))


def _may_be_a_question(cell: Cell) -> bool:
    return is_marked(cell) or may_ask(cell.text)


def _stands_for(usual: str, found: re.Match[str]) -> bool:
    word, sign, rest = key(found[1]), found[2].strip(), found.string[found.end() :]
    if not sign:  # Unlike "Answer all questions" and "Answer Key".
        opens_an_answer = not (rest[0].islower() or rest[-1] in "?." or _NO_ANSWER.match(rest))
        stands_out = found[1].isupper() or not found.start()
        return word == usual and len(word) > 1 and opens_an_answer and stands_out
    letters = iter(usual)
    is_cut_short = all(letter in letters for letter in word)
    is_cut_short &= len(word) <= _LONGEST_CONTRACTION or usual.startswith(word)
    has_no_capitals = found[1].lower() == found[1].upper()
    if len(word) == 1:  # With a full stop alone, it is an initial.
        is_a_label = word == usual[0] and sign not in (".", "-", "=")
        return is_cut_short and (has_no_capitals or is_a_label)
    is_near = is_cut_short or SequenceMatcher(None, word, usual).ratio() > 0.8
    return word in ANSWER_WORDS or (is_near and (word[0] == usual[0] or has_no_capitals))


def _relabelled(line: Line, start: int, stop: int, usual: str = "Answer:") -> Line:
    before, rest = line.cell.part(0, start), line.cell.part(stop)
    return line._replace(cell=before.followed_by(rest.after(usual)))
