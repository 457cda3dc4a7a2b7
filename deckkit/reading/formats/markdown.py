"""Markdown, through markdown-it-py: its lines as they are shown, and its tables."""

import base64
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from deckkit.locations import Location
from deckkit.reading.cells import Cell, styled_cell, styled_lines
from deckkit.reading.formats.citations import without_citations
from deckkit.reading.formats.markup import Html, closed_tags
from deckkit.reading.formats.plain_text import FRONT_MATTER
from deckkit.reading.formats.sums import with_sums_as_text
from deckkit.reading.grid import Grid, Line, Shown, Source
from deckkit.reading.texts import asks, is_term

_PARSERS = {
    has_html: MarkdownIt("commonmark", {"html": has_html}).enable(["table", "strikethrough"])
    for has_html in (True, False)
}
_SHOW_ANSWER = re.compile(r"(?i)<summary>[^?\n]{0,40} answer\W*(?:</\w+>)?</summary>")
_BARS_BETWEEN = re.compile(r"(?<!\\)\|(?=.*[^\s|])")
_CUT_OFF = (
    'This row has more cells than its header, and loses the last. Type "\\|" for a bar in a text.'
)
_HEADING_DEPTHS = {f"h{rank}": depth for rank, depth in enumerate(range(-6, 0), 1)}


def read_markdown(path: Path, text: str, has_html: bool) -> tuple[list[Line], list[Source]]:
    text = FRONT_MATTER.sub(lambda settings: "\n" * settings[0].count("\n"), text)
    text = with_sums_as_text(text)
    text = re.sub(r"(?m)^(#{2,6})(?=\w)", r"\1 ", text)  # Older Markdown needed no space.
    # Reddit's spoiler is no quotation.
    text = re.sub(r"(?<!\\)>(?=![^<>\n]{1,300}!<)", r"\\>", text)
    text = without_citations(text)
    text = _SHOW_ANSWER.sub("<summary>Answer</summary>", text)
    typed, closed = ["", *text.split("\n")], closed_tags(text)
    lines: list[Line] = []
    tables: list[Source] = []
    grid = Grid(path)
    marker, previous = "", Token("", "", 0)
    row: list[Cell] = []
    number = 0
    for token in _counted(_PARSERS[has_html].parse(text)):
        number = token.map[0] + 1 if token.map else number
        if token.type == "list_item_open":
            # "- 1. Mai" parses as a list in a list, and its line keeps both markers.
            outer = marker if previous.type.endswith("_list_open") and token.level > 1 else ""
            marker = f"{outer}{token.info}{token.markup} "
        elif token.type == "table_open":
            above = lines[-1].cell.text if lines and lines[-1].is_heading else ""
            grid = Grid(path, f"table {len(tables) + 1}", header_number=number)
            tables.append(Source.of(grid, above))
            tables[-1].in_text = len(lines), partial(_cells_as_lines, grid)
        elif token.type == "tr_close":
            if len(_BARS_BETWEEN.findall(typed[number].lstrip("> ").removeprefix("|"))) >= len(row):
                row = [cell._replace(doubt=_CUT_OFF * bool(cell.text)) for cell in row]
            grid.add(number, enumerate(row, 1))
            row = []
        elif previous.type in ("th_open", "td_open"):
            html, place = _html(token, closed), _line(path, number)
            row.append(styled_cell(html.runs)._replace(place=place))
            grid.shown += [
                (number, Shown(_content(address), place._replace(column=len(row))))
                for _, address in html.pictures
            ]
        elif token.content:
            first = number + (token.type == "fence")
            for offset, cell, addresses in _shown_lines(token, closed):
                at = min(first + offset, len(typed) - 1)
                cell = (
                    Cell(marker.strip())
                    .followed_by(cell)
                    ._replace(
                        bold=cell.bold, had_struck_text=cell.had_struck_text, place=_line(path, at)
                    )
                )
                is_heading = previous.type == "heading_open"
                pictures = tuple(Shown(_content(each), _line(path, at)) for each in addresses)
                depth = _HEADING_DEPTHS.get(previous.tag, 0) if is_heading else token.level
                follows_gap = not typed[at - 1].strip("> -*_")
                lines.append(Line(cell, follows_gap, is_heading, pictures, depth))
                marker = ""
        previous = token
    return lines, tables


class _Item(NamedTuple):
    opening: Token
    number: int
    text: str
    is_one_line: bool


def _counted(tokens: list[Token]) -> list[Token]:
    lists: dict[int, list[_Item]] = {}
    for index, token in enumerate(tokens):
        if token.type == "list_item_open" and token.info:
            text, after = tokens[index + 2].content, tokens[index + 4 : index + 5]
            is_one_line = "\n" not in text and all(t.type == "list_item_close" for t in after)
            item = _Item(token, int(token.info), text, is_one_line)
            lists.setdefault(token.level, []).append(item)
        elif token.type == "ordered_list_close":
            _count_up(lists.pop(token.level + 1))
    return tokens


def _count_up(items: list[_Item]) -> None:
    """As "1. 1. 1." shows. Other numbers stay as typed, for "1. Mai" is a date."""
    runs = groupby(item.number for item in items)
    if max(len(list(run)) for _, run in runs) < min(3, len(items)):
        return
    count = items[0].number
    hold_answers = 2 * sum(item.is_one_line for item in items) < len(items)
    for above, item in pairwise(items):
        count = item.number if item.number < above.number else max(item.number, count + 1)
        are_a_pair = hold_answers and above.is_one_line and item.is_one_line
        may_be_its_answer = are_a_pair and asks(above.text) and is_term(item.text)
        item.opening.info = str(item.number if may_be_its_answer else count)


def _cells_as_lines(grid: Grid) -> list[Line]:
    return [Line(cell) for row in grid.rows for cell in row.cells.values()]


def _line(path: Path, number: int) -> Location:
    return Location(path, None, number, 1, "line")


def _shown_lines(token: Token, closed: set[str]) -> Iterator[tuple[int, Cell, list[str]]]:
    """Each with how far down its block it was typed, as near as can be told, and its pictures."""
    last, html = token.content.rstrip("\n").count("\n"), _html(token, closed)
    pictures = defaultdict(list)
    for offset, address in html.pictures:
        pictures[offset].append(address)
    for offset, cell in enumerate(styled_lines(html.runs)):
        if cell.text or cell.had_struck_text or offset in pictures:
            yield min(offset, last), cell, pictures[offset]


def _content(address: str) -> bytes | str:
    """The name of a picture's file; or the picture, which Google Docs puts in its address."""
    if held := re.fullmatch(r"data:image/\w+;base64,([A-Za-z0-9+/]+)=*", address):
        with suppress(ValueError):
            return base64.b64decode(f"{held[1]}==")
    return unquote(address)


def _html(token: Token, closed: set[str]) -> Html:
    """Markdown's emphasis and the HTML in it come to the same thing."""
    html = Html(closed)
    for part in token.children or [token]:
        if part.type.startswith("html") and not _is_mentioned(part.content, token.content):
            html.feed(part.content)
        elif part.type.endswith("break"):
            html.handle_data("\n")
        elif part.nesting:
            html.handle_starttag(part.tag, []) if part.nesting > 0 else html.handle_endtag(part.tag)
        elif part.type == "image":
            html.handle_starttag("img", [("src", str(part.attrs["src"]))])
        else:
            html.handle_data(part.content)
    html.close()
    return html


def _is_mentioned(tag: str, block: str) -> bool:
    """As in "What does <b> do?", where it stands apart like a word, and nothing closes it."""
    name = re.fullmatch(r"<(?!br|hr|details|summary)(\w+)>", tag, re.IGNORECASE)
    is_apart = name and re.search(
        rf"\S(?:(?<![?.!])|(?! <p>))[ \"'“(]+{tag}(?![^\s\"'”).,:;?*])", block
    )
    return bool(name and is_apart and name[1].lower() not in closed_tags(block))
