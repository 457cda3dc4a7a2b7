"""A text file as a source: tables by its separators, and lines for a typed list."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

from deckkit.locations import Location
from deckkit.reading.cells import EMPTY, Cell, tidy, with_tabs
from deckkit.reading.conventions import is_shared
from deckkit.reading.formats.citations import without_citations
from deckkit.reading.formats.delimited import delimited_grids
from deckkit.reading.grid import Line, Source, check_row_count

MARKDOWN_SUFFIXES = (".md", ".markdown")
FRONT_MATTER = re.compile(r"(?s)\A---\n(?!(?i:q|question)[\d -]*:)([\w-]+:.*?)\n---(?:\n|\Z)")
"""A site's settings for a Markdown page, in YAML. They are not shown on the page."""
_FEWEST_CARDS, _FEWEST_ON_HTML = 5, 3
_TABBED = re.compile(r"(?m)^.*[^\t\n]{6}\t++\S")
_RULE = re.compile("[⸺⸻]|[─━═]{3,}|[/#+]{20,}")
_COMMENTS = re.compile(r"\A(?:#(?: [^?\n]*)?\n){3,}")
"""A block of them at the top says how to fill the file in, often with an example."""
_PASTED_MARKDOWN = re.compile(
    r"(?<![\w*])\*\*\w[^*\n]*\*\*|^#{1,6} [^\Wa-z]|!\[[^]\n]*]\(", re.MULTILINE
)
_TABLE = re.compile(r"(?m)^\|(?: ?:?-++:? ?\|){2,}+ *$")
"""The line under a Markdown table's header."""


def read_text(path: Path, text: str, suffix: str) -> list[Source]:
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    whole = Location(path)
    is_pasted_table = suffix == ".txt" and _is_a_pasted_table(text)
    if suffix in MARKDOWN_SUFFIXES or is_pasted_table:
        lines, tables = (_pasted if is_pasted_table else _markdown)(path, text)
        return [Source(whole, list, lambda: lines), *tables]
    remark = "semicolons taken for the ends of rows" if _are_rows_on_one_line(text) else ""
    text = text.replace(";", "\n") if remark else text
    grids, has_header = delimited_grids(path, text)
    if has_header:
        return [Source(whole, lambda: grids, remark=remark)]

    @cache
    def typed_lines() -> list[Line]:
        # Cells with tabs between them would run together as a line.
        if 2 * len(_TABBED.findall(text)) > _count_filled(text):
            return []
        typed = _unquoted(_COMMENTS.sub(lambda block: "\n" * block[0].count("\n"), text))
        is_pasted = suffix == ".txt" and _PASTED_MARKDOWN.search(typed)
        lines, tables = _pasted(path, typed) if is_pasted else ([], [])
        return lines if lines and not tables else _lines(path, without_citations(typed))

    is_prose = suffix not in (".csv", ".tsv")
    return [Source(whole, lambda: grids, typed_lines, remark=remark, is_prose=is_prose)]


def _is_a_pasted_table(text: str) -> bool:
    """It is mostly a Markdown table, with bold type or the like in its cells."""
    rows = re.findall(r"(?m)^\|.*", text) if _TABLE.search(text) else []
    return any(map(_PASTED_MARKDOWN.search, rows)) and 2 * len(rows) > _count_filled(text)


def _count_filled(text: str) -> int:
    """Of its lines."""
    return len(re.findall(r"(?m)\S *$", text))


def _are_rows_on_one_line(text: str) -> bool:
    """Quizlet offers to put a semicolon between cards."""
    cards = [] if "\n" in text.strip() else text.split(";", 100)[:100]
    cards = [] if sum(map(bool, cards)) < _FEWEST_CARDS else cards
    return any(is_shared(sum(sign in c for c in cards), len(cards)) for sign in ("\t", ",", " - "))


def with_markdown_shown(path: Path, lines: list[Line]) -> list[Line]:
    """For a document's lines, where they were pasted from a chatbot with their stars and hashes."""
    has_more = any(
        n.pictures or n.cell.doubt or n.cell.shifted or n.cell.had_struck_text for n in lines
    )
    pasted = sum(bool(_PASTED_MARKDOWN.search(line.cell.text)) for line in lines)
    if has_more or pasted < max(3, len(lines) / 20):
        return lines
    spaced = [cell for line in lines for cell in [EMPTY] * line.follows_gap + [line.cell]]
    shown, tables = _pasted(path, "\n".join(cell.text for cell in spaced))

    def in_its_place(line: Line) -> Line:
        assert line.cell.place
        typed = spaced[line.cell.place.row - 1]
        return line._replace(cell=line.cell._replace(place=typed.place, tint=typed.tint))

    return lines if tables else list(map(in_its_place, shown))


def _unquoted(text: str) -> str:
    """A reply to an e-mail quotes nearly every line."""
    plain, count = re.subn(r"(?m)^>(?: |$)", "", text)
    return plain if is_shared(count, _count_filled(text)) else text


def _pasted(path: Path, text: str) -> tuple[list[Line], list[Source]]:
    """The stars in "2*3*4" and "M*A*S*H" were typed, and so were the tags in a quiz on HTML."""
    text = re.sub(r"(?<=\w)\*+(?=\w)", lambda stars: r"\*" * len(stars[0]), text)
    return _markdown(
        path, text, has_html=text.count("HTML") < _FEWEST_ON_HTML or "<details" in text
    )


def _markdown(path: Path, text: str, has_html: bool = True) -> tuple[list[Line], list[Source]]:
    from deckkit.reading.formats.markdown import read_markdown

    check_row_count(path, len(re.findall(r"\S\s*?\n", text)))
    return read_markdown(path, text, has_html)


def _lines(path: Path, text: str) -> list[Line]:
    lines, gap = [], True
    uses = Counter(re.findall(r"(?m)^ *([=*~]{1,2}) *$", text))
    for number, typed in enumerate(text.split("\n"), 1):
        # A ruled line sets things apart, as a blank one does. A rare "==" may be an option.
        is_text = _RULE.sub("", typed).strip(" \t-=_*~") or uses[typed.strip()] == 1
        if is_filled := bool(is_text and tidy(typed)):
            cell = Cell(tidy(typed), place=Location(path, None, number, 1, "line"))
            depth = len(typed) - len(typed.lstrip())
            lines.append(Line(with_tabs(cell, typed), gap, depth=depth))
            check_row_count(path, len(lines))
        gap = not is_filled
    return lines
