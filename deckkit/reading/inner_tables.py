"""Tables that only lay out a part of a document's list: its options, say, or its answer key."""

import re
from dataclasses import replace
from functools import cache

from deckkit.reading.choosing import Contest
from deckkit.reading.grid import Line
from deckkit.reading.texts import is_numbering

_NUMBER = re.compile(r"Q? ?\d{1,4}")
_LEAD = re.compile(r"\(?(?:\w|Q? ?\d{1,4})[.):]|[^\w\s]")
"""A label or a mark that has a cell to itself."""


def with_tables_in_their_text(contests: list[Contest]) -> list[Contest]:
    """For one file. The text takes in its unclear tables, if it then reads better than any did."""
    inner = [c for c in contests if c.source.in_text and not _stands_alone(c)]
    if not inner:
        return contests
    text = contests[0]
    lines = [*text.source.lines()]
    for table in reversed(inner):
        assert table.source.in_text
        position, cells = table.source.in_text
        lines[position:position] = _with_leads_joined(cells())
    whole = Contest(replace(text.source, lines=cache(lambda: lines)), text.matcher)
    if not whole.is_sure or any(c.score >= whole.score for c in (text, *inner)):
        return contests
    return [whole, *(c for c in contests[1:] if c not in inner)]


def _stands_alone(table: Contest) -> bool:
    """Unlike a key, which may have just numbers under the header Question."""
    questions = [question for question, _ in table.best.pairs] if table.best else []
    return table.is_sure and table.is_plain and not is_numbering(questions)


def _with_leads_joined(cells: list[Line]) -> list[Line]:
    """As "3. B" for the cells "3" and "B". After a lead, a number is an option or an answer."""
    lines: list[Line] = []
    is_open = False
    for line in cells:
        cell = line.cell
        if is_open:
            whole = lines[-1].cell.followed_by(cell)._replace(bold=cell.bold, place=cell.place)
            lines[-1] = line._replace(cell=whole)
        else:
            cell = cell._replace(text=f"{cell.text}.") if _NUMBER.fullmatch(cell.text) else cell
            lines.append(line._replace(cell=cell))
        is_open = bool(_LEAD.fullmatch(cell.text))
    return lines
