"""Unread lines that may be the rest of the answer above them."""

from collections.abc import Container

from deckkit.locations import Location
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import Found
from deckkit.reading.readers.lists.labels import label_of
from deckkit.reading.readers.lists.rounds.pairing import is_title
from deckkit.reading.texts import dangles, is_name, is_term, may_ask


def run_ons(results: list[Found], after_gaps: Container[Location | None]) -> set[Line]:
    """Lines of one kind that stand under many of the answers only explain them."""
    answered = [f for f in results if f.answers and not (f.options or f.answers[0].doubt)]
    answer_over = {n: f.answers[0].text for f in answered for n in f.rest[:1] if _is_plain(n)}
    close = [line for line in answer_over if not line.follows_gap]
    # After a gap, a few words are likelier a title or a farewell.
    rests = (line for line in answer_over if not (line.follows_gap and is_term(line.cell.text)))
    small = {line for line in rests if line.cell.text[0].islower()}
    cut_off = {line for line in close if dangles(answer_over[line])}
    cut_off |= {line for line, answer in answer_over.items() if answer.endswith(":")}
    if 3 * len(small) <= len(answered):
        cut_off |= {line for line in small if not answer_over[line].endswith(tuple(".!?"))}
    if 4 * len(close) > len(answered):
        return cut_off
    is_spaced = 3 * sum(found.question.place in after_gaps for found in results) > 2 * len(results)
    # Where gaps part the questions, a title has one too.
    return cut_off | {line for line in close if line in small or (is_spaced and _is_a_name(line))}


def _is_plain(line: Line) -> bool:
    cell = line.cell
    return bool(cell.text) and not (line.is_heading or label_of(cell) or may_ask(cell.text))


def _is_a_name(line: Line) -> bool:
    return is_name(line.cell.text) and line.cell.text[-1].isalnum() and not is_title(line)
