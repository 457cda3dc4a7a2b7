"""What a text looks like, whatever column or line it stands in."""

import re

_NUMBERING = re.compile(r"[QA#]? ?\d+[.):]?|[QA][.:]")
_LONGEST_NAME_WORDS = 3


def asks(text: str) -> bool:
    text = text.rstrip("\"'”’)» ")
    # Greek's question mark is the semicolon.
    return text.endswith(("?", "？", "؟")) or (text.endswith(";") and "ά" <= text[-2:-1] <= "ώ")


def is_numbering(texts: list[str]) -> bool:
    """Like "1.", "Q1" or "A:"."""
    return all(map(_NUMBERING.fullmatch, filter(None, texts)))


def is_stakes(texts: list[str]) -> bool:
    """Like "100" and "$1,000"."""
    return all(re.fullmatch(r"\$?\d,?\d?00", text) for text in texts)


def is_name(text: str) -> bool:
    return len(text.split()) <= _LONGEST_NAME_WORDS and not text.endswith(".")
