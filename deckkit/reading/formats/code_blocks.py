"""A file as a chatbot hands it over: in a code block, between a greeting and a farewell."""

import re
from typing import NamedTuple

_FENCE = re.compile(r"(?<![^\s\]}])```+(\w*) *(?=\r?$|[\[{])", re.MULTILINE)
_PAGES = ("markdown", "md")
_FORMATS = ("csv", "tsv", "json", "yaml", "yml", "gift", *_PAGES)
_OF_A_QUIZ = re.compile(r"(?im)^\W*(?:\d|q\d*[:.]|a[:.)]|answers?\b)")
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
    first, last = fences[0], fences[-1]
    named = first[1].lower()
    is_one_block = len(fences) <= 2 or named in _PAGES
    if not (is_one_block and (named in _FORMATS or suffix == ".json")):
        return None
    # Either fence may have been missed in copying.
    is_opened = len(fences) > 1 or named or not text[: first.start()].strip()
    start = first.end() if is_opened else 0
    stop = last.start() if last.start() >= start else len(text)
    around = text[: first.start()] + "\n" if is_opened else ""
    around += text[last.end() :] if stop < len(text) else ""
    count = sum(map(bool, map(str.strip, around.split("\n"))))
    if count > _MOST_LINES_AROUND or len(around) > stop - start or _OF_A_QUIZ.search(around):
        return None
    blank = "\n" * text.count("\n", 0, start)
    return CodeBlock(f".{named}" if named in _FORMATS else suffix, blank + text[start:stop], count)
