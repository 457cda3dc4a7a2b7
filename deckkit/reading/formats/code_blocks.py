"""A file as a chatbot hands it over: in a code block, between a greeting and a farewell."""

import re
from typing import NamedTuple

_FENCE = re.compile(r"(?<![^\s\]}])```+(\w*) *(?=\r?$|[\[{])", re.MULTILINE)
_PAGES = ("markdown", "md")
_FORMATS = ("csv", "tsv", "json", "yaml", "yml", "gift")
_OF_A_QUIZ = re.compile(r"(?im)^\W*(?:\d|q\d*[:.]|a[:.)]|answers?\b|wh.*\?.)")
_MOST_LINES_AROUND = 6


class CodeBlock(NamedTuple):
    suffix: str
    text: str
    """With its lines where they were in the file."""
    lines_around: int


def code_block(text: str, suffix: str) -> CodeBlock | None:
    """Unless it is only a part of the quiz, or of a question about JSON."""
    if "```" not in text or not (fences := [*_FENCE.finditer(text)]):
        return None
    first, *others = fences
    named = first[1].lower()
    is_on_top = text.count("\n", 0, first.start()) <= 2 * _MOST_LINES_AROUND
    if named in _PAGES and is_on_top and all(other[1] != first[1] for other in others):
        # The lines around it can stay, as a list's reader tells a greeting from a question.
        for fence in (*others[-1:], first):
            text = text[: fence.start()] + text[fence.end() :]
        return CodeBlock(".md", text, 0)
    if len(others) > 1 or not (named in _FORMATS or suffix == ".json"):
        return None
    return _data_in(text, first, fences[-1], f".{named}" if named in _FORMATS else suffix)


def _data_in(text: str, first: re.Match[str], last: re.Match[str], suffix: str) -> CodeBlock | None:
    """Either fence may have been missed in copying."""
    is_opened = first is not last or first[1] or not text[: first.start()].strip()
    start = first.end() if is_opened else 0
    stop = last.start() if last.start() >= start else len(text)
    around = text[: first.start()] + "\n" if is_opened else ""
    around += text[last.end() :] if stop < len(text) else ""
    count = sum(bool(line.strip()) for line in around.split("\n"))
    if count > _MOST_LINES_AROUND or len(around) > stop - start or _OF_A_QUIZ.search(around):
        return None
    return CodeBlock(suffix, "\n" * text.count("\n", 0, start) + text[start:stop], count)
