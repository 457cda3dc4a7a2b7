"""An answer that the list states: after a label, or by a mark or a key among its options."""

import re
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import chain, takewhile

from deckkit.deck.options import MOST_OPTIONS
from deckkit.reading.cells import EMPTY, Cell
from deckkit.reading.grid import Line, Shown
from deckkit.reading.readers.lists.items import Item
from deckkit.reading.readers.lists.labels import (
    BULLET,
    answer_in_a_sentence,
    is_answer_label,
    is_key_title,
    label_of,
    says_answer,
    split_at_answer,
)
from deckkit.reading.readers.lists.numbers import NUMBER
from deckkit.reading.readers.lists.option_lines import (
    OPTION,
    bare_options,
    names_option,
    one_by_one,
    option_places,
    option_run,
    plainly_labelled,
)
from deckkit.reading.readers.options.choices import LETTER_AND_TEXT, POINTER
from deckkit.reading.readers.options.labels import (
    LABEL,
    place_of,
    split_at_labels,
)
from deckkit.reading.readers.options.marks import marked
from deckkit.reading.readers.titles import is_labelled_title
from deckkit.reading.texts import (
    MARK_UNIT,
    asks,
    is_key,
    is_name,
    is_term,
    opens_a_question,
    prompts,
)
from deckkit.reading.vocabulary import FLAGS, NOTES, RIGHT, ROLE_WORDS, WRONG
from deckkit.words import key, words

_KEY_BEFORE_A_REASON = re.compile(
    r"(?:\w+ )?(\(?[A-H]\)?|\([1-8]\))(?:[.,:] |\.?$| (?:[-–—]|because) )"
)
_LONGEST_ITEM_WORDS = 4
_INITIAL = re.compile(r"\w[.)] ")
_DENIALS = {*WRONG, *(word for word, is_right in FLAGS.items() if not is_right), "not", "nicht"}
_ASSIGNMENT = re.compile("[a-z] = ")
# "(2p)" before an answer may be pence.
_POINTS = rf"[(\[]\d+ ?(?!p\b)(?:{MARK_UNIT})[)\]] *(?:[-–—] +)?"
RUNS_ON = 'The lines below were read as part of this question. Put "Answer:" before each answer.'
_FIRST_OF_A_LIST = (
    "Only the first of this list was taken for the answer. If it takes them all, put them on one "
    "line; if they are options, put a star after the right one."
)
_MANY_LABELS = (
    "Several lines here are labelled as the answer. Keep the label on the right one only."
)


@dataclass
class Found:
    question: Cell
    answers: list[Cell] = field(default_factory=list)
    options: list[Cell] = field(default_factory=list)
    rest: list[Line] = field(default_factory=list)
    """The item's other lines."""
    pictures: tuple[Shown, ...] = ()
    typed: list[Cell] = field(default_factory=list)
    """The options with their marks, which only the whole list can tell from their text."""
    is_keyed: bool = False
    """Whether the answer is named, and so needs no mark."""
    below: Cell = EMPTY
    """The line straight under the options."""
    chatter: list[Line] = field(default_factory=list)
    """Those of the other lines that are passed over with no doubt."""


def joined(cells: list[Cell], gap: str = " ") -> Cell:
    return reduce(lambda whole, cell: whole.followed_by(cell, gap), cells, EMPTY)


def stated(item: Item) -> Found:
    """After a label; or among options, by a mark or by a letter under them."""
    above, others = item.lines[: item.lines_above], item.lines[item.lines_above :]
    found = _stated(replace(item, lines=others) if above else item)
    found.rest = above + found.rest
    return found


def _stated(item: Item) -> Found:
    below = chain(*map(one_by_one, item.lines)) if _has_key(item.lines) else item.lines
    lines = _without_heading_of_options([*map(Line, split_at_answer(item.question)), *below])
    own = list(takewhile(lambda line: not line.is_heading or is_answer_label(line.cell), lines))
    own = own[: _start_of_key(own, item.number)]
    if len(own) > 1 and not item.number and _is_title_over(own[0].cell, own[1].cell):
        return Found(item.question, rest=item.lines)
    if item.is_heading and _is_over_a_first_question(own):
        return Found(item.question, rest=item.lines)
    run = option_run(own)
    label = _answer_label(own, run)
    end = _end_of_question(own, min(run.start if run else len(own), label or len(own)))
    typed = plainly_labelled(own[run.start : run.stop])
    given, count = _labelled_answer(own[label:]) if label else (None, 0)
    if not run:
        end, run = bare_options(own[: label or None], end, given)
        typed = [own[index].cell for index in run]
    question = _question(own[:end], item.is_heading)
    options, right = marked(typed) if 1 < len(typed) <= MOST_OPTIONS else ([], [])
    above_answer = own[: max(end, run.stop if options else 0)]
    answers: list[Cell] = []
    used = {*range(end), *(run if options else ())}
    if given:
        if sum(says_answer(line.cell) for line in own[label:]) > 2:
            given = given._replace(doubt=_MANY_LABELS)
        elif options and run.start == label + 1 and given.text == own[run.start].cell.text:
            given = given._replace(doubt=_FIRST_OF_A_LIST)
        answers, used = [given], used | set(range(label, label + count))
    elif options and (named := _key_below(own[run.stop :], options, bool(right))):
        answers, used = [named[1]], used | {run.stop + named[0]}
    if not options:
        if not answers and typed and names_option(typed[0], split_at_labels(question)[1]):
            answers, typed, used = typed[:1], [], used | {run.start}
        question, typed = _own_options(question, typed, answers)
        options, right = marked(typed)
        used |= {*run} if options else set()
    rest = [line for i, line in enumerate(lines) if i not in used]
    pictures = (*item.pictures, *(picture for line in above_answer for picture in line.pictures))
    under = own[run.stop].cell if 0 < run.stop < len(own) else EMPTY
    return Found(question, answers or right, options, rest, pictures, typed, bool(answers), under)


def _question(lines: list[Line], has_heading: bool) -> Cell:
    """One that has no answer may have run into the next."""
    first, rest = joined([n.cell for n in lines[:1]]), joined([n.cell for n in lines[1:]])
    # A title stays, since the question may need it, as in "Emma: Who wrote this?".
    is_title = has_heading and first.text[-1:].isalnum() and is_term(first.text)
    is_set_off = is_title and rest.text[:1].isupper() and opens_a_question(rest.text)
    question = first.followed_by(rest, ": " if is_set_off else " ")
    asking = [line for line in lines if asks(line.cell.text)]
    are_several = any(NUMBER.match(line.cell.text) for line in asking[1:])
    return question._replace(doubt=RUNS_ON) if are_several else question


def _without_heading_of_options(lines: list[Line]) -> list[Line]:
    """A bare "Answers:" over options, of which one is marked, labels no answer."""
    labels = (label_of(line.cell) for line in lines)
    headings = (
        i for i, own in enumerate(labels) if own and own.role == "answer" and not own.text.text
    )
    if not (heading := next(headings, 0)):
        return lines
    others = lines[:heading] + lines[heading + 1 :]
    run = option_run(others)
    is_marked = run.start >= heading and marked([others[index].cell for index in run]).right
    return others if is_marked else lines


def _start_of_key(lines: list[Line], number: str) -> int | None:
    """Under question 5, "Answers" over lines numbered 1 to 5 is the key to them all."""
    for index in range(1, len(lines) - 2) if number and int(number) > 1 else ():
        if lines[index + 1].cell.text.startswith("1") and is_key_title(lines[index].cell.text):
            last = lines[min(index + int(number), len(lines) - 1)]
            return index if re.match(rf"{number}[.)] ", last.cell.text) else None
    return None


def _has_key(lines: list[Line]) -> bool:
    cells = [line.cell for line in lines[1:MOST_OPTIONS]]
    given = [label.text for label in map(label_of, cells) if label and label.role == "answer"]
    is_spelt_out = any(LETTER_AND_TEXT.match(cell.text) for cell in given)
    return is_spelt_out or any(POINTER.fullmatch(cell.text) for cell in (*cells, *given))


def _is_title_over(first: Cell, second: Cell) -> bool:
    """A line such as "Pets" over a whole question is not the start of that question."""
    is_title = (is_name(first.text) or is_labelled_title(first.text)) and first.text[-1:].isalnum()
    is_title |= second.text.startswith("1. ") and not prompts(first.text) and asks(second.text)
    return (
        is_title and prompts(second.text.lstrip("0123456789.) ")) and not second.text[0].islower()
    )


def _is_over_a_first_question(lines: list[Line]) -> bool:
    """A name, then a line numbered 1, and then that line's answer."""
    if len(lines) < 3 or not is_term(lines[0].cell.text):
        return False
    return lines[1].cell.text.startswith("1. ") and says_answer(lines[2].cell)


def _end_of_question(lines: list[Line], latest: int) -> int:
    """It runs on to its options or its answer, unless a label such as "Hint:" comes first."""
    for index in range(1, latest):
        cell = lines[index].cell
        label = None if _ASSIGNMENT.match(cell.text) else label_of(cell)
        if not label or split_at_labels(cell)[1] or _is_only_an_initial(lines, index):
            continue
        is_filled = label.text.text and (label.role or asks(lines[index - 1].cell.text))
        if is_filled or label.role == "option" or key(label.name) in NOTES:
            return index
    return latest


def _key_below(lines: list[Line], options: list[Cell], is_marked: bool) -> tuple[int, Cell] | None:
    """With its line: the first under the options, or one that says which is right."""
    for index, line in enumerate(lines[:MOST_OPTIONS]):
        given = answer_in_a_sentence(line.cell)
        if given and (found := _KEY_BEFORE_A_REASON.match(given.text)):
            given = given.part(0, found.end(1))
        given = given or (None if index else _after_any_label(line.cell))
        if given and names_option(given, options):
            return index, given
    quoted = [(i, own) for i, n in enumerate(lines[:2]) if (own := _quoted(n.cell, options))]
    return quoted[0] if len(quoted) == 1 and not is_marked else None


def _quoted(cell: Cell, options: list[Cell]) -> Cell | None:
    """After a few words that call it right, as in "Richtig ist Antwort b) Bern"."""
    label = LABEL.search(cell.text)
    lead = words(cell.text[: label.start()]) if label else []
    if not (label and lead and lead[0] in (*RIGHT, *ROLE_WORDS["option"])) or {*lead} & _DENIALS:
        return None
    is_quoted = dict(enumerate(key(o.text) for o in options)).get(place_of(label[1]))
    return cell.part(*label.span(1)) if is_quoted == key(cell.text[label.end() :]) else None


def _after_any_label(cell: Cell) -> Cell:
    """Whatever word stands before a letter under the options, in any language, it is the key."""
    label = label_of(cell)
    is_labelled = label and len(label.name) > 1 and label.text.text.isalpha()
    return label.text if label and is_labelled else bare(cell)


def _own_options(question: Cell, below: list[Cell], answers: list[Cell]) -> tuple[Cell, list[Cell]]:
    """Options that share a line, with the question or under it."""
    if answers and not (POINTER.fullmatch(answers[0].text) or LABEL.match(answers[0].text)):
        return question, []
    stem, options = split_at_labels(joined([question, *below]))
    has_run_on = bool(options) and ") " in options[-1].text.partition("? ")[2]
    return (stem, options) if options and not has_run_on else (question, [])


def _answer_label(lines: list[Line], options: range) -> int:
    """Its line, or 0. Above "B)", an "A)" is an option; and so is a bare "Key" above a key."""
    last = lines[-1].cell if lines else EMPTY
    has_key = is_key(last.text) or says_answer(last)
    for index, line in enumerate(lines):
        if index and is_answer_label(line.cell) and index not in options:
            is_first_option = option_places(lines[index : index + 2]) == [0, 1]
            is_bare_option = has_key and line.cell.text.isalpha() and index < len(lines) - 2
            is_its_key = index == options.stop and _repeats_option_a(line, lines[options.start])
            is_no_label = is_its_key or _is_only_an_initial(lines, index)
            if not (is_first_option or is_bare_option or is_no_label):
                return index
    return 0


def _repeats_option_a(line: Line, option: Line) -> bool:
    """Like "A - Oslo - It lies on a fjord", under "a) Oslo"."""
    given, own = bare(line.cell), OPTION.match(option.cell.text)
    is_lettered = own and LETTER_AND_TEXT.match(given.text)
    return bool(own and is_lettered and names_option(given, [option.cell.part(own.end())]))


def _is_only_an_initial(lines: list[Line], index: int) -> bool:
    """Like that of "A. A. Milne", where a plainer label below gives one of the options."""
    if not _INITIAL.match(lines[index].cell.text):
        return False
    below = takewhile(lambda line: not asks(line.cell.text), lines[index + 1 :][:MOST_OPTIONS])
    labels = (label_of(line.cell) for line in below if says_answer(line.cell))
    options = [line.cell for line in lines[1:]]
    given = (label.text for label in labels if label)
    return any(names_option(g, options) or g.text in (o.text for o in options) for g in given)


def _labelled_answer(lines: list[Line]) -> tuple[Cell, int]:
    """The answer, and how many lines it takes. It runs on until a gap or another label."""
    label = label_of(lines[0].cell)
    assert label
    if not label.text.text and lines[1:] and says_answer(lines[1].cell):
        answer, count = _labelled_answer(lines[1:])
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
    if label.text.text and POINTER.fullmatch(label.text.text):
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


def bare(cell: Cell) -> Cell:
    """Without a bullet, a dash or its points before it, or brackets around it."""
    cell = (
        cell.part(lead.end())
        if (
            lead := re.match(
                rf"{BULLET}|[–—:=→] *|[-=]+> *|[.…_]{{4,}} +(?=\w)|{_POINTS}", cell.text
            )
        )
        else cell
    )
    return cell.part(1, -1) if re.fullmatch(r"\([^()]*\)|\[[^][]*]", cell.text) else cell
