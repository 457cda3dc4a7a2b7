"""A file as a chatbot hands it over: in a code block, between a greeting and a farewell."""

import re
from typing import NamedTuple

_FENCED = re.compile(
    r"(?P<above>(?:[^`\n].*\n|\n)*+) *```+(?P<format>\w*) *(?P<block>(?s:.*?))"
    r"(?:\s?```+(?P<below>(?:\n(?!```).*)*+))?",
)
_FORMATS = ("csv", "tsv", "json", "yaml", "yml", "markdown", "md", "gift")
_MOST_LINES_AROUND = 6


class CodeBlock(NamedTuple):
    suffix: str
    text: str
    """With its lines where they were in the file."""
    lines_around: int


def code_block(text: str, suffix: str) -> CodeBlock | None:
    """Unless it is only a part of a question, as in a quiz about JSON."""
    if "```" not in text[:2000] or not (found := _FENCED.fullmatch(text.replace("\r\n", "\n"))):
        return None
    named, block = found["format"].lower(), found["block"]
    around = found["above"] + (found["below"] or "")
    count = len(re.findall(r"(?m)\S *$", around))
    is_a_file = named in _FORMATS or (suffix == ".json" and not named)
    is_one_block = "\n```" not in block or named in ("markdown", "md")
    if not (is_a_file and is_one_block) or count > _MOST_LINES_AROUND or len(around) > len(block):
        return None
    blank = "\n" * found["above"].count("\n")
    return CodeBlock(f".{named}" if named else suffix, blank + block, count)
