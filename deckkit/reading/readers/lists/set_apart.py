"""Answers that only a tab, bold type or a colour sets apart from the rest of their line."""

import re

from deckkit.reading.cells import Cell
from deckkit.reading.readers.lists.answer_lines import bare
from deckkit.reading.readers.lists.items import DASH, Found, Item
from deckkit.reading.readers.lists.option_lines import OPTION
from deckkit.reading.readers.options.labels import without
from deckkit.reading.texts import TRUE_OR_FALSE, asks, holds_answer, is_name, is_verdict, prompts


def after_a_tab(item: Item) -> Found:
    line = item.question
    if len(line.tabbed) != 1:
        return item.unanswered()
    ((split, _),) = line.tabbed
    question, answer = line.part(0, split), bare(line.part(split))
    is_no_answer = prompts(answer.text) or OPTION.match(answer.text)
    if is_no_answer or holds_answer(question.text) or question.text.endswith(":"):
        return item.unanswered()
    return Found(_without_dash(question), [answer], rest=item.lines)


def _without_dash(question: Cell) -> Cell:
    return without(re.search(rf"(?:{DASH})$", f"{question.text} "), question)


def set_apart(item: Item, found: Found) -> Found | None:
    """With its question mark forgotten, a tab or bold type may show where an answer starts."""
    text = item.question.text
    if "?" in text or (found.answers and not text.endswith(")")):
        return None
    if not (item.number or prompts(text)):
        return None
    if is_name(text.rstrip("0123456789")) and text[-1:].isdigit():
        return None  # As in a table of contents.
    own = after_a_tab(item)
    reaches_the_end = any(stop == len(text) for _, stop in item.question.stressed)
    if found.answers and reaches_the_end and not own.answers:
        own = stressed(item, has_stop=False)
    starts_sooner = len(own.question.text) < len(found.question.text)
    return own if starts_sooner and own.answers and text.endswith(own.answers[0].text) else None


def stressed(item: Item, has_stop: bool = True) -> Found:
    """In bold type or a colour at the end of the line; or in plain type, after a bold question.

    With no stop before it, it may as well be the stressed word in "Name the capital of Peru".
    """
    line = item.question
    start, stop = line.stressed[-1] if line.stressed else (0, 0)
    if (choice := TRUE_OR_FALSE.search(line.text)) and choice.start() and start >= choice.start():
        return _stressed_verdict(item, choice.start())
    is_at_the_end = re.fullmatch(r"| (?:\(.*\)|[-–—] .*)", line.text[stop:])
    edge = start if start and is_at_the_end else stop * (start == 0)
    question, answer = line.part(0, edge), bare(line.part(edge))
    ends = re.search(r" .*[?.!…_=–—-][\"”’)]?$|\? .*\)$|, .*, ", question.text)
    # A bold opening that asks nothing is as likely a topic, with its details after it.
    is_a_topic = not (start or prompts(question.text) or is_verdict(answer.text))
    if (
        not edge
        or is_a_topic
        or (has_stop and not ends)
        or asks(line.text)
        or not any(map(str.isalnum, answer.text))
    ):
        return item.unanswered()
    return Found(_without_dash(question), [answer], rest=item.lines)


def _stressed_verdict(item: Item, choice_at: int) -> Found:
    """The one of "True / False" that is set off, after a statement."""
    line = item.question
    spans = [span for span in line.stressed if span[0] >= choice_at]
    if len(spans) != 1 or not is_verdict(line.text[slice(*spans[0])]):
        return item.unanswered()
    statement = line.part(0, len(line.text[:choice_at].rstrip(" ([")))
    return Found(statement, [line.part(*spans[0])], rest=item.lines)


def filled_in(item: Item) -> Found:
    """As in a teacher's copy: one stretch in bold, a colour or brackets is the pupils' gap."""
    line = item.question
    spans = line.stressed or [found.span() for found in re.finditer(r"\[\w[^][]*]", line.text)]
    if len(spans) != 1 or asks(line.text) or not line.text.endswith("."):
        return item.unanswered()
    ((start, stop),) = spans
    before, after = line.part(0, start), line.part(stop)
    question = before.followed_by(Cell("____", place=line.place))
    question = question.followed_by(after, " " * line.text.startswith(" ", stop))
    return Found(question, [bare(line.part(start, stop))] if after.text else [], rest=item.lines)
