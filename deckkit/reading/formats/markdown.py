"""Markdown, through markdown-it-py: its lines as they are shown, and its tables."""

import re
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from deckkit.locations import Location
from deckkit.reading.cells import Cell, Run, styled_cell, styled_lines
from deckkit.reading.formats.markup import Html
from deckkit.reading.grid import Grid, Line, Source

_PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def read_markdown(path: Path, text: str) -> tuple[list[Line], list[Source]]:
    # A site's settings for the page are not shown on it.
    text = re.sub(
        r"\A---\n\w+:.*?\n---\n", lambda m: "\n" * m[0].count("\n"), text, flags=re.DOTALL
    )
    text = re.sub(r"(?m)^(#{2,6})(?=\w)", r"\1 ", text)  # Older Markdown needed no space.
    typed = ["", *text.split("\n")]
    lines: list[Line] = []
    tables: list[tuple[Grid, str]] = []
    marker, previous = "", Token("", "", 0)
    row: list[Cell] = []
    counts: dict[int, tuple[int, int]] = {}
    number = 0
    for token in _PARSER.parse(text):
        number = token.map[0] + 1 if token.map else number
        if token.type == "list_item_open":
            # "1. 1. 1." shows as 1, 2, 3; but "1. 2. 1." was meant to start again.
            own = int(token.info or 0)
            last, count = counts.get(token.level, (own, own - 1))
            counts[token.level] = (own, count := own if own < last else count + 1)
            marker = f"{count if token.info else ''}{token.markup} "
        elif token.type.endswith("_list_open"):
            counts.pop(token.level + 1, None)
        elif token.type == "table_open":
            above = lines[-1].cell.text if lines and lines[-1].is_heading else ""
            tables.append((Grid(path, f"table {len(tables) + 1}"), above))
        elif token.type == "tr_close":
            tables[-1][0].add(number, enumerate(row, 1))
            row = []
        elif previous.type in ("th_open", "td_open"):
            row.append(styled_cell(_runs(token))._replace(place=_line(path, number)))
        elif token.content:
            first = number + (token.type == "fence")
            for offset, cell in _shown_lines(token):
                at = min(first + offset, len(typed) - 1)
                cell = (
                    Cell(marker.strip())
                    .followed_by(cell)
                    ._replace(
                        bold=cell.bold, had_struck_text=cell.had_struck_text, place=_line(path, at)
                    )
                )
                is_heading = previous.type == "heading_open"
                lines.append(Line(cell, not typed[at - 1].strip("> -*_"), is_heading))
                marker = ""
        previous = token
    return lines, [Source.of(grid, title) for grid, title in tables]


def _line(path: Path, number: int) -> Location:
    return Location(path, None, number, 1, "line")


def _shown_lines(token: Token) -> Iterator[tuple[int, Cell]]:
    """Each with how many lines down in its block it was typed, as near as can be told."""
    last = token.content.rstrip("\n").count("\n")
    for offset, cell in enumerate(styled_lines(_runs(token))):
        if cell.text or cell.had_struck_text:
            yield min(offset, last), cell


def _runs(token: Token) -> list[Run]:
    """Markdown's emphasis and the HTML in it come to the same thing."""
    html = Html()
    for part in token.children or [token]:
        if part.type.startswith("html"):
            html.feed(part.content)
        elif part.type.endswith("break"):
            html.handle_data("\n")
        elif part.nesting:
            html.handle_starttag(part.tag, []) if part.nesting > 0 else html.handle_endtag(part.tag)
        elif part.type != "image":
            html.handle_data(part.content)
    html.close()
    return html.runs
